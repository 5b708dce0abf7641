#include "print/typeset/prose.h"

#include "base/decode.h"
#include "base/limits.h"
#include "print/typeset/prose_lines.h"

enum { LONGEST_DEDICATION = 400 };

#define SMALLEST_PICTURE (INCH / 2) /* its longer side, unless the user gives a width */
#define MOST_SHRINKING 0.7          /* to keep a picture on the page where its text is */

/* In a theme with no italics, all emphasis is bold. */
static void adapt_emphasis(const Block *block, const Look *look, Context *context)
{
    for (guint i = 0; i < block->spans->len; i++) {
        Span *span = &g_array_index(block->spans, Span, i);
        if (!look->theme->italics)
            span->emphasis = BOLD;
        else if (span->emphasis & ITALIC && !fonts_have_italic(look->fonts))
            warn(context, "the font has no italic, so italics are set upright" REMEDY
                          "add its file to `font`");
    }
}

static bool check_characters(const Block *block, const Look *look, Context *context)
{
    enum { ANY_WIDTH = 1000 };
    const Paragraph *paragraph = block_wrap(look, block->text->str, look->body, NULL, ANY_WIDTH);
    for (int i = 0; i < paragraph->count; i++)
        if (!line_check(paragraph->lines[i], context))
            return false;
    return true;
}

static ProseHabits habits_of(const Look *look)
{
    if (!look)
        return (ProseHabits){0};
    const char *code = words_line(look->words, "code");
    return (ProseHabits){.quotes = words_line(look->words, "quotes"),
                         .spaced_guillemets =
                             g_str_equal(code, "fr") || g_str_has_prefix(code, "fr-"),
                         .large_note_marks = look->large_print};
}

Prose *prose_read(const char *path, const Look *look, Context *context)
{
    const char *legacy = look ? words_line(look->words, "legacy-encoding") : NULL;
    g_autofree char *text = text_read(path, LIMIT_MARKDOWN_BYTES, legacy, context);
    return text ? prose_of_text(text, path, look, context) : NULL;
}

Prose *prose_of_text(const char *text, const char *path, const Look *look, Context *context)
{
    g_autoptr(Prose) prose = prose_parse(text, path, habits_of(look), context);
    if (!prose || !look)
        return g_steal_pointer(&prose);
    bool good = prose->has_title || look_check_text(look, prose->title, at_file(context, path));
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    blocks_gather(prose->blocks, all);
    for (guint i = 0; i < all->len; i++) {
        const Block *block = all->pdata[i];
        adapt_emphasis(block, look, at_file(context, path));
        good &= check_characters(block, look, at_line(context, path, block->line));
    }
    return good ? g_steal_pointer(&prose) : NULL;
}

bool prose_is_dedication(const Prose *prose)
{
    size_t length = 0;
    for (guint i = 0; i < prose->blocks->len; i++) {
        if (prose_block(prose, i)->kind != BLOCK_TEXT || prose_block(prose, i)->in_list)
            return false;
        length += prose_block(prose, i)->text->len;
    }
    return length <= LONGEST_DEDICATION;
}

static double indent_of(const Flow *flow, const Block *block)
{
    return fmin(block->depth * 2 * flow->look->body.size, flow->column.width / 2);
}

static double caption_height(const Flow *flow, const Block *block)
{
    const Look *look = flow->look;
    if (block->text->len == 0)
        return 0;
    return look->unit / 2 + block_height(look, block->text->str, look->aside,
                                         flow->column.width - indent_of(flow, block));
}

/* Unless the user gives a width, it is never enlarged past what prints sharply. */
static double picture_height(const Flow *flow, const Block *block)
{
    double room = flow->column.width - indent_of(flow, block),
           aspect = picture_aspect(block->picture);
    double width = block->width + block->share * room;
    if (width == 0)
        width = fmax(picture_natural_width(block->picture), SMALLEST_PICTURE * fmin(1, aspect));
    double page = sheet_frame(flow->look, &flow->sheet, flow_number(flow)).height;
    return fmin(fmin(width, room) / aspect, fmax(page - caption_height(flow, block), page / 2));
}

/* The least that a picture takes with its caption. One with a width of its own keeps it. */
static double picture_needs(const Flow *flow, const Block *block)
{
    double shrinking = block->width + block->share > 0 ? 1 : MOST_SHRINKING;
    return shrinking * picture_height(flow, block) + caption_height(flow, block);
}

