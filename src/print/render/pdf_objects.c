/* Making PDF objects with libharu. It remembers its first error, which is read at the end. */
#include "print/render/pdf.h"

#include "print/render/raster.h"

HPDF_Dict pdf_new_object(HPDF_Doc pdf, const char *type, const char *subtype)
{
    HPDF_Dict object = HPDF_Dict_New(pdf->mmgr);
    HPDF_Xref_Add(pdf->xref, object);
    if (type)
        HPDF_Dict_AddName(object, "Type", type);
    if (subtype)
        HPDF_Dict_AddName(object, "Subtype", subtype);
    return object;
}

HPDF_Dict pdf_new_stream(HPDF_Doc pdf, const void *data, size_t length)
{
    HPDF_Dict stream = HPDF_DictStream_New(pdf->mmgr, pdf->xref);

    stream->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    HPDF_Stream_Write(stream->stream, data, (HPDF_UINT)length);
    return stream;
}

/* libharu would drop this key from a stream that it does not compress itself. */
static HPDF_STATUS write_filter(HPDF_Dict dictionary G_GNUC_UNUSED, HPDF_Stream out)
{
    return HPDF_Stream_WriteStr(out, "/Filter /FlateDecode\n");
}

void pdf_fill_deflated(HPDF_Dict stream, const GString *data)
{
    HPDF_Stream plain = HPDF_MemStream_New(stream->mmgr, (HPDF_UINT)data->len);
    HPDF_Stream_Write(plain, (const HPDF_BYTE *)data->str, (HPDF_UINT)data->len);
    HPDF_Stream_WriteToStream(plain, stream->stream, HPDF_STREAM_FILTER_FLATE_DECODE, NULL);
    HPDF_Stream_Free(plain);
    stream->filter = HPDF_STREAM_FILTER_NONE;
    stream->write_fn = write_filter;
}

HPDF_Dict pdf_image(HPDF_Doc pdf, const Placement *placement, Context *context)
{
    g_autoptr(Raster) raster = raster_for_press(placement, context);
    if (!raster)
        return NULL;
    HPDF_Dict image = HPDF_DictStream_New(pdf->mmgr, pdf->xref);
    HPDF_Dict_AddName(image, "Type", "XObject");
    HPDF_Dict_AddName(image, "Subtype", "Image");
    HPDF_Dict_AddNumber(image, "Width", raster->width);
    HPDF_Dict_AddNumber(image, "Height", raster->height);
    HPDF_Dict_AddNumber(image, "BitsPerComponent", 8);
    HPDF_Dict_AddName(image, "ColorSpace", raster->channels == 1 ? "DeviceGray" : "DeviceCMYK");
    pdf_fill_deflated(image, raster->samples);
    return image;
}

void pdf_add_string(HPDF_Dict dictionary, const char *key, const char *text)
{
    if (g_str_is_ascii(text)) {
        HPDF_Dict_Add(dictionary, key, HPDF_String_New(dictionary->mmgr, text, NULL));
        return;
    }
    gsize length = 0;
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
    g_autofree char *wide = g_convert(marked, -1, "UTF-16BE", "UTF-8", NULL, &length, NULL);
    HPDF_Dict_Add(dictionary, key,
                  HPDF_Binary_New(dictionary->mmgr, (HPDF_BYTE *)wide, (HPDF_UINT)length));
}

void pdf_add_box(HPDF_Dict dictionary, const char *key, Box box)
{
    HPDF_Array array = HPDF_Array_New(dictionary->mmgr);
    const double corners[] = {box.x, box.y, box_right(box), box_bottom(box)};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        HPDF_Array_AddReal(array, (HPDF_REAL)corners[i]);
    HPDF_Dict_Add(dictionary, key, array);
}
