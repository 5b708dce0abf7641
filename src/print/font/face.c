#include "print/font/face.h"

#include "base/inputs.h"
#include "base/limits.h"
#include "base/text.h"

#include <freetype/ftcid.h>
#include <ft2build.h>
#include <glib/gstdio.h>
#include <hb-ot.h>
#include <hb-subset.h>
#include <string.h>

enum { REGULAR_WEIGHT = 400, SEMIBOLD = 600, BOLD_WEIGHT = 700 };
enum {
    OS2_VERSION = 0,
    OS2_EMBEDDING = 8,
    EMBEDDING_PERMISSIONS = 0xe,
    EMBEDDING_FORBIDDEN = 0x2,
    SUBSET_OR_OUTLINES_FORBIDDEN = 0x300
};

/* A byte of a table, or -1 past its end. */
static int table_byte(const Face *face, const char *tag, unsigned offset)
{
    hb_blob_t *table = hb_face_reference_table(face->face, hb_tag_from_string(tag, -1));
    unsigned length = 0;
    const char *data = hb_blob_get_data(table, &length);
    int byte = offset < length ? (guchar)data[offset] : -1;
    hb_blob_destroy(table);
    return byte;
}

/* NULL unless the font is CID-keyed, as most Chinese, Japanese and Korean ones are. */
static uint16_t *read_cids(const Face *face)
{
    FT_Library library = NULL;
    FT_Face font = NULL;
    FT_Bool is_keyed = false;
    if (FT_Init_FreeType(&library) == 0 &&
        FT_New_Face(library, face->file, face->index, &font) == 0)
        FT_Get_CID_Is_Internally_CID_Keyed(font, &is_keyed);
    unsigned count = hb_face_get_glyph_count(face->face);
    uint16_t *cids = is_keyed ? g_new0(uint16_t, count) : NULL;
    for (FT_UInt glyph = 0, cid = 0; cids && glyph < count; glyph++)
        if (FT_Get_CID_From_Glyph_Index(font, glyph, &cid) == 0)
            cids[glyph] = (uint16_t)cid;
    FT_Done_FreeType(library);
    return cids;
}

/* Away from the default instance, measuring a glyph reads all its points. */
static bool has_whole_outlines(const Face *face)
{
    hb_font_t *font = hb_font_create(face->face);
    hb_font_set_var_coords_normalized(font, (int[]){1}, 1);
    bool whole = true;
    for (unsigned glyph = 0; whole && glyph < hb_face_get_glyph_count(face->face); glyph++)
        whole = hb_font_get_glyph_extents(font, glyph, &(hb_glyph_extents_t){0});
    hb_font_destroy(font);
    return whole;
}

static bool check_face(const Face *face, Context *context)
{
    if (table_byte(face, "CFF2", 0) >= 0)
        return fail_input(context,
                          "a variable OpenType font cannot be embedded" REMEDY "give its .ttf");
    if (!hb_face_get_glyph_count(face->face) || (!face->cff && table_byte(face, "glyf", 0) < 0))
        return fail_input(context, "this is not a TrueType or OpenType font" REMEDY
                                   "give a .ttf or .otf file");
    if (face_is_variable(face) && !has_whole_outlines(face))
        return fail_input(context, "this font is damaged" REMEDY "get another copy of it");
    int high = table_byte(face, "OS/2", OS2_EMBEDDING),
        low = table_byte(face, "OS/2", OS2_EMBEDDING + 1);
    int embedding = high < 0 || low < 0 ? 0 : high << 8 | low;
    /* Before version 2 of the table, the upper bits had no meaning. */
    if (table_byte(face, "OS/2", OS2_VERSION + 1) < 2)
        embedding &= ~SUBSET_OR_OUTLINES_FORBIDDEN;
    /* Where several permissions are set the most generous holds, and the lowest bit is none. */
    if ((embedding & EMBEDDING_PERMISSIONS) == EMBEDDING_FORBIDDEN ||
        embedding & SUBSET_OR_OUTLINES_FORBIDDEN)
        return fail_input(context, "this font's licence forbids embedding a subset of it" REMEDY
                                   "use another");
    return true;
}

