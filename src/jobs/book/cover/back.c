#include "jobs/book/cover/back.h"

#include "jobs/book/cover/motifs.h"
#include "print/figures/rules.h"
#include "print/grid/grid.h"
#include "print/page/barcode.h"

#define LEADING 1.36
enum { BARCODE_BORDER = 2 };

typedef struct {
    Canvas *canvas;
    double size;                        /* of the blurb, from which all else is measured */
    double corner;                      /* of the card */
    const Graded *shown;                /* on the card */
    bool without_card, without_promise; /* large print gives these up before its size */
} Back;

static LetterStyle prose(Ink ink, double size)
{
    return (LetterStyle){REGULAR, ink, ALIGN_LEFT, size, LEADING};
}

/* Sets a text at the top of the room, in no more than `height`, and takes it and a gap off. */
static void stack(Canvas *canvas, const char *text, LetterStyle style, Box *room, double height,
                  double gap)
{
    Lettering lettering = lettering_fit(canvas, text, style, room->width, height);
    if (lettering.lines)
        lettering_draw(canvas->page, &lettering, cut_top(room, lettering.height + gap));
}

/* A printer that adds a barcode needs white under it. Elsewhere an empty box would be printed. */
void back_draw_barcode(Canvas *canvas, Box space)
{
    const BookRequest *request = canvas->request;
    if (request->isbn || request->binding.printer->cover.adds_barcode)
        page_fill(canvas->page, box_inset(space, -BARCODE_BORDER), INK_PAPER);
    if (request->isbn)
        barcode_draw(canvas->page, canvas->look->fonts, request->isbn, book_price(request), space);
}

/* A logo's colours are chosen for paper, so it gets a plate of that. */
static void draw_logo(Canvas *canvas, Box *room)
{
    double border = 0.08 * room->height;
    Box logo = picture_fit(canvas->logo, box_inset(*room, border));
    logo.x = room->x + border;
    logo.y = box_bottom(*room) - border - logo.height;
    shape_rounded(canvas->page, box_inset(logo, -border), border, INK_PAPER);
    page_picture(canvas->page, canvas->logo, logo, PICTURE_COLOUR);
    cut_bottom(room, logo.height + 2 * border);
}

/* Beside the barcode, from the foot up: the publisher, the logo and the price. */
static bool draw_imprint(const Back *back, Box room)
{
    Canvas *canvas = back->canvas;
    LetterStyle style = {BOLD, INK_PAPER, ALIGN_LEFT, fmin(back->size, 13)};
    double gap = 0.07 * room.height;
    Lettering price =
        lettering_fit(canvas, canvas->request->price_text.text, style, room.width, room.height / 4);
    Lettering publisher = lettering_fit(canvas, canvas->request->publisher, style, room.width,
                                        room.height * (canvas->logo ? 0.35 : 0.6));
    lettering_draw(canvas->page, &price, cut_bottom(&room, price.height));
    cut_bottom(&room, price.lines ? gap : 0);
    lettering_draw(canvas->page, &publisher, cut_bottom(&room, publisher.height));
    cut_bottom(&room, publisher.lines ? gap : 0);
    if (canvas->logo)
        draw_logo(canvas, &room);
    return !canvas->unfitted;
}

static int count_levels(const Facts *facts)
{
    int count = 0;
    for (Level level = 0; level <= LEVEL_UNGRADED; level++)
        count += facts->at_level[level] > 0;
    return count;
}

static double tile_gap(const Back *back)
{
    return 0.3 * back->size;
}

static double tile_width(const Back *back, double row)
{
    return (row + tile_gap(back)) / count_levels(back->canvas->facts) - tile_gap(back);
}

/* One size at which every level's name fits its tile. It may be too small to print. */
static Type level_type(const Back *back, double row)
{
    const Look *look = back->canvas->look;
    Type name = {fmax(0.9 * back->size, look->smallest_type), BOLD};
    for (Level level = 0; level <= LEVEL_UNGRADED; level++)
        if (back->canvas->facts->at_level[level])
            name.size *=
                fmin(1, (tile_width(back, row) - tile_gap(back)) /
                            fmax(text_width(look, level_name(look->words, level), name), 1));
    return name;
}

/* A tile for each level, with its count over its name. */
static void draw_levels(const Back *back, Box row)
{
    Canvas *canvas = back->canvas;
    Words *words = canvas->look->words;
    const int *counts = canvas->facts->at_level;
    double gap = tile_gap(back), width = tile_width(back, row.width);
    Type name = level_type(back, row.width);
    for (Level level = 0; level <= LEVEL_UNGRADED; level++) {
        if (!counts[level])
            continue;
        Box tile = cut_left(&row, width);
        double x = box_middle(tile).x;
        cut_left(&row, gap);
        shape_rounded(canvas->page, tile, back->corner / 2, canvas->inks.accent);
        canvas->page->ink = canvas->inks.on_accent;
        text_draw(canvas->look, canvas->page, words_number(words, counts[level]),
                  (Type){fmax(name.size, fmin(0.48 * tile.height, width / 3)), DISPLAY}, x,
                  tile.y + 0.5 * tile.height, ALIGN_CENTRE);
        text_draw(canvas->look, canvas->page, level_name(words, level), name, x,
                  tile.y + 0.83 * tile.height, ALIGN_CENTRE);
    }
}

