/* Draws a picture of each technique for the docs. Each puzzle of the file has for its title the
 * name of a technique that its solve uses. */
#include "engine/solve/ladder.h"
#include "host/native.h"
#include "io/formats/collection.h"
#include "io/store/file.h"
#include "io/words/places.h"
#include "print/grid/grid.h"
#include "print/render/render.h"
#include "print/typeset/text.h"

#include <string.h>

enum { WIDTH = 430, MARGIN = 6, RESOLUTION = 120 };

/* The position just before step `index`. */
static void trace_position(const Trace *trace, const Puzzle *puzzle, int index, Position *position)
{
    position_start(position, puzzle, trace->last.geometry);
    for (int i = 0; i < index; i++)
        trace_apply(trace, &trace->steps[i], position);
}

/* The position after the step, with its cells marked and what it rules out crossed. */
static void draw_step(const Look *look, Page *page, const Puzzle *puzzle, const Trace *trace,
                      int index, double corner, double side)
{
    const Step *step = &trace->steps[index];
    Position after;
    trace_position(trace, puzzle, index + 1, &after);
    bool marked[MAX_CELLS] = {false}, circled[MAX_CELLS] = {false};
    Digits shown[MAX_CELLS] = {0}, crossed[MAX_CELLS] = {0};
    circled[step->cells[0]] = step_places(step);
    for (int i = 0; i < step->cell_count && !step_places(step); i++) {
        marked[step->cells[i]] = true;
        shown[step->cells[i]] = after.candidates[step->cells[i]];
    }
    for (int i = 0; step->technique == TECHNIQUE_HIDDEN_SINGLE && i < after.geometry->size; i++)
        marked[after.geometry->houses[__builtin_ctz(step->houses)].cells[i]] = true;
    /* The rule of 45 shades its houses instead of its cells. */
    for (int cell = 0; step->total && step->houses && cell < after.geometry->cell_count; cell++)
        marked[cell] = after.geometry->house_set[cell] & step->houses;
    for (int i = 0; i < step->removal_count; i++) {
        Removal removal = trace->removals[step->first_removal + i];
        crossed[removal.cell] = removal.digits;
        shown[removal.cell] = after.candidates[removal.cell] | removal.digits;
    }
    grid_draw(page, look,
              &(GridView){puzzle, &after.placed, shown, crossed, marked, circled, .labelled = true},
              corner, corner, side);
}

/* What the step concludes. */
static const char *caption_of(Words *words, const Trace *trace, const Step *step)
{
    int size = trace->last.geometry->size;
    if (!step_places(step))
        return removals_text(words, size, &trace->removals[step->first_removal],
                             step->removal_count);
    return say(words, "can-be", "cells", cell_name(words, size, step->cells[0]), "digits",
               words_digits(words, step->digits, "list-or"));
}

static bool draw(const Look *look, const Entry *entry, const char *folder, Context *context)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    Trace trace;
    ladder_explain(puzzle, &trace);
    uint16_t index = 0;
    while (index < trace.step_count &&
           g_strcmp0(technique_names[trace.steps[index].technique], entry->labels.title) != 0)
        index++;
    if (index == trace.step_count)
        return fail(context, "no step of this solve is a %s", entry->labels.title);

    double corner = MARGIN + grid_label_room(look),
           side = grid_least_side(look, puzzle->rules.size, puzzle->rules.marks, true) * 1.05;
    double left = corner + side + 3 * MARGIN;
    g_autoptr(Document) document = document_new(look->fonts, entry->labels.title, NULL);
    Page *page = document_add(document, page_new(WIDTH, corner + side + MARGIN));
    const char *text = caption_of(look->words, &trace, &trace.steps[index]);
    draw_step(look, page, puzzle, &trace, index, corner, side);
    block_draw(look, page, text, look->body, (Box){left, corner, WIDTH - MARGIN - left, 0},
               ALIGN_LEFT);
    g_autoptr(GBytes) png = render_page(
        document, 0, &(Rendering){.format = FILE_PNG, .resolution = RESOLUTION}, context);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, entry->labels.title);
    return png && file_replace(path, png, context);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        g_printerr("usage: pictures FILE FOLDER\n");
        return 2;
    }
    g_autoptr(Host) host = host_from_environment(argv[0]);
    g_autoptr(Context) context = context_new(host, NULL);
    g_autoptr(Collection) puzzles = collection_new();
    g_autoptr(Look) look =
        look_new(&(LookRequest){.words.language = "en", .thinnest_line = 0.75}, WIDTH, context);
    bool good = look && puzzles_read(argv[1], puzzles, context);
    for (int i = 0; good && i < collection_count(puzzles); i++)
        good = draw(look, collection_at(puzzles, i), argv[2], context);
    for (int i = 0; i < context_count(context); i++)
        g_printerr("%s\n", context_diagnostic(context, i)->message);
    return good ? 0 : 1;
}
