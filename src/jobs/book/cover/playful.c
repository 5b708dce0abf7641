/* The children's design: a sunburst, a title in coloured letters, and a tilted grid of coloured
 * cells. */
#include "jobs/book/cover/motifs.h"

#include "print/page/page.h"

static const Ink crayons[] = {
    {0, 14, 95, 0}, {0, 58, 10, 0}, {55, 0, 5, 0}, {0, 48, 90, 0}, {45, 0, 90, 0}};
static const Ink pastels[] = {
    {0, 3, 42, 0}, {26, 0, 3, 0}, {0, 24, 5, 0}, {22, 0, 38, 0}, {0, 0, 0, 0}};

static void draw_scallops(Canvas *canvas, Box foot)
{
    enum { SCALLOPS = 14, HIGHEST = 11 };
    double pitch = foot.width / SCALLOPS, rise = fmin(0.35 * pitch, HIGHEST);
    for (int i = 0; i < SCALLOPS; i++)
        shape_rounded(canvas->page, (Box){foot.x + i * pitch, foot.y - rise, pitch, 2 * rise}, rise,
                      canvas->inks.deep);
}

/* A page has no stroked text, so an outline is the same letters again and again in a ring. */
static void draw_outline(Page *page, const Page *letters, double width, Ink ink)
{
    enum { COPIES = 24 };
    g_autoptr(Page) shadow = page_new(page->width, page->height);
    page_place(shadow, letters, 0, 0);
    page_outline_text(shadow);
    for (guint i = 0; i < shadow->items->len; i++)
        g_array_index(shadow->items, Item, i).ink = ink;
    for (int copy = 0; copy < COPIES; copy++) {
        double angle = 2 * G_PI * copy / COPIES, down = width * cos(angle);
        page_place(page, shadow, width * sin(angle), down > 0 ? 1.6 * down : down);
    }
}

/* Each letter in the next colour, and a little above or below the line. */
static void draw_dancing(Page *page, Fonts *fonts, const Item *text, int *turn)
{
    const Line *line = text->text.line;
    for (const Glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++) {
        g_autofree char *letter = g_strndup(glyph->text, (gsize)glyph->text_length);
        if (!*g_strstrip(letter))
            continue;
        page->ink = crayons[*turn % (int)G_N_ELEMENTS(crayons)];
        double lift = (*turn)++ % 2 ? 0.018 : -0.018;
        page_text(page, fonts_line(fonts, letter, DISPLAY), text->text.size,
                  text->x + glyph->x * text->text.size, text->y + lift * text->text.size);
    }
}

static void draw_title(Canvas *canvas, const Lockup *title, Box box, double outline)
{
    g_autoptr(Page) plain = page_new(canvas->page->width, canvas->page->height);
    g_autoptr(Page) letters = page_new(canvas->page->width, canvas->page->height);
    lockup_draw(plain, title, box);
    int turn = 0;
    for (guint i = 0; i < plain->items->len; i++) {
        const Item *text = page_item(plain, i);
        letters->ink = text->ink;
        if (ink_equal(text->ink, INK_PAPER) || text->text.line->lacking)
            page_text(letters, text->text.line, text->text.size, text->x, text->y);
        else
            draw_dancing(letters, canvas->look->fonts, text, &turn);
    }
    draw_outline(canvas->page, letters, outline, canvas->inks.deep);
    page_place(canvas->page, letters, 0, 0);
}

/* A line on a white pill, off the top of the room. */
static void draw_pill(Canvas *canvas, const char *text, Box *room, double unit)
{
    Lettering line = lettering_fit(canvas, text,
                                   (LetterStyle){BOLD, canvas->inks.deep, ALIGN_CENTRE, 2.9 * unit},
                                   room->width - 6 * unit, 6 * unit);
    if (!line.lines)
        return;
    Point middle = box_middle(cut_top(room, line.height + 2.2 * unit));
    shape_rounded(canvas->page, box_about(middle, line.width + 5 * unit, line.height + 2.2 * unit),
                  2.6 * unit, INK_PAPER);
    lettering_draw(canvas->page, &line, box_about(middle, line.width, line.height));
    cut_top(room, unit);
}

static void draw_foot(Canvas *canvas, const Panel *panel, Box *room)
{
    double unit = panel_unit(panel), star = 6.5 * unit;
    double top = motif_foot(canvas, panel, room, star + unit), y = top + 2.2 * unit;
    draw_scallops(canvas, box_between(panel->bled, top, top + 13 * unit));
    shape_star(canvas->page, (Box){room->x, y, star, star}, 5, 0.52, crayons[0]);
    shape_star(canvas->page, (Box){box_right(*room) - star, y, star, star}, 5, 0.52, crayons[0]);
    cut_bottom(room, 2.8 * unit);
}

static void draw_stage(Canvas *canvas, Box room)
{
    const Palette *inks = &canvas->inks;
    Stage stage = motif_stage(canvas->facts, room);
    motif_showpiece(canvas,
                    (GridStyle){pastels, G_N_ELEMENTS(pastels), .border = 0.03, .tilt = 4,
                                .shadow = &inks->deep},
                    stage.grid);
    Box star = box_inset(stage.badges[BADGE_COUNT], -0.04 * stage.badges[BADGE_COUNT].width);
    shape_star(canvas->page, star, 16, 0.86, inks->deep);
    shape_star(canvas->page, box_inset(star, 0.035 * star.width), 16, 0.86, inks->accent);
    motif_badge_text(canvas, canvas->facts->count, inks->on_accent,
                     box_inset(star, 0.07 * star.width));
    motif_badge(canvas, canvas->facts->badge, inks->deep, crayons[2], inks->deep,
                stage.badges[BADGE_OWN]);
    motif_badge(canvas, canvas->facts->volume, inks->deep, INK_PAPER, inks->deep,
                stage.badges[BADGE_VOLUME]);
}

static void draw_front(Canvas *canvas, const Panel *panel)
{
    Box room = panel_room(panel);
    double unit = panel_unit(panel);
    page_fill(canvas->page, panel->bled, canvas->inks.main);
    shape_rays(canvas->page, panel->bled, (Point){box_middle(room).x, room.y + 0.6 * room.height},
               canvas->inks.light);
    draw_foot(canvas, panel, &room);

    double height = CLAMP(room.height - 0.66 * room.width - 10 * unit, 28 * unit, 40 * unit);
    Lockup title =
        lockup_fit(canvas, canvas->facts->title, (LetterStyle){DISPLAY, crayons[0], ALIGN_CENTRE},
                   INK_PAPER, room.width - 2 * unit, height);
    double outline = fmin(0.065 * title.parts[PART_KEY].size, 1.1 * unit);
    cut_top(&room, unit + (height - title.height) / 4);
    draw_title(canvas, &title, cut_top(&room, title.height + 3 * unit), outline);
    const char *subtitle = canvas->plan->subtitle;
    bool features = !subtitle || canvas->facts->boasts_large_print;
    draw_pill(canvas,
              facts_join(canvas->look->words, subtitle, features ? canvas->facts->boast : NULL),
              &room, unit);
    draw_stage(canvas, room);
}

const Design design_playful = {.draw_front = draw_front,
                               .trim_foot = draw_scallops,
                               .heading_font = "grandstander",
                               .text_font = "andika",
                               .corner = 14};
