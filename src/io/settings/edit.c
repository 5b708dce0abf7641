#include "io/settings/edit.h"

#include "base/text.h"
#include "io/settings/layers.h"
#include "io/settings/outline.h"

#include <string.h>

/* Lines by their place in the text, from 0, up to but not including `end`. */
typedef struct {
    guint start, end;
} Span;

static GPtrArray *split_lines(const char *text)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *copy = g_strdup(text);
    char *rest = copy;
    for (const char *line = NULL; (line = text_next_line(&rest));)
        g_ptr_array_add(lines, g_strdup(line));
    return lines;
}

static char *join_lines(const GPtrArray *lines)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (char *)lines->pdata[i]);
    return g_string_free(text, false);
}

static bool is_blank(const GPtrArray *lines, guint place)
{
    g_autofree char *copy = g_strdup(lines->pdata[place]);
    return !*text_trim(copy);
}

static guint place_of(const OutlineLine *line)
{
    return (guint)line->number - 1;
}

static bool check_section(const Outline *outline, int section, int first, Context *context)
{
    return (section >= first && section <= outline->sections) ||
           fail_input(context, "there is no section %d", section);
}

/* A heading starts at the comments that stand directly above it. */
static guint start_of(const GPtrArray *lines, const Outline *outline, const OutlineLine *heading)
{
    guint start = place_of(heading);
    guint least = heading == outline_next(outline, NULL) ? 0 : place_of(heading - 1) + 1;
    while (start > least && !is_blank(lines, start - 1))
        start--;
    return start;
}

/* Without the blank lines that follow it. The top is all that comes before the first section. */
static Span span_of(const GPtrArray *lines, const Outline *outline, int section)
{
    const OutlineLine *first = section ? outline_find(outline, section, NULL) : NULL;
    const OutlineLine *after = outline_next(outline, first);
    while (after && after->section == section)
        after = outline_next(outline, after);
    Span span = {first ? start_of(lines, outline, first) : 0,
                 after ? start_of(lines, outline, after) : lines->len};
    while (span.end > span.start && is_blank(lines, span.end - 1))
        span.end--;
    return span;
}

/* The value or section's name that the line gives in a file of this scope, or NULL. */
static char *read_back(Scope scope, const char *line)
{
    g_autofree char *file = g_strdup_printf("[%s]\n%s", settings_heading(scope), line);
    g_autoptr(Outline) outline = outline_new(file);
    const OutlineLine *read = outline_next(outline, outline_next(outline, NULL));
    return read ? g_strdup(read->value) : NULL;
}

static bool reads_back(Scope scope, const char *line, const char *text)
{
    g_autofree char *read = read_back(scope, line);
    return g_strcmp0(read, text) == 0;
}

/* The text between `before` and `after`, in whichever quotes it needs. */
static char *write_line(Scope scope, const char *before, const char *given, const char *after,
                        Context *context)
{
    static const char *const quotes[][2] = {{"", ""}, {"\"", "\""}, {"“", "”"}, {"«", "»"}};
    g_autofree char *copy = g_strdup(given);
    for (char *c = copy; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    const char *text = text_trim(copy);
    bool looks_like_comment = strstr(text, " # ") || strstr(text, "  ;");
    for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++) {
        /* Without quotes, the reader would ask whether a comment was meant. */
        const char *const *pair = quotes[(i + looks_like_comment) % G_N_ELEMENTS(quotes)];
        g_autofree char *line =
            g_strconcat(before, *text ? " " : "", pair[0], text, pair[1], after, NULL);
        if (reads_back(scope, line, text))
            return g_steal_pointer(&line);
    }
    g_autofree char *excerpt = text_excerpt(text);
    fail_input(context, "part of \"%s\" would be read as a comment" REMEDY "leave out the # or ;",
               excerpt);
    return NULL;
}

/* `text` may be NULL. The old line's comment follows it if it can, and else gets a line. */
static void replace_line(GPtrArray *lines, Scope scope, const OutlineLine *old, const char *text)
{
    g_ptr_array_remove_index(lines, place_of(old));
    g_autofree char *value = text ? read_back(scope, text) : NULL;
    g_autofree char *both = text ? g_strconcat(text, "  ", old->comment, NULL) : NULL;
    bool together = text && *old->comment && reads_back(scope, both, value);
    if (text)
        g_ptr_array_insert(lines, (int)place_of(old), g_strdup(together ? both : text));
    if (*old->comment && !together)
        g_ptr_array_insert(lines, (int)place_of(old), g_strdup(old->comment));
}

/* Under an example of the key in a comment, or else under the last key or heading. */
static guint place_for_key(const GPtrArray *lines, const Outline *outline, int section,
                           const char *key)
{
    Span span = span_of(lines, outline, section);
    g_autofree char *example = g_strdup_printf("# %s =", key);
    guint first = span.end, place = span.end;
    FOR_EACH_LINE (line, outline)
        if (line->section == section && place_of(line) < span.end) {
            first = MIN(first, place_of(line));
            place = place_of(line) + 1;
        }
    for (guint i = first; i < span.end; i++)
        if (g_str_has_prefix(lines->pdata[i], example))
            return i + 1;
    return place;
}

