/* The table of clues: all that a puzzle can show besides its given digits. */
#pragma once

#include "engine/puzzle/digits.h"

/* Where a mark has a direction, it reads from the first of two cells to the second. */
typedef enum {
    /* On the boundary between two side-by-side cells, of which the left or upper is the first. */
    MARK_BLANK, /* nothing is drawn */
    MARK_WHITE,
    MARK_BLACK,
    MARK_BAR, /* a white dot, as Consecutive draws it */
    MARK_X,
    MARK_V,
    MARK_LESS,
    MARK_GREATER,
    /* Over a group of cells. */
    MARK_THERMO,
    MARK_THERMO_DOWN, /* a thermometer read toward its bulb; no puzzle holds this */
    MARK_CAGE,
    /* A Calcudoku's cage, by its operation. One of a single cell adds, whatever the others do. */
    MARK_PLUS,
    MARK_MINUS,
    MARK_TIMES,
    MARK_DIVIDE,
    /* Says nothing: a clue set aside, or a blank that is no clue. */
    MARK_UNKNOWN,
    MARK_COUNT,
    LAST_BOUNDARY_MARK = MARK_GREATER,
} Mark;

typedef uint16_t Marks; /* a set */
static_assert(MARK_COUNT <= 16, "Marks has a bit for each");

#define MARK_BIT(mark) (1U << (mark))

enum {
    DOTS = MARK_BIT(MARK_WHITE) | MARK_BIT(MARK_BLACK),
    BARS = MARK_BIT(MARK_BAR),
    LETTERS = MARK_BIT(MARK_X) | MARK_BIT(MARK_V),
    SIGNS = MARK_BIT(MARK_LESS) | MARK_BIT(MARK_GREATER),
    THERMOS = MARK_BIT(MARK_THERMO),
    CAGES = MARK_BIT(MARK_CAGE),
    OPERATIONS =
        MARK_BIT(MARK_PLUS) | MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_TIMES) | MARK_BIT(MARK_DIVIDE),
    ANY_CAGES = CAGES | OPERATIONS,
    BOUNDARY_MARKS = DOTS | BARS | LETTERS | SIGNS,
};

typedef struct {
    const char *name;   /* in the keys of the language files */
    const char *phrase; /* in a message */
    char letter;        /* in a record, if it lies on a boundary or is an operation */
    Mark turned;        /* the same clue, read from the other cell */
    /* Where a missing mark is a clue, any mark of its family stands in for it. */
    Marks family;
    /* Whether two different digits suit it. NULL if any do. */
    bool (*fits)(int first, int second);
    const char *sign; /* as an operation is printed */
} ClueInfo;

extern const ClueInfo clue_table[MARK_COUNT];

static inline bool marks_have(Marks marks, Mark mark)
{
    return marks >> mark & 1;
}

/* Whether it is something that is drawn on a boundary. */
static inline bool mark_is_drawn(Mark mark)
{
    return mark != MARK_BLANK && mark <= LAST_BOUNDARY_MARK;
}

/* Whether it says which of two digits is the larger. A group of that sort is a path. */
static inline bool mark_has_direction(Mark mark)
{
    return clue_table[mark].turned != mark;
}

/* Operations as a setting has them, such as "+*". */
typedef struct {
    char text[5];
} OperationsText;

OperationsText operations_text(Marks marks);

/* The operation whose sign the text starts with, however it is typed, and moves past that sign.
 * MARK_UNKNOWN if there is none. */
Mark operation_read(const char **text);
