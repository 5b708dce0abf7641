#include "jobs/play/contents.h"

#include "base/date.h"
#include "base/puzzle_name.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/leeway.h"
#include "engine/teach/lessons.h"
#include "io/formats/record.h"
#include "io/words/move_text.h"
#include "io/words/places.h"
#include "io/words/rules_text.h"

#include <string.h>

/* What is carried from one puzzle to the next. */
typedef struct {
    Words *words;
    GArray *kinds;            /* of Rules */
    const char *pupil, *week; /* of the puzzle before, or NULL */
    int sheet, place_on_sheet;
} Listing;

/* A list of choices in a sentence, so that the page can strike those that the player's digits rule
 * out. Each choice is a digit for each of the cells. */
static void add_choices(const uint8_t *cells, int count, const Clause *clause, Digits digits,
                        json_t *lists)
{
    json_t *choices = json_array(), *named = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(named, json_integer(cells[i]));
    FOR_EACH_DIGIT (digit, digits)
        json_array_append_new(choices, json_pack("[i]", (int)digit));
    for (int row = 0; !digits && row < clause->filling_count; row++) {
        json_t *filling = json_array();
        for (int i = 0; i < count; i++)
            json_array_append_new(filling, json_integer(clause->fillings[row][i]));
        json_array_append_new(choices, filling);
    }
    g_autoptr(json_t) list = json_pack("[oo]", named, choices);
    if (json_array_size(choices) > 1)
        json_array_append(lists, list);
}

static void list_choices(const Clause *clause, json_t *lists)
{
    if (clause->kind == CLAUSE_CHAIN && clause->form != CHAIN_LISTS)
        return;
    if (clause->kind == CLAUSE_CHAIN)
        add_choices(&(uint8_t){(uint8_t)clause->other}, 1, clause, clause->from, lists);
    if (clause->left)
        add_choices(&(uint8_t){(uint8_t)clause->cell}, 1, clause, clause->left, lists);
    else if (clause->kind == CLAUSE_PATTERN)
        add_choices(clause->cells, clause->cell_count, clause, 0, lists);
}

static json_t *move_of(Words *words, const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    bool uses[MAX_CELLS] = {false};
    json_t *cells = json_array(), *removals = json_array(), *lists = json_array();
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        for (int cell = 0; cell < MAX_CELLS; cell++)
            uses[cell] |= clause->uses[cell];
        list_choices(clause, lists);
        for (const Removal *each = clause->removals;
             each < clause->removals + clause->removal_count; each++)
            json_array_append_new(removals, json_pack("[ii]", each->cell, each->digits));
    }
    for (int cell = 0; cell < MAX_CELLS; cell++)
        if (uses[cell])
            json_array_append_new(cells, json_integer(cell));
    g_autofree char *text = move_text(words, walk, index, false);
    return json_pack("{ss so so so}", "text", text, "cells", cells, "remove", removals, "lists",
                     lists);
}

static bool is_single(const Position *position, int cell, int digit)
{
    const Geometry *geometry = position->geometry;
    Digits bit = digit_bit((unsigned)digit);
    bool is_hidden = false;
    FOR_EACH_BIT (house, geometry->house_set[cell]) {
        const uint8_t *cells = geometry->houses[house].cells;
        int places = 0;
        for (int i = 0; i < geometry->size; i++)
            places += (position->candidates[cells[i]] & bit) != 0;
        is_hidden |= places == 1;
    }
    return is_hidden || position->candidates[cell] == bit;
}

/* Writes in what the page finds by itself: the singles among Fill's marks. True if that is all. */
static bool place_simple_digits(const Graded *graded, Grid *board)
{
    Puzzle begun = graded->puzzle;
    Geometry room;
    const Geometry *geometry = geometry_of_puzzle(&begun, &room);
    Position position;
    do {
        begun.givens = *board;
        position_start(&position, &begun, geometry);
        position_fill(&position);
        for (int cell = 0; cell < position.geometry->cell_count; cell++)
            if (!board->digits[cell] && is_single(&position, cell, graded->solution.digits[cell]))
                board->digits[cell] = graded->solution.digits[cell];
    } while (memcmp(board, &begun.givens, sizeof *board) != 0);
    return position.empty_cells == 0;
}

/* Each digit that is not simple is explained from a board with no simple digit left, so a player
 * who needs it has at least the digits that it leans on. */
