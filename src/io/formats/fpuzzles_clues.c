/* Reading the marks, thermometers and cages of f-puzzles JSON. */
#include "io/formats/fpuzzles.h"

#include "base/text.h"
#include "io/formats/groups.h"

#include <string.h>

enum { MOST_NAMED = 20 };

typedef struct {
    json_t *root;
    Puzzle *puzzle;
    GPtrArray *unsupported;
} ClueReader;

void fpuzzles_refuse(GPtrArray *unsupported, const char *name)
{
    g_autofree char *excerpt = text_excerpt(name);
    if (unsupported->len < MOST_NAMED &&
        !g_ptr_array_find_with_equal_func(unsupported, excerpt, g_str_equal, NULL))
        g_ptr_array_add(unsupported, g_steal_pointer(&excerpt));
}

static int cell_at(const ClueReader *reader, const json_t *codes, size_t index)
{
    return cell_of_code(json_string_value(json_array_get(codes, index)),
                        reader->puzzle->rules.size);
}

static bool is_one_boundary(const ClueReader *reader, const json_t *codes)
{
    int a = cell_at(reader, codes, 0), b = cell_at(reader, codes, 1);
    return json_array_size(codes) == 2 && a >= 0 && b >= 0 &&
           cells_are_side_by_side(a, b, reader->puzzle->rules.size);
}

/* False, and nothing changes, if the boundary has another mark. */
static bool try_mark(Puzzle *puzzle, int a, int b, Mark mark)
{
    Mark there = puzzle_mark(puzzle, a, b);
    if (there == MARK_BLANK)
        puzzle_set_mark(puzzle, a, b, mark);
    return there == MARK_BLANK || there == mark;
}

static void put_mark(ClueReader *reader, int a, int b, Mark mark)
{
    int size = reader->puzzle->rules.size;
    if (try_mark(reader->puzzle, a, b, mark))
        return;
    g_autofree char *name = g_strdup_printf("two marks between %s and %s", cell_code(size, a).text,
                                            cell_code(size, b).text);
    fpuzzles_refuse(reader->unsupported, name);
}

/* MARK_UNKNOWN if the value makes it another clue. */
static Mark mark_of_item(const char *key, const json_t *value)
{
    const char *text = json_string_value(value);
    if (strcmp(key, "difference") == 0)
        return json_is_empty(value) || json_whole_number(value) == 1 ? MARK_WHITE : MARK_UNKNOWN;
    if (strcmp(key, "ratio") == 0)
        return json_is_empty(value) || json_whole_number(value) == 2 ? MARK_BLACK : MARK_UNKNOWN;
    Mark letter = text && strlen(text) == 1 ? mark_of_letter(*text) : MARK_UNKNOWN;
    return marks_have(LETTERS, letter) ? letter : MARK_UNKNOWN;
}

static bool read_marks(ClueReader *reader, const char *key, const char *other, Context *context)
{
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(reader->root, key), index, item) {
        json_t *cells = json_object_get(item, "cells"), *value = json_object_get(item, "value");
        if (!is_one_boundary(reader, cells))
            return fail_input(context,
                              "mark %zu of \"%s\" must name two side-by-side cells of the grid, as "
                              "in [\"R1C1\",\"R1C2\"]",
                              index + 1, key);
        Mark mark = mark_of_item(key, value);
        /* An xv with no letter sets no sum, but might be meant to escape the negative rule. */
        if (mark != MARK_UNKNOWN)
            put_mark(reader, cell_at(reader, cells, 0), cell_at(reader, cells, 1), mark);
        else if (!json_is_empty(value) || reader->puzzle->rules.negative & LETTERS)
            fpuzzles_refuse(reader->unsupported, other);
    }
    return true;
}

/* Each listed cell is below, or above, each neighbour that is not listed. */
static bool read_extremes(ClueReader *reader, const char *key, Mark sign, Context *context)
{
    int size = reader->puzzle->rules.size;
    bool is_listed[MAX_CELLS] = {0};
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(reader->root, key), index, item) {
        int cell = cell_of_code(json_string_value(json_object_get(item, "cell")), size);
        if (cell < 0)
            return fail_input(context,
                              "item %zu of \"%s\" must name a cell of the grid, as in "
                              "{\"cell\":\"R1C1\"}",
                              index + 1, key);
        is_listed[cell] = true;
    }
    for (int cell = 0; cell < size * size; cell++)
        for (int other = 0; is_listed[cell] && other < size * size; other++)
            if (!is_listed[other] && cells_are_side_by_side(cell, other, size))
                put_mark(reader, cell, other, sign);
    return true;
}

