/* What a Killer's cages, and the rule of 45, give a solver to say. */
#include "engine/teach/teller.h"

enum { WEIGHT_SUMMED = 18 };

static void add_reasons(Reasons *reasons, Reason reason, int rung G_GNUC_UNUSED)
{
    const Position *board = reasons->board;
    CageRest rest = cage_rest(board, &board->groups.items[reason.source], &board->placed);
    reason.eliminated = (Digits)~rest.fits;
    reasons_add_cage(reasons, reason, rest.empty, rest.count);
}

static void add_counts(Reasons *reasons, int cell, int rung)
{
    const Position *board = reasons->board;
    for (int index = 0, rest = 0; index < reasons->summed.count; index++) {
        const Cluster *cluster = &reasons->summed.items[index];
        if (!list_has_cell(cluster->cells, cell, cluster->count) ||
            cluster_rest(board, cluster, &rest) != 1)
            continue;
        const TechniqueInfo *technique = &techniques[technique_of_summed(board, cluster)];
        if (technique->rung <= rung)
            reasons_add(
                reasons,
                (Reason){CLAUSE_SUMMED, WEIGHT_SUMMED + technique->cost + 2 * cluster->count,
                         (uint8_t)cell, NO_CELL, .mark = MARK_CAGE, .source = (uint8_t)index,
                         .eliminated = (Digits) ~(digits_at_least(rest) & digits_at_most(rest))});
    }
}

static void detail_cage(const Position *board, const Group *cage, Clause *clause)
{
    CageRest rest = cage_rest(board, cage, &board->placed);
    clause->technique = rest.placed ? TECHNIQUE_CAGE_REST : TECHNIQUE_CAGE_SUM;
    clause_add_cells(clause, group_cells(&board->groups, cage), cage->count);
    clause->total = (int)cage->total;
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
    clause_add_cells(clause, cluster->cells, cluster->count);
    for (int cell = 0; cell < board->geometry->cell_count; cell++)
        clause->uses[cell] |= (board->geometry->house_set[cell] & cluster->houses) != 0;
    clause->houses = cluster->houses;
    clause->total = (int)cluster->total;
    clause->sticks_out = cluster_sticks_out(board->geometry, cluster);
}

static void detail(const Reasons *reasons, const Reason *reason, Clause *clause)
{
    if (reason->kind == CLAUSE_CAGE)
        detail_cage(reasons->board, &reasons->board->groups.items[reason->source], clause);
    else
        detail_summed(reasons->board, &reasons->summed.items[reason->source], clause);
}

static void detail_cluster(const Telling *telling, const Pattern *pattern, Clause *clause)
{
    if (pattern->cluster.houses)
        detail_summed(telling->board, &pattern->cluster, clause);
    else
        detail_fitted_cage(telling, &pattern->cluster, clause);
}

const ClueTeaching cage_teaching = {CAGES, add_reasons, add_counts, detail, detail_cluster};
