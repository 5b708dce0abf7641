#include "print/figures/caption.h"

#include "base/limits.h"
#include "engine/puzzle/identity.h"
#include "io/formats/collection.h"
#include "io/words/rules_text.h"
#include "print/typeset/ornament.h"

#include <stdlib.h>
#include <string.h>

#define STAR_LINES 1.5   /* its height, in lines of the name */
#define PILL_PADDING 0.6 /* at each end, in ems */
enum { TIME_LINE_EMS = 6, NARROWEST_LINE_EMS = 2 };

void caption_set_level(const Look *look, Caption *caption, Level level)
{
    caption->status = level_name(look->words, level);
    bool has_scale = level != LEVEL_UNGRADED && look->theme->level_mark != LEVEL_MARK_NONE;
    caption->steps = has_scale ? (int)level + 1 : 0;
}

const char *caption_credit(const Look *look, const Entry *entry)
{
    const Labels *labels = &entry->labels;
    const char *by = labels->author ? say(look->words, "set-by", "author", labels->author) : NULL;
    g_autofree char *credit =
        g_strjoin(" ", labels->title ? labels->title : by, labels->title ? by : NULL, NULL);
    if (!look->show_id)
        return *credit ? words_printf(look->words, "%s", credit) : NULL;
    return words_printf(look->words, "%s%s%s", credit, *credit ? " · " : "",
                        puzzle_id(&entry->graded.puzzle).text);
}

