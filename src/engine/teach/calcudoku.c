/* What a Calcudoku's cages give a solver to say. */
#include "engine/solve/targets.h"
#include "engine/teach/teller.h"

#include <string.h>

static void add_reasons(Reasons *reasons, Reason reason, int rung G_GNUC_UNUSED)
{
    const Position *board = reasons->board;
    Cluster cage = cluster_of_group(&board->groups, &board->groups.items[reason.source]);
    Digits options[MAX_SIZE];
    options_by_placed(board, &cage, options);
    Digits fits = fit_target(board->geometry, &cage, options)
                      .occurring[list_find_cell(cage.cells, reason.cell, cage.count)];
    reason.eliminated = (Digits)~fits;
    reasons_add_cage(reasons, reason, cluster_rest(board, &cage, &(int){0}),
                     (digits_count(fits) + 1) / 2);
}

static int compare_digits(const void *a, const void *b)
{
    return *(const uint8_t *)a - *(const uint8_t *)b;
}

/* The different sets of digits, placed ones included, that the ways use; none if they are many. */
static void list_combinations(Ways *ways, Clause *clause)
{
    for (int way = 0; way < ways->count; way++) {
        qsort(ways->digits[way], (size_t)clause->cell_count, 1, compare_digits);
        int row = 0;
        while (row < clause->filling_count &&
               memcmp(clause->fillings[row], ways->digits[way], MAX_SIZE) != 0)
            row++;
        if (row == MOST_FILLINGS_TOLD) {
            clause->filling_count = 0;
            return;
        }
        memcpy(clause->fillings[row], ways->digits[way], MAX_SIZE);
        clause->filling_count = MAX(clause->filling_count, row + 1);
    }
}

static void detail(const Reasons *reasons, const Reason *reason, Clause *clause)
{
    const Position *board = reasons->board;
    Cluster cage = cluster_of_group(&board->groups, &board->groups.items[reason->source]);
    Digits options[MAX_SIZE];
    Ways ways;
    options_by_placed(board, &cage, options);
    target_list_ways(board->geometry, &cage, options, &ways);
    clause_add_cells(clause, cage.cells, cage.count);
    list_combinations(&ways, clause);
    clause->total = (int)cage.total;
    clause->empty = cluster_rest(board, &cage, &(int){0});
    for (int i = 0; i < cage.count; i++)
        clause->from |= digit_bit(board->placed.digits[cage.cells[i]]);
    clause->technique = clause->from              ? TECHNIQUE_TARGET_REST
                        : cage.mark == MARK_TIMES ? TECHNIQUE_FACTORS
                                                  : TECHNIQUE_TARGET_WAYS;
}

/* A digit may also be elsewhere in the cage, so its places are those that the losers all see. */
static void keep_places_seen(const Geometry *geometry, const Pattern *pattern, Clause *clause)
{
    int kept = 0;
    for (int i = 0; i < clause->cell_count; i++) {
        bool is_seen = true;
        for (int j = 0; j < pattern->removal_count; j++)
            is_seen &= geometry_sees(geometry, clause->cells[i], pattern->removals[j].cell);
        clause->cells[kept] = clause->cells[i];
        kept += is_seen;
    }
    clause->cell_count = kept;
}

static void detail_cluster(const Telling *telling, const Pattern *pattern, Clause *clause)
{
    const Cluster *cluster = &pattern->cluster;
    if (!cluster->houses) {
        detail_fitted_cage(telling, cluster, clause);
        if (technique_finds_digit(clause->technique))
            keep_places_seen(telling->geometry, pattern, clause);
        return;
    }
    clause_add_cells(clause, cluster->cells, cluster->count);
    clause->total = (int)cluster->total;
    clause->from = cluster->parity;
    for (Cells cells = geometry_cells_in(telling->geometry, cluster->houses); cells_any(cells);)
        clause->uses[cells_take(&cells)] = true;
}

const ClueTeaching calcudoku_teaching = {OPERATIONS, add_reasons, .detail = detail,
                                         .detail_cluster = detail_cluster};
