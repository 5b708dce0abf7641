/* The reasons of a verdict, and their form in JSON. */
#include "jobs/inspect/finding.h"

#include "io/formats/record.h"

static void finding_free(void *data)
{
    Finding *finding = data;
    g_string_free(finding->text, true);
    g_clear_pointer(&finding->clues, g_array_unref);
    json_decref(finding->rules);
    g_free(finding);
}

GPtrArray *findings_new(void)
{
    return g_ptr_array_new_with_free_func(finding_free);
}

Finding *findings_add(GPtrArray *findings, const char *kind, const char *format, ...)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){.kind = kind, .text = g_string_new("")};
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(finding->text, format, arguments);
    va_end(arguments);
    g_ptr_array_add(findings, finding);
    return finding;
}

void finding_add_clue(Finding *finding, Clue clue)
{
    if (!finding->clues)
        finding->clues = g_array_new(false, false, sizeof clue);
    g_array_append_val(finding->clues, clue);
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
    if (marks_have(OPERATIONS, group->mark))
        return json_pack("{ss so si ss#}", "kind", "cage", "cells", cells, "target",
                         (int)group->total, "op", &clue_table[group->mark].letter, 1);
    return json_pack("{ss so so?}", "kind", clue_table[group->mark].name, "cells", cells, "sum",
                     group->total ? json_integer(group->total) : NULL);
}

static json_t *mark_json(const Clue *clue, int size)
{
    return json_pack("[sss#]", cell_code(size, clue->cell).text,
                     cell_code(size, clue_neighbour(clue, size)).text,
                     &clue_table[clue->value].letter, 1);
}

json_t *finding_json(const Finding *finding, const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    json_t *digits = json_array(), *marks = json_array(), *groups = json_array();
    for (guint i = 0; finding->clues && i < finding->clues->len; i++) {
        const Clue *clue = &g_array_index(finding->clues, Clue, i);
        if (clue->kind == CLUE_GIVEN)
            json_array_append_new(digits,
                                  json_pack("[si]", cell_code(size, clue->cell).text, clue->value));
        else if (clue->kind == CLUE_GROUP)
            json_array_append_new(groups, group_json(puzzle, clue));
        else
            json_array_append_new(marks, mark_json(clue, size));
    }
    return json_pack("{ss ss so so so so so* ss*}", "kind", finding->kind, "text",
                     finding->text->str, "digits", digits, "marks", marks, "groups", groups,
                     "rules", finding->rules ? json_deep_copy(finding->rules) : json_object(),
                     "line", finding->line ? json_integer(finding->line) : NULL, "same",
                     finding->same);
}
