#include "io/words/names.h"

#include "io/words/move_text.h"

#include <string.h>

/* No letter could be taken for a digit or a clue, and each picture has a name that a child knows.
 */
static const char letters[] = "ABCDEFGHJKLMNPRSTUWYZ";
static const char *const pictures[] = {"🐟",    "🌙", "🍐", "🐢", "🎈",    "🚗", "🌷", "🔔",
                                       "🦋", "🏠", "🔑", "⛵", "🥕", "🐘", "🚀", "🍦"};

/* The moves are first told with a private-use character for each place, to learn which are named.
 */
enum { CELL_CODES = 0xE000, HOUSE_CODES = 0xE100 };

const char *tell_moves(Words *words, const PlaceNames *names, const Walkthrough *walk, int first,
                       int count)
{
    g_autofree Words *named = words_with_names(words, names);
    g_autoptr(GString) text = g_string_new("");
    for (int i = first; i < first + count; i++) {
        g_autofree char *move = move_text(named, walk, i, false);
        g_string_append_printf(text, "%s%s", text->len ? " " : "", move);
    }
    return words_printf(words, "%s", text->str);
}

static const char *character(Words *words, gunichar code)
{
    char text[8] = "";
    g_unichar_to_utf8(code, text);
    return words_printf(words, "%s", text);
}

static const char *tell_in_codes(Words *words, const Walkthrough *walk, int first, int count)
{
    PlaceNames codes;
    for (gunichar cell = 0; cell < MAX_CELLS; cell++)
        codes.cells[cell] = codes.tags[cell] = character(words, CELL_CODES + cell);
    for (gunichar house = 0; house < MAX_HOUSES; house++)
        codes.houses[house] = codes.within[house] = character(words, HOUSE_CODES + house);
    return tell_moves(words, &codes, walk, first, count);
}

/* NULL once they are all used. */
static const char *tag_at(Words *words, Naming naming, size_t index, int turn)
{
    if (naming == NAMING_LETTERS)
        return index < strlen(letters) ? words_printf(words, "%c", letters[index]) : NULL;
    size_t count = G_N_ELEMENTS(pictures);
    return index < count ? pictures[(index + (size_t)turn) % count] : NULL;
}

/* A cell that has a digit in `untagged` is named by its row and column in words. */
static void name_cells(Words *words, const Grid *untagged, int size, const char *coded, int turn,
                       NamedMoves *named)
{
    Naming naming = named->naming;
    const char *key = naming == NAMING_LETTERS ? "cell-by-letter" : "cell-by-picture";
    size_t used = 0;
    for (; *coded; coded = g_utf8_next_char(coded)) {
        int cell = (int)g_utf8_get_char(coded) - CELL_CODES;
        if (cell < 0 || cell >= MAX_CELLS || named->names.cells[cell])
            continue;
        const char *tag = untagged->digits[cell] ? NULL : tag_at(words, naming, used++, turn);
        named->names.tags[cell] = tag;
        named->counts_lines |= !tag;
        if (tag)
            named->names.cells[cell] = words_have(words, key) ? say(words, key, "tag", tag) : tag;
        else if (words_have(words, "cell-in-words"))
            named->names.cells[cell] =
                say(words, "cell-in-words", "row", words_number(words, cell / size + 1), "column",
                    words_number(words, cell % size + 1));
    }
}

/* The first that it holds, or NULL. */
static const char *tag_in(const Geometry *geometry, const NamedMoves *named, int house)
{
    if (named->goal != NO_CELL && geometry->house_set[named->goal] >> house & 1)
        return named->names.tags[named->goal];
    for (int cell = 0; cell < geometry->cell_count; cell++)
        if (named->names.tags[cell] && geometry->house_set[cell] >> house & 1)
            return named->names.tags[cell];
    return NULL;
}

static Houses houses_in(const char *coded)
{
    Houses houses = 0;
    for (; *coded; coded = g_utf8_next_char(coded)) {
        int house = (int)g_utf8_get_char(coded) - HOUSE_CODES;
        houses |= house >= 0 && house < MAX_HOUSES ? 1U << house : 0;
    }
    return houses;
}

/* Several houses that are taken together are always named by their numbers. */
static Houses summed_houses(const Walkthrough *walk, int first, int count)
{
    Houses houses = 0;
    const Move *last = walk_move(walk, first + count - 1);
    for (int i = walk_move(walk, first)->first; i < last->first + last->count; i++)
        if (walk_clause(walk, i)->total || walk_clause(walk, i)->technique == TECHNIQUE_LEFTOVERS)
            houses |= walk_clause(walk, i)->houses;
    return houses;
}

static void name_houses(Words *words, const Geometry *geometry, Houses spoken, NamedMoves *named)
{
    FOR_EACH_BIT (house, spoken) {
        HouseKind kind = geometry->houses[house].kind;
        Houses of_its_kind = 0;
        FOR_EACH_BIT (other, spoken)
            of_its_kind |= (Houses)(geometry->houses[other].kind == kind) << other;
        const char *tag = tag_in(geometry, named, (int)house), *noun = house_kind_names[kind];
        if (tag && named->goal != NO_CELL && words_have(words, "row-with")) {
            named->names.houses[house] =
                say(words, words_printf(words, "%s-with", noun), "tag", tag);
            named->names.within[house] =
                say(words, words_printf(words, "in-%s-with", noun), "tag", tag);
        } else if (tag && of_its_kind == 1U << house && words_have(words, "this-row")) {
            named->names.houses[house] = words_named(words, "this-", noun);
            named->names.within[house] = words_named(words, "in-this-", noun);
        } else {
            *(kind == HOUSE_BOX ? &named->counts_boxes : &named->counts_lines) = true;
        }
    }
}

static NamedMoves name_all(Words *words, NamedMoves named, const Walkthrough *walk, int first,
                           int count, int turn)
{
    Position before = walk->start;
    for (int i = 0; i < first; i++)
        walk_apply(walk, i, &before);
    const char *coded = tell_in_codes(words, walk, first, count);
    const Symbols *symbols = words_symbols(words);
    if (symbols->count) /* a tag must not pass for one */
        named.naming = symbols->are_pictures ? NAMING_LETTERS : NAMING_PICTURES;
    if (named.goal != NO_CELL)
        coded =
            words_printf(words, "%s%s", character(words, CELL_CODES + (gunichar)named.goal), coded);
    name_cells(words, named.goal == NO_CELL ? &before.placed : &(Grid){0}, before.geometry->size,
               coded, turn, &named);
    name_houses(words, before.geometry, houses_in(coded) | summed_houses(walk, first, count),
                &named);
    named.text = tell_moves(words, &named.names, walk, first, count);
    return named;
}

NamedMoves name_moves(Words *words, Naming naming, const Walkthrough *walk, int first, int count,
                      int turn)
{
    return name_all(words, (NamedMoves){naming, .goal = NO_CELL}, walk, first, count, turn);
}

NamedMoves name_moves_in_large(Words *words, const Walkthrough *walk, int first, int count)
{
    const Move *last = walk_move(walk, first + count - 1);
    int goal = walk_clause(walk, last->first + last->count - 1)->cell;
    return name_all(words, (NamedMoves){NAMING_LETTERS, .goal = goal}, walk, first, count, 0);
}

const char *named_question(Words *words, const NamedMoves *named)
{
    return words_have(words, "sheet-ask")
               ? say(words, "sheet-ask", "cell", named->names.cells[named->goal])
               : words_printf(words, "%s = ?", named->names.tags[named->goal]);
}