static char *write_key(const Outline *outline, const char *key, const char *value, Context *context)
{
    int found = setting_find_for(key, outline->scope);
    if (found < 0 || strcmp(setting_table[found].name, key) != 0) {
        g_autofree char *excerpt = text_excerpt(key);
        fail_input(context, "there is no key \"%s\"", excerpt);
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(value);
    if (found == KEY_COPYRIGHT)
        g_string_replace(text, "\n", "\\n", 0);
    g_autofree char *before = g_strconcat(key, " =", NULL);
    return write_line(outline->scope, before, text->str, "",
                      at_origin(context, (Origin){.key = key}));
}

char *edit_set(const char *text, int section, const char *key, const char *value, Context *context)
{
    g_autoptr(Outline) outline = outline_new(text);
    g_autoptr(GPtrArray) lines = split_lines(text);
    int found = setting_find_for(key, outline->scope);
    bool blanks = !value && !section && found >= 0 && setting_is_inherited((Key)found) &&
                  settings_text_inherits(text);
    g_autofree char *written = blanks ? g_strconcat(key, " =", NULL) : NULL;
    if (!check_section(outline, section, 0, context) ||
        (value && !(written = write_key(outline, key, value, context))))
        return NULL;
    const OutlineLine *first = outline_find(outline, section, key);
    if (!first && written)
        g_ptr_array_insert(lines, (int)place_for_key(lines, outline, section, key),
                           g_strdup(written));
    /* From the end, so that the places hold. A key that was repeated is then there once. */
    for (guint i = outline->lines->len; i-- > 0;) {
        const OutlineLine *line = &g_array_index(outline->lines, OutlineLine, i);
        if (line->section == section && g_strcmp0(line->key, key) == 0)
            replace_line(lines, outline->scope, line, line == first ? written : NULL);
    }
    return join_lines(lines);
}

static char *write_heading(const Outline *outline, const char *name, Context *context)
{
    g_autofree char *before = g_strconcat("[", section_word(outline->scope), NULL);
    return write_line(outline->scope, before, name, "]", context);
}

char *edit_add_section(const char *text, const char *name, Context *context)
{
    g_autoptr(GPtrArray) lines = split_lines(text);
    g_autoptr(Outline) outline = outline_new(text);
    char *heading = write_heading(outline, name, context);
    if (!heading)
        return NULL;
    if (lines->len > 0 && !is_blank(lines, lines->len - 1))
        g_ptr_array_add(lines, g_strdup(""));
    g_ptr_array_add(lines, heading);
    return join_lines(lines);
}

char *edit_rename_section(const char *text, int section, const char *name, Context *context)
{
    g_autoptr(Outline) outline = outline_new(text);
    g_autofree char *heading =
        check_section(outline, section, 1, context) ? write_heading(outline, name, context) : NULL;
    if (!heading)
        return NULL;
    g_autoptr(GPtrArray) lines = split_lines(text);
    replace_line(lines, outline->scope, outline_find(outline, section, NULL), heading);
    return join_lines(lines);
}

char *edit_remove_section(const char *text, int section, Context *context)
{
    g_autoptr(Outline) outline = outline_new(text);
    if (!check_section(outline, section, 1, context))
        return NULL;
    g_autoptr(GPtrArray) lines = split_lines(text);
    Span span = span_of(lines, outline, section);
    bool ends_in_gap = span.end == lines->len || is_blank(lines, span.end);
    while (ends_in_gap && span.start > 0 && is_blank(lines, span.start - 1))
        span.start--;
    g_ptr_array_remove_range(lines, span.start, span.end - span.start);
    return join_lines(lines);
}

char *edit_move_section(const char *text, int section, int to, Context *context)
{
    g_autoptr(Outline) outline = outline_new(text);
    if (!check_section(outline, section, 1, context) || !check_section(outline, to, 1, context))
        return NULL;
    g_autoptr(GPtrArray) lines = split_lines(text), moved = g_ptr_array_new();
    /* Each section's place gets the lines of the section that is to stand there. */
    guint next = 0;
    for (int place = MIN(section, to); place <= MAX(section, to); place++) {
        Span here = span_of(lines, outline, place);
        Span from =
            span_of(lines, outline, place == to ? section : place + (section < to ? 1 : -1));
        for (; next < here.start; next++)
            g_ptr_array_add(moved, lines->pdata[next]);
        for (guint i = from.start; i < from.end; i++)
            g_ptr_array_add(moved, lines->pdata[i]);
        next = here.end;
    }
    for (; next < lines->len; next++)
        g_ptr_array_add(moved, lines->pdata[next]);
    return join_lines(moved);
}
