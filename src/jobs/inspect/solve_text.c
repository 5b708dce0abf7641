#include "jobs/inspect/solve_text.h"

#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "io/formats/record.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"

static void add_candidates(json_t *list, int size, int cell, Digits digits)
{
    FOR_EACH_DIGIT (digit, digits)
        json_array_append_new(list, json_pack("[si]", cell_code(size, cell).text, (int)digit));
}

static json_t *step_json(const Trace *trace, const Step *step, const char *text)
{
    static const char *const house_kinds[] = {"row", "column", "box"};
    const Geometry *geometry = trace->last.geometry;
    int size = geometry->size;
    json_t *cells = json_array(), *houses = json_array(), *place = json_array(),
           *remove = json_array();
    bool whole_house = step->technique == TECHNIQUE_HIDDEN_SINGLE;
    const uint8_t *from =
        whole_house ? geometry->house_cells[__builtin_ctz(step->houses)] : step->cells;
    for (int i = 0; i < (whole_house ? size : step->cell_count); i++)
        json_array_append_new(cells, json_string(cell_code(size, from[i]).text));
    FOR_EACH_BIT (house, step->houses)
        json_array_append_new(
            houses, json_sprintf("%s %d", house_kinds[(int)house / size], (int)house % size + 1));
    if (step_places(step))
        add_candidates(place, size, step->cells[0], step->digits);
    for (int i = 0; i < step->removal_count; i++) {
        Removal removal = trace->removals[step->first_removal + i];
        add_candidates(remove, size, removal.cell, removal.digits);
    }
    return json_pack("{ss si ss so so so so}", "technique", techniques[step->technique].name,
                     "rung", techniques[step->technique].rung, "text", text, "cells", cells,
                     "houses", houses, "place", place, "remove", remove);
}

void solve_write(Words *words, const Entry *entry, bool unique, bool as_json, GString *out)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    g_autoptr(json_t) line = json_pack("{ss s[] ss?}", "id", puzzle_id(puzzle).text, "steps",
                                       "level", level_names[entry->graded.level]);
    Trace trace;
    Position position;
    ladder_explain(puzzle, &trace);
    position_start(&position, puzzle);
    if (!as_json && unique)
        g_string_append_printf(out, "%s · %s · %s\n", puzzle_id(puzzle).text,
                               kind_name(words, &puzzle->rules),
                               level_name(words, entry->graded.level));
    for (int i = 0; unique && i < trace.step_count; i++) {
        Sentence sentence = sentence_of_step(words, &trace, &trace.steps[i], &position);
        g_autofree char *text = sentence_text(&sentence);
        if (as_json)
            json_array_append_new(json_object_get(line, "steps"),
                                  step_json(&trace, &trace.steps[i], text));
        else
            g_string_append_printf(out, "%3d. %s\n", i + 1, text);
        trace_apply(&trace, &trace.steps[i], &position);
    }
    if (as_json)
        json_append(line, out);
    else if (unique && !trace.finished)
        g_string_append_printf(out, "%s\n", words_line(words, "explain-stuck"));
    g_string_append(out, as_json || unique ? "\n" : "");
}
