/* The tags of a PDF/UA-1 file: a tree of what is read, and a way back to it from each page.
 *
 * libharu's arrays hold 32,767 items at most, so both trees have a branch for each page. */
#include "print/render/pdf.h"

#include <string.h>

enum { DEEPEST_HEADING = 6 };

typedef struct {
    HPDF_Doc pdf;
    float heading_sizes[DEEPEST_HEADING]; /* of those that the place in hand is under */
    int depth;
    int keys; /* in the tree that leads back, so far */
} Structure;

typedef struct {
    const Page *page;
    HPDF_Page object;
    HPDF_Dict branch;
    HPDF_Array ways_back; /* a key, and what it leads to, by turns */
} TaggedPage;

static HPDF_Array add_array(HPDF_Dict dictionary, const char *key)
{
    HPDF_Array array = HPDF_Array_New(dictionary->mmgr);
    HPDF_Dict_Add(dictionary, key, array);
    return array;
}

static HPDF_Dict add_dictionary(HPDF_Dict dictionary, const char *key)
{
    HPDF_Dict inner = HPDF_Dict_New(dictionary->mmgr);
    HPDF_Dict_Add(dictionary, key, inner);
    return inner;
}

static HPDF_Array children_of(HPDF_Dict element)
{
    return HPDF_Dict_GetItem(element, "K", HPDF_OCLASS_ARRAY);
}

/* It is not yet among its parent's children. */
static HPDF_Dict new_element(HPDF_Doc pdf, HPDF_Dict parent, const char *type, HPDF_Page page)
{
    HPDF_Dict element = pdf_new_object(pdf, NULL, NULL);
    HPDF_Dict_AddName(element, "S", type);
    HPDF_Dict_Add(element, "P", parent);
    if (page)
        HPDF_Dict_Add(element, "Pg", page);
    add_array(element, "K");
    return element;
}

static HPDF_Dict add_element(HPDF_Doc pdf, HPDF_Dict parent, const char *type, HPDF_Page page)
{
    HPDF_Dict element = new_element(pdf, parent, type, page);
    HPDF_Array_Add(children_of(parent), element);
    return element;
}

/* A heading stands under the last one in larger type, so no level is ever skipped. */
static const char *heading_type(Structure *structure, float size)
{
    static const char *const types[DEEPEST_HEADING] = {"H1", "H2", "H3", "H4", "H5", "H6"};
    while (structure->depth == DEEPEST_HEADING ||
           (structure->depth > 0 && structure->heading_sizes[structure->depth - 1] <= size))
        structure->depth--;
    structure->heading_sizes[structure->depth] = size;
    return types[structure->depth++];
}

static int add_way_back(Structure *structure, const TaggedPage *tagged, void *target)
{
    HPDF_Array_AddNumber(tagged->ways_back, structure->keys);
    HPDF_Array_Add(tagged->ways_back, target);
    return structure->keys++;
}

/* The first text that a link lies over, or NULL. */
static const Item *text_under(const Page *page, Box area)
{
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_TEXT && item->y > area.y && item->y <= box_bottom(area) &&
            item->x < box_right(area) && box_right(item_ink(item)) > area.x + 1)
            return item;
    }
    return NULL;
}

/* `elements` has that of each of the page's items, or NULL. */
static void add_links(Structure *structure, const TaggedPage *tagged, HPDF_Dict const *elements)
{
    const Page *page = tagged->page;
    for (guint i = 0; i < page->links->len; i++) {
        const PageLink *link = &g_array_index(page->links, PageLink, i);
        HPDF_Dict note = HPDF_Array_GetItem(
            HPDF_Dict_GetItem(tagged->object, "Annots", HPDF_OCLASS_ARRAY), i, HPDF_OCLASS_DICT);
        if (!note)
            return;
        const Item *text = text_under(page, link->area);
        HPDF_Dict parent = text ? elements[text - page_item(page, 0)] : NULL;
        HPDF_Dict element =
            add_element(structure->pdf, parent ? parent : tagged->branch, "Link", tagged->object);
        HPDF_Dict reference = HPDF_Dict_New(element->mmgr);
        HPDF_Dict_AddName(reference, "Type", "OBJR");
        HPDF_Dict_Add(reference, "Obj", note);
        HPDF_Array_Add(children_of(element), reference);
        g_autofree char *number = g_strdup_printf("%d", link->page);
        pdf_add_string(note, "Contents",
                       link->address ? link->address
                       : text        ? text->text.line->text
                                     : number);
        HPDF_Dict_AddNumber(note, "StructParent", add_way_back(structure, tagged, element));
    }
}