/* A row of cells that shows the clues, over the rules of the puzzle beside it. */
static void draw_rules(const Back *back, Box room)
{
    Canvas *canvas = back->canvas;
    const Rules *rules = &back->shown->puzzle.rules;
    const char *strip = strip_sample(rules);
    double cell = fmin(room.width / 4, fmin(0.22 * room.height, 3.2 * back->size));
    if (strip && cell < strip_least_cell(canvas->look, strip))
        strip = NULL;
    double above = strip ? cell + 0.9 * back->size : 0;
    Words *words = canvas->look->words;
    const char *brief = rules_in_brief(words, rules);
    if (canvas->plan->is_variety || back->shown != canvas->facts->taster)
        brief = words_printf(words, "%s (%s). %s", words_line(words, "example"),
                             kind_title(words, rules), brief);
    else if (canvas->plan->kinds->len > 1)
        brief = say(words, "for-kinds", "kinds",
                    variant_table[rules->variant].has_own_lines
                        ? words_printf(words, "%d×%d", rules->size, rules->size)
                        : kind_name(words, rules),
                    "text", brief);
    Lettering text =
        lettering_fit(canvas, brief, prose(INK_BLACK, back->size), room.width, room.height - above);
    cut_top(&room, (room.height - above - text.height) / 2);
    if (strip)
        strip_draw(canvas->look, canvas->page, strip, room.x, room.y, cell);
    cut_top(&room, above);
    lettering_draw(canvas->page, &text, room);
}

static double least_card_height(const Back *back)
{
    const Canvas *canvas = back->canvas;
    const Rules *rules = &back->shown->puzzle.rules;
    double grid = grid_least_side(canvas->look, rules->size, rules->marks, false);
    return fmax(grid, 8 * back->size) + 2 * back->size;
}

static void draw_card(const Back *back, Box card)
{
    Canvas *canvas = back->canvas;
    shape_rounded(canvas->page, card, back->corner, INK_PAPER);
    Box room = box_inset(card, back->size);
    double side = fmin(room.height, 0.54 * room.width);
    Ink tints[] = {INK_PAPER, canvas->inks.pale};
    motif_grid(canvas, back->shown, (GridStyle){tints, G_N_ELEMENTS(tints)},
               box_about(box_middle(cut_left(&room, side)), side, side));
    cut_left(&room, back->size);
    draw_rules(back, room);
}

static void draw_words(const Back *back, Box *room)
{
    Canvas *canvas = back->canvas;
    const Facts *facts = canvas->facts;
    Words *words = canvas->look->words;
    Ink ink = canvas->inks.on_main;
    double size = back->size;
    bool capitals = canvas->capitals;
    canvas->capitals = false; /* here the title is as its author wrote it */
    stack(canvas, canvas->plan->title, (LetterStyle){DISPLAY, ink, ALIGN_LEFT, 3 * size}, room,
          4.4 * size, 0.8 * size);
    stack(canvas, facts_join(words, facts->count_line, facts->levels),
          (LetterStyle){DISPLAY, canvas->inks.accent, ALIGN_LEFT, 1.6 * size}, room,
          fmax(1.7 * size, 2.4 * canvas->look->smallest_type), size);
    canvas->capitals = capitals;
    g_autoptr(GString) promise = g_string_new(book_promise(words, canvas->puzzles));
    if (facts->features)
        g_string_append_printf(promise, " %s.", facts->features);
    g_string_replace(promise, FACTS_APART, ". ", 0);
    LetterStyle strong = prose(ink, size);
    strong.emphasis = BOLD;
    Lettering last = lettering_fit(canvas,
                                   back->without_promise || canvas->plan->blurb
                                       ? NULL
                                       : words_printf(words, "%s", promise->str),
                                   strong, room->width, room->height / 3);
    Box for_blurb = {room->x, room->y, room->width, room->height - last.height - size};
    if (canvas->plan->blurb)
        cut_top(room, blurb_draw(canvas, canvas->plan->blurb, prose(ink, size), for_blurb) + size);
    else
        stack(canvas, facts->blurb, prose(ink, size), room, for_blurb.height, size);
    lettering_draw(canvas->page, &last, cut_top(room, last.height));
}

static bool card_fits(const Back *back, Box room)
{
    double least = least_card_height(back);
    return room.height >= least && 0.54 * (room.width - 2 * back->size) >= least - 2 * back->size;
}

