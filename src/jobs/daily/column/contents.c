#include "jobs/daily/column/contents.h"

#include "io/words/rules_text.h"
#include "print/page/barcode.h"

#include <string.h>

/* A 4 is the widest digit in most fonts. */
enum { WIDEST_NUMBER = 4444, WIDEST_LONG_NUMBER = 444444 };
enum { NARROWEST_TEXT_EMS = 10, NARROWEST_HEADING_EMS = 12, NARROWEST_BESIDE_QR_EMS = 22 };
enum { CREDIT_EMS = 40, MOST_CREDIT_LINES = 3 }; /* that are kept free for a setter */

#define CLOSE_LEADING 1.2

static const char *number_text(Words *words, int number)
{
    return say(words, "issue-number", "n", words_number(words, number));
}

static void widen(const Look *look, const char **widest, const char *text)
{
    if (text_width(look, text, look->body) > text_width(look, *widest, look->body))
        *widest = text;
}

/* A series of Kropki has one name, with boxes or without. */
const char *contents_title(const Contents *contents, const Rules *rules)
{
    const SeriesName *series = &contents->series;
    const char *given = contents->request->title, *kind = kind_title(contents->look.words, rules);
    if (!series->varies && rules->variant == series->variant &&
        (given || (variant_table[series->variant].goes_unnamed && !rules_have_odd_houses(rules))))
        return series->title;
    return given && strcmp(given, kind) != 0
               ? say(contents->look.words, "titled", "title", given, "name", kind)
               : kind;
}

static void list_titles(Contents *contents)
{
    const char **titles = contents->widest.titles;
    for (guint i = 0, count = 0; i < contents->load->kinds->len; i++) {
        const char *title = contents_title(contents, kinds_at(contents->load->kinds, i));
        if (!g_strv_contains(titles, title))
            titles[count++] = title;
    }
}

Contents contents_new(const Look *look, const DailyRequest *request, const LargestContents *load,
                      SeriesName series)
{
    int number = load->number < 10000 ? WIDEST_NUMBER : WIDEST_LONG_NUMBER;
    HeadingTexts widest = {.number = number_text(look->words, number)};
    for (int level = 0; level <= LEVEL_COUNT; level++)
        if (level != LEVEL_UNGRADED || !request->dealt_series || load->has_ungraded)
            widen(look, &widest.level, level_name(look->words, (Level)level));
    /* Any 400 days in a row come near enough to the longest date. */
    for (int first = date_from(2000, 1, 1), day = first; day < first + 400; day++) {
        widen(look, &widest.date, date_name(look->words, day, true));
        widen(look, &widest.short_date, date_name(look->words, day, false));
    }
    Contents contents = {*look, request, load, series, widest, number};
    list_titles(&contents);
    return contents;
}

bool contents_has(const Contents *contents, IssuePart part)
{
    if (part == PART_ANSWER)
        return daily_has_answer_in_column(contents->request);
    return part != PART_FOOTER || contents->look.footer;
}

static HeadingTexts squeezed(const Contents *contents, HeadingTexts texts)
{
    if (contents->squeezes & SQUEEZE_DATE)
        texts.date = texts.short_date = NULL;
    return texts;
}

Heading contents_heading(const Contents *contents, double width)
{
    HeadingTexts widest = squeezed(contents, contents->widest);
    return heading_plan(&contents->look, &widest, contents->squeezes & SQUEEZE_TYPE, width);
}

HeadingTexts contents_heading_texts(const Contents *contents, const Entry *entry)
{
    Words *words = contents->look.words;
    Caption level = {0};
    caption_set_level(&contents->look, &level, entry->graded.level);
    HeadingTexts texts = contents->widest;
    texts.title = contents_title(contents, &entry->graded.puzzle.rules);
    texts.number = number_text(words, entry->labels.number);
    texts.level = level.status;
    texts.steps = level.steps;
    texts.date = date_name(words, entry_day(entry), true);
    texts.short_date = date_name(words, entry_day(entry), false);
    return squeezed(contents, texts);
}

static const char *in_lines(Words *words, const char *text)
{
    g_auto(GStrv) sentences = g_strsplit(text, ". ", -1);
    g_autofree char *lines = g_strjoinv(".\n", sentences);
    return words_printf(words, "%s", lines);
}

Notes contents_notes(const Contents *contents, const Rules *rules, const char *credit)
{
    const DailyRequest *request = contents->request;
    Words *words = contents->look.words;
    bool with_key = request->pencil_marks && !(contents->squeezes & SQUEEZE_PENCIL_KEY);
    Notes notes = {.rules = rules_in_brief_with(words, rules, with_key), .credit = credit};
    if (contents->rules_listed)
        notes.rules = in_lines(words, notes.rules);
    if (request->answer == ANSWER_SAME)
        notes.pointer = request->answer_page
                            ? say(words, "answer-on-page", "page", request->answer_page)
                            : words_line(words, "answer-elsewhere");
    return notes;
}

