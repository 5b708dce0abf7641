/* Loading the fonts into a private fontconfig, where nothing of the machine's can reach them. */
#include "print/font/font_set.h"

#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
#include <string.h>

static bool use_family(Fonts *fonts, int place, const FontChoice *choice, Context *context)
{
    g_autofree char *key = family_key(choice);
    guint index = 0;
    while (index < fonts->families->len &&
           strcmp(((Family *)fonts->families->pdata[index])->key, key) != 0)
        index++;
    fonts->family_of[place] = (int)index;
    if (index < fonts->families->len)
        return true;
    Family *family = family_open(choice, context);
    if (family)
        g_ptr_array_add(fonts->families, family);
    return family != NULL;
}

/* The face is described by hand. That spares fontconfig a slow scan of its glyphs, and makes Pango
 * find it under our own family name and style, whatever the file calls itself. */
static FcPattern *describe(const Face *face, guint family, Emphasis emphasis)
{
    g_autofree char *name = g_strdup_printf("F%u", family);
    FcCharSet *characters = FcCharSetCreate();
    hb_set_t *unicodes = hb_set_create();
    hb_face_collect_unicodes(face->face, unicodes);
    for (hb_codepoint_t c = HB_SET_VALUE_INVALID; hb_set_next(unicodes, &c);)
        FcCharSetAddChar(characters, c);
    hb_set_destroy(unicodes);
    FcPattern *pattern = FcPatternBuild(
        NULL, FC_FAMILY, FcTypeString, name, FC_FILE, FcTypeString, face->file, FC_INDEX,
        FcTypeInteger, face->index, FC_WEIGHT, FcTypeInteger,
        emphasis & BOLD ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_SLANT, FcTypeInteger,
        emphasis & ITALIC ? FC_SLANT_ITALIC : FC_SLANT_ROMAN, FC_WIDTH, FcTypeInteger,
        FC_WIDTH_NORMAL, FC_SCALABLE, FcTypeBool, FcTrue, FC_OUTLINE, FcTypeBool, FcTrue,
        FC_FONTFORMAT, FcTypeString, face->cff ? "CFF" : "TrueType", "fontwrapper", FcTypeString,
        "SFNT", FC_CHARSET, FcTypeCharSet, characters, NULL);
    FcCharSetDestroy(characters);
    return pattern;
}

static void turn_hinting_off(FcPattern *pattern, void *unused G_GNUC_UNUSED)
{
    FcPatternDel(pattern, FC_HINTING);
    FcPatternAddBool(pattern, FC_HINTING, FcFalse);
}

static void start_pango(Fonts *fonts)
{
    FcConfig *config = FcConfigCreate();
    FcConfigAppFontAddFile(config, (const FcChar8 *)""); /* only to make the empty set exist */
    FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
    for (guint i = 0; i < fonts->families->len; i++) {
        const Family *family = fonts->families->pdata[i];
        for (int style = 0; style < STYLE_COUNT; style++)
            if (family->faces[style])
                FcFontSetAdd(set, describe(family->faces[style], i, (Emphasis)style));
    }

    fonts->map = pango_ft2_font_map_new();
    pango_ft2_font_map_set_resolution(PANGO_FT2_FONT_MAP(fonts->map), 72, 72);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), config);
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(fonts->map), turn_hinting_off, NULL,
                                             NULL);
    FcConfigDestroy(config);
    fonts->context = pango_font_map_create_context(fonts->map);
    pango_context_set_round_glyph_positions(fonts->context, false);
    pango_context_set_language(fonts->context, pango_language_from_string("en"));
}

Fonts *fonts_new(const FontChoice choices[FONT_ROLE_COUNT], Context *context)
{
    static const char *const stand_ins[] = {"inter", "andika", "notoemoji"};
    Fonts *fonts = g_rc_box_new0(Fonts);
    fonts->families = g_ptr_array_new_with_free_func((GDestroyNotify)family_free);
    fonts->shaped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    fonts->kept = g_ptr_array_new_with_free_func(g_free);
    fonts->sources = g_array_new(false, false, sizeof(UserText));
    fonts->buffer = hb_buffer_create();
    for (int place = 0; place < FONT_PLACE_COUNT; place++) {
        FontChoice choice = place < FONT_ROLE_COUNT
                                ? choices[place]
                                : (FontChoice){&stand_ins[place - FONT_INTER], 1};
        if (!use_family(fonts, place, &choice, context)) {
            fonts_unref(fonts);
            return NULL;
        }
    }
    fonts->own_families = fonts->families->len;
    start_pango(fonts);
    return fonts;
}

