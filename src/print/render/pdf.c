/* A PDF as a whole: pages, their boxes, and what PDF/X-1a:2001 asks of a press file.
 *
 * Cairo writes none of our PDFs. Its black separates into four inks, and it has no forms, so that
 * every dot would be written out as eight curves. */
#include "print/render/pdf.h"

#include "print/render/paint.h"

enum { CROP_GAP = 3, CROP_LENGTH = 15, ID_BYTES = 16 };
#define CROP_PEN 0.75

/* It has resources of its own, since a dictionary could not hold all the pictures of a book. */
typedef struct {
    HPDF_Page page;
    GArray *pictures; /* of guint */
} IllustratedPage;

typedef struct {
    HPDF_Doc pdf;
    const Rendering *rendering;
    bool is_tagged;
    PdfResources used;
    HPDF_Dict resources; /* shared by every page that has no picture */
    GArray *illustrated; /* of IllustratedPage */
    GChecksum *digest;
} Pdf;

static void add_crop_marks(Page *sheet, Box trim, double bleed)
{
    double near = bleed + CROP_GAP, far = near + CROP_LENGTH;
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? box_right(trim) : trim.x, out_x = corner & 1 ? 1 : -1;
        double y = corner & 2 ? box_bottom(trim) : trim.y, out_y = corner & 2 ? 1 : -1;
        page_rule(sheet, x + out_x * near, y, x + out_x * far, y, CROP_PEN);
        page_rule(sheet, x, y + out_y * near, x, y + out_y * far, CROP_PEN);
    }
}

static void add_page(Pdf *file, const Page *page)
{
    const Rendering *options = file->rendering;
    double border = options->bleed + (options->crop_marks ? 2 * CROP_GAP + CROP_LENGTH : 0);
    Box trim = {border, border, page->width, page->height};
    g_autoptr(Page) sheet = page_new(page->width + 2 * border, page->height + 2 * border);
    page_place(sheet, page, border, border);
    if (options->crop_marks)
        add_crop_marks(sheet, trim, options->bleed);
    g_autoptr(GString) content = g_string_new("");
    g_autoptr(GArray) shown = file->used.shown = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) passages = file->is_tagged ? page_passages(page) : NULL;
    pdf_content(sheet, passages, &file->used, content);
    if (options->condition) /* only a press file has an ID */
        g_checksum_update(file->digest, (const guchar *)content->str, (gssize)content->len);

    HPDF_Page added = HPDF_AddPage(file->pdf);
    if (!added)
        return;
    pdf_add_box(added, "MediaBox", box_inset(trim, -border));
    pdf_add_box(added, "BleedBox", box_inset(trim, -options->bleed));
    pdf_add_box(added, "TrimBox", trim);
    if (shown->len)
        g_array_append_vals(file->illustrated, &(IllustratedPage){added, g_array_ref(shown)}, 1);
    else
        HPDF_Dict_Add(added, "Resources", file->resources);
    pdf_fill_stream(((HPDF_PageAttr)added->attr)->contents, content->str, content->len);
}

static void add_named(HPDF_Dict dictionary, char prefix, guint index, HPDF_Dict object)
{
    char name[16];
    g_snprintf(name, sizeof name, "%c%u", prefix, index);
    HPDF_Dict_Add(dictionary, name, object);
}

static HPDF_Dict disc_form(Pdf *file, const Item *disc)
{
    g_autoptr(GString) content = g_string_new("");
    pdf_disc_content(disc, &file->used, content);
    HPDF_Dict form = pdf_new_stream(file->pdf, content->str, content->len);
    HPDF_Dict_AddName(form, "Type", "XObject");
    HPDF_Dict_AddName(form, "Subtype", "Form");
    HPDF_Dict_Add(form, "Resources", HPDF_Dict_New(file->pdf->mmgr));
    pdf_add_box(form, "BBox", box_inset((Box){0}, -disc->disc.radius - 1));
    return form;
}

/* Returns its dictionary of forms and images. */
static HPDF_Dict fill_resources(HPDF_Dict resources, HPDF_Dict fonts, const GPtrArray *discs)
{
    HPDF_Dict objects = HPDF_Dict_New(resources->mmgr);
    HPDF_Dict_Add(resources, "Font", fonts);
    HPDF_Dict_Add(resources, "XObject", objects);
    for (guint i = 0; i < discs->len; i++)
        add_named(objects, 'D', i, discs->pdata[i]);
    return objects;
}

static bool add_resources(Pdf *file, Context *context)
{
    const PdfResources *used = &file->used;
    HPDF_Dict fonts = pdf_new_object(file->pdf, NULL, NULL);
    g_autoptr(GPtrArray) discs = g_ptr_array_new(), images = g_ptr_array_new();
    for (guint i = 0; i < used->discs->len; i++)
        g_ptr_array_add(discs, disc_form(file, &g_array_index(used->discs, Item, i)));
    for (guint i = 0; i < used->pictures->len; i++) {
        g_ptr_array_add(
            images, pdf_image(file->pdf, &g_array_index(used->pictures, Placement, i), context));
        if (!images->pdata[i] || !context_may_go_on(context))
            return false;
    }
    for (guint i = 0; i < used->fonts->len; i++) {
        HPDF_Dict font =
            pdf_font_dictionary(file->pdf, &g_array_index(used->fonts, PdfFont, i), context);
        if (!font)
            return false;
        add_named(fonts, 'F', i, font);
    }
    fill_resources(file->resources, fonts, discs);
    for (guint i = 0; i < file->illustrated->len; i++) {
        IllustratedPage page = g_array_index(file->illustrated, IllustratedPage, i);
        HPDF_Dict resources = HPDF_Dict_New(file->pdf->mmgr);
        HPDF_Dict_Add(page.page, "Resources", resources);
        HPDF_Dict objects = fill_resources(resources, fonts, discs);
        for (guint j = 0; j < page.pictures->len; j++) {
            guint index = g_array_index(page.pictures, guint, j);
            add_named(objects, 'P', index, images->pdata[index]);
        }
    }
    return true;
}

