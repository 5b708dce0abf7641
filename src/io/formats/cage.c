/* A Killer's cage in a file: its cells, and perhaps their sum. */
#include "io/formats/groups.h"

static bool check(const GroupSpelling *cage, int size, const char *name, Context *context)
{
    int highest_sum = size * (size + 1) / 2;
    return group_check_count(cage, 1, size, name, context) &&
           ((cage->total >= 0 && cage->total <= highest_sum) ||
            fail_input(context,
                       "the sum of %s is not a whole number from 1 to %d" REMEDY
                       "correct it, or leave it out",
                       name, highest_sum));
}

static bool read_record(const json_t *item, GroupSpelling *cage, Context *context)
{
    json_t *sum = json_object_get(item, "sum");
    cage->mark = MARK_CAGE;
    cage->cells = json_object_get(item, "cells");
    cage->total = json_is_empty(sum) ? 0 : json_whole_number(sum);
    return (cage->cells && json_object_size(item) == (sum ? 2 : 1)) ||
           fail_input(context,
                      "cage %zu must have \"cells\", perhaps \"sum\", and no other key" REMEDY
                      "write it as {\"cells\":[\"r1c1\",\"r1c2\"],\"sum\":3}",
                      cage->number);
}

static void write_record(const Puzzle *puzzle, const Group *cage, GString *out)
{
    group_write_cells(puzzle, cage, "\",\"", g_string_append(out, "{\"cells\":[\""));
    if (cage->total)
        g_string_append_printf(out, "\"],\"sum\":%u}", cage->total);
    else
        g_string_append(out, "\"],\"sum\":null}");
}

static void describe(const Puzzle *puzzle, const Group *cage, GString *out)
{
    group_write_cells(puzzle, cage, cage->total ? " + " : " ", out);
    if (cage->total)
        g_string_append_printf(out, " = %u", cage->total);
}

const GroupFormat cage_format = {CAGES, "cage",      "cage",       "cages",
                                 check, read_record, write_record, describe};
