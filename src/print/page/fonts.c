/* Loading the fonts into a private fontconfig, where nothing of the machine's can reach them. */
#include "print/page/font_set.h"

#include "base/data.h"

#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

static const char *const family_names[FAMILY_COUNT] = {"Own", "Inter", "Andika"};

static bool open_bundle(Fonts *fonts, Family family, Context *context)
{
    static const char *const styles[EMPHASIS_COUNT] = {"Regular", "Bold", "Italic", "BoldItalic"};
    for (Emphasis emphasis = 0; emphasis < EMPHASIS_COUNT; emphasis++) {
        g_autofree char *file =
            g_strdup_printf("fonts/%s-%s.ttf", family_names[family], styles[emphasis]);
        g_autofree char *path = data_path(file, context);
        if (!path || !(fonts->faces[family][emphasis] = face_open(path, context)))
            return false;
    }
    return true;
}

static bool open_own(Fonts *fonts, const char *const *paths, int count, Context *context)
{
    Face **own = fonts->faces[FAMILY_OWN];
    for (int i = 0; i < count; i++) {
        Face *face = face_open(paths[i], context);
        if (!face)
            return false;
        /* A second file that does not call itself bold, such as a medium, is meant as the bold. */
        Emphasis role = count == 1 ? REGULAR : face->emphasis | (own[face->emphasis] ? BOLD : 0);
        if (own[role]) {
            face_free(face);
            return fail_input(at_file(context, paths[i]),
                              "this is the same style as %s" REMEDY
                              "give at most one regular, bold, italic and bold italic",
                              own[role]->path);
        }
        own[role] = face;
    }
    if (!own[REGULAR])
        return fail_input(context,
                          "none of these fonts is a regular one" REMEDY "add its file to the list");
    if (!own[BOLD])
        warn(at_file(context, own[REGULAR]->path),
             "this font has no bold beside it, so headings are not bold and digits are set in "
             "Inter" REMEDY "add the bold file to `font`");
    return true;
}

static bool choose_family(Fonts *fonts, const char *const *choices, int count, Context *context)
{
    for (fonts->main = FAMILY_INTER; count == 1 && fonts->main < FAMILY_COUNT; fonts->main++)
        if (g_ascii_strcasecmp(choices[0], family_names[fonts->main]) == 0)
            return true;
    fonts->main = FAMILY_OWN;
    return open_own(fonts, choices, count, context);
}

/* The face is described by hand. That spares fontconfig a slow scan of its glyphs, and makes Pango
 * find it under our own family name and style, whatever the file calls itself. */
static FcPattern *describe(const Face *face, Family family, Emphasis emphasis)
{
    FcCharSet *characters = FcCharSetCreate();
    hb_set_t *unicodes = hb_set_create();
    hb_face_collect_unicodes(face->face, unicodes);
    for (hb_codepoint_t c = HB_SET_VALUE_INVALID; hb_set_next(unicodes, &c);)
        FcCharSetAddChar(characters, c);
    hb_set_destroy(unicodes);
    FcPattern *pattern = FcPatternBuild(
        NULL, FC_FAMILY, FcTypeString, family_names[family], FC_FILE, FcTypeString, face->path,
        FC_INDEX, FcTypeInteger, 0, FC_WEIGHT, FcTypeInteger,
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
    for (Family family = 0; family < FAMILY_COUNT; family++)
        for (Emphasis emphasis = 0; emphasis < EMPHASIS_COUNT; emphasis++)
            if (fonts->faces[family][emphasis])
                FcFontSetAdd(set, describe(fonts->faces[family][emphasis], family, emphasis));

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

Fonts *fonts_new(const char *const *choices, int count, Context *context)
{
    Fonts *fonts = g_rc_box_new0(Fonts);
    fonts->shaped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    fonts->kept = g_ptr_array_new_with_free_func(g_free);
    fonts->sources = g_array_new(false, false, sizeof(UserText));
    fonts->buffer = hb_buffer_create();
    if (!open_bundle(fonts, FAMILY_INTER, context) || !open_bundle(fonts, FAMILY_ANDIKA, context) ||
        !choose_family(fonts, choices, count, context)) {
        fonts_unref(fonts);
        return NULL;
    }
    start_pango(fonts);
    return fonts;
}

static void clear_fonts(void *data)
{
    Fonts *fonts = data;
    g_clear_object(&fonts->context);
    g_clear_object(&fonts->map);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        for (Emphasis emphasis = 0; emphasis < EMPHASIS_COUNT; emphasis++)
            g_clear_pointer(&fonts->faces[family][emphasis], face_free);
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

const char *fonts_families(const Fonts *fonts)
{
    static const char *const lists[FAMILY_COUNT] = {"Own,Inter,Andika", "Inter,Andika",
                                                    "Andika,Inter"};
    return lists[fonts->main];
}

const Face *fonts_face_of(const Fonts *fonts, PangoFont *font)
{
    FcChar8 *path = NULL;
    if (font)
        FcPatternGetString(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_FILE, 0, &path);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        for (Emphasis emphasis = 0; emphasis < EMPHASIS_COUNT; emphasis++) {
            const Face *face = fonts->faces[family][emphasis];
            if (face && g_strcmp0(face->path, (const char *)path) == 0)
                return face;
        }
    return NULL;
}

double fonts_cap_height(const Fonts *fonts)
{
    return face_cap_height(fonts->faces[fonts->main][REGULAR]);
}

bool fonts_have_italic(const Fonts *fonts)
{
    return fonts->faces[fonts->main][ITALIC] != NULL;
}
