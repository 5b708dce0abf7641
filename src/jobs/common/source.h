/* Where printed puzzles come from: a recipe to deal, or somebody's files. */
#pragma once

#include "base/selection.h"
#include "engine/generate/batch.h"
#include "engine/prove/prove.h"
#include "io/formats/collection.h"
#include "io/formats/stencil.h"

/* The files or links that one setting names. */
typedef struct {
    const char *const *paths; /* ends in NULL */
    int count;
    Origin origin;
} NamedFiles;

/* The numbers and dates that one setting gives. */
typedef struct {
    Selection *selections;
    int count;
    Origin origin;
} Picks;

typedef struct {
    Picks picks;
    NamedFiles with;
} ReplaceRequest;

typedef struct {
    NamedFiles from, avoid;
    bool allow_ungraded;
    int threads;
    Origin origin; /* of the section or file */

    /* For dealing. What is not given is the usual for the size and level. */
    bool has_seed, has_boxes, has_diagonals, has_one_two, has_givens, has_symmetry, has_technique;
    bool insists_on_level; /* it stands beside the technique, which may then not change it */
    Variant variant;
    int64_t seed;
    Boxes boxes;
    Marks operations;
    bool diagonals, all_dots, one_two_black;
    int givens;
    Symmetry symmetry;
    Stencil stencil;
    int most_marks;
    Technique technique;
    Origin boxes_origin, diagonals_origin, givens_origin, technique_origin;
    bool was_refused; /* the variant, size or symmetry was refused, so more errors would mislead */
} SourceRequest;

/* A technique may set another level. */
bool source_recipe(const SourceRequest *source, int size, Level level, Recipe *recipe,
                   Context *context);

/* Puts the givens in the stencil, if there is one. */
bool source_draw(const Stencil *stencil, Recipe *recipe, Context *context);

/* The seed that was asked for, or a new one. */
int64_t source_seed(const SourceRequest *source);
int64_t source_new_seed(void);

/* A recipe in words, by which a saved puzzle is known. The caller frees the text. */
char *source_recipe_text(const Recipe *recipe, bool has_givens);

/* What a record holds as its `deal`. Later releases compare this text, so its form must never
 * change. The caller frees it. */
char *source_deal_text(const SourceRequest *source, const Recipe *recipe, int count, int64_t seed);

/* Its level, size and rules, for a message. The caller frees the text. */
char *source_describe(const Graded *graded);

/* All that is random in dealing for a place, which may be "". Two recipes share nothing of it. */
Random source_stream(int64_t seed, const Recipe *recipe, const char *place);

/* Adds the ids of the puzzles that had the entry's place. */
void source_shun_replaced(const Entry *entry, Seen *seen);

/* Whether the puzzle has the rules and the level that the recipe deals. */
static inline bool recipe_deals(const Recipe *recipe, const Graded *graded)
{
    return recipe->level == graded->level && rules_equal(&recipe->rules, &graded->puzzle.rules);
}

/* Adds the puzzles of the `avoid` files, and those that they replaced. */
bool source_avoid(const SourceRequest *source, Seen *seen, Context *context);

/* The puzzles of these files, not yet examined. */
Collection *source_read(const NamedFiles *files, Context *context);

/* Examines every entry. The caller frees the results. NULL if the run is cancelled. */
Solutions *source_examine(Collection *collection, int threads, Context *context);

/* Examines puzzles that are about to be printed. Each must have one solution and, unless
 * `allow-ungraded` is set, a level. */
bool source_prove(const SourceRequest *source, Collection *collection, Context *context);

/* The same for puzzles from `from`, which must also not be avoided. */
bool source_admit(const SourceRequest *source, Collection *collection, const Seen *avoided,
                  Context *context);

/* Warns if the `from` files hold more puzzles than are printed. */
void source_warn_of_unprinted(const NamedFiles *from, int held, int printed, const char *remedy,
                              Context *context);

/* The key by which an examined puzzle is kept from coming again. */
uint64_t graded_key(const Graded *graded);

/* An array of Rules, each of which is in it once. */
GArray *kinds_new(void);
void kinds_add(GArray *kinds, const Rules *rules);
/* The place of these rules in the array, or -1. */
int kinds_find(const GArray *kinds, const Rules *rules);

static inline const Rules *kinds_at(const GArray *kinds, guint index)
{
    return &g_array_index(kinds, Rules, index);
}
