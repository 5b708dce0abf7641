#include "jobs/common/pages.h"

#include "base/text.h"

bool formats_check_size(const FormatRequest *formats, PaperSize size, Context *context)
{
    return !formats->wanted[FILE_PNG] ||
           render_png_fits(size, formats->resolution,
                           at_origin(context, formats->resolution_origin));
}

Rendering formats_rendering(const FormatRequest *formats, FileFormat format)
{
    return (Rendering){.format = format,
                       .resolution = formats->resolution,
                       .outlines = formats->outlines,
                       .condition = formats->condition};
}

static void add_single_pages(Product *product, Document *document, Rendering rendering,
                             const char *folder)
{
    const char *ending = file_format_names[rendering.format];
    int count = document_count(document);
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("%s/%03d.%s", folder, i + 1, ending);
        product_add_pages(product, name, document, i, rendering);
    }
    product_note(product, "Wrote %s/%s/001.%s to %03d.%s.", folder_name(product->folder), folder,
                 ending, count, ending);
}

void product_add_document(Product *product, Document *document, const FormatRequest *formats,
                          DocumentNames names)
{
    if (formats->wanted[FILE_PDF]) {
        Rendering rendering = {.format = FILE_PDF,
                               .condition = names.for_press ? formats->condition : NULL};
        int count = document_count(document);
        product_add_pages(product, names.pdf, document, ALL_PAGES, rendering);
        product_note(product, "Wrote %s/%s: %d page%s.", folder_name(product->folder), names.pdf,
                     count, text_plural(count));
    }
    for (FileFormat format = FILE_SVG; format < FILE_FORMAT_COUNT; format++)
        if (formats->wanted[format])
            add_single_pages(product, document, formats_rendering(formats, format), names.folder);
}