bool caption_check_credit(const Look *look, const Entry *entry, Context *context)
{
    if (!entry->labels.title && !entry->labels.author)
        return true;
    Context *here = at_entry(context, entry);
    const char *credit = caption_credit(look, entry);
    if (credit && g_utf8_strlen(credit, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(
            here, "the title and author are over the limit of %d characters" REMEDY "shorten them",
            LIMIT_VALUE_CHARACTERS);
    return look_check_text(look, credit, here);
}

double caption_draw_credit(const Look *look, Page *page, const char *credit, Box box)
{
    size_t end = credit && look->show_id ? strcspn(credit, "\n") : 0; /* a setter's rules follow */
    g_autofree char *id = end >= ID_LENGTH ? g_strndup(credit + end - ID_LENGTH, ID_LENGTH) : NULL;
    if (id && g_str_is_ascii(id) && text_least_width(look, id, look->small) > box.width) {
        size_t middle = end - ID_LENGTH / 2;
        credit = words_printf(look->words, "%.*s %s", (int)middle, credit, credit + middle);
    }
    return block_draw(look, page, credit, look->small, box, ALIGN_LEFT);
}

const char *caption_note(const Look *look, const Entry *entry)
{
    const char *credit = caption_credit(look, entry);
    g_autofree char *rules = setters_rules_text(entry);
    return rules ? words_printf(look->words, "%s%s%s", credit ? credit : "", credit ? "\n" : "",
                                rules)
                 : credit;
}

bool caption_check_note(const Look *look, const Entry *entry, Context *context)
{
    g_autofree char *rules = setters_rules_text(entry);
    if (rules && g_utf8_strlen(rules, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(at_entry(context, entry),
                          "the setter's rules text is over the limit of %d characters, and cannot "
                          "be printed" REMEDY "shorten it, or remove it if it adds no rule",
                          LIMIT_VALUE_CHARACTERS);
    return look_check_text(look, rules, at_entry(context, entry));
}

static void widen(const Look *look, const char **widest, const char *text, Type type)
{
    if (text != *widest && text_width(look, text, type) > text_width(look, *widest, type))
        *widest = text;
}

void caption_widen(const Look *look, Caption *widest, const Caption *caption)
{
    widen(look, &widest->name, caption->name, look->caption);
    widen(look, &widest->status, caption->status, look->aside);
    widen(look, &widest->note, caption->note, look->small);
    widen(look, &widest->pointer, caption->pointer, look->aside);
    widest->steps = MAX(widest->steps, caption->steps);
    widest->star |= caption->star;
    widest->minor |= caption->minor;
    widest->time_line |= caption->time_line;
}

/* The parts of a head, measured. */
typedef struct {
    CaptionStyle style;
    Type type;
    double padding, star;       /* inside each end of a pill; the star's side */
    double name, status, scale; /* widths, the last with its gap */
    double room;                /* beside the star */
    bool stacked;
    double name_height, height;
} Head;

static Head measure_head(const Look *look, const Caption *caption, double width)
{
    const Theme *theme = look->theme;
    Head head = {.style = caption->minor ? CAPTION_LINE : theme->caption, .type = look->caption};
    if (caption->minor)
        head.type.size = fmax(look->smallest_type, 0.78 * head.type.size);
    else if (caption->compact)
        head.type.size = fmin(head.type.size, look->body.size);
    if (head.style == CAPTION_CENTRED && !theme->centring)
        head.style = CAPTION_LINE;
    head.star = theme->star && caption->star ? STAR_LINES * line_height(look, head.type) : 0;
    head.room = width - (head.star > 0 ? head.star + 0.75 * look->unit : 0);
    head.name = text_width(look, caption->name, head.type);
    double widest = fmax(head.name, text_width(look, caption->widest_name, head.type));
    if (head.style == CAPTION_PILL && widest + 2 * PILL_PADDING * head.type.size <= head.room)
        head.padding = PILL_PADDING * head.type.size;
    head.name += 2 * head.padding;
    head.status = text_width(look, caption->status, look->aside);
    head.scale = caption->steps ? scale_width(look->small.size) + 0.6 * look->unit : 0;
    head.stacked =
        caption->stacked || head.name + look->unit + head.status + head.scale > head.room;
    head.name_height = head.stacked ? block_height(look, caption->name, head.type, head.room)
                                    : line_height(look, head.type);
    head.height = head.name_height +
                  (head.stacked ? block_height(look, caption->status, look->aside, head.room) : 0);
    return head;
}

bool caption_is_stacked(const Look *look, const Caption *caption, double width)
{
    return measure_head(look, caption, width).stacked;
}

static double gap_to_grid(const Look *look, const Head *head)
{
    return (head->style == CAPTION_LINE ? 0.25 : 0.55) * look->unit;
}

double caption_head_height(const Look *look, const Caption *caption, double width)
{
    Head head = measure_head(look, caption, width);
    return fmax(head.height, head.star) + gap_to_grid(look, &head);
}

static void draw_name(const Look *look, Page *page, const char *name, const Head *head, Box box,
                      Align align)
{
    Ink ink = page->ink;
    if (head->padding > 0) {
        ornament_pill(page, (Box){box.x, box.y, head->name, line_height(look, head->type)});
        page->ink = INK_PAPER;
    }
    if (head->stacked && head->padding == 0)
        block_draw(look, page, name, head->type, box, align);
    else
        text_draw(look, page, name, head->type, box.x + head->padding,
                  box.y + line_ascent(look, head->type), ALIGN_LEFT);
    page->ink = ink;
}

void caption_draw_head(const Look *look, Page *page, const Caption *caption, Box box)
{
    Head head = measure_head(look, caption, box.width);
    Align align = head.style == CAPTION_CENTRED ? ALIGN_CENTRE : ALIGN_LEFT;
    double bottom = box_bottom(box) - gap_to_grid(look, &head);
    Box line = {box.x, bottom - head.height, head.room, head.height};
    if (head.star > 0)
        ornament_star(look, page,
                      (Box){box_right(box) - head.star, bottom - head.star, head.star, head.star});
    if (align == ALIGN_CENTRE && !head.stacked) {
        line.width = head.name + (caption->status ? look->unit : 0) + head.status + head.scale;
        line.x += (head.room - line.width) / 2;
    }
    draw_name(look, page, caption->name, &head, line, align);

    Box status = {box_right(line) - head.scale - head.status, line.y, head.status, line.height};
    double baseline = line.y + line_ascent(look, head.type);
    if (head.stacked) {
        status =
            (Box){line.x, line.y + head.name_height, line.width, line.height - head.name_height};
        baseline = status.y + line_ascent(look, look->aside);
        block_draw(look, page, caption->status, look->aside, status, align);
    } else if (caption->status) {
        text_draw(look, page, caption->status, look->aside, status.x, baseline, ALIGN_LEFT);
    }
    if (caption->steps &&
        head.status + head.scale * (1 + (head.stacked && align == ALIGN_CENTRE)) <=
            line.width + 0.01)
        scale_draw(look, page, caption->steps, look->small.size,
                   (caption->set_left ? line.x + head.status + head.scale : box_right(line)) -
                       scale_width(look->small.size),
                   baseline);
    if (caption->link && !caption->pointer)
        page_link(page, status, caption->link);
}

/* The parts of a foot, from its top. The time and the note each share a line with the pointer, if
 * they are the last and there is room. */
typedef struct {
    double time, note, pointer, height;
    bool pointer_shares;
} Foot;

static double time_width(const Look *look)
{
    return text_width(look, words_line(look->words, "time-line"), look->aside) +
           TIME_LINE_EMS * look->small.size;
}

/* One that is too long for a line breaks between its two parts. */
static const char *pointer_in_lines(const Look *look, const Caption *caption, double width)
{
    const char *middle = caption->pointer ? strstr(caption->pointer, " · ") : NULL;
    if (!middle || block_wrap(look, caption->pointer, look->aside, NULL, width)->count == 1)
        return caption->pointer;
    return words_printf(look->words, "%.*s\n%s", (int)(middle - caption->pointer), caption->pointer,
                        middle + strlen(" · "));
}

static Foot measure_foot(const Look *look, const Caption *caption, double width)
{
    double line = line_height(look, look->small);
    double left = caption->note        ? text_width(look, caption->note, look->small)
                  : caption->time_line ? time_width(look)
                                       : 0;
    Foot foot = {.time = (caption->time_line ? 1.1 : 0.35) * look->unit};
    foot.pointer_shares =
        left > 0 && left + look->unit + text_width(look, caption->pointer, look->aside) <= width;
    foot.note = foot.time + caption->time_line * line;
    foot.height = foot.note + block_height(look, caption->note, look->small, width);
    foot.pointer = foot.height - foot.pointer_shares * line;
    if (!foot.pointer_shares)
        foot.height +=
            block_height(look, pointer_in_lines(look, caption, width), look->aside, width);
    return foot;
}

bool caption_fits(const Look *look, const Caption *caption, double head_width, double foot_width)
{
    Head head = measure_head(look, caption, head_width);
    const char *time = caption->time_line ? words_line(look->words, "time-line") : NULL;
    return text_least_width(look, caption->name, head.type) <= head.room &&
           text_least_width(look, caption->status, look->aside) <= head.room &&
           text_least_width(look, caption->pointer, look->aside) <= foot_width &&
           text_width(look, time, look->aside) + NARROWEST_LINE_EMS * look->small.size <=
               foot_width;
}

double caption_foot_height(const Look *look, const Caption *caption, double width)
{
    bool is_empty = !caption->note && !caption->pointer && !caption->time_line;
    return is_empty ? 0 : measure_foot(look, caption, width).height;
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
    if (box.height > 1.5 * line_height(look, look->aside)) {
        box.height /= 2;
        page_link(page, box, hint < answer ? caption->hint_link : caption->link);
        box.y += box.height;
        page_link(page, box, hint < answer ? caption->link : caption->hint_link);
        return;
    }
    g_autofree char *start =
        g_strndup(caption->pointer, (gsize)(MIN(hint, answer) - caption->pointer));
    double split =
        fmin(text_width(look, start, look->aside) + 0.3 * look->small.size, 0.7 * box.width);
    page_link(page, (Box){box.x, box.y, split, box.height},
              hint < answer ? caption->hint_link : caption->link);
    page_link(page, (Box){box.x + split, box.y, box.width - split, box.height},
              hint < answer ? caption->link : caption->hint_link);
}

static void draw_time_line(const Look *look, Page *page, Box box)
{
    const char *label = words_line(look->words, "time-line");
    double baseline = box.y + line_ascent(look, look->aside);
    text_draw(look, page, label, look->aside, box.x, baseline, ALIGN_LEFT);
    page_rule(page, box.x + text_width(look, label, look->aside) + 0.5 * look->unit, baseline,
              box.x + fmin(time_width(look), box.width), baseline, look->thinnest_line);
}

void caption_draw_foot(const Look *look, Page *page, const Caption *caption, Box box)
{
    Foot foot = measure_foot(look, caption, box.width);
    if (caption->time_line)
        draw_time_line(look, page, (Box){box.x, box.y + foot.time, box.width, 0});
    caption_draw_credit(look, page, caption->note, (Box){box.x, box.y + foot.note, box.width, 0});
    if (!caption->pointer)
        return;
    Align align =
        foot.pointer_shares || look->theme->caption != CAPTION_CENTRED ? ALIGN_RIGHT : ALIGN_CENTRE;
    align =
        foot.pointer_shares || (look->theme->centring && !caption->set_left) ? align : ALIGN_LEFT;
    double width = text_width(look, caption->pointer, look->aside);
    Box pointer = {box.x, box.y + foot.pointer, box.width, foot.height - foot.pointer};
    if (block_wrap(look, caption->pointer, look->aside, NULL, box.width)->count > 1) {
        block_draw(look, page, pointer_in_lines(look, caption, box.width), look->aside, pointer,
                   ALIGN_LEFT);
    } else {
        pointer = (Box){box.x + (box.width - width) * align / 2, pointer.y, width, pointer.height};
        text_draw(look, page, caption->pointer, look->aside, pointer.x,
                  pointer.y + line_ascent(look, look->aside), ALIGN_LEFT);
    }
    if (caption->link)
        link_pointer(look, page, caption, pointer);
}

double caption_narrowest(const Look *look, const Caption *caption)
{
    Caption plain = *caption;
    plain.stacked = false;
    Head head = measure_head(look, &plain, INFINITY);
    return fmax(fmax(head.name, head.status + head.scale),
                caption->time_line ? time_width(look) : 0) +
           look->unit;
}

void caption_draw_beside(const Look *look, Page *page, const Caption *caption, Box column)
{
    Caption plain = *caption;
    plain.star = false;
    plain.set_left = true;
    double head = caption_head_height(look, &plain, column.width),
           foot = caption_foot_height(look, &plain, column.width);
    double star = measure_head(look, caption, column.width).star;
    caption_draw_head(look, page, &plain, (Box){column.x, column.y, column.width, head});
    if (star > 0)
        ornament_star(look, page, (Box){column.x, column.y + head + look->unit / 2, star, star});
    caption_draw_foot(look, page, &plain,
                      (Box){column.x, box_bottom(column) - foot, column.width, foot});
}
