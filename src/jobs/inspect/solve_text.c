#include "jobs/inspect/solve.h"

#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "io/formats/record.h"
#include "io/words/move_text.h"
#include "io/words/rules_text.h"

static void add_candidates(json_t *list, int size, int cell, Digits digits)
{
    FOR_EACH_DIGIT (digit, digits)
        json_array_append_new(list, json_pack("[si]", cell_code(size, cell).text, (int)digit));
}

static json_t *step_json(const Trace *trace, const Step *step)
{
    const Geometry *geometry = trace->last.geometry;
    int size = geometry->size;
    json_t *cells = json_array(), *houses = json_array(), *place = json_array(),
           *remove = json_array();
    bool whole_house = step->technique == TECHNIQUE_HIDDEN_SINGLE;
    const uint8_t *from =
        whole_house ? geometry->houses[__builtin_ctz(step->houses)].cells : step->cells;
    for (int i = 0; i < (whole_house ? size : step->cell_count); i++)
        json_array_append_new(cells, json_string(cell_code(size, from[i]).text));
    FOR_EACH_BIT (house, step->houses)
        json_array_append_new(houses,
                              json_sprintf("%s %d", house_kind_names[geometry->houses[house].kind],
                                           geometry->houses[house].number + 1));
    if (step_places(step))
        add_candidates(place, size, step->cells[0], step->digits);
    for (int i = 0; i < step->removal_count; i++) {
        Removal removal = trace->removals[step->first_removal + i];
        add_candidates(remove, size, removal.cell, removal.digits);
    }
    return json_pack("{ss si so so so so}", "technique", technique_names[step->technique], "rung",
                     techniques[step->technique].rung, "cells", cells, "houses", houses, "place",
                     place, "remove", remove);
}

static json_t *steps_json(const Puzzle *puzzle)
{
    json_t *steps = json_array();
    Trace trace;
    ladder_explain(puzzle, &trace);
    for (int i = 0; i < trace.step_count; i++)
        json_array_append_new(steps, step_json(&trace, &trace.steps[i]));
    return steps;
}

/* `before` has had the earlier moves, so what they ruled out is not listed again. */
static json_t *move_json(Words *words, const Walkthrough *walk, int index, const Position *before)
{
    const Geometry *geometry = before->geometry;
    const Move *move = walk_move(walk, index);
    json_t *cells = json_array(), *place = json_array(), *remove = json_array();
    bool uses[MAX_CELLS] = {false};
    Houses houses = 0;
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        for (int cell = 0; cell < geometry->cell_count; cell++)
            uses[cell] |= clause->uses[cell];
        houses |= clause_houses(clause);
        for (const Removal *removal = clause->removals;
             removal < clause->removals + clause->removal_count; removal++)
            add_candidates(remove, geometry->size, removal->cell,
                           removal->digits & before->candidates[removal->cell]);
        if (clause_places(clause))
            add_candidates(place, geometry->size, clause->cell, clause->digits);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        if (uses[cell] || geometry->house_set[cell] & houses)
            json_array_append_new(cells, json_string(cell_code(geometry->size, cell).text));
    g_autofree char *text = move_text(words, walk, index, true);
    return json_pack("{ss so so so ss*}", "text", text, "cells", cells, "place", place, "remove",
                     remove, "note", move_note(words, walk, index));
}

static void write_json(Words *words, const Entry *entry, const Walkthrough *walk, GString *out)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    json_t *moves = json_array();
    g_autoptr(json_t) line = json_pack("{ss so ss? so}", "id", puzzle_id(puzzle).text, "steps",
                                       walk ? steps_json(puzzle) : json_array(), "level",
                                       level_names[entry->graded.level], "moves", moves);
    if (walk)
        json_object_set_new(
            line, "solution",
            json_string(grid_text(&entry->graded.solution, puzzle->rules.size).text));
    g_autofree char *summary = walk ? summary_text(words, walk) : NULL;
    json_object_set_new(line, "summary", json_string(summary ? summary : ""));
    Position position = walk ? walk->start : (Position){0};
    for (int i = 0; walk && i < walk_count(walk); i++) {
        json_array_append_new(moves, move_json(words, walk, i, &position));
        walk_apply(walk, i, &position);
    }
    json_append(line, out);
    g_string_append_c(out, '\n');
}

static void write_text(Words *words, const Entry *entry, const Walkthrough *walk, GString *out)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    const char *name = solve_name(words, entry);
    g_string_append_printf(out, "%s · %s · %s%s%s\n", puzzle_id(puzzle).text,
                           kind_name(words, &puzzle->rules), level_name(words, entry->graded.level),
                           name ? " · " : "", name ? name : "");
    g_autofree char *summary = summary_text(words, walk);
    g_string_append_printf(out, "%s%s", summary, *summary ? "\n" : "");
    for (int i = 0; i < walk_count(walk); i++) {
        g_autofree char *text = move_text(words, walk, i, true);
        g_string_append_printf(out, "%3d. %s\n", i + 1, text);
        const char *note = move_note(words, walk, i);
        if (note)
            g_string_append_printf(out, "     (%s)\n", note);
    }
    if (!walk->finished)
        g_string_append_printf(out, "%s\n", words_line(words, "explain-stuck"));
    g_string_append_c(out, '\n');
}

void solve_write(Words *words, const Entry *entry, const Walkthrough *walk, bool as_json,
                 GString *out)
{
    if (as_json)
        write_json(words, entry, walk, out);
    else if (walk)
        write_text(words, entry, walk, out);
}
