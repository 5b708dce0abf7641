#include "engine/solve/position.h"

#include <string.h>

static void read_marks(Position *position, const Puzzle *puzzle)
{
    memset(position->marks, MARK_UNKNOWN, sizeof position->marks);
    if (!rules_mark_boundaries(&puzzle->rules))
        return;
    uint8_t onward[MARK_COUNT], back[MARK_COUNT];
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        onward[mark] = mark != MARK_BLANK || puzzle->rules.negative ? mark : MARK_UNKNOWN;
        back[mark] = clue_table[onward[mark]].turned;
    }
    int size = puzzle->rules.size;
    for (int line = 0; line < size; line++)
        for (int along = 0; along < size - 1; along++) {
            int left = line * size + along, upper = along * size + line;
            Mark right = puzzle->right[left], below = puzzle->below[upper];
            position->marks[left][SIDE_RIGHT] = onward[right];
            position->marks[left + 1][SIDE_LEFT] = back[right];
            position->marks[upper][SIDE_DOWN] = onward[below];
            position->marks[upper + size][SIDE_UP] = back[below];
        }
}

void position_start(Position *position, const Puzzle *puzzle, const Geometry *geometry)
{
    position->geometry = geometry;
    const uint8_t *givens = puzzle->givens.digits;
    read_marks(position, puzzle);
    position->rules = puzzle->rules;
    position->groups = puzzle->groups;
    position->placed = puzzle->givens;

    Digits taken[MAX_CELLS] = {0};
    for (const House *house = geometry->houses; house < geometry->houses + geometry->house_count;
         house++) {
        Digits used = 0;
        for (int i = 0; i < geometry->size; i++)
            used |= digit_bit(givens[house->cells[i]]);
        for (int i = 0; i < geometry->size; i++)
            taken[house->cells[i]] |= used;
    }
    int empty_cells = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        Digits left = geometry->all & ~taken[cell];
        bool empty = givens[cell] == 0;
        position->candidates[cell] =
            (Digits)(left * empty); /* none for a given, without a branch */
        empty_cells += empty;
    }
    position->empty_cells = empty_cells;
}

Houses position_place(Position *position, int cell, int digit)
{
    const Geometry *geometry = position->geometry;
    Digits bit = digit_bit((unsigned)digit);
    Houses changed = geometry->house_set[cell];
    position->placed.digits[cell] = (uint8_t)digit;
    position->candidates[cell] = 0;
    position->empty_cells--;
    for (int i = 0, count = geometry->peer_count[cell]; i < count; i++) {
        int peer = geometry->peers[cell][i];
        Digits lost = position->candidates[peer] & bit;
        position->candidates[peer] ^= lost;
        Houses all_if_lost = -(Houses)(lost != 0);
        changed |= geometry->house_set[peer] & all_if_lost;
    }
    return changed;
}

void position_find_shapes(const Position *position, Digits fits[MAX_CELLS])
{
    const Geometry *geometry = position->geometry;
    Digits keep[MARK_COUNT] = {[MARK_BLANK] = geometry->all};
    for (Mark mark = MARK_BLANK + 1; mark < MARK_COUNT; mark++)
        keep[mark] = geometry_back(geometry, mark, geometry->all);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        const uint8_t *marks = position->marks[cell];
        bool between = position_between_black(position, cell, SIDE_LEFT);
        between |= position_between_black(position, cell, SIDE_UP);
        fits[cell] = keep[marks[0]] & keep[marks[1]] & keep[marks[2]] & keep[marks[3]] &
                     (between ? geometry->between_black : geometry->all);
    }
}

void position_place_untracked(Position *position, int cell, int digit)
{
    const uint8_t *peers = position->geometry->peers[cell];
    Digits others = (Digits)~digit_bit((unsigned)digit);
    position->placed.digits[cell] = (uint8_t)digit;
    position->candidates[cell] = 0;
    position->empty_cells--;
#pragma GCC unroll 4
    for (int i = 0, count = position->geometry->peer_count[cell]; i < count; i++)
        position->candidates[peers[i]] &= others;
}
