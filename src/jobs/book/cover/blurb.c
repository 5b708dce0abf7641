#include "jobs/book/cover/back.h"

/* In ems. */
#define PARAGRAPH_GAP 0.6
#define ITEM_GAP 0.2
#define INDENT 1.4
#define ASCENT 0.85
#define HEADING_SIZE 1.3

static void draw_marker(const Look *look, Page *page, const char *marker, double size, double x,
                        double baseline)
{
    text_draw(look, page, g_str_equal(marker, "–") ? "•" : marker, (Type){size, BOLD},
              x - 0.4 * size, baseline, ALIGN_RIGHT);
}

/* With no page, it only measures. It is infinitely high if a word had to be broken. */
static double set_blocks(const Look *look, Page *page, const Prose *blurb, LetterStyle style,
                         Box box)
{
    double size = style.largest, y = box.y;
    for (guint i = 0; i < blurb->blocks->len; i++) {
        const Block *block = prose_block(blurb, i);
        size = style.largest * (block->kind == BLOCK_HEADING ? HEADING_SIZE : 1);
        double indent = fmin(block->depth * INDENT * size, box.width / 2);
        if (block->marker)
            indent = fmax(indent, text_width(look, block->marker, (Type){size, BOLD}) + size / 2);
        Type type = {size, block->kind == BLOCK_HEADING ? BOLD : REGULAR};
        const Paragraph *paragraph =
            block_wrap(look, block->text->str, type, block->spans, box.width - indent);
        if (paragraph->broke_word)
            return INFINITY;
        y += i == 0 ? 0 : size * (block->in_list && block[-1].in_list ? ITEM_GAP : PARAGRAPH_GAP);
        if (page && block->marker)
            draw_marker(look, page, block->marker, size, box.x + indent, y + ASCENT * size);
        for (int line = 0; page && line < paragraph->count; line++)
            page_text(page, paragraph->lines[line], size, box.x + indent,
                      y + (ASCENT + line * style.leading) * size);
        y += paragraph->count * style.leading * size;
    }
    return y - box.y - (style.leading - 1.1) * size;
}

double blurb_draw(Canvas *canvas, const Prose *blurb, LetterStyle style, Box box)
{
    const Look *look = canvas->look;
    while (set_blocks(look, NULL, blurb, style, box) > box.height) {
        if (style.largest <= look->smallest_type) {
            canvas->unfitted =
                canvas->unfitted ? canvas->unfitted : canvas->request->cover.blurb.text;
            return 0;
        }
        style.largest = fmax(look->smallest_type, style.largest - 0.5);
    }
    canvas->page->ink = style.ink;
    return set_blocks(look, canvas->page, blurb, style, box);
}
