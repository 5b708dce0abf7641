/* A thermometer in a file: its cells, from the bulb. */
#include "io/formats/groups.h"

static bool check(const GroupSpelling *thermo, int size, const char *name, Context *context)
{
    return group_check_count(thermo, 2, size, name, context);
}

static bool read_record(const json_t *item, GroupSpelling *thermo, Context *context G_GNUC_UNUSED)
{
    thermo->mark = MARK_THERMO;
    thermo->cells = item;
    return true;
}

static void write_record(const Puzzle *puzzle, const Group *thermo, GString *out)
{
    group_write_cells(puzzle, thermo, "\",\"", g_string_append(out, "[\""));
    g_string_append(out, "\"]");
}

static void describe(const Puzzle *puzzle, const Group *thermo, GString *out)
{
    group_write_cells(puzzle, thermo, " < ", out);
}

const GroupFormat thermo_format = {THERMOS, "thermometer", "thermo",     "thermos",
                                   check,   read_record,   write_record, describe};
