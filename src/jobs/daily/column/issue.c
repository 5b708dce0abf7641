#include "jobs/daily/column/issue.h"

#include "base/units.h"
#include "print/page/barcode.h"
#include "print/press/preflight.h"

#define OWN_ANSWER 0.5 /* the side of one that is a file of its own, as a share of the grid's */

static void draw_notes(const Column *column, Page *page, const Entry *entry)
{
    const Contents *contents = &column->contents;
    const Look *look = &contents->look;
    const Puzzle *puzzle = &entry->graded.puzzle;
    Notes notes = contents_notes(contents, &puzzle->rules, caption_credit(look, entry));
    Box box = {0, 0, column->rules_width, 0};
    const Paragraph *rules = block_wrap(look, notes.rules, look->body, NULL, box.width);
    double leading = rules_leading(contents), lift = (line_height(look, look->body) - leading) / 2;
    for (int i = 0; i < rules->count; i++) {
        block_draw_line(look, page, rules->lines[i], look->body,
                        (Box){0, box.y - lift, box.width, 0}, ALIGN_LEFT);
        box.y += leading;
    }
    box.y += notes.pointer ? NOTES_GAP * look->unit : 0;
    box.y += block_draw(look, page, notes.pointer, look->strong, box, ALIGN_LEFT);
    box.y += notes.credit ? NOTES_GAP * look->unit : 0;
    box.y += caption_draw_credit(look, page, notes.credit, box);
    bool beside = box.width < page->width;
    if (contents->request->qr_url)
        qr_draw(page, puzzle_address(look, contents->request->qr_url, puzzle),
                (beside ? box.width : 0) + QR_QUIET, (beside ? 0 : box.y) + QR_QUIET);
}

/* The example, which has no number, is there to show its clues. */
static void draw_answer(const Look *look, Page *page, const Graded *graded, int number)
{
    double side = page->width;
    const char *label = answer_label(look, number);
    Type type = answer_label_type(look);
    Box box = {0, page->height - side - 0.2 * look->unit, floor(side), 0};
    box.y = fmax(0, box.y - block_height(look, label, type, box.width));
    block_draw(look, page, label, type, box, ALIGN_LEFT);
    puzzle_draw(look, page, graded, (PuzzleView){number ? SHOW_ANSWER : SHOW_SOLVED}, 0,
                page->height - side, side);
}

static void draw_part(const Column *column, Page *page, const Issues *issues, int index,
                      IssuePart part)
{
    const Contents *contents = &column->contents;
    const Look *look = &contents->look;
    const Entry *entry = collection_at(issues->all, index);
    if (part == PART_HEADING) {
        Heading heading = contents_heading(contents, page->width);
        HeadingTexts texts = contents_heading_texts(contents, entry);
        heading_draw(look, page, &heading, &texts);
    } else if (part == PART_GRID) {
        PuzzleView view = {.pencil_marks = contents->request->pencil_marks};
        puzzle_draw(look, page, &entry->graded, view, 0, 0, page->width);
    } else if (part == PART_RULES) {
        draw_notes(column, page, entry);
    } else if (part == PART_FOOTER) {
        block_draw(look, page, look->footer, look->small, (Box){0, 0, page->width, 0}, ALIGN_LEFT);
    } else if (index > 0) {
        draw_answer(look, page, &entry[-1].graded, entry[-1].labels.number);
    } else if (entry->graded.puzzle.rules.variant != VARIANT_MIXED) {
        /* The very first issue has no answer to give, and a mix has no example either. */
        draw_answer(look, page, &issues->example, 0);
    }
}

static Document *document_for(const Column *column, const Entry *entry)
{
    g_autofree char *title =
        g_strdup_printf("%s %s", contents_title(&column->contents, &entry->graded.puzzle.rules),
                        entry->labels.date);
    return document_new(column->contents.look.fonts, title, NULL);
}

Document *issue_parts(const Column *column, const Issues *issues, int index)
{
    Document *parts = document_for(column, collection_at(issues->all, index));
    for (IssuePart part = 0; part < PART_COUNT; part++) {
        Page *page =
            document_add(parts, page_new(column->parts[part].width, column->parts[part].height));
        if (contents_has(&column->contents, part))
            draw_part(column, page, issues, index, part);
    }
    return parts;
}

Document *issue_whole(const Column *column, const Document *parts, Context *context)
{
    g_autoptr(Document) whole = document_new(parts->fonts, parts->title, NULL);
    Page *page = document_add(whole, page_new(column->width, column->height));
    for (IssuePart part = 0; part < PART_COUNT; part++)
        page_place(page, document_page(parts, (int)part), column->parts[part].x,
                   column->parts[part].y);
    return preflight_piece(&column->contents.look, whole, context) ? g_steal_pointer(&whole) : NULL;
}

Document *issue_answer(const Column *column, const Issues *issues, int index, Context *context)
{
    const Contents *contents = &column->contents;
    const Entry *entry = collection_at(issues->all, index);
    double side =
        fmax(contents_has(contents, PART_ANSWER) ? contents->answer : OWN_ANSWER * contents->grid,
             fmax(least_side(&contents->look, entry->graded.puzzle.rules.size, 0, false),
                  answer_least_width(contents)));
    g_autoptr(Document) answer = document_for(column, entry);
    Page *page = document_add(answer, page_new(side, answer_height(contents, side)));
    draw_answer(&contents->look, page, &entry->graded, entry->labels.number);
    return preflight_piece(&contents->look, answer, context) ? g_steal_pointer(&answer) : NULL;
}
