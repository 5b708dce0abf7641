/* What Pandoc, Obsidian and site generators add to Markdown is dropped here, or turned into the
 * tags that html.c obeys. Each rule is a pattern, and the one that matches earliest is applied. */
#include "print/markdown/source.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
    Source *source;
    int line; /* of the file */
    const char *path;
    Context *context;
} Rewriter;

typedef struct {
    const char *pattern;
    const char *replacement;                                       /* with \1 and so on */
    char *(*replace)(Rewriter *rewriter, const GMatchInfo *match); /* or this; NULL is a refusal */
} Rule;

#define at_rewriter(rewriter) at_line((rewriter)->context, (rewriter)->path, (rewriter)->line)

static char *take_embedded(Rewriter *rewriter, const GMatchInfo *match)
{
    g_autofree char *base64 = g_match_info_fetch(match, 1);
    gsize length = 0;
    guchar *data = g_base64_decode(base64, &length);
    g_ptr_array_add(rewriter->source->embedded, g_bytes_new_take(data, length));
    return g_strdup_printf("data:%u", rewriter->source->embedded->len - 1);
}

static char *skip_embedded_note(Rewriter *rewriter, const GMatchInfo *match G_GNUC_UNUSED)
{
    warn(at_rewriter(rewriter), "![[…]] names another note, which is left out" REMEDY
                                "paste its text here, or list its file in `before` or `after`");
    return g_strdup("");
}

static char *check_columns(Rewriter *rewriter, const GMatchInfo *match)
{
    g_autofree char *line = g_match_info_fetch(match, 0);
    int columns = 0;
    for (const char *c = line; *c; c++)
        columns += c[0] == '-' && c[1] != '-';
    if (columns <= LIMIT_TABLE_COLUMNS)
        return g_steal_pointer(&line);
    fail_input(at_rewriter(rewriter), "the table is over the limit of %d columns" REMEDY "split it",
               LIMIT_TABLE_COLUMNS);
    return NULL;
}

static char *refuse_drawn_table(Rewriter *rewriter, const GMatchInfo *match G_GNUC_UNUSED)
{
    fail_input(
        at_rewriter(rewriter),
        "this is one of Pandoc's tables that are lined up with spaces, and its cells cannot "
        "be told apart" REMEDY
        "put | between the cells and |---|---| under the head, or export with pandoc -t gfm");
    return NULL;
}

#define SPACES "[ \\t]*+"
#define LINE_START "^(?:[ \\t>]|[-*+][ \\t]|\\d+[.)][ \\t]|\\[\\^[^]\\n]+\\]:)*+"
#define YAML_KEY "[\\w\"'][\\w \"'-]*:"
#define YAML_END "(?:---|\\.\\.\\.)" SPACES "$"
#define ATTRIBUTES "\\{" SPACES "(?:-|(?:- +|: *)?(?:[.#][a-zA-Z]|[\\w-]+=)[^{}\\n]*+)" SPACES "\\}"
#define PICTURE_NAME "([^][|\"\\n]+?\\.(?i:png|jpe?g|svg|gif|webp|bmp|avif))"
#define ALONE(tag) "\n" NOTHING tag "\n"

static const Rule rules[] = {
    /* Headers. A blank line ends one unless more YAML follows: the file may open with a rule. */
    {"\\A\\s*---" SPACES "\\n(?:(?=(?:#.*\\n\\s*)*" YAML_KEY "|\\s*[a-z][\\w-]*:)"
     "(?:.*\\S.*\\n|\\s*\\n(?=[ #-]|" YAML_KEY "|" YAML_END "))*?)?" YAML_END,
     ""},
    {"\\A\\+\\+\\+" SPACES "\\n(?:.*\\n)*?\\+\\+\\+" SPACES "$", ""},

    /* Code and escapes stay as they are. An escaped quote becomes code, so that it stays plain. */
    {LINE_START "(`{3,}+(?!.*`)|~{3,}+)(?s:.*?)(?:\\n[ \\t>]*+\\1[`~]*+" SPACES "$|\\z)", "\\0"},
    {"(?<!`)(`++)(?:[^`\\n]++|\\n(?!" SPACES "\\n)|`++)*?\\1(?!`)", "\\0"},
    {"\\\\([\"'])", NOTHING "`\\1`" NOTHING},
    {"\\\\[[:punct:]]", "\\0"},

    {"<!--(?:[^<-]++|-|<(?!!--))*?-->", ""},
    {"%%(?:[^%]++|%)*?%%", ""},
    {"data:image/[\\w.+;=-]*;base64,([\\w+/=]*+)", .replace = take_embedded},

    /* Pandoc's page breaks, divisions and attributes. Those of a picture are read with it. */
    {"^" SPACES "\\\\(?:newpage|pagebreak|clearpage|cleardoublepage)(?:\\{\\})?" SPACES "$",
     ALONE("<newpage>")},
    {"^" SPACES ":{3,}+" SPACES "$", ALONE("</div>")},
    {"^" SPACES ":{3,}+.*\\bcent(?:er|re).*", ALONE("<center>")},
    {"^" SPACES ":{3,}+" SPACES "(?:\\{.*\\}|[\\w-]+)[ \\t:]*$", ALONE("<div>")},
    {"^ *+#.*?\\K" ATTRIBUTES "(?=[ \\t#]*+$)", ""},
    {ATTRIBUTES "(?=" SPACES "\\n(?:=++|-++)" SPACES "$)", ""},
    {"(?<![]!])\\[([^][\\n]*+)\\]" ATTRIBUTES, "\\1"},

    /* Its lists by letter, whose items would run together, and its simple and grid tables. */
    {"^ {0,3}\\(?[a-z]\\)[ \\t]", "\n\\0"},
    {"^ *+-{2,}+(?: ++-{2,}+)++ *+$(?=\\n.*\\S(?: {2}|\\t))", .replace = refuse_drawn_table},
    {"^ *+\\+(?:[-=:]{3,}+\\+)++ *+$(?=\\n *+\\|)", .replace = refuse_drawn_table},

    /* Obsidian's pictures, links, highlights and callouts. */
    {"!\\[\\[" PICTURE_NAME "(?:\\\\?\\|(?:(\\d+)(?:x\\d+)?|[^][\\n]*))?\\]\\]",
     NOTHING "<img src=\"\\1\" width=\"\\2\">"},
    {"!\\[\\[[^][\\n]*+\\]\\]", .replace = skip_embedded_note},
    {"\\[\\[(?:[^][|\\n]*+\\||#)?([^][\\n]++)\\]\\](?![[(])", "\\1"},
    {"(?<![\\w=])==(?=[^\\s=])([^=%<\\n]*[^\\s=%<])==(?![\\w=])", NOTHING "<b>\\1</b>"},
    {"^[ >]*>" SPACES "\\K\\[!\\w+\\][+-]?[ \\t]+([^\\s%<][^%<\\n]*)", NOTHING "<b>\\1</b><br>"},
    {"^[ >]*>" SPACES "\\K\\[!(\\w)(\\w*)\\][+-]?", NOTHING "<b>\\u\\1\\L\\2\\E</b><br>"},

    /* A keyboard that types # with Alt easily gives a no-break space after it. */
    {"^ *(?:#+|[-*>]|\\d+\\.)\\K\\xc2\\xa0", " "},
    {LINE_START "\\K<(?=[a-zA-Z/?!])", NOTHING "<"},
    /* The line under a table's head. cmark would fill out every row of a wide table first. */
    {"^(?=[ \\t>:-]*+\\|)[ \\t>|:-]++$", .replace = check_columns},
};
enum { RULE_COUNT = G_N_ELEMENTS(rules) };

