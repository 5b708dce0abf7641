#include "io/settings/outline.h"

#include "base/keyfile.h"
#include "base/text.h"
#include "io/settings/layers.h"

#include <string.h>

typedef struct {
    Outline *outline;
    int section;
    bool has_job;
} OutlineReader;

static OutlineLine read_heading(OutlineReader *reading, const KeyLine *line)
{
    char *name = NULL;
    Scope scope = heading_scope(line->heading, &name);
    if (scope & FOR_ANY_SECTION) {
        reading->section = ++reading->outline->sections;
    } else if (scope) {
        reading->outline->scope = reading->has_job ? reading->outline->scope : scope;
        reading->has_job = true;
        reading->section = 0;
    }
    return (OutlineLine){.value = g_strdup(name), .comment = g_strdup(line->value)};
}

static OutlineLine read_key(const OutlineReader *reading, const KeyLine *line)
{
    static const Setting unknown = {.type = TYPE_TEXT};
    int key = setting_find_for(line->key, reading->outline->scope);
    const Setting *setting = key < 0 ? &unknown : &setting_table[key];
    g_autofree char *copy = g_strdup(line->value);
    char *value = value_strip_comment(setting, copy);
    char *comment = g_strdup(text_trim(line->value + strlen(value)));
    return (OutlineLine){.key = g_strdup(key < 0 ? line->key : setting->name),
                         .value = g_strdup(value_unquote(setting, value)),
                         .comment = comment};
}

static bool read_line(void *data, KeyLine *line, Context *context G_GNUC_UNUSED)
{
    OutlineReader *reading = data;
    OutlineLine found = line->heading ? read_heading(reading, line) : read_key(reading, line);
    found.number = line->number;
    found.section = reading->section;
    g_array_append_val(reading->outline->lines, found);
    return true;
}

static void clear_line(void *data)
{
    OutlineLine *line = data;
    g_free(line->key);
    g_free(line->value);
    g_free(line->comment);
}

Outline *outline_new(const char *text)
{
    Outline *outline = g_new(Outline, 1);
    *outline =
        (Outline){.scope = FOR_BOOK, .lines = g_array_new(false, false, sizeof(OutlineLine))};
    g_array_set_clear_func(outline->lines, clear_line);
    g_autofree char *copy = g_strdup(text);
    keyfile_parse(copy, "", read_line, &(OutlineReader){.outline = outline}, NULL);
    return outline;
}

void outline_free(Outline *outline)
{
    if (!outline)
        return;
    g_array_unref(outline->lines);
    g_free(outline);
}

const OutlineLine *outline_next(const Outline *outline, const OutlineLine *line)
{
    const OutlineLine *first = (const OutlineLine *)outline->lines->data;
    size_t next = line ? (size_t)(line - first) + 1 : 0;
    return next < outline->lines->len ? first + next : NULL;
}

const OutlineLine *outline_find(const Outline *outline, int section, const char *key)
{
    FOR_EACH_LINE (line, outline)
        if (line->section == section && g_strcmp0(line->key, key) == 0)
            return line;
    return NULL;
}
