#include "print/render/render.h"

#include "base/text.h"
#include "print/page/page.h"
#include "print/render/paint.h"

#include <string.h>

const char *const file_format_names[FILE_FORMAT_COUNT + 1] = {"pdf", "svg", "eps", "png", NULL};

int file_format_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot ? text_find(dot + 1, file_format_names) : -1;
}

static bool check_page(const Document *document, int index, Context *context)
{
    const Page *page = document_page(document, index);
    for (guint i = 0; i < page->items->len; i++)
        if (page_item(page, i)->kind == ITEM_TEXT && page_item(page, i)->text.line->broken)
            line_warn_of_break(page_item(page, i)->text.line, context);
    return document_check_text(document, index, context);
}

/* Every page passes through one of these two, so none is written with a character left out. */
GBytes *render_document(const Document *document, const Rendering *rendering, Context *context)
{
    for (int i = 0; i < document_count(document); i++)
        if (!check_page(document, i, context))
            return NULL;
    return write_pdf(document, rendering, context);
}

GBytes *render_page(const Document *document, int index, const Rendering *rendering,
                    Context *context)
{
    const Page *page = document_page(document, index);
    if (!check_page(document, index, context))
        return NULL;
    g_autoptr(Document) alone = document_new(document->fonts, document->title, NULL);
    alone->language = g_strdup(document->language);
    Page *copy = document_add(alone, page_new(page->width, page->height));
    page_place(copy, page, 0, 0);
    if (rendering->outlines)
        page_outline_text(copy);
    switch (rendering->format) {
    case FILE_PDF:
        return write_pdf(alone, rendering, context);
    case FILE_SVG:
        return write_svg(copy, context);
    case FILE_EPS:
        return write_eps(copy, context);
    case FILE_JPEG:
        return write_jpeg(copy, rendering->resolution, context);
    default:
        return write_png(copy, rendering->resolution, context);
    }
}
