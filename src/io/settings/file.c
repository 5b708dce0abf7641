/* Reading a book, worksheet or daily file into settings. */
#include "io/settings/settings.h"

#include "base/keyfile.h"
#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    Settings *top, *current;
    const char *folder;
    bool has_content;
} Reading;

static const char *const headings[] = {"book", "worksheet", "daily", "section", NULL};

static const char *heading_of(Scope scope)
{
    return headings[scope == FOR_BOOK ? 0 : scope == FOR_WORKSHEET ? 1 : 2];
}

static bool read_section(Reading *reading, char *name, const char *origin, GError **error)
{
    if (reading->top->scope != FOR_BOOK)
        return fail_input(error, "only a book has sections; put these keys under [%s]",
                          heading_of(reading->top->scope));
    if (reading->top->sections->len >= LIMIT_SECTIONS)
        return fail_input(error, "over the limit of %d sections; split the book", LIMIT_SECTIONS);
    if (g_utf8_strlen(name, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(error, "the name is over the limit of %d characters; shorten it",
                          LIMIT_VALUE_CHARACTERS);
    name = text_trim(name);
    reading->current =
        settings_add_section(reading->top, text_unquote(name + (*name == ':')), origin);
    return true;
}

static bool read_heading(Reading *reading, KeyLine *line, GError **error)
{
    char *rest = line->heading;
    while (g_unichar_isalpha(g_utf8_get_char(rest)))
        rest = g_utf8_next_char(rest);
    g_autofree char *word = g_utf8_strdown(line->heading, rest - line->heading);
    const char *own = heading_of(reading->top->scope);
    if (strcmp(word, "section") == 0)
        return read_section(reading, rest, line->origin, error);
    if (strcmp(word, own) == 0 && !*rest) {
        reading->current = reading->top;
        return true;
    }
    if (text_find(word, headings) >= 0 && !*rest)
        return fail_input(error, "this file is for `kropki %s`, not `kropki %s`", word, own);
    g_autofree char *excerpt = text_excerpt(line->heading);
    return fail_input(error, "there is no heading [%s]; use [%s]%s", excerpt, own,
                      reading->top->scope == FOR_BOOK ? " or [section NAME]" : "");
}

/* A comment may follow any value that could not itself hold a # or ; */
static char *strip_comment(const Setting *setting, char *value)
{
    char *quote = *value == '"' ? strchr(value + 1, '"') : NULL;
    bool is_text = setting->type == TYPE_TEXT || setting->type == TYPE_PATH;
    if (quote && is_text) {
        char next = quote[1 + strspn(quote + 1, " \t")];
        if (next == '#' || next == ';')
            quote[1] = '\0';
    }
    for (char *c = value + (setting->type == TYPE_COLOUR && *value); !is_text && *c; c++)
        if ((*c == '#' || (*c == ';' && !setting->list)) &&
            (c == value || g_ascii_isspace(c[-1]))) {
            *c = '\0';
            break;
        }
    return value;
}

static bool read_setting(Reading *reading, KeyLine *line, GError **error)
{
    int key = settings_find_key(reading->current, line->key, false, error);
    if (key < 0)
        return false;
    const Setting *setting = &setting_table[key];
    Value **slot = &reading->current->values[key];
    if (*slot)
        return fail_input(
            error, "%s is repeated: it was set at %s; keep one%s", setting->name, (*slot)->origin,
            setting->list && key != KEY_LEVEL ? ", with commas between its items" : "");
    char *text = strip_comment(setting, line->value);
    if (setting->type == TYPE_TEXT && *text != '"' && (strstr(text, " # ") || strstr(text, "  ;")))
        report_warning("%s: the whole line is printed as the %s; give a comment a line of its own, "
                       "or put the text in quotes",
                       line->origin, setting->name);
    if (!(setting->list && setting->type == TYPE_PATH))
        text = text_unquote(text);
    if (!*text && (setting->type == TYPE_TEXT || setting->type == TYPE_ISBN))
        return true; /* a template's line, left blank */
    if (!*text)
        return fail_input(error, "%s has no value; give one, or remove the line", setting->name);
    *slot = value_parse((Key)key, text, reading->folder, error);
    if (*slot)
        (*slot)->origin = g_strdup(line->origin);
    return *slot != NULL;
}

static bool read_line(void *context, KeyLine *line, GError **error)
{
    Reading *reading = context;
    if (!reading->has_content)
        reading->top->origin = g_strdup(line->origin);
    reading->has_content = true;
    return line->heading ? read_heading(reading, line, error) : read_setting(reading, line, error);
}

bool settings_parse(Settings *top, char *text, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    Reading reading = {.top = top, .current = top, .folder = folder};
    return keyfile_parse(text, path, read_line, &reading, error) &&
           (reading.has_content ||
            fail_input(error, "%s: the file is empty; `kropki new` writes one to start from",
                       path));
}

bool settings_read_file(Settings *top, const char *path, GError **error)
{
    g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, error);
    return text && settings_parse(top, text, path, error);
}