static void add_passages(Structure *structure, const TaggedPage *tagged)
{
    const Page *page = tagged->page;
    g_autoptr(GArray) passages = page_passages(page);
    g_autofree HPDF_Dict *elements = g_new0(HPDF_Dict, page->items->len + 1);
    g_autoptr(GPtrArray) footers = g_ptr_array_new();
    HPDF_Array by_mark = HPDF_Array_New(structure->pdf->mmgr);
    HPDF_Dict_AddNumber(tagged->object, "StructParents", add_way_back(structure, tagged, by_mark));
    for (guint i = 0; i < passages->len; i++) {
        const Passage *passage = &g_array_index(passages, Passage, i);
        if (passage->role == READ_AS_DECORATION)
            continue;
        const char *type =
            passage->role == READ_AS_FIGURE ? "Figure"
            : passage->role != READ_AS_HEADING
                ? "P"
                : heading_type(structure, page_item(page, passage->first)->text.size);
        HPDF_Dict element = new_element(structure->pdf, tagged->branch, type, tagged->object);
        if (passage->role == READ_AS_FOOTER) /* it is drawn first, and read last */
            g_ptr_array_add(footers, element);
        else
            HPDF_Array_Add(children_of(tagged->branch), element);
        if (passage->description)
            pdf_add_string(element, "Alt", passage->description);
        HPDF_Array_AddNumber(children_of(element), (int)HPDF_Array_Items(by_mark));
        HPDF_Array_Add(by_mark, element);
        for (guint item = passage->first; item < passage->end; item++)
            elements[item] = element;
    }
    for (guint i = 0; i < footers->len; i++)
        HPDF_Array_Add(children_of(tagged->branch), footers->pdata[i]);
    add_links(structure, tagged, elements);
}

static void add_metadata(HPDF_Doc pdf, const Document *document)
{
    g_autofree char *xmp = g_markup_printf_escaped(
        "<?xpacket begin='\xef\xbb\xbf' id='W5M0MpCehiHzreSzNTczkc9d'?>\n"
        "<x:xmpmeta xmlns:x='adobe:ns:meta/'>"
        "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
        "<rdf:Description rdf:about='' xmlns:dc='http://purl.org/dc/elements/1.1/' "
        "xmlns:pdfuaid='http://www.aiim.org/pdfua/ns/id/'>"
        "<dc:title><rdf:Alt><rdf:li xml:lang='x-default'>%s</rdf:li></rdf:Alt></dc:title>"
        "<pdfuaid:part>1</pdfuaid:part>"
        "</rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end='r'?>",
        document->title);
    HPDF_Dict stream = pdf_new_stream(pdf, xmp, strlen(xmp));
    HPDF_Dict_AddName(stream, "Type", "Metadata");
    HPDF_Dict_AddName(stream, "Subtype", "XML");
    HPDF_Dict_Add(pdf->catalog, "Metadata", stream);
    pdf_add_string(pdf->catalog, "Lang", document->language);
    HPDF_Dict_AddBoolean(add_dictionary(pdf->catalog, "MarkInfo"), "Marked", HPDF_TRUE);
    HPDF_Dict_AddBoolean(add_dictionary(pdf->catalog, "ViewerPreferences"), "DisplayDocTitle",
                         HPDF_TRUE);
    pdf->pdf_version = HPDF_VER_17;
}

void pdf_add_structure(HPDF_Doc pdf, const Document *document)
{
    if (HPDF_GetError(pdf) != HPDF_OK)
        return;
    add_metadata(pdf, document);
    HPDF_Dict root = pdf_new_object(pdf, "StructTreeRoot", NULL);
    HPDF_Dict_Add(pdf->catalog, "StructTreeRoot", root);
    add_array(root, "K");
    HPDF_Array leaves = add_array(add_dictionary(root, "ParentTree"), "Kids");
    HPDF_Dict whole = add_element(pdf, root, "Document", NULL);
    Structure structure = {pdf};
    for (int i = 0; i < document_count(document); i++) {
        HPDF_Dict leaf = pdf_new_object(pdf, NULL, NULL);
        HPDF_Array_Add(leaves, leaf);
        HPDF_Array limits = add_array(leaf, "Limits");
        TaggedPage tagged = {document_page(document, i), HPDF_GetPageByIndex(pdf, (HPDF_UINT)i),
                             add_element(pdf, whole, "Div", NULL), add_array(leaf, "Nums")};
        HPDF_Dict_AddName(tagged.object, "Tabs", "S");
        HPDF_Array_AddNumber(limits, structure.keys);
        add_passages(&structure, &tagged);
        HPDF_Array_AddNumber(limits, structure.keys - 1);
    }
}
