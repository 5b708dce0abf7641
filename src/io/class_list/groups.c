#include "io/class_list/groups.h"

#include "base/measure.h"
#include "base/text.h"
#include "engine/puzzle/puzzle.h"
#include "engine/puzzle/variant.h"
#include "io/class_list/headings.h"

#include <string.h>

/* The colon or equals sign before an item's level, or NULL. */
static const char *sign_of(const char *item)
{
    return strrchr(item, ':') ? strrchr(item, ':') : strrchr(item, '=');
}

static int level_of(const char *item)
{
    g_autofree char *level = sign_of(item) ? g_strdup(sign_of(item) + 1) : NULL;
    if (!level || sign_of(item) == item)
        return -1;
    return g_ascii_strcasecmp(text_trim(level), "none") == 0
               ? NO_SHEET
               : text_find(text_trim(level), level_names);
}

static bool same_but_for_case(const char *one, const char *other)
{
    g_autofree char *folded = g_utf8_casefold(one, -1), *other_folded = g_utf8_casefold(other, -1);
    return strcmp(folded, other_folded) == 0;
}

static char *word_of(const char *item)
{
    g_autofree char *word = g_strndup(item, (gsize)(sign_of(item) - item));
    return g_utf8_normalize(text_trim(word), -1, G_NORMALIZE_NFC);
}

bool group_is(const char *item, const char *cell)
{
    g_autofree char *word = word_of(item);
    return same_but_for_case(word, cell);
}

bool groups_check(const ListSetting *groups, Context *context)
{
    for (int i = 0; i < groups->count; i++) {
        g_autofree char *excerpt = text_excerpt(groups->items[i]);
        if (level_of(groups->items[i]) < 0)
            return fail_input(at_origin(context, groups->origin),
                              "\"%s\" is not a group and its level" REMEDY
                              "write them as in \"Support: easy, Core: medium\"",
                              excerpt);
        g_autofree char *word = word_of(groups->items[i]);
        for (int j = 0; j < i; j++)
            if (group_is(groups->items[j], word))
                return fail_input(at_origin(context, groups->origin),
                                  "\"%s\" is given twice" REMEDY "keep one", word);
    }
    return true;
}

int level_named(const ClassListRequest *request, const char *cell)
{
    for (int i = 0; i < request->groups.count; i++)
        if (group_is(request->groups.items[i], cell))
            return level_of(request->groups.items[i]);
    for (int level = 0; request->local_levels && level < LEVEL_COUNT; level++)
        if (same_but_for_case(cell, request->local_levels[level]))
            return level;
    return text_find(cell, level_names);
}

int level_numbered(const char *cell)
{
    return *cell >= '1' && *cell <= '0' + LEVEL_COUNT && !cell[1] ? *cell - '1' : -1;
}

int size_named(const char *cell)
{
    int64_t size = 0;
    return parse_grid_size(cell, &size, NULL) && size >= MIN_SIZE && size <= MAX_SIZE ? (int)size
                                                                                      : -1;
}

int variant_named(const char *cell)
{
    for (int variant = 0; variant_names[variant]; variant++)
        if (same_words(cell, variant_names[variant]))
            return variant;
    return -1;
}

int tick_named(const char *cell)
{
    static const char *const ticks[] = {"x",   "✓",  "✔",  "large", "large print", "ja",
                                        "oui", "sí", "Sí", "si",    "tak",         NULL},
                             *const crosses[] = {"normal", "standard", "nein", "non", "nie", NULL};
    if (is_blank(cell) || text_find(cell, crosses) >= 0)
        return 0;
    return text_find(cell, ticks) >= 0 ? 1 : parse_yes_no(cell);
}

bool is_blank(const char *cell)
{
    static const char *const blanks[] = {"",     "-",  "–",    "—",   "?",    "n/a",
                                         "#n/a", "na", "n.a.", "tbc", "none", NULL};
    return text_find(cell, blanks) >= 0;
}