static json_t *hard_digits(Words *words, const Graded *graded)
{
    json_t *hard = json_array();
    Grid board = graded->puzzle.givens;
    while (!place_simple_digits(graded, &board)) {
        g_autoptr(Walkthrough) walk = hint_walk(graded, &board);
        if (!walk->finished)
            break;
        json_t *moves = json_array();
        for (int i = 0; i < walk_count(walk); i++)
            json_array_append_new(moves, move_of(words, walk, i));
        int cell = walk_clause(walk, (int)walk->clauses->len - 1)->cell;
        g_autofree char *nudge = nudge_text(words, walk, 0);
        json_array_append_new(
            hard, json_pack("{si ss so}", "cell", cell, "nudge", nudge, "moves", moves));
        board.digits[cell] = graded->solution.digits[cell];
    }
    return hard;
}

static int kind_code(Listing *listing, const Rules *rules)
{
    for (guint i = 0; i < listing->kinds->len; i++)
        if (rules_equal(&g_array_index(listing->kinds, Rules, i), rules))
            return (int)i;
    g_array_append_vals(listing->kinds, rules, 1);
    return (int)listing->kinds->len - 1;
}

static json_t *mark_list(Marks marks)
{
    json_t *list = json_array();
    FOR_EACH_BIT (mark, marks)
        json_array_append_new(list, json_integer(mark));
    return list;
}

static json_t *kind_data(Words *words, const Rules *rules)
{
    const Geometry *geometry = geometry_of(rules);
    json_t *partners = json_array(), *texts = json_array();
    for (Mark mark = MARK_BLANK; mark <= LAST_BOUNDARY_MARK; mark++) {
        json_t *row = json_array();
        for (unsigned digit = 0; digit <= rules->size; digit++)
            json_array_append_new(row, json_integer(geometry->partners[mark][digit_bit(digit)]));
        json_array_append_new(partners, row);
    }
    Points points = rules_in_full(words, rules);
    for (int i = 0; i < points.count; i++)
        json_array_append_new(texts, json_string(points.items[i]));
    const char *with_boxes = words_of_kind(words, rules, words_line(words, "own-houses-boxes"));
    const char *with_diagonal = words_of_kind(
        words, rules,
        words_line(words, rules->boxes ? "own-houses-boxes-diagonal" : "own-houses-diagonal"));
    return json_pack("{s[sss] sb ss ss ss ss si si si si so so so so}", "ownHouses",
                     words_line(words, "own-houses"), with_boxes, with_diagonal, "diagonals",
                     rules->diagonals, "name", kind_name(words, rules), "title",
                     kind_title(words, rules), "variant", variant_code(rules->variant), "brief",
                     rules_in_brief(words, rules), "size", rules->size, "boxRows", rules->box_rows,
                     "boxColumns", rules->box_columns, "betweenBlack", geometry->between_black,
                     "marks", mark_list(rules->marks), "negative", mark_list(rules->negative),
                     "partners", partners, "rules", texts);
}

/* NULL if there are none. */
static json_t *groups_of(const Groups *groups)
{
    json_t *list = groups->count ? json_array() : NULL;
    FOR_EACH_GROUP (group, groups) {
        json_t *cells = json_array();
        for (int i = 0; i < group->count; i++)
            json_array_append_new(cells, json_integer(group_cells(groups, group)[i]));
        json_array_append_new(list, json_pack("{si so si}", "mark", group->mark, "cells", cells,
                                              "sum", (int)group->total));
    }
    return list;
}

