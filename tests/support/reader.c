#include "support/reader.h"

#include "support/reading.h"

bool is_key(const Reader *reader, const char *pattern)
{
    return g_pattern_match_simple(pattern, reader->said->key);
}

const char *part(const Reader *reader, const char *name)
{
    return said_part(reader->said, name);
}

int cells_in(const Reader *reader, const char *text, int *cells)
{
    int count = 0;
    if (g_ascii_strcasecmp(text, "it") == 0 && reader->subject >= 0)
        cells[count++] = reader->subject;
    for (; *text; text++)
        if (text[0] == 'r' && g_ascii_isdigit(text[1]))
            cells[count++] = (text[1] - '1') * reader->board.size + text[3] - '1';
    return count;
}

int cell_in(const Reader *reader, const char *name)
{
    int cells[MAX_CELLS];
    return cells_in(reader, part(reader, name), cells) ? cells[0] : -1;
}

unsigned digits_in(const char *text)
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

int house_in(const Reader *reader, const char *name)
{
    return __builtin_ctz(houses_named(&reader->board, part(reader, name)));
}

int source_in(const Reader *reader)
{
    const char *source = part(reader, "source");
    int cell = cell_in(reader, "source");
    cell = cell < 0 ? reader->last_placed : cell;
    bool is_so =
        cell >= 0 && reader->board.placed[cell] &&
        (!*source || reader->board.may[cell] == 1U << (source[strcspn(source, "123456789")] - '0'));
    return is_so ? cell : -1;
}

void take_up(Reader *reader, int cell)
{
    if (cell >= 0 && !is_own(&reader->board, cell))
        reader->board.cells[reader->board.count++] = cell;
}

void take_up_part(Reader *reader, const char *name)
{
    int cells[MAX_CELLS];
    for (int i = 0, count = cells_in(reader, part(reader, name), cells); i < count; i++)
        take_up(reader, cells[i]);
}

/* The marks that a text names. A sign reads from the cell that the text is about. */
static unsigned marks_in(const char *text)
{
    static const struct {
        const char *words;
        unsigned marks;
    } names[] = {{"white", MARK_BIT(MARK_WHITE)},
                 {"black", MARK_BIT(MARK_BLACK)},
                 {"bar", BARS},
                 {"X", MARK_BIT(MARK_X)},
                 {"V", MARK_BIT(MARK_V)},
                 {"point of", MARK_BIT(MARK_LESS)},
                 {"open end", MARK_BIT(MARK_GREATER)},
                 {"the sign", SIGNS},
                 {"move-less", MARK_BIT(MARK_LESS)},
                 {"move-greater", MARK_BIT(MARK_GREATER)}};
    unsigned marks = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        marks |= strstr(text, names[i].words) ? names[i].marks : 0;
    return marks;
}

/* The marks that the sentence looks across, or 0. */
static unsigned marks_said(const Reader *reader)
{
    return marks_in(reader->said->key) | marks_in(part(reader, "mark")) |
           marks_in(part(reader, "across"));
}

static bool lies_between(const Board *board, unsigned marks, int a, int b)
{
    int mark = mark_between(board, a, b);
    return mark >= 0 && marks >> mark & 1;
}

/* Whether no digit at all could lie across such a mark from this one. */
static bool avoids(const Board *board, int cell, unsigned marks, int digit)
{
    for (int other = 0; other < board->size * board->size; other++) {
        bool is_alone = lies_between(board, marks, cell, other);
        for (int beside = 1; is_alone && beside <= board->size; beside++)
            is_alone = !mark_allows(board, mark_between(board, cell, other), digit, beside);
        if (is_alone)
            return true;
    }
    return false;
}

/* Whether the reason that the sentence gives, and nothing more, keeps a digit out of a cell. */
static bool rules_out(const Reader *reader, int cell, int digit)
{
    const Board *board = &reader->board;
    int digits[MAX_CELLS];
    unsigned set = digits_in(part(reader, "digits"));
    if (reader->barred[cell] >> digit & 1)
        return true;
    if (is_key(reader, "move-shape*"))
        return avoids(board, cell, reader->marks, digit);
    if (is_key(reader, "move-fish*"))
        return fish_removes(board, 2, cell, digit) || fish_removes(board, 3, cell, digit);
    if (is_key(reader, "move-pointing-across"))
        return points_across(board, house_in(reader, "where"), __builtin_ctz(set), cell, digit);
    if (is_key(reader, "move-crossing"))
        return (confined(board, house_in(reader, "where")) & set) >> digit & 1 &&
               points_across(board, house_in(reader, "where"), digit, cell, digit);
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
    reader->told[cell] &= ~set;
    reader->subject = cell;
    return after[cell] != 0;
}

