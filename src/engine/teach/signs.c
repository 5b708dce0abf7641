/* What a series of signs gives a solver to say. */
#include "engine/teach/teller.h"

enum { WEIGHT_BEYOND = 12 };

static void add_counts(Reasons *reasons, int cell, int rung G_GNUC_UNUSED)
{
    for (Mark sign = MARK_LESS; sign <= MARK_GREATER; sign++) {
        Beyond beyond = signs_beyond(reasons->board, cell, sign);
        if (beyond.count > 1)
            reasons_add(reasons, (Reason){CLAUSE_BEYOND, WEIGHT_BEYOND + beyond.count,
                                          (uint8_t)cell, NO_CELL, .mark = (uint8_t)sign,
                                          .eliminated = (Digits)~beyond.fits});
    }
}

static void detail(const Reasons *reasons, const Reason *reason, Clause *clause)
{
    if (reason->kind != CLAUSE_BEYOND)
        return;
    Beyond beyond = signs_beyond(reasons->board, reason->cell, reason->mark);
    clause->technique = TECHNIQUE_SIGN_COUNT;
    cells_sort(beyond.cells, beyond.count);
    clause_add_cells(clause, beyond.cells, beyond.count);
}

const ClueTeaching sign_teaching = {SIGNS, .add_counts = add_counts, .detail = detail};
