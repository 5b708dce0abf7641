/* What a thermometer gives a solver to say. */
#include "engine/teach/teller.h"

enum { WEIGHT_PLACE = 10 };

static void add_along(Reasons *reasons, Reason reason, int way, int rung)
{
    const Position *board = reasons->board;
    const Group *thermo = &board->groups.items[reason.source];
    const uint8_t *cells = group_cells(&board->groups, thermo);
    int place = group_find(&board->groups, thermo, reason.cell), next = place + way, from = 0;
    Digits fits = thermo_beside(board, thermo, place, way, &from);
    reason.mark = way > 0 ? MARK_THERMO : MARK_THERMO_DOWN;
    if (from >= 0 && rung >= READ_RUNG)
        reasons_add(reasons, (Reason){CLAUSE_READ, WEIGHT_ALONG + (from != next), reason.cell,
                                      cells[from], .mark = reason.mark, .source = reason.source,
                                      .eliminated = (Digits)~fits});
    if (next >= 0 && next < thermo->count && next != from && rung >= CHAIN_RUNG)
        g_array_append_vals(reasons->all,
                            &(Reason){CLAUSE_CHAIN, WEIGHT_MARK_CHAIN, reason.cell, cells[next],
                                      .mark = reason.mark},
                            1);
}

static void add_reasons(Reasons *reasons, Reason reason, int rung)
{
    const Position *board = reasons->board;
    const Group *thermo = &board->groups.items[reason.source];
    reason.kind = CLAUSE_PLACE;
    reason.weight = WEIGHT_PLACE;
    reason.eliminated =
        (Digits)~thermo_room(board, thermo, group_find(&board->groups, thermo, reason.cell));
    reasons_add(reasons, reason);
    add_along(reasons, reason, -1, rung);
    add_along(reasons, reason, 1, rung);
}

static void detail(const Reasons *reasons, const Reason *reason, Clause *clause)
{
    const Position *board = reasons->board;
    const Group *thermo = &board->groups.items[reason->source];
    int place = group_find(&board->groups, thermo, reason->cell);
    if (reason->kind == CLAUSE_PLACE) {
        clause->technique = TECHNIQUE_THERMO_POSITION;
        clause_add_cells(clause, group_cells(&board->groups, thermo), thermo->count);
    }
    clause->steps =
        abs(place -
            (reason->kind == CLAUSE_PLACE ? 0 : group_find(&board->groups, thermo, reason->other)));
}

const ClueTeaching thermo_teaching = {THERMOS, .add_reasons = add_reasons, .detail = detail};
