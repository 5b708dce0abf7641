#include "engine/puzzle/identity.h"

#include "engine/puzzle/cells.h"
#include "engine/puzzle/houses.h"
#include "engine/puzzle/turn.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t cells[MAX_SIZE];
    uint8_t count;
    uint16_t mark;
    uint32_t total;
} Listed;

static uint8_t image_of(int size, int turn, int cell)
{
    int row = cell / size, column = cell % size;
    turn_point(turn, size - 1, &row, &column);
    return (uint8_t)(row * size + column);
}

static int compare_listed(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Listed));
}

static void turn_groups(const Puzzle *puzzle, int turn, Groups *turned)
{
    Listed all[MAX_GROUPS], *listed = all;
    FOR_EACH_GROUP (group, &puzzle->groups) {
        *listed = (Listed){{0}, group->count, group->mark, group->total};
        for (int i = 0; i < group->count; i++)
            listed->cells[i] =
                image_of(puzzle->rules.size, turn, group_cells(&puzzle->groups, group)[i]);
        if (!mark_has_direction(group->mark))
            cells_sort(listed->cells, group->count);
        listed++;
    }
    qsort(all, puzzle->groups.count, sizeof *all, compare_listed);
    for (const Listed *each = all; each < listed; each++)
        groups_add(turned, each->mark, each->total, each->cells, each->count);
}

static Puzzle turn_puzzle(const Puzzle *puzzle, int turn)
{
    Puzzle turned = {.rules = puzzle->rules};
    int size = puzzle->rules.size;
    if (turn & TRANSPOSE) {
        turned.rules.box_rows = puzzle->rules.box_columns;
        turned.rules.box_columns = puzzle->rules.box_rows;
    }
    uint8_t regions[MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int image = image_of(size, turn, cell);
        regions[image] = puzzle->regions[cell];
        turned.givens.digits[image] = puzzle->givens.digits[cell];
        if (puzzle->right[cell] != MARK_BLANK)
            puzzle_set_mark(&turned, image, image_of(size, turn, cell + 1), puzzle->right[cell]);
        if (puzzle->below[cell] != MARK_BLANK)
            puzzle_set_mark(&turned, image, image_of(size, turn, cell + size), puzzle->below[cell]);
    }
    puzzle_set_regions(&turned, regions);
    turn_groups(puzzle, turn, &turned.groups);
    return turned;
}

static bool comes_before(const Puzzle *a, const Puzzle *b)
{
    int order = a->rules.box_rows - b->rules.box_rows;
    order = order ? order : memcmp(&a->givens, &b->givens, sizeof a->givens);
    order = order ? order : memcmp(a->right, b->right, sizeof a->right);
    order = order ? order : memcmp(a->below, b->below, sizeof a->below);
    order = order ? order : memcmp(a->regions, b->regions, sizeof a->regions);
    return (order ? order : memcmp(&a->groups, &b->groups, sizeof a->groups)) < 0;
}

Puzzle puzzle_upright(const Puzzle *puzzle)
{
    Puzzle first = turn_puzzle(puzzle, 0);
    for (int turn = 1; turn < TURNS; turn++) {
        Puzzle turned = turn_puzzle(puzzle, turn);
        first = comes_before(&turned, &first) ? turned : first;
    }
    return first;
}