static bool face_has(const Face *face, gunichar c)
{
    return hb_font_get_nominal_glyph(face->font, c, &(hb_codepoint_t){0});
}

/* The characters that no font has so far. */
static GString *lacking_in(const Fonts *fonts, const GPtrArray *texts)
{
    GString *lacking = g_string_new("");
    for (guint i = 0; i < texts->len; i++)
        for (const char *next = texts->pdata[i]; *next; next = g_utf8_next_char(next)) {
            gunichar c = g_utf8_get_char(next);
            bool is_had = !g_unichar_isgraph(c) || !g_unichar_isdefined(c);
            for (guint j = 0; !is_had && j < fonts->families->len; j++)
                is_had = face_has(((Family *)fonts->families->pdata[j])->faces[REGULAR], c);
            if (!is_had)
                g_string_append_unichar(lacking, c);
        }
    return lacking;
}

static void borrow_from_machine(Fonts *fonts, const GPtrArray *texts, const Host *host)
{
    g_autoptr(GString) wanted = lacking_in(fonts, texts);
    g_autoptr(GArray) found =
        wanted->len && host->find_fonts ? host->find_fonts(wanted->str) : NULL;
    for (guint i = 0; found && wanted->len && i < found->len; i++) {
        Face *face = face_borrow(&g_array_index(found, MachineFont, i));
        if (!face)
            continue;
        g_ptr_array_add(fonts->families, family_of_face(face));
        g_autoptr(GString) before = g_steal_pointer(&wanted);
        wanted = lacking_in(fonts, texts);
        if (wanted->len == before->len)
            g_ptr_array_set_size(fonts->families, (int)fonts->families->len - 1);
    }
}

bool fonts_lend(Fonts *fonts, const FontChoice *files, const GPtrArray *texts, Context *context)
{
    for (int i = 0; i < files->count; i++) {
        Context *here = at_origin(context, files->origin);
        g_autoptr(Face) face = face_open(files->names[i], here);
        Face *fixed = face && face_is_variable(face) ? face_instance(face, false, here)
                                                     : g_steal_pointer(&face);
        if (!fixed)
            return false;
        g_ptr_array_add(fonts->families, family_of_face(fixed));
    }
    borrow_from_machine(fonts, texts, context->host);
    if (fonts->families->len == fonts->own_families)
        return true;
    g_clear_object(&fonts->context);
    g_clear_object(&fonts->map);
    g_hash_table_remove_all(fonts->shaped);
    start_pango(fonts);
    return true;
}

static void clear_fonts(void *data)
{
    Fonts *fonts = data;
    g_clear_object(&fonts->context);
    g_clear_object(&fonts->map);
    g_ptr_array_unref(fonts->families);
    hb_buffer_destroy(fonts->buffer);
    g_hash_table_unref(fonts->shaped);
    g_array_unref(fonts->sources);
    g_ptr_array_unref(fonts->kept);
}

Fonts *fonts_ref(Fonts *fonts)
{
    return g_rc_box_acquire(fonts);
}

void fonts_unref(Fonts *fonts)
{
    if (fonts)
        g_rc_box_release_full(fonts, clear_fonts);
}

char *fonts_families(const Fonts *fonts, FontRole role)
{
    GString *list = g_string_new("");
    g_string_printf(list, "F%d,F%d,F%d,F%d,F%d", fonts->family_of[role],
                    fonts->family_of[FONT_TEXT], fonts->family_of[FONT_INTER],
                    fonts->family_of[FONT_ANDIKA], fonts->family_of[FONT_DRAWINGS]);
    for (guint lent = fonts->own_families; lent < fonts->families->len; lent++)
        g_string_append_printf(list, ",F%u", lent);
    return g_string_free(list, false);
}

const Face *fonts_face_of(const Fonts *fonts, PangoFont *font)
{
    FcChar8 *path = NULL;
    if (font)
        FcPatternGetString(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_FILE, 0, &path);
    for (guint i = 0; i < fonts->families->len; i++)
        for (int style = 0; style < STYLE_COUNT; style++) {
            const Face *face = ((Family *)fonts->families->pdata[i])->faces[style];
            if (face && g_strcmp0(face->file, (const char *)path) == 0)
                return face;
        }
    return NULL;
}

double fonts_cap_height(const Fonts *fonts, Emphasis emphasis)
{
    return face_cap_height(fonts_family(fonts, role_of(emphasis))->faces[REGULAR]);
}

bool fonts_have_italic(const Fonts *fonts)
{
    return fonts_family(fonts, FONT_TEXT)->faces[ITALIC] != NULL;
}