static json_t *marks_of(const uint8_t *marks, int cells)
{
    char text[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        text[cell] = (char)('0' + marks[cell]);
    return json_stringn(text, (size_t)cells);
}

/* Records of one pupil in a row are a sheet, which numbers its puzzles from 1. Pupils' names are
 * left out: the page may well be hosted in public. */
static const char *printed_name(Listing *listing, const Labels *labels)
{
    if (labels->pupil && (g_strcmp0(labels->pupil, listing->pupil) != 0 ||
                          g_strcmp0(labels->section, listing->week) != 0)) {
        listing->sheet++;
        listing->place_on_sheet = 0;
    }
    listing->pupil = labels->pupil;
    listing->week = labels->section;
    if (listing->sheet && g_strcmp0(labels->section, DEMONSTRATION) == 0)
        return words_line(listing->words, "sheet-demonstration");
    int number = labels->pupil ? ++listing->place_on_sheet : labels->number;
    return say(listing->words, "puzzle-number", "n", words_number(listing->words, number));
}

/* The script does not read it. A later run does, to carry the puzzle over, whatever has become of
 * the rest of the data's form by then. */
static json_t *record_line(const Puzzle *puzzle)
{
    g_autoptr(GString) line = g_string_new("");
    record_write(&(Graded){.puzzle = *puzzle}, NULL, line);
    return json_string(g_strchomp(line->str));
}

/* Which of a day's puzzles it is, or NULL. */
static json_t *slot_of(const Labels *labels)
{
    if (!labels->date || !labels->section)
        return NULL;
    g_autofree char *address = puzzle_name_in_files(labels->section);
    return json_pack("{ss ss}", "address", address, "title",
                     labels->series ? labels->series : labels->section);
}

static json_t *puzzle_data(Listing *listing, const Entry *entry)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    const Labels *labels = &entry->labels;
    int size = puzzle->rules.size;
    int day = date_or_none(labels->date);
    IsoDate date = day ? date_text(day) : (IsoDate){""};
    const char *name = printed_name(listing, labels);
    GridText regions = regions_text(puzzle);
    return json_pack(
        "{so* ss* ss si ss so* si ss ss* ss* ss* ss* ss ss so so so* so so}", "slot",
        slot_of(labels), "regions", puzzle->rules.boxes == BOXES_JIGSAW ? regions.text : NULL, "id",
        puzzle_id(puzzle).text, "number", labels->number, "name", name, "sheet",
        labels->pupil ? json_integer(listing->sheet) : NULL, "kind",
        kind_code(listing, &puzzle->rules), "level", level_code(entry->graded.level), "date",
        day ? date.text : NULL, "dateName", day ? date_name(listing->words, day, true) : NULL,
        "title", labels->title, "author", labels->author, "givens",
        grid_text(&puzzle->givens, size).text, "solution",
        grid_text(&entry->graded.solution, size).text, "right",
        marks_of(puzzle->right, size * size), "below", marks_of(puzzle->below, size * size),
        "groups", groups_of(&puzzle->groups), "hard", hard_digits(listing->words, &entry->graded),
        "record", record_line(puzzle));
}

static json_t *lines_of(const Words *words)
{
    static const char *const prefixes[] = {
        "play-",    "level-",       "in-",          "cell",    "set-by",        "how-to-play",
        "notation", "sheet-number", "list-",        "pronoun", "digit-in-cell", "house-",
        "move-",    "cage-at",      "either-order", "nudge-",  "mark-",         "across-",
        "missing-", "can-be",       "cannot-be",    "is-at-",  "kropki",        "code"};
    json_t *lines = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(GPtrArray) keys = words_keys(words, prefixes[i]);
        for (guint j = 0; j < keys->len; j++)
            json_object_set_new(lines, keys->pdata[j],
                                json_string(words_line(words, keys->pdata[j])));
    }
    return lines;
}

/* `captions` may be NULL. */
static bool add_puzzles(json_t *list, Listing *listing, const Collection *puzzles,
                        const json_t *captions, Context *context)
{
    for (int i = 0; i < collection_count(puzzles); i++) {
        json_t *puzzle = puzzle_data(listing, collection_at(puzzles, i));
        if (captions)
            json_object_update(puzzle, json_array_get(captions, (size_t)i));
        json_array_append_new(list, puzzle);
        if (!context_progress(context, "Explaining puzzles", i + 1, collection_count(puzzles)))
            return false;
    }
    return true;
}

static json_t *first_issue(Words *words, int day)
{
    return json_pack("{ss ss}", "date", date_text(day).text, "dateName",
                     date_name(words, day, true));
}

json_t *play_data(Words *words, const PlayContents *contents, Context *context)
{
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Rules));
    Listing listing = {.words = words, .kinds = kinds};
    g_autoptr(json_t) list = json_array();
    if (!add_puzzles(list, &listing, contents->listed, NULL, context) ||
        !add_puzzles(list, &listing, contents->carried, contents->captions, context))
        return NULL;
    json_t *kind_list = json_array();
    for (guint i = 0; i < kinds->len; i++)
        json_array_append_new(kind_list, kind_data(words, &g_array_index(kinds, Rules, i)));
    json_t *symbols = json_array();
    for (int digit = 1; digit <= MAX_SIZE; digit++)
        json_array_append_new(symbols, json_string(words_digit(words, digit)));
    return json_pack("{so ss so so sO so*}", "symbols", symbols, "title", contents->title, "lines",
                     lines_of(words), "kinds", kind_list, "puzzles", list, "first",
                     contents->first_day ? first_issue(words, contents->first_day) : NULL);
}
