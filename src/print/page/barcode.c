#include "print/page/barcode.h"

#include <string.h>
#include <zint.h>

typedef struct zint_symbol Symbol;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Symbol, ZBarcode_Delete)

#define STANDARD_MODULE (0.013 * INCH)
enum { ISBN_DIGITS = 13, CAPTION_SIZE = 9, MOST_CENTS = 9999 };

/* In modules. */
enum {
    LEFT_QUIET = 11,
    MAIN_WIDTH = 95,
    GAP = 9,
    ADD_ON_WIDTH = 47,
    RIGHT_QUIET = 5,
    WHOLE_WIDTH = LEFT_QUIET + MAIN_WIDTH + GAP + ADD_ON_WIDTH + RIGHT_QUIET,
    DIGIT_WIDTH = 7,
    ADD_ON_DIGIT_WIDTH = 9,
    DIGIT_HEIGHT = 9,
    GUARD_DESCENT = 5,
    TYPE_SIZE_IN_MODULES = 10,
};

static char *bare_digits(const char *isbn)
{
    GString *digits = g_string_new("");
    for (; *isbn; isbn++)
        if (g_ascii_isalnum(*isbn))
            g_string_append_c(digits, g_ascii_toupper(*isbn));
    return g_string_free(digits, false);
}

/* The trade reads 5 and four digits as US dollars, 59999 as more than that, and 90000 as none. */
static int add_on_for(const Price *price)
{
    bool dollars = price && strcmp(price->currency, "USD") == 0;
    return dollars ? 50000 + MIN(price->cents, MOST_CENTS) : 90000;
}

/* Its text is the thirteen digits, a plus and the add-on. Its bars are measured in modules. */
static Symbol *encode(const char *digits, const Price *price)
{
    g_autofree char *data = g_strdup_printf("%s+%d", digits, add_on_for(price));
    Symbol *symbol = ZBarcode_Create();
    g_assert(symbol);
    symbol->symbology = BARCODE_ISBNX;
    symbol->option_2 = GAP;
    symbol->scale = 0.5F;
    symbol->output_options = BARCODE_NO_QUIET_ZONES;
    symbol->show_hrt = false;
    int status = ZBarcode_Encode_and_Buffer_Vector(symbol, (unsigned char *)data, 0, 0);
    g_assert(status < ZINT_ERROR);
    return symbol;
}

/* Those at the ends and in the middle, which reach down between the digits. */
static bool is_guard(double bar)
{
    return bar < 3 || (bar >= 45 && bar < 50) || bar >= MAIN_WIDTH - 3;
}

static void draw_bars(Page *page, const Symbol *symbol, Box box, double module)
{
    for (const struct zint_vector_rect *bar = symbol->vector->rectangles; bar; bar = bar->next) {
        double top = bar->x > MAIN_WIDTH ? DIGIT_HEIGHT : 0;
        double foot = DIGIT_HEIGHT - (is_guard(bar->x) ? GUARD_DESCENT : 0);
        page_fill(page,
                  (Box){box.x + bar->x * module, box.y + top * module, bar->width * module,
                        box.height - (top + foot) * module},
                  INK_BLACK);
    }
}

/* The middle of a character of the symbol's text, in modules from the first bar. */
static double digit_place(int index)
{
    if (index == 0)
        return -5;
    if (index < ISBN_DIGITS)
        return (index <= 6 ? 3 : 7) + (index - 0.5) * DIGIT_WIDTH;
    return MAIN_WIDTH + GAP + 3 + (index - ISBN_DIGITS - 0.5) * ADD_ON_DIGIT_WIDTH;
}

static void draw_digits(Page *page, Fonts *fonts, const char *text, Box box, double module)
{
    double size = TYPE_SIZE_IN_MODULES * module;
    for (int i = 0; text[i]; i++) {
        if (i == ISBN_DIGITS)
            continue;
        const Line *digit = fonts_line(fonts, (char[]){text[i], '\0'}, REGULAR);
        page_text(page, digit, size, box.x + digit_place(i) * module - digit->width * size / 2,
                  i < ISBN_DIGITS ? box_bottom(box) : box.y + (DIGIT_HEIGHT - 1.5) * module);
    }
}

void barcode_draw(Page *page, Fonts *fonts, const char *isbn, const Price *price, Box space)
{
    g_autofree char *digits = bare_digits(isbn);
    g_autoptr(Symbol) symbol = encode(digits, price);
    const char *text = (const char *)symbol->text;
    double module = fmin(STANDARD_MODULE, space.width / WHOLE_WIDTH);
    double left = space.x + (space.width - WHOLE_WIDTH * module) / 2;
    Box bars = {left + LEFT_QUIET * module, space.y + 1.7 * CAPTION_SIZE, 0,
                space.height - 2.2 * CAPTION_SIZE};
    page->ink = INK_BLACK;
    draw_bars(page, symbol, bars, module);
    draw_digits(page, fonts, text, bars, module);

    /* Only the user knows where its hyphens go. An old ISBN is shown as the bars have it. */
    g_autofree char *typed = g_strconcat("ISBN ", isbn, NULL);
    g_autofree char *plain = g_strdup_printf("ISBN %.*s", ISBN_DIGITS, text);
    const Line *caption = fonts_line(fonts, typed, REGULAR);
    if (strlen(digits) != ISBN_DIGITS || caption->width * CAPTION_SIZE > space.width)
        caption = fonts_line(fonts, plain, REGULAR);
    page_text(page, caption, CAPTION_SIZE,
              space.x + (space.width - caption->width * CAPTION_SIZE) / 2,
              space.y + 1.3 * CAPTION_SIZE);
}
