/* Bookmarks and links. */
#include "print/render/pdf.h"

/* A large book has tens of thousands of links, so they share it. */
static HPDF_Array add_no_border(HPDF_Doc pdf)
{
    HPDF_Array border = HPDF_Array_New(pdf->mmgr);
    if (!border || HPDF_Xref_Add(pdf->xref, border) != HPDF_OK)
        return NULL;
    for (int i = 0; i < 3; i++)
        HPDF_Array_AddNumber(border, 0);
    return border;
}

static void add_links(HPDF_Page added, const Page *page, const HPDF_Destination *destinations,
                      int count, HPDF_Array no_border)
{
    for (guint i = 0; i < page->links->len; i++) {
        PageLink link = g_array_index(page->links, PageLink, i);
        g_assert(link.address || (link.page >= 1 && link.page <= count));
        HPDF_Rect area = {.left = (HPDF_REAL)link.area.x,
                          .bottom = (HPDF_REAL)(page->height - box_bottom(link.area)),
                          .right = (HPDF_REAL)box_right(link.area),
                          .top = (HPDF_REAL)(page->height - link.area.y)};
        HPDF_Annotation note =
            link.address ? HPDF_Page_CreateURILinkAnnot(added, area, link.address)
                         : HPDF_Page_CreateLinkAnnot(added, area, destinations[link.page - 1]);
        if (note)
            HPDF_Dict_Add(note, "Border", no_border);
    }
}

void pdf_add_navigation(HPDF_Doc pdf, const Document *document)
{
    int count = document_count(document);
    if (HPDF_GetError(pdf) != HPDF_OK)
        return;
    g_autofree HPDF_Destination *destinations = g_new(HPDF_Destination, count);
    for (int i = 0; i < count; i++)
        destinations[i] = HPDF_Page_CreateDestination(HPDF_GetPageByIndex(pdf, (HPDF_UINT)i));
    if (document->starts_with_cover) {
        HPDF_AddPageLabel(pdf, 0, HPDF_PAGE_NUM_STYLE_LOWER_ROMAN, 1, NULL);
        HPDF_AddPageLabel(pdf, 1, HPDF_PAGE_NUM_STYLE_DECIMAL, 1, NULL);
    }
    HPDF_Array no_border = NULL;
    HPDF_Outline parent = NULL;
    for (int i = 0; i < count; i++) {
        const Page *page = document_page(document, i);
        if (page->links->len && !no_border && !(no_border = add_no_border(pdf)))
            return;
        add_links(HPDF_GetPageByIndex(pdf, (HPDF_UINT)i), page, destinations, count, no_border);
        HPDF_Outline bookmark =
            page->bookmark
                ? HPDF_CreateOutline(pdf, page->bookmark_nested ? parent : NULL, "", NULL)
                : NULL;
        if (!bookmark)
            continue;
        pdf_add_string(bookmark, "Title", page->bookmark);
        HPDF_Outline_SetDestination(bookmark, destinations[i]);
        parent = page->bookmark_nested ? parent : bookmark;
    }
}
