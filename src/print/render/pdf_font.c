/* A subset font as a Type 0 dictionary. Glyphs keep their numbers, from which face_glyph_code()
 * gives the character codes.
 */
#include "print/render/pdf.h"

#include <hb-ot.h>
#include <hb-subset.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_face_t, hb_face_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_blob_t, hb_blob_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hb_set_t, hb_set_destroy)

enum { FLAG_SYMBOLIC = 4, FLAG_ITALIC = 64, CMAP_BLOCK = 100 };

static hb_blob_t *subset(const Face *face, const hb_set_t *glyphs)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        return NULL;
    hb_set_union(hb_subset_input_glyph_set(input), glyphs);
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
    hb_set_t *dropped = hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG);
    hb_set_add(dropped, HB_OT_TAG_GSUB);
    hb_set_add(dropped, HB_OT_TAG_GPOS);
    hb_set_add(dropped, HB_OT_TAG_GDEF);
    g_autoptr(hb_face_t) small = hb_subset_or_fail(face->face, input);
    hb_subset_input_destroy(input);
    g_autoptr(hb_blob_t) file = small ? hb_face_reference_blob(small) : NULL;
    if (!file || !face->cff)
        return g_steal_pointer(&file);
    g_autoptr(hb_face_t) reread = hb_face_create(file, 0);
    return hb_face_reference_table(reread, HB_TAG('C', 'F', 'F', ' ')); /* PDF 1.3 takes it bare */
}

/* A subset's name starts with six capitals that tell it from other subsets of the font. */
static char *subset_name(const Face *face, const hb_set_t *glyphs)
{
    char name[64] = "Font", tag[7] = "";
    unsigned length = sizeof name, hash = 0;
    hb_ot_name_get_utf8(face->face, HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &length,
                        name);
    for (hb_codepoint_t id = HB_SET_VALUE_INVALID; hb_set_next(glyphs, &id);)
        hash = hash * 31 + id;
    hash ^= g_str_hash(name) + face->emphasis; /* the instances of a variable font share a name */
    for (int i = 0; i < 6; i++, hash /= 26)
        tag[i] = (char)('A' + hash % 26);
    return g_strconcat(tag, "+", g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-'),
                       NULL);
}

static HPDF_Dict descriptor(HPDF_Doc pdf, const Face *face, const hb_set_t *glyphs, hb_blob_t *file)
{
    Box ink = {0};
    for (hb_codepoint_t id = HB_SET_VALUE_INVALID; hb_set_next(glyphs, &id);)
        ink = box_union(ink, face_glyph_ink(face, id));
    hb_font_extents_t extents = {0};
    hb_font_get_h_extents(face->font, &extents);
    HPDF_Dict object = pdf_new_object(pdf, "FontDescriptor", NULL);
    HPDF_Dict_AddNumber(object, "Flags",
                        FLAG_SYMBOLIC | (face->emphasis & ITALIC ? FLAG_ITALIC : 0));
    pdf_add_box(object, "FontBBox",
                (Box){ink.x * 1000, -box_bottom(ink) * 1000, ink.width * 1000, ink.height * 1000});
    HPDF_Dict_AddReal(object, "ItalicAngle",
                      hb_style_get_value(face->font, HB_STYLE_TAG_SLANT_ANGLE));
    HPDF_Dict_AddNumber(object, "Ascent", (int)(extents.ascender * 1000 / face->units));
    HPDF_Dict_AddNumber(object, "Descent", (int)(extents.descender * 1000 / face->units));
    HPDF_Dict_AddNumber(object, "CapHeight", (int)(face_cap_height(face) * 1000));
    HPDF_Dict_AddNumber(object, "StemV", face->emphasis & BOLD ? 140 : 80);
    unsigned length = 0;
    const char *data = hb_blob_get_data(file, &length);
    HPDF_Dict stream = pdf_new_stream(pdf, data, length);
    if (face->cff)
        HPDF_Dict_AddName(stream, "Subtype", "CIDFontType0C");
    else
        HPDF_Dict_AddNumber(stream, "Length1", (int)length);
    HPDF_Dict_Add(object, face->cff ? "FontFile3" : "FontFile2", stream);
    return object;
}

