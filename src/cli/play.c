#include "base/report.h"
#include "cli/command.h"
#include "cli/delivery.h"
#include "io/formats/link.h"
#include "io/store/file.h"
#include "jobs/common/source.h"
#include "jobs/play/play_page.h"
#include "print/typeset/look.h"

#include <string.h>

/* -o may well be a web site's folder. */
static bool check_ours(const char *path, GError **error)
{
    g_autofree char *old = NULL;
    return !g_file_get_contents(path, &old, NULL, NULL) ||
           strstr(old, "name=\"generator\" content=\"kropki\"") ||
           fail_input(error,
                      "%s is not from kropki, and is left as it is; remove it, or choose another "
                      "folder with -o",
                      path);
}

bool run_play(Settings *settings, const char *const *arguments, GError **error)
{
    g_autoptr(Words) words = look_load_words(settings, error);
    g_autoptr(Collection) puzzles = words ? read_picked(settings, arguments[0], error) : NULL;
    if (!puzzles || !play_page_check(puzzles, error) || !source_prove(settings, puzzles, error))
        return false;
    g_autoptr(GBytes) page = play_page(words, settings_text(settings, KEY_TITLE), puzzles, error);
    g_autofree char *folder =
        delivery_path(settings, "play", link_recognise(arguments[0]) ? NULL : arguments[0]);
    g_autofree char *path = g_build_filename(folder, "index.html", NULL);
    report_note("Wrote %s: %d puzzle%s.", path, collection_count(puzzles),
                collection_count(puzzles) == 1 ? "" : "s");
    return page && check_ours(path, error) && file_replace(path, page, error);
}
