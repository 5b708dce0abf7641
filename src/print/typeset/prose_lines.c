#include "print/typeset/prose_lines.h"

#define STRIKE_HEIGHT 0.28 /* in ems above the baseline */
#define NOTE_INDENT 1.7    /* in ems */

static unsigned offset_of(const Line *line, int glyph)
{
    return (unsigned)(line->glyphs[glyph].text - line->text);
}

static void add_links(Page *page, const Block *block, const Item *text, Box box)
{
    const Line *line = text->text.line;
    for (guint i = 0; i < block->links->len; i++) {
        const WebLink *link = &g_array_index(block->links, WebLink, i);
        int first = 0;
        while (first < line->count && offset_of(line, first) < link->words.start)
            first++;
        int end = first;
        while (end < line->count && offset_of(line, end) < link->words.end)
            end++;
        if (end == first)
            continue;
        double left = line->glyphs[first].x,
               right = end < line->count ? line->glyphs[end].x : line->width;
        page_link_out(page,
                      (Box){text->x + left * text->text.size, box.y,
                            (right - left) * text->text.size, box.height},
                      link->address);
    }
}

void prose_draw_line(Flow *flow, const Block *block, const Line *line, Type type, Box box,
                     Align align)
{
    block_draw_line(flow->look, flow->page, line, type, box, align);
    if (line->count == 0)
        return;
    Item text = *page_item(flow->page, flow->page->items->len - 1);
    add_links(flow->page, block, &text, (Box){.y = box.y, .height = line_height(flow->look, type)});
    double y = text.y - STRIKE_HEIGHT * type.size;
    for (int end = 0; end < line->count; end++) {
        int first = end;
        while (end < line->count && ranges_hold(block->struck, offset_of(line, end)))
            end++;
        if (end == first)
            continue;
        double right = end < line->count ? line->glyphs[end].x : line->width;
        page_rule(flow->page, text.x + line->glyphs[first].x * type.size, y,
                  text.x + right * type.size, y, fmax(flow->look->thinnest_line, type.size / 18));
    }
}

static void draw_marker(Flow *flow, const char *marker, Type type, Box box)
{
    text_draw(flow->look, flow->page, marker, (Type){type.size, BOLD}, box.x - 0.55 * type.size,
              box.y + line_ascent(flow->look, type), ALIGN_RIGHT);
}

static Box indented(Box box, double indent)
{
    return (Box){box.x + indent, box.y, box.width - indent, box.height};
}

/* Footnotes */

typedef enum { NOTE_MEASURE, NOTE_AT_FOOT, NOTE_IN_FLOW } NotePlace;

/* Returns the height. `top` is read only for the foot. */
static double lay_out_note(Flow *flow, const Footnote *note, NotePlace place, double top)
{
    const Look *look = flow->look;
    Type type = look->small;
    const char *number = words_printf(look->words, "%d.", note->number);
    double hang =
        note->number ? fmax(NOTE_INDENT * type.size, text_width(look, number, type) + type.size / 2)
                     : 0;
    double height = line_height(look, type), used = 0;
    for (guint i = 0; i < note->blocks->len; i++) {
        const Block *block = block_at(note->blocks, i);
        double indent = fmin(hang + block->depth * NOTE_INDENT * type.size, flow->column.width / 2);
        const Paragraph *paragraph =
            block_wrap(look, block->text->str, type, block->spans, flow->column.width - indent);
        for (int j = 0; place != NOTE_MEASURE && j < paragraph->count; j++) {
            Box box = place == NOTE_IN_FLOW ? flow_take(flow, height)
                                            : (Box){flow->column.x, top + used + j * height,
                                                    flow->column.width, height};
            if (i == 0 && j == 0 && note->number)
                text_draw(look, flow->page, number, type, box.x, box.y + line_ascent(look, type),
                          ALIGN_LEFT);
            if (j == 0 && block->marker)
                draw_marker(flow, block->marker, type, indented(box, indent));
            prose_draw_line(flow, block, paragraph->lines[j], type, indented(box, indent),
                            ALIGN_LEFT);
        }
        used += paragraph->count * height;
    }
    return used + look->unit / 4;
}

/* The space above a page's first note, with a short rule in it. */
static double separator_height(const Look *look)
{
    return 2 * look->unit;
}

