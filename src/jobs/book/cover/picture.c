/* The design over the user's art. Nothing is known of the art's tones, so every word lies on a
 * solid plate, and the plates leave its middle clear. */
#include "jobs/book/cover/motifs.h"

/* A banner that hangs from the top edge. */
static void draw_titles(Canvas *canvas, const Panel *panel, Box *room)
{
    const Palette *inks = &canvas->inks;
    double unit = panel_unit(panel), width = room->width - 5 * unit;
    Lockup title = lockup_fit(canvas, canvas->facts->title,
                              (LetterStyle){DISPLAY, inks->on_main, ALIGN_CENTRE}, inks->accent,
                              width, 23 * unit);
    Lettering subtitle = lettering_fit(canvas, canvas->plan->subtitle,
                                       (LetterStyle){BOLD, inks->on_main, ALIGN_CENTRE, 2.6 * unit},
                                       width, 6 * unit);
    Lettering features = lettering_fit(
        canvas, canvas->facts->boast, (LetterStyle){DISPLAY, inks->on_accent, ALIGN_CENTRE}, width,
        fmax((canvas->facts->boasts_large_print ? 4.6 : 2.6) * unit, 1.3 * SMALLEST_TYPE));
    Box title_box = cut_top(room, title.height + 2 * unit);
    Box subtitle_box = cut_top(room, subtitle.lines ? subtitle.height + 1.8 * unit : 0);
    page_fill(canvas->page, box_between(*room, panel->bled.y, room->y), inks->main);
    Box hem = cut_top(room, features.lines ? features.height + 2 * unit : unit);
    page_fill(canvas->page, hem, inks->accent);
    lockup_draw(canvas->page, &title, title_box);
    lettering_draw(canvas->page, &subtitle, subtitle_box);
    lettering_draw(canvas->page, &features, box_about(box_middle(hem), width, features.height));
}

static void draw_front(Canvas *canvas, const Panel *panel)
{
    const Palette *inks = &canvas->inks;
    const Facts *facts = canvas->facts;
    Box room = panel_room(panel);
    double unit = panel_unit(panel);
    draw_titles(canvas, panel, &room);
    motif_foot(canvas, panel, &room, 0);

    double side = fmin(21 * unit, 0.36 * room.width), small = 0.7 * side;
    double foot = box_bottom(room) - 1.5 * unit;
    motif_badge(canvas, facts->count, INK_BLACK, INK_PAPER, INK_BLACK,
                (Box){room.x, foot - side, side, side});
    motif_badge(canvas, facts->volume, INK_PAPER, INK_BLACK, INK_PAPER,
                (Box){box_right(room) - small, foot - small, small, small});
    double own = 0.86 * side, right = box_right(room) - (facts->volume.key ? small : 0);
    motif_badge(canvas, facts->badge, INK_PAPER, inks->accent, inks->on_accent,
                (Box){right - own, foot - own, own, own});
}

const Design design_picture = {.draw_front = draw_front};
