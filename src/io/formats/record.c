#include "io/formats/record.h"

#include "base/text.h"
#include "engine/puzzle/identity.h"

#include <string.h>

char *rules_as_settings(const Rules *rules, unsigned which)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_autofree char *boxes = g_strdup_printf("boxes = %dx%d", rules->box_rows, rules->box_columns);
    if (which & ASSUMED_BOXES)
        g_ptr_array_add(parts, rules->box_rows ? boxes
                               : rules->boxes  ? "boxes = jigsaw"
                                               : "boxes = no");
    if (which & ASSUMED_DOTS && variant_table[rules->variant].can_show_all)
        g_ptr_array_add(parts, rules->negative ? "dots = all" : "dots = some");
    if (which & ASSUMED_ONE_TWO && rules_variant(rules)->has_one_two)
        g_ptr_array_add(parts, rules->one_two_black ? "one-two = black" : "one-two = either");
    return text_join(parts);
}

static const char *string_at(json_t *record, const char *key)
{
    const char *text = json_string_value(json_object_get(record, key));
    return text && *text ? text : NULL;
}

static bool is_absent(const json_t *value)
{
    return !value || json_is_null(value);
}

static bool read_option(json_t *record, const char *key, const char *yes, const char *no,
                        bool *option, Context *context)
{
    if (is_absent(json_object_get(record, key)))
        return true;
    const char *text = string_at(record, key);
    *option = text && g_ascii_strcasecmp(text, yes) == 0;
    return *option || (text && g_ascii_strcasecmp(text, no) == 0) ||
           fail_input(context, "\"%s\" must be \"%s\" or \"%s\"", key, yes, no);
}

static bool read_rules(json_t *record, Rules *rules, Context *context)
{
    json_t *size = json_object_get(record, "size"), *box = json_object_get(record, "box");
    if (!rules_for_file(json_whole_number(size), rules, context))
        return false;
    if (json_is_null(box))
        rules_set_boxes(rules, false);
    else if (box && json_array_size(box) != 2)
        return fail_input(context, "\"box\" must be [rows, columns] or null");
    else if (box && !rules_with_boxes(rules, json_whole_number(json_array_get(box, 0)),
                                      json_whole_number(json_array_get(box, 1)), context))
        return false;
    bool all = true;
    if (!read_option(record, "dots", "all", "some", &all, context))
        return false;
    rules_show_all(rules, all);
    return read_option(record, "one_two", "black", "either", &rules->one_two_black, context);
}

static bool refuse_mark(const char *key, const char *letter, Context *context)
{
    if (mark_of_letter(*letter) != MARK_UNKNOWN)
        return fail_input(context,
                          "\"%s\" has the mark %c, which a record of format 1 cannot hold" REMEDY
                          "add \"format\":2, with \"negative\" in place of \"dots\"",
                          key, *letter);
    g_autofree char *one = g_utf8_substring(letter, 0, 1), *name = text_excerpt(one);
    return fail_input(context,
                      "\"%s\" has the mark \"%s\", which kropki does not know" REMEDY
                      "use w, b or . and, in format 2, x, v, < or >",
                      key, name);
}

static bool read_marks(json_t *record, int format, bool below, Puzzle *puzzle, Context *context)
{
    const char *key = below ? "v" : "h", *text = string_at(record, key);
    if (format > 1 && json_is_empty(json_object_get(record, key)))
        return true;
    int size = puzzle->rules.size, rows = size - below, columns = size - !below;
    Mark last = format > 1 ? LAST_BOUNDARY_MARK : MARK_BLACK;
    for (const char *letter = text; letter && *letter; letter++)
        if (*letter != '/' && mark_of_letter(*letter) > last)
            return refuse_mark(key, letter, context);
    for (int row = 0; text && row < rows; row++) {
        for (int column = 0; text && column < columns; column++) {
            Mark mark = mark_of_letter(*text);
            (below ? puzzle->below : puzzle->right)[row * size + column] = (uint8_t)mark;
            text = mark != MARK_UNKNOWN ? text + 1 : NULL;
        }
        if (text && *text++ != (row + 1 < rows ? '/' : '\0'))
            text = NULL;
    }
    return text || fail_input(context, "\"%s\" must be %d rows of %d marks (%s or .), joined by /",
                              key, rows, columns, format > 1 ? "w, b, x, v, <, >" : "w, b");
}