static void set_picture(Flow *flow, const Block *block)
{
    const Look *look = flow->look;
    double indent = indent_of(flow, block), height = picture_height(flow, block);
    flow_gap(flow, 0.5);
    flow_keep(flow, picture_needs(flow, block));
    double left = box_bottom(flow->frame) - flow->y - caption_height(flow, block);
    Box room = flow_take(flow, fmin(height, fmax(left, MOST_SHRINKING * height)));
    room.x += indent;
    room.width -= indent;
    Box box = picture_fit(block->picture, room);
    box.x = look->theme->centring ? box.x : room.x;
    guint first = flow->page->items->len;
    page_picture(flow->page, block->picture, box, PICTURE_BLACK);
    if (block->text->len)
        mark_figure(look, flow->page, first, block->text->str);
    if (block->text->len) {
        flow_gap(flow, 0.5);
        flow_text(flow, block->text->str,
                  (TextStyle){.type = look->aside, .indent = indent, .align = ALIGN_CENTRE});
    }
    flow_gap(flow, 1.5);
}

/* How much of what follows a heading must be on its page. */
static double room_to_follow(const Flow *flow, const Block *next)
{
    const Look *look = flow->look;
    double lines = 3 * line_height(look, look->body);
    if (next && next->kind == BLOCK_PICTURE)
        return picture_needs(flow, next) + look->unit;
    if (next && next->kind == BLOCK_TABLE)
        return prose_table_opening(flow, next, indent_of(flow, next)) + look->unit;
    if (next && next->kind == BLOCK_HEADING)
        return 2.5 * lines;
    double notes = next ? notes_height(flow, next, 0, MIN(next->notes->len, 1)) : 0;
    return lines + (notes_fit_foot(flow, notes) ? notes : 0);
}

/* For a block that is not set line by line. */
static void set_notes(Flow *flow, const Block *block)
{
    double height = notes_height(flow, block, 0, block->notes->len);
    if (notes_fit_foot(flow, height) && flow->y + height <= box_bottom(flow->frame))
        notes_set_at_foot(flow, block, 0, block->notes->len);
    else
        notes_set_in_flow(flow, block);
}

static void set_heading(Flow *flow, const Block *block)
{
    const Look *look = flow->look;
    double following =
        room_to_follow(flow, block->next) + notes_height(flow, block, 0, block->notes->len);
    if (block->level <= 2) {
        flow_heading(flow, block->text->str, following);
    } else {
        flow_gap(flow, 0.75);
        flow_keep(flow, following + look->unit +
                            block_height(look, block->text->str, look->strong, flow->column.width));
        flow_heading_text(flow, block->text->str, look->strong);
        flow_gap(flow, 0.4);
    }
    set_notes(flow, block);
}

static void set_rule(Flow *flow, Align align)
{
    const Look *look = flow->look;
    Box box = flow_take(flow, 2 * look->unit);
    double length = box.width / 5;
    double x = box.x + (look->theme->centring ? (box.width - length) * align / 2 : 0);
    page_rule(flow->page, x, box.y + look->unit, x + length, box.y + look->unit,
              look->thinnest_line);
    flow_gap(flow, 1);
}

static void set_paragraph(Flow *flow, const Block *block, Align align)
{
    const Look *look = flow->look;
    double marker =
        block->marker ? text_width(look, block->marker, look->strong) + 0.6 * look->body.size : 0;
    prose_set_text(flow, block,
                   (TextStyle){.type = look->body,
                               .spans = block->spans,
                               .indent = fmax(indent_of(flow, block), marker),
                               .marker = block->marker,
                               .align = align});
    flow_gap(flow, block->in_list ? 0.6 : 1);
}

void prose_set_block(Flow *flow, const Block *block, Align align)
{
    align = block->centred && !block->in_list ? ALIGN_CENTRE : align;
    switch (block->kind) {
    case BLOCK_TEXT:
        set_paragraph(flow, block, align);
        break;
    case BLOCK_HEADING:
        set_heading(flow, block);
        break;
    case BLOCK_RULE:
        set_rule(flow, align);
        break;
    case BLOCK_PICTURE:
        set_picture(flow, block);
        break;
    case BLOCK_TABLE:
        prose_set_table(flow, block, indent_of(flow, block));
        break;
    case BLOCK_PAGE_BREAK:
        flow_keep(flow, INFINITY);
        break;
    case BLOCK_NOTES:
        set_notes(flow, block);
        break;
    }
}
