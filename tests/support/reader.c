#include "support/reader.h"

#include "support/board.h"
#include "support/sentences.h"

typedef struct {
    Board board;
    const Said *said; /* the sentence in hand */
    int subject;      /* the cell that the one before was about */
    int last_placed;
    bool lists_dots; /* as the last list with a reason did */
} Reader;

static bool is_key(const Reader *reader, const char *pattern)
{
    return g_pattern_match_simple(pattern, reader->said->key);
}

static const char *part(const Reader *reader, const char *name)
{
    return said_part(reader->said, name);
}

/* Lists the cells that a text names, or the subject for "it". Returns how many. */
static int cells_in(const Reader *reader, const char *text, int *cells)
{
    int count = 0;
    if (g_ascii_strcasecmp(text, "it") == 0 && reader->subject >= 0)
        cells[count++] = reader->subject;
    for (; *text; text++)
        if (text[0] == 'r' && g_ascii_isdigit(text[1]))
            cells[count++] = (text[1] - '1') * reader->board.size + text[3] - '1';
    return count;
}

static int cell_in(const Reader *reader, const char *name)
{
    int cells[MAX_CELLS];
    return cells_in(reader, part(reader, name), cells) ? cells[0] : -1;
}

static unsigned digits_in(const char *text)
{
    static const unsigned odd = 0x2aa;
    unsigned set = 0;
    for (const char *each = text; *each; each++)
        set |= g_ascii_isdigit(*each) ? 1U << (*each - '0') : 0;
    return strstr(text, "odd")        ? odd
           : strstr(text, "even")     ? ~odd
           : strstr(text, "at most")  ? 2 * set - 1
           : strstr(text, "at least") ? ~(set - 1)
                                      : set;
}

static int house_in(const Reader *reader, const char *name)
{
    const char *text = part(reader, name);
    int first = strstr(text, "ow ") ? 0 : strstr(text, "olumn ") ? 9 : 18;
    return first + text[strcspn(text, "123456789")] - '1';
}

static void take_up(Reader *reader, int cell)
{
    if (cell >= 0 && !is_own(&reader->board, cell))
        reader->board.cells[reader->board.count++] = cell;
}

static void take_up_part(Reader *reader, const char *name)
{
    int cells[MAX_CELLS];
    for (int i = 0, count = cells_in(reader, part(reader, name), cells); i < count; i++)
        take_up(reader, cells[i]);
}

static int mark_said(const Reader *reader)
{
    return is_key(reader, "*-white")   ? MARK_WHITE
           : is_key(reader, "*-black") ? MARK_BLACK
                                       : MARK_BLANK;
}

/* Whether no digit at all could lie across such a dot from this one. */
static bool avoids(const Board *board, int cell, int mark, int digit)
{
    unsigned anything[MAX_CELLS];
    int digits[2];
    memset(anything, 0xff, sizeof anything);
    for (int other = 0; other < board->size * board->size; other++) {
        Board pair = {board->puzzle, board->size, board->houses, .cells = {cell, other},
                      .count = 2};
        if (mark_between(board, cell, other) == mark)
            return !can_fill(&pair, anything, digits, 0, cell, digit);
    }
    return false;
}

/* Whether the reason that the sentence gives, and nothing more, keeps a digit out of a cell. */
static bool rules_out(const Reader *reader, int cell, int digit)
{
    const Board *board = &reader->board;
    int digits[MAX_CELLS];
    unsigned set = digits_in(part(reader, "digits"));
    if (is_key(reader, "move-shape*"))
        return avoids(board, cell, mark_said(reader), digit);
    if (is_key(reader, "move-fish*"))
        return fish_removes(board, 2, cell, digit) || fish_removes(board, 3, cell, digit);
    if (is_key(reader, "move-locked"))
        return (confined(board, house_in(reader, "where")) & set) >> digit & 1 &&
               all_in(board, house_in(reader, "also")) &&
               in_house(board, cell, house_in(reader, "also")) && !is_own(board, cell);
    if (is_key(reader, "move-hidden-set"))
        return (confined(board, house_in(reader, "where")) & set) == set &&
               __builtin_popcount(set) == board->count && is_own(board, cell) &&
               !(set >> digit & 1);
    return board->count > 0 && !can_fill(board, board->may, digits, 0, cell, digit);
}

