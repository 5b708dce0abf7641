#include "support/figures.h"

unsigned houses_named(const Board *board, const char *text)
{
    int first = strstr(text, "olumn")                         ? 9
                : strstr(text, "iagonal")                     ? FIRST_DIAGONAL
                : strstr(text, "ox") || strstr(text, "egion") ? 18
                                                              : 0;
    unsigned houses = 0;
    for (; *text; text++) {
        bool names_cell = text[0] == 'r' && g_ascii_isdigit(text[1]);
        for (int house = first;
             names_cell && house < (first == 18 ? FIRST_DIAGONAL : board->houses); house++)
            houses |=
                (unsigned)in_house(board, (text[1] - '1') * board->size + text[3] - '1', house)
                << house;
        text += names_cell ? 3 : 0;
        houses |= !names_cell && *text >= '1' && *text <= '9' ? 1U << (first + *text - '1') : 0;
    }
    return houses;
}

bool in_region(const Board *board, int cell, unsigned houses)
{
    for (int house = 0; house < board->houses; house++)
        if (houses >> house & 1 && in_house(board, cell, house))
            return true;
    return false;
}

static int cell_at(const Board *board, const Group *group, int place)
{
    return board->puzzle->groups.cells[group->first + place];
}

int place_in(const Board *board, const Group *group, int cell)
{
    for (int place = 0; place < group->count; place++)
        if (cell_at(board, group, place) == cell)
            return place;
    return -1;
}

Board holding(const Board *board, const Group *group)
{
    Board hand = *board;
    hand.count = 0;
    if (marks_have(OPERATIONS, group->mark)) {
        hand.bond = (Bond){.ignores_marks = true, .operation = group->mark, .target = group->total};
        for (; hand.count < group->count; hand.count++)
            hand.cells[hand.count] = cell_at(board, group, hand.count);
        return hand;
    }
    hand.bond = (Bond){.ignores_marks = true,
                       .differ = true,
                       .rise = group->mark == MARK_THERMO,
                       .total = (int)group->total};
    for (int place = 0; place < group->count; place++) {
        int cell = cell_at(board, group, place);
        if (hand.bond.rise || !board->placed[cell]) {
            hand.cells[hand.count++] = cell;
            continue;
        }
        hand.bond.used |= board->may[cell];
        hand.bond.total -= (int)group->total ? __builtin_ctz(board->may[cell]) : 0;
    }
    return hand;
}

unsigned group_leaves(const Board *board, const Group *group, int cell)
{
    if (place_in(board, group, cell) < 0)
        return ~0U;
    Board hand = holding(board, group);
    if (hand.bond.target)
        return target_leaves(board, group, cell);
    if (group->mark == MARK_CAGE)
        return sums_allow(board, hand.count, hand.bond.total, hand.bond.used);
    unsigned left = thermo_leaves(board, group, cell);
    for (const int *other = hand.cells; other < hand.cells + hand.count; other++)
        if (board->placed[*other])
            left &= thermo_reach(board->may[*other], thermo_steps(board, group, *other, cell));
    return left;
}

int thermo_steps(const Board *board, const Group *group, int from, int to)
{
    int start = place_in(board, group, from), end = place_in(board, group, to);
    return group->mark == MARK_THERMO && start >= 0 && end >= 0 ? end - start : 0;
}

unsigned thermo_reach(unsigned digits, int steps)
{
    unsigned reached = 0;
    for (int from = 1; from <= MAX_SIZE; from++)
        for (int to = 1; digits >> from & 1 && to <= MAX_SIZE; to++)
            reached |= (steps > 0 ? to - from >= steps : to - from <= steps) ? 1U << to : 0;
    return reached;
}

unsigned thermo_leaves(const Board *board, const Group *thermo, int cell)
{
    int before = place_in(board, thermo, cell), after = thermo->count - 1 - before;
    unsigned left = 0;
    for (int digit = 1 + before; digit + after <= board->size; digit++)
        left |= 1U << digit;
    return left;
}

unsigned signs_allow(const Board *board, int sign)
{
    bool leads[MAX_SIZE][MAX_SIZE] = {{false}};
    int count = board->count;
    if (count < 2 || count > board->size)
        return ~0U;
    for (int i = 0; i < count * count; i++)
        leads[i / count][i % count] =
            mark_between(board, board->cells[i / count], board->cells[i % count]) == sign;
    for (int by = 0; by < count; by++)
        for (int i = 0; i < count * count; i++)
            leads[i / count][i % count] |= leads[i / count][by] && leads[by][i % count];
    for (int i = 1; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!leads[0][i] ||
                !(leads[i][j] || leads[j][i] || sees(board, board->cells[i], board->cells[j])))
                return ~0U;
    return sign == MARK_LESS ? thermo_reach(1U << board->size, 1 - count)
                             : thermo_reach(1U << 1, count - 1);
}

