/* A page for a child to fill in when the book is done. */
#include "jobs/book/pages/parts.h"

#include "print/typeset/ornament.h"

enum { STARS = 3 };

/* Each part takes a share of the room's height, and more if its text needs it. */
typedef struct {
    const Look *look;
    Page *page;     /* NULL while it is measured */
    Box room, left; /* the whole, and what is not yet taken */
} Column;

static void add_centred(Column *column, const char *text, Type type, double share)
{
    const Look *look = column->look;
    double width = column->room.width, height = share * column->room.height;
    type = block_fit(look, text, type, width, height);
    Box box = cut_top(&column->left, fmax(height, block_height(look, text, type, width)));
    if (column->page)
        block_draw(look, column->page, text, type, box, ALIGN_CENTRE);
}

static void add_line_to_write_on(Column *column, double share_of_width)
{
    Box box = cut_top(&column->left, 0.08 * column->room.height);
    double spare = box.width * (1 - share_of_width) / 2;
    if (column->page)
        page_rule(column->page, box.x + spare, box_bottom(box), box_right(box) - spare,
                  box_bottom(box), column->look->thinnest_line);
    cut_top(&column->left, 0.015 * column->room.height + column->look->thinnest_line);
}

static void add_words(Column *column, const char *title)
{
    const Look *look = column->look;
    Words *words = look->words;
    Type large = {look->heading.size, REGULAR};
    add_centred(column, words_line(words, "certificate"),
                (Type){1.5 * look->title.size, look->title.emphasis}, 0.15);
    add_centred(column, words_line(words, "certificate-for"), large, 0.07);
    add_line_to_write_on(column, 0.85);
    add_centred(column, say(words, "certificate-why", "title", title), large, 0.14);
    add_line_to_write_on(column, 0.45);
    add_centred(column, words_line(words, "sheet-date"), look->body, 0.07);
}

/* The one in the middle is the largest. */
static void draw_stars(const Look *look, Page *page, Box row)
{
    double large = fmin(0.7 * row.height, row.width / 2.4), small = 0.62 * large;
    double x = row.x + (row.width - large) / 2 - small, base = row.y + 0.88 * row.height;
    for (int i = 0; large > 2 * look->unit && i < STARS; i++) {
        double side = i == 1 ? large : small;
        ornament_star(look, page, (Box){x, base - side, side, side});
        x += side;
    }
}

void set_certificate(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    pass_open_right(pass, PAGE_BARE, pass->plan->section_count);
    pass_enter(pass, words_line(look->words, "certificate"), false);
    double pen = fmax(look->thinnest_line, look->theme->frame_line), bead = 1.3 * look->unit;
    Box room = box_inset(flow->frame, pen + 2 * look->unit);
    page_frame(flow->page, box_inset(flow->frame, pen / 2), pen);
    ornament_beads(look, flow->page, cut_top(&room, bead));
    ornament_beads(look, flow->page, cut_bottom(&room, bead));
    Column words = {look, NULL, room, room};
    add_words(&words, pass->plan->short_title);
    if (words.left.height < 0) {
        fail_input(at_origin(flow->context, pass->plan->request->binding.trim_origin),
                   "the certificate has no room for its text" REMEDY "use a larger `trim`");
        return;
    }
    Column column = {look, flow->page, room, room};
    draw_stars(look, flow->page, cut_top(&column.left, words.left.height));
    add_words(&column, pass->plan->short_title);
    flow->y = box_bottom(flow->frame);
}
