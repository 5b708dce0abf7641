#include "io/formats/record.h"

#include "base/text.h"
#include "io/formats/groups.h"

#include <string.h>

static const char *const first_format_keys[] = {"dots", "one_two", NULL};
static const char *const second_format_keys[] = {"negative", "thermos", "cages", NULL};
/* Keys whose value may look like a clue, and is none or is read elsewhere. */
static const char *const harmless_keys[] = {"box",      "expect", "tags",    "meta",  "metadata",
                                            "source",   "notes",  "authors", "title", "name",
                                            "solution", "pupil",  "section", NULL};

static bool is_named_as_a_rule(const char *key)
{
    static const char *const openings[] = {
        "anti",   "arrow",  "cage",     "constraint", "diagonal",       "disjoint", "jigsaw",
        "killer", "knight", "parity",   "palindrome", "nonconsecutive", "region",   "renban",
        "thermo", "xv",     "sandwich", "whisper",    "windoku"};
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++)
        if (g_ascii_strncasecmp(key, openings[i], strlen(openings[i])) == 0)
            return true;
    return false;
}

static bool names_a_cell(json_t *value)
{
    const char *key = NULL;
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (value, index, item)
        if (names_a_cell(item))
            return true;
    json_object_foreach (value, key, item)
        if (names_a_cell(item))
            return true;
    return cell_of_code(json_string_value(value), MAX_SIZE) >= 0;
}

/* Other programs add keys of their own, so a key is judged by its name and its value. */
static bool looks_like_a_clue(const char *key, json_t *value)
{
    return !g_strv_contains(harmless_keys, key) && (is_named_as_a_rule(key) || names_a_cell(value));
}

/* Format 1 promised to pass unknown keys, so it refuses only the lists of format 2. */
static bool check_first_format_key(const char *key, json_t *value, Context *context)
{
    if (g_strv_contains(second_format_keys, key) && json_is_array(value))
        return fail_input(context,
                          "a record of format 1 is a Kropki, and cannot hold this \"%s\"" REMEDY
                          "add \"format\":2, with \"negative\" in place of \"dots\"",
                          key);
    bool names_another = strcmp(key, "variant") == 0 && json_is_string(value) &&
                         text_find(json_string_value(value), variant_names) > VARIANT_KROPKI;
    g_autofree char *name =
        names_another || looks_like_a_clue(key, value) ? text_excerpt(key) : NULL;
    if (name)
        warn(context,
             "\"%s\" is passed over, as a record of format 1 is a plain Kropki" REMEDY
             "make sure that it is no rule",
             name);
    return true;
}

static bool check_second_format_key(const char *key, json_t *value, Context *context)
{
    if (g_strv_contains(first_format_keys, key))
        return fail_input(context,
                          "a record of format 2 has no \"%s\"" REMEDY
                          "remove it, and list the marks that are all shown in \"negative\"",
                          key);
    bool is_label = json_is_string(value) || json_is_number(value);
    if (g_strv_contains(second_format_keys, key) || g_strv_contains(harmless_keys, key) ||
        (is_label && !looks_like_a_clue(key, value)))
        return true;
    g_autofree char *name = text_excerpt(key);
    return fail_input(context,
                      "\"%s\" looks like a clue or rule that kropki does not support" REMEDY
                      "if it is only a remark, move it into \"metadata\"",
                      name);
}

bool record_check_keys(json_t *record, int format, Context *context)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (record, key, value)
        if (!json_is_empty(value) &&
            !(format == 1 ? check_first_format_key : check_second_format_key)(key, value, context))
            return false;
    return true;
}

static bool read_lists(json_t *record, Puzzle *puzzle, Context *context)
{
    for (const char *const *key = second_format_keys; *key; key++) {
        json_t *list = json_object_get(record, *key);
        if (!json_is_empty(list) && !json_is_array(list))
            return fail_input(context, "\"%s\" must be a list, in [ ]", *key);
    }
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(record, "negative"), index, item)
        if (!negative_read(json_string_value(item), &puzzle->rules, context))
            return false;
    for (const GroupFormat *const *format = group_formats; *format; format++)
        json_array_foreach (json_object_get(record, (*format)->key), index, item) {
            GroupSpelling group = {.number = index + 1};
            if (!(*format)->read_record(item, &group, context) ||
                !group_read(puzzle, group, context))
                return false;
        }
    return true;
}

bool record_read_clues(json_t *record, Entry *entry, Context *context)
{
    Puzzle *puzzle = &entry->graded.puzzle;
    json_t *name = json_object_get(record, "variant");
    Variant label = VARIANT_MIXED;
    puzzle->rules.negative = 0;
    if ((!json_is_empty(name) && !variant_read(json_string_value(name), &label, context)) ||
        !read_lists(record, puzzle, context))
        return false;
    classify_labelled(puzzle, label, context);
    entry->assumed &= ASSUMED_BOXES;
    if (entry->assumed && !rules_variant(&puzzle->rules)->boxes_from)
        rules_set_boxes(&puzzle->rules, true);
    return true;
}

static void write_groups(const Puzzle *puzzle, const GroupFormat *format, GString *out)
{
    bool is_first = true;
    FOR_EACH_GROUP (group, &puzzle->groups) {
        if (!marks_have(format->marks, group->mark))
            continue;
        g_string_append_c(out, ',');
        if (is_first)
            g_string_append_printf(out, "\"%s\":[", format->key);
        format->write_record(puzzle, group, out);
        is_first = false;
    }
    g_string_append(out, is_first ? "" : "]");
}

void record_write_clues(const Puzzle *puzzle, GString *out)
{
    const char *before = ",\"negative\":[";
    for (Mark mark = MARK_WHITE; mark <= LAST_BOUNDARY_MARK; mark++)
        if (marks_have(puzzle->rules.negative, mark)) {
            g_string_append_printf(out, "%s\"%c\"", before, clue_table[mark].letter);
            before = ",";
        }
    g_string_append(out, puzzle->rules.negative ? "]" : "");
    for (const GroupFormat *const *format = group_formats; *format; format++)
        write_groups(puzzle, *format, out);
}
