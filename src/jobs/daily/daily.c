/* Drawing an issue and its parts, and the proof. */
#include "jobs/daily/daily.h"

#include "engine/generate/examples.h"
#include "io/words/rules_text.h"
#include "print/figures/tiles.h"
#include "print/page/qr.h"
#include "print/press/preflight.h"
#include "print/typeset/flow.h"

/* A glyph may overhang its line, and nothing may leave the file's box. */
#define INSET 0.04

const char *const issue_part_names[PART_COUNT] = {"heading", "grid", "rules", "previous-answer"};

static const Entry *issue_at(const Column *column, int index)
{
    return collection_at(column->series->issues, index);
}

Caption column_title_line(const Column *column, int number)
{
    Words *words = column->look->words;
    return (Caption){.name = column->title,
                     .status = say(words, "issue-number", "n", words_number(words, number))};
}

Caption column_level_line(const Column *column, Level level, int day)
{
    Caption caption = {0};
    caption_set_level(column->look, &caption, level);
    caption.name = caption.status;
    caption.status = column->dated ? date_name(column->look->words, day) : NULL;
    return caption;
}

const char *column_answer_label(const Column *column, int number)
{
    Words *words = column->look->words;
    return number
               ? say(words, "previous-answer", "n", words_number(words, number))
               : words_printf(words, "%s %d×%d", words_line(words, "example"), MIN_SIZE, MIN_SIZE);
}

/* The title is sized beside the widest number, so that it is the same in every issue. */
double column_heading(const Column *column, Page *page, const Caption *title, const Caption *level)
{
    Look *look = column->look;
    double left = INSET * look->title.size, right = column->width - INSET * look->body.size;
    double number = fmax(text_width(look, title->status, look->strong),
                         text_width(look, column_title_line(column, 4444).status, look->strong));
    bool beside = right - left - number - look->unit > 5 * look->body.size;
    double room = right - left - (beside ? number + look->unit : 0);
    Type type = {fmax(look->body.size, 0.75 * look->title.size), BOLD};
    type = block_fit(look, title->name, type, room, line_height(look, type));
    double y = 0.1 * type.size + block_height(look, title->name, type, room);
    double number_baseline = beside ? y - line_height(look, type) + line_ascent(look, type)
                                    : y + line_ascent(look, look->strong);
    y += beside ? 0 : line_height(look, look->strong);
    if (page) {
        double baseline = y + line_ascent(look, look->body),
               scale = left + text_width(look, level->name, look->body) + look->unit;
        block_draw(look, page, title->name, type, (Box){left, 0.1 * type.size, room, 0},
                   ALIGN_LEFT);
        text_draw(look, page, title->status, look->strong, beside ? right : left, number_baseline,
                  beside ? ALIGN_RIGHT : ALIGN_LEFT);
        text_draw(look, page, level->name, look->body, left, baseline, ALIGN_LEFT);
        if (level->steps && scale + scale_width(look->small.size) <= right)
            scale_draw(look, page, level->steps, look->small.size, scale, baseline);
        if (level->status)
            text_draw(look, page, level->status, look->small, right, baseline, ALIGN_RIGHT);
    }
    return y + line_height(look, look->body) + 0.4 * look->unit;
}

static void draw_rules(const Column *column, Page *page, const Entry *entry)
{
    Look *look = column->look;
    const char *url = settings_text(look->settings, KEY_QR_URL);
    Box box = {0, 0, page->width, 0};
    box.y += block_draw(look, page, rules_in_brief(look->words, &entry->graded.puzzle.rules),
                        look->body, box, ALIGN_LEFT);
    box.y += CREDIT_GAP * look->unit;
    box.y += block_draw(look, page, caption_credit(look, entry), look->small, box, ALIGN_LEFT);
    if (url) /* the file's edge may touch anything, so the clear border lies inside it */
        qr_draw(page, puzzle_address(look, url, &entry->graded.puzzle), QR_QUIET, box.y + QR_QUIET);
}

/* The very first issue has no answer to give, and shows a solved example instead. */
static void draw_answer(const Column *column, Page *page, int index)
{
    Look *look = column->look;
    Graded shown =
        index > 0 ? issue_at(column, index - 1)->graded
                  : example_small(&issue_at(column, 0)->graded.puzzle.rules, column->series->used);
    const char *label =
        column_answer_label(column, index > 0 ? issue_at(column, index - 1)->labels.number : 0);
    block_draw(look, page, label, (Type){look->small.size, BOLD}, (Box){0, 0, page->width, 0},
               ALIGN_LEFT);
    puzzle_draw(look, page, &shown, &(Tiles){.answers = true}, 0, page->height - page->width,
                page->width);
}

