/* Rung 7: short chains of either-or, which end in two cells of which one has a digit. A cell that
 * sees both ends cannot have it.
 *
 *   skyscraper   two parallel lines have two places each for a digit, and one of each is in line
 *   kite         the same for any other two houses
 *   xy-chain     cells of two candidates each: if the first is not the digit, the last is
 *
 * And pointing across a mark: each of a house's few places for a digit would take the same
 * candidate from some cell.
 */
#include "engine/solve/solver.h"

enum { SHORTEST_CHAIN = 4, LONGEST_CHAIN = 6 }; /* three cells are an XY-wing */

static void offer_ends(Solver *solver, Offer *offer)
{
    const Geometry *geometry = solver->position->geometry;
    int first = offer->step.cells[0], last = offer->step.cells[offer->step.cell_count - 1];
    offer->step.removal_count = 0;
    for (int i = 0; i < geometry->peer_count[first]; i++) {
        int cell = geometry->peers[first][i];
        if (geometry_sees(geometry, cell, last) && !offer_has_cell(offer, cell))
            offer_add_removal(offer, solver->position, cell, offer->step.digits);
    }
    solver_offer(solver, offer);
}

/* A house's only two places for a digit. */
typedef struct {
    uint8_t house, cells[2];
} StrongLink;

static void offer_two_links(Solver *solver, Digits digit, StrongLink one, StrongLink other)
{
    const Geometry *geometry = solver->position->geometry;
    const Houses *houses = geometry->house_set;
    if ((houses[one.cells[0]] | houses[one.cells[1]]) >> other.house & 1 ||
        (houses[other.cells[0]] | houses[other.cells[1]]) >> one.house & 1)
        return;
    HouseKind kind = geometry->houses[one.house].kind;
    bool parallel = kind == geometry->houses[other.house].kind && kind <= HOUSE_COLUMN;
    for (int ends = 0; ends < 4; ends++) {
        int a = ends / 2, b = ends % 2;
        if (!geometry_sees(geometry, one.cells[a], other.cells[b]))
            continue;
        Offer offer;
        offer_begin(&offer, parallel ? TECHNIQUE_SKYSCRAPER : TECHNIQUE_KITE, digit,
                    1U << one.house | 1U << other.house);
        offer_add_cell(&offer, one.cells[!a]);
        offer_add_cell(&offer, one.cells[a]);
        offer_add_cell(&offer, other.cells[b]);
        offer_add_cell(&offer, other.cells[!b]);
        offer_ends(solver, &offer);
    }
}

static void offer_linked_places(Solver *solver)
{
    const Geometry *geometry = solver->position->geometry;
    FOR_EACH_DIGIT (digit, geometry->all) {
        StrongLink links[MAX_HOUSES];
        int count = 0;
        for (int house = 0; house < geometry->house_count; house++) {
            StrongLink link = {(uint8_t)house};
            int places = 0;
            for (int i = 0; i < geometry->size; i++)
                if (solver->position->candidates[geometry->houses[house].cells[i]] &
                    digit_bit(digit))
                    link.cells[places++ % 2] = geometry->houses[house].cells[i];
            for (int i = 0; places == 2 && i < count; i++)
                offer_two_links(solver, digit_bit(digit), links[i], link);
            links[count] = link;
            count += places == 2;
        }
    }
}

/* `forced` is what the chain's last cell is, if its first is not the offer's digit. */
static void extend_chain(Solver *solver, Offer *offer, Digits forced)
{
    const Position *position = solver->position;
    int count = offer->step.cell_count, last = offer->step.cells[count - 1];
    solver->work++;
    if (forced == offer->step.digits) {
        offer->length = count - SHORTEST_CHAIN;
        if (count >= SHORTEST_CHAIN && offer->step.cells[0] < last) /* it is found from both ends */
            offer_ends(solver, offer);
        return;
    }
    for (int i = 0; count < LONGEST_CHAIN && i < position->geometry->peer_count[last]; i++) {
        int next = position->geometry->peers[last][i];
        Digits digits = position->candidates[next];
        if (!(digits & forced) || !digits_single(digits ^ forced) || offer_has_cell(offer, next))
            continue;
        offer_add_cell(offer, next);
        extend_chain(solver, offer, digits ^ forced);
        offer->step.cell_count--;
    }
}

static void offer_xy_chains(Solver *solver)
{
    const Position *position = solver->position;
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        Digits digits = position->candidates[cell];
        FOR_EACH_DIGIT (digit, digits_count(digits) == 2 ? digits : 0) {
            Offer offer;
            offer_begin(&offer, TECHNIQUE_XY_CHAIN, digit_bit(digit), 0);
            offer_add_cell(&offer, cell);
            extend_chain(solver, &offer, digits ^ digit_bit(digit));
        }
    }
}

static void offer_shared_effect(Solver *solver, Offer *offer)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    const Step *step = &offer->step;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        Digits keep = 0;
        for (const uint8_t *place = step->cells; place < step->cells + step->cell_count; place++)
            keep |= *place == cell ? step->digits
                    : geometry_sees(geometry, *place, cell)
                        ? geometry->partners[position_mark(position, *place, cell)][step->digits]
                        : geometry->all;
        offer_add_removal(offer, position, cell, (Digits)~keep);
    }
    solver_offer(solver, offer);
}

static void offer_pointing_across(Solver *solver)
{
    enum { MOST_PLACES = 4 };
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    for (int house = 0; rules_mark_boundaries(&position->rules) && house < geometry->house_count;
         house++)
        FOR_EACH_DIGIT (digit, geometry->all) {
            Offer offer;
            offer_begin(&offer, TECHNIQUE_POINTING_ACROSS, digit_bit(digit), 1U << house);
            for (int i = 0; i < geometry->size; i++)
                if (position->candidates[geometry->houses[house].cells[i]] & digit_bit(digit))
                    offer_add_cell(&offer, geometry->houses[house].cells[i]);
            if (offer.step.cell_count > 1 && offer.step.cell_count <= MOST_PLACES)
                offer_shared_effect(solver, &offer);
        }
}

static void offer_links(Solver *solver)
{
    offer_pointing_across(solver);
    offer_linked_places(solver);
    offer_xy_chains(solver);
}

const TechniqueSet link_techniques = {.offer = {[7] = offer_links}};
