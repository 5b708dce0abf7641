#include "engine/argue/reasons.h"

#include "engine/trace/leeway.h"

#include <string.h>

enum {
    WEIGHT_RECALL = 9,
    WEIGHT_MARK_READ = 8,
    WEIGHT_BETWEEN = 8,
    WEIGHT_SHAPE = 9,
    WEIGHT_BLANK_READ = 13,
    WEIGHT_MARK_CHAIN = 14,
    WEIGHT_LINE = 16,
    WEIGHT_BLANK_CHAIN = 19,
    WEIGHT_CAGE = 8,
    WEIGHT_ALONG = 10,
    WEIGHT_PLACE = 10,
    WEIGHT_BEYOND = 12,
    WEIGHT_SUMMED = 18,
};

static void add(Reasons *reasons, Reason reason)
{
    if (reason.bars & reasons->board->candidates[reason.cell])
        g_array_append_val(reasons->all, reason);
}

/* How many cells lie beyond this one on that side, joined by an unbroken line of the mark. */
static int line_length(const Position *board, int cell, Side side, Mark mark, uint8_t *end)
{
    int length = 0;
    for (; board->marks[cell][side] == mark; length++)
        cell = board->geometry->neighbours[cell][side];
    *end = (uint8_t)cell;
    return length;
}

/* The digits that have so many steps of a line of dots below them, and so many above. */
static Digits with_room(const Geometry *geometry, Mark mark, int below, int above)
{
    Digits fits = 0;
    int least = !geometry->partners[mark][digit_bit(1)] ? 2 : 1;
    for (int digit = 1; digit <= geometry->size; digit++) {
        bool has_room = mark != MARK_BLACK
                            ? digit - below >= least && digit + above <= geometry->size
                            : digit % (1 << below) == 0 && digit << above <= geometry->size;
        fits |= has_room ? digit_bit((unsigned)digit) : 0;
    }
    return fits;
}

/* No digit comes twice on a line, so along its dots they rise all the way, or else fall. */
static void add_lines(Reasons *reasons, int cell, int rung)
{
    const Position *board = reasons->board;
    for (Side side = SIDE_LEFT; side < SIDE_COUNT; side += 2)
        for (Mark mark = MARK_WHITE; mark <= MARK_BAR; mark++) {
            Reason line = {CLAUSE_LINE, WEIGHT_LINE, (uint8_t)cell, .mark = (uint8_t)mark};
            int back = line_length(board, cell, side, mark, &line.other);
            int on = line_length(board, cell, side_opposite(side), mark, &line.end);
            if (mark == MARK_BLACK && back && on)
                add(reasons, (Reason){CLAUSE_BETWEEN, WEIGHT_BETWEEN, (uint8_t)cell,
                                      board->geometry->neighbours[cell][side],
                                      board->geometry->neighbours[cell][side_opposite(side)],
                                      MARK_BLACK, .bars = (Digits)~board->geometry->between_black});
            else if (back + on >= 2 && rung >= CHAIN_RUNG) {
                line.bars = (Digits) ~(with_room(board->geometry, mark, back, on) |
                                       with_room(board->geometry, mark, on, back));
                add(reasons, line);
            }
        }
}

static void add_side(Reasons *reasons, int cell, Side side, int rung)
{
    const Position *board = reasons->board;
    const Geometry *geometry = board->geometry;
    Mark mark = board->marks[cell][side];
    if (mark == MARK_UNKNOWN)
        return;
    bool blank = mark == MARK_BLANK;
    Reason reason = {
        .cell = (uint8_t)cell, .other = geometry->neighbours[cell][side], .mark = (uint8_t)mark};
    int digit = board->placed.digits[reason.other];
    /* That no 9 is less than anything is plainer than what it is less than. */
    if (!blank && (!digit || mark_has_direction(mark)))
        add(reasons,
            (Reason){CLAUSE_SHAPE, WEIGHT_SHAPE, reason.cell, reason.other, .mark = reason.mark,
                     .bars = (Digits)~geometry_back(geometry, mark, geometry->all)});
    if (rung < (!digit ? CHAIN_RUNG : blank ? PLAIN_RUNG : READ_RUNG))
        return;
    reason.kind = digit ? CLAUSE_READ : CLAUSE_CHAIN;
    reason.bars = digit ? (Digits)~geometry_back(geometry, mark, digit_bit((unsigned)digit)) : 0;
    if (digit)
        reason.weight = blank                      ? WEIGHT_BLANK_READ
                        : mark_has_direction(mark) ? WEIGHT_ALONG
                                                   : WEIGHT_MARK_READ;
    else
        reason.weight = blank ? WEIGHT_BLANK_CHAIN : WEIGHT_MARK_CHAIN;
    g_array_append_val(reasons->all, reason);
}