/* Checks that a cell is none of these digits, and notes it in `after`. */
static bool deny(Reader *reader, int cell, unsigned set, unsigned *after)
{
    if (cell < 0)
        return false;
    for (int digit = 1; digit <= reader->board.size; digit++)
        if ((reader->board.may[cell] & set) >> digit & 1 && !rules_out(reader, cell, digit))
            return false;
    after[cell] &= ~set;
    reader->subject = cell;
    return after[cell] != 0;
}

/* Takes each "r1c2 is 3 or 4" and "r1c2 and r1c3 cannot be 5" of a text. */
static bool accept(Reader *reader, const char *text, unsigned *after)
{
    g_autoptr(GPtrArray) verdicts = said_verdicts(text);
    for (guint i = 0; i < verdicts->len; i++) {
        const Said *verdict = verdicts->pdata[i];
        int cells[MAX_CELLS], count = cells_in(reader, said_part(verdict, "cells"), cells);
        unsigned set = digits_in(said_part(verdict, "digits"));
        for (int j = 0; j < count; j++)
            if (!deny(reader, cells[j], *said_part(verdict, "not") ? set : ~set, after))
                return false;
    }
    return verdicts->len > 0;
}

/* Takes up the two cells of a read or a chain. False if the dot or digit is not as it says. */
static bool take_up_pair(Reader *reader, unsigned *after)
{
    Board *board = &reader->board;
    bool is_chain = is_key(reader, "move-chain*");
    if (*part(reader, "premise") && !accept(reader, part(reader, "premise"), after))
        return false; /* with no cell in hand, it has to be known already */
    int cell = cell_in(reader, is_chain ? "result" : "cell");
    int other = is_chain ? reader->subject : cell_in(reader, "source");
    other = other < 0 ? reader->last_placed : other;
    const char *source = part(reader, "source");
    take_up(reader, cell);
    take_up(reader, other);
    return cell >= 0 && other >= 0 && mark_between(board, cell, other) == mark_said(reader) &&
           (is_chain || board->placed[other]) &&
           (!*source || board->may[other] == 1U << (source[strcspn(source, "123456789")] - '0'));
}

/* Takes up a straight line of cells, which must be joined by these dots. */
static bool take_up_line(Reader *reader, int first, int last, int mark)
{
    int stride = last - first < reader->board.size ? 1 : reader->board.size;
    for (int cell = first; cell < last; cell += stride)
        if (first < 0 || last >= reader->board.size * reader->board.size ||
            mark_between(&reader->board, cell, cell + stride) != mark)
            return false;
    for (int cell = first; cell <= last; cell += stride)
        take_up(reader, cell);
    return true;
}

/* Takes up the cells that the sentence reasons from. */
static bool take_up_grounds(Reader *reader, unsigned *after)
{
    int cell = cell_in(reader, "cell"), size = reader->board.size;
    if (is_key(reader, "move-read*") || is_key(reader, "move-blank*") ||
        is_key(reader, "move-chain*"))
        return take_up_pair(reader, after);
    if (is_key(reader, "move-line*"))
        return take_up_line(reader, cell_in(reader, "first"), cell_in(reader, "last"),
                            mark_said(reader));
    if (is_key(reader, "move-between")) {
        take_up_line(reader, cell - 1, cell + 1, MARK_BLACK);
        take_up_line(reader, cell - size, cell + size, MARK_BLACK);
        return reader->board.count > 0;
    }
    static const char *const names[] = {"cell", "cells", "places", "last"};
    if (*part(reader, "result") || is_key(reader, "move-dead-end*") || is_key(reader, "move-run*"))
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            take_up_part(reader, names[i]);
    return true;
}

/* Whether every way to fill the board's cells in hand, from `index` on, is in the list. `filling`
 * holds the digits so far, and is only compared from its place `skip`. */
