/* The technique of signs that reaches past one neighbour: a cell that is more than three others,
 * which all differ, is at least 4. */
#include "engine/solve/solver.h"

/* Signs in a ring have no solution, so the length is capped. */
static void find_longest_path(const Position *position, int cell, Mark sign, Beyond *path,
                              Beyond *longest)
{
    if (path->count > longest->count)
        *longest = *path;
    for (Side side = 0; side < SIDE_COUNT && longest->count < MAX_SIZE - 1; side++)
        if (position->marks[cell][side] == sign) {
            uint8_t next = path->cells[path->count++] = position->geometry->neighbours[cell][side];
            find_longest_path(position, next, sign, path, longest);
            path->count--;
        }
}

static Beyond gather_in_house(const Position *position, int cell, Mark sign, Cells peers)
{
    Beyond beyond = {0};
    for (int i = -1; i < beyond.count; i++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int from = i < 0 ? cell : beyond.cells[i];
            uint8_t next = position->geometry->neighbours[from][side];
            if (position->marks[from][side] == sign && cells_have(peers, next)) {
                peers = cells_without(peers, cells_just(next));
                beyond.cells[beyond.count++] = next;
            }
        }
    return beyond;
}

Beyond signs_beyond(const Position *position, int cell, Mark sign)
{
    const Geometry *geometry = position->geometry;
    Beyond most = {0};
    find_longest_path(position, cell, sign, &(Beyond){0}, &most);
    FOR_EACH_BIT (house, most.count ? geometry->house_set[cell] : 0) {
        Cells peers = cells_without(geometry->cells_in[house], cells_just(cell));
        Beyond in_house = gather_in_house(position, cell, sign, peers);
        most = in_house.count > most.count ? in_house : most;
    }
    most.fits = sign == MARK_LESS ? digits_at_most(geometry->size - most.count)
                                  : digits_at_least(most.count + 1);
    return most;
}

static void offer_sign_count(Solver *solver, int cell, Mark sign)
{
    const Position *position = solver->position;
    Beyond beyond = signs_beyond(position, cell, sign);
    solver->sign_fits[cell][sign - MARK_LESS] = beyond.fits;
    solver->work += beyond.count / 2 + 1;
    if (!(position->candidates[cell] & ~beyond.fits))
        return;
    Offer offer;
    offer_begin(&offer, TECHNIQUE_SIGN_COUNT, beyond.fits, 0);
    offer.step.mark = (uint8_t)sign;
    offer.length = digits_count(position->candidates[cell] & beyond.fits);
    offer_add_cell(&offer, cell);
    for (int i = 0; i < beyond.count; i++)
        offer_add_cell(&offer, beyond.cells[i]);
    offer_add_removal(&offer, position, cell, (Digits)~beyond.fits);
    solver_offer(solver, &offer);
}

static void offer_sign_counts(Solver *solver)
{
    const Position *position = solver->position;
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        const uint8_t *marks = position->marks[cell];
        Marks around =
            MARK_BIT(marks[0]) | MARK_BIT(marks[1]) | MARK_BIT(marks[2]) | MARK_BIT(marks[3]);
        FOR_EACH_BIT (sign, around & SIGNS)
            if (position->candidates[cell] & ~solver->sign_fits[cell][sign - MARK_LESS])
                offer_sign_count(solver, cell, sign);
    }
}

const TechniqueSet sign_techniques = {SIGNS, .offer = {[3] = offer_sign_counts}};
