#include "support/sentences.h"

#include "support/harness.h"

#define CELL "(?:r\\dc\\d|it)"
#define MORE(item) item "(?:(?:, | and | or )" item ")*"
#define HOUSE "(?:(?:row|column|box) \\d|the (?:region at|diagonal from) r\\dc\\d)"
#define UP_TO_A_STOP "(?:(?!, so |, across )[^.:])*?"
#define FLAGS G_REGEX_CASELESS

static const char *const shapes[][2] = {
    {" cell first second third last ", CELL},
    {" cells places others ", MORE(CELL)},
    {" digit digits taken options ", MORE("\\d")},
    {" at ", " at r\\dc\\d"},
    {" fillings ", "\\d and \\d, in either order|" MORE("(?:\\d(?:-\\d)*|\\(\\d(?:, \\d)*\\))")},
    {" sums ", MORE("\\d(?:[+−×÷]\\d)+")},
    {" target ", "\\d+[+−×÷]"},
    {" parity ", "odd|even"},
    {" n count total rest whole caged ", "\\d+"},
    {" mark ", "a bar|an X|a V|the (?:point|open end) of a sign"},
    {" across ", "across the (?:bar|X|V|sign)|along the thermometer"},
    {" missing ", MORE("(?:white dot|black dot|bar|X|V)")},
    {" clues ", "the (?:dots|clues|bars|letters|signs|thermometers|cages)"},
    {" source ", "the \\d in r\\dc\\d|that \\d"},
    {" house ", HOUSE},
    {" where also ", MORE("[io]n " HOUSE) "|in (?:rows|columns|boxes) " MORE("\\d")},
    {" houses ", "row(?:, column)?(?:, box|, region)? and (?:column|box|region|diagonal)"},
    {" premise list ", "r\\dc\\d" UP_TO_A_STOP},
    {" result ", CELL "\\b" UP_TO_A_STOP},
};

typedef struct {
    char *key;
    GRegex *regex;
    char *words; /* that it must have, which is quicker to find out */
} Line;

static GRegex *regex_of(const char *line)
{
    g_autoptr(GString) pattern = g_string_new("");
    g_auto(GStrv) pieces = g_strsplit_set(line, "{}", -1);
    for (int i = 0; pieces[i]; i++) {
        g_autofree char *plain = g_regex_escape_string(pieces[i], -1);
        g_string_append(pattern, i % 2 ? "" : plain);
        bool is_repeat = i % 2 && strstr(pattern->str, format("(?<%s>", pieces[i]));
        if (is_repeat)
            g_string_append_printf(pattern, "\\k<%s>", pieces[i]);
        for (size_t j = 0; i % 2 && !is_repeat && j < G_N_ELEMENTS(shapes); j++)
            if (strstr(shapes[j][0], format(" %s ", pieces[i])))
                g_string_append_printf(pattern, "(?<%s>%s)", pieces[i], shapes[j][1]);
    }
    return g_regex_new(g_string_append(pattern, "(?: |$)")->str, FLAGS | G_REGEX_ANCHORED, 0, NULL);
}

/* The longest stretch with no placeholder, less a first letter that may be a capital. */
static char *fixed_words(const char *line)
{
    g_auto(GStrv) pieces = g_strsplit_set(line, "{}", -1);
    const char *longest = " ";
    for (int i = 0; pieces[i]; i++)
        longest = i % 2 == 0 && strlen(pieces[i]) > strlen(longest) ? pieces[i] : longest;
    return g_strdup(longest + 1);
}

static const GArray *english_moves(void)
{
    static GArray *lines;
    if (lines)
        return lines;
    lines = g_array_new(false, false, sizeof(Line));
    g_auto(GStrv) all =
        g_strsplit(ok("grep ^move- \"$ROOT\"/templates/languages/en.txt"), "\n", -1);
    for (char **each = all; **each; each++) {
        const char *text = strstr(*each, " = ") + 3;
        Line line = {g_strndup(*each, strcspn(*each, " ")), regex_of(text), fixed_words(text)};
        g_array_append_val(lines, line);
    }
    return lines;
}

static Said *said_new(const char *key, const GRegex *regex, const char *text, int *length)
{
    g_autoptr(Said) said = g_new(Said, 1);
    *said = (Said){key, .parts = g_ptr_array_new_with_free_func(g_free)};
    if (!g_regex_match(regex, text, 0, &said->match))
        return NULL;
    g_match_info_fetch_pos(said->match, 0, NULL, length);
    return g_steal_pointer(&said);
}

/* A technique's name may stand before a sentence. */
static void skip_name(const char **text)
{
    static GRegex *names;
    if (!names)
        names = g_regex_new(
            format("(?:%s): ", ok("sed -n 's/^name-.* = //p' \"$ROOT\"/templates/languages/en.txt "
                                  "| sed 's/box/(?:box|region)/' | paste -sd'|' | tr -d '\\n'")),
            FLAGS | G_REGEX_ANCHORED, 0, NULL);
    *text += g_regex_match(names, *text, 0, NULL) ? strcspn(*text, ":") + 2 : 0;
}

Said *said_next(const char **text)
{
    skip_name(text);
    const GArray *lines = english_moves();
    Said *longest = NULL;
    int most = 0;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        int length = 0;
        g_autoptr(Said) said =
            strstr(*text, line->words) ? said_new(line->key, line->regex, *text, &length) : NULL;
        if (length > most) {
            g_clear_pointer(&longest, said_free);
            longest = g_steal_pointer(&said);
            most = length;
        }
    }
    *text += most;
    return longest;
}

GPtrArray *said_verdicts(const char *text)
{
    static GRegex *regex;
    if (!regex)
        regex =
            g_regex_new("(?<cells>" MORE(CELL) ") (?:is|(?<not>cannot be)) (?<digits>odd|even|at "
                                               "most \\d|at least \\d|" MORE("\\d") ")",
                        FLAGS, 0, NULL);
    GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)said_free);
    int length = 0;
    for (Said *said = NULL; (said = said_new("", regex, text, &length)); text += length)
        g_ptr_array_add(verdicts, said);
    return verdicts;
}

const char *said_part(const Said *said, const char *name)
{
    char *part = g_match_info_fetch_named(said->match, name);
    if (part && strstr(part, "either order"))
        g_snprintf(part, strlen(part), "%s",
                   format("%c-%c or %c-%c", part[0], part[6], part[6], part[0]));
    g_ptr_array_add(said->parts, part);
    return part ? part : "";
}

void said_free(Said *said)
{
    g_match_info_free(said->match);
    g_ptr_array_unref(said->parts);
    g_free(said);
}
