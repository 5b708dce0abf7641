#include "jobs/book/cover/lettering.h"

#include "jobs/book/cover/shapes.h"

#include <string.h>

#define LINE_GAP 0.09     /* between the ink of tight lines, in ems */
#define DISPLAY_PITCH 0.8 /* the least from line to line, in ems */
#define TEXT_PITCH 1.15
#define LESSER_SIZE 0.56 /* of a lockup's key */

enum { HALVINGS = 10 };

/* Letter by letter, since GLib's own rules for a whole text follow the machine's locale. */
const char *in_capitals(Words *words, const char *text)
{
    g_autoptr(GString) capitals = g_string_new("");
    for (; *text; text = g_utf8_next_char(text))
        if (g_str_has_prefix(text, "ß"))
            g_string_append(capitals, "SS");
        else
            g_string_append_unichar(capitals, g_unichar_toupper(g_utf8_get_char(text)));
    return words_printf(words, "%s", capitals->str);
}

static Lettering measure(Fonts *fonts, const char *text, LetterStyle style, double size,
                         double width)
{
    const Paragraph *lines =
        fonts_wrap(fonts, text, style.emphasis, NULL, fmax(width / size - 0.04, 1));
    if (lines->count == 0)
        return (Lettering){0};
    double least_pitch = style.emphasis == DISPLAY ? DISPLAY_PITCH : TEXT_PITCH;
    double pitch = style.leading ? style.leading : least_pitch, widest = 0;
    for (int i = 0; i < lines->count; i++) {
        Box ink = lines->lines[i]->ink;
        widest = fmax(widest, box_right(ink) - fmin(ink.x, 0));
        if (i > 0 && !style.leading)
            pitch = fmax(pitch, box_bottom(lines->lines[i - 1]->ink) + LINE_GAP - ink.y);
    }
    double ascent = -lines->lines[0]->ink.y;
    double height =
        ascent + (lines->count - 1) * pitch + box_bottom(lines->lines[lines->count - 1]->ink);
    return (Lettering){lines,        style,         size,         ascent * size,
                       pitch * size, widest * size, height * size};
}

static bool fits(const Lettering *lettering, double width, double height)
{
    return !lettering->lines || (lettering->width <= width && lettering->height <= height &&
                                 !lettering->lines->broke_word);
}

static Lettering largest_fitting(const Look *look, const char *text, LetterStyle style,
                                 double width, double height)
{
    Fonts *fonts = look->fonts;
    double low = look->smallest_type, high = fmax(low, style.largest ? style.largest : 2 * height);
    Lettering best = measure(fonts, text, style, high, width);
    if (fits(&best, width, height))
        return best;
    best = measure(fonts, text, style, low, width);
    for (int i = 0; i < HALVINGS; i++) {
        Lettering tried = measure(fonts, text, style, (low + high) / 2, width);
        if (fits(&tried, width, height)) {
            best = tried;
            low = tried.size;
        } else {
            high = tried.size;
        }
    }
    return best;
}

/* Narrows it for as long as it takes no more lines. */
static Lettering balanced(Fonts *fonts, const char *text, Lettering lettering, double height)
{
    while (lettering.lines && lettering.lines->count > 1) {
        double width = 0.97 * lettering.width;
        Lettering tried = measure(fonts, text, lettering.style, lettering.size, width);
        if (!fits(&tried, width, height) || tried.lines->count > lettering.lines->count ||
            tried.width == 0)
            break;
        lettering = tried;
    }
    return lettering;
}

Lettering lettering_fit(Canvas *canvas, const char *text, LetterStyle style, double width,
                        double height)
{
    if (!text)
        return (Lettering){0};
    const Look *look = canvas->look;
    const char *shown =
        canvas->capitals && style.emphasis == DISPLAY ? in_capitals(look->words, text) : text;
    if (!look->theme->italics)
        style.emphasis &= ~ITALIC;
    Lettering lettering = largest_fitting(look, shown, style, width, height);
    if (lettering.lines && lettering.lines->count > 1 && strstr(shown, FACTS_APART)) {
        g_autoptr(GString) in_lines = g_string_new(shown);
        g_string_replace(in_lines, FACTS_APART, "\n", 0);
        shown = words_printf(look->words, "%s", in_lines->str);
        lettering = largest_fitting(look, shown, style, width, height);
    }
    if (!canvas->unfitted && !fits(&lettering, width, height))
        canvas->unfitted = text;
    return style.leading ? lettering : balanced(look->fonts, shown, lettering, height);
}

void lettering_draw(Page *page, const Lettering *lettering, Box box)
{
    page->ink = lettering->style.ink;
    for (int i = 0; lettering->lines && i < lettering->lines->count; i++) {
        const Line *line = lettering->lines->lines[i];
        double size = lettering->size, spare = box.width - line->ink.width * size;
        double start = lettering->style.leading ? fmin(line->ink.x, 0) : line->ink.x;
        if (line->count > 0 || line->lacking)
            page_text(page, line, size, box.x + spare * lettering->style.align / 2 - start * size,
                      box.y + lettering->ascent + i * lettering->pitch);
    }
}

void lettering_set(Canvas *canvas, const char *text, LetterStyle style, Box box)
{
    Lettering lettering = lettering_fit(canvas, text, style, box.width, box.height);
    cut_top(&box, (box.height - lettering.height) / 2);
    lettering_draw(canvas->page, &lettering, box);
}

/* The share of a lockup's height that one of its lesser parts may take. */
static double lesser_share(const char *text)
{
    return text ? CLAMP(0.17 + 0.004 * (double)g_utf8_strlen(text, -1), 0.24, 0.34) : 0;
}

Lockup lockup_fit(Canvas *canvas, Phrase phrase, LetterStyle style, Ink lesser_ink, double width,
                  double height)
{
    const char *texts[PART_COUNT] = {phrase.before, phrase.key, phrase.after};
    double key_share = 1 - lesser_share(phrase.before) - lesser_share(phrase.after);
    Canvas trial = *canvas;
    double key_size = lettering_fit(&trial, phrase.key, style, width, key_share * height).size;
    LetterStyle lesser = {style.emphasis, lesser_ink, style.align, LESSER_SIZE * key_size};
    Lockup lockup = {.gap = 0.11 * key_size};
    for (int part = PART_BEFORE; part < PART_COUNT; part += PART_AFTER) {
        double most = fmax(lesser_share(texts[part]) * height, 1.3 * SMALLEST_TYPE);
        lockup.parts[part] = lettering_fit(canvas, texts[part], lesser, width, most);
        lockup.height += texts[part] ? lockup.parts[part].height + lockup.gap : 0;
    }
    lockup.parts[PART_KEY] =
        lettering_fit(canvas, phrase.key, style, width, height - lockup.height);
    lockup.height += lockup.parts[PART_KEY].height;
    return lockup;
}

void lockup_draw(Page *page, const Lockup *lockup, Box box)
{
    for (const Lettering *part = lockup->parts; part < lockup->parts + PART_COUNT; part++)
        if (part->lines)
            lettering_draw(page, part, cut_top(&box, part->height + lockup->gap));
}

void lockup_set(Canvas *canvas, Phrase phrase, LetterStyle style, Box box)
{
    Lockup lockup = lockup_fit(canvas, phrase, style, style.ink, box.width, box.height);
    cut_top(&box, (box.height - lockup.height) / 2);
    lockup_draw(canvas->page, &lockup, box);
}