/* The head table holds a checksum of the whole file. */
static uint64_t stamp_of(const Face *face)
{
    enum { CHECKSUM_AT = 8, CHECKSUM_BYTES = 4 };
    uint64_t checksum = 0;
    for (unsigned i = 0; i < CHECKSUM_BYTES; i++)
        checksum = checksum << 8 | (uint8_t)table_byte(face, "head", CHECKSUM_AT + i);
    return checksum << 32;
}

static hb_face_t *read_face(const char *file, int index)
{
    hb_blob_t *blob = hb_blob_create_from_file(file);
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    hb_blob_destroy(blob);
    return face;
}

static Face *face_new(const char *path, const char *file, int index)
{
    Face *face = g_new(Face, 1);
    *face = (Face){.path = g_strdup(path),
                   .file = g_strdup(file),
                   .index = index,
                   .face = read_face(file, index)};
    face->font = hb_font_create(face->face);
    face->units = hb_face_get_upem(face->face);
    face->stamp = stamp_of(face);
    face->cff = table_byte(face, "CFF ", 0) >= 0;
    face->cids = face->cff ? read_cids(face) : NULL;
    face->emphasis = (hb_style_get_value(face->font, HB_STYLE_TAG_WEIGHT) >= SEMIBOLD ? BOLD : 0) |
                     (hb_style_get_value(face->font, HB_STYLE_TAG_ITALIC) > 0 ? ITALIC : 0);
    return face;
}

static bool is_font_sized(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size <= LIMIT_FONT_BYTES;
}

Face *face_open(const char *path, Context *context)
{
    const char *located = input_locate(path, context);
    if (!located)
        return NULL;
    if (!is_font_sized(located)) {
        fail_input(at_file(context, path),
                   "there is no such font file of up to %d MB" REMEDY
                   "use inter, andika, literata, atkinson, barlow, grandstander, or the path of a "
                   ".ttf or .otf file",
                   LIMIT_FONT_BYTES / 1000000);
        return NULL;
    }
    g_autoptr(Face) face = face_new(path, located, 0);
    return check_face(face, at_file(context, path)) ? g_steal_pointer(&face) : NULL;
}

Face *face_borrow(const MachineFont *font)
{
    g_autoptr(Face) face = face_new(font->file, font->file, font->index);
    return !face_is_variable(face) && check_face(face, NULL) ? g_steal_pointer(&face) : NULL;
}

bool face_is_variable(const Face *face)
{
    return hb_ot_var_has_data(face->face);
}

/* The whole font, with its weight fixed and its other axes at their defaults. */
static hb_face_t *pin_axes(const Face *face, float weight)
{
    static const hb_subset_sets_t kept[] = {HB_SUBSET_SETS_UNICODE,
                                            HB_SUBSET_SETS_LAYOUT_FEATURE_TAG};
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        hb_set_clear(hb_subset_input_set(input, kept[i]));
        hb_set_invert(hb_subset_input_set(input, kept[i]));
    }
    hb_ot_var_axis_info_t axis;
    for (unsigned i = 0, one = 1; i < hb_ot_var_get_axis_infos(face->face, i, &one, &axis); i++)
        hb_subset_input_pin_axis_location(
            input, face->face, axis.tag,
            axis.tag == HB_OT_TAG_VAR_AXIS_WEIGHT ? weight : axis.default_value);
    hb_face_t *instance = hb_subset_or_fail(face->face, input);
    hb_subset_input_destroy(input);
    return instance;
}

typedef struct {
    const Face *face;
    float weight;
    const char *file;
} Instancing;

static bool write_instance(void *data)
{
    const Instancing *instancing = data;
    hb_face_t *pinned = pin_axes(instancing->face, instancing->weight);
    hb_blob_t *blob = pinned ? hb_face_reference_blob(pinned) : hb_blob_get_empty();
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob, &length);
    bool written = length && g_file_set_contents_full(instancing->file, bytes, length,
                                                      G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    hb_blob_destroy(blob);
    hb_face_destroy(pinned);
    return written;
}

bool face_has_bold_instance(const Face *face)
{
    hb_ot_var_axis_info_t weights = {0};
    hb_ot_var_find_axis_info(face->face, HB_OT_TAG_VAR_AXIS_WEIGHT, &weights);
    return weights.max_value >= SEMIBOLD;
}