static void add_along(Reasons *reasons, Reason reason, int way, int rung)
{
    const Position *board = reasons->board;
    const Group *thermo = &board->groups.items[reason.source];
    const uint8_t *cells = group_cells(&board->groups, thermo);
    int place = group_find(&board->groups, thermo, reason.cell), next = place + way, from = 0;
    Digits fits = thermo_beside(board, thermo, place, way, &from);
    reason.mark = way > 0 ? MARK_THERMO : MARK_THERMO_DOWN;
    if (from >= 0 && rung >= READ_RUNG)
        add(reasons, (Reason){CLAUSE_READ, WEIGHT_ALONG + (from != next), reason.cell, cells[from],
                              .mark = reason.mark, .source = reason.source, .bars = (Digits)~fits});
    if (next >= 0 && next < thermo->count && next != from && rung >= CHAIN_RUNG)
        g_array_append_vals(reasons->all,
                            &(Reason){CLAUSE_CHAIN, WEIGHT_MARK_CHAIN, reason.cell, cells[next],
                                      .mark = reason.mark},
                            1);
}

static void add_groups(Reasons *reasons, int cell, int rung)
{
    const Position *board = reasons->board;
    for (uint8_t index = 0; index < board->groups.count; index++) {
        const Group *group = &board->groups.items[index];
        int place = group_find(&board->groups, group, cell);
        Reason reason = {CLAUSE_PLACE, WEIGHT_PLACE,        (uint8_t)cell,
                         NO_CELL,      .mark = group->mark, .source = index};
        if (place >= 0 && group->mark == MARK_THERMO) {
            reason.bars = (Digits)~thermo_room(board, group, place);
            add(reasons, reason);
            add_along(reasons, reason, -1, rung);
            add_along(reasons, reason, 1, rung);
        } else if (place >= 0) {
            CageRest rest = cage_rest(board, group, &board->placed);
            reason.kind = CLAUSE_CAGE;
            reason.weight = WEIGHT_CAGE + (rest.empty > 1) * (2 + rest.empty +
                                                              MIN(rest.count, MOST_FILLINGS_TOLD));
            reason.bars = (Digits)~rest.fits;
            if (rest.empty == 1) /* the plainest reason, even where the houses would do */
                g_array_append_val(reasons->all, reason);
            else
                add(reasons, reason);
        }
    }
}

static void add_counts(Reasons *reasons, int cell, int rung)
{
    const Position *board = reasons->board;
    for (Mark sign = MARK_LESS; board->rules.marks & SIGNS && sign <= MARK_GREATER; sign++) {
        Beyond beyond = signs_beyond(board, cell, sign);
        if (beyond.count > 1)
            add(reasons, (Reason){CLAUSE_BEYOND, WEIGHT_BEYOND + beyond.count, (uint8_t)cell,
                                  NO_CELL, .mark = (uint8_t)sign, .bars = (Digits)~beyond.fits});
    }
    for (int index = 0, rest = 0; index < reasons->summed.count; index++) {
        const Cluster *cluster = &reasons->summed.items[index];
        if (!list_has_cell(cluster->cells, cell, cluster->count) ||
            cluster_rest(board, cluster, &rest) != 1)
            continue;
        const TechniqueInfo *technique = &techniques[technique_of_summed(board, cluster)];
        if (technique->rung <= rung)
            add(reasons,
                (Reason){CLAUSE_SUMMED, WEIGHT_SUMMED + technique->cost + 2 * cluster->count,
                         (uint8_t)cell, NO_CELL, .mark = MARK_UNKNOWN, .source = (uint8_t)index,
                         .bars = (Digits) ~(digits_at_least(rest) & digits_at_most(rest))});
    }
}

void reasons_list(Reasons *reasons, const Position *board, const Digits *known, int rung)
{
    if (!reasons->all) {
        reasons->all = g_array_new(false, false, sizeof(Reason));
        reasons->patterns = g_array_new(false, false, sizeof(Pattern));
        clusters_by_sums(board, MOST_SUMMED_HOUSES, &reasons->summed);
    }
    reasons->board = board;
    g_array_set_size(reasons->all, 0);
    g_array_set_size(reasons->patterns, 0);
    for (int cell = 0; cell <= board->geometry->cell_count; cell++) {
        reasons->first[cell] = (int)reasons->all->len;
        if (cell == board->geometry->cell_count || !board->candidates[cell] || rung == 0)
            continue;
        for (Side side = 0; side < SIDE_COUNT; side++)
            add_side(reasons, cell, side, rung);
        if (board->rules.marks & (DOTS | BARS))
            add_lines(reasons, cell, rung);
        add_groups(reasons, cell, rung);
        if (rung >= PLAIN_RUNG)
            add_counts(reasons, cell, rung);
        add(reasons,
            (Reason){CLAUSE_RECALL, WEIGHT_RECALL, (uint8_t)cell, .bars = (Digits)~known[cell]});
    }
}

void reasons_clear(Reasons *reasons)
{
    g_clear_pointer(&reasons->all, g_array_unref);
    g_clear_pointer(&reasons->patterns, g_array_unref);
}
