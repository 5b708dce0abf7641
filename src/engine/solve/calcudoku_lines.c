/* What the sum, the product and the parity of a whole house say of a Calcudoku's cells. */
#include "engine/solve/solver.h"
#include "engine/solve/targets.h"

enum { MOST_LEFT_OVER = 3 };

/* A sum, a product, or whether a sum is odd, as the technique has it. */
static uint32_t combine(Technique technique, uint32_t one, uint32_t other)
{
    return technique == TECHNIQUE_LINE_PRODUCT ? one * other
           : technique == TECHNIQUE_PARITY     ? (one + other) % 2
                                               : one + other;
}

/* What a house's placed digits, and its cages that can make only one amount, make together. */
typedef struct {
    uint32_t known;
    Cells left_over;
    bool counts_a_cage;
} Tally;

/* What a cage's empty cells make, going by its target and its placed digits. False if that varies.
 */
static bool find_amount(const Position *position, Technique technique, const Cluster *cage,
                        uint32_t *amount)
{
    const uint32_t nothing = technique == TECHNIQUE_LINE_PRODUCT;
    const uint8_t *placed = position->placed.digits;
    if (cage->mark == (technique == TECHNIQUE_LINE_PRODUCT ? MARK_TIMES : MARK_PLUS)) {
        uint32_t rest = cage->total;
        for (int i = 0; i < cage->count; i++)
            if (placed[cage->cells[i]])
                rest = nothing ? rest / placed[cage->cells[i]] : rest - placed[cage->cells[i]];
        *amount = combine(technique, nothing, rest);
        return rest > 0;
    }
    Digits options[MAX_SIZE];
    Ways ways;
    options_by_placed(position, cage, options);
    target_list_ways(position->geometry, cage, options, &ways);
    for (int way = 0; way < ways.count; way++) {
        uint32_t made = nothing;
        for (int i = 0; i < cage->count; i++)
            made = placed[cage->cells[i]] ? made : combine(technique, made, ways.digits[way][i]);
        if (way > 0 && made != *amount)
            return false;
        *amount = made;
    }
    return ways.count > 0;
}

static Cells empty_cells_of(const Position *position, const uint8_t *cells, int count)
{
    Cells empty = {0};
    for (int i = 0; i < count; i++)
        empty =
            position->placed.digits[cells[i]] ? empty : cells_either(empty, cells_just(cells[i]));
    return empty;
}

static void tally_houses(const Position *position, Technique technique, Tally *tallies)
{
    const Geometry *geometry = position->geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        const uint8_t *cells = geometry->houses[house].cells;
        Tally *tally = &tallies[house];
        *tally = (Tally){technique == TECHNIQUE_LINE_PRODUCT,
                         empty_cells_of(position, cells, geometry->size)};
        for (int i = 0; i < geometry->size; i++)
            if (position->placed.digits[cells[i]])
                tally->known = combine(technique, tally->known, position->placed.digits[cells[i]]);
    }
    FOR_EACH_GROUP (group, &position->groups) {
        Cluster cage = cluster_of_group(&position->groups, group);
        Cells empty = empty_cells_of(position, cage.cells, cage.count);
        Houses holding = marks_have(OPERATIONS, cage.mark) && cells_any(empty) ? ~0U : 0;
        for (Cells left = empty; cells_any(left);)
            holding &= geometry->house_set[cells_take(&left)];
        uint32_t amount = 0;
        FOR_EACH_BIT (house,
                      holding && find_amount(position, technique, &cage, &amount) ? holding : 0)
            tallies[house] = (Tally){combine(technique, tallies[house].known, amount),
                                     cells_without(tallies[house].left_over, empty), true};
    }
}

/* Knowing that a sum is odd or even is of use for one cell, or for all that a cage lacks. */
static void offer_parity(Solver *solver, int house, const Tally *tally)
{
    const Position *position = solver->position;
    uint32_t sum = (uint32_t)geometry_house_sum(position->geometry) + tally->known;
    Cells others = tally->left_over;
    Cluster cluster = {MARK_PLUS, .count = 1, .cells = {(uint8_t)cells_take(&others)}};
    FOR_EACH_GROUP (group, &position->groups)
        if (cells_any(others) && marks_have(OPERATIONS, group->mark) &&
            group_find(&position->groups, group, cluster.cells[0]) >= 0) {
            cluster = cluster_of_group(&position->groups, group);
            break;
        }
    Cells empty = empty_cells_of(position, cluster.cells, cluster.count);
    if (empty.low != tally->left_over.low || empty.high != tally->left_over.high)
        return;
    for (int i = 0; i < cluster.count; i++)
        sum += position->placed.digits[cluster.cells[i]];
    cluster.houses = 1U << house;
    cluster.parity = sum % 2 ? ODD_DIGITS : EVEN_DIGITS;
    offer_fit(solver, TECHNIQUE_PARITY, &cluster);
}

static void offer_left_over(Solver *solver, Technique technique, int house, const Tally *tally)
{
    bool multiplies = technique == TECHNIQUE_LINE_PRODUCT;
    uint32_t whole = multiplies;
    FOR_EACH_DIGIT (digit, solver->position->geometry->all)
        whole = combine(technique, whole, digit);
    if (cells_count(tally->left_over) > MOST_LEFT_OVER || tally->known == 0 || tally->known > whole)
        return;
    Cluster cluster = {multiplies ? MARK_TIMES : MARK_PLUS,
                       multiplies ? whole / tally->known : whole - tally->known,
                       .houses = 1U << house};
    for (Cells left = tally->left_over; cells_any(left);)
        cluster.cells[cluster.count++] = (uint8_t)cells_take(&left);
    offer_fit(solver, technique, &cluster);
}

void offer_in_lines(Solver *solver, Technique technique)
{
    Tally tallies[MAX_HOUSES];
    tally_houses(solver->position, technique, tallies);
    solver->work += 2 * solver->position->groups.count;
    for (int house = 0; house < solver->position->geometry->house_count; house++) {
        if (!tallies[house].counts_a_cage || !cells_any(tallies[house].left_over))
            continue;
        if (technique == TECHNIQUE_PARITY)
            offer_parity(solver, house, &tallies[house]);
        else
            offer_left_over(solver, technique, house, &tallies[house]);
    }
}
