#include "engine/puzzle/houses.h"

const char *const house_kind_names[HOUSE_KIND_COUNT] = {"row", "column", "box"};

int puzzle_box_of(const Puzzle *puzzle, int cell)
{
    const Rules *rules = &puzzle->rules;
    if (rules->boxes == BOXES_NONE)
        return 0;
    /* A band of boxes has as many boxes as rows, so as many of each lie above it. */
    int row = cell / rules->size;
    return row - row % rules->box_rows + cell % rules->size / rules->box_columns;
}

int puzzle_houses(const Puzzle *puzzle, House houses[MAX_HOUSES])
{
    int size = puzzle->rules.size, kinds = puzzle->rules.boxes ? 3 : 2;
    int filled[MAX_HOUSES] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        const int numbers[] = {cell / size, cell % size, puzzle_box_of(puzzle, cell)};
        for (int kind = HOUSE_ROW; kind < kinds; kind++) {
            int house = kind * size + numbers[kind];
            houses[house].kind = (uint8_t)kind;
            houses[house].number = (uint8_t)numbers[kind];
            houses[house].cells[filled[house]++] = (uint8_t)cell;
        }
    }
    return kinds * size;
}