double notes_height(const Flow *flow, const Block *block, guint first, guint end)
{
    Flow measuring = *flow;
    double height = first < end ? separator_height(flow->look) : 0;
    for (guint i = first; i < end; i++)
        height += lay_out_note(&measuring, block_note(block, i), NOTE_MEASURE, 0);
    return height;
}

static Box whole_frame(const Flow *flow)
{
    return sheet_frame(flow->look, &flow->sheet, flow_number(flow));
}

bool notes_fit_foot(const Flow *flow, double height)
{
    return height <= whole_frame(flow).height / 2;
}

/* A page's notes lie between the foot of its frame and that of a whole one. */
void notes_set_at_foot(Flow *flow, const Block *block, guint first, guint end)
{
    if (first == end)
        return;
    const Look *look = flow->look;
    double foot = box_bottom(whole_frame(flow));
    if (box_bottom(flow->frame) > foot - look->unit) {
        double y = foot - 0.6 * look->unit;
        page_rule(flow->page, flow->column.x, y, flow->column.x + flow->column.width / 5, y,
                  look->thinnest_line);
        flow->frame.height -= separator_height(look);
    }
    for (guint i = first; i < end; i++) {
        double height = lay_out_note(flow, block_note(block, i), NOTE_MEASURE, 0);
        page_raise(flow->page, box_bottom(flow->frame), foot, height);
        flow->frame.height -= height;
        lay_out_note(flow, block_note(block, i), NOTE_AT_FOOT, foot - height);
    }
}

void notes_set_in_flow(Flow *flow, const Block *block)
{
    for (guint i = 0; i < block->notes->len; i++) {
        flow_gap(flow, 0.5);
        lay_out_note(flow, block_note(block, i), NOTE_IN_FLOW, 0);
    }
}

/* Paragraphs */

/* The end of the notes from `first` on whose marks come before line `next`. */
static guint notes_before(const Block *block, guint first, const Paragraph *paragraph, int next)
{
    while (next < paragraph->count && paragraph->lines[next]->count == 0)
        next++;
    if (next >= paragraph->count)
        return block->notes->len;
    unsigned start = offset_of(paragraph->lines[next], 0);
    while (first < block->notes->len && block_note(block, first)->offset < start)
        first++;
    return first;
}

/* How many lines from this one on stay together, so that none is alone on a page. */
static int lines_to_keep(const Paragraph *paragraph, int line)
{
    int left = paragraph->count - line;
    if (line > 0)
        return left == 2 ? 2 : 1;
    return left <= 3 ? left : 2;
}

static bool all_notes_fit_foot(const Flow *flow, const Block *block, const Paragraph *paragraph)
{
    for (int i = 0, first = 0; i < paragraph->count; i++) {
        guint end = notes_before(block, (guint)first, paragraph, i + lines_to_keep(paragraph, i));
        if (!notes_fit_foot(flow, notes_height(flow, block, (guint)first, end)))
            return false;
        first = (int)notes_before(block, (guint)first, paragraph, i + 1);
    }
    return true;
}

void prose_set_text(Flow *flow, const Block *block, TextStyle style)
{
    const Look *look = flow->look;
    double height = line_height(look, style.type);
    const Paragraph *paragraph = block_wrap(look, block->text->str, style.type, style.spans,
                                            flow->column.width - style.indent);
    bool at_foot = all_notes_fit_foot(flow, block, paragraph);
    guint note = at_foot ? 0 : block->notes->len;
    for (int i = 0, kept_to = 0; i < paragraph->count; i++) {
        if (i >= kept_to) {
            kept_to = i + lines_to_keep(paragraph, i);
            guint end = notes_before(block, note, paragraph, kept_to);
            flow_keep(flow, (kept_to - i) * height + notes_height(flow, block, note, end));
            notes_set_at_foot(flow, block, note, end);
            note = end;
        }
        Box box = indented(flow_take(flow, height), style.indent);
        if (i == 0 && style.marker)
            draw_marker(flow, style.marker, style.type, box);
        prose_draw_line(flow, block, paragraph->lines[i], style.type, box, style.align);
    }
    if (!at_foot)
        notes_set_in_flow(flow, block);
}