/* The paper may print right up to the file's edge, so the code's clear border lies inside it. */
static double qr_room(const Contents *contents)
{
    const char *url = contents->request->qr_url;
    return url ? puzzle_qr_side(&contents->look, url) + 2 * QR_QUIET : 0;
}

double rules_leading(const Contents *contents)
{
    const Look *look = &contents->look;
    return contents->squeezes & SQUEEZE_TYPE ? CLOSE_LEADING * look->body.size
                                             : line_height(look, look->body);
}

static double paragraphs_height(const Contents *contents, double width)
{
    const Look *look = &contents->look;
    const LargestContents *load = contents->load;
    Notes notes = {0};
    double height = 0, gap = NOTES_GAP * look->unit;
    for (guint i = 0; i < load->kinds->len; i++) {
        notes = contents_notes(contents, kinds_at(load->kinds, i), load->credit);
        height = fmax(height, block_wrap(look, notes.rules, look->body, NULL, width)->count *
                                  rules_leading(contents));
    }
    if (notes.pointer)
        height += gap + block_height(look, notes.pointer, look->strong, width);
    double credit = block_height(look, notes.credit, look->small, width);
    if (!contents->request->dealt_series) /* a later run may bring a setter's name */
        credit = fmax(credit, fmin(ceil(CREDIT_EMS * look->small.size / width), MOST_CREDIT_LINES) *
                                  line_height(look, look->small));
    return height + (credit > 0 ? gap + credit : 0);
}

static double notes_height(const Contents *contents, double whole, double width)
{
    double text = paragraphs_height(contents, width);
    return width < whole ? fmax(text, qr_room(contents)) : text + qr_room(contents);
}

double notes_width(const Contents *contents, double width)
{
    double beside = width - qr_room(contents);
    bool is_lower = beside >= NARROWEST_BESIDE_QR_EMS * contents->look.body.size &&
                    notes_height(contents, width, beside) < notes_height(contents, width, width);
    return is_lower ? beside : width;
}

const char *answer_label(const Look *look, int number)
{
    Words *words = look->words;
    return number
               ? say(words, "previous-answer", "n", words_number(words, number))
               : words_printf(words, "%s %d×%d", words_line(words, "example"), MIN_SIZE, MIN_SIZE);
}

Type answer_label_type(const Look *look)
{
    return (Type){look->small.size, BOLD};
}

double answer_least_width(const Contents *contents)
{
    const Look *look = &contents->look;
    Type type = answer_label_type(look);
    return ceil(fmax(text_least_width(look, answer_label(look, contents->widest_number), type),
                     text_least_width(look, answer_label(look, 0), type)));
}

double answer_height(const Contents *contents, double side)
{
    const Look *look = &contents->look;
    Type type = answer_label_type(look);
    return fmax(block_height(look, answer_label(look, contents->widest_number), type, floor(side)),
                block_height(look, answer_label(look, 0), type, floor(side))) +
           0.2 * look->unit + side;
}

double least_side(const Look *look, int size, Marks marks, bool pencil_marks)
{
    Theme usual = *look->theme;
    usual.cell_line = 0.75;
    usual.box_line = 1.75;
    usual.frame_line = 2.25;
    Look plain = *look;
    plain.theme = &usual;
    return grid_least_side(&plain, size, marks, pencil_marks);
}

double rules_least_width(const Contents *contents)
{
    double width = qr_room(contents);
    for (guint i = 0; i < contents->load->kinds->len; i++) {
        Notes notes = contents_notes(contents, kinds_at(contents->load->kinds, i), NULL);
        width = fmax(width, text_least_width(&contents->look, notes.rules, contents->look.body));
    }
    return width;
}

double part_least_width(const Contents *contents, IssuePart part, bool alone)
{
    double em = alone ? 0 : contents->look.body.size;
    switch (part) {
    case PART_GRID:
        return contents->grid;
    case PART_ANSWER:
        return contents->answer;
    case PART_HEADING:
        return NARROWEST_HEADING_EMS * em;
    case PART_RULES:
        return fmax(NARROWEST_TEXT_EMS * em, qr_room(contents));
    default:
        return NARROWEST_TEXT_EMS * em;
    }
}

double part_height(const Contents *contents, IssuePart part, double width)
{
    const Look *look = &contents->look;
    switch (part) {
    case PART_GRID:
        return contents->grid;
    case PART_ANSWER:
        return answer_height(contents, contents->answer);
    case PART_HEADING:
        return contents_heading(contents, width).height;
    case PART_RULES:
        return notes_height(contents, width, notes_width(contents, width));
    default:
        return block_height(look, look->footer, look->small, width);
    }
}
