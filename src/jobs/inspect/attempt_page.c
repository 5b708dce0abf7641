#include "jobs/inspect/attempt.h"

#include "io/words/rules_text.h"
#include "jobs/inspect/solve.h"
#include "print/grid/grid.h"
#include "print/typeset/text.h"

#include <string.h>

enum { WIDTH = 420, MARGIN = 24, LABEL_SIZE = 10, MOST_SENTENCES = 6 };

/* After the verdict. A line that counts the rest must stand for two at least. */
static guint sentences_shown(const Attempt *attempt)
{
    guint count = attempt->sentences->len - 1;
    return count > MOST_SENTENCES + 1 ? MOST_SENTENCES : count;
}

static double add_text(const Look *look, Page *page, const char *text, Type type, double y)
{
    return block_draw(look, page, text, type, (Box){MARGIN, y, WIDTH - 2 * MARGIN, 0}, ALIGN_LEFT) +
           0.5 * look->unit;
}

/* It shows the solver's digits, also where they have changed a given. */
static double add_grid(const Look *look, Page *page, const Attempt *attempt, double y)
{
    Puzzle puzzle = attempt->entry->graded.puzzle;
    for (int cell = 0; cell < rules_cells(&puzzle.rules); cell++)
        puzzle.givens.digits[cell] *= puzzle.givens.digits[cell] == attempt->grid.digits[cell];
    bool marked[MAX_CELLS];
    memcpy(marked, attempt->doubted, sizeof marked);
    for (guint i = 0; i < MIN(attempt->breaches->len, sentences_shown(attempt)); i++) {
        const Breach *breach = &g_array_index(attempt->breaches, Breach, i);
        for (int j = 0; j < breach->count; j++)
            marked[breach->cells[j]] = true;
    }
    Look labelled = *look;
    labelled.smallest_type = fmax(look->smallest_type, LABEL_SIZE);
    double labels = grid_label_room(&labelled), side = WIDTH - 2 * MARGIN - labels;
    grid_draw(page, &labelled,
              &(GridView){
                  .puzzle = &puzzle, .digits = &attempt->grid, .marked = marked, .labelled = true},
              MARGIN + labels, y + labels, side);
    return labels + side + 1.5 * look->unit;
}

Document *attempt_page(const Look *look, const Attempt *attempt)
{
    Words *words = look->words;
    const char *name = solve_name(words, attempt->entry),
               *kind = kind_name(words, &attempt->entry->graded.puzzle.rules);
    Document *document = look_document(look, name ? name : kind, NULL);
    Page *page = document_add(document, page_new(WIDTH, 0));
    double y = MARGIN;
    y += add_text(look, page, attempt->sentences->pdata[0], look->heading, y);
    y += add_text(look, page, name ? words_printf(words, "%s · %s", name, kind) : kind, look->small,
                  y) +
         look->unit;
    y += add_grid(look, page, attempt, y);
    guint count = attempt->sentences->len - 1;
    for (guint i = 1; i <= sentences_shown(attempt); i++)
        y += add_text(look, page, attempt->sentences->pdata[i], look->body, y);
    if (count > sentences_shown(attempt))
        y += add_text(look, page,
                      say(words, "attempt-more", "n", words_number(words, count - MOST_SENTENCES)),
                      look->body, y);
    if (count)
        y += add_text(look, page, words_line(words, "notation"), look->small, y);
    page->height = ceil(y + MARGIN - look->unit);
    return document;
}
