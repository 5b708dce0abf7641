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

static const char *tell_moves(Words *words, const PlaceNames *names, const Walkthrough *walk,
                              int first, int count)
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

/* A cell that holds a digit has no room for a tag, so it is named by its row and column in words.
 */
static void name_cells(Words *words, Naming naming, const Position *before, const char *coded,
                       int turn, NamedMoves *named)
{
    const char *key = naming == NAMING_LETTERS ? "cell-by-letter" : "cell-by-picture";
    int size = before->geometry->size;
    size_t used = 0;
    for (; *coded; coded = g_utf8_next_char(coded)) {
        int cell = (int)g_utf8_get_char(coded) - CELL_CODES;
        if (cell < 0 || cell >= MAX_CELLS || named->names.cells[cell])
            continue;
        const char *tag = before->placed.digits[cell] ? NULL : tag_at(words, naming, used++, turn);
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

static bool holds_tag(const Geometry *geometry, const PlaceNames *names, int house)
{
    for (int cell = 0; cell < geometry->cell_count; cell++)
        if (names->tags[cell] && geometry->house_set[cell] >> house & 1)
            return true;
    return false;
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
        if (of_its_kind == 1U << house && words_have(words, "this-row") &&
            holds_tag(geometry, &named->names, (int)house)) {
            named->names.houses[house] = words_named(words, "this-", house_kind_names[kind]);
            named->names.within[house] = words_named(words, "in-this-", house_kind_names[kind]);
        } else {
            *(kind == HOUSE_BOX ? &named->counts_boxes : &named->counts_lines) = true;
        }
    }
}

NamedMoves name_moves(Words *words, Naming naming, const Walkthrough *walk, int first, int count,
                      int turn)
{
    Position before = walk->start;
    for (int i = 0; i < first; i++)
        walk_apply(walk, i, &before);
    const char *coded = tell_in_codes(words, walk, first, count);
    const Symbols *symbols = words_symbols(words);
    if (symbols->count) /* a tag must not pass for one */
        naming = symbols->are_pictures ? NAMING_LETTERS : NAMING_PICTURES;
    NamedMoves named = {naming};
    name_cells(words, naming, &before, coded, turn, &named);
    name_houses(words, before.geometry, houses_in(coded) | summed_houses(walk, first, count),
                &named);
    named.text = tell_moves(words, &named.names, walk, first, count);
    return named;
}
