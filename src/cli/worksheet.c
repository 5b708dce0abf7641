#include "jobs/worksheet/worksheet.h"
#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/delivery.h"
#include "io/words/rules_text.h"

/* With both a list and a number, the sheets past the list are spares with no name. */
static bool read_pupils(const Look *look, GArray *pupils, GError **error)
{
    const Settings *settings = look->settings;
    const char *path = settings_text(settings, KEY_NAMES), *levels[LEVEL_COUNT];
    for (Level level = 0; level < LEVEL_COUNT; level++)
        levels[level] = level_name(look->words, level);
    g_autofree char *text = path ? text_read(path, LIMIT_TYPED_FILE_BYTES,
                                             words_line(look->words, "legacy-encoding"), error)
                                 : NULL;
    if (path && !(text && class_list_parse(text, path, levels,
                                           settings_has(settings, KEY_LEVEL) ||
                                               settings_has(settings, KEY_LEVELS),
                                           pupils, error)))
        return false;
    guint with_level = 0;
    for (guint i = 0; i < pupils->len; i++)
        with_level += g_array_index(pupils, Pupil, i).level != LEVEL_UNGRADED;
    if (path)
        report_note("Read %u pupil%s, from \"%s\" to \"%s\"; %u with a level.", pupils->len,
                    pupils->len == 1 ? "" : "s", g_array_index(pupils, Pupil, 0).name,
                    g_array_index(pupils, Pupil, pupils->len - 1).name, with_level);
    int count = settings_int_or(settings, KEY_PUPILS, MAX((int)pupils->len, 1));
    if (count < (int)pupils->len)
        return settings_fail(settings, KEY_PUPILS, error,
                             "pupils is %d, but %s has %u names; leave pupils out", count, path,
                             pupils->len);
    while ((int)pupils->len < count)
        g_array_append_vals(pupils, &(Pupil){.level = LEVEL_UNGRADED}, 1);
    return true;
}

bool run_worksheet(Settings *settings, const char *const *arguments, GError **error)
{
    if (arguments[0] && !settings_read_file(settings, arguments[0], error))
        return false;
    Sheet sheet = sheet_for_desk(settings);
    g_autoptr(Look) look =
        look_new(settings, sheet.width * 0.82, error); /* to leave the grids room */
    g_autoptr(GArray) pupils = pupils_new();
    if (!look || !delivery_check_size(settings, sheet.width, sheet.height, error) ||
        !read_pupils(look, pupils, error))
        return false;
    g_autoptr(ClassPuzzles) class = class_puzzles_order(settings, g_steal_pointer(&pupils), error);
    g_autoptr(Folder) folder = class && worksheet_check(look, class, error)
                                   ? delivery_open(settings, "worksheet", arguments[0], error)
                                   : NULL;
    g_autoptr(Document) sheets =
        folder && class_puzzles_fill(class, error) ? worksheet_sheets(look, class, error) : NULL;
    g_autoptr(Document) key = sheets ? worksheet_key(look, class, error) : NULL;
    g_autoptr(Collection) saved = key ? delivery_saved(folder, NULL) : NULL;
    if (!key ||
        !delivery_add_document(settings, folder, sheets, "worksheets.pdf", true, "pages", error) ||
        !delivery_add_document(settings, folder, key, "answers.pdf", true, "answers", error) ||
        !delivery_add_puzzles(folder, saved, class->puzzles, error))
        return false;
    report_note("Wrote %s/" PUZZLES_FILE ": %d for each of %u sheet%s, seed %" G_GINT64_FORMAT ".",
                folder_name(folder), class->each, class->pupils->len,
                class->pupils->len == 1 ? "" : "s", (gint64) class->seed);
    return folder_commit(folder, NULL, NULL, error);
}
