/* Rung 6: listing the fillings of a run.
 *
 * In 6x6, `a * b o c` in a row, with a from {1,2,3}, is 1-2-3, 2-4-3, 2-4-5 or 3-6-5. So c is 3
 * or 5 (run). Were only the first two left, the row's 2 and 3 would be spoken for (run digit). */
#include "engine/solve/solver.h"

#include <limits.h>
#include <string.h>

typedef struct {
    int count, most;
    /* What the digit in one cell leaves for a later one; NULL if the two are unrelated. */
    const Digits *leaves[MAX_SIZE][MAX_SIZE];
    Digits options[MAX_SIZE], chosen[MAX_SIZE];
    Fillings *fillings;
} Listing;

/* The last cell's digits are handled all at once. */
static void add_fillings(Listing *listing, Digits used, Digits last_digits)
{
    Fillings *fillings = listing->fillings;
    int last = listing->count - 1, row = fillings->count;
    for (int i = 0; i < last; i++)
        fillings->occurring[i] |= listing->chosen[i];
    fillings->occurring[last] |= last_digits;
    fillings->in_every &= used | (digits_single(last_digits) ? last_digits : 0);
    fillings->count += digits_count(last_digits);
    FOR_EACH_DIGIT (digit, last_digits) {
        if (row >= MAX_LISTED_FILLINGS)
            break;
        for (int i = 0; i < last; i++)
            fillings->listed[row][i] = (uint8_t)digits_lowest(listing->chosen[i]);
        fillings->listed[row++][last] = (uint8_t)digit;
    }
}

static void list_from(Listing *listing, int index, Digits used)
{
    Digits digits = listing->options[index];
    for (int i = 0; i < index; i++)
        if (listing->leaves[index][i])
            digits &= listing->leaves[index][i][listing->chosen[i]];
    if (index == listing->count - 1) {
        if (digits)
            add_fillings(listing, used, digits);
        return;
    }
    FOR_EACH_DIGIT (digit, digits) {
        listing->chosen[index] = digit_bit(digit);
        list_from(listing, index + 1, used | digit_bit(digit));
        if (listing->fillings->count > listing->most)
            return;
    }
}

/* Stops soon after `most` fillings. */
static void list_fillings(const Position *position, const uint8_t *cells, int count, int most,
                          Fillings *fillings)
{
    const Geometry *geometry = position->geometry;
    Listing listing;
    listing.count = count;
    listing.most = most;
    listing.fillings = fillings;
    for (int i = 0; i < count; i++) {
        listing.options[i] = position_options(position, cells[i]);
        for (int j = 0; j < i; j++) {
            Mark mark = MARK_UNKNOWN;
            for (Side side = 0; side < SIDE_COUNT; side++)
                if (geometry->neighbours[cells[i]][side] == cells[j])
                    mark = position->marks[cells[i]][side];
            listing.leaves[i][j] =
                geometry_sees(geometry, cells[i], cells[j]) ? geometry->partners[mark] : NULL;
        }
    }
    fillings->count = 0;
    fillings->in_every = geometry->all;
    memset(fillings->occurring, 0, sizeof fillings->occurring);
    if (count > 0)
        list_from(&listing, 0, 0);
}

void run_fillings(const Position *position, const uint8_t *cells, int count, Fillings *fillings)
{
    list_fillings(position, cells, count, INT_MAX, fillings);
}

static void begin_run_move(Move *move, Technique technique, const Run *run, Houses houses,
                           const Fillings *fillings)
{
    move_begin(move, technique, 0, houses);
    for (int i = 0; i < run->count; i++)
        move_add_cell(move, run->cells[i]);
    move->length = fillings->count + run->count - 4;
}

static void offer_run(Solver *solver, const Run *run)
{
    const Position *position = solver->position;
    /* Outside one house, only a list short enough to write in a margin counts as seeing. */
    int most = run->technique == TECHNIQUE_RUN ? INT_MAX : MAX_LISTED_FILLINGS;
    Fillings fillings;
    list_fillings(position, run->cells, run->count, most, &fillings);
    if (fillings.count == 0 || fillings.count > most)
        return;
    Houses houses = run->technique == TECHNIQUE_RUN ? ~0U : 0;
    for (int i = 0; i < run->count; i++)
        houses &= position->geometry->house_set[run->cells[i]];

    Move move;
    begin_run_move(&move, run->technique, run, houses, &fillings);
    for (int i = 0; i < run->count; i++)
        move_remove(&move, position, run->cells[i], (Digits)~fillings.occurring[i]);
    solver_offer(solver, &move);

    FOR_EACH_BIT (house, fillings.in_every ? houses : 0) {
        begin_run_move(&move, TECHNIQUE_RUN_DIGIT, run, 1U << house, &fillings);
        move_clear_houses(&move, position, 1U << house, fillings.in_every);
        for (int i = 0; i < move.step.removal_count; i++)
            move.step.digits |= move.removals[i].digits;
        solver_offer(solver, &move);
    }
}

void offer_runs(Solver *solver)
{
    const Position *position = solver->position;
    if (solver->runs.count == 0)
        runs_find(position, &solver->runs);
    for (int i = 0; i < solver->runs.count; i++) {
        Run *run = &solver->runs.items[i];
        /* Candidates only ever go, so an equal sum means that nothing here has changed. */
        int sum = 0, empty = 0;
        for (int j = 0; j < run->count; j++) {
            sum += position->candidates[run->cells[j]];
            empty += position->candidates[run->cells[j]] != 0;
        }
        if (empty < 2 || sum == run->barren_at)
            continue;
        int offers = solver->offers;
        offer_run(solver, run);
        if (solver->offers == offers)
            run->barren_at = (uint16_t)sum;
    }
}
