/* The reasons of a verdict, and their form in JSON. */
#include "jobs/inspect/reason.h"

#include "io/formats/record.h"

static void reason_free(void *data)
{
    Reason *reason = data;
    g_string_free(reason->text, true);
    g_clear_pointer(&reason->clues, g_array_unref);
    json_decref(reason->rules);
    g_free(reason);
}

GPtrArray *reasons_new(void)
{
    return g_ptr_array_new_with_free_func(reason_free);
}

Reason *reasons_add(GPtrArray *reasons, const char *kind, const char *format, ...)
{
    Reason *reason = g_new(Reason, 1);
    *reason = (Reason){.kind = kind, .text = g_string_new("")};
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(reason->text, format, arguments);
    va_end(arguments);
    g_ptr_array_add(reasons, reason);
    return reason;
}

void reason_add_clue(Reason *reason, Clue clue)
{
    if (!reason->clues)
        reason->clues = g_array_new(false, false, sizeof clue);
    g_array_append_val(reason->clues, clue);
}

static json_t *group_json(const Puzzle *puzzle, const Clue *clue)
{
    Puzzle changed = *puzzle;
    clue_set(&changed, *clue);
    const Group *group = &changed.groups.items[clue->cell];
    json_t *cells = json_array();
    for (int i = 0; i < group->count; i++) {
        CellCode code = cell_code(puzzle->rules.size, group_cells(&changed.groups, group)[i]);
        json_array_append_new(cells, json_string(code.text));
    }
    return json_pack("{ss so so?}", "kind", clue_table[group->mark].name, "cells", cells, "sum",
                     group->sum ? json_integer(group->sum) : NULL);
}

static json_t *mark_json(const Clue *clue, int size)
{
    return json_pack("[sss#]", cell_code(size, clue->cell).text,
                     cell_code(size, clue_neighbour(clue, size)).text,
                     &clue_table[clue->value].letter, 1);
}

json_t *reason_json(const Reason *reason, const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    json_t *digits = json_array(), *marks = json_array(), *groups = json_array();
    for (guint i = 0; reason->clues && i < reason->clues->len; i++) {
        const Clue *clue = &g_array_index(reason->clues, Clue, i);
        if (clue->kind == CLUE_GIVEN)
            json_array_append_new(digits,
                                  json_pack("[si]", cell_code(size, clue->cell).text, clue->value));
        else if (clue->kind == CLUE_GROUP)
            json_array_append_new(groups, group_json(puzzle, clue));
        else
            json_array_append_new(marks, mark_json(clue, size));
    }
    return json_pack("{ss ss so so so so so* ss*}", "kind", reason->kind, "text", reason->text->str,
                     "digits", digits, "marks", marks, "groups", groups, "rules",
                     reason->rules ? json_deep_copy(reason->rules) : json_object(), "line",
                     reason->line ? json_integer(reason->line) : NULL, "same", reason->same);
}