static bool are_all_listed(const Board *board, int index, GString *filling, size_t skip,
                           const char *list)
{
    if (index == board->count)
        return strstr(list, filling->str + 2 * skip + 1) != NULL;
    int cell = board->cells[index], digits[MAX_CELLS];
    for (int digit = 1; digit <= board->size; digit++) {
        if (!can_fill(board, board->may, digits, 0, cell, digit))
            continue;
        Board chosen = *board;
        chosen.may[cell] = 1U << digit;
        g_string_append_printf(g_string_truncate(filling, 2 * (size_t)index), "-%d", digit);
        if (!are_all_listed(&chosen, index + 1, filling, skip, list))
            return false;
    }
    return true;
}

/* A list of fillings must be whole, and then tells all that each of its cells may be. In a dead end
 * it leaves out the first cell, whose digit is supposed, and the last. */
static bool accept_fillings(const Reader *reader, unsigned *after)
{
    const char *list = part(reader, "fillings");
    bool is_dead_end = is_key(reader, "move-dead-end*");
    Board board = reader->board;
    if (is_dead_end) {
        board.may[board.cells[0]] = digits_in(part(reader, "digit"));
        board.count--;
    }
    unsigned listed[MAX_CELLS] = {0};
    int place = 0;
    for (const char *each = list; *each; each++)
        if (g_ascii_isdigit(*each))
            listed[place++ % board.count] |= 1U << (*each - '0');
    for (int i = 0; !is_dead_end && i < board.count; i++)
        after[board.cells[i]] &= listed[i];
    g_autoptr(GString) filling = g_string_new("");
    return place <= 4 * (board.count - is_dead_end) &&
           are_all_listed(&board, 0, filling, is_dead_end, list);
}

static bool is_only_place(const Board *board, int house, int cell, int digit)
{
    for (int other = 0; other < board->size * board->size; other++)
        if (other != cell && in_house(board, other, house) && board->may[other] >> digit & 1)
            return false;
    return in_house(board, cell, house) && board->may[cell] >> digit & 1;
}

/* Whether the digit needs nothing but the digits placed: in the houses, or in them and across one
 * dot. Nothing that was pencilled in counts. */
static bool can_be_listed(const Reader *reader, int cell, int digit, bool by_dot)
{
    Board plain = board_of(reader->board.puzzle);
    int digits[2];
    for (int each = 0; each < plain.size * plain.size; each++)
        if (reader->board.placed[each])
            board_place(&plain, each, __builtin_ctz(reader->board.may[each]));
    bool follows = !by_dot && plain.may[cell] == 1U << digit;
    for (int house = 0; !by_dot && house < plain.houses; house++)
        follows |= is_only_place(&plain, house, cell, digit);
    for (int other = 0; by_dot && other < plain.size * plain.size; other++) {
        if (!plain.placed[other] || mark_between(&plain, cell, other) <= MARK_BLANK)
            continue;
        plain.cells[0] = cell;
        plain.cells[1] = other;
        plain.count = 2;
        unsigned fits = 0;
        for (int each = 1; each <= plain.size; each++)
            fits |= (unsigned)can_fill(&plain, plain.may, digits, 0, cell, each) << each;
        follows |= fits == 1U << digit;
    }
    return follows;
}

static bool accept_list(Reader *reader)
{
    if (!is_key(reader, "move-list-on"))
        reader->lists_dots = is_key(reader, "*-dots");
    for (const char *text = part(reader, "list"); (text = strchr(text, 'r')); text++) {
        int cell = (text[1] - '1') * reader->board.size + text[3] - '1';
        int digit = text[4 + strcspn(text + 4, "123456789")] - '0';
        if (!can_be_listed(reader, cell, digit, reader->lists_dots))
            return false;
        board_place(&reader->board, cell, digit);
    }
    return true;
}

/* "Row 3 already has its 6" */
static bool house_has(const Reader *reader, int cell, unsigned set)
{
    const Board *board = &reader->board;
    int house = house_in(reader, *part(reader, "house") ? "house" : "where");
    for (int each = 0; each < board->size * board->size; each++)
        set &= board->placed[each] && in_house(board, each, house) ? ~board->may[each] : ~0U;
    return !set && in_house(board, cell, house);
}

