/* Thermometers' techniques.
 *
 *   thermo-position   the third cell of five is at least 3 and at most 7
 *   thermo-read       two cells up from a 4, a cell is at least 6
 *   thermo-chain      next up from a cell that is at least 4, a cell is at least 5
 */
#include "engine/solve/solver.h"

Digits thermo_beside(const Position *position, const Group *thermo, int place, int way, int *from)
{
    const uint8_t *cells = group_cells(&position->groups, thermo);
    for (*from = place + way; *from >= 0 && *from < thermo->count; *from += way) {
        int digit = position->placed.digits[cells[*from]], limit = digit + place - *from;
        if (digit)
            return way > 0 ? digits_at_most(limit) : digits_at_least(limit);
    }
    *from = -1;
    return position->geometry->all;
}

static Digits leeway_on(const Position *position, const Group *thermo, int place)
{
    return thermo_room(position, thermo, place) &
           thermo_beside(position, thermo, place, 1, &(int){0}) &
           thermo_beside(position, thermo, place, -1, &(int){0});
}

static void offer_thermo_position(Solver *solver, const Group *thermo)
{
    const Position *position = solver->position;
    Cluster cluster = cluster_of_group(&position->groups, thermo);
    Offer offer;
    offer_begin_cluster(&offer, TECHNIQUE_THERMO_POSITION, &cluster);
    for (int place = 0; place < thermo->count; place++)
        offer_add_removal(&offer, position, cluster.cells[place],
                          (Digits)~thermo_room(position, thermo, place));
    solver_offer(solver, &offer);
}

/* `way` is 1 if `from` lies toward the tip, and -1 if toward the bulb. */
static void offer_along(Solver *solver, Technique technique, int from, int to, int way, Digits keep)
{
    const Position *position = solver->position;
    if (!(position->candidates[to] & ~keep))
        return;
    Offer offer;
    offer_begin(&offer, technique, position_options(position, from), 0);
    offer.step.mark = way > 0 ? MARK_THERMO_DOWN : MARK_THERMO;
    offer.length = digits_count(position->candidates[to] & keep);
    offer_add_cell(&offer, from);
    offer_add_cell(&offer, to);
    offer_add_removal(&offer, position, to, (Digits)~keep);
    solver_offer(solver, &offer);
}

static void offer_one_way(Solver *solver, Technique technique, const Group *thermo, int place,
                          int way)
{
    const Position *position = solver->position;
    const uint8_t *cells = group_cells(&position->groups, thermo);
    int from = place + way;
    if (from < 0 || from == thermo->count)
        return;
    Mark mark = way > 0 ? MARK_THERMO_DOWN : MARK_THERMO;
    Digits keep = technique == TECHNIQUE_THERMO_READ
                      ? thermo_beside(position, thermo, place, way, &from)
                      : position->geometry->partners[mark][position_options(position, cells[from])];
    if (from >= 0)
        offer_along(solver, technique, cells[from], cells[place], way, keep);
}

static void offer_along_thermos(Solver *solver, Technique technique)
{
    const Position *position = solver->position;
    FOR_EACH_GROUP (thermo, &position->groups)
        for (int place = 0; thermo->mark == MARK_THERMO && place < thermo->count; place++)
            if (position->candidates[group_cells(&position->groups, thermo)[place]]) {
                offer_one_way(solver, technique, thermo, place, -1);
                offer_one_way(solver, technique, thermo, place, 1);
            }
}

static void offer_reads(Solver *solver)
{
    offer_along_thermos(solver, TECHNIQUE_THERMO_READ);
}

static void offer_chains(Solver *solver)
{
    if (!solver->sink) /* it is no pattern */
        offer_along_thermos(solver, TECHNIQUE_THERMO_CHAIN);
}

const TechniqueSet thermo_techniques = {THERMOS, .offer = {[2] = offer_reads, [4] = offer_chains},
                                        .offer_shape = offer_thermo_position, .leeway = leeway_on};