static void add_information(Pdf *file, const Document *document, GDateTime *now)
{
    HPDF_Doc pdf = file->pdf;
    g_autofree char *date = g_date_time_format(now, "D:%Y%m%d%H%M%S+00'00'");
    HPDF_SetInfoAttr(pdf, HPDF_INFO_CREATOR, "kropki");
    pdf_add_string(pdf->info, "Title", document->title);
    if (document->author)
        pdf_add_string(pdf->info, "Author", document->author);
    pdf_add_string(pdf->info, "CreationDate", date);
    pdf_add_string(pdf->info, "ModDate", date);
}

static void add_press_keys(Pdf *file)
{
    HPDF_Doc pdf = file->pdf;
    pdf_add_string(pdf->info, "GTS_PDFXVersion", "PDF/X-1:2001");
    pdf_add_string(pdf->info, "GTS_PDFXConformance", "PDF/X-1a:2001");
    HPDF_Dict_AddName(pdf->info, "Trapped", "False");

    HPDF_Dict intent = pdf_new_object(pdf, "OutputIntent", NULL);
    HPDF_Dict_AddName(intent, "S", "GTS_PDFX");
    pdf_add_string(intent, "OutputConditionIdentifier", file->rendering->condition);
    pdf_add_string(intent, "RegistryName", "http://www.color.org");
    HPDF_Array intents = HPDF_Array_New(pdf->mmgr), id = HPDF_Array_New(pdf->mmgr);
    HPDF_Array_Add(intents, intent);
    HPDF_Dict_Add(pdf->catalog, "OutputIntents", intents);

    for (guint i = 0; i < file->used.pictures->len; i++) {
        const Picture *picture = g_array_index(file->used.pictures, Placement, i).picture;
        uint64_t stamp = GUINT64_TO_LE(picture_stamp(picture));
        g_checksum_update(file->digest, (const guchar *)&stamp, sizeof stamp);
    }
    guint8 digest[ID_BYTES];
    gsize length = sizeof digest;
    g_checksum_get_digest(file->digest, digest, &length);
    for (int i = 0; i < 2; i++)
        HPDF_Array_Add(id, HPDF_Binary_New(pdf->mmgr, digest, ID_BYTES));
    HPDF_Dict_Add(pdf->trailer, "ID", id);
}

/* HPDF_SaveToFile() reports success on a full disk, so the bytes are taken and written by us. */
static GBytes *save(HPDF_Doc pdf, Context *context)
{
    if (HPDF_GetError(pdf) == HPDF_OK && HPDF_SaveToStream(pdf) == HPDF_OK) {
        HPDF_UINT32 length = HPDF_GetStreamSize(pdf), read = length;
        g_autofree HPDF_BYTE *data = g_malloc(length);
        HPDF_ResetStream(pdf);
        HPDF_ReadFromStream(pdf, data, &read);
        if (read == length)
            return g_bytes_new_take(g_steal_pointer(&data), length);
    }
    fail(context, "libharu could not write the PDF (its error 0x%04lX)",
         (unsigned long)HPDF_GetError(pdf));
    return NULL;
}

static void clear_font(void *font)
{
    g_hash_table_unref(((PdfFont *)font)->glyphs);
}

static void clear_illustrated(void *page)
{
    g_array_unref(((IllustratedPage *)page)->pictures);
}

/* With GLib's allocator, which never returns NULL, libharu's objects need no check. */
static void *HPDF_STDCALL allocate(HPDF_UINT size)
{
    return g_malloc(MAX(size, 1));
}

static bool add_pages(Pdf *file, const Document *document, Context *context)
{
    int count = document_count(document);
    for (int i = 0; i < count; i++) {
        add_page(file, document_page(document, i));
        if (count > 1 && !context_progress(context, "Writing pages", i + 1, count))
            return false;
    }
    add_information(file, document, context->host->now);
    if (file->rendering->condition)
        add_press_keys(file);
    else
        pdf_add_navigation(file->pdf, document);
    if (file->is_tagged)
        pdf_add_structure(file->pdf, document);
    return true;
}

GBytes *write_pdf(const Document *document, const Rendering *rendering, Context *context)
{
    g_autoptr(GArray) fonts = g_array_new(false, false, sizeof(PdfFont));
    g_autoptr(GArray) discs = g_array_new(false, false, sizeof(Item));
    g_autoptr(GArray) pictures = g_array_new(false, false, sizeof(Placement));
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    g_autoptr(GArray) illustrated = g_array_new(false, false, sizeof(IllustratedPage));
    g_array_set_clear_func(fonts, clear_font);
    g_array_set_clear_func(illustrated, clear_illustrated);
    Pdf file = {.pdf = HPDF_NewEx(NULL, allocate, g_free, 0, NULL),
                .rendering = rendering,
                .is_tagged = document->language && !rendering->condition,
                .used = {.fonts = fonts,
                         .discs = discs,
                         .pictures = pictures,
                         .grey = !rendering->condition},
                .illustrated = illustrated,
                .digest = digest};

    file.resources = pdf_new_object(file.pdf, NULL, NULL);
    bool whole = add_pages(&file, document, context) && add_resources(&file, context);
    GBytes *bytes = whole ? save(file.pdf, context) : NULL;
    HPDF_Free(file.pdf);
    return bytes;
}
