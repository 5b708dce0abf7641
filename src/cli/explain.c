#include "base/report.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/delivery.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "io/formats/record.h"
#include "io/store/file.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"
#include "jobs/common/source.h"
#include "jobs/inspect/diagnosis.h"
#include "jobs/inspect/single.h"
#include "print/typeset/flow.h"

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

static void write_steps(Words *words, const Entry *entry, bool unique, bool as_json, GString *out)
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

static bool write_text(const Settings *settings, const Collection *puzzles,
                       const Solutions *solutions, GError **error)
{
    g_autoptr(Words) words = look_load_words(settings, error);
    g_autoptr(GString) text = g_string_new("");
    const char *path = settings_text(settings, KEY_OUTPUT);
    for (int i = 0; words && i < collection_count(puzzles); i++) {
        write_steps(words, collection_at(puzzles, i), solutions[i] == SOLUTIONS_ONE,
                    settings_int(settings, KEY_JSON), text);
        if (!path && !console_print(text, error))
            return false;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    return words && (!path || text->len == 0 || file_replace(path, bytes, error));
}

static bool write_pdf(const Settings *settings, const Collection *puzzles, GError **error)
{
    g_autoptr(Look) look = look_new(settings, sheet_for_desk(settings).width, error);
    g_autoptr(Document) document = look ? single_explanations(look, puzzles, error) : NULL;
    g_autoptr(GBytes) bytes = document ? render_pdf(document, error) : NULL;
    return bytes && file_replace(settings_text(settings, KEY_OUTPUT), bytes, error);
}

/* A puzzle that logic does not finish is explained as far as it goes, and then fails. */
bool run_explain(Settings *settings, const char *const *arguments, GError **error)
{
    if (delivery_format_of(settings_text(settings, KEY_OUTPUT)) > FILE_PDF)
        return fail_input(error, "a solve is written as text or PDF; end the name in .txt or .pdf");
    g_autoptr(Collection) puzzles = read_picked(settings, arguments[0], error);
    if (!puzzles)
        return false;
    g_autofree Solutions *solutions = source_examine(puzzles, settings_jobs(settings));
    int worst = -1;
    for (int i = collection_count(puzzles) - 1; i >= 0; i--)
        if (!collection_at(puzzles, i)->graded.rung &&
            (worst < 0 || solutions[worst] == SOLUTIONS_ONE || solutions[i] != SOLUTIONS_ONE))
            worst = i;
    bool all_unique = worst < 0 || solutions[worst] == SOLUTIONS_ONE;
    bool as_pdf = delivery_format_of(settings_text(settings, KEY_OUTPUT)) == FILE_PDF;
    if (as_pdf ? all_unique && !write_pdf(settings, puzzles, error)
               : !write_text(settings, puzzles, solutions, error))
        return false;
    if (settings_has(settings, KEY_OUTPUT))
        report_note("Wrote %s.", settings_text(settings, KEY_OUTPUT));
    if (worst < 0)
        return true;
    const Entry *entry = collection_at(puzzles, worst);
    return all_unique
               ? fail(error,
                      "%s:%d: the techniques do not finish this puzzle; the steps go as far as "
                      "they can",
                      entry->file, entry->line)
               : fail(error,
                      "%s:%d: this puzzle has %s, so it has no solve; `kropki check` says why",
                      entry->file, entry->line, solutions_phrase(solutions[worst]));
}
