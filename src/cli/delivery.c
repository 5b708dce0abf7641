#include "cli/delivery.h"

#include "base/report.h"
#include "base/text.h"
#include "engine/generate/seen.h"
#include "engine/puzzle/identity.h"
#include "io/formats/read.h"
#include "io/formats/write.h"
#include "print/page/outline.h"

#include <string.h>

char *delivery_path(const Settings *settings, const char *command, const char *file)
{
    if (settings_has(settings, KEY_OUTPUT))
        return g_strdup(settings_text(settings, KEY_OUTPUT));
    g_autofree char *stem =
        file && strcmp(file, "-") != 0 ? g_path_get_basename(file) : g_strdup(command);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return g_build_filename("out", stem, NULL);
}

Folder *delivery_open(const Settings *settings, const char *command, const char *file,
                      GError **error)
{
    g_autofree char *path = delivery_path(settings, command, file);
    return folder_open(path, command, error);
}

Collection *delivery_saved(const Folder *folder, GError **error)
{
    g_autofree char *path = folder_path(folder, PUZZLES_FILE);
    g_autoptr(Collection) saved = collection_new();
    return puzzles_read(path, saved, error) ? g_steal_pointer(&saved) : NULL;
}

bool delivery_read_saved(const Settings *settings, const Folder *folder, Collection **saved,
                         GError **error)
{
    if (!folder_has(folder, PUZZLES_FILE))
        return true;
    bool fresh = settings_int(settings, KEY_FRESH);
    if (fresh && settings_has(settings, KEY_SEED))
        report_note(
            "The same seed deals the same puzzles, even with --fresh; change it for others.");
    g_autoptr(GError) problem = NULL;
    *saved = delivery_saved(folder, &problem);
    return *saved || fresh ||
           fail_input(error,
                      "%s\nThat file keeps this folder's puzzles. Restore it, or run with --fresh "
                      "to deal anew.",
                      problem->message);
}

static uint64_t exact_key(const Entry *entry)
{
    return (puzzle_key(&entry->graded.puzzle) +
            2 * (uint64_t)rules_kind(&entry->graded.puzzle.rules)) |
           1;
}

static bool would_lose_puzzles(const Collection *old, const Collection *puzzles)
{
    g_autoptr(Seen) kept = seen_new();
    for (int i = 0; i < collection_count(puzzles); i++)
        seen_add(kept, exact_key(collection_at(puzzles, i)));
    for (int i = 0; i < collection_count(old); i++)
        if (!collection_at(old, i)->labels.number /* so it is no build's */ ||
            !seen_has(kept, exact_key(collection_at(old, i))))
            return true;
    return false;
}

bool delivery_add_puzzles(Folder *folder, const Collection *saved, const Collection *puzzles,
                          GError **error)
{
    g_autofree char *path = folder_path(folder, PUZZLES_FILE);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        (!saved || would_lose_puzzles(saved, puzzles))) {
        g_autofree char *kept = folder_keep_copy(folder, PUZZLES_FILE, "puzzles-", ".jsonl", error);
        if (!kept)
            return false;
        report_note("Kept the earlier " PUZZLES_FILE " as %s.", kept);
    }
    GString *text = g_string_new("");
    collection_write(puzzles, text);
    return folder_add_lasting(folder, PUZZLES_FILE, g_string_free_to_bytes(text), error);
}

bool delivery_check_size(const Settings *settings, double width, double height, GError **error)
{
    return !settings_includes(settings, KEY_FORMATS, FILE_PNG) ||
           render_png_fits(width, height, settings_int(settings, KEY_RESOLUTION), error) ||
           fail_at(error, settings_origin(settings, KEY_RESOLUTION));
}

PressOptions delivery_press_options(const Settings *settings)
{
    return (PressOptions){.condition = settings_text(settings, KEY_OUTPUT_CONDITION)};
}

GBytes *delivery_render(const Settings *settings, const Page *page, const char *title,
                        FileFormat format, GError **error)
{
    g_autoptr(Document) document = document_new(title, NULL);
    Page *copy = document_add(document, page_new(page->width, page->height));
    page_place(copy, page, 0, 0);
    if (settings_int(settings, KEY_OUTLINES))
        page_outline_text(copy);
    PressOptions options = delivery_press_options(settings);
    switch (format) {
    case FILE_PDF:
        return render_press_pdf(document, &options, error);
    case FILE_SVG:
        return render_svg(copy, error);
    case FILE_EPS:
        return render_eps(copy, error);
    default:
        return render_png(copy, settings_int(settings, KEY_RESOLUTION), error);
    }
}

static bool add_pages(const Settings *settings, Folder *folder, const Document *document,
                      FileFormat format, const char *pages_folder, GError **error)
{
    int count = document_count(document);
    for (int i = 0; i < count; i++) {
        g_autofree char *name =
            g_strdup_printf("%s/%03d.%s", pages_folder, i + 1, file_format_names[format]);
        if (!folder_add(folder, name,
                        delivery_render(settings, document_page(document, i), document->title,
                                        format, error),
                        error))
            return false;
        report_progress("Writing single pages", i + 1, count);
    }
    report_note("Wrote %s/%s/001.%s to %03d.%s.", folder_name(folder), pages_folder,
                file_format_names[format], count, file_format_names[format]);
    return true;
}

bool delivery_add_document(const Settings *settings, Folder *folder, const Document *document,
                           const char *pdf_name, bool for_press, const char *pages_folder,
                           GError **error)
{
    PressOptions options = delivery_press_options(settings);
    if (settings_includes(settings, KEY_FORMATS, FILE_PDF)) {
        if (!folder_add(folder, pdf_name,
                        for_press ? render_press_pdf(document, &options, error)
                                  : render_pdf(document, error),
                        error))
            return false;
        report_note("Wrote %s/%s: %d page%s.", folder_name(folder), pdf_name,
                    document_count(document), document_count(document) == 1 ? "" : "s");
    }
    for (FileFormat format = FILE_SVG; format < FILE_FORMAT_COUNT; format++)
        if (settings_includes(settings, KEY_FORMATS, (int)format) &&
            !add_pages(settings, folder, document, format, pages_folder, error))
            return false;
    return true;
}

int delivery_format_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot ? text_find(dot + 1, file_format_names) : -1;
}