bool is_combination(unsigned set, int count, int total, unsigned used)
{
    int sum = 0;
    for (unsigned left = set; left; left &= left - 1)
        sum += __builtin_ctz(left);
    return __builtin_popcount(set) == count && !(set & used) && (!total || sum == total);
}

unsigned sums_allow(const Board *board, int count, int total, unsigned used)
{
    unsigned allowed = 0;
    for (unsigned set = 2; set < 2U << board->size; set += 2)
        allowed |= is_combination(set, count, total, used) ? set : 0;
    return allowed;
}

/* The sum of cages that cover just the wanted cells, each once, or -1 if none do. */
static int sum_of_cover(const Board *board, const bool *wanted)
{
    const bool *first = memchr(wanted, true, MAX_CELLS);
    if (!first)
        return 0;
    FOR_EACH_GROUP (cage, &board->puzzle->groups) {
        bool rest[MAX_CELLS],
            fits = (int)cage->total && place_in(board, cage, (int)(first - wanted)) >= 0;
        memcpy(rest, wanted, sizeof rest);
        for (int place = 0; fits && place < cage->count; place++) {
            fits = wanted[cell_at(board, cage, place)];
            rest[cell_at(board, cage, place)] = false;
        }
        int others = fits ? sum_of_cover(board, rest) : -1;
        if (others >= 0)
            return (int)cage->total + others;
    }
    return -1;
}

int total_left(const Board *board, unsigned houses, bool sticks_out)
{
    bool caged[MAX_CELLS] = {false};
    int inside = 0;
    for (int cell = 0; cell < board->size * board->size; cell++) {
        bool is_in = in_region(board, cell, houses);
        if (is_own(board, cell) && is_in == sticks_out)
            return -1;
        caged[cell] = is_in != is_own(board, cell);
        inside += is_in;
    }
    int sum = sum_of_cover(board, caged), whole = inside * (board->size + 1) / 2;
    if (sum < 0 || inside != __builtin_popcount(houses) * board->size)
        return -1;
    return sticks_out ? sum - whole : whole - sum;
}

bool points_across(const Board *board, int house, int pointed, int cell, int digit)
{
    for (const int *place = board->cells; place < board->cells + board->count; place++) {
        int mark = mark_between(board, *place, cell);
        bool rules_out = *place == cell ? digit != pointed
                         : mark >= 0    ? !mark_allows(board, mark, pointed, digit)
                                        : digit == pointed && sees(board, *place, cell);
        if (!rules_out)
            return false;
    }
    return all_in(board, house) && confined(board, house) >> pointed & 1;
}

bool sees_ends(const Board *board, int cell)
{
    return sees(board, cell, board->cells[0]) && sees(board, cell, board->cells[board->count - 1]);
}

static bool is_link(const Board *board, int house, int first, int digit)
{
    Board pair = *board;
    pair.count = 2;
    memcpy(pair.cells, board->cells + first, 2 * sizeof *pair.cells);
    return all_in(&pair, house) && confined(&pair, house) >> digit & 1;
}

bool two_links_hold(const Board *board, int house, int other, int digit)
{
    return board->count == 4 && is_link(board, house, 0, digit) &&
           is_link(board, other, 2, digit) && sees(board, board->cells[1], board->cells[2]);
}

bool xy_chain_holds(const Board *board, int digit, int *forced)
{
    int barred = digit;
    for (int i = 0; i < board->count; i++) {
        unsigned left = board->may[board->cells[i]] & ~(1U << barred);
        if (__builtin_popcount(left) != 1 ||
            (i > 0 && !sees(board, board->cells[i - 1], board->cells[i])))
            return false;
        barred = forced[i] = __builtin_ctz(left);
    }
    return barred == digit;
}

bool are_leftovers(const Board *board, unsigned lines, const bool *others, int cell)
{
    unsigned regions = 0;
    for (int house = 18; house < 18 + board->size; house++) {
        int inside = 0;
        for (int each = 0; each < board->size * board->size; each++)
            inside += in_house(board, each, house) && in_region(board, each, lines);
        regions |= (unsigned)(2 * inside > board->size) << house;
    }
    bool side = in_region(board, board->cells[0], lines),
         holds = __builtin_popcount(regions) == __builtin_popcount(lines);
    for (int each = 0; each < board->size * board->size; each++) {
        bool in_lines = in_region(board, each, lines),
             is_left = in_lines != in_region(board, each, regions);
        holds &= is_own(board, each) == (is_left && in_lines == side);
        holds &= (others ? others[each] : each == cell) == (is_left && in_lines != side) ||
                 (!others && each != cell);
    }
    return holds;
}
