/* Sudoku's counting patterns, on rungs 5 and 6: locked candidates (pointing and claiming), naked
 * and hidden subsets (pairs, triples and quads), and fish (X-wing and swordfish).
 *
 * The type Digits also serves here for sets of a house's cells, and for sets of lines. */
#include "engine/solve/solver.h"

/* Sets places[d - 1] to where digit d may go in a house, as a bit for each of the house's cells. */
static void find_places(const Position *position, int house, Digits places[MAX_SIZE])
{
    const Geometry *geometry = position->geometry;
    for (int i = 0; i < MAX_SIZE; i++)
        places[i] = 0;
    for (int i = 0; i < geometry->size; i++)
        FOR_EACH_BIT (digit, position->candidates[geometry->houses[house].cells[i]])
            places[digit] |= (Digits)(1U << i);
}

static void add_cells(Offer *offer, const Geometry *geometry, int house, Digits places)
{
    FOR_EACH_BIT (i, places)
        offer_add_cell(offer, geometry->houses[house].cells[i]);
}

/* Pointing: a box's 5s all lie in one row, so the rest of that row has no 5.
 * Claiming: a row's 5s all lie in one box, so the rest of that box has none. */
static void offer_locked_in(Solver *solver, int house)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    Technique technique =
        house_is_box(geometry->houses[house].kind) ? TECHNIQUE_POINTING : TECHNIQUE_CLAIMING;
    Digits places[MAX_SIZE];
    find_places(position, house, places);
    for (int digit = 1; digit <= geometry->size; digit++) {
        /* The other houses that contain all of the digit's places in this one. */
        Houses shared = places[digit - 1] ? ~(1U << house | geometry->diagonals) : 0;
        FOR_EACH_BIT (i, places[digit - 1])
            shared &= geometry->house_set[geometry->houses[house].cells[i]];
        if (!shared)
            continue;
        Offer offer;
        offer_begin(&offer, technique, digit_bit((unsigned)digit), 1U << house);
        add_cells(&offer, geometry, house, places[digit - 1]);
        offer_clear_houses(&offer, position, shared, offer.step.digits);
        solver_offer(solver, &offer);
    }
}

/* The other patterns are all one search, a hunt for k sets that together have only k members:
 *
 *   naked subset    a set for each cell of a house: its candidates
 *   hidden subset   a set for each digit: its places in a house
 *   fish            a set for each row, or each column: one digit's places in it
 */
typedef struct Hunt {
    Solver *solver;
    int size;     /* k */
    int house;    /* for a fish, the first row or the first column */
    Digits digit; /* for a fish only */
    Digits sets[MAX_SIZE];
    /* Called for each find, with a bit for each of the k sets, and their union. */
    void (*found)(const struct Hunt *hunt, Digits chosen, Digits members);
} Hunt;

/* Tries each way to add `wanted` more sets, out of `choices`, to those already chosen. */
static void hunt_from(const Hunt *hunt, Digits choices, int wanted, Digits chosen, Digits members)
{
    if (wanted == 0) {
        if (digits_count(members) == hunt->size)
            hunt->found(hunt, chosen, members);
        return;
    }
    FOR_EACH_BIT (i, choices) {
        choices ^= (Digits)(1U << i);
        if (digits_count(members | hunt->sets[i]) <= hunt->size)
            hunt_from(hunt, choices, wanted - 1, chosen | (Digits)(1U << i),
                      members | hunt->sets[i]);
    }
}

static void hunt_sets(const Hunt *hunt)
{
    Digits choices = 0;
    int open = 0;
    for (int i = 0; i < hunt->solver->position->geometry->size; i++) {
        open += hunt->sets[i] != 0;
        if (hunt->sets[i] && digits_count(hunt->sets[i]) <= hunt->size)
            choices |= (Digits)(1U << i);
    }
    /* If only k sets have any members, a find would have nothing to remove. */
    if (open > hunt->size && digits_count(choices) >= hunt->size)
        hunt_from(hunt, choices, hunt->size, 0, 0);
}

/* Three cells of a house have {2,4}, {2,4} and {2,4,7}. The first two use up the 2 and the 4, so
 * the third loses both. */
