#include "print/typeset/flow.h"

#include "print/typeset/ornament.h"

enum { LONGEST_LINE_EMS = 33 }; /* about 68 characters */

#define BULLET_INDENT 1.3 /* in ems */
#define BULLET_GAP 0.5    /* in spacing units */

static void draw_furniture(Flow *flow, PageKind kind)
{
    bool is_left = sheet_is_left(&flow->sheet, flow_number(flow));
    Furniture furniture = {.number = flow_number(flow),
                           .has_folio = kind != PAGE_BARE,
                           .has_footer = kind != PAGE_BARE || !flow->sheet.headed,
                           .note = flow->footer};
    if (kind == PAGE_RUNNING)
        furniture.head = is_left ? flow->left_head : flow->right_head;
    const char *shown = furniture_draw(flow->look, &flow->sheet, &furniture, flow->page);
    if (shown != furniture.head)
        warn(flow->context, "the running head \"%s\" is cut short" REMEDY "%s", shown,
             is_left ? "set `short-title`" : "shorten that heading");
}

void flow_page(Flow *flow, PageKind kind)
{
    flow->page = document_add(flow->document, page_new(flow->sheet.width, flow->sheet.height));
    flow->frame = flow->column = sheet_frame(flow->look, &flow->sheet, flow_number(flow));
    double spare = flow->frame.width - LONGEST_LINE_EMS * flow->look->body.size;
    if (spare > 0) {
        flow->column.x += flow->sheet.headed ? spare / 2 : 0;
        flow->column.width -= spare;
    }
    flow->y = flow->frame.y;
    flow->heading.end = 0;
    draw_furniture(flow, kind);
}

void flow_right_page(Flow *flow, PageKind kind)
{
    if (flow->sheet.mirrored && flow_number(flow) % 2 == 1)
        flow_page(flow, PAGE_BARE);
    flow_page(flow, kind);
}

void flow_bookmark(Flow *flow, const char *title, bool nested)
{
    if (flow->page->bookmark)
        return;
    flow->page->bookmark = g_strdup(title);
    flow->page->bookmark_nested = nested;
}

void flow_gap(Flow *flow, double units)
{
    if (flow->y > flow->frame.y)
        flow->y += units * flow->look->unit;
}

static bool ends_in_heading(const Flow *flow)
{
    return flow->heading.end > 0 && flow->heading.end == flow->page->items->len;
}

void flow_keep(Flow *flow, double height)
{
    if (flow->y <= flow->frame.y || flow->y + height <= box_bottom(flow->frame) + 0.01)
        return;
    Flow before = *flow;
    double heading = before.y - before.heading.y;
    flow_page(flow, PAGE_RUNNING);
    if (!ends_in_heading(&before) || heading + height > flow->frame.height)
        return;
    page_move_last(before.page, before.heading.first, flow->page, flow->column.x - before.column.x,
                   flow->y - before.heading.y);
    flow->y += heading;
}

Box flow_take(Flow *flow, double height)
{
    flow_keep(flow, height);
    flow->y += height;
    return (Box){flow->column.x, flow->y - height, flow->column.width, height};
}

void flow_text(Flow *flow, const char *text, TextStyle style)
{
    const Look *look = flow->look;
    double height = line_height(look, style.type);
    const Paragraph *paragraph =
        block_wrap(look, text, style.type, style.spans, flow->column.width - style.indent);
    for (int i = 0; i < paragraph->count; i++) {
        int left = paragraph->count - i;
        if (i == 0 || left == 2)
            flow_keep(flow, height * (left <= 3 ? left : 2));
        Box box = flow_take(flow, height);
        box.x += style.indent;
        box.width -= style.indent;
        if (i == 0 && style.marker)
            text_draw(look, flow->page, style.marker, (Type){style.type.size, BOLD},
                      box.x - 0.55 * style.type.size, box.y + line_ascent(look, style.type),
                      ALIGN_RIGHT);
        block_draw_line(look, flow->page, paragraph->lines[i], style.type, box, style.align);
    }
}

void flow_title(Flow *flow, const char *text)
{
    const Look *look = flow->look;
    flow_text(flow, text,
              (TextStyle){.type = block_fit(look, text, look->title, flow->column.width,
                                            flow->frame.height / 5),
                          .align = title_align(look)});
    title_mark_draw(look, flow->page, flow_take(flow, title_mark_height(look)));
    flow_gap(flow, 1.75);
}

void flow_heading_text(Flow *flow, const char *text, Type type)
{
    flow_keep(flow, block_height(flow->look, text, type, flow->column.width));
    if (!ends_in_heading(flow)) {
        flow->heading.first = flow->page->items->len;
        flow->heading.y = flow->y;
    }
    const Page *page = flow->page;
    guint first = page->items->len;
    flow_text(flow, text, (TextStyle){.type = type});
    if (flow->page == page)
        mark_as(flow->look, flow->page, first, READ_AS_HEADING);
    flow->heading.end = flow->page == page ? page->items->len : 0;
}

void flow_heading(Flow *flow, const char *text, double following)
{
    const Look *look = flow->look;
    flow_gap(flow, 1.5);
    double own = block_height(look, text, look->heading, flow->column.width) + 0.5 * look->unit;
    flow_keep(flow, own + fmin(fmax(following, 3 * line_height(look, look->body)),
                               flow->frame.height - own));
    flow_heading_text(flow, text, look->heading);
    flow_gap(flow, 0.5);
}

void flow_paragraph(Flow *flow, const char *text)
{
    flow_text(flow, text, (TextStyle){.type = flow->look->body});
    flow_gap(flow, 1);
}

void flow_bullet(Flow *flow, const char *text)
{
    Type body = flow->look->body;
    flow_text(flow, text,
              (TextStyle){.type = body, .indent = BULLET_INDENT * body.size, .marker = "–"});
    flow_gap(flow, BULLET_GAP);
}

double flow_bullet_height(const Flow *flow, const char *text)
{
    const Look *look = flow->look;
    return block_height(look, text, look->body,
                        flow->column.width - BULLET_INDENT * look->body.size) +
           BULLET_GAP * look->unit;
}
