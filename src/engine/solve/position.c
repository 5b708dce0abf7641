#include "engine/solve/position.h"

static void read_marks(Position *position, const Puzzle *puzzle)
{
    const uint8_t meaning[MARK_COUNT] = {puzzle->rules.all_dots ? MARK_BLANK : MARK_UNKNOWN,
                                         MARK_WHITE, MARK_BLACK, MARK_UNKNOWN};
    int size = puzzle->rules.size;
    for (int row = 0, cell = 0; row < size; row++)
        for (int column = 0; column < size; column++, cell++) {
            uint8_t *marks = position->marks[cell];
            marks[SIDE_LEFT] = column > 0 ? meaning[puzzle->right[cell - 1]] : MARK_UNKNOWN;
            marks[SIDE_RIGHT] = column < size - 1 ? meaning[puzzle->right[cell]] : MARK_UNKNOWN;
            marks[SIDE_UP] = row > 0 ? meaning[puzzle->below[cell - size]] : MARK_UNKNOWN;
            marks[SIDE_DOWN] = row < size - 1 ? meaning[puzzle->below[cell]] : MARK_UNKNOWN;
        }
}

void position_start(Position *position, const Puzzle *puzzle)
{
    const Geometry *geometry = position->geometry = geometry_of(&puzzle->rules);
    const uint8_t *givens = puzzle->givens.digits;
    read_marks(position, puzzle);
    position->placed = puzzle->givens;

    Digits used[MAX_HOUSES] = {0};
    for (int cell = 0; cell < geometry->cell_count; cell++)
        for (int kind = HOUSE_ROW; kind <= HOUSE_BOX; kind++)
            used[geometry->houses_of[cell][kind]] |= digit_bit(givens[cell]);
    int empty_cells = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        const uint8_t *houses = geometry->houses_of[cell];
        Digits left = geometry->all & ~(used[houses[0]] | used[houses[1]] | used[houses[2]]);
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
    for (int i = 0; i < geometry->peer_count; i++) {
        int peer = geometry->peers[cell][i];
        Digits lost = position->candidates[peer] & bit;
        position->candidates[peer] ^= lost;
        Houses all_if_lost = -(Houses)(lost != 0);
        changed |= geometry->house_set[peer] & all_if_lost;
    }
    return changed;
}

void position_fill(Position *position)
{
    const Geometry *geometry = position->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Mark mark = position->marks[cell][side];
            if (mark == MARK_UNKNOWN)
                continue;
            int digit = position->placed.digits[geometry->neighbours[cell][side]];
            if (digit)
                position->candidates[cell] &= geometry->partners[mark][digit_bit((unsigned)digit)];
            else if (mark != MARK_BLANK)
                position->candidates[cell] &= geometry->partners[mark][geometry->all];
            if (position_between_black(position, cell, side))
                position->candidates[cell] &= geometry->between_black;
        }
}