Page *column_part(const Column *column, int index, IssuePart part)
{
    Page *page = page_new(column->parts[part].width, column->parts[part].height);
    if (part == PART_ANSWER) {
        draw_answer(column, page, index);
        return page;
    }
    const Entry *entry = issue_at(column, index);
    if (part == PART_HEADING) {
        Caption title = column_title_line(column, entry->labels.number);
        Caption level = column_level_line(column, entry->graded.level, entry_day(entry));
        column_heading(column, page, &title, &level);
    } else if (part == PART_GRID) {
        Tiles kind = {.pencil_marks = settings_int(column->look->settings, KEY_PENCIL_MARKS)};
        puzzle_draw(column->look, page, &entry->graded, &kind, 0, 0, page->width);
    } else {
        draw_rules(column, page, entry);
    }
    return page;
}

Page *column_issue(const Column *column, int index, GError **error)
{
    g_autoptr(Document) document = document_new(column->title, NULL);
    Page *page = document_add(document, page_new(column->width, column->height));
    for (IssuePart part = 0; part < PART_COUNT; part++) {
        g_autoptr(Page) piece = column_part(column, index, part);
        page_place(page, piece, column->parts[part].x, column->parts[part].y);
    }
    Demands demands = preflight_demands(column->look, "a newspaper", 0, "raise width");
    Findings findings;
    if (!preflight_pages(column->look, document, &demands, &findings, error)) {
        fail_at(error, issue_at(column, index)->labels.date);
        return NULL;
    }
    return g_ptr_array_steal_index(document->pages, 0);
}

Document *column_proof(const Column *column, const char *style, GError **error)
{
    Look *look = column->look;
    const Series *series = column->series;
    const char *title = say(look->words, "titled", "title", words_line(look->words, "proof"),
                            "name", column->title);
    g_autoptr(Document) document = document_new(title, NULL);
    Flow flow = {.look = look, .document = document, .sheet = sheet_for_desk(look->settings)};
    double gap = 18, label = 2 * line_height(look, look->small) + look->unit;
    double across = column->width + gap, down = column->height + label + gap;
    Box frame = sheet_frame(look, &flow.sheet, 1);
    flow.sheet.width +=
        fmax(0, column->width - frame.width); /* true size comes before the paper's */
    flow.sheet.height += fmax(0, down - gap - frame.height);
    flow.footer = text_shorten(look, title, look->small, frame.width * 0.8);
    int columns = MAX(1, (int)((frame.width + gap) / across)),
        fitting = columns * MAX(1, (int)((frame.height + gap) / down));
    int per_page = settings_int_or(look->settings, KEY_PER_PAGE, fitting);
    if (per_page > fitting) {
        (void)settings_fail(look->settings, KEY_PER_PAGE, error,
                            "only %d issues fit on a page of the proof; lower per-page", fitting);
        return NULL;
    }
    for (int index = series->first, i = 0; index <= series->first + series->count; index++) {
        bool last = index == series->first + series->count;
        if (g_strcmp0(issue_at(column, index - last)->labels.style, style) != 0)
            continue;
        int row = i % per_page / columns;
        g_autoptr(Page) issue =
            last ? column_part(column, index, PART_ANSWER) : column_issue(column, index, error);
        if (!issue)
            return NULL;
        if (i % per_page == 0)
            flow_page(&flow, PAGE_OPENING);
        Box box = {flow.frame.x + (i % per_page % columns) * across, flow.frame.y + row * down,
                   column->width, 0};
        const char *caption = last ? words_line(look->words, "proof-last-answer")
                                   : issue_at(column, index)->labels.date;
        flow_bookmark(&flow, caption, false);
        box.y += label - look->unit - block_height(look, caption, look->small, box.width);
        box.y += block_draw(look, flow.page, caption, look->small, box, ALIGN_LEFT);
        page_rule(flow.page, box.x, box.y, box_right(box), box.y, look->limits.thinnest_line);
        page_place(flow.page, issue, box.x, box.y + look->unit);
        i++;
    }
    return g_steal_pointer(&document);
}