/* The card and the levels are left out where there is no room. Returns whether there was. */
static bool draw_body(const Back *back, Box room)
{
    const Canvas *canvas = back->canvas;
    double gap = 1.3 * back->size, tiles = 3.7 * back->size;
    draw_words(back, &room);
    cut_top(&room, gap);
    Back fitted = *back;
    const Graded *small = &canvas->puzzles->samples[back->shown->puzzle.rules.variant];
    if (!card_fits(back, room) && small->puzzle.rules.size)
        fitted.shown = small;
    double least = least_card_height(&fitted);
    bool card = !back->without_card && card_fits(&fitted, room);
    bool several = count_levels(canvas->facts) > 1;
    bool levels = several && room.height >= tiles + (card ? least + gap : 0) &&
                  level_type(back, room.width).size >= canvas->look->smallest_type;
    double under = levels ? tiles + gap / 2 : 0;
    double height = card ? fmin(room.height - under, fmax(least, 0.66 * room.width)) : 0;
    cut_top(&room, (room.height - under - height) / 3);
    if (card)
        draw_card(&fitted, cut_top(&room, height));
    cut_top(&room, card ? gap / 2 : 0);
    if (levels)
        draw_levels(back, cut_top(&room, tiles));
    return card && fitted.shown == back->shown && levels == several && !canvas->unfitted;
}

typedef enum { TEXT_OVERRUNS, TEXT_FITS, ALL_FITS } Fit;
typedef bool DrawPart(const Back *back, Box room);

/* Draws a part on scrap. */
static Fit try_out(DrawPart *draw, Back back, Box room)
{
    g_autoptr(Page) scrap = page_new(back.canvas->page->width, back.canvas->page->height);
    Canvas trial = *back.canvas;
    trial.page = scrap;
    trial.unfitted = NULL;
    back.canvas = &trial;
    return draw(&back, room) ? ALL_FITS : trial.unfitted ? TEXT_OVERRUNS : TEXT_FITS;
}

/* The largest size at which everything has a place, down to what is still easy to read. */
static Back in_usual_print(Back back, Box room)
{
    back.size = CLAMP(fmin(room.width, room.height) / 26, 10, 17);
    double least = 0.72 * back.size;
    while (back.size > least && try_out(draw_body, back, room) != ALL_FITS)
        back.size -= 0.5;
    back.size = fmax(back.size, SMALLEST_TYPE + 1);
    back.without_card = try_out(draw_body, back, room) == TEXT_OVERRUNS;
    return back;
}

/* With no type smaller than that of the book's pages. False, with nothing drawn, if it cannot be.
 */
static bool draw_in_large_print(DrawPart *draw, Back back, Box room)
{
    Canvas canvas = *back.canvas;
    Look look = *canvas.look;
    back.size = look.smallest_type = canvas.plan->look->smallest_type;
    canvas.look = &look;
    back.canvas = &canvas;
    back.without_card = try_out(draw, back, room) == TEXT_OVERRUNS;
    back.without_promise = back.without_card && try_out(draw, back, room) == TEXT_OVERRUNS;
    if (try_out(draw, back, room) == TEXT_OVERRUNS)
        return false;
    draw(&back, room);
    return true;
}

/* `key` names the user's text in it. */
static void draw_part(DrawPart *draw, const Back *usual, Box room, const char *key,
                      Context *context)
{
    const Look *look = usual->canvas->plan->look;
    if (look->large_print &&
        draw_in_large_print(
            draw, (Back){usual->canvas, .corner = usual->corner, .shown = usual->shown}, room))
        return;
    if (look->large_print)
        warn(context,
             "the back cover has no room for its %s in type of %g pt, so that is smaller" REMEDY
             "shorten the %s, or use a larger `trim`",
             key, look->smallest_type, key);
    draw(usual, room);
}

/* Over art that wraps the whole cover, the words lie on a plate that is no larger than they need.
 */
static bool draw_on_plate(const Back *back, Box room)
{
    Canvas *canvas = back->canvas;
    Page *page = canvas->page;
    g_autoptr(Page) words = canvas->page = page_new(page->width, page->height);
    Box left = box_inset(room, back->size);
    draw_words(back, &left);
    canvas->page = page;
    shape_rounded(page, box_between(room, room.y, left.y + back->size), back->corner,
                  canvas->inks.main);
    page_place(page, words, 0, 0);
    return !canvas->unfitted;
}

void back_draw(Canvas *canvas, const Design *design, const Jacket *jacket, Context *context)
{
    const Panel *panel = &jacket->back;
    Box room = box_inset(panel->safe, 0.04 * fmin(panel->trim.width, panel->trim.height));
    Box barcode = jacket->barcode;
    double unit = panel_unit(panel);
    Box foot = box_between(panel->bled, barcode.y - 1.6 * unit, box_bottom(panel->bled));
    if (!canvas->art->is_wrap)
        page_fill(canvas->page, panel->bled, canvas->inks.main);
    page_fill(canvas->page, foot, canvas->inks.deep);
    if (design->trim_foot)
        design->trim_foot(canvas, foot);
    room.height = foot.y - 3.6 * unit - room.y;
    Back back = in_usual_print(
        (Back){canvas, .corner = design->corner, .shown = canvas->facts->taster}, room);
    Box imprint = {room.x, barcode.y, barcode.x - room.x - back.size, barcode.height - 1};
    draw_part(canvas->art->is_wrap ? draw_on_plate : draw_body, &back, room, "blurb", context);
    draw_part(draw_imprint, &back, imprint, "publisher", context);
    back_draw_barcode(canvas, barcode);
}
