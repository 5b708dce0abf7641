#include "io/formats/record.h"

#include "base/text.h"
#include "io/formats/groups.h"

#include <string.h>

static const char *const first_format_keys[] = {"dots", "one_two", NULL};
static const char *const second_format_keys[] = {"negative", "thermos", "cages", NULL};
static const char *const third_format_keys[] = {"regions", "diagonals", "one_two", NULL};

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
                          "a record of this format has no \"%s\"" REMEDY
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

static bool check_key(const char *key, json_t *value, int format, Context *context)
{
    if (format == 1)
        return check_first_format_key(key, value, context);
    if (!g_strv_contains(third_format_keys, key) ||
        (format == 2 && g_strv_contains(first_format_keys, key)))
        return check_second_format_key(key, value, context);
    return format > 2 ||
           fail_input(context, "a record of format 2 has no \"%s\"" REMEDY "give it \"format\":3",
                      key);
}

bool record_check_keys(json_t *record, int format, Context *context)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (record, key, value)
        if (!json_is_empty(value) && !check_key(key, value, format, context))
            return false;
    return true;
}

/* The format of an item in the list of `usual`. */
static const GroupFormat *format_of_item(const GroupFormat *usual, const json_t *item)
{
    for (const GroupFormat *const *format = group_formats; *format; format++)
        if ((*format)->own_key && strcmp((*format)->key, usual->key) == 0 &&
            json_object_get(item, (*format)->own_key))
            return *format;
    return usual;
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
        json_array_foreach ((*format)->own_key ? NULL : json_object_get(record, (*format)->key),
                            index, item) {
            GroupSpelling group = {.number = index + 1};
            if (!format_of_item(*format, item)->read_record(item, &group, context) ||
                !group_read(puzzle, group, context))
                return false;
        }
    return groups_finish(puzzle, context);
}

static bool read_houses(json_t *record, Entry *entry, Context *context)
{
    Puzzle *puzzle = &entry->graded.puzzle;
    json_t *regions = json_object_get(record, "regions"),
           *diagonals = json_object_get(record, "diagonals");
    puzzle->rules.diagonals = json_is_true(diagonals);
    if (!json_is_empty(diagonals) && !puzzle->rules.diagonals)
        return fail_input(context, "\"diagonals\" must be true or false");
    if (json_is_empty(regions))
        return true;
    entry->assumed = 0;
    if (!json_is_empty(json_object_get(record, "box")))
        return fail_input(context, "regions take the place of boxes" REMEDY "make \"box\" null");
    return regions_parse(puzzle, json_string_value(regions), context);
}

bool record_read_clues(json_t *record, int format, Entry *entry, Context *context)
{
    Puzzle *puzzle = &entry->graded.puzzle;
    Rules *rules = &puzzle->rules;
    json_t *name = json_object_get(record, "variant");
    Variant label = VARIANT_MIXED;
    rules->negative = 0;
    if ((!json_is_empty(name) && !variant_read(json_string_value(name), &label, context)) ||
        !read_houses(record, entry, context) || !read_lists(record, puzzle, context))
        return false;
    classify_labelled(puzzle, label, context);
    entry->assumed = entry->assumed & ASSUMED_BOXES && boxes_assume(rules) ? ASSUMED_BOXES : 0;
    if (rules->one_two_black && !rules_variant(rules)->has_one_two)
        return fail_input(context, "\"one_two\" is only for a Kropki with no other clues" REMEDY
                                   "remove it");
    return format >= record_format_for(rules) ||
           fail_input(context, "a record of format 2 has no cages with a \"target\"" REMEDY
                               "give it \"format\":3");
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
    g_string_append(out, puzzle->rules.one_two_black ? ",\"one_two\":\"black\"" : "");
    if (puzzle->rules.boxes == BOXES_JIGSAW)
        g_string_append_printf(out, ",\"regions\":\"%s\"", regions_text(puzzle).text);
    g_string_append(out, puzzle->rules.diagonals ? ",\"diagonals\":true" : "");
    for (const GroupFormat *const *format = group_formats; *format; format++)
        write_groups(puzzle, *format, out);
}
