#include "io/formats/fpuzzles.h"

#include "engine/puzzle/houses.h"

#include <string.h>

static const char *const known_keys[] = {"size",
                                         "grid",
                                         "difference",
                                         "ratio",
                                         "xv",
                                         "minimum",
                                         "maximum",
                                         "thermometer",
                                         "killercage",
                                         "diagonal+",
                                         "diagonal-",
                                         "nonconsecutive",
                                         "negative",
                                         "title",
                                         "author",
                                         "solution",
                                         "ruleset",
                                         "metadata",
                                         "highlightConflicts",
                                         "disabledlogic",
                                         "truecandidatesoptions",
                                         NULL};
static const char *const known_cell_keys[] = {
    "value",     "given",      "region", "c", "cArray", "centerPencilMarks", "cornerPencilMarks",
    "highlight", "candidates", NULL};

enum { NO_REGION = UINT8_MAX };

typedef struct {
    Puzzle *puzzle;
    GPtrArray *unsupported;
} GridReader;

static void refuse_other_keys(GridReader *reader, json_t *object, const char *const *known)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value)
        if (!g_strv_contains(known, key) && !json_is_empty(value))
            fpuzzles_refuse(reader->unsupported, key);
}

/* Most of the metadata is about the file, but SudokuPad also takes a few rules from it. */
static void refuse_rules_in_metadata(GridReader *reader, json_t *metadata)
{
    static const char *const rules[] = {"antiknight", "antiking", "nonconsecutive"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        if (!json_is_empty(json_object_get(metadata, rules[i])))
            fpuzzles_refuse(reader->unsupported, rules[i]);
}

/* A cell may be in no region. If all are, there are no boxes. */
static bool read_regions(GridReader *reader, const uint8_t *regions, Context *context)
{
    int cells = rules_cells(&reader->puzzle->rules), outside = 0;
    for (int cell = 0; cell < cells; cell++)
        outside += regions[cell] == NO_REGION;
    rules_set_boxes(&reader->puzzle->rules, false);
    if (outside > 0 && outside < cells)
        fpuzzles_refuse(reader->unsupported, "region (some cells are in none)");
    return outside > 0 || regions_read(reader->puzzle, regions, context);
}

static void read_diagonals(GridReader *reader, json_t *root)
{
    bool rising = !json_is_empty(json_object_get(root, "diagonal+")),
         falling = !json_is_empty(json_object_get(root, "diagonal-"));
    reader->puzzle->rules.diagonals = rising && falling;
    if (rising != falling)
        fpuzzles_refuse(reader->unsupported, rising ? "diagonal+ alone" : "diagonal- alone");
}

static bool read_grid(GridReader *reader, json_t *grid, Context *context)
{
    Puzzle *puzzle = reader->puzzle;
    int size = puzzle->rules.size;
    bool has_usual = rules_set_boxes(&puzzle->rules, true);
    uint8_t regions[MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        json_t *row = json_array_get(grid, (size_t)(cell / size));
        json_t *object = json_array_get(row, (size_t)(cell % size));
        if (json_array_size(grid) != (size_t)size || json_array_size(row) != (size_t)size ||
            !json_is_object(object))
            return fail_input(context, "\"grid\" must be %d rows of %d cells", size, size);
        refuse_other_keys(reader, object, known_cell_keys);
        json_t *region = json_object_get(object, "region");
        long long number = region      ? json_whole_number(region)
                           : has_usual ? puzzle_box_of(puzzle, cell)
                                       : cell / size;
        regions[cell] = number < 0 || number > NO_REGION ? NO_REGION : (uint8_t)number;
        json_t *value = json_object_get(object, "value");
        if (json_is_empty(json_object_get(object, "given")) || json_is_empty(value))
            continue;
        if (json_whole_number(value) < 1 || json_whole_number(value) > size)
            return fail_input(context, "the given at R%dC%d must be from 1 to %d", cell / size + 1,
                              cell % size + 1, size);
        puzzle->givens.digits[cell] = (uint8_t)json_whole_number(value);
    }
    return read_regions(reader, regions, context);
}

static void read_negative_rule(GridReader *reader, json_t *root)
{
    json_t *negative = json_object_get(root, "negative"), *item = NULL;
    Marks marks = json_is_empty(json_object_get(root, "nonconsecutive")) ? 0 : MARK_BIT(MARK_WHITE);
    size_t index = 0;
    if (!json_is_empty(negative) && !json_is_array(negative))
        fpuzzles_refuse(reader->unsupported, "negative");
    json_array_foreach (negative, index, item) {
        const char *name = json_is_string(item) ? json_string_value(item) : "?";
        g_autofree char *rule = g_strconcat("negative:", name, NULL);
        if (strcmp(name, "ratio") == 0)
            marks |= MARK_BIT(MARK_BLACK);
        else if (strcmp(name, "xv") == 0)
            marks |= LETTERS;
        else
            fpuzzles_refuse(reader->unsupported, rule);
    }
    reader->puzzle->rules.negative = (uint8_t)marks;
}

/* SudokuPad keeps some of the same keys in "metadata". */
static json_t *find_key(json_t *root, const char *key, const char *metadata_key)
{
    json_t *value = json_object_get(root, key);
    return json_is_empty(value) ? json_object_get(json_object_get(root, "metadata"), metadata_key)
                                : value;
}

/* A list or one string. Some editors write blanks or zeros when they have no solution. */
static const char *read_solution(json_t *value, int size, GridText *solution)
{
    value = json_array_size(value) == 1 ? json_array_get(value, 0) : value;
    g_auto(GStrv) parts =
        json_is_string(value) ? g_strsplit_set(json_string_value(value), ",;/ \r\n", -1) : NULL;
    g_autofree char *text = parts ? g_strjoinv("", parts) : NULL;
    size_t count = text ? strlen(text) : json_array_size(value), filled = 0;
    Grid grid = {0};
    for (size_t cell = 0; cell < count; cell++) {
        long long digit =
            text ? g_ascii_digit_value(text[cell]) : json_whole_number(json_array_get(value, cell));
        filled += digit > 0;
        if (count == (size_t)size * size && digit > 0 && digit <= size)
            grid.digits[cell] = (uint8_t)digit;
    }
    *solution = grid_text(&grid, size);
    return filled ? solution->text : NULL;
}

/* SudokuPad takes a cage with no cells, whose value is like "title: Friday", for metadata. */
static void gather_metadata(json_t *root, const char *key)
{
    json_t *cages = json_object_get(root, key);
    for (size_t i = 0; i < json_array_size(cages);) {
        json_t *cage = json_array_get(cages, i);
        const char *text = json_string_value(json_object_get(cage, "value"));
        if (!text || !strchr(text, ':') || !json_is_empty(json_object_get(cage, "cells"))) {
            i++;
            continue;
        }
        if (!json_is_object(json_object_get(root, "metadata")))
            json_object_set_new(root, "metadata", json_object());
        g_auto(GStrv) parts = g_strsplit(text, ":", 2);
        json_t *metadata = json_object_get(root, "metadata"),
               *earlier = json_object_get(metadata, g_strstrip(parts[0]));
        json_t *texts = json_is_array(earlier) ? json_incref(earlier) : json_pack("[O*]", earlier);
        json_array_append_new(texts, json_string(g_strstrip(parts[1])));
        json_object_set_new(metadata, parts[0], texts);
        json_array_remove(cages, i);
    }
}

/* A list of texts is joined, and put back where the root keeps it. */
static const char *read_text(json_t *root, const char *key, const char *metadata_key)
{
    json_t *value = find_key(root, key, metadata_key), *item = NULL;
    g_autoptr(GString) joined = g_string_new("");
    size_t index = 0;
    json_array_foreach (value, index, item)
        if (json_is_string(item))
            g_string_append_printf(joined, "%s%s", joined->len ? "\n" : "",
                                   json_string_value(item));
    if (joined->len)
        json_object_set_new(root, key, value = json_string(joined->str));
    return json_is_empty(value) ? NULL : json_string_value(value);
}

/* Our own rules text is dropped, and a setter's that follows it is kept. */
static void read_labels(json_t *root, const char *ruleset, Entry *entry)
{
    g_autofree char *own = fpuzzles_own_ruleset(&entry->graded.puzzle.rules);
    if (ruleset && g_str_has_prefix(ruleset, own))
        ruleset += strlen(own) + strspn(ruleset + strlen(own), " \n");
    entry->labels.title = read_text(root, "title", "title");
    entry->labels.author = read_text(root, "author", "author");
    entry->labels.ruleset = ruleset && *ruleset ? ruleset : NULL;
}

bool fpuzzles_read(json_t *root, Entry *entry, GridText *solution, Context *context)
{
    g_autoptr(GPtrArray) unsupported = g_ptr_array_new_with_free_func(g_free);
    GridReader reader = {.puzzle = &entry->graded.puzzle, .unsupported = unsupported};
    json_t *grid = json_object_get(root, "grid"), *size = json_object_get(root, "size");
    if (!json_is_array(grid))
        return fail_input(context,
                          "f-puzzles data needs a \"grid\"" REMEDY "export the puzzle again");
    if (!rules_for_file(size ? json_whole_number(size) : (long long)json_array_size(grid),
                        &reader.puzzle->rules, context))
        return false;
    gather_metadata(root, "cage");
    gather_metadata(root, "killercage");
    refuse_other_keys(&reader, root, known_keys);
    refuse_rules_in_metadata(&reader, json_object_get(root, "metadata"));
    read_negative_rule(&reader, root);
    read_diagonals(&reader, root);
    const char *ruleset = read_text(root, "ruleset", "rules");
    Marks told = fpuzzles_marks_told(ruleset);
    if (!read_grid(&reader, grid, context) ||
        !fpuzzles_read_clues(root, told, reader.puzzle, unsupported, context))
        return false;
    if (unsupported->len) {
        g_ptr_array_add(unsupported, NULL);
        g_autofree char *names = g_strjoinv(", ", (char **)unsupported->pdata);
        return fail_input(
            context,
            "this puzzle uses what kropki does not support: %s" REMEDY
            "without that it would be another puzzle, so ask its setter for one without",
            names);
    }
    puzzle_classify(reader.puzzle, told == BARS   ? VARIANT_CONSECUTIVE
                                   : told == DOTS ? VARIANT_KROPKI
                                                  : VARIANT_MIXED);
    read_labels(root, ruleset, entry);
    entry->stated_solution =
        read_solution(find_key(root, "solution", "solution"), reader.puzzle->rules.size, solution);
    return true;
}
