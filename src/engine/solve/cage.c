/* Killer's techniques.
 *
 *   cage-sum     17 in two cells is 8 and 9
 *   cage-rest    the same for what its placed digits leave of a cage
 *   cage-fit     the same again, from the cells' candidates
 *   cage-digit   every way to fill it has a 9, so no cell that sees all its places for 9 has one
 *
 * The rest are the rule of 45 (clusters.h), by how many houses and empty cells it takes. */
#include "engine/solve/leeway.h"
#include "engine/solve/solver.h"

#include <stddef.h>

CageRest cage_rest(const Position *position, const Group *cage, const Grid *placed)
{
    const Geometry *geometry = position->geometry;
    const uint8_t *cells = group_cells(&position->groups, cage);
    CageRest rest = {.sum = (int)cage->total, .empty = cage->count};
    for (int i = 0; placed && i < cage->count; i++) {
        int digit = placed->digits[cells[i]];
        rest.sum -= digit;
        rest.empty -= digit != 0;
        rest.placed |= digit_bit((unsigned)digit);
    }
    if (!cage->total)
        rest.fits = geometry->all & ~rest.placed;
    if (rest.sum <= 0 || rest.sum > MAX_SUM)
        return rest;
    for (const Digits *set = geometry->combinations[rest.empty][rest.sum]; *set; set++)
        if (!(*set & rest.placed)) {
            rest.combinations[rest.count++] = *set;
            rest.fits |= *set;
        }
    return rest;
}

static Digits leeway_in(const Position *position, const Group *cage, int place)
{
    (void)place;
    return cage_rest(position, cage, &position->placed).fits;
}

static void offer_combinations(Solver *solver, Technique technique, const Group *cage,
                               const Grid *placed)
{
    const Position *position = solver->position;
    const uint8_t *cells = group_cells(&position->groups, cage);
    Digits open = 0;
    for (int i = 0; i < cage->count; i++)
        open |= position->candidates[cells[i]];
    Digits lost = open ? open & ~cage_rest(position, cage, placed).fits : 0;
    if (!lost)
        return;
    Offer offer;
    Cluster cluster = cluster_of_group(&position->groups, cage);
    offer_begin_cluster(&offer, technique, &cluster);
    for (int i = 0; i < cage->count; i++)
        offer_add_removal(&offer, position, cells[i], lost);
    solver_offer(solver, &offer);
}

static void offer_cage_sum(Solver *solver, const Group *cage)
{
    offer_combinations(solver, TECHNIQUE_CAGE_SUM, cage, NULL);
}

static void offer_cage_rest(Solver *solver, const Group *cage)
{
    offer_combinations(solver, TECHNIQUE_CAGE_REST, cage, &solver->position->placed);
}

static void offer_rests(Solver *solver)
{
    offer_after_placements(solver, CAGES, offer_cage_rest);
}

static void offer_needed_digits(Solver *solver, Technique technique, const Cluster *cluster)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    Fit fit = fit_candidates(solver, cluster);
    FOR_EACH_DIGIT (digit, fit.exists ? fit.in_every : 0) {
        Cells seeing = {UINT64_MAX, UINT64_MAX};
        for (int i = 0; i < cluster->count; i++)
            if (fit.occurring[i] & digit_bit(digit))
                seeing = cells_both(seeing, geometry->peer_set[cluster->cells[i]]);
        Offer offer;
        offer_begin_cluster(&offer, technique, cluster);
        offer.step.digits = digit_bit(digit);
        for (seeing = cells_without(seeing, cells_of(cluster->cells, cluster->count));
             cells_any(seeing);)
            offer_add_removal(&offer, position, cells_take(&seeing), digit_bit(digit));
        solver_offer(solver, &offer);
    }
}

static void offer_rule_of_45(Solver *solver)
{
    int rung = solver->rung;
    enum { MOST_EMPTY = 4 };
    const Position *position = solver->position;
    int most_houses = rung == PLAIN_RUNG ? 1 : MOST_SUMMED_HOUSES;
    if (solver->most_summed_houses < most_houses) {
        clusters_by_sums(position, most_houses, &solver->summed);
        solver->most_summed_houses = most_houses;
    }
    for (int i = 0; i < solver->summed.count; i++) {
        const Cluster *cluster = &solver->summed.items[i];
        if (rung == PLAIN_RUNG && cluster->houses & (cluster->houses - 1))
            break; /* those of one house come first */
        int empty = cluster_rest(position, cluster, &(int){0});
        if (empty == 0 || empty > (rung == PLAIN_RUNG ? 1 : MOST_EMPTY))
            continue;
        Technique technique = technique_of_summed(position, cluster);
        if (techniques[technique].rung == rung &&
            !cells_are_idle(position, cluster->cells, cluster->count,
                            solver->sums_without_progress[i]))
            offer_cluster(solver, offer_fit, technique, cluster, &solver->sums_without_progress[i]);
    }
}

static void offer_fits(Solver *solver)
{
    offer_in_groups(solver, CAGES, offer_fit, TECHNIQUE_CAGE_FIT);
}

static void offer_digits_and_sums(Solver *solver)
{
    offer_in_groups(solver, CAGES, offer_needed_digits, TECHNIQUE_CAGE_DIGIT);
    offer_rule_of_45(solver);
}

const TechniqueSet cage_techniques = {CAGES,
                                      .offer = {[2] = offer_rests,
                                                offer_rule_of_45,
                                                offer_fits,
                                                offer_digits_and_sums,
                                                offer_rule_of_45,
                                                offer_rule_of_45},
                                      .offer_shape = offer_cage_sum, .leeway = leeway_in,
                                      .fit = fit_sum};
