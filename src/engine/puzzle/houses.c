#include "engine/puzzle/houses.h"

const char *const house_kind_names[HOUSE_KIND_COUNT] = {"row", "column", "box", "region",
                                                        "diagonal"};

int puzzle_box_of(const Puzzle *puzzle, int cell)
{
    const Rules *rules = &puzzle->rules;
    if (rules->boxes != BOXES_RECTANGLES)
        return rules->boxes ? puzzle->regions[cell] : 0;
    /* A band of boxes has as many boxes as rows, so as many of each lie above it. */
    int row = cell / rules->size;
    return row - row % rules->box_rows + cell % rules->size / rules->box_columns;
}

int puzzle_houses(const Puzzle *puzzle, House houses[MAX_HOUSES])
{
    int size = puzzle->rules.size, kinds = puzzle->rules.boxes ? 3 : 2;
    const uint8_t kind_of[] = {HOUSE_ROW, HOUSE_COLUMN,
                               puzzle->rules.boxes == BOXES_JIGSAW ? HOUSE_REGION : HOUSE_BOX};
    int filled[MAX_HOUSES] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        const int numbers[] = {cell / size, cell % size, puzzle_box_of(puzzle, cell)};
        for (int kind = HOUSE_ROW; kind < kinds; kind++) {
            int house = kind * size + numbers[kind];
            houses[house].kind = kind_of[kind];
            houses[house].number = (uint8_t)numbers[kind];
            houses[house].cells[filled[house]++] = (uint8_t)cell;
        }
    }
    int count = kinds * size;
    for (uint8_t number = 0; puzzle->rules.diagonals && number < 2; number++) {
        House *diagonal = &houses[count++];
        *diagonal = (House){HOUSE_DIAGONAL, number};
        for (int row = 0; row < size; row++)
            diagonal->cells[row] = (uint8_t)(row * size + (number ? size - 1 - row : row));
    }
    return count;
}

Puzzle puzzle_blank(const Rules *rules)
{
    Puzzle puzzle = {.rules = *rules};
    for (int cell = 0; rules->boxes == BOXES_JIGSAW && cell < rules_cells(rules); cell++)
        puzzle.regions[cell] = (uint8_t)(cell / rules->size);
    return puzzle;
}

void puzzle_set_regions(Puzzle *puzzle, const uint8_t *numbers)
{
    uint8_t met_as[UINT8_MAX + 1] = {0}, count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        if (!met_as[numbers[cell]])
            met_as[numbers[cell]] = ++count;
        puzzle->regions[cell] = met_as[numbers[cell]] - 1;
    }
}

bool cells_are_joined(Cells cells, int size)
{
    for (Cells reached = cells_any(cells) ? cells_just(cells_take(&cells)) : cells;
         cells_any(reached);) {
        int cell = cells_take(&reached), column = cell % size;
        const int beside[] = {column > 0 ? cell - 1 : cell, column + 1 < size ? cell + 1 : cell,
                              cell >= size ? cell - size : cell, cell + size};
        for (int side = 0; side < 4; side++)
            reached = cells_either(reached, cells_both(cells, cells_just(beside[side])));
        cells = cells_without(cells, reached);
    }
    return !cells_any(cells);
}
