/* A kind of puzzle: all that its rules say. */
#pragma once

#include "engine/puzzle/variant.h"

typedef enum { BOXES_NONE, BOXES_RECTANGLES } Boxes;

typedef struct {
    uint8_t size;
    uint8_t boxes;
    uint8_t box_rows, box_columns; /* a box's height and width; 0 unless they are rectangles */
    uint8_t variant;               /* it sets the levels and the name, and never the solutions */
    uint8_t negative;              /* the Marks whose absence is a clue */
    bool one_two_black;            /* 1 and 2 never take a white dot */
    Marks marks;                   /* the variant's, or those that a mixed puzzle uses */
} Rules;
static_assert(MARK_V < 8, "`negative` has a bit for each mark whose absence can be a clue");

/* What is dealt unless something else is asked for. */
Rules rules_default(Variant variant, int size);
/* Gives the rules the usual boxes of their size, or none. False if the size has no boxes. */
bool rules_set_boxes(Rules *rules, bool boxes);
/* `dots = all` or `some`. It changes nothing in a variant that has no such choice. */
void rules_show_all(Rules *rules, bool all);
bool rules_equal(const Rules *a, const Rules *b);

enum {
    RULES_BOX_HEIGHTS = MAX_SIZE / 2 + 1, /* box_rows is 0, or at most half the size */
    RULES_OPTIONS = 2 << MARK_V,          /* the combinations of negative and one_two_black */
    RULES_KINDS = (MAX_SIZE + 1) * RULES_BOX_HEIGHTS * RULES_OPTIONS,
};

/* A number below RULES_KINDS, to index caches with. Rules with the same one have the same houses,
 * and rules_allow() the same digits. */
int rules_kind(const Rules *rules);

static inline int rules_cells(const Rules *rules)
{
    return rules->size * rules->size;
}

/* Whether any clue lies on a boundary. */
static inline bool rules_mark_boundaries(const Rules *rules)
{
    return rules->marks & BOUNDARY_MARKS;
}

static inline const VariantInfo *rules_variant(const Rules *rules)
{
    return &variant_table[rules->variant];
}

static inline const LevelPlan *rules_level(const Rules *rules, Level level)
{
    return &variant_table[rules->variant].levels[rules->negative != 0][level];
}

/* Whether two cells that this mark joins may hold these digits. */
bool rules_allow(const Rules *rules, Mark mark, int first, int second);
