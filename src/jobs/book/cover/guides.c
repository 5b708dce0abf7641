#include "jobs/book/cover/cover.h"

#include "base/text.h"

enum { DASH = 6 };

static const Ink unsafe = {.magenta = 12}, cut_off = {.magenta = 32}, for_barcode = {.yellow = 45};

static Page *add_sheet(Document *document, const Jacket *jacket)
{
    Box whole = jacket_with_bleed(jacket);
    return document_add(document, page_new(whole.width, whole.height));
}

static void draw_trim_and_folds(Page *page, const Jacket *jacket)
{
    double bleed = jacket->bleed;
    page_frame(page, (Box){bleed, bleed, jacket->size.width, jacket->size.height}, 1);
    for (int dash = 0; jacket->back.trim.width > 0 && 2 * DASH * dash < page->height; dash++)
        for (int fold = 0; fold < 2; fold++) {
            double x = bleed + (fold ? jacket->front.trim.x : jacket->spine.trim.x);
            page_rule(page, x, 2 * DASH * dash, x, 2 * DASH * dash + DASH, 1);
        }
}

Document *guides_preview(const Document *sheet, const Jacket *jacket, Ink colour)
{
    Document *preview = document_new(sheet->fonts, sheet->title, NULL);
    Page *page = add_sheet(preview, jacket);
    page_place(page, document_page(sheet, 0), jacket->bleed, jacket->bleed);
    bool reddish = colour.magenta > 60 && colour.cyan < 70;
    page->ink = reddish ? (Ink){.cyan = 100} : (Ink){.magenta = 100};
    draw_trim_and_folds(page, jacket);
    return preview;
}

static void add_size(GString *text, const char *name, Box box)
{
    g_autofree char *line = text_printf(
        "%s: %.3f × %.3f in; %.1f × %.1f mm; %.0f × %.0f pixels at %d dpi.\n", name,
        box.width / INCH, box.height / INCH, box.width / MM, box.height / MM,
        round(box.width / INCH * PRESS_DPI), round(box.height / INCH * PRESS_DPI), PRESS_DPI);
    g_string_append(text, line);
}

static char *describe(const Binding *binding, const Jacket *jacket, int pages)
{
    GString *text = g_string_new("");
    if (jacket->back.trim.width == 0) {
        add_size(text, "The front", jacket->front.trim);
        return g_string_free(g_string_append(text, "\nKeep words in the white."), false);
    }
    double spine = jacket->spine.trim.width;
    g_autofree char *book = text_printf(
        "For %s, with %d pages. Spine: %.3f in; %.1f mm. If the page count changes, so does the "
        "spine.\n\n",
        binding->printer->name, pages, spine / INCH, spine / MM);
    g_string_append(text, book);
    add_size(text, "The whole sheet", jacket_with_bleed(jacket));
    add_size(text, "A front alone", jacket->front.bled);
    g_string_append_printf(text,
                           "\nFill the sheet with art. The dark pink is %s, and the dashes are the "
                           "folds. Keep words in "
                           "the white, and leave the yellow for the barcode.\n\nSave the art "
                           "as a PNG or JPEG without these guides, name "
                           "it as cover-image, and set cover-design = own.",
                           binding->kind == BINDING_HARDCOVER ? "wrapped round the boards"
                                                              : "cut off");
    if (spine > 0 && pages < binding->printer->cover.spine_text_from)
        g_string_append_printf(text, "\n\nThe spine may have no text under %d pages.",
                               binding->printer->cover.spine_text_from);
    return g_string_free(text, false);
}

static void draw_areas(Page *page, const Jacket *jacket, bool with_spine_text)
{
    page_fill(page, jacket_with_bleed(jacket), cut_off);
    page_fill(page, (Box){0, 0, jacket->size.width, jacket->size.height}, unsafe);
    page_fill(page, jacket->front.safe, INK_PAPER);
    if (jacket->back.trim.width == 0)
        return;
    page_fill(page, jacket->back.safe, INK_PAPER);
    if (with_spine_text && jacket->spine.safe.width > 0)
        page_fill(page, jacket->spine.safe, INK_PAPER);
    page_fill(page, jacket->barcode, for_barcode);
}

static Box draw_name(const Look *look, Page *page, const char *name, const Panel *panel)
{
    Box room = box_inset(panel->safe, 2 * DASH);
    cut_top(&room, DASH + block_draw(look, page, name, (Type){20, BOLD}, room, ALIGN_LEFT));
    return room;
}

Document *guides_template(const Look *look, const Binding *binding, const Jacket *jacket,
                          const char *title, int pages)
{
    Document *template = document_new(look->fonts, title, NULL);
    g_autoptr(Page) trimmed = page_new(jacket->size.width, jacket->size.height);
    draw_areas(trimmed, jacket, pages >= binding->printer->cover.spine_text_from);
    if (jacket->back.trim.width > 0)
        draw_name(look, trimmed, "Back", &jacket->back);
    Box room = draw_name(look, trimmed, "Front", &jacket->front);
    g_autofree char *text = describe(binding, jacket, pages);
    block_draw(look, trimmed, text, block_fit(look, text, (Type){11}, room.width, room.height),
               room, ALIGN_LEFT);
    Page *page = add_sheet(template, jacket);
    page_place(page, trimmed, jacket->bleed, jacket->bleed);
    draw_trim_and_folds(page, jacket);
    return template;
}
