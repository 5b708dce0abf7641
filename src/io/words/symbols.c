#include "io/words/symbols.h"

#include "base/text.h"

#include <string.h>

static const char *const set_names[] = {"digits", "shapes", "animals", "food", NULL};

/* Those that are least alike come first, for the small grids. */
static const char *const sets[] = {"", "○△□☆♡◇🌙💧🔔", "🐱🐟🐘🦋🐢🐰🐌🦆🐷",
                                   "🍎🍌🍇🥕🍦🧀🍓🍕🍒"};

static bool add_symbol(gunichar c, Symbols *symbols, Context *context)
{
    char text[sizeof *symbols->texts] = "";
    g_unichar_to_utf8(c, text);
    if (!g_unichar_isalpha(c) && g_unichar_type(c) != G_UNICODE_OTHER_SYMBOL)
        return fail_input(context, "use digits, shapes, animals or food, or letters of your own");
    if (symbols->count == MAX_SIZE)
        return fail_input(context, "give %d letters at most", MAX_SIZE);
    for (int i = 0; i < symbols->count; i++)
        if (g_unichar_tolower(g_utf8_get_char(symbols->texts[i])) == g_unichar_tolower(c))
            return fail_input(context, "it has %s twice" REMEDY "give letters that all differ",
                              text);
    symbols->are_pictures |= !g_unichar_isalpha(c);
    memcpy(symbols->texts[symbols->count++], text, sizeof text);
    return true;
}

bool symbols_parse(const char *text, Symbols *symbols, Context *context)
{
    int set = text_find(text, set_names);
    const char *nearest =
        set < 0 && strpbrk(text, G_CSET_a_2_z) ? text_nearest(text, set_names) : NULL;
    if (nearest)
        return fail_input(context, "did you mean %s? Or write your own letters in capitals",
                          nearest);
    g_autofree char *characters = g_utf8_normalize(set < 0 ? text : sets[set], -1, G_NORMALIZE_NFC);
    for (const char *next = characters; next && *next; next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        if (c != ',' && !g_unichar_isspace(c) && !g_unichar_iszerowidth(c) &&
            !add_symbol(c, symbols, context))
            return false;
    }
    return set >= 0 || symbols->count >= MIN_SIZE ||
           fail_input(context, "give a letter for each digit, so %d at least", MIN_SIZE);
}

bool symbols_check(const Symbols *symbols, const Rules *rules, Context *context)
{
    if (symbols->count && rules->marks)
        return fail_input(at_origin(context, symbols->origin),
                          "a %s puzzle's clues are about numbers, so it cannot have symbols" REMEDY
                          "use `variant = sudoku`, jigsaw or diagonal, or leave out `symbols`",
                          variant_code(rules->variant));
    return !symbols->count || symbols->count >= rules->size ||
           fail_input(at_origin(context, symbols->origin),
                      "a %d×%d puzzle needs %d symbols, and there are %d" REMEDY
                      "give more, or use `size = %d`",
                      rules->size, rules->size, rules->size, symbols->count, symbols->count);
}
