/* Setting the publisher's own pages. */
#include "jobs/book/book_parts.h"

#include "base/limits.h"
#include "base/text.h"

enum { LONGEST_DEDICATION = 400 };

static const Block *block_at(const Prose *prose, guint index)
{
    return &g_array_index(prose->blocks, Block, index);
}

static bool check_characters(Look *look, const Prose *prose, const char *path, GError **error)
{
    for (guint i = 0; i < prose->blocks->len; i++) {
        g_autofree char *origin = g_strdup_printf("%s:%d", path, block_at(prose, i)->line);
        block_wrap(look, block_at(prose, i)->text->str, look->body, NULL, 1000);
        if (!look_check_text(look, i ? NULL : prose->title, origin, error))
            return false;
    }
    return true;
}

bool book_read_prose(Book *book, Key key, GPtrArray *into, GError **error)
{
    for (int i = 0; i < settings_count(book->settings, key); i++) {
        const char *path = settings_item(book->settings, key, i);
        g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES,
                                          words_line(book->look->words, "legacy-encoding"), error);
        if (!text)
            return fail_at(error, settings_origin(book->settings, key));
        Prose *prose = prose_parse(text, path, error);
        if (!prose)
            return false;
        g_ptr_array_add(into, prose);
        if (!check_characters(book->look, prose, path, error))
            return false;
    }
    return true;
}

/* A few lines with no heading. */
bool prose_is_dedication(const Prose *prose)
{
    size_t length = 0;
    for (guint i = 0; i < prose->blocks->len; i++) {
        if (block_at(prose, i)->kind != BLOCK_TEXT || block_at(prose, i)->in_list)
            return false;
        length += block_at(prose, i)->text->len;
    }
    return length <= LONGEST_DEDICATION;
}

/* Large print has no italics, so there emphasis is bold. */
static const GArray *spans_of(const Look *look, const Block *block)
{
    for (guint i = 0; look->large_print && i < block->spans->len; i++)
        g_array_index(block->spans, Span, i).emphasis = BOLD;
    return block->spans;
}

static void set_block(Flow *flow, const Block *block, Align align)
{
    Look *look = flow->look;
    if (block->kind == BLOCK_HEADING) {
        flow_heading(flow, block->text->str, 0);
    } else if (block->kind == BLOCK_RULE) {
        Box box = flow_take(flow, 2 * look->unit);
        page_rule(flow->page, box.x, box.y + look->unit, box.x + box.width / 5, box.y + look->unit,
                  look->limits.thinnest_line);
        flow_gap(flow, 1);
    } else {
        double marker = block->marker
                            ? text_width(look, block->marker, look->strong) + 0.6 * look->body.size
                            : 0;
        double indent = fmin(block->depth * 2 * look->body.size, flow->column.width / 2);
        flow_text(flow, block->text->str,
                  (Manner){.type = look->body,
                           .spans = spans_of(look, block),
                           .indent = fmax(indent, marker),
                           .marker = block->marker,
                           .align = align});
        flow_gap(flow, block->in_list ? 0.6 : 1);
    }
}

void book_prose(Book *book, const Prose *prose)
{
    Flow *flow = &book->flow;
    bool dedication = prose_is_dedication(prose);
    flow_right_page(flow, dedication ? PAGE_BARE : PAGE_OPENING);
    book_enter(book, prose->title, false);
    if (dedication)
        flow->y += 0.25 * flow->frame.height;
    else if (prose->has_title)
        flow_title(flow, prose->title);
    for (guint i = prose->has_title; i < prose->blocks->len; i++) {
        const Block *block = block_at(prose, i);
        if (block->kind == BLOCK_HEADING && block->level == 1) {
            flow_page(flow, PAGE_OPENING);
            book_enter(book, block->text->str, false);
            flow_title(flow, block->text->str);
            continue;
        }
        flow_gap(flow, i > 0 && block[-1].in_list && !block->in_list ? 0.8 : 0);
        set_block(flow, block, dedication ? ALIGN_CENTRE : ALIGN_LEFT);
    }
}
