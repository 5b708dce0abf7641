#include "print/figures/caption.h"

#include "base/limits.h"
#include "engine/puzzle/identity.h"
#include "io/words/rules_text.h"

#include <stdlib.h>
#include <string.h>

#define SQUARE 0.62
#define SQUARE_PITCH 0.82

void caption_set_level(const Look *look, Caption *caption, Level level)
{
    caption->status = level_name(look->words, level);
    caption->steps = level == LEVEL_UNGRADED ? 0 : (int)level + 1;
}

const char *caption_credit(const Look *look, const Entry *entry)
{
    const Labels *labels = &entry->labels;
    const char *by = labels->author ? say(look->words, "set-by", "author", labels->author) : NULL;
    g_autofree char *credit =
        g_strjoin(" ", labels->title ? labels->title : by, labels->title ? by : NULL, NULL);
    return words_printf(look->words, "%s%s%s", credit, *credit ? " · " : "",
                        puzzle_id(&entry->graded.puzzle).text);
}

bool caption_check_credit(const Look *look, const Entry *entry, Context *context)
{
    if (!entry->labels.title && !entry->labels.author)
        return true;
    Context *here = at_entry(context, entry);
    const char *credit = caption_credit(look, entry);
    if (g_utf8_strlen(credit, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(
            here, "the title and author are over the limit of %d characters" REMEDY "shorten them",
            LIMIT_VALUE_CHARACTERS);
    return look_check_text(look, credit, here);
}

static void widen(const Look *look, const char **widest, const char *text)
{
    if (text != *widest &&
        text_width(look, text, look->body) > text_width(look, *widest, look->body))
        *widest = text;
}

void caption_widen(const Look *look, Caption *widest, const Caption *caption)
{
    widen(look, &widest->name, caption->name);
    widen(look, &widest->status, caption->status);
    widen(look, &widest->note, caption->note);
    widen(look, &widest->pointer, caption->pointer);
    widest->steps = MAX(widest->steps, caption->steps);
}

double scale_width(double type_size)
{
    return ((LEVEL_COUNT - 1) * SQUARE_PITCH + SQUARE) * type_size;
}

void scale_draw(const Look *look, Page *page, int steps, double type_size, double x,
                double baseline)
{
    double side = SQUARE * type_size, pen = fmax(look->thinnest_line, side / 12);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Box square = {x + i * SQUARE_PITCH * type_size, baseline - side - 0.04 * type_size, side,
                      side};
        if (i < steps)
            page_fill(page, square, page->ink);
        else
            page_frame(page, box_inset(square, pen / 2), pen);
    }
}

static bool share_line(const Look *look, const char *left, Type type, const char *right,
                       double width)
{
    return text_width(look, left, type) + look->unit + text_width(look, right, look->small) <=
           width;
}

static double stacked_height(const Look *look, const char *first, Type type, const char *second,
                             double width)
{
    return block_height(look, first, type, width) + block_height(look, second, look->small, width);
}

static double pair_height(const Look *look, const char *left, Type type, const char *right,
                          double width)
{
    if ((left || right) && share_line(look, left, type, right, width))
        return line_height(look, type);
    return stacked_height(look, left, type, right, width);
}

/* These two return the space that the second text is in. */
static Box draw_stacked(const Look *look, Page *page, const char *first, Type type,
                        const char *second, Box box)
{
    box.y += block_draw(look, page, first, type, box, ALIGN_LEFT);
    box.height = block_draw(look, page, second, look->small, box, ALIGN_LEFT);
    return box;
}

static Box draw_pair(const Look *look, Page *page, const char *left, Type type, const char *right,
                     Box box)
{
    if (!share_line(look, left, type, right, box.width))
        return draw_stacked(look, page, left, type, right, box);
    double baseline = box.y + line_ascent(look, type), width = text_width(look, right, look->small);
    if (left)
        text_draw(look, page, left, type, box.x, baseline, ALIGN_LEFT);
    if (right)
        text_draw(look, page, right, look->small, box_right(box), baseline, ALIGN_RIGHT);
    return (Box){box_right(box) - width, box.y, width, line_height(look, type)};
}

static double scale_room(const Look *look, const Caption *caption)
{
    return caption->steps ? scale_width(look->small.size) + 0.6 * look->unit : 0;
}

bool caption_is_stacked(const Look *look, const Caption *caption, double width)
{
    return caption->stacked || !share_line(look, caption->name, look->strong, caption->status,
                                           width - scale_room(look, caption));
}

double caption_head_height(const Look *look, const Caption *caption, double width)
{
    double height = line_height(look, look->strong);
    if (caption_is_stacked(look, caption, width))
        height = stacked_height(look, caption->name, look->strong, caption->status, width);
    return height + 0.25 * look->unit;
}

double caption_foot_height(const Look *look, const Caption *caption, double width)
{
    double height = pair_height(look, caption->note, look->small, caption->pointer, width);
    return height > 0 ? height + 0.35 * look->unit : 0;
}

void caption_draw_head(const Look *look, Page *page, const Caption *caption, Box box)
{
    double scale = box_right(box) - scale_width(look->small.size);
    bool stacked = caption_is_stacked(look, caption, box.width);
    box.y = box_bottom(box) - caption_head_height(look, caption, box.width);
    Box line = {box.x, box.y, box.width - scale_room(look, caption), 0};
    Box status = stacked
                     ? draw_stacked(look, page, caption->name, look->strong, caption->status, box)
                     : draw_pair(look, page, caption->name, look->strong, caption->status, line);
    if (caption->steps && text_width(look, caption->status, look->small) <= line.width)
        scale_draw(look, page, caption->steps, look->small.size, scale,
                   status.y + line_ascent(look, stacked ? look->small : look->strong));
    if (caption->link && !caption->pointer)
        page_link(page, status, caption->link);
}

/* Where a page's number ends in a text, or NULL. */
static const char *after_number(const char *text, int number)
{
    while ((text = strpbrk(text, G_CSET_DIGITS))) {
        char *end = NULL;
        if (strtol(text, &end, 10) == number)
            return end;
        text = end;
    }
    return NULL;
}

/* A pointer that names two pages leads to each from its own part, whatever the wording. */
static void link_pointer(const Look *look, Page *page, const Caption *caption, Box box)
{
    const char *hint =
        caption->hint_link ? after_number(caption->pointer, caption->hint_link) : NULL;
    const char *answer = after_number(caption->pointer, caption->link);
    if (!hint || !answer) {
        page_link(page, box, hint ? caption->hint_link : caption->link);
        return;
    }
    g_autofree char *start =
        g_strndup(caption->pointer, (gsize)(MIN(hint, answer) - caption->pointer));
    double split =
        fmin(text_width(look, start, look->small) + 0.3 * look->small.size, 0.7 * box.width);
    page_link(page, (Box){box.x, box.y, split, box.height},
              hint < answer ? caption->hint_link : caption->link);
    page_link(page, (Box){box.x + split, box.y, box.width - split, box.height},
              hint < answer ? caption->link : caption->hint_link);
}

void caption_draw_foot(const Look *look, Page *page, const Caption *caption, Box box)
{
    box.y += 0.35 * look->unit;
    Box pointer = draw_pair(look, page, caption->note, look->small, caption->pointer, box);
    if (caption->link && caption->pointer)
        link_pointer(look, page, caption, pointer);
}
