#include "base/report.h"
#include "cli/command.h"
#include "cli/delivery.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/store/file.h"
#include "jobs/inspect/single.h"

bool run_draw(Settings *settings, const char *const *arguments, GError **error)
{
    const char *path = settings_text(settings, KEY_OUTPUT);
    int format = delivery_format_of(path);
    if (format < 0)
        return fail_input(error,
                          "name the file to write with -o, ending in .pdf, .svg, .eps or .png");
    g_autoptr(Collection) puzzles = read_picked(settings, arguments[0], error);
    if (!puzzles)
        return false;
    Entry *entry = collection_at(puzzles, 0);
    if (collection_count(puzzles) > 1)
        report_warning("%s has %d puzzles; drawing the first, as no --number or --id picks one",
                       entry->file, collection_count(puzzles));
    Solutions solutions = examine(&entry->graded);
    if (solutions != SOLUTIONS_ONE)
        return fail(error, "%s:%d: this puzzle has %s, so it is not drawn; `kropki check` says why",
                    entry->file, entry->line, solutions_phrase(solutions));
    if (!entry->graded.rung)
        report_warning("%s:%d: the techniques do not finish this puzzle, so it may need guessing",
                       entry->file, entry->line);
    g_autoptr(Look) look = look_new(settings, 0, error);
    g_autoptr(Page) page = look ? single_picture(look, &entry->graded, error) : NULL;
    g_autofree char *title = g_strconcat("Kropki ", puzzle_id(&entry->graded.puzzle).text, NULL);
    g_autoptr(GBytes) bytes =
        page ? delivery_render(settings, page, title, (FileFormat)format, error) : NULL;
    report_note("Wrote %s.", path);
    return bytes && file_replace(path, bytes, error);
}
