/* Where printed puzzles come from, as settings ask: a recipe to deal, or somebody's files. */
#pragma once

#include "engine/generate/batch.h"
#include "engine/prove/prove.h"
#include "io/formats/collection.h"
#include "io/settings/settings.h"

/* The other puzzle keys come from the settings. */
bool source_recipe(const Settings *settings, int size, Level level, Recipe *recipe, GError **error);

/* For a place that takes no list of levels. */
bool source_one_level(const Settings *settings, Level otherwise, Level *level, GError **error);

/* The seed that was asked for, or a new one. */
int64_t source_seed(const Settings *settings);
int64_t source_new_seed(void);

/* batch_choose(), with any refusal pointing at the setting to change. */
bool source_deal(const Settings *settings, const Recipe *recipe, Random stream, Seen *seen,
                 int count, Graded *dealt, GError **error);

/* Adds the puzzles of the `avoid` files. */
bool source_avoid(const Settings *settings, Seen *seen, GError **error);

/* The puzzles of the `from` files, not yet examined. */
Collection *source_read(const Settings *settings, GError **error);

/* Examines every entry on all cores. The caller frees the results. */
Solutions *source_examine(Collection *collection, int jobs);

/* Examines puzzles that are about to be printed. Each must have one solution and, unless
 * `allow-ungraded` is set, a level. */
bool source_prove(const Settings *settings, Collection *collection, GError **error);

/* The same for outside puzzles, which must also be neither avoided nor repeated. */
bool source_admit(const Settings *settings, Collection *collection, const Seen *avoided,
                  GError **error);

/* Adds to an array of Rules, unless they are in it. */
void rules_add_kind(GArray *kinds, const Rules *rules);