static void offer_naked(const Hunt *hunt, Digits places, Digits digits)
{
    static const Technique of_size[] = {
        [2] = TECHNIQUE_NAKED_PAIR, TECHNIQUE_NAKED_TRIPLE, TECHNIQUE_NAKED_QUAD};
    const Position *position = hunt->solver->position;
    Offer offer;
    offer_begin(&offer, of_size[hunt->size], digits, 1U << hunt->house);
    add_cells(&offer, position->geometry, hunt->house, places);
    offer_clear_houses(&offer, position, offer.step.houses, digits);
    solver_offer(hunt->solver, &offer);
}

/* Two cells have {1,2,5} and {1,2,6}, and the house has no other place for 1 or 2. The two cells
 * are needed for those, so they lose the 5 and the 6. */
static void offer_hidden(const Hunt *hunt, Digits digits, Digits places)
{
    static const Technique of_size[] = {
        [2] = TECHNIQUE_HIDDEN_PAIR, TECHNIQUE_HIDDEN_TRIPLE, TECHNIQUE_HIDDEN_QUAD};
    const Position *position = hunt->solver->position;
    Offer offer;
    offer_begin(&offer, of_size[hunt->size], digits, 1U << hunt->house);
    add_cells(&offer, position->geometry, hunt->house, places);
    for (int i = 0; i < offer.step.cell_count; i++)
        offer_add_removal(&offer, position, offer.step.cells[i], (Digits)~digits);
    solver_offer(hunt->solver, &offer);
}

static void offer_subsets_in(Solver *solver, int house, int size)
{
    const Position *position = solver->position;
    Hunt hunt = {.solver = solver, .size = size, .house = house, .found = offer_naked};
    for (int i = 0; i < position->geometry->size; i++)
        hunt.sets[i] = position->candidates[position->geometry->houses[house].cells[i]];
    hunt_sets(&hunt);
    hunt.found = offer_hidden;
    find_places(position, house, hunt.sets);
    hunt_sets(&hunt);
}

static void offer_in_houses(Solver *solver, int size)
{
    const Geometry *geometry = solver->position->geometry;
    FOR_EACH_BIT (house, solver->dirty_houses[size]) {
        int offers_before = solver->offer_count;
        if (size > LOCKED_DIGIT)
            offer_subsets_in(solver, (int)house, size);
        else if (geometry->has_boxes && geometry->houses[house].kind != HOUSE_DIAGONAL)
            offer_locked_in(solver, (int)house);
        if (solver->offer_count == offers_before)
            solver->dirty_houses[size] ^= 1U << house;
    }
}

/* Two rows have their 7s in the same two columns, so those columns have no other 7. */
static void offer_one_fish(const Hunt *hunt, Digits lines, Digits crossing_lines)
{
    const Position *position = hunt->solver->position;
    /* Rows are numbered from 0 and columns from `size`, so this turns either into the other. */
    int first_crossing = position->geometry->size - hunt->house;
    Offer offer;
    offer_begin(&offer, hunt->size == 2 ? TECHNIQUE_X_WING : TECHNIQUE_SWORDFISH, hunt->digit,
                (Houses)lines << hunt->house);
    FOR_EACH_BIT (line, lines)
        add_cells(&offer, position->geometry, hunt->house + (int)line, hunt->sets[line]);
    offer_clear_houses(&offer, position, (Houses)crossing_lines << first_crossing, hunt->digit);
    solver_offer(hunt->solver, &offer);
}

static void offer_fish(Solver *solver, int size)
{
    int lines = solver->position->geometry->size;
    /* Once for the rows, and once for the columns. */
    for (int first = 0; first <= lines; first += lines) {
        Digits places[MAX_SIZE][MAX_SIZE];
        for (int line = 0; line < lines; line++)
            find_places(solver->position, first + line, places[line]);
        for (int digit = 1; digit <= lines; digit++) {
            Hunt hunt = {.solver = solver,
                         .size = size,
                         .house = first,
                         .digit = digit_bit((unsigned)digit),
                         .found = offer_one_fish};
            for (int line = 0; line < lines; line++)
                hunt.sets[line] = places[line][digit - 1];
            hunt_sets(&hunt);
        }
    }
}

static void offer_classics(Solver *solver)
{
    offer_in_houses(solver, LOCKED_DIGIT);
    offer_in_houses(solver, PAIR);
}

static void offer_patterns(Solver *solver)
{
    offer_in_houses(solver, TRIPLE);
    offer_in_houses(solver, QUAD);
    offer_fish(solver, 2);
    offer_fish(solver, 3);
    offer_wings(solver);
}

const TechniqueSet house_techniques = {.offer = {[5] = offer_classics, [6] = offer_patterns}};
