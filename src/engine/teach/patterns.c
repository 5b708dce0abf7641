#include "engine/teach/patterns.h"

#include "engine/solve/ladder.h"

#include <string.h>

enum {
    WEIGHT_PATTERN = 14, /* besides its technique's cost */
    WEIGHT_FILLINGS = 10,
    WEIGHT_DEAD_END = 20,
    WEIGHT_OF_EACH = 3, /* cell or filling that is named */

    MOST_TRIED = 64, /* ways to fill the cells so far, beyond which a trial is given up */
};

typedef struct {
    const Position *board;
    const uint8_t *cells;
    int count;
    Digits options[MAX_SIZE];
    const Digits
        *leaves[MAX_SIZE][MAX_SIZE]; /* what the digit in an earlier cell leaves, or NULL */
    uint8_t chosen[MAX_SIZE];
    Trial trial;
} Trying;

static void try_from(Trying *trying, int index)
{
    Trial *trial = &trying->trial;
    Digits fits = position_options(trying->board, trying->cells[index]);
    for (int i = 0; i < index; i++)
        if (trying->leaves[index][i])
            fits &= trying->leaves[index][i][digit_bit(trying->chosen[i])];
    trial->needs[index] |= fits & ~trying->options[index];
    FOR_EACH_DIGIT (digit, fits & trying->options[index]) {
        trying->chosen[index] = (uint8_t)digit;
        int row = trial->counts[index]++;
        if (index + 1 < trying->count)
            try_from(trying, index + 1);
        else if (row < MOST_FILLINGS_TOLD)
            memcpy(trial->listed[row], trying->chosen, MAX_SIZE);
    }
}

Trial trial_run(const Position *board, const Digits *options, const uint8_t *cells, int count,
                Digits first)
{
    const Geometry *geometry = board->geometry;
    Trying trying = {.board = board, .cells = cells, .count = count};
    for (int i = 0; i < count; i++) {
        trying.options[i] = options[cells[i]] | digit_bit(board->placed.digits[cells[i]]);
        for (int j = 0; j < i; j++)
            if (geometry_sees(geometry, cells[i], cells[j]))
                trying.leaves[i][j] = geometry->partners[position_mark(board, cells[j], cells[i])];
    }
    trying.options[0] = first ? first : trying.options[0];
    try_from(&trying, 0);
    trying.trial.needs[0] &= first ? 0 : geometry->all;
    return trying.trial;
}

typedef struct {
    const Position *board;
    const Digits *left;
    ReasonSink sink;
    void *data;
} PatternListing;

static void need(const PatternListing *listing, Pattern *pattern, int cell, Digits digits)
{
    digits &= listing->board->candidates[cell] & ~listing->left[cell];
    if (digits)
        pattern->needs[pattern->need_count++] = (Removal){(uint8_t)cell, digits};
}

static void need_trial(const PatternListing *listing, Pattern *pattern, const Trial *trial)
{
    pattern->need_count = 0;
    for (int i = 0; i < pattern->cell_count; i++)
        need(listing, pattern, pattern->cells[i], trial->needs[i]);
}

static void give(const PatternListing *listing, ClauseKind kind, int weight, const Pattern *pattern)
{
    listing->sink(listing->data, &(Reason){.kind = kind, .weight = weight}, pattern);
}

/* Whether the cell lies beside one of the first `count`. */
static bool adjoins(const Position *board, const uint8_t *cells, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (list_has_cell(board->geometry->neighbours[cell], cells[i], SIDE_COUNT))
            return true;
    return false;
}

/* Adds cells of the run to the pattern, in every order, until the digit in its first cell leaves
 * nothing for the last. `ways` is how many there are to fill the cells so far. True if one is
 * found. */