/* If `copied`, the text is the file's own, and so moves its line on. */
static void append(Rewriter *rewriter, const char *text, size_t length, bool copied)
{
    g_string_append_len(rewriter->source->text, text, (gssize)length);
    for (size_t i = 0; i < length; i++)
        if (text[i] == '\n') {
            rewriter->line += copied;
            g_array_append_val(rewriter->source->lines, rewriter->line);
        }
}

static bool apply(Rewriter *rewriter, const Rule *rule, const GMatchInfo *match)
{
    g_autofree char *old = g_match_info_fetch(match, 0);
    g_autofree char *new = rule->replace
                               ? rule->replace(rewriter, match)
                               : g_match_info_expand_references(match, rule->replacement, NULL);
    if (!new)
        return false;
    bool same = strcmp(old, new) == 0;
    append(rewriter, new, strlen(new), same);
    for (const char *c = old; !same && *c; c++)
        rewriter->line += *c == '\n';
    return true;
}

/* Where a rule matches next. */
typedef struct {
    GRegex *regex;
    GMatchInfo *match;
    int start, end;
} Search;

static void search_from(Search *search, const char *text, int length, int from)
{
    g_clear_pointer(&search->match, g_match_info_unref);
    search->start = search->end = length;
    if (g_regex_match_full(search->regex, text, length, from, 0, &search->match, NULL))
        g_match_info_fetch_pos(search->match, 0, &search->start, &search->end);
}

static bool rewrite(Rewriter *rewriter, const char *text, Search *searches)
{
    int length = (int)strlen(text);
    for (int done = 0; done < length;) {
        Search *first = searches;
        for (Search *search = searches; search < searches + RULE_COUNT; search++) {
            if (search->start < done)
                search_from(search, text, length, done);
            first = search->start < first->start ? search : first;
        }
        append(rewriter, text + done, (size_t)(first->start - done), true);
        if (first->start < length && !apply(rewriter, &rules[first - searches], first->match))
            return false;
        done = first->end;
        if (rewriter->source->text->len > LIMIT_TYPED_FILE_BYTES)
            return fail_input(at_file(rewriter->context, rewriter->path),
                              "the file's text is over the limit of %d MB" REMEDY "split it",
                              LIMIT_TYPED_FILE_BYTES / 1000000);
    }
    return true;
}

Source *source_new(const char *text, const char *path, Context *context)
{
    g_autoptr(Source) source = g_new(Source, 1);
    *source = (Source){.text = g_string_new(""),
                       .lines = g_array_new(false, false, sizeof(int)),
                       .embedded = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    Rewriter rewriter = {.source = source, .line = 1, .path = path, .context = context};
    g_array_append_val(source->lines, rewriter.line);
    Search searches[RULE_COUNT];
    for (int i = 0; i < RULE_COUNT; i++)
        searches[i] = (Search){
            .regex = g_regex_new(rules[i].pattern,
                                 G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL),
            .start = -1};
    bool whole = rewrite(&rewriter, text, searches);
    for (int i = 0; i < RULE_COUNT; i++) {
        g_match_info_free(searches[i].match);
        g_regex_unref(searches[i].regex);
    }
    return whole ? g_steal_pointer(&source) : NULL;
}

void source_free(Source *source)
{
    g_string_free(source->text, true);
    g_array_unref(source->lines);
    g_ptr_array_unref(source->embedded);
    g_free(source);
}

int source_line(const Source *source, int line)
{
    return g_array_index(source->lines, int, CLAMP(line, 1, (int)source->lines->len) - 1);
}
