/* The facts that each kind of clause states: its cells, sums and fillings. */
#include "engine/teach/teller.h"

#include "engine/argue/patterns.h"
#include "engine/trace/leeway.h"

#include <string.h>

static void add_cells(Clause *clause, const uint8_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        clause->uses[clause->cells[clause->cell_count++] = cells[i]] = true;
}

static void detail_line(const Telling *telling, const Reason *reason, Clause *clause)
{
    clause->technique = reason->kind == CLAUSE_LINE ? TECHNIQUE_RUN : TECHNIQUE_BETWEEN_BLACK;
    add_cells(clause, (uint8_t[]){reason->other, reason->end}, 2);
    int size = telling->geometry->size, stride = reason->end - reason->other < size ? 1 : size;
    for (int each = reason->other; each <= reason->end; each += stride)
        clause->uses[each] = true;
}

static void detail_cage(const Position *board, const Group *cage, Clause *clause)
{
    CageRest rest = cage_rest(board, cage, &board->placed);
    clause->technique = rest.placed ? TECHNIQUE_CAGE_REST : TECHNIQUE_CAGE_SUM;
    add_cells(clause, group_cells(&board->groups, cage), cage->count);
    clause->total = cage->sum;
    clause->rest = rest.sum;
    clause->empty = rest.empty;
    clause->from = rest.placed;
    clause->filling_count = rest.count <= MOST_FILLINGS_TOLD ? rest.count : 0;
    for (int row = 0; row < clause->filling_count; row++) {
        int place = 0;
        FOR_EACH_DIGIT (digit, rest.combinations[row])
            clause->fillings[row][place++] = (uint8_t)digit;
    }
}

static void detail_summed(const Position *board, const Cluster *cluster, Clause *clause)
{
    clause->technique = technique_of_summed(board, cluster);
    add_cells(clause, cluster->cells, cluster->count);
    for (int cell = 0; cell < board->geometry->cell_count; cell++)
        clause->uses[cell] |= (board->geometry->house_set[cell] & cluster->houses) != 0;
    clause->houses = cluster->houses;
    clause->total = cluster->total;
    clause->sticks_out = cluster_sticks_out(board->geometry, cluster);
}

static void detail_thermo(const Position *board, const Reason *reason, Clause *clause)
{
    const Group *thermo = &board->groups.items[reason->source];
    int place = group_find(&board->groups, thermo, reason->cell);
    if (reason->kind == CLAUSE_PLACE) {
        clause->technique = TECHNIQUE_THERMO_POSITION;
        add_cells(clause, group_cells(&board->groups, thermo), thermo->count);
    }
    clause->steps =
        abs(place -
            (reason->kind == CLAUSE_PLACE ? 0 : group_find(&board->groups, thermo, reason->other)));
}

void detail_plain_reason(const Telling *telling, const Reason *reason, Clause *clause)
{
    const Position *board = telling->board;
    clause->other = reason->other;
    clause->mark = reason->mark;
    if (reason->kind == CLAUSE_READ || reason->kind == CLAUSE_SHAPE) {
        clause->technique = technique_across(&board->rules, reason->mark,
                                             reason->kind == CLAUSE_READ ? FORM_READ : FORM_SHAPE);
        clause->from = digit_bit(board->placed.digits[reason->other]);
        clause->uses[reason->other] = reason->kind == CLAUSE_READ;
    }
    if (reason->kind == CLAUSE_BETWEEN || reason->kind == CLAUSE_LINE)
        detail_line(telling, reason, clause);
    if (clue_table[reason->mark].family == THERMOS)
        detail_thermo(board, reason, clause);
    if (reason->kind == CLAUSE_CAGE)
        detail_cage(board, &board->groups.items[reason->source], clause);
    if (reason->kind == CLAUSE_SUMMED)
        detail_summed(board, &telling->reasons->summed.items[reason->source], clause);
    if (reason->kind == CLAUSE_BEYOND) {
        Beyond beyond = signs_beyond(board, reason->cell, reason->mark);
        clause->technique = TECHNIQUE_SIGN_COUNT;
        for (Cells cells = cells_of(beyond.cells, beyond.count); cells_any(cells);)
            add_cells(clause, &(uint8_t){(uint8_t)cells_take(&cells)}, 1);
    }
}

static Trial try_as_told(const Telling *telling, const uint8_t *cells, int count, Digits first)
{
    Digits left[MAX_CELLS] = {0};
    for (int i = 0; i < count; i++)
        left[cells[i]] = options(telling, cells[i]);
    return trial_run(telling->board, left, cells, count, first);
}

