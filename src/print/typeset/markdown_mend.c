/* Rewrites what md4c would misread. Comments and a YAML header are dropped, <br> becomes a line
 * break, and <img> a picture; any other HTML stays text. A no-break space after a marker becomes a
 * plain one, since keyboards that type # with Alt easily give that. */
#include "print/typeset/markdown.h"

#include <string.h>

static const char pattern[] = "(?<code>`[^`\\n]+`)"
                              "|(?<marker>^ *(?:#+|[-*>]|\\d+\\.))\\x{a0}"
                              "|(?<break><br */?>)"
                              "|(?<picture><img )"
                              "|<!--(?:[^<]|<(?!!--))*?-->"
                              "|\\A---\\n[\\w-]+:.*\\n(?:.+\\n)*?---$";

static gboolean mend(const GMatchInfo *match, GString *out, void *unused G_GNUC_UNUSED)
{
    static const struct {
        const char *group, *replacement;
    } mends[] = {{"code", "\\0"},
                 {"marker", "\\g<marker> "},
                 {"break", "&#10;"},
                 {"picture", "![](picture) "}};
    for (size_t i = 0; i < G_N_ELEMENTS(mends); i++) {
        g_autofree char *found = g_match_info_fetch_named(match, mends[i].group);
        if (found && *found) {
            g_autofree char *text =
                g_match_info_expand_references(match, mends[i].replacement, NULL);
            g_string_append(out, text);
        }
    }
    g_autofree char *whole = g_match_info_fetch(match, 0);
    for (const char *c = whole; (c = strchr(c, '\n')); c++)
        g_string_append_c(out, '\n');
    return false;
}

char *markdown_mend(const char *text)
{
    g_autoptr(GRegex) faults = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    char *mended = g_regex_replace_eval(faults, text, -1, 0, 0, mend, NULL, NULL);
    return mended ? mended : g_strdup(text);
}
