#include "io/formats/groups.h"

#include <stdlib.h>

const GroupFormat *const group_formats[] = {&thermo_format, &cage_format, &calcudoku_format, NULL};

const GroupFormat *group_format(Mark mark)
{
    const GroupFormat *const *format = group_formats;
    while (format[1] && !marks_have((*format)->marks, mark))
        format++;
    return *format;
}

static bool cells_touch(int a, int b, int size)
{
    return abs(a / size - b / size) <= 1 && abs(a % size - b % size) <= 1;
}

static bool read_cells(const GroupSpelling *group, const char *name, int size, uint8_t *cells,
                       Context *context)
{
    for (int i = 0; i < (int)json_array_size(group->cells); i++) {
        const char *code = json_string_value(json_array_get(group->cells, (size_t)i));
        int cell = cell_of_code(code, size);
        if (cell < 0) {
            g_autofree char *excerpt = text_excerpt(code ? code : "?");
            return fail_input(context,
                              "\"%s\" in %s is no cell of the grid" REMEDY
                              "name cells from r1c1 to r%dc%d",
                              excerpt, name, size, size);
        }
        if (list_has_cell(cells, cell, i))
            return fail_input(context, "%s has %s twice" REMEDY "list each cell once", name, code);
        if (mark_has_direction(group->mark) && i > 0 && !cells_touch(cells[i - 1], cell, size))
            return fail_input(context,
                              "%s jumps from %s to %s" REMEDY
                              "list every cell that it passes through, from the bulb",
                              name, cell_code(size, cells[i - 1]).text, code);
        cells[i] = (uint8_t)cell;
    }
    return true;
}

bool group_read(Puzzle *puzzle, GroupSpelling group, Context *context)
{
    const GroupFormat *format = group_format(group.mark);
    const char *first = json_string_value(json_array_get(group.cells, 0));
    g_autofree char *name = cell_of_code(first, MAX_SIZE) >= 0
                                ? g_strdup_printf("the %s at %s", format->noun, first)
                            : group.number ? g_strdup_printf("%s %zu", format->noun, group.number)
                                           : g_strconcat("this ", format->noun, NULL);
    int size = puzzle->rules.size;
    uint8_t cells[MAX_SIZE] = {0};
    if (!format->check(&group, size, name, context) ||
        !read_cells(&group, name, size, cells, context))
        return false;
    return groups_add(&puzzle->groups, group.mark, (uint32_t)group.total, cells,
                      (int)json_array_size(group.cells)) ||
           fail_input(context,
                      "%s is over the limit of %d thermometers and cages, with %d cells in "
                      "all" REMEDY "join thermometers that run on, or use signs for short ones",
                      name, MAX_GROUPS, MAX_GROUPED_CELLS);
}

bool groups_finish(Puzzle *puzzle, Context *context)
{
    for (const GroupFormat *const *format = group_formats; *format; format++)
        if ((*format)->finish && puzzle_marks_used(puzzle) & (*format)->marks &&
            !(*format)->finish(puzzle, context))
            return false;
    return true;
}