/* Every line of every thermometer. One that has none gives a null, for group_read() to refuse. */
static json_t *thermometer_lines(json_t *root)
{
    json_t *all = json_array(), *item = NULL;
    size_t index = 0;
    json_array_foreach (json_object_get(root, "thermometer"), index, item) {
        json_t *lines = json_object_get(item, "lines");
        if (json_array_size(lines))
            json_array_extend(all, lines);
        else
            json_array_append_new(all, json_null());
    }
    return all;
}

static bool try_sign(const ClueReader *reader, const json_t *line, Puzzle *puzzle)
{
    return is_one_boundary(reader, line) &&
           try_mark(puzzle, cell_at(reader, line, 0), cell_at(reader, line, 1), MARK_LESS);
}

/* The format has no signs, so setters and kropki write them as thermometers of two cells. */
static bool lines_mean_signs(const ClueReader *reader, const json_t *lines, Marks told)
{
    Puzzle trial = *reader->puzzle;
    json_t *cages = json_object_get(reader->root, "killercage"), *item = NULL;
    size_t index = 0, cells = 0;
    bool all_are_signs = true;
    json_array_foreach (lines, index, item) {
        all_are_signs &= try_sign(reader, item, &trial);
        cells += json_array_size(item);
    }
    json_array_foreach (cages, index, item)
        cells += json_array_size(json_object_get(item, "cells"));
    bool overflows =
        json_array_size(lines) + json_array_size(cages) > MAX_GROUPS || cells > MAX_GROUPED_CELLS;
    return overflows || told & SIGNS || (all_are_signs && !(told & THERMOS));
}

static bool read_thermometers(ClueReader *reader, Marks told, Context *context)
{
    g_autoptr(json_t) lines = thermometer_lines(reader->root);
    bool as_signs = lines_mean_signs(reader, lines, told);
    size_t index = 0;
    json_t *line = NULL;
    json_array_foreach (lines, index, line)
        if (!(as_signs && try_sign(reader, line, reader->puzzle)) &&
            !group_read(reader->puzzle, (GroupSpelling){MARK_THERMO, line, 0, index + 1}, context))
            return false;
    return true;
}

static bool read_cages(ClueReader *reader, Context *context)
{
    size_t index = 0;
    json_t *cage = NULL;
    json_array_foreach (json_object_get(reader->root, "killercage"), index, cage) {
        json_t *sum = json_object_get(cage, "value");
        if (json_is_false(json_object_get(cage, "unique")))
            fpuzzles_refuse(reader->unsupported, "a cage whose digits may repeat");
        else if (!group_read(reader->puzzle,
                             (GroupSpelling){MARK_CAGE, json_object_get(cage, "cells"),
                                             json_is_empty(sum) ? 0 : json_whole_number(sum),
                                             index + 1},
                             context))
            return false;
    }
    return true;
}

bool fpuzzles_read_clues(json_t *root, Marks told, Puzzle *puzzle, GPtrArray *unsupported,
                         Context *context)
{
    static const char *const lists[] = {"difference", "ratio",       "xv",        "minimum",
                                        "maximum",    "thermometer", "killercage"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        json_t *list = json_object_get(root, lists[i]);
        if (!json_is_empty(list) && !json_is_array(list))
            return fail_input(context, "\"%s\" must be a list, in [ ]", lists[i]);
    }
    ClueReader reader = {root, puzzle, unsupported};
    return read_marks(&reader, "difference", "difference other than 1", context) &&
           read_marks(&reader, "ratio", "ratio other than 2", context) &&
           read_marks(&reader, "xv", "xv other than X or V", context) &&
           read_extremes(&reader, "minimum", MARK_LESS, context) &&
           read_extremes(&reader, "maximum", MARK_GREATER, context) &&
           read_thermometers(&reader, told, context) && read_cages(&reader, context);
}
