/* A Calcudoku's cage in a file: its cells, its target and its operation. */
#include "io/formats/groups.h"

#include "engine/puzzle/cells.h"
#include "io/formats/clues.h"
#include "io/formats/json.h"

enum { HIGHEST_TARGET = 387420489 }; /* nine 9s, multiplied */

static bool check(const GroupSpelling *cage, int size G_GNUC_UNUSED, const char *name,
                  Context *context)
{
    int count = (int)json_array_size(cage->cells);
    bool is_pair = cage->mark == MARK_MINUS || cage->mark == MARK_DIVIDE;
    if (is_pair ? count != 2 : count < 1 || count > MAX_SIZE)
        return fail_input(context, "%s has %d cell%s" REMEDY "list %s, each like \"r1c1\"", name,
                          count, text_plural(count),
                          is_pair ? "two to subtract or divide" : "1 to 9");
    return (cage->total >= 1 && cage->total <= HIGHEST_TARGET) ||
           fail_input(context,
                      "the target of %s is not a whole number from 1 to %d" REMEDY "correct it",
                      name, HIGHEST_TARGET);
}

static bool read_record(const json_t *item, GroupSpelling *cage, Context *context)
{
    json_t *operation = json_object_get(item, "op");
    const char *sign = json_is_string(operation) ? json_string_value(operation) : "";
    cage->cells = json_object_get(item, "cells");
    cage->total = json_whole_number(json_object_get(item, "target"));
    cage->mark = json_is_empty(operation) && json_array_size(cage->cells) == 1
                     ? MARK_PLUS
                     : operation_read(&sign);
    return (cage->cells && cage->mark != MARK_UNKNOWN && !*sign &&
            json_object_size(item) == (operation ? 3 : 2)) ||
           fail_input(context,
                      "cage %zu must have \"cells\", \"target\", an \"op\" of + - * or /, and no "
                      "other key" REMEDY
                      "write it as {\"cells\":[\"r1c1\",\"r1c2\"],\"target\":6,\"op\":\"*\"}",
                      cage->number);
}

static void write_record(const Puzzle *puzzle, const Group *cage, GString *out)
{
    group_write_cells(puzzle, cage, "\",\"", g_string_append(out, "{\"cells\":[\""));
    g_string_append_printf(out, "\"],\"target\":%u,\"op\":\"%c\"}", cage->total,
                           clue_table[cage->mark].letter);
}

static void describe(const Puzzle *puzzle, const Group *cage, GString *out)
{
    g_string_append_printf(out, "%u%s at ", cage->total,
                           cage->count > 1 ? clue_table[cage->mark].sign : "");
    group_write_cells(puzzle, cage, " ", out);
}

/* A cage of one cell is the same however it is written. The others are drawn as heavy lines, so
 * they can neither overlap nor stand among a Killer's. */
static bool finish(Puzzle *puzzle, Context *context)
{
    Cells caged = {0};
    for (Group *cage = puzzle->groups.items; cage < puzzle->groups.items + puzzle->groups.count;
         cage++) {
        if (!marks_have(ANY_CAGES, cage->mark))
            continue;
        const uint8_t *cells = group_cells(&puzzle->groups, cage);
        CellCode first = cell_code(puzzle->rules.size, *cells);
        cage->mark = cage->count == 1 && cage->total ? MARK_PLUS : cage->mark;
        if (cage->mark == MARK_CAGE)
            return fail_input(context,
                              "the cage at %s has no operation, though others do" REMEDY
                              "give it one of + - * /",
                              first.text);
        if (cells_meet(caged, cells_of(cells, cage->count)))
            return fail_input(context,
                              "the cage at %s shares a cell with another" REMEDY
                              "put each cell of a Calcudoku in one cage",
                              first.text);
        caged = cells_either(caged, cells_of(cells, cage->count));
    }
    return true;
}

const GroupFormat calcudoku_format = {OPERATIONS,      "cage",   "cage",
                                      "cages",         check,    read_record,
                                      write_record,    describe, .own_key = "target",
                                      .finish = finish};
