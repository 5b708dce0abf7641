/* Draws a picture of each technique for the docs. Each puzzle of the file has for its title the
 * name of a technique that its solve uses. */
#include "engine/solve/ladder.h"
#include "io/formats/read.h"
#include "io/store/file.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"
#include "print/render/render.h"

#include <string.h>

enum { WIDTH = 430, MARGIN = 6, RESOLUTION = 120 };

static bool draw(Look *look, const Entry *entry, const char *folder, GError **error)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    Trace trace;
    ladder_explain(puzzle, &trace);
    uint16_t index = 0;
    while (index < trace.step_count &&
           g_strcmp0(techniques[trace.steps[index].technique].name, entry->labels.title) != 0)
        index++;
    if (index == trace.step_count)
        return fail(error, "%s:%d: its title names no step of its solve", entry->file, entry->line);

    double corner = MARGIN + grid_label_room(&look->limits),
           side = grid_least_side(&look->limits, puzzle->rules.size, true) * 1.05;
    double left = corner + side + 3 * MARGIN;
    g_autoptr(Page) page = page_new(WIDTH, corner + side + MARGIN);
    g_autofree char *text = step_text(look->words, &trace, puzzle, index);
    diagram_draw(look, page, &(Steps){puzzle, &trace, &index, 1}, true, corner, corner, side);
    block_draw(look, page, text, look->body, (Box){left, corner, WIDTH - MARGIN - left, 0},
               ALIGN_LEFT);
    g_autoptr(GBytes) png = render_png(page, RESOLUTION, error);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, entry->labels.title);
    return png && file_replace(path, png, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = settings_new(FOR_EXPLAIN);
    g_autoptr(Collection) puzzles = collection_new();
    g_autoptr(Look) look = look_new(settings, WIDTH, &error);
    bool good = look && argc == 3 && puzzles_read(argv[1], puzzles, &error);
    for (int i = 0; good && i < collection_count(puzzles); i++)
        good = draw(look, collection_at(puzzles, i), argv[2], &error);
    if (!good)
        g_printerr("%s\n", error ? error->message : "usage: pictures FILE FOLDER");
    return good ? 0 : 1;
}
