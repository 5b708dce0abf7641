#include "jobs/inspect/solve.h"

#include "base/limits.h"
#include "io/words/move_text.h"
#include "io/words/rules_text.h"
#include "print/figures/lesson.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"
#include "print/typeset/ornament.h"

static void add_explanation(Flow *flow, const Entry *entry, Focus focus)
{
    const Look *look = flow->look;
    Words *words = look->words;
    const Puzzle *puzzle = &entry->graded.puzzle;
    const char *name =
        solve_name(words, entry) ? solve_name(words, entry) : kind_name(words, &puzzle->rules);
    flow->footer =
        text_shorten(look, caption_credit(look, entry), look->small, flow->sheet.width / 2);
    flow_page(flow, PAGE_OPENING);
    flow_bookmark(flow, name, false);
    flow->column = flow->frame;
    flow_text(flow, words_printf(words, "%s · %s", name, level_name(words, entry->graded.level)),
              (TextStyle){.type = {look->caption.size, HEADING}, .align = title_align(look)});
    g_autoptr(Walkthrough) walk = focus_walk(focus, entry);
    flow_title(flow, focus_title(words, focus, entry, walk));
    g_autofree char *summary = summary_text(words, walk);
    if (*summary)
        flow_paragraph(flow, summary);
    const char *texts[] = {rules_in_brief(words, &puzzle->rules), diagram_key(look, &puzzle->rules),
                           solve_key(flow, puzzle)};
    puzzle_flow(flow, puzzle, texts, G_N_ELEMENTS(texts));
    solve_flow(flow, puzzle, walk);
    if (!walk->finished)
        answer_flow(flow, &entry->graded);
}

Document *solve_pages(const Look *look, PaperSize paper, const Collection *puzzles, Focus focus,
                      Context *context)
{
    Look compact = look_resized(look, fmin(look->body.size, 9.5));
    compact.show_id = true;
    g_autoptr(Document) document =
        look_document(look, words_line(look->words, "explain-title"), NULL);
    Flow flow = {
        .look = &compact, .context = context, .document = document, .sheet = sheet_for_desk(paper)};
    for (int i = 0; i < collection_count(puzzles); i++) {
        if (!puzzle_check_printable(&compact, collection_at(puzzles, i), context) ||
            !look_check_text(&compact, collection_at(puzzles, i)->labels.series,
                             at_entry(context, collection_at(puzzles, i))) ||
            !context_may_go_on(context))
            return NULL;
        compact.dotless = !(collection_at(puzzles, i)->graded.puzzle.rules.marks & DOTS);
        add_explanation(&flow, collection_at(puzzles, i), focus);
        if (document_count(document) > LIMIT_PAGES) {
            fail_input(context,
                       "over the limit of %d pages" REMEDY "pick one puzzle with `number` or `id`",
                       LIMIT_PAGES);
            return NULL;
        }
    }
    return preflight_sheets(&compact, document, context) ? g_steal_pointer(&document) : NULL;
}