static HPDF_Dict descendant(HPDF_Doc pdf, const Face *face, const hb_set_t *glyphs)
{
    HPDF_Dict object = pdf_new_object(pdf, "Font", face->cff ? "CIDFontType0" : "CIDFontType2");
    HPDF_Dict system = HPDF_Dict_New(pdf->mmgr);
    pdf_add_string(system, "Registry", "Adobe");
    pdf_add_string(system, "Ordering", "Identity");
    HPDF_Dict_AddNumber(system, "Supplement", 0);
    HPDF_Dict_Add(object, "CIDSystemInfo", system);
    if (!face->cff)
        HPDF_Dict_AddName(object, "CIDToGIDMap", "Identity");
    HPDF_Array widths = HPDF_Array_New(pdf->mmgr);
    for (hb_codepoint_t id = HB_SET_VALUE_INVALID; hb_set_next(glyphs, &id);) {
        HPDF_Array width = HPDF_Array_New(pdf->mmgr);
        HPDF_Array_AddNumber(width, pdf_glyph_width(face, id));
        HPDF_Array_AddNumber(widths, (int)face_glyph_code(face, id));
        HPDF_Array_Add(widths, width);
    }
    HPDF_Dict_Add(object, "W", widths);
    return object;
}

static HPDF_Dict to_unicode(HPDF_Doc pdf, const PdfFont *font, const hb_set_t *glyphs)
{
    g_autoptr(GString) map =
        g_string_new("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    hb_codepoint_t id = HB_SET_VALUE_INVALID;
    for (unsigned left = hb_set_get_population(glyphs), block = 0; left > 0; left -= block) {
        block = MIN(left, CMAP_BLOCK);
        g_string_append_printf(map, "%u beginbfchar\n", block);
        for (unsigned i = 0; i < block && hb_set_next(glyphs, &id); i++) {
            const Glyph *glyph = g_hash_table_lookup(font->glyphs, GUINT_TO_POINTER(id));
            g_autofree gunichar2 *units =
                g_utf8_to_utf16(glyph->text, glyph->text_length, NULL, NULL, NULL);
            g_string_append_printf(map, "<%04X> <%s", face_glyph_code(font->face, id),
                                   units && *units ? "" : "200B");
            for (const gunichar2 *unit = units; unit && *unit; unit++)
                g_string_append_printf(map, "%04X", *unit);
            g_string_append(map, ">\n");
        }
        g_string_append(map, "endbfchar\n");
    }
    g_string_append(map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return pdf_new_stream(pdf, map->str, map->len);
}

HPDF_Dict pdf_font_dictionary(HPDF_Doc pdf, const PdfFont *font, Context *context)
{
    g_autoptr(hb_set_t) glyphs = hb_set_create();
    g_autoptr(GList) ids = g_hash_table_get_keys(font->glyphs);
    for (GList *id = ids; id; id = id->next)
        hb_set_add(glyphs, GPOINTER_TO_UINT(id->data));
    g_autoptr(hb_blob_t) file = subset(font->face, glyphs);
    if (!file) {
        fail(at_file(context, font->face->path), "this font cannot be subset" REMEDY "use another");
        return NULL;
    }
    g_autofree char *name = subset_name(font->face, glyphs);
    HPDF_Dict about = descriptor(pdf, font->face, glyphs, file),
              child = descendant(pdf, font->face, glyphs);
    HPDF_Dict_AddName(about, "FontName", name);
    HPDF_Dict_AddName(child, "BaseFont", name);
    HPDF_Dict_Add(child, "FontDescriptor", about);
    HPDF_Array children = HPDF_Array_New(pdf->mmgr);
    HPDF_Array_Add(children, child);
    HPDF_Dict object = pdf_new_object(pdf, "Font", "Type0");
    HPDF_Dict_AddName(object, "BaseFont", name);
    HPDF_Dict_AddName(object, "Encoding", "Identity-H");
    HPDF_Dict_Add(object, "DescendantFonts", children);
    HPDF_Dict_Add(object, "ToUnicode", to_unicode(pdf, font, glyphs));
    return object;
}