bool accept(Reader *reader, const char *text, unsigned *after)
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

/* Takes up the two cells of a read or a chain. False if the clue or digit is not as it says. */
static bool take_up_pair(Reader *reader, unsigned *after)
{
    bool is_chain = is_key(reader, "move-chain*");
    if (*part(reader, "premise") && !accept(reader, part(reader, "premise"), after))
        return false; /* with no cell in hand, it has to be known already */
    int cell = cell_in(reader, is_chain ? "result" : "cell");
    int other = is_chain ? reader->subject : source_in(reader);
    reader->subject = cell;
    if (cell < 0 || other < 0)
        return false;
    if (strstr(part(reader, "across"), "thermometer"))
        return bar_along_thermo(reader, other, cell);
    take_up(reader, cell);
    take_up(reader, other);
    return lies_between(&reader->board, reader->marks ? reader->marks : MARK_BIT(MARK_BLANK), cell,
                        other);
}

/* Takes up a straight line of cells, which must be joined by these dots. */
static bool take_up_line(Reader *reader, int first, int last, unsigned marks)
{
    int stride = last - first < reader->board.size ? 1 : reader->board.size;
    for (int cell = first; cell < last; cell += stride)
        if (first < 0 || last >= reader->board.size * reader->board.size ||
            !lies_between(&reader->board, marks, cell, cell + stride))
            return false;
    for (int cell = first; cell <= last; cell += stride)
        take_up(reader, cell);
    return true;
}

