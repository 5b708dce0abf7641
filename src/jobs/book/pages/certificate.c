/* A page for a child to fill in when the book is done. */
#include "jobs/book/pages/parts.h"

#include "print/typeset/ornament.h"

enum { STARS = 3 };

static void add_centred(Flow *flow, const char *text, Type type, double share)
{
    const Look *look = flow->look;
    Box box = flow_take(flow, share * flow->frame.height);
    block_draw(look, flow->page, text, block_fit(look, text, type, box.width, box.height), box,
               ALIGN_CENTRE);
}

static void add_line_to_write_on(Flow *flow, double share_of_width)
{
    Box box = flow_take(flow, 0.07 * flow->frame.height);
    double spare = box.width * (1 - share_of_width) / 2;
    page_rule(flow->page, box.x + spare, box_bottom(box), box_right(box) - spare, box_bottom(box),
              flow->look->thinnest_line);
    flow->y += 0.015 * flow->frame.height;
}

/* The one in the middle is the largest. */
static void add_stars(Flow *flow)
{
    Box row = flow_take(flow, 0.23 * flow->frame.height);
    double large = fmin(0.85 * row.height, row.width / 2.4), small = 0.62 * large;
    double x = row.x + (row.width - large) / 2 - small;
    for (int i = 0; i < STARS; i++) {
        double side = i == 1 ? large : small;
        ornament_star(flow->look, flow->page, (Box){x, row.y + large - side, side, side});
        x += side;
    }
}

void set_certificate(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    Words *words = look->words;
    Flow *flow = &pass->flow;
    flow_right_page(flow, PAGE_BARE);
    pass_enter(pass, words_line(words, "certificate"), false);
    double pen = fmax(look->thinnest_line, look->theme->frame_line), bead = 1.3 * look->unit;
    Box inside = box_inset(flow->frame, pen + 2 * look->unit);
    page_frame(flow->page, box_inset(flow->frame, pen / 2), pen);
    ornament_beads(look, flow->page, (Box){inside.x, inside.y, inside.width, bead});
    ornament_beads(look, flow->page,
                   (Box){inside.x, box_bottom(inside) - bead, inside.width, bead});
    flow->column = inside;
    flow->y += 0.11 * flow->frame.height;
    add_stars(flow);
    add_centred(flow, words_line(words, "certificate"),
                (Type){1.5 * look->title.size, look->title.emphasis}, 0.13);
    Type large = {look->heading.size, REGULAR};
    add_centred(flow, words_line(words, "certificate-for"), large, 0.06);
    add_line_to_write_on(flow, 0.85);
    add_centred(flow, say(words, "certificate-why", "title", pass->plan->short_title), large, 0.12);
    add_line_to_write_on(flow, 0.45);
    add_centred(flow, words_line(words, "sheet-date"), look->body, 0.06);
}
