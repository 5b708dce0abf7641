/* Making PDF objects with libharu. It remembers its first error, which is read at the end. */
#include "print/render/pdf.h"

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