/* Takes up the cells that the sentence reasons from. */
static bool take_up_grounds(Reader *reader, unsigned *after)
{
    int cell = cell_in(reader, "cell"), size = reader->board.size;
    if (*part(reader, "source") || is_key(reader, "move-read*") || is_key(reader, "move-chain*"))
        return take_up_pair(reader, after);
    if (is_key(reader, "move-line*"))
        return take_up_line(reader, cell_in(reader, "first"), cell_in(reader, "last"),
                            reader->marks);
    if (is_key(reader, "move-between")) {
        take_up_line(reader, cell - 1, cell + 1, MARK_BIT(MARK_BLACK));
        take_up_line(reader, cell - size, cell + size, MARK_BIT(MARK_BLACK));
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
bool accept_fillings(Reader *reader, unsigned *after)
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
    for (int i = 0; !is_dead_end && i < board.count; i++) {
        after[board.cells[i]] &= listed[i];
        reader->told[board.cells[i]] &= listed[i];
    }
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

/* Whether the digit needs nothing but the digits placed: in the houses, or in them and one
 * clue. Nothing that was pencilled in counts. */
static bool can_be_listed(const Reader *reader, int cell, int digit, bool by_clue)
{
    Board plain =
        reader->lists_routine ? read_every_clue(&reader->board) : by_houses_alone(&reader->board);
    int digits[2];

    bool follows = !by_clue && plain.may[cell] == 1U << digit;
    for (int house = 0; !by_clue && house < plain.houses; house++)
        follows |= is_only_place(&plain, house, cell, digit);
    FOR_EACH_GROUP (group, &plain.puzzle->groups)
        follows |= by_clue && (plain.may[cell] & group_leaves(&plain, group, cell)) == 1U << digit;
    for (int other = 0; by_clue && other < plain.size * plain.size; other++) {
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
    if (!is_key(reader, "move-list-on")) {
        reader->lists_clues = is_key(reader, "*-dots*");
        reader->lists_routine = is_key(reader, "*-routine");
    }
    for (const char *text = part(reader, "list"); (text = strchr(text, 'r')); text++) {
        int cell = (text[1] - '1') * reader->board.size + text[3] - '1';
        int digit = text[4 + strcspn(text + 4, "123456789")] - '0';
        if (!can_be_listed(reader, cell, digit, reader->lists_clues))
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
    if (is_key(reader, "move-kept-out")) {
        Board read = read_every_clue(board);
        for (int each = 0; each < MAX_CELLS; each++)
            reader->barred[each] = ~read.may[each];
    }
    if (is_key(reader, "move-known") || is_key(reader, "move-recall*")) {
        const char *facts =
            *part(reader, "result")
                ? part(reader, "result")
                : format("%s %s %s", part(reader, "cells"),
                         is_key(reader, "*-not*") ? "cannot be" : "is", part(reader, "digits"));
        return recalls_what_was_said(reader, facts) && accept(reader, facts, after);
    }
    if (*part(reader, "result"))
        return accept(reader, part(reader, "result"), after);
    if (is_key(reader, "move-never*")) {
        unsigned borne_out = 0;
        for (int each = 0; each < board->size * board->size; each++)
            for (int digit = 1; digit <= board->size; digit++)
                if (one >> digit & 1 && avoids(board, each, reader->marks, digit)) {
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
                  is_key(reader, "move-blank-marks") || (is_key(reader, "move-shape*") && !one);
    return is_key(reader, "move-run*") || deny(reader, cell,
                                               denies ? some
                                               : one  ? ~one
                                                      : ~some,
                                               after);
}

/* A sentence about one mark may lean on the absence of another only if `next` says so. False if a
 * mark is called missing that is there, or whose absence is no clue. */
static bool note_missing_marks(Reader *reader, const Said *next)
{
    bool says_more = next && strcmp(next->key, "move-also-missing") == 0;
    unsigned missing = marks_in(said_part(says_more ? next : reader->said, "missing"));
    unsigned negative = reader->board.puzzle->rules.negative;
    reader->marks = marks_said(reader);
    reader->board.negative =
        missing || reader->marks || is_key(reader, "move-run-marks") ? missing : negative;
    return !(missing & (~negative | reader->marks));
}

static bool read_sentence(Reader *reader, const Said *next);

/* Some reason of the move that it names must give this result too. */
static bool read_as_in(Reader *reader, long number, const char *result)
{
    g_autoptr(GPtrArray) lines =
        split_lines(string_of(json_array_get(reader->moves, (size_t)number - 1), "text"));
    for (guint i = 0; i < lines->len; i++) {
        const char *text = lines->pdata[i];
        g_autoptr(Said) old = said_next(&text);
        long earlier =
            strcmp(old->key, "move-as-before") == 0 ? strtol(said_part(old, "n"), NULL, 10) : 0;
        if (earlier && earlier < number && read_as_in(reader, earlier, result))
            return true;
        const char *ending =
            *said_part(old, "result") ? g_strrstr(lines->pdata[i], said_part(old, "result")) : NULL;
        text = ending && !earlier ? format("%.*s%s.", (int)(ending - (char *)lines->pdata[i]),
                                           (char *)lines->pdata[i], result)
                                  : format("By now, %s.", result);
        g_autoptr(Said) said = said_next(&text);
        Reader trying = *reader;
        trying.said = said;
        if (said && read_sentence(&trying, NULL)) {
            trying.said = reader->said;
            *reader = trying;
            return true;
        }
    }
    return false;
}

static bool read_sentence(Reader *reader, const Said *next)
{
    if (is_key(reader, "move-as-before"))
        return read_as_in(reader, strtol(part(reader, "n"), NULL, 10), part(reader, "result"));
    unsigned after[MAX_CELLS];
    if (*part(reader, "list"))
        return accept_list(reader);
    if (is_key(reader, "move-also-missing"))
        return true;
    memcpy(after, reader->board.may, sizeof after);
    memset(reader->barred, 0, sizeof reader->barred);
    reader->board.count = 0;
    reader->board.bond = (Bond){0};
    bool follows = note_missing_marks(reader, next) &&
                   (is_about_target(reader) ? accept_target(reader, after)
                    : is_about_figure(reader)
                        ? accept_figure(reader, after)
                        : take_up_grounds(reader, after) &&
                              (!*part(reader, "fillings") || accept_fillings(reader, after)) &&
                              accept_conclusion(reader, after));
    follows = follows && offers_only_what_fits(reader);
    memcpy(reader->board.may, after, sizeof after);
    return follows;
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
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func((GDestroyNotify)said_free);
    for (const char *text = string_of(move, "text"); *text;) {
        Said *said = said_next(&text);
        if (!said)
            return false;
        g_ptr_array_add(sentences, said);
    }
    for (guint i = 0; i < sentences->len; i++) {
        reader->said = sentences->pdata[i];
        if (!read_sentence(reader, i + 1 < sentences->len ? sentences->pdata[i + 1] : NULL))
            return false;
    }
    return agrees_with_data(reader, move);
}

int replay_moves(const Puzzle *puzzle, const json_t *moves)
{
    Reader reader = {board_of(puzzle), .last_placed = -1, .moves = moves};
    int count = (int)json_array_size(moves);
    for (int cell = 0; cell < MAX_CELLS; cell++)
        reader.told[cell] = (2U << puzzle->rules.size) - 2;
    for (size_t i = 0; i < (size_t)count; i++)
        if (!read_move(&reader, json_array_get(moves, i)) ||
            (i > 0 && repeats_move(string_of(json_array_get(moves, i), "text"),
                                   string_of(json_array_get(moves, i - 1), "text"))))
            return (int)i;
    return board_is_full(&reader.board) ? -1 : count;
}

int count_words(const char *text)
{
    int words = 1;
    for (; *text; text = g_utf8_next_char(text))
        words += *text == ' ' || *text == '=';
    return words;
}
