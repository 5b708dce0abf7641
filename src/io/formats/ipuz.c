#include "io/formats/sudoku_apps.h"

#include "base/text.h"
#include "io/formats/json.h"

#include <string.h>

bool ipuz_recognise(const json_t *root)
{
    const char *version = json_string_value(json_object_get(root, "version"));
    return version && strstr(version, "ipuz.org");
}

static bool read_kinds(json_t *root, Rules *rules, Context *context)
{
    static const char ours[] = "/sudoku(/diagonalsudoku|/latinsquare)?(#\\d+)?$";
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(root, "kind"), index, item) {
        const char *kind = json_is_string(item) ? json_string_value(item) : "?";
        g_autofree char *name = text_excerpt(strrchr(kind, '/') ? strrchr(kind, '/') + 1 : kind);
        if (!g_regex_match_simple(ours, kind, G_REGEX_CASELESS, 0))
            return fail_input(context,
                              "this ipuz file is of the kind \"%s\"" REMEDY
                              "only plain and diagonal sudoku are read; ask for an f-puzzles file",
                              name);
        rules->diagonals |= strstr(kind, "diagonal") != NULL;
    }
    return json_is_empty(json_object_get(root, "cages")) ||
           fail_input(context, "this ipuz file has cages, which are not read" REMEDY
                               "ask for an f-puzzles file");
}

/* A cell is a digit, 0, or an object that holds one. A style may be a clue, so it is not passed. */
static bool read_grid(const json_t *rows, int size, Grid *grid)
{
    for (int cell = 0; cell < size * size; cell++) {
        json_t *row = json_array_get(rows, (size_t)(cell / size)),
               *value = json_array_get(row, (size_t)(cell % size));
        if (json_object_size(value) == 1)
            value = json_object_get(value, json_object_get(value, "given") ? "given" : "value");
        long long digit = json_whole_number(value);
        if (json_array_size(row) != (size_t)size || digit < 0 || digit > size)
            return false;
        grid->digits[cell] = (uint8_t)digit;
    }
    return true;
}

bool ipuz_read(json_t *root, Entry *entry, GridText *solution, Context *context)
{
    Puzzle *puzzle = &entry->graded.puzzle;
    json_t *rows = json_object_get(root, "puzzle");
    Rules kind = {0};
    if (!read_kinds(root, &kind, context) ||
        !rules_for_file((long long)json_array_size(rows), &puzzle->rules, context))
        return false;
    int size = puzzle->rules.size;
    if (!read_grid(rows, size, &puzzle->givens))
        return fail_input(context,
                          "\"puzzle\" must be %d rows of %d cells, each 0 or a digit up to %d",
                          size, size, size);
    rules_show_all(&puzzle->rules, false);
    rules_set_boxes(&puzzle->rules, !json_is_false(json_object_get(root, "boxes")));
    puzzle->rules.diagonals = kind.diagonals;
    puzzle_classify(puzzle, VARIANT_SUDOKU);
    entry->assumed = puzzle->rules.box_rows != puzzle->rules.box_columns ? ASSUMED_BOXES : 0;
    entry->labels.title = json_string_value(json_object_get(root, "title"));
    entry->labels.author = json_string_value(json_object_get(root, "author"));
    Grid stated = {0};
    if (read_grid(json_object_get(root, "solution"), size, &stated)) {
        *solution = grid_text(&stated, size);
        entry->stated_solution = solution->text;
    }
    return true;
}
