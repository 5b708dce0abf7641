#include "jobs/book/book.h"
#include "base/data.h"
#include "base/report.h"
#include "base/units.h"
#include "cli/command.h"
#include "cli/delivery.h"
#include "print/press/printer.h"

enum { PREVIEW_RESOLUTION = 120 };

static bool read_settings(Settings *settings, const char *file, GError **error)
{
    if (file)
        return settings_read_file(settings, file, error);
    for (Key key = KEY_SIZE; key <= KEY_FROM; key++)
        if (key != KEY_SEED && key != KEY_AVOID && settings_has(settings, key))
            return true;
    g_autofree char *sample = data_path("templates/sample.kropki", error);
    return sample && settings_read_file(settings, sample, error);
}

static bool add_press_file(const Settings *settings, Folder *folder, const char *name,
                           const Document *document, double bleed, GError **error)
{
    PressOptions options = delivery_press_options(settings);
    options.bleed = bleed * INCH;
    options.crop_marks = printer_of(settings)->crop_marks;
    report_note("Wrote %s/%s for %s, to PDF/X-1a:2001.", folder_name(folder), name,
                printer_of(settings)->name);
    return folder_add(folder, name, render_press_pdf(document, &options, error), error);
}

static bool add_cover(const Settings *settings, Folder *folder, Book *book, const Document *cover,
                      GError **error)
{
    g_autoptr(Page) preview = book_cover_preview(book, document_page(cover, 0));
    if (!add_press_file(settings, folder, "cover.pdf", cover, printer_of(settings)->cover_bleed,
                        error))
        return false;
    report_note("Wrote %s/cover-preview.png, with guides at the trim and folds.",
                folder_name(folder));
    return folder_add(folder, "cover-preview.png", render_png(preview, PREVIEW_RESOLUTION, error),
                      error);
}

static bool write_book(const Settings *settings, Folder *folder, Book *book, GError **error)
{
    g_autoptr(Document) pages = book_compose(book, error);
    bool has_cover = settings_int(settings, KEY_COVER),
         for_press = settings_int(settings, KEY_PRINTER) != PRINTER_NONE;
    g_autoptr(Document) cover =
        pages && has_cover ? book_cover(book, document_count(pages), error) : NULL;
    return pages && (cover || !has_cover) &&
           delivery_add_document(settings, folder, pages, "book.pdf", false, "pages", error) &&
           (!for_press || add_press_file(settings, folder, "interior.pdf", pages,
                                         printer_of(settings)->interior_bleed, error)) &&
           (!cover || add_cover(settings, folder, book, cover, error));
}

bool run_book(Settings *settings, const char *const *arguments, GError **error)
{
    if (!read_settings(settings, arguments[0], error))
        return false;
    double width = settings_number(settings, KEY_TRIM, 0),
           height = settings_number(settings, KEY_TRIM, 1);
    g_autoptr(Look) look = delivery_check_size(settings, width, height, error)
                               ? look_new(settings, width, error)
                               : NULL;
    g_autoptr(BookPuzzles) puzzles = look ? book_puzzles_order(settings, error) : NULL;
    g_autoptr(Book) book = puzzles ? book_plan(look, puzzles, error) : NULL;
    g_autoptr(Folder) folder = book ? delivery_open(settings, "book", arguments[0], error) : NULL;
    g_autoptr(Collection) saved = NULL;
    if (!folder || !delivery_read_saved(settings, folder, &saved, error) ||
        !book_puzzles_fill(puzzles, settings_int(settings, KEY_FRESH) ? NULL : saved, error) ||
        !write_book(settings, folder, book, error) ||
        !delivery_add_puzzles(folder, saved, puzzles->puzzles, error))
        return false;
    report_note("Wrote %s/" PUZZLES_FILE ": %d puzzle%s, seed %" G_GINT64_FORMAT ".",
                folder_name(folder), collection_count(puzzles->puzzles),
                collection_count(puzzles->puzzles) == 1 ? "" : "s", (gint64)puzzles->seed);
    return folder_commit(folder, NULL, NULL, error);
}
