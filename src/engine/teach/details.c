/* The facts that each kind of clause states: its cells, sums and fillings. */
#include "engine/teach/teller.h"

#include "engine/solve/leeway.h"
#include "engine/teach/patterns.h"

#include <string.h>

static void detail_line(const Telling *telling, const Reason *reason, Clause *clause)
{
    clause->technique = reason->kind == CLAUSE_LINE ? TECHNIQUE_RUN : TECHNIQUE_BETWEEN_BLACK;
    clause_add_cells(clause, (uint8_t[]){reason->other, reason->end}, 2);
    int size = telling->geometry->size, stride = reason->end - reason->other < size ? 1 : size;
    for (int each = reason->other; each <= reason->end; each += stride)
        clause->uses[each] = true;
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
    if (teaching_of(reason->mark))
        teaching_of(reason->mark)->detail(telling->reasons, reason, clause);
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
    } else if (pattern->technique == TECHNIQUE_LEFTOVERS) {
        for (Cells cells = leftovers_of(telling->geometry, pattern->houses); cells_any(cells);)
            clause->uses[cells_take(&cells)] = true;
    } else if (technique_fits_cluster(pattern->technique)) {
        clause->cell_count = 0;
        clause->mark = pattern->cluster.mark;
        teaching_of(clause->mark)->detail_cluster(telling, pattern, clause);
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
