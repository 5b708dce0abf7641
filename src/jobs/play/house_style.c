#include "jobs/play/house_style.h"

#include "print/render/paint.h"

#include <math.h>

/* In pixels: four times the room that the page gives it. */
#define LOGO_WIDTH 640.0
#define LOGO_HEIGHT 128.0

#define LEAST_CONTRAST 4.5 /* of text, by WCAG 2 */
enum { WHITE = 0xffffff, BLACK = 0, POINTS_PER_INCH = 72 };

/* It is drawn anew, so nothing of the user's file reaches the page but its pixels. */
char *house_logo(const HouseStyle *house, Context *context)
{
    if (!house->logo)
        return g_strdup("");
    Context *here = at_origin(context, house->logo_origin);
    g_autoptr(Picture) picture = picture_read(house->logo, here);
    if (!picture)
        return NULL;
    Box box = picture_fit(picture, (Box){0, 0, LOGO_WIDTH, LOGO_HEIGHT});
    box = (Box){0, 0, fmax(round(box.width), 1), fmax(round(box.height), 1)};
    Page *page = page_new(box.width, box.height);
    page_picture(page, picture, box, PICTURE_COLOUR);
    g_autoptr(GBytes) png = write_png(page, POINTS_PER_INCH, here);
    page_free(page);
    if (!png)
        return NULL;
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    return g_strdup_printf("<img id=\"logo\" alt=\"\" src=\"data:image/png;base64,%s\">", encoded);
}

static double luminance(uint32_t colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double part = (colour >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(uint32_t one, uint32_t other)
{
    double a = luminance(one) + 0.05, b = luminance(other) + 0.05;
    return fmax(a, b) / fmin(a, b);
}

static uint32_t mixed(uint32_t colour, uint32_t other, uint32_t per_cent)
{
    uint32_t mix = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mix |=
            ((colour >> shift & 0xff) * (100 - per_cent) + (other >> shift & 0xff) * per_cent) / 100
            << shift;
    return mix;
}

/* Grounds have the colour itself, under black or white. Text and edges have it darkened as far as
 * they must be. The board keeps its own colours, since red there means a mistake. */
void house_add_colours(const HouseStyle *house, GString *style)
{
    if (!house->has_colour)
        return;
    uint32_t colour = house->colour, pale = mixed(colour, WHITE, 92), dark = colour;
    for (uint32_t per_cent = 1; contrast(dark, pale) < LEAST_CONTRAST; per_cent++)
        dark = mixed(colour, BLACK, per_cent);
    uint32_t over = contrast(colour, WHITE) >= LEAST_CONTRAST ? WHITE : BLACK;
    g_string_append_printf(style,
                           ":root{--house:#%06x;--on-house:#%06x;--house-edge:#%06x;--key-ink:#%"
                           "06x;--key-edge:#%06x;--key-ground:#%06x}\n",
                           colour, over, dark, dark, mixed(dark, WHITE, 65), pale);
}