static bool read_givens(json_t *record, Puzzle *puzzle, Context *context)
{
    json_t *value = json_object_get(record, "givens");
    if (is_absent(value))
        return true;
    const char *text = json_string_value(value);
    int cells = rules_cells(&puzzle->rules);
    bool good = text && strlen(text) == (size_t)cells;
    for (int cell = 0; good && cell < cells; cell++) {
        int digit = digit_of_character(text[cell]);
        good = digit >= 0 && digit <= puzzle->rules.size;
        puzzle->givens.digits[cell] = (uint8_t)digit;
    }
    return good || fail_input(context, "\"givens\" must be %d characters, each . or 1 to %d", cells,
                              puzzle->rules.size);
}

Labels labels_read(json_t *record)
{
    json_int_t seed = json_whole_number(json_object_get(record, "seed"));
    json_int_t number = json_whole_number(json_object_get(record, "number"));
    return (Labels){
        .title = string_at(record, "title"),
        .author = string_at(record, json_object_get(record, "author") ? "author" : "setter"),
        .ruleset = string_at(record, "ruleset"),
        .number = number > 0 && number < G_MAXINT / 2 ? (int)number : 0,
        .section = string_at(record, "section"),
        .pupil = string_at(record, "pupil"),
        .date = string_at(record, "date"),
        .series = string_at(record, "series"),
        .has_seed = seed >= 0,
        .seed = seed,
        .deal = string_at(record, "deal"),
        .style = string_at(record, "style"),
        .replaces = string_at(record, "replaces"),
        .code = string_at(record, "code"),
        .sheet = string_at(record, "sheet"),
        .large_print = string_at(record, "large_print"),
    };
}

char *record_extra(json_t *record)
{
    static const char *const ours[] = {
        "format",   "id",    "size",   "box",      "dots",      "one_two",     "variant",
        "givens",   "h",     "v",      "solution", "level",     "effort",      "negative",
        "thermos",  "cages", "title",  "author",   "ruleset",   "number",      "section",
        "pupil",    "date",  "series", "seed",     "deal",      "style",       "added",
        "replaces", "code",  "sheet",  "regions",  "diagonals", "large_print", NULL};
    g_autoptr(json_t) extra = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (record, key, value)
        if (!g_strv_contains(ours, key))
            json_object_set(extra = extra ? extra : json_object(), key, value);
    return extra ? json_dumps(extra, JSON_COMPACT | JSON_EMBED) : NULL;
}

static void read_labels(json_t *record, Entry *entry)
{
    entry->labels = labels_read(record);
    entry->stated_solution = string_at(record, "solution");
    entry->stated_level = string_at(record, "level");
    entry->stated_effort =
        (int)CLAMP(json_whole_number(json_object_get(record, "effort")), 0, G_MAXINT);
    entry->assumed = (json_object_get(record, "box") ? 0 : ASSUMED_BOXES) |
                     (string_at(record, "dots") ? 0 : ASSUMED_DOTS) |
                     (string_at(record, "one_two") ? 0 : ASSUMED_ONE_TWO);
}

bool record_read(json_t *record, Entry *entry, Context *context)
{
    json_t *stated = json_object_get(record, "format");
    if (stated && json_whole_number(stated) < 1)
        return fail_input(context, "\"format\" must be a whole number, such as %d", RECORD_FORMAT);
    if (json_whole_number(stated) > RECORD_FORMAT)
        return fail_input(
            context,
            "this record is in format %lld, and this kropki reads up to format %d" REMEDY
            "use a newer release",
            json_whole_number(stated), RECORD_FORMAT);
    int format = stated ? (int)json_whole_number(stated) : 1;
    Puzzle *puzzle = &entry->graded.puzzle;
    read_labels(record, entry);
    return record_check_keys(record, format, context) &&
           read_rules(record, &puzzle->rules, context) &&
           read_marks(record, format, false, puzzle, context) &&
           read_marks(record, format, true, puzzle, context) &&
           read_givens(record, puzzle, context) &&
           (format == 1 || record_read_clues(record, format, entry, context));
}

static char *put_marks(char *to, const uint8_t *marks, int size, int rows, int columns)
{
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            *to++ = clue_table[marks[row * size + column]].letter;
        *to++ = '/';
    }
    return to - 1;
}