static bool find_dead_ends(const PatternListing *listing, const Step *run, Pattern *pattern,
                           int ways)
{
    int count = pattern->cell_count;
    bool found = false, is_outside = !list_has_cell(run->cells, pattern->cells[0], run->cell_count);
    for (int i = 0; i < run->cell_count && count < MAX_SIZE && !(found && count > 2); i++) {
        uint8_t next = run->cells[i];
        if (list_has_cell(pattern->cells, next, count) ||
            !(adjoins(listing->board, pattern->cells, count, next) || (is_outside && count == 1)))
            continue;
        pattern->cells[count] = next;
        pattern->cell_count = count + 1;
        Trial trial =
            trial_run(listing->board, listing->left, pattern->cells, count + 1, pattern->digits);
        if (trial.counts[count] == 0 && ways <= MOST_FILLINGS_TOLD) {
            need_trial(listing, pattern, &trial);
            give(listing, CLAUSE_DEAD_END,
                 WEIGHT_DEAD_END + WEIGHT_OF_EACH * (count + ways * (count - 1)), pattern);
            found = true;
        } else if (trial.counts[count] > 0 && trial.counts[count] <= MOST_TRIED) {
            found |= find_dead_ends(listing, run, pattern, trial.counts[count]);
        }
    }
    return found;
}

/* A reader starts from the cell with the fewest digits left, and goes on to its neighbours. */
static void order_for_filling(const PatternListing *listing, uint8_t *cells, int count)
{
    for (int done = 0; done < count; done++) {
        int best = done, fewest = G_MAXINT;
        for (int i = done; i < count; i++) {
            int digits = digits_count(listing->left[cells[i]]) +
                         MAX_SIZE * !adjoins(listing->board, cells, done, cells[i]);
            best = digits < fewest ? i : best;
            fewest = MIN(fewest, digits);
        }
        uint8_t cell = cells[best];
        cells[best] = cells[done];
        cells[done] = cell;
    }
}

static void list_run(const PatternListing *listing, const Step *step, Pattern *pattern)
{
    int count = pattern->cell_count;
    order_for_filling(listing, pattern->cells, count);
    Trial trial = trial_run(listing->board, listing->left, pattern->cells, count, 0);
    int ways = trial.counts[count - 1];
    bool is_short = ways <= MOST_FILLINGS_TOLD;
    int abandoned = 0; /* beginnings that a reader must try and give up */
    for (int i = 0; i < count - 1; i++)
        abandoned = MAX(abandoned, trial.counts[i] - ways);
    need_trial(listing, pattern, &trial);
    give(listing, CLAUSE_PATTERN,
         is_short ? WEIGHT_FILLINGS + WEIGHT_OF_EACH * count + ways * count + 2 * abandoned +
                        8 * (step->technique == TECHNIQUE_RUN_DIGIT)
                  : WEIGHT_UNLISTED,
         pattern);
    if (step->technique == TECHNIQUE_RUN_DIGIT ? is_short : count == 2)
        return;
    for (int i = 0; i < pattern->removal_count; i++)
        FOR_EACH_DIGIT (digit, pattern->removals[i].digits) {
            uint8_t cell = pattern->removals[i].cell;
            Pattern dead_end = {.technique = pattern->technique,
                                .cell_count = 1,
                                .cells = {cell},
                                .digits = digit_bit(digit),
                                .removal_count = 1,
                                .removals = {{cell, digit_bit(digit)}}};
            find_dead_ends(listing, step, &dead_end, 1);
        }
}

/* Of the candidates that a cluster's cells have lost, keeps as needs only those without which
 * `options` could be filled. */
static void need_no_filling(const PatternListing *listing, Pattern *pattern, Digits *options,
                            const Digits *barred)
{
    const Cluster *cluster = &pattern->cluster;
    const Geometry *geometry = listing->board->geometry;
    pattern->need_count = 0;
    for (int i = 0; i < cluster->count; i++) {
        Digits lost = listing->board->candidates[cluster->cells[i]] & ~options[i] & ~barred[i];
        options[i] |= lost;
        /* What a filling can then have in this cell is just what it must have lost. */
        Digits needed = lost ? cluster_fit(geometry, cluster, options).occurring[i] : 0;
        options[i] &= (Digits)~needed;
        need(listing, pattern, cluster->cells[i], needed);
    }
}

