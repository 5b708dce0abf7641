#include "host/machine_fonts.h"

#include <fontconfig/fontconfig.h>

static void clear_font(void *font)
{
    g_free(((MachineFont *)font)->file);
}

static void add_font(GArray *fonts, const FcPattern *font, const FcCharSet *wanted)
{
    FcCharSet *has = NULL;
    FcChar8 *file = NULL;
    FcBool is_coloured = FcFalse;
    int index = 0;
    FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (!is_coloured && FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
        FcPatternGetCharSet(font, FC_CHARSET, 0, &has) == FcResultMatch &&
        FcCharSetIntersectCount(has, wanted) > 0)
        g_array_append_vals(fonts, &(MachineFont){g_strdup((char *)file), index & 0xffff}, 1);
}

GArray *host_find_fonts(const char *characters)
{
    GArray *fonts = g_array_new(false, false, sizeof(MachineFont));
    g_array_set_clear_func(fonts, clear_font);
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config)
        return fonts;
    FcCharSet *wanted = FcCharSetCreate();
    for (const char *c = characters; *c; c = g_utf8_next_char(c))
        FcCharSetAddChar(wanted, g_utf8_get_char(c));
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET,
                                        FcTypeCharSet, wanted, NULL);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcFontSet *sorted = FcFontSort(config, pattern, FcFalse, NULL, &(FcResult){FcResultMatch});
    for (int i = 0; sorted && i < sorted->nfont; i++)
        add_font(fonts, sorted->fonts[i], wanted);
    if (sorted)
        FcFontSetDestroy(sorted);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(wanted);
    FcConfigDestroy(config);
    return fonts;
}