/* What has been said may end the trial sooner than the search found. */
static void list_dead_end(const Telling *telling, Clause *clause)
{
    Trial whole = try_as_told(telling, clause->cells, clause->cell_count, clause->digits);
    while (clause->cell_count > 2 && whole.counts[clause->cell_count - 2] == 0)
        clause->cell_count--;
    Trial trial = try_as_told(telling, clause->cells, clause->cell_count - 1, clause->digits);
    clause->filling_count = trial.counts[clause->cell_count - 2];
    memcpy(clause->fillings, trial.listed, sizeof trial.listed);
}

static bool has_blank(const Position *board, const uint8_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (board->marks[cells[i]][side] == MARK_BLANK &&
                list_has_cell(cells, board->geometry->neighbours[cells[i]][side], count))
                return true;
    return false;
}

static void list_fillings(const Telling *telling, Clause *clause)
{
    cells_sort(clause->cells, clause->cell_count);
    Trial trial = try_as_told(telling, clause->cells, clause->cell_count, 0);
    int count = trial.counts[clause->cell_count - 1];
    clause->filling_count = count <= MOST_FILLINGS_TOLD ? count : 0;
    memcpy(clause->fillings, trial.listed, sizeof trial.listed);
    clause->mark =
        has_blank(telling->board, clause->cells, clause->cell_count) ? MARK_BLANK : MARK_UNKNOWN;
}

/* Adds the ways to fill a cage's empty cells, from the one at `index`, until they are too many. */
static void list_cage_fillings(const Telling *telling, const Cluster *cage, Digits *left, int index,
                               Clause *clause)
{
    if (index == cage->count) {
        for (int i = 0, place = 0; clause->filling_count < MOST_FILLINGS_TOLD && i < cage->count;
             i++)
            if (!telling->board->placed.digits[cage->cells[i]])
                clause->fillings[clause->filling_count][place++] = (uint8_t)digits_lowest(left[i]);
        clause->filling_count++;
        return;
    }
    Digits had = left[index];
    FOR_EACH_DIGIT (digit, cluster_fit(telling->geometry, cage, left).occurring[index]) {
        left[index] = digit_bit(digit);
        if (clause->filling_count <= MOST_FILLINGS_TOLD)
            list_cage_fillings(telling, cage, left, index + 1, clause);
    }
    left[index] = had;
}

/* A cage that is fitted is named by its empty cells, and one that must have a digit by the places
 * for it. */
static void detail_cluster(const Telling *telling, const Cluster *cluster, Clause *clause)
{
    const Position *board = telling->board;
    Digits left[MAX_SIZE];
    clause->cell_count = 0;
    if (cluster->houses) {
        detail_summed(board, cluster, clause);
        return;
    }
    for (int i = 0; i < cluster->count; i++)
        left[i] = options(telling, cluster->cells[i]) |
                  digit_bit(board->placed.digits[cluster->cells[i]]);
    Fit fit = cluster_fit(telling->geometry, cluster, left);
    bool finds_digit = technique_finds_digit(clause->technique);
    for (int i = 0; i < cluster->count; i++) {
        clause->uses[cluster->cells[i]] = true;
        if (finds_digit ? fit.occurring[i] & clause->digits : board->candidates[cluster->cells[i]])
            add_cells(clause, &cluster->cells[i], 1);
    }
    clause->total = cluster->total;
    clause->other = cluster->cells[0];
    clause->empty = cluster_rest(board, cluster, &clause->rest);
    if (!finds_digit && cluster->total)
        list_cage_fillings(telling, cluster, left, 0, clause);
    clause->filling_count = clause->filling_count <= MOST_FILLINGS_TOLD ? clause->filling_count : 0;
}

void detail_pattern(Telling *telling, const Pattern *pattern, Clause *clause)
{
    clause->cell_count = pattern->cell_count;
    clause->houses = pattern->houses;
    clause->digits = pattern->digits;
    clause->from = options(telling, pattern->cells[0]);
    memcpy(clause->cells, pattern->cells, sizeof clause->cells);
    memcpy(clause->fillings[0], pattern->forced, sizeof pattern->forced);
    if (clause->kind == CLAUSE_DEAD_END) {
        clause->cell = pattern->cells[0];
        list_dead_end(telling, clause);
    } else if (technique_lists_fillings(pattern->technique)) {
        list_fillings(telling, clause);
    } else if (technique_fits_cluster(pattern->technique)) {
        detail_cluster(telling, &pattern->cluster, clause);
    }
    bool tells_all = clause->kind == CLAUSE_PATTERN && clause->technique != TECHNIQUE_RUN_DIGIT &&
                     clause->filling_count;
    for (int i = 0; i < clause->cell_count; i++) {
        Digits occurring = 0;
        for (int row = 0; tells_all && row < clause->filling_count; row++)
            occurring |= digit_bit(clause->fillings[row][i]);
        if (tells_all)
            rule_out(telling, clause, clause->cells[i], (Digits)~occurring);
        clause->uses[clause->cells[i]] = true;
    }
}