static int cluster_weight(const PatternListing *listing, const Pattern *pattern)
{
    int empty = cluster_rest(listing->board, &pattern->cluster, &(int){0});
    return WEIGHT_FILLINGS + techniques[pattern->technique].cost + empty * empty +
           (pattern->cluster.houses ? WEIGHT_PATTERN + pattern->cell_count : 0) -
           WEIGHT_OF_EACH * 2;
}

/* Each cell that loses digits gets a pattern of its own, which rests on no more than it must. */
static void list_cluster(const PatternListing *listing, const Step *step, const Pattern *whole)
{
    bool finds_digit = technique_finds_digit(step->technique);
    for (int part = 0; part < (finds_digit ? 1 : whole->removal_count); part++) {
        Pattern pattern = *whole;
        Digits options[MAX_SIZE], barred[MAX_SIZE];
        pattern.cluster = cluster_of_step(step);
        if (!finds_digit) {
            pattern.removal_count = 1;
            pattern.removals[0] = whole->removals[part];
        }
        /* It supposes the opposite of what it shows. */
        for (int i = 0; i < step->cell_count; i++) {
            int cell = step->cells[i];
            bool is_seen = true;
            for (int j = 0; j < pattern.removal_count; j++)
                is_seen &= geometry_sees(listing->board->geometry, cell, pattern.removals[j].cell);
            barred[i] = finds_digit                        ? (is_seen ? step->digits : 0)
                        : cell == pattern.removals[0].cell ? (Digits)~pattern.removals[0].digits
                                                           : 0;
            options[i] =
                (listing->left[cell] | digit_bit(listing->board->placed.digits[cell])) & ~barred[i];
        }
        need_no_filling(listing, &pattern, options, barred);
        give(listing, CLAUSE_PATTERN, cluster_weight(listing, &pattern), &pattern);
    }
}

static void list_step(void *data, const Step *step, const Removal *removals)
{
    const PatternListing *listing = data;
    const Geometry *geometry = listing->board->geometry;
    Pattern pattern = {.technique = step->technique,
                       .cell_count = step->cell_count,
                       .removal_count = step->removal_count,
                       .digits = step->digits,
                       .houses = step->houses};
    memcpy(pattern.cells, step->cells, sizeof pattern.cells);
    memcpy(pattern.removals, removals, step->removal_count * sizeof *removals);
    Premise premise = techniques[step->technique].premise;
    if (technique_lists_fillings(step->technique)) {
        list_run(listing, step, &pattern);
        return;
    }
    if (technique_fits_cluster(step->technique)) {
        list_cluster(listing, step, &pattern);
        return;
    }
    Digits forced = step->digits;
    for (int i = 0; step->technique == TECHNIQUE_XY_CHAIN && i < step->cell_count; i++) {
        forced ^= listing->left[step->cells[i]];
        pattern.forced[i] = (uint8_t)digits_lowest(forced);
    }
    for (int i = 0; premise != PREMISE_HIDDEN && i < step->cell_count; i++)
        need(listing, &pattern, step->cells[i],
             premise == PREMISE_NAKED    ? (Digits)~step->digits
             : premise == PREMISE_ABSENT ? step->digits
                                         : geometry->all);
    FOR_EACH_BIT (house, premise == PREMISE_HIDDEN ? step->houses : 0)
        for (int i = 0; i < geometry->size; i++)
            if (!list_has_cell(step->cells, geometry->houses[house].cells[i], step->cell_count))
                need(listing, &pattern, geometry->houses[house].cells[i], step->digits);
    give(listing, CLAUSE_PATTERN, WEIGHT_PATTERN + techniques[step->technique].cost, &pattern);
}

void patterns_list(const Position *board, const Digits *left, int rung, ReasonSink sink, void *data)
{
    Position narrowed = *board;
    memcpy(narrowed.candidates, left, sizeof narrowed.candidates);
    ladder_list_patterns(&narrowed, rung, list_step, &(PatternListing){board, left, sink, data});
}
