#include "engine/teach/reasons.h"

#include "engine/solve/leeway.h"
#include "engine/teach/teller.h"

#include <string.h>

enum {
    WEIGHT_RECALL = 9,
    WEIGHT_MARK_READ = 8,
    WEIGHT_BETWEEN = 8,
    WEIGHT_SHAPE = 9,
    WEIGHT_BLANK_READ = 13,
    WEIGHT_LINE = 16,
    WEIGHT_BLANK_CHAIN = 19,
};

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
static void add_lines(Reasons *reasons, int cell, bool of_any_length)
{
    const Position *board = reasons->board;
    for (Side side = SIDE_LEFT; side < SIDE_COUNT; side += 2)
        for (Mark mark = MARK_WHITE; mark <= MARK_BAR; mark++) {
            Reason line = {CLAUSE_LINE, WEIGHT_LINE, (uint8_t)cell, .mark = (uint8_t)mark};
            int back = line_length(board, cell, side, mark, &line.other);
            int on = line_length(board, cell, side_opposite(side), mark, &line.end);
            if (mark == MARK_BLACK && back && on)
                reasons_add(reasons,
                            (Reason){CLAUSE_BETWEEN, WEIGHT_BETWEEN, (uint8_t)cell,
                                     board->geometry->neighbours[cell][side],
                                     board->geometry->neighbours[cell][side_opposite(side)],
                                     MARK_BLACK,
                                     .eliminated = (Digits)~board->geometry->between_black});
            else if (back + on >= 2 && of_any_length) {
                line.eliminated = (Digits) ~(with_room(board->geometry, mark, back, on) |
                                             with_room(board->geometry, mark, on, back));
                reasons_add(reasons, line);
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
    if (!blank && (!digit || mark_has_direction(mark) || rung < READ_RUNG))
        reasons_add(reasons,
                    (Reason){CLAUSE_SHAPE, WEIGHT_SHAPE, reason.cell, reason.other,
                             .mark = reason.mark,
                             .eliminated = (Digits)~geometry_back(geometry, mark, geometry->all)});
    if (rung < (!digit ? CHAIN_RUNG : blank ? PLAIN_RUNG : READ_RUNG))
        return;
    reason.kind = digit ? CLAUSE_READ : CLAUSE_CHAIN;
    reason.eliminated =
        digit ? (Digits)~geometry_back(geometry, mark, digit_bit((unsigned)digit)) : 0;
    if (digit)
        reason.weight = blank                      ? WEIGHT_BLANK_READ
                        : mark_has_direction(mark) ? WEIGHT_ALONG
                                                   : WEIGHT_MARK_READ;
    else
        reason.weight = blank ? WEIGHT_BLANK_CHAIN : WEIGHT_MARK_CHAIN;
    g_array_append_val(reasons->all, reason);
}

static void add_group_reasons(Reasons *reasons, int cell, int rung)
{
    const Groups *groups = &reasons->board->groups;
    FOR_EACH_GROUP (group, groups)
        if (group_find(groups, group, cell) >= 0)
            teaching_of(group->mark)
                ->add_reasons(reasons,
                              (Reason){.cell = (uint8_t)cell,
                                       .other = NO_CELL,
                                       .mark = group->mark,
                                       .source = (uint8_t)(group - groups->items)},
                              rung);
}

void reasons_list(Reasons *reasons, const Position *board, const Digits *known, int rung,
                  bool with_lines)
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
            add_lines(reasons, cell, with_lines && rung >= CHAIN_RUNG);
        add_group_reasons(reasons, cell, rung);
        for (const ClueTeaching *const *clue = clue_teachings; *clue; clue++)
            if (rung >= PLAIN_RUNG && (*clue)->add_counts && (*clue)->marks & board->rules.marks)
                (*clue)->add_counts(reasons, cell, rung);
        reasons_add(reasons, (Reason){CLAUSE_RECALL, WEIGHT_RECALL, (uint8_t)cell,
                                      .eliminated = (Digits)~known[cell]});
    }
}

void reasons_clear(Reasons *reasons)
{
    g_clear_pointer(&reasons->all, g_array_unref);
    g_clear_pointer(&reasons->patterns, g_array_unref);
}
