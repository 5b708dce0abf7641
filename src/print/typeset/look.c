#include "print/typeset/look.h"

enum { LARGE_PRINT_FROM = 14, LARGE_PRINT_TYPE = 18 };

static Theme *load_theme(const LookRequest *request, Context *context)
{
    Context *here = at_origin(context, request->theme_origin);
    const char *usual = request->large_print ? "large-print" : "modern";
    g_autoptr(Theme) theme = theme_load(request->theme ? request->theme : usual, here);
    if (theme && request->large_print && theme->smallest_type < LARGE_PRINT_TYPE) {
        fail_input(here,
                   "this theme has type under %d pt, so it is not large print" REMEDY
                   "drop `theme` or `large-print`, or give a theme with based-on = large-print",
                   LARGE_PRINT_TYPE);
        return NULL;
    }
    return g_steal_pointer(&theme);
}

static Fonts *load_fonts(const LookRequest *request, const Theme *theme, Context *context)
{
    const FontChoice same[FONT_ROLE_COUNT] = {request->font, request->font, request->font};
    return fonts_new(request->font.count ? same : theme->fonts, context);
}

static double to_half_point(double size)
{
    return round(size * 2) / 2;
}

Look look_resized(const Look *look, double body_size)
{
    const Theme *theme = look->theme;
    Look sized = *look;
    double size = fmax(body_size, look->smallest_type);
    Emphasis heading = HEADING | (theme->bold_headings ? BOLD : REGULAR);
    sized.small =
        (Type){fmax(look->smallest_type, to_half_point(size * theme->small_size)), REGULAR};
    sized.aside = (Type){sized.small.size, theme->italic_asides ? ITALIC : REGULAR};
    sized.body = (Type){size, REGULAR};
    sized.strong = (Type){size, BOLD};
    sized.caption = (Type){fmax(look->smallest_type, size * theme->caption_size), heading};
    sized.heading = (Type){size * theme->heading_size, heading};
    sized.title = (Type){size * fmax(theme->title_size, theme->heading_size), heading};
    sized.unit = size * theme->spacing;
    return sized;
}

Look *look_new(const LookRequest *request, double page_width, Context *context)
{
    g_autoptr(Look) look = g_new(Look, 1);
    *look = (Look){.words = words_load(&request->words, context),
                   .show_id = request->show_id,
                   .is_tagged = request->is_tagged,
                   .thinnest_line = request->thinnest_line};
    const Theme *theme = look->theme = load_theme(request, context);
    if (!theme)
        return NULL;
    look->large_print = theme->smallest_type >= LARGE_PRINT_FROM;
    look->tints = theme->tint > 0 && !request->solid_ink;
    look->smallest_type = theme->smallest_type;
    *look = look_resized(look, to_half_point(CLAMP(page_width / theme->page_ems,
                                                   theme->smallest_body, theme->largest_body)));
    look->fonts = load_fonts(request, theme, context);
    if (look->words)
        look->symbols = *words_symbols(look->words);
    if (look->words && request->footer)
        look->footer = words_printf(look->words, "%s", request->footer);
    if (request->logo)
        look->logo = picture_read(request->logo, at_origin(context, request->logo_origin));
    bool good = look->words && look->fonts && (look->logo || !request->logo);
    for (guint i = 0; good && i < words_overlaid(look->words)->len; i++)
        fonts_note_source(look->fonts, &g_array_index(words_overlaid(look->words), UserText, i));
    for (int i = 0; good && i < look->symbols.count; i++)
        good = look_check_text(look, words_digit(look->words, i + 1),
                               at_origin(context, request->words.symbols_origin));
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
    theme_free(look->theme);
    picture_unref(look->logo);
    g_free(look);
}

bool look_check_text(const Look *look, const char *text, Context *context)
{
    return !text || line_check(fonts_line(look->fonts, text, REGULAR), context);
}

Document *look_document(const Look *look, const char *title, const char *author)
{
    Document *document = document_new(look->fonts, title, author);
    const char *code = words_line(look->words, "code");
    bool is_tag = g_regex_match_simple("^[a-zA-Z]{2,8}(-[a-zA-Z0-9]{1,8})*$", code, 0, 0);
    document->language = look->is_tagged ? g_strdup(is_tag ? code : "und") : NULL;
    return document;
}

void mark_as(const Look *look, Page *page, guint first, ReadAs role)
{
    if (look->is_tagged)
        page_mark(page, first, role, NULL);
}

void mark_figure(const Look *look, Page *page, guint first, const char *description)
{
    if (look->is_tagged)
        page_mark(page, first, READ_AS_FIGURE, description);
}