static bool accept_conclusion(Reader *reader, unsigned *after)
{
    const Board *board = &reader->board;
    int cell = cell_in(reader, "cell");
    unsigned one = digits_in(part(reader, "digit")), some = digits_in(part(reader, "digits"));
    if (*part(reader, "result"))
        return accept(reader, part(reader, "result"), after);
    if (is_key(reader, "move-recall*"))
        return accept(reader,
                      format("%s %s %s", part(reader, "cells"),
                             is_key(reader, "*-not*") ? "cannot be" : "is", part(reader, "digits")),
                      after);
    if (is_key(reader, "move-never*")) {
        unsigned borne_out = 0;
        for (int each = 0; each < board->size * board->size; each++)
            for (int digit = 1; digit <= board->size; digit++)
                if (one >> digit & 1 && avoids(board, each, mark_said(reader), digit)) {
                    after[each] &= ~(1U << digit);
                    borne_out |= 1U << digit;
                }
        return borne_out == one;
    }
    if (is_key(reader, "move-hidden*") || is_key(reader, "move-last")) {
        after[cell] = one;
        return is_only_place(board, house_in(reader, *part(reader, "house") ? "house" : "where"),
                             cell, __builtin_ctz(one));
    }
    if (((is_key(reader, "move-taken") || is_key(reader, "move-taken-not")) &&
         !house_has(reader, cell, some)) ||
        (*part(reader, "taken") && !house_has(reader, cell, digits_in(part(reader, "taken")))))
        return false;
    if (is_key(reader, "move-dead-end*"))
        return deny(reader, cell, one, after);
    bool denies = is_key(reader, "*-not*") || is_key(reader, "move-blank") ||
                  (is_key(reader, "move-shape*") && !one);
    return is_key(reader, "move-run*") || deny(reader, cell,
                                               denies ? some
                                               : one  ? ~one
                                                      : ~some,
                                               after);
}

static bool read_sentence(Reader *reader)
{
    unsigned after[MAX_CELLS];
    if (*part(reader, "list"))
        return accept_list(reader);
    memcpy(after, reader->board.may, sizeof after);
    reader->board.count = 0;
    if (!take_up_grounds(reader, after) ||
        (*part(reader, "fillings") && !accept_fillings(reader, after)) ||
        !accept_conclusion(reader, after))
        return false;
    memcpy(reader->board.may, after, sizeof after);
    return true;
}

/* What the move's data says that it removes and places must be what its words have shown. */
static bool agrees_with_data(Reader *reader, const json_t *move)
{
    for (int placing = 0; placing < 2; placing++) {
        const json_t *list = json_object_get(move, placing ? "place" : "remove");
        for (size_t i = 0; i < json_array_size(list); i++) {
            int cell = 0,
                digit = (int)json_integer_value(json_array_get(json_array_get(list, i), 1));
            cells_in(reader, json_string_value(json_array_get(json_array_get(list, i), 0)), &cell);
            unsigned may = reader->board.may[cell];
            if (placing ? may != 1U << digit : may >> digit & 1)
                return false;
            if (placing) {
                board_place(&reader->board, cell, digit);
                reader->last_placed = cell;
            }
        }
    }
    return true;
}

static bool read_move(Reader *reader, const json_t *move)
{
    reader->subject = -1;
    for (const char *text = string_of(move, "text"); *text;) {
        g_autoptr(Said) said = said_next(&text);
        reader->said = said;
        if (!said || !read_sentence(reader))
            return false;
    }
    return agrees_with_data(reader, move);
}

int replay_moves(const Puzzle *puzzle, const json_t *moves)
{
    Reader reader = {board_of(puzzle), .last_placed = -1};
    int count = (int)json_array_size(moves);
    for (int i = 0; i < count; i++)
        if (!read_move(&reader, json_array_get(moves, (size_t)i)))
            return i;
    return board_is_full(&reader.board) ? -1 : count;
}
