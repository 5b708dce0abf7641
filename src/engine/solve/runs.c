/* Rung 6: search the fillings of a run, and removing the candidates that they rule out.
 *
 * In a row of a 6x6, take cells a, b and c, with a black dot between a and b, a white dot between b
 * and c, and a from {1,2,3}. The fillings are 1-2-3, 2-4-3, 2-4-5 and 3-6-5, so c is 3 or 5: that
 * is the technique "run". If only the first two were left, every filling would use 2 and 3, so the
 * rest of the row could have neither: that is "run-digit". */
#include "engine/solve/solver.h"

#include <limits.h>
#include <string.h>

/* The number of cells plus fillings at which a run costs just what its technique does: a pair with
 * two fillings, say. */
enum { BASE_RUN_LENGTH = 4 };

typedef struct {
    int count;
    Digits occurring[MAX_SIZE]; /* for each cell, the digits that some filling gives it */
    Digits in_every;            /* the digits that every filling has somewhere */
} Fillings;

/* The state of a search for fillings, which chooses a digit for each cell in turn. */
typedef struct {
    int count; /* of cells */
    int most;  /* the search may stop once it has more fillings than this */
    /* For j < i, leaves[i][j] maps the digit in cell j to those that it leaves for cell i. NULL if
     * the two cells share no house. */
    const Digits *leaves[MAX_SIZE][MAX_SIZE];
    Digits options[MAX_SIZE], chosen[MAX_SIZE];
    Fillings *fillings;
} FillingSearch;

/* Records a filling for each of `last_digits` in the last cell, after the digits chosen for the
 * other cells, which together are `used`. */
static void add_fillings(FillingSearch *search, Digits used, Digits last_digits)
{
    Fillings *fillings = search->fillings;
    int last = search->count - 1;
    for (int i = 0; i < last; i++)
        fillings->occurring[i] |= search->chosen[i];
    fillings->occurring[last] |= last_digits;
    fillings->in_every &= used | (digits_single(last_digits) ? last_digits : 0);
    fillings->count += digits_count(last_digits);
}

static void list_from(FillingSearch *search, int index, Digits used)
{
    Digits digits = search->options[index];
    for (int i = 0; i < index; i++)
        if (search->leaves[index][i])
            digits &= search->leaves[index][i][search->chosen[i]];
    if (index == search->count - 1) {
        if (digits)
            add_fillings(search, used, digits);
        return;
    }
    FOR_EACH_DIGIT (digit, digits) {
        search->chosen[index] = digit_bit(digit);
        list_from(search, index + 1, used | digit_bit(digit));
        if (search->fillings->count > search->most)
            return;
    }
}

/* It may stop early once it has more than `most` fillings, and the result is then incomplete. */
static void list_fillings(const Position *position, const uint8_t *cells, int count, int most,
                          Fillings *fillings)
{
    const Geometry *geometry = position->geometry;
    FillingSearch search;
    search.count = count;
    search.most = most;
    search.fillings = fillings;
    for (int i = 0; i < count; i++) {
        search.options[i] = position_options(position, cells[i]);
        for (int j = 0; j < i; j++) {
            Mark mark = position_mark(position, cells[j], cells[i]);
            search.leaves[i][j] =
                geometry_sees(geometry, cells[i], cells[j]) ? geometry->partners[mark] : NULL;
        }
    }
    fillings->count = 0;
    fillings->in_every = geometry->all;
    memset(fillings->occurring, 0, sizeof fillings->occurring);
    if (count > 0)
        list_from(&search, 0, 0);
}

static void begin_run_offer(Offer *offer, Technique technique, const Run *run, Houses houses,
                            const Fillings *fillings)
{
    offer_begin(offer, technique, 0, houses);
    for (int i = 0; i < run->count; i++)
        offer_add_cell(offer, run->cells[i]);
    offer->length = fillings->count + run->count - BASE_RUN_LENGTH;
}

static void offer_run(Solver *solver, const Run *run)
{
    const Position *position = solver->position;
    /* It is used only if it has few enough fillings for a person to list. */
    bool is_short =
        run->technique == TECHNIQUE_RUN && rules_variant(&position->rules)->has_short_runs;
    int most = is_short ? INT_MAX : MAX_LISTED_FILLINGS;
    Fillings fillings;
    list_fillings(position, run->cells, run->count, most, &fillings);
    if (fillings.count == 0 || fillings.count > most)
        return;
    /* The houses that contain the whole run. None is counted for a bent run or a square. */
    Houses houses = run->technique == TECHNIQUE_RUN
                        ? geometry_shared_houses(position->geometry, run->cells, run->count)
                        : 0;

    Offer offer;
    begin_run_offer(&offer, run->technique, run, houses, &fillings);
    for (int i = 0; i < run->count; i++)
        offer_add_removal(&offer, position, run->cells[i], (Digits)~fillings.occurring[i]);
    solver_offer(solver, &offer);

    FOR_EACH_BIT (house, fillings.in_every ? houses : 0) {
        begin_run_offer(&offer, TECHNIQUE_RUN_DIGIT, run, 1U << house, &fillings);
        offer_clear_houses(&offer, position, 1U << house, fillings.in_every);
        for (int i = 0; i < offer.step.removal_count; i++)
            offer.step.digits |= offer.removals[i].digits;
        solver_offer(solver, &offer);
    }
}

static void offer_runs(Solver *solver)
{
    const Position *position = solver->position;
    if (solver->runs.count == 0)
        runs_find(position, &solver->runs);
    for (int i = 0; i < solver->runs.count; i++) {
        Run *run = &solver->runs.items[i];
        /* Candidates are never added, so an equal sum means that these cells have not changed. */
        int sum = 0, empty = 0;
        for (int j = 0; j < run->count; j++) {
            sum += position->candidates[run->cells[j]];
            empty += position->candidates[run->cells[j]] != 0;
        }
        if (empty < 2 || sum == run->idle_at)
            continue;
        int offers_before = solver->offer_count;
        offer_run(solver, run);
        if (solver->offer_count == offers_before)
            run->idle_at = (uint16_t)sum;
    }
}

const TechniqueSet run_techniques = {BOUNDARY_MARKS, .offer = {[6] = offer_runs}};