static char *put_number(char *to, int number)
{
    if (number >= 10)
        to = put_number(to, number / 10);
    *to = (char)('0' + number % 10);
    return to + 1;
}

/* Written by hand: building a JSON tree would take as long as dealing the puzzle. */
static void write_puzzle(const Graded *graded, GString *out)
{
    const Puzzle *puzzle = &graded->puzzle;
    const Rules *rules = &puzzle->rules;
    int size = rules->size;
    int format = record_format_for(rules);
    char line[600], *to = put_number(stpcpy(line, "{\"format\":"), format);
    to = stpcpy(stpcpy(to, ",\"id\":\""), puzzle_id(puzzle).text);
    to = stpcpy(put_number(stpcpy(to, "\",\"size\":"), size), ",\"box\":");
    if (rules->box_rows) {
        to = stpcpy(put_number(stpcpy(to, "["), rules->box_rows), ",");
        to = stpcpy(put_number(to, rules->box_columns), "]");
    } else {
        to = stpcpy(to, "null");
    }
    if (format == 1) {
        to = stpcpy(stpcpy(to, ",\"dots\":\""), rules->negative ? "all" : "some");
        to = stpcpy(stpcpy(to, "\",\"one_two\":\""), rules->one_two_black ? "black" : "either");
    } else {
        to = stpcpy(stpcpy(to, ",\"variant\":\""), variant_code(rules->variant));
    }
    to = stpcpy(stpcpy(to, "\",\"givens\":\""), grid_text(&puzzle->givens, size).text);
    to = put_marks(stpcpy(to, "\",\"h\":\""), puzzle->right, size, size, size - 1);
    to = put_marks(stpcpy(to, "\",\"v\":\""), puzzle->below, size, size - 1, size);
    if (graded->solution.digits[0])
        to = stpcpy(stpcpy(to, "\",\"solution\":\""), grid_text(&graded->solution, size).text);
    if (graded->solution.digits[0] && graded->level != LEVEL_UNGRADED) {
        to = stpcpy(stpcpy(to, "\",\"level\":\""), level_names[graded->level]);
        to = put_number(stpcpy(to, "\",\"effort\":"), graded->effort);
    } else {
        to = stpcpy(to, "\",\"level\":null,\"effort\":null");
    }
    g_string_append_len(out, line, to - line);
}

static bool needs_no_escape(const char *text)
{
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
        text++;
    return !*text;
}

/* Nearly every label is plain, and a large book has 100,000 of them. */
void record_write_text(const char *key, const char *text, GString *out)
{
    bool is_plain = text && needs_no_escape(text);
    g_autoptr(json_t) value = is_plain ? NULL : json_string(text);
    if (!is_plain && !value)
        return;
    g_string_append(g_string_append(g_string_append(out, ",\""), key), "\":");
    if (is_plain)
        g_string_append_c(g_string_append(g_string_append_c(out, '"'), text), '"');
    else
        json_append(value, out);
}

void labels_write(const Labels *labels, GString *out)
{
    record_write_text("title", labels->title, out);
    record_write_text("author", labels->author, out);
    record_write_text("ruleset", labels->ruleset, out);
    if (labels->number)
        g_string_append_printf(out, ",\"number\":%d", labels->number);
    record_write_text("section", labels->section, out);
    record_write_text("pupil", labels->pupil, out);
    record_write_text("sheet", labels->sheet, out);
    record_write_text("large_print", labels->large_print, out);
    record_write_text("code", labels->code, out);
    record_write_text("date", labels->date, out);
    record_write_text("series", labels->series, out);
    if (labels->has_seed)
        g_string_append_printf(out, ",\"seed\":%" G_GINT64_FORMAT, (gint64)labels->seed);
    record_write_text("deal", labels->deal, out);
    record_write_text("style", labels->style, out);
    record_write_text("replaces", labels->replaces, out);
    if (labels->extra)
        g_string_append(g_string_append_c(out, ','), labels->extra);
}

void record_write(const Graded *graded, const Labels *labels, GString *out)
{
    write_puzzle(graded, out);
    if (record_format_for(&graded->puzzle.rules) > 1)
        record_write_clues(&graded->puzzle, out);
    if (labels)
        labels_write(labels, out);
    g_string_append(out, "}\n");
}
