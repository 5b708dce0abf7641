/* Sizes, cells and clues as files spell them, with the checks that every reader needs. */
#pragma once

#include "io/formats/entry.h"
#include "io/formats/json.h"

/* A grid by rows, with "." for an empty cell. */
typedef struct {
    char text[MAX_CELLS + 1];
} GridText;

GridText grid_text(const Grid *grid, int size);

/* "r3c4": how a cell is named in messages and JSON, whatever the language. */
typedef struct {
    char text[5];
} CellCode;

static inline CellCode cell_code(int size, int cell)
{
    return (CellCode){
        {'r', digit_character(cell / size + 1), 'c', digit_character(cell % size + 1)}};
}

/* For every reader: the rules to assume at a size until the file says more. Fails on a bad size. */
bool rules_for_file(long long size, Rules *rules, Context *context);
bool rules_with_boxes(Rules *rules, long long rows, long long columns, Context *context);

/* Sets the boxes from a number for each cell, which is the same within a region. Regions that are
 * rectangles are boxes, and those that are rows or columns add nothing. */
bool regions_read(Puzzle *puzzle, const uint8_t *numbers, Context *context);

/* The same from a character for each cell, by rows. Slashes and spaces may part them. */
bool regions_parse(Puzzle *puzzle, const char *text, Context *context);
GridText regions_text(const Puzzle *puzzle);

/* For a file that does not state its boxes, once the variant is known. Returns whether that leaves
 * them in doubt. */
bool boxes_assume(Rules *rules);

/* From a record's letter. MARK_UNKNOWN if there is none. */
Mark mark_of_letter(char letter);

/* From "r3c4" in either case. Negative if that is no cell of the grid, or `code` is NULL. */
int cell_of_code(const char *code, int size);

bool cells_are_side_by_side(int a, int b, int size);

/* Adds the mark whose letter is `name` to those whose absence is a clue. */
bool negative_read(const char *name, Rules *rules, Context *context);

/* A variant's name, or "mixed". */
bool variant_read(const char *name, Variant *label, Context *context);

/* The name as a heading has it. */
char *variant_title(Variant variant);

/* Ends the reading of a puzzle that its file calls `label`, and warns if its clues disagree. */
void classify_labelled(Puzzle *puzzle, Variant label, Context *context);

/* What one mark of a family is called: "dot", "bar", "letter" or "sign"; or else "mark". */
const char *family_noun(Marks marks);
/* Appends the codes of a group's cells, with `joint` between them. */
void group_write_cells(const Puzzle *puzzle, const Group *group, const char *joint, GString *out);
