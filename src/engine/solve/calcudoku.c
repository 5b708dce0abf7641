/* Calcudoku's techniques.
 *
 *   target-ways    8- is 1 and 9
 *   factors        21x in two cells is 3 and 7
 *   target-rest    the same for what its placed digits leave of a cage
 *   target-fit     the same again, from the cells' candidates
 *   target-digit   every way to fill it puts a 5 in one row, so the rest of that row has none
 *   line-sum       a row adds up to 45, so the cells outside its known cages make the rest
 *   line-product   the same for the product of its digits
 *   parity         the same, where the cages are only known to be odd or even, as 3- is odd
 */
#include "engine/solve/solver.h"
#include "engine/solve/targets.h"

static Fit fit_placed(const Position *position, const Cluster *cage)
{
    Digits options[MAX_SIZE];
    options_by_placed(position, cage, options);
    return fit_target(position->geometry, cage, options);
}

static Digits leeway_in(const Position *position, const Group *group, int place)
{
    Cluster cage = cluster_of_group(&position->groups, group);
    return fit_placed(position, &cage).occurring[place];
}

static void offer_ways(Solver *solver, Technique technique, const Cluster *cage, const Fit *fit)
{
    Offer offer;
    offer_begin_cluster(&offer, technique, cage);
    for (int i = 0; fit->exists && i < cage->count; i++)
        offer_add_removal(&offer, solver->position, cage->cells[i], (Digits)~fit->occurring[i]);
    solver->work += cage->count;
    solver_offer(solver, &offer);
}

static void offer_shape(Solver *solver, const Group *group)
{
    Cluster cage = cluster_of_group(&solver->position->groups, group);
    Digits anything[MAX_SIZE];
    for (int i = 0; i < cage.count; i++)
        anything[i] = solver->position->geometry->all;
    Fit fit = fit_target(solver->position->geometry, &cage, anything);
    offer_ways(solver, cage.mark == MARK_TIMES ? TECHNIQUE_FACTORS : TECHNIQUE_TARGET_WAYS, &cage,
               &fit);
}

static void offer_rest(Solver *solver, const Group *group)
{
    Cluster cage = cluster_of_group(&solver->position->groups, group);
    if (cells_are_idle(solver->position, cage.cells, cage.count, 0))
        return;
    Fit fit = fit_placed(solver->position, &cage);
    offer_ways(solver, TECHNIQUE_TARGET_REST, &cage, &fit);
}

/* The digits that every way puts in one of the cage's empty cells in this house. */
static Digits always_in(const Position *position, const Cluster *cage, const Ways *ways,
                        unsigned house)
{
    Digits always = ways->count ? position->geometry->all : 0;
    for (int way = 0; always && way < ways->count; way++) {
        Digits here = 0;
        for (int i = 0; i < cage->count; i++)
            if (position->geometry->house_set[cage->cells[i]] >> house & 1)
                here |= digit_bit(ways->digits[way][i]) & position->candidates[cage->cells[i]];
        always &= here;
    }
    return always;
}

static void offer_needed_digits(Solver *solver, Technique technique, const Cluster *cage)
{
    const Position *position = solver->position;
    Digits options[MAX_SIZE] = {0};
    Houses once = 0, twice = 0; /* that hold at least so many of its cells */
    for (int i = 0; i < cage->count; i++) {
        options[i] = position_options(position, cage->cells[i]);
        twice |= once & position->geometry->house_set[cage->cells[i]];
        once |= position->geometry->house_set[cage->cells[i]];
    }
    Ways ways;
    target_list_ways(position->geometry, cage, options, &ways);
    solver->work += cage->count * cage->count;
    FOR_EACH_BIT (house, twice)
        FOR_EACH_DIGIT (digit, always_in(position, cage, &ways, house)) {
            Offer offer;
            offer_begin_cluster(&offer, technique, cage);
            offer.step.digits = digit_bit(digit);
            offer_clear_houses(&offer, position, 1U << house, digit_bit(digit));
            solver_offer(solver, &offer);
        }
}

static void offer_rests(Solver *solver)
{
    offer_after_placements(solver, OPERATIONS, offer_rest);
}

static void offer_fits(Solver *solver)
{
    offer_in_groups(solver, OPERATIONS, offer_fit, TECHNIQUE_TARGET_FIT);
}

static void offer_digits_and_sums(Solver *solver)
{
    offer_in_groups(solver, OPERATIONS, offer_needed_digits, TECHNIQUE_TARGET_DIGIT);
    offer_in_lines(solver, TECHNIQUE_LINE_SUM);
}

static void offer_products(Solver *solver)
{
    offer_in_lines(solver, TECHNIQUE_LINE_PRODUCT);
}

static void offer_parities(Solver *solver)
{
    offer_in_lines(solver, TECHNIQUE_PARITY);
}

const TechniqueSet calcudoku_techniques = {OPERATIONS,
                                           .offer = {[2] = offer_rests,
                                                     [4] = offer_fits,
                                                     offer_digits_and_sums,
                                                     offer_products,
                                                     offer_parities},
                                           .offer_shape = offer_shape, .leeway = leeway_in,
                                           .fit = fit_target};
