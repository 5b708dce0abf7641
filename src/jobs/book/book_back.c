/* The hints, and the pages that pad a book to its printer's count. */
#include "jobs/book/book_parts.h"

#include "engine/solve/ladder.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"

void book_write_hints(Book *book)
{
    Words *words = book->look->words;
    for (int i = 0; i < book_puzzle_count(book); i++) {
        const Puzzle *puzzle = &book_entry(book, i)->graded.puzzle;
        Trace trace;
        if (ladder_explain(puzzle, &trace) && trace_hardest_step(&trace) >= 0)
            book->named_techniques[trace.steps[trace_hardest_step(&trace)].technique] = true;
        book->pages[i].hint_text = words_printf(words, "%s %s", hint_start(words, &trace, puzzle),
                                                hint_hardest(words, &trace, puzzle));
    }
}

static void add_glossary(Book *book)
{
    Flow *flow = &book->flow;
    Look *look = book->look;
    bool headed = false;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!book->named_techniques[technique])
            continue;
        if (!headed)
            flow_heading(flow, words_line(look->words, "hints-techniques"), 0);
        headed = true;
        flow_keep(flow, 4 * line_height(look, look->body));
        flow_text(flow, technique_name(look->words, technique), (Manner){.type = look->strong});
        flow_paragraph(flow, words_named(look->words, "about-", techniques[technique].name));
    }
}

void book_hints(Book *book)
{
    Flow *flow = &book->flow;
    Look *look = book->look;
    Words *words = look->words;
    Rules named = {0};
    for (guint i = 0; i < book->kinds->len; i++)
        named.box_rows |= g_array_index(book->kinds, Kind, i).rules.box_rows;
    flow_right_page(flow, PAGE_OPENING);
    book_enter(book, words_line(words, "hints"), false)->spaced = true;
    flow_title(flow, words_line(words, "hints"));
    flow_paragraph(flow, words_printf(words, "%s %s", words_line(words, "hints-intro"),
                                      diagram_key(look, &named)));

    Type type = {fmax(look->small.size, look->body.size - 1), REGULAR};
    const char *last =
        words_number(words, book_entry(book, book_puzzle_count(book) - 1)->labels.number);
    double indent =
        (double)g_utf8_strlen(last, -1) * text_width(look, "4", (Type){type.size, BOLD}) +
        0.7 * type.size;
    for (int i = 0; i < book->puzzles->section_count; i++) {
        const Section *section = &book->puzzles->sections[i];
        flow_heading(flow, section->name, 0);
        for (int index = section->first; index < section->first + section->count; index++) {
            PuzzlePages *pages = &book->pages[index];
            double height = block_height(look, pages->hint_text, type, flow->column.width - indent);
            flow_keep(flow, height);
            pages->hint = flow_number(flow);
            page_link(flow->page, (Box){flow->column.x, flow->y, indent, height}, pages->puzzle);
            flow_text(
                flow, pages->hint_text,
                (Manner){.type = type,
                         .indent = indent,
                         .marker = words_number(words, book_entry(book, index)->labels.number)});
            flow_gap(flow, 0.5);
        }
    }
    add_glossary(book);
}

static void add_notes_page(Book *book)
{
    Flow *flow = &book->flow;
    Look *look = book->look;
    flow_page(flow, PAGE_OPENING);
    flow->column = flow->frame;
    flow_text(flow, words_line(look->words, "notes"), (Manner){.type = look->heading});
    double pitch = fmax(24, 1.7 * look->body.size);
    for (int line = 1; flow->y + line * pitch < box_bottom(flow->frame); line++)
        page_rule(flow->page, flow->frame.x, flow->y + line * pitch, box_right(flow->frame),
                  flow->y + line * pitch, look->limits.thinnest_line);
}

/* The last page is blank; any more are ruled for notes, which no printer counts as blank. */
void book_pad(Book *book)
{
    int pages = flow_number(&book->flow), padded = printer_padded_count(book->settings, pages);
    book->notes_pages = MAX(padded - pages - 1, 0);
    for (int i = 0; i < book->notes_pages; i++)
        add_notes_page(book);
    if (padded > pages)
        flow_page(&book->flow, PAGE_BARE);
}
