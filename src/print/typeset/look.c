#include "print/typeset/look.h"

static Fonts *load_fonts(const LookRequest *request, Context *context)
{
    const char *usual = request->large_print ? "andika" : "inter";
    if (request->font_count == 0)
        return fonts_new(&usual, 1, context);
    return fonts_new(request->fonts, request->font_count, at_origin(context, request->font_origin));
}

Look look_resized(const Look *look, double body_size)
{
    Look sized = *look;
    double size = fmax(body_size, look->smallest_type);
    sized.small = (Type){fmax(look->smallest_type, round(size * 1.5) / 2), REGULAR};
    sized.body = (Type){size, REGULAR};
    sized.strong = (Type){size, BOLD};
    sized.heading = (Type){size * (look->large_print ? 1.15 : 1.3), BOLD};
    sized.title = (Type){size * (look->large_print ? 1.6 : 2.3), BOLD};
    sized.unit = size * (look->large_print ? 0.5 : 0.7);
    return sized;
}

Look *look_new(const LookRequest *request, double page_width, Context *context)
{
    g_autoptr(Look) look = g_new(Look, 1);
    *look = (Look){.large_print = request->large_print,
                   .tints = !request->large_print,
                   .thinnest_line = request->thinnest_line,
                   .smallest_type = request->large_print ? LARGE_PRINT_TYPE : SMALLEST_TYPE};
    *look = look_resized(look, round(CLAMP(page_width / 44, 8.5, 12) * 2) / 2);
    look->words = words_load(&request->words, context);
    look->fonts = load_fonts(request, context);
    bool good = look->words && look->fonts;
    for (guint i = 0; good && i < words_overlaid(look->words)->len; i++)
        fonts_note_source(look->fonts, &g_array_index(words_overlaid(look->words), UserText, i));
    for (int i = 0; look->fonts && i < request->text_count; i++)
        good &= look_check_text(look, request->texts[i].text,
                                at_origin(context, request->texts[i].origin));
    return good ? g_steal_pointer(&look) : NULL;
}

void look_free(Look *look)
{
    if (!look)
        return;
    words_free(look->words);
    fonts_unref(look->fonts);
    g_free(look);
}

bool look_check_text(const Look *look, const char *text, Context *context)
{
    return !text || line_check(fonts_line(look->fonts, text, REGULAR), context);
}