/* Pango and Cairo read only files, so the instance lives in a temporary one. HarfBuzz crashes on
 * some damage that only it can see, so that is written by another process. */
Face *face_instance(const Face *face, bool bold, Context *context)
{
    g_autofree char *file = NULL;
    int descriptor = g_file_open_tmp("kropki-XXXXXX.ttf", &file, NULL);
    if (descriptor < 0 || !g_close(descriptor, NULL)) {
        fail(context, "cannot write a temporary file" REMEDY "check TMPDIR");
        return NULL;
    }
    Instancing instancing = {face, bold ? BOLD_WEIGHT : REGULAR_WEIGHT, file};
    const Host *host = context->host;
    if (!(host->run_apart ? host->run_apart(write_instance, &instancing)
                          : write_instance(&instancing))) {
        g_unlink(file);
        fail_input(at_file(context, face->path), "this variable font is damaged" REMEDY
                                                 "get another copy, or give its static files");
        return NULL;
    }
    Face *instance = face_new(face->path, file, 0);
    instance->is_instance = true;
    instance->emphasis = (face->emphasis & ITALIC) | bold;
    return instance;
}

static char *family_of(hb_face_t *face)
{
    char name[128] = "";
    hb_ot_name_get_utf8(face, HB_OT_NAME_ID_FONT_FAMILY, HB_LANGUAGE_INVALID,
                        &(unsigned){sizeof name}, name);
    return g_strdup(name);
}

GPtrArray *face_siblings(const Face *face, const Context *context)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(face->path),
                    *own = g_path_get_basename(face->path), *family = family_of(face->face);
    const char *ending = strrchr(own, '.');
    g_autoptr(GPtrArray) beside = inputs_in_folder(folder, context);
    for (guint i = 0; *family && ending && i < beside->len; i++) {
        g_autofree char *name = g_path_get_basename(beside->pdata[i]);
        const char *file = input_stand_in(beside->pdata[i], context);
        if (strcmp(name, own) == 0 || !g_str_has_suffix(name, ending) || !is_font_sized(file))
            continue;
        hb_face_t *other = read_face(file, 0);
        g_autofree char *its_family = family_of(other);
        hb_face_destroy(other);
        if (strcmp(its_family, family) == 0)
            g_ptr_array_add(paths, g_strdup(beside->pdata[i]));
    }
    return paths;
}

void face_free(Face *face)
{
    hb_font_destroy(face->font);
    hb_face_destroy(face->face);
    if (face->is_instance)
        g_unlink(face->file);
    g_free(face->cids);
    g_free(face->file);
    g_free(face->path);
    g_free(face);
}

Box face_glyph_ink(const Face *face, unsigned glyph)
{
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(face->font, glyph, &ink);
    return (Box){ink.x_bearing / face->units, -ink.y_bearing / face->units, ink.width / face->units,
                 -ink.height / face->units};
}

double face_cap_height(const Face *face)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->font, 'H', &glyph) ? -face_glyph_ink(face, glyph).y
                                                              : 0.7;
}

GBytes *face_subset_for_text(const Face *face, const char *text)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        return NULL;
    hb_set_t *characters = hb_subset_input_unicode_set(input);
    hb_set_add_range(characters, ' ', '~');
    for (; *text; text = g_utf8_next_char(text))
        hb_set_add(characters, g_utf8_get_char(text));
    hb_set_t *features = hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG);
    hb_set_clear(features);
    hb_set_add(features, HB_TAG('k', 'e', 'r', 'n'));
    hb_set_add(features, HB_TAG('t', 'n', 'u', 'm'));
    hb_face_t *subset = hb_subset_or_fail(face->face, input);
    hb_subset_input_destroy(input);
    if (!subset)
        return NULL;
    hb_blob_t *file = hb_face_reference_blob(subset);
    unsigned length = 0;
    const char *data = hb_blob_get_data(file, &length);
    GBytes *bytes = g_bytes_new(data, length);
    hb_blob_destroy(file);
    hb_face_destroy(subset);
    return bytes;
}
