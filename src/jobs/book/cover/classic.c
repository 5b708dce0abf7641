/* The bookshop design: patterned paper in the series colour, with a ruled label pasted on it. */
#include "jobs/book/cover/motifs.h"

static const Ink cream = {0, 3, 15, 0}, gold = {4, 22, 68, 0};

/* Two gold rules. */
static void trim_foot(Canvas *canvas, Box foot)
{
    page_fill(canvas->page, (Box){foot.x, foot.y - 2, foot.width, 2}, gold);
    page_fill(canvas->page, (Box){foot.x, foot.y - 5, foot.width, 1}, gold);
}

static Box draw_label(Canvas *canvas, const Panel *panel)
{
    double unit = panel_unit(panel);
    Box label = box_inset(panel->safe, 0.04 * fmin(panel->trim.width, panel->trim.height));
    if (canvas->facts->volume.key || canvas->facts->badge.key)
        cut_top(&label, 2.5 * unit);
    page_fill(canvas->page, box_inset(label, -0.6 * unit), canvas->inks.deep);
    page_fill(canvas->page, label, cream);
    canvas->page->ink = gold;
    page_frame(canvas->page, box_inset(label, unit), fmax(0.3 * unit, 1));
    return label;
}

/* The volume and the user's badge are seals on the label's top edge. */
static void draw_seals(Canvas *canvas, const Panel *panel, Box *room)
{
    const Phrase seals[] = {canvas->facts->volume, canvas->facts->badge};
    int count = !!seals[0].key + !!seals[1].key;
    double unit = panel_unit(panel),
           side = fmax((seals[1].key ? 15 : 13) * unit, 9 * SMALLEST_TYPE);
    Box row = {box_middle(*room).x - count * side / 2, panel->safe.y, count * side, side};
    for (size_t i = 0; i < G_N_ELEMENTS(seals); i++)
        if (seals[i].key)
            motif_badge(canvas, seals[i], gold, canvas->inks.deep, cream, cut_left(&row, side));
    if (count)
        cut_top(room, box_bottom(row) + 0.5 * unit - room->y);
}

static void draw_titles(Canvas *canvas, Box *room, double unit)
{
    Ink ink = canvas->inks.deep;
    Lettering subtitle = lettering_fit(canvas, canvas->plan->subtitle,
                                       (LetterStyle){ITALIC, INK_BLACK, ALIGN_CENTRE, 2.7 * unit},
                                       room->width, 5.5 * unit);
    Lockup title =
        lockup_fit(canvas, canvas->facts->title, (LetterStyle){DISPLAY, ink, ALIGN_CENTRE}, ink,
                   room->width, 0.35 * room->height - subtitle.height);
    cut_top(room, unit);
    lockup_draw(canvas->page, &title, cut_top(room, title.height + 2 * unit));
    if (subtitle.lines)
        lettering_draw(canvas->page, &subtitle, cut_top(room, subtitle.height + 1.2 * unit));
}

/* A band of the series colour across the label, with the count over the levels. */
static void draw_band(Canvas *canvas, Box label, Box band)
{
    const Facts *facts = canvas->facts;
    LetterStyle style = {DISPLAY, canvas->inks.on_main, ALIGN_CENTRE};
    page_fill(canvas->page, box_between(label, band.y, box_bottom(band)), canvas->inks.main);
    double edge = 0.11 * band.height;
    cut_top(&band, edge);
    cut_bottom(&band, edge);
    lettering_set(canvas, facts->count_line, style, cut_top(&band, 0.54 * band.height));
    cut_top(&band, edge / 3);
    lettering_set(canvas, facts->levels, style, band);
}

/* The same in a wide label, where they stand beside the grid. */
static void draw_plaque(Canvas *canvas, Box plaque)
{
    const Facts *facts = canvas->facts;
    LetterStyle style = {DISPLAY, canvas->inks.on_main, ALIGN_CENTRE};
    page_fill(canvas->page, plaque, canvas->inks.main);
    Box room = box_inset(plaque, 0.08 * fmin(plaque.width, plaque.height));
    double height = room.height;
    lockup_set(canvas, facts->count, style, cut_top(&room, 0.56 * height));
    Point rule = box_middle(cut_top(&room, 0.12 * height));
    page_fill(canvas->page, box_about(rule, room.width / 3, 1.5), style.ink);
    lettering_set(canvas, facts->levels, style, room);
}

static void draw_front(Canvas *canvas, const Panel *panel)
{
    double unit = panel_unit(panel);
    page_fill(canvas->page, panel->bled, canvas->inks.main);
    motif_pattern(canvas, panel->bled, 0.052 * fmin(panel->trim.width, panel->trim.height), cream,
                  canvas->inks.deep, canvas->inks.main);
    Box label = draw_label(canvas, panel), room = box_inset(label, 3 * unit);
    draw_seals(canvas, panel, &room);
    Lettering foot = lettering_fit(
        canvas, facts_join(canvas->look->words, canvas->request->author, canvas->facts->boast),
        (LetterStyle){REGULAR, INK_BLACK, ALIGN_CENTRE,
                      (canvas->facts->boasts_large_print ? 3.6 : 2.4) * unit},
        room.width, 5.5 * unit);
    lettering_draw(canvas->page, &foot, cut_bottom(&room, foot.height));
    cut_bottom(&room, foot.lines ? 1.6 * unit : 0);
    draw_titles(canvas, &room, unit);

    cut_top(&room, 0.8 * unit);
    if (room.width > 1.25 * room.height) {
        double side = fmin(room.height, 0.6 * room.width);
        room = box_about(box_middle(room), room.width, side);
        draw_plaque(canvas, cut_left(&room, room.width - side - 2 * unit));
        cut_left(&room, 2 * unit);
    } else {
        draw_band(canvas, label, cut_bottom(&room, 14.5 * unit));
        cut_bottom(&room, 2 * unit);
    }
    double side = fmin(room.width, room.height);
    motif_showpiece(canvas, (GridStyle){0}, box_about(box_middle(room), side, side));
}

const Design design_classic = {.draw_front = draw_front,
                               .trim_foot = trim_foot,
                               .bright = &gold,
                               .heading_font = "literata",
                               .text_font = "literata"};
