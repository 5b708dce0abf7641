/* The news-stand design: a huge title, a slab of bright colour, and the count in a white dot over
 * the volume in a black one. */
#include "jobs/book/cover/motifs.h"

/* "Large print" is the first thing that a buyer looks for, so it is louder. */
static void draw_features(Canvas *canvas, const Panel *panel, Box *room)
{
    double unit = panel_unit(panel);
    bool loud = canvas->facts->boasts_large_print;
    LetterStyle style = {DISPLAY, loud ? canvas->inks.on_accent : canvas->inks.bright,
                         ALIGN_CENTRE};
    Lettering features = lettering_fit(canvas, canvas->facts->boast, style, room->width,
                                       fmax((loud ? 6.4 : 2.6) * unit, 1.3 * SMALLEST_TYPE));
    if (!features.lines)
        return;
    Box box = cut_top(room, features.height + 1.8 * unit);
    page_fill(canvas->page, box_between(panel->bled, panel->bled.y, room->y),
              loud ? canvas->inks.accent : canvas->inks.deep);
    lettering_draw(canvas->page, &features, box);
}

/* It takes what the stage does not need. */
static void draw_titles(Canvas *canvas, Box *room, double unit)
{
    const Palette *inks = &canvas->inks;
    Box head =
        cut_top(room, fmax(room->height - 0.64 * room->width - 3 * unit, 0.42 * room->height));
    cut_top(&head, 2.6 * unit);
    cut_bottom(&head, 1.6 * unit);
    Lettering subtitle = lettering_fit(canvas, canvas->plan->subtitle,
                                       (LetterStyle){BOLD, inks->on_main, ALIGN_CENTRE, 2.9 * unit},
                                       head.width, 6 * unit);
    double under = subtitle.lines ? subtitle.height + 2 * unit : 0;
    Lockup title = lockup_fit(canvas, canvas->facts->title,
                              (LetterStyle){DISPLAY, inks->on_main, ALIGN_CENTRE}, inks->accent,
                              head.width, head.height - under);
    double spare = head.height - under - title.height;
    cut_top(&head, spare / 3);
    lockup_draw(canvas->page, &title, cut_top(&head, title.height + 2 * unit));
    lettering_draw(canvas->page, &subtitle, head);
    cut_top(room, -spare / 3);
}

static void draw_front(Canvas *canvas, const Panel *panel)
{
    const Palette *inks = &canvas->inks;
    Box room = panel_room(panel), bled = panel->bled;
    double unit = panel_unit(panel);
    page_fill(canvas->page, bled, inks->main);
    motif_pattern(canvas, bled, 8 * unit, inks->shade, inks->shade, inks->main);
    draw_features(canvas, panel, &room);
    double foot = motif_foot(canvas, panel, &room, 0);
    draw_titles(canvas, &room, unit);

    double left = room.y + 0.3 * room.height, right = room.y + 0.12 * room.height;
    Point slab[] = {
        {bled.x, left}, {box_right(bled), right}, {box_right(bled), foot}, {bled.x, foot}};
    shape_polygon(canvas->page, slab, G_N_ELEMENTS(slab), inks->accent);

    cut_top(&room, unit);
    cut_bottom(&room, 2 * unit);
    Stage stage = motif_stage(canvas->facts, room);
    Ink tints[] = {INK_PAPER, inks->pale};
    motif_showpiece(canvas, (GridStyle){tints, G_N_ELEMENTS(tints), .shadow = &inks->deep},
                    stage.grid);
    motif_badge(canvas, canvas->facts->count, INK_BLACK, INK_PAPER, INK_BLACK,
                stage.badges[BADGE_COUNT]);
    motif_badge(canvas, canvas->facts->badge, INK_PAPER, inks->deep, INK_PAPER,
                stage.badges[BADGE_OWN]);
    motif_badge(canvas, canvas->facts->volume, INK_PAPER, INK_BLACK, INK_PAPER,
                stage.badges[BADGE_VOLUME]);
}

static void trim_foot(Canvas *canvas, Box foot)
{
    page_fill(canvas->page, (Box){foot.x, foot.y - 4, foot.width, 4}, canvas->inks.accent);
}

const Design design_bold = {.draw_front = draw_front,
                            .trim_foot = trim_foot,
                            .heading_font = "barlow",
                            .text_font = "inter",
                            .capitals = true};
