#include "jobs/play/data.h"

#include "base/date.h"
#include "engine/puzzle/identity.h"
#include "engine/teach/lessons.h"
#include "io/words/move_text.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"

/* What is carried from one puzzle to the next. */
typedef struct {
    Words *words;
    json_t *kinds;
    int kind_places[RULES_KINDS]; /* in kinds, from 1 */
    const char *pupil, *week;     /* of the puzzle before, or NULL */
    int sheet, place_on_sheet;
} Listing;

static json_t *move_of(Words *words, const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    bool uses[MAX_CELLS] = {false};
    json_t *cells = json_array(), *removals = json_array();
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        for (int cell = 0; cell < MAX_CELLS; cell++)
            uses[cell] |= clause->uses[cell];
        for (const Removal *each = clause->removals;
             each < clause->removals + clause->removal_count; each++)
            json_array_append_new(removals, json_pack("[ii]", each->cell, each->digits));
    }
    for (int cell = 0; cell < MAX_CELLS; cell++)
        if (uses[cell])
            json_array_append_new(cells, json_integer(cell));
    g_autofree char *text = move_text(words, walk, index, false);
    return json_pack("{ss so so}", "text", text, "cells", cells, "remove", removals);
}

/* The page finds plain digits by itself, on whatever board the player has. Each of the others is
 * explained here from a board with no plain digit left, so a player who needs it has at least the
 * digits that it leans on. */
static json_t *hard_digits(Words *words, const Graded *graded)
{
    json_t *hard = json_array();
    Grid board = graded->puzzle.givens;
    while (!hint_fill_plain(&graded->puzzle, &board)) {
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
    int *place = &listing->kind_places[rules_kind(rules)];
    if (*place)
        return *place - 1;
    const Geometry *geometry = geometry_of(rules);
    json_t *partners = json_array(), *texts = json_array();
    for (Mark mark = MARK_BLANK; mark <= MARK_BLACK; mark++) {
        json_t *row = json_array();
        for (unsigned digit = 0; digit <= rules->size; digit++)
            json_array_append_new(row, json_integer(geometry->partners[mark][digit_bit(digit)]));
        json_array_append_new(partners, row);
    }
    Points points = rules_in_full(listing->words, rules);
    for (int i = 0; i < points.count; i++)
        json_array_append_new(texts, json_string(points.items[i]));
    json_array_append_new(
        listing->kinds,
        json_pack("{ss ss si si si si so so}", "name", kind_name(listing->words, rules), "brief",
                  rules_in_brief(listing->words, rules), "size", rules->size, "boxRows",
                  rules->box_rows, "boxColumns", rules->box_columns, "betweenBlack",
                  geometry->between_black, "partners", partners, "rules", texts));
    *place = (int)json_array_size(listing->kinds);
    return *place - 1;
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
    if (listing->sheet && g_strcmp0(labels->section, "demonstration") == 0)
        return words_line(listing->words, "sheet-demonstration");
    int number = labels->pupil ? ++listing->place_on_sheet : labels->number;
    return say(listing->words, "puzzle-number", "n", words_number(listing->words, number));
}

static json_t *puzzle_data(Listing *listing, const Entry *entry)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    const Labels *labels = &entry->labels;
    int size = puzzle->rules.size;
    int day = date_or_none(labels->date);
    IsoDate date = day ? date_text(day) : (IsoDate){""};
    const char *name = printed_name(listing, labels);
    return json_pack("{ss si ss so* si ss ss* ss* ss* ss* ss ss so so so}", "id",
                     puzzle_id(puzzle).text, "number", labels->number, "name", name, "sheet",
                     labels->pupil ? json_integer(listing->sheet) : NULL, "kind",
                     kind_code(listing, &puzzle->rules), "level", level_code(entry->graded.level),
                     "date", day ? date.text : NULL, "dateName",
                     day ? date_name(listing->words, day, true) : NULL, "title", labels->title,
                     "author", labels->author, "givens", grid_text(&puzzle->givens, size).text,
                     "solution", grid_text(&entry->graded.solution, size).text, "right",
                     marks_of(puzzle->right, size * size), "below",
                     marks_of(puzzle->below, size * size), "hard",
                     hard_digits(listing->words, &entry->graded));
}

static json_t *lines_of(const Words *words)
{
    static const char *const prefixes[] = {
        "play-",         "level-",   "in-",          "cell",  "set-by",
        "how-to-play",   "notation", "sheet-number", "list-", "pronoun",
        "digit-in-cell", "house-",   "own-houses",   "move-", "nudge-"};
    json_t *lines = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(GPtrArray) keys = words_keys(words, prefixes[i]);
        for (guint j = 0; j < keys->len; j++)
            json_object_set_new(lines, keys->pdata[j],
                                json_string(words_line(words, keys->pdata[j])));
    }
    return lines;
}

json_t *play_data(Words *words, const char *title, const Collection *puzzles, Context *context)
{
    Listing listing = {.words = words, .kinds = json_array()};
    json_t *list = json_array();
    g_autoptr(json_t) data = json_pack("{ss so so so}", "title", title, "lines", lines_of(words),
                                       "kinds", listing.kinds, "puzzles", list);
    for (int i = 0; i < collection_count(puzzles); i++) {
        json_array_append_new(list, puzzle_data(&listing, collection_at(puzzles, i)));
        if (!context_progress(context, "Explaining puzzles", i + 1, collection_count(puzzles)))
            return NULL;
    }
    return g_steal_pointer(&data);
}
