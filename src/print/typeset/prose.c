#include "print/typeset/prose.h"

#include "base/decode.h"
#include "base/limits.h"

enum { LONGEST_DEDICATION = 400 };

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

Prose *prose_read(const char *path, const Look *look, Context *context)
{
    const char *legacy = look ? words_line(look->words, "legacy-encoding") : NULL;
    g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES, legacy, context);
    g_autoptr(Prose) prose = text ? prose_parse(text, path, context) : NULL;
    if (!prose || !look)
        return g_steal_pointer(&prose);
    bool good = prose->has_title || look_check_text(look, prose->title, at_file(context, path));
    for (guint i = 0; i < prose->blocks->len; i++) {
        const Block *block = prose_block(prose, i);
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

void prose_set_block(Flow *flow, const Block *block, Align align)
{
    const Look *look = flow->look;
    if (block->kind == BLOCK_HEADING) {
        flow_heading(flow, block->text->str, 0);
    } else if (block->kind == BLOCK_RULE) {
        Box box = flow_take(flow, 2 * look->unit);
        page_rule(flow->page, box.x, box.y + look->unit, box.x + box.width / 5, box.y + look->unit,
                  look->thinnest_line);
        flow_gap(flow, 1);
    } else {
        double marker = block->marker
                            ? text_width(look, block->marker, look->strong) + 0.6 * look->body.size
                            : 0;
        double indent = fmin(block->depth * 2 * look->body.size, flow->column.width / 2);
        flow_text(flow, block->text->str,
                  (TextStyle){.type = look->body,
                              .spans = block->spans,
                              .indent = fmax(indent, marker),
                              .marker = block->marker,
                              .align = align});
        flow_gap(flow, block->in_list ? 0.6 : 1);
    }
}
