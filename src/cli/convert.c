#include "cli/command.h"
#include "cli/console.h"
#include "io/formats/write.h"
#include "io/store/file.h"
#include "jobs/common/source.h"

/* Nothing is written unless every puzzle can be. */
bool run_convert(Settings *settings, const char *const *arguments, GError **error)
{
    if (!settings_has(settings, KEY_TO))
        return fail_input(error,
                          "name a format with --to: jsonl, text, fpuzzles, sudokupad or puzzlink");
    g_autoptr(Collection) puzzles = read_picked(settings, arguments[0], error);
    if (!puzzles)
        return false;
    g_free(source_examine(puzzles, settings_jobs(settings)));
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Entry *entry = collection_at(puzzles, i);
        if (!puzzle_write((PuzzleFormat)settings_int(settings, KEY_TO), &entry->graded,
                          &entry->labels, text, error)) {
            g_prefix_error(error, "%s:%d: ", entry->file, entry->line);
            return false;
        }
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    return settings_has(settings, KEY_OUTPUT)
               ? file_replace(settings_text(settings, KEY_OUTPUT), bytes, error)
               : console_print(text, error);
}
