#include "print/typeset/look.h"

Words *look_load_words(const Settings *settings, GError **error)
{
    Words *words = words_load(settings_text(settings, KEY_LANGUAGE),
                              settings_text(settings, KEY_WORDING), error);
    if (!words && settings_has(settings, KEY_LANGUAGE))
        fail_at(error, settings_origin(settings, KEY_LANGUAGE));
    return words;
}

static Fonts *load_fonts(const Settings *settings, bool large_print, GError **error)
{
    int count = settings_count(settings, KEY_FONT);
    g_autofree const char **choices = g_new(const char *, count + 1);
    choices[0] = large_print ? "andika" : "inter";
    for (int i = 0; i < count; i++)
        choices[i] = settings_item(settings, KEY_FONT, i);
    Fonts *fonts = fonts_new(choices, MAX(count, 1), error);
    if (!fonts && count)
        fail_at(error, settings_origin(settings, KEY_FONT));
    return fonts;
}

void look_set_body_size(Look *look, double size)
{
    double least = look->limits.smallest_type;
    size = fmax(size, least);
    look->small = (Type){fmax(least, round(size * 1.5) / 2), REGULAR};
    look->body = (Type){size, REGULAR};
    look->strong = (Type){size, BOLD};
    look->heading = (Type){size * (look->large_print ? 1.15 : 1.3), BOLD};
    look->title = (Type){size * (look->large_print ? 1.6 : 2.3), BOLD};
    look->unit = size * (look->large_print ? 0.5 : 0.7);
}

Look *look_new(const Settings *settings, double page_width, GError **error)
{
    g_autoptr(Look) look = g_new0(Look, 1);
    look->settings = settings;
    look->large_print = settings_int(settings, KEY_LARGE_PRINT);
    look->limits = (Limits){.thinnest_line = settings_real(settings, KEY_THINNEST_LINE),
                            .smallest_type = look->large_print ? LARGE_PRINT_TYPE : SMALLEST_TYPE,
                            .tints = !look->large_print};
    look_set_body_size(look, round(CLAMP(page_width / 44, 8.5, 12) * 2) / 2);
    if (!(look->words = look_load_words(settings, error)) ||
        !(look->limits.fonts = load_fonts(settings, look->large_print, error)))
        return NULL;
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (setting_table[key].type == TYPE_TEXT && key != KEY_ID &&
            !look_check_text(look, settings_text(settings, key), settings_origin(settings, key),
                             error))
            return NULL;
    return g_steal_pointer(&look);
}

void look_free(Look *look)
{
    if (!look)
        return;
    words_free(look->words);
    fonts_free(look->limits.fonts);
    g_free(look);
}

bool look_check_text(Look *look, const char *text, const char *origin, GError **error)
{
    if (text)
        fonts_line(look->limits.fonts, text, REGULAR);
    return fonts_check(look->limits.fonts, error) || fail_at(error, origin);
}

static Emphasis emphasis_of(const Look *look, Type type)
{
    return look->large_print ? type.emphasis & BOLD : type.emphasis;
}

double text_width(Look *look, const char *text, Type type)
{
    return text ? fonts_line(look->limits.fonts, text, emphasis_of(look, type))->width * type.size
                : 0;
}

void text_draw(Look *look, Page *page, const char *text, Type type, double x, double baseline,
               Align align)
{
    const Line *line = fonts_line(look->limits.fonts, text, emphasis_of(look, type));
    page_text(page, line, type.size, x - line->width * type.size * align / 2, baseline);
}

const char *text_shorten(Look *look, const char *text, Type type, double width)
{
    const char *shown = text;
    double full = text_width(look, text, type);
    long keep = (long)((double)g_utf8_strlen(text, -1) * fmin(1, width / fmax(full, 1)));
    for (; keep > 0 && text_width(look, shown, type) > width; keep--) {
        g_autofree char *start = g_utf8_substring(text, 0, keep);
        shown = words_printf(look->words, "%s…", g_strchomp(start));
    }
    return shown;
}

double line_height(const Look *look, Type type)
{
    return type.size * (type.size > look->heading.size ? 1.16
                        : type.size > look->body.size  ? 1.25
                                                       : 1.4);
}

double line_ascent(const Look *look, Type type)
{
    return (line_height(look, type) + fonts_cap_height(look->limits.fonts) * type.size) / 2;
}

const Paragraph *block_wrap(Look *look, const char *text, Type type, const GArray *spans,
                            double width)
{
    return fonts_wrap(look->limits.fonts, text, emphasis_of(look, type), spans,
                      width / type.size - OVERHANG_EMS);
}

double block_height(Look *look, const char *text, Type type, double width)
{
    return text ? block_wrap(look, text, type, NULL, width)->count * line_height(look, type) : 0;
}

void block_draw_line(Look *look, Page *page, const Line *line, Type type, Box box, Align align)
{
    double spare = look->large_print ? 0 : box.width - line->width * type.size;
    double x = fmax(spare * align / 2, -line->ink.x * type.size); /* a "j" would hang out */
    if (line->count > 0)
        page_text(page, line, type.size, box.x + x, box.y + line_ascent(look, type));
}

double block_draw(Look *look, Page *page, const char *text, Type type, Box box, Align align)
{
    if (!text)
        return 0;
    const Paragraph *paragraph = block_wrap(look, text, type, NULL, box.width);
    for (int i = 0; i < paragraph->count; i++) {
        block_draw_line(look, page, paragraph->lines[i], type, box, align);
        box.y += line_height(look, type);
    }
    return paragraph->count * line_height(look, type);
}

Type block_fit(Look *look, const char *text, Type type, double width, double height)
{
    while (text && type.size > look->limits.smallest_type &&
           (block_wrap(look, text, type, NULL, width)->broke_word ||
            block_height(look, text, type, width) > height))
        type.size = fmax(look->limits.smallest_type, type.size * 0.94);
    return type;
}

double block_balance(Look *look, const char *text, Type type, double width)
{
    int count = text ? block_wrap(look, text, type, NULL, width)->count : 0;
    while (count > 1 && width > 2 * type.size) {
        const Paragraph *narrower = block_wrap(look, text, type, NULL, 0.96 * width);
        if (narrower->count > count || narrower->broke_word)
            break;
        width *= 0.96;
    }
    return width;
}
