#include "jobs/daily/issue.h"

#include "io/words/rules_text.h"
#include "print/figures/tiles.h"
#include "print/page/qr.h"
#include "print/press/preflight.h"
#include "print/typeset/ornament.h"

/* A glyph may overhang its line, and nothing may leave the file's box. */
#define INSET 0.04

Caption column_title_line(const Column *column, int number)
{
    Words *words = column->look.words;
    return (Caption){.name = column->title,
                     .status = say(words, "issue-number", "n", words_number(words, number))};
}

Caption column_level_line(const Column *column, Level level, int day)
{
    Caption caption = {0};
    caption_set_level(&column->look, &caption, level);
    caption.name = caption.status;
    caption.status = column->date_place == DATE_LEFT_OUT
                         ? NULL
                         : date_name(column->look.words, day, column->date_place != DATE_SHORTENED);
    return caption;
}

const char *column_answer_label(const Column *column, int number)
{
    Words *words = column->look.words;
    return number
               ? say(words, "previous-answer", "n", words_number(words, number))
               : words_printf(words, "%s %d×%d", words_line(words, "example"), MIN_SIZE, MIN_SIZE);
}

/* The title is sized beside the widest number, so that it is the same in every issue. */
double column_heading(const Column *column, Page *page, const Caption *title, const Caption *level)
{
    const Look *look = &column->look;
    double left = INSET * look->title.size, right = column->width - INSET * look->body.size;
    double number =
        fmax(text_width(look, title->status, look->strong),
             text_width(look, column_title_line(column, WIDEST_NUMBER).status, look->strong));
    bool beside = right - left - number - look->unit > 5 * look->body.size;
    double room = right - left - (beside ? number + look->unit : 0);
    Type type = {fmax(look->body.size, 0.75 * look->title.size), look->title.emphasis};
    Box logo = {left, 0, look->logo ? fmin(room / 3, picture_aspect(look->logo) * type.size) : 0,
                1.1 * type.size};
    double indent = look->logo ? logo.width + 0.6 * look->unit : 0;
    room -= indent;
    type = block_fit(look, title->name, type, room, line_height(look, type));
    double y = fmax(0.1 * type.size + block_height(look, title->name, type, room),
                    look->logo ? logo.height : 0);
    double number_baseline = beside ? y - line_height(look, type) + line_ascent(look, type)
                                    : y + line_ascent(look, look->strong);
    y += beside ? 0 : line_height(look, look->strong);
    if (page) {
        double baseline = y + line_ascent(look, look->body),
               scale = left + text_width(look, level->name, look->body) + look->unit;
        block_draw(look, page, title->name, type, (Box){left + indent, 0.1 * type.size, room, 0},
                   ALIGN_LEFT);
        logo_draw(look, page, logo, ALIGN_LEFT);
        text_draw(look, page, title->status, look->strong, beside ? right : left, number_baseline,
                  beside ? ALIGN_RIGHT : ALIGN_LEFT);
        text_draw(look, page, level->name, look->body, left, baseline, ALIGN_LEFT);
        if (level->steps && scale + scale_width(look->small.size) <= right)
            scale_draw(look, page, level->steps, look->small.size, scale, baseline);
        if (column->date_place <= DATE_SHORTENED)
            text_draw(look, page, level->status, look->small, right, baseline, ALIGN_RIGHT);
    }
    y += line_height(look, look->body);
    if (column->date_place == DATE_BELOW) {
        if (page)
            block_draw(look, page, level->status, look->small, (Box){left, y, right - left, 0},
                       ALIGN_LEFT);
        y += block_height(look, level->status, look->small, right - left);
    }
    return y + 0.4 * look->unit;
}

static void draw_rules(const Column *column, Page *page, const Entry *entry)
{
    const Look *look = &column->look;
    const char *url = column->request->qr_url;
    Box box = {0, 0, page->width, 0};
    box.y += block_draw(look, page, rules_in_brief(look->words, &entry->graded.puzzle.rules),
                        look->body, box, ALIGN_LEFT);
    box.y += CREDIT_GAP * look->unit;
    box.y += block_draw(look, page, caption_credit(look, entry), look->small, box, ALIGN_LEFT);
    box.y += block_draw(look, page, look->footer, look->small, box, ALIGN_LEFT);
    if (url) /* the paper may print right up to the file's edge, so the code's clear border lies
                inside it */
        qr_draw(page, puzzle_address(look, url, &entry->graded.puzzle), QR_QUIET, box.y + QR_QUIET);
}

/* The very first issue has no answer to give, and shows a solved example instead. */
static void draw_answer(const Column *column, Page *page, const Issues *issues, int index)
{
    const Look *look = &column->look;
    const Entry *previous = index > 0 ? collection_at(issues->all, index - 1) : NULL;
    const char *label = column_answer_label(column, previous ? previous->labels.number : 0);
    block_draw(look, page, label, (Type){look->small.size, BOLD}, (Box){0, 0, page->width, 0},
               ALIGN_LEFT);
    puzzle_draw(look, page, previous ? &previous->graded : &issues->example,
                &(Tiles){.answers = true}, 0, page->height - page->width, page->width);
}

Page *issue_part(const Column *column, const Issues *issues, int index, IssuePart part)
{
    Page *page = page_new(column->parts[part].width, column->parts[part].height);
    if (part == PART_ANSWER) {
        draw_answer(column, page, issues, index);
        return page;
    }
    const Entry *entry = collection_at(issues->all, index);
    if (part == PART_HEADING) {
        Caption title = column_title_line(column, entry->labels.number);
        Caption level = column_level_line(column, entry->graded.level, entry_day(entry));
        column_heading(column, page, &title, &level);
    } else if (part == PART_GRID) {
        Tiles kind = {.pencil_marks = column->request->pencil_marks};
        puzzle_draw(&column->look, page, &entry->graded, &kind, 0, 0, page->width);
    } else {
        draw_rules(column, page, entry);
    }
    return page;
}

Document *issue_parts(const Column *column, const Issues *issues, int index)
{
    g_autofree char *title =
        g_strdup_printf("%s %s", column->title, collection_at(issues->all, index)->labels.date);
    Document *parts = document_new(column->look.fonts, title, NULL);
    for (IssuePart part = 0; part < PART_COUNT; part++)
        document_add(parts, issue_part(column, issues, index, part));
    return parts;
}

Document *issue_whole(const Column *column, const Document *parts, Context *context)
{
    g_autoptr(Document) whole = document_new(parts->fonts, parts->title, NULL);
    Page *page = document_add(whole, page_new(column->width, column->height));
    for (IssuePart part = 0; part < PART_COUNT; part++)
        page_place(page, document_page(parts, (int)part), column->parts[part].x,
                   column->parts[part].y);
    return preflight_piece(&column->look, whole, context) ? g_steal_pointer(&whole) : NULL;
}
