#include "base/puzzle_name.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

bool puzzle_name_check(const char *name, Context *context)
{
    if (!*name)
        return fail_input(context, "this puzzle has no name, and its files need one" REMEDY
                                   "name it, as in [puzzle Killer]");
    if (g_utf8_strlen(name, -1) > LIMIT_PUZZLE_NAME_CHARACTERS)
        return fail_input(context,
                          "the name is over the limit of %d characters" REMEDY
                          "shorten it; `title` can give a longer heading",
                          LIMIT_PUZZLE_NAME_CHARACTERS);
    g_autofree char *excerpt = text_excerpt(name);
    if (!g_regex_match_simple("^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _×-]*\\z", name, 0, 0))
        return fail_input(context,
                          "\"%s\" cannot be part of a file's name" REMEDY
                          "use letters and digits, with spaces or hyphens between them; `title` "
                          "can give any heading",
                          excerpt);
    g_autofree char *in_files = puzzle_name_in_files(name);
    return (strcmp(in_files, ANSWERS_NAME) != 0 && !g_str_has_suffix(in_files, "-answer")) ||
           fail_input(context,
                      "the files of \"%s\" would be taken for answers" REMEDY "choose another name",
                      excerpt);
}

char *puzzle_name_in_files(const char *name)
{
    g_autofree char *lower = g_utf8_strdown(name, -1);
    g_autofree char *composed = g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
    GString *text = g_string_new("");
    for (const char *c = composed; *c; c++)
        if (*c != ' ' || (c[1] && c[1] != ' '))
            g_string_append_c(text, *c == ' ' ? '-' : *c);
    return g_string_free(text, false);
}

bool puzzle_names_equal(const char *one, const char *other)
{
    if (!one || !other || strcmp(one, other) == 0)
        return !one == !other;
    g_autofree char *first = puzzle_name_in_files(one), *second = puzzle_name_in_files(other);
    g_autofree char *first_folded = g_utf8_casefold(first, -1),
                    *second_folded = g_utf8_casefold(second, -1);
    return strcmp(first_folded, second_folded) == 0;
}

void puzzle_names_add(GPtrArray *names, const char *name)
{
    for (guint i = 0; i < names->len; i++)
        if (puzzle_names_equal(names->pdata[i], name))
            return;
    g_ptr_array_add(names, (char *)name);
}

char *puzzle_names_text(const GPtrArray *names)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++)
        if (names->pdata[i])
            g_ptr_array_add(shown, text_excerpt(names->pdata[i]));
    return text_join(shown);
}
