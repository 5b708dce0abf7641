#include "engine/solve/prefilter.h"

#include <string.h>

void prefilter_start(Prefilter *prefilter, const Puzzle *puzzle, const Geometry *geometry,
                     const Grid *solution)
{
    *prefilter = (Prefilter){geometry, solution->digits};
    for (int row = 0; row < geometry->size; row++)
        prefilter->all = cells_either(prefilter->all, geometry->cells_in[row]);
    Position position;
    Digits fits[MAX_CELLS];
    position_start(&position, puzzle, geometry);
    position_find_shapes(&position, fits);
    for (int digit = 1; digit <= geometry->size; digit++)
        prefilter->allowed_by_marks[digit] = prefilter->all;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        FOR_EACH_DIGIT (digit, geometry->all & ~fits[cell])
            prefilter->allowed_by_marks[digit] =
                cells_without(prefilter->allowed_by_marks[digit], cells_just(cell));
}

/* A grid of up to 8×8 needs only one word of a set. */
static inline Cells trimmed(Cells cells, bool is_small)
{
    return (Cells){cells.low, is_small ? 0 : cells.high};
}

static inline bool is_only_place(const Geometry *geometry, Cells rivals, int cell)
{
    const Cells *peers = geometry->peers_in[cell];
    bool is_only = !cells_meet(rivals, peers[HOUSE_ROW]);
    is_only |= !cells_meet(rivals, peers[HOUSE_COLUMN]);
    is_only |= !cells_meet(rivals, peers[HOUSE_BOX]);
    FOR_EACH_BIT (diagonal, geometry->house_set[cell] & geometry->diagonals)
        is_only |= cells_count(cells_both(rivals, geometry->cells_in[diagonal])) == 1;
    return is_only;
}

/* Cells are sorted into two lists by writing to both, since no processor can predict which it is.
 * It is inlined so that a small grid skips the second words. */
static inline __attribute__((always_inline)) bool
place_singles(const Prefilter *prefilter, const Grid *givens, Cells *places, bool is_small)
{
    const Geometry *geometry = prefilter->geometry;
    uint8_t empty[MAX_CELLS + 1], found[MAX_CELLS + 1];
    int empty_count = 0, found_count = 0, cell_mask = is_small ? 63 : 127;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        empty[empty_count] = found[found_count] = (uint8_t)cell;
        found_count += givens->digits[cell] != 0;
        empty_count += givens->digits[cell] == 0;
    }
    do {
        Cells filled = {0}, once = {0}, twice = {0};
        for (int i = 0; i < found_count; i++) {
            Cells *own = &places[prefilter->solution[found[i]]];
            *own = trimmed(cells_without(*own, geometry->peer_set[found[i]]), is_small);
            filled = cells_either(filled, cells_just(found[i] & cell_mask));
        }
        for (int digit = 1; digit <= geometry->size; digit++) {
            places[digit] = trimmed(cells_without(places[digit], filled), is_small);
            twice = cells_either(twice, cells_both(once, places[digit]));
            once = cells_either(once, places[digit]);
        }
        int count = empty_count;
        empty_count = found_count = 0;
        for (int i = 0; i < count; i++) {
            int cell = empty[i] & cell_mask;
            Cells rivals = trimmed(places[prefilter->solution[cell]], is_small);
            bool is_single = !cells_have(twice, cell);
            is_single |= is_only_place(geometry, rivals, cell);
            empty[empty_count] = found[found_count] = (uint8_t)cell;
            found_count += is_single;
            empty_count += !is_single;
        }
    } while (found_count && empty_count);
    return empty_count == 0;
}

static bool singles_finish(const Prefilter *prefilter, const Grid *givens,
                           Cells places[MAX_SIZE + 1])
{
    return prefilter->geometry->cell_count <= 64 ? place_singles(prefilter, givens, places, true)
                                                 : place_singles(prefilter, givens, places, false);
}

bool prefilter_passes(const Prefilter *prefilter, const Grid *givens)
{
    Cells places[MAX_SIZE + 1];
    memcpy(places, prefilter->allowed_by_marks, sizeof places);
    if (!singles_finish(prefilter, givens, places))
        return false;
    for (int digit = 1; digit <= prefilter->geometry->size; digit++)
        places[digit] = prefilter->all;
    return !singles_finish(prefilter, givens, places);
}
