#include "jobs/play/earlier.h"

#include "engine/puzzle/identity.h"
#include "io/formats/record.h"

#include <string.h>

/* The marks, as those releases numbered them. */
static const char letters[] = ".wbwxv<>";
enum { OLD_THERMO = 8, OLD_CAGE = 10 };

static int number_at(const json_t *object, const char *key)
{
    return (int)CLAMP(json_integer_value(json_object_get(object, key)), 0, G_MAXINT);
}

static char letter_of(json_int_t mark)
{
    if (mark < 0 || mark >= (json_int_t)strlen(letters))
        return '?';
    return letters[mark];
}

/* A page has a digit for every cell, and a record a letter for every boundary. */
static json_t *mark_rows(const json_t *digits, int size, int rows, int columns)
{
    const char *text = json_string_value(digits);
    if (!text || (int)strlen(text) != size * size)
        return NULL;
    g_autoptr(GString) marks = g_string_new("");
    for (int row = 0; row < rows; row++) {
        g_string_append(marks, row ? "/" : "");
        for (int column = 0; column < columns; column++)
            g_string_append_c(marks, letter_of(text[row * size + column] - '0'));
    }
    return json_string(marks->str);
}

static json_t *cell_codes(const json_t *cells, int size)
{
    json_t *codes = json_array();
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int cell = (int)CLAMP(json_integer_value(json_array_get(cells, i)), 0, MAX_CELLS);
        json_array_append_new(codes, json_string(cell_code(size, cell).text));
    }
    return codes;
}

static json_t *groups_of(const json_t *groups, int mark, int size)
{
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *group = json_array_get(groups, i);
        if (number_at(group, "mark") != mark)
            continue;
        json_t *cells = cell_codes(json_object_get(group, "cells"), size);
        int sum = number_at(group, "sum");
        json_array_append_new(list, mark == OLD_THERMO
                                        ? cells
                                        : json_pack("{so so?}", "cells", cells, "sum",
                                                    sum ? json_integer(sum) : NULL));
    }
    return list;
}

static bool has_id(json_t *record, const json_t *puzzle)
{
    Entry entry = {0};
    return record_read(record, &entry, NULL) &&
           g_strcmp0(puzzle_id(&entry.graded.puzzle).text,
                     json_string_value(json_object_get(puzzle, "id"))) == 0;
}

/* A page does not state these two rules, but the id is made from them. */
static bool finish_kropki(json_t *record, const json_t *puzzle)
{
    for (int choice = 0; choice < 4; choice++) {
        json_object_set_new(record, "dots", json_string(choice / 2 ? "some" : "all"));
        json_object_set_new(record, "one_two", json_string(choice % 2 ? "black" : "either"));
        if (has_id(record, puzzle))
            return true;
    }
    return false;
}

static bool finish_variant(json_t *record, const json_t *puzzle, const json_t *kind)
{
    const json_t *groups = json_object_get(puzzle, "groups");
    const json_t *marks = json_object_get(kind, "negative");
    json_t *negative = json_array();
    for (size_t i = 0; i < json_array_size(marks); i++) {
        char letter = letter_of(json_integer_value(json_array_get(marks, i)));
        json_array_append_new(negative, json_stringn(&letter, 1));
    }
    int size = number_at(kind, "size");
    json_object_update_new(record, json_pack("{si sO so so so}", "format", 2, "variant",
                                             json_object_get(kind, "variant"), "negative", negative,
                                             "thermos", groups_of(groups, OLD_THERMO, size),
                                             "cages", groups_of(groups, OLD_CAGE, size)));
    return has_id(record, puzzle);
}

json_t *old_record(const json_t *puzzle, const json_t *kind)
{
    int size = number_at(kind, "size"), box_rows = number_at(kind, "boxRows");
    if (size < MIN_SIZE || size > MAX_SIZE)
        return NULL;
    g_autoptr(json_t) record =
        json_pack("{si so? sO? so? so?}", "size", size, "box",
                  box_rows ? json_pack("[ii]", box_rows, number_at(kind, "boxColumns")) : NULL,
                  "givens", json_object_get(puzzle, "givens"), "h",
                  mark_rows(json_object_get(puzzle, "right"), size, size, size - 1), "v",
                  mark_rows(json_object_get(puzzle, "below"), size, size - 1, size));
    const char *variant = json_string_value(json_object_get(kind, "variant"));
    bool is_kropki = !variant || strcmp(variant, "kropki") == 0;
    bool good = is_kropki ? finish_kropki(record, puzzle) : finish_variant(record, puzzle, kind);
    return good ? g_steal_pointer(&record) : NULL;
}
