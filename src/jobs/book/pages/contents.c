/* The table of contents, from the lines that the pass before found. */
#include "jobs/book/pages/parts.h"

static void draw_leader(const Look *look, Page *page, double from, double to, double baseline)
{
    double pitch = text_width(look, ". . .", look->body) - text_width(look, ". .", look->body);
    g_autoptr(GString) dots = g_string_new("");
    for (int count = (int)((to - from) / fmax(pitch, 1)); count > 0; count--)
        g_string_append(dots, " .");
    guint first = page->items->len;
    if (dots->len)
        text_draw(look, page, dots->str, look->body, to, baseline, ALIGN_RIGHT);
    mark_as(look, page, first, READ_AS_DECORATION);
}

static void add_contents_line(Pass *pass, const ContentsLine *line)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    Type type = line->detail ? look->caption : look->body;
    double indent = line->nested ? 2 * look->unit : 0,
           number = text_width(look, "4444", look->body) + look->unit;
    double width = flow->column.width - indent - number;
    const Paragraph *title = block_wrap(look, line->title, type, NULL, width);
    double height = title->count * line_height(look, type);
    flow_gap(flow, line->spaced ? 1.75 : line->nested ? 0.15 : 0.7);
    Box box = flow_take(flow, height + block_height(look, line->detail, look->small, width));
    page_link(flow->page, box, line->page);
    guint first = flow->page->items->len;
    block_draw(look, flow->page, line->title, type, (Box){box.x + indent, box.y, width, 0},
               ALIGN_LEFT);
    mark_as(look, flow->page, first, READ_AS_PARAGRAPH);
    double baseline = box.y + height - line_height(look, type) + line_ascent(look, type);
    draw_leader(look, flow->page,
                box.x + indent + title->lines[title->count - 1]->width * type.size + look->unit,
                box_right(box) - number + look->unit, baseline);
    first = flow->page->items->len;
    text_draw(look, flow->page, words_number(look->words, line->page), type, box_right(box),
              baseline, ALIGN_RIGHT);
    mark_as(look, flow->page, first, READ_AS_PARAGRAPH);
    block_draw(look, flow->page, line->detail, look->small,
               (Box){box.x + indent, box.y + height, width, 0}, ALIGN_LEFT);
}

void set_contents(Pass *pass, int index G_GNUC_UNUSED)
{
    const char *title = words_line(pass->plan->look->words, "contents");
    pass_open(pass, PAGE_OPENING, 0);
    flow_bookmark(&pass->flow, title, false);
    pass->flow.right_head = title;
    flow_title(&pass->flow, title);
    for (guint i = 0; i < pass->earlier->contents->len; i++)
        add_contents_line(pass, &g_array_index(pass->earlier->contents, ContentsLine, i));
    flow_gap(&pass->flow, 2);
    pass_fill_with_drawings(pass, 1);
}
