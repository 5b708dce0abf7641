/* A kind of puzzle: all that its rules say. */
#pragma once

#include "engine/puzzle/variant.h"

typedef enum { BOXES_NONE, BOXES_RECTANGLES, BOXES_JIGSAW } Boxes;

/* As the setting has them. The list ends in NULL. */
extern const char *const boxes_names[];

typedef struct {
    uint8_t size;
    uint8_t boxes;
    uint8_t box_rows, box_columns; /* a box's height and width; 0 unless they are rectangles */
    bool diagonals;                /* both long diagonals are houses */
    uint8_t variant;               /* it sets the levels and the name, and never the solutions */
    uint8_t negative;              /* the Marks whose absence is a clue */
    bool one_two_black;            /* 1 and 2 never take a white dot */
    Marks marks;                   /* the variant's, or those that a mix or a Calcudoku uses */
} Rules;
static_assert(MARK_V < 8, "`negative` has a bit for each mark whose absence can be a clue");

/* What is dealt unless something else is asked for. */
Rules rules_default(Variant variant, int size);
/* Gives the rules the usual boxes of their size, or none. False if the size has no boxes. */
bool rules_set_boxes(Rules *rules, bool boxes);
/* Regions take the place of any boxes. */
void rules_set_jigsaw(Rules *rules);
/* A sudoku goes by the name of its regions, or else of its diagonals. Call it when they change. */
void rules_name_by_houses(Rules *rules);
/* `dots = all` or `some`. It changes nothing in a variant that has no such choice. */
void rules_show_all(Rules *rules, bool all);
bool rules_equal(const Rules *a, const Rules *b);

enum {
    RULES_BOX_HEIGHTS =
        MAX_SIZE / 2 + 1,        /* box_rows is 0, or 2 to half the size; 1 stands for regions */
    RULES_OPTIONS = 2 << MARK_V, /* the combinations of negative and one_two_black */
    RULES_KINDS = (MAX_SIZE + 1) * RULES_BOX_HEIGHTS * 2 * RULES_OPTIONS,
};

/* A number below RULES_KINDS, to index caches with. Rules with the same one have the same houses
 * but for a jigsaw's, and rules_allow() the same digits. */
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

/* Whether it has houses other than rows, columns and rectangles. */
static inline bool rules_have_odd_houses(const Rules *rules)
{
    return rules->boxes == BOXES_JIGSAW || rules->diagonals;
}

/* Whether 1 and 2 take a black dot unless something else is asked for. */
static inline bool rules_usual_one_two(const Rules *rules)
{
    return variant_table[rules->variant].has_one_two && rules->size == MAX_SIZE &&
           !rules_have_odd_houses(rules);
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
