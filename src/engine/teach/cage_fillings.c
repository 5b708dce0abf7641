/* What all cages have in common when they are spoken of. */
#include "engine/teach/teller.h"

void reasons_add_cage(Reasons *reasons, Reason reason, int empty, int ways)
{
    reason.kind = CLAUSE_CAGE;
    reason.weight = WEIGHT_CAGE + (empty > 1) * (2 + empty + MIN(ways, MOST_FILLINGS_TOLD));
    if (empty == 1) /* the plainest reason, even where the houses would do */
        g_array_append_val(reasons->all, reason);
    else
        reasons_add(reasons, reason);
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
void detail_fitted_cage(const Telling *telling, const Cluster *cluster, Clause *clause)
{
    const Position *board = telling->board;
    Digits left[MAX_SIZE];
    for (int i = 0; i < cluster->count; i++)
        left[i] = options(telling, cluster->cells[i]) |
                  digit_bit(board->placed.digits[cluster->cells[i]]);
    Fit fit = cluster_fit(telling->geometry, cluster, left);
    bool finds_digit = technique_finds_digit(clause->technique);
    for (int i = 0; i < cluster->count; i++) {
        clause->uses[cluster->cells[i]] = true;
        if (finds_digit ? fit.occurring[i] & clause->digits : board->candidates[cluster->cells[i]])
            clause_add_cells(clause, &cluster->cells[i], 1);
    }
    clause->total = (int)cluster->total;
    clause->other = cluster->cells[0];
    clause->empty = cluster_rest(board, cluster, &clause->rest);
    if (!finds_digit && cluster->total)
        list_cage_fillings(telling, cluster, left, 0, clause);
    clause->filling_count = clause->filling_count <= MOST_FILLINGS_TOLD ? clause->filling_count : 0;
}
