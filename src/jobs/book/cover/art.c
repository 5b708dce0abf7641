#include "jobs/book/cover/art.h"

#include "base/text.h"
#include "print/picture/pixels.h"

#include <string.h>

/* How far art may be from the right shape, as shares. A front of the trim's shape, or with bleed on
 * all four sides, loses no more than the bleed. A hardcover's would lose its title. */
#define FRONT_TOLERANCE 0.025
#define BOARD_TOLERANCE 0.005
#define LIKE_A_WRAP 0.06
#define MEANT_AS_A_WRAP 0.18         /* for another spine or binding */
#define WRAP_TOLERANCE (0.02 * INCH) /* in its width, which is about nine pages of the spine */
#define USUAL_BLEED (0.125 * INCH)

static Box from_front(const Jacket *jacket, Box box)
{
    return (Box){box.x - jacket->front.trim.x, box.y, box.width, box.height};
}

static double misfit(const Picture *picture, Box box)
{
    return fabs(picture_aspect(picture) * box.height / box.width - 1);
}

/* A screen has no spine, so it takes the front of any wrap that has the usual bleed. */
static Box wrap_box(const Picture *picture, const Jacket *jacket)
{
    if (jacket->back.trim.width > 0)
        return from_front(jacket, jacket_with_bleed(jacket));
    Box room = box_inset(jacket->front.trim, -USUAL_BLEED);
    return cut_right(&room,
                     fmax(picture_aspect(picture) * room.height, 2 * (room.width - USUAL_BLEED)));
}

/* A screen has no bleed, so it loses that of a finished front that was made for paper. */
static Box front_box(const Picture *picture, const Jacket *jacket, bool is_finished)
{
    Box front = from_front(jacket, jacket->front.bled), all_round = box_inset(front, -USUAL_BLEED);
    if (jacket->back.trim.width > 0 || !is_finished)
        return front;
    Box three_sides = all_round;
    cut_left(&three_sides, USUAL_BLEED);
    Box bled = misfit(picture, three_sides) < misfit(picture, all_round) ? three_sides : all_round;
    return misfit(picture, bled) < misfit(picture, front) ? bled : front;
}

static char *describe(Box box)
{
    return text_printf("%.3f×%.3f in (%.0f×%.0f pixels at %d dpi)", box.width / INCH,
                       box.height / INCH, round(box.width / INCH * PRESS_DPI),
                       round(box.height / INCH * PRESS_DPI), PRESS_DPI);
}

static bool refuse_shape(const Art *art, Box front, Box wrap, Context *context)
{
    g_autofree char *front_size = describe(front), *wrap_size = describe(wrap);
    if (art->is_wrap)
        return fail_input(
            context,
            "this art is shaped like a whole cover, but not this book's, which is "
            "%s" REMEDY "make it that size, which follows the page count, the binding "
            "and the printer; or let it be cropped for the front, with `cover-design = picture`",
            wrap_size);
    return fail_input(context,
                      "this art is not the shape of the cover, so it would be cut" REMEDY
                      "give a front of %s, or a whole cover of %s; or let it be cropped, with "
                      "`cover-design = picture`",
                      front_size, wrap_size);
}

bool art_place(Picture *picture, const BookRequest *request, const Jacket *jacket, Art *art,
               Context *context)
{
    *art = (Art){picture};
    if (!picture)
        return true;
    Context *here = at_file(at_origin(context, request->cover.image.origin), picture_name(picture));
    DesignChoice design = request->cover.design;
    Box front = front_box(picture, jacket, design == DESIGN_OWN), wrap = wrap_box(picture, jacket);
    bool has_sheet = jacket->back.trim.width > 0;
    bool fits_sheet = misfit(picture, wrap) * wrap.width <= WRAP_TOLERANCE;
    art->is_finished = design == DESIGN_OWN || (design == DESIGN_USUAL && has_sheet && fits_sheet);
    art->is_wrap = art->is_finished ? misfit(picture, wrap) <= MEANT_AS_A_WRAP
                                    : has_sheet && misfit(picture, wrap) <= LIKE_A_WRAP;
    art->box = art->is_wrap ? wrap : front;
    double tolerance =
        request->binding.kind == BINDING_HARDCOVER ? BOARD_TOLERANCE : FRONT_TOLERANCE;
    if (art->is_finished && !(art->is_wrap ? fits_sheet : misfit(picture, front) <= tolerance))
        return refuse_shape(art, front, wrap, here);
    if (art->is_finished && !art->is_wrap && has_sheet &&
        2 * misfit(picture, jacket->front.trim) < misfit(picture, front)) {
        g_autofree char *size = describe(front);
        warn(here,
             "this art has the shape of the trimmed front, with no bleed, so it is enlarged and "
             "its edges are cut off" REMEDY "extend it to %s",
             size);
    }
    if (art->is_finished && design == DESIGN_USUAL)
        tell(context, "The art has the shape of the whole cover, so it is taken as finished. To "
                      "have the title printed on it, set `cover-design = picture`.");
    else if (art->is_wrap && design == DESIGN_USUAL)
        warn(here,
             "this art is shaped much like a whole cover, so it is spread over one, under the "
             "title" REMEDY "set `cover-design = own` if it is finished, or picture if it is not");
    return true;
}

void art_draw(Page *page, const Art *art, const Panel *front, Ink backing)
{
    Box box = art->box;
    box.x += front->trim.x;
    page_picture_on(page, art->picture, box, PICTURE_COLOUR,
                    art->is_finished ? INK_PAPER : backing);
}

/* The commonest of some coarse shades, so that a band across the art does not muddy its ground. */
static const guchar *commonest_in_column(const Pixels *pixels, int x)
{
    enum { ALIKE = 24 };
    const guchar *best = NULL;
    int most = 0;
    for (int y = 0; y < pixels->height; y++) {
        const guchar *one = pixels_at(pixels, x, y);
        int count = 0;
        for (int other = 0; other < pixels->height; other++) {
            int distance = 0;
            for (int i = 0; i < PIXEL_BYTES; i++)
                distance += ABS(one[i] - pixels_at(pixels, x, other)[i]);
            count += distance <= ALIKE;
        }
        best = count > most ? one : best;
        most = MAX(most, count);
    }
    return best;
}

bool art_edge_colour(const Art *art, Ink *colour, Context *context)
{
    enum { DPI = 16 };
    g_autoptr(Pixels) pixels =
        picture_pixels(art->picture, art->box.width, art->box.height, DPI, context);
    if (!pixels)
        return false;
    guchar inks[PIXEL_BYTES];
    memcpy(inks, commonest_in_column(pixels, 0), sizeof inks);
    double cover = pixels->kind == PIXELS_CMYK ? 1 : inks[PIXEL_ALPHA] / (double)SAMPLE_FULL;
    if (pixels->kind == PIXELS_GREY)
        memcpy(inks, (guchar[]){0, 0, 0, SAMPLE_FULL - inks[0]}, sizeof inks);
    if (pixels->kind == PIXELS_RGBA && !colour_to_inks(&(Pixels){1, 1, PIXELS_RGBA, inks}, context))
        return false;
    double scale = cover * 100 / SAMPLE_FULL, black = floor(inks[PIXEL_BLACK] * scale + 0.5);
    scale = fmin(scale, (MOST_INK_PERCENT - black - 2) / fmax(inks[0] + inks[1] + inks[2], 1));
    *colour = (Ink){(uint8_t)lround(inks[0] * scale), (uint8_t)lround(inks[1] * scale),
                    (uint8_t)lround(inks[2] * scale), (uint8_t)black};
    return true;
}
