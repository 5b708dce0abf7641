#include "jobs/daily/column/block.h"

#include "base/units.h"
#include "print/press/preflight.h"

#define BODY_SIZE 9.0
#define UNASKED_WIDTH (35 * MM)
#define GAP 1.5 /* in units, between answers */
/* In ems: a glyph may overhang its line, and nothing may leave the file's box. */
#define INSET 0.1
enum { WIDEST_NUMBER = 4444 };

typedef struct {
    int columns, rows;
    double side, gap;
    double title, label; /* the heights of the two lines over a grid */
} Layout;

static const BlockAnswer *answer_at(const GArray *answers, guint index)
{
    return &g_array_index(answers, BlockAnswer, index);
}

static double least_for(const Look *look, const GArray *answers)
{
    double least = 0;
    for (guint i = 0; i < answers->len; i++) {
        const Rules *rules = &answer_at(answers, i)->graded->puzzle.rules;
        least = fmax(least, least_side(look, rules->size,
                                       answer_at(answers, i)->number ? 0 : rules->marks, false));
    }
    return least;
}

/* It allows for the largest grid, so that the layout is the same all week. */
static Layout plan(const Look *look, double width, const GArray *answers, int places)
{
    Layout layout = {.gap = GAP * look->unit};
    double least = fmax(least_side(look, MAX_SIZE, 0, false), least_for(look, answers));
    layout.columns = CLAMP((int)((width + layout.gap) / (least + layout.gap)), 1, places);
    layout.rows = (places + layout.columns - 1) / layout.columns;
    layout.side = (width - (layout.columns - 1) * layout.gap) / layout.columns;
    double room = floor(layout.side - 2 * INSET * look->small.size);
    layout.label = block_height(look, answer_label(look, WIDEST_NUMBER), look->small, room);
    for (guint i = 0; i < answers->len; i++) {
        const BlockAnswer *answer = answer_at(answers, i);
        layout.title =
            fmax(layout.title, line_overshoot(look, answer->title, look->strong) +
                                   block_height(look, answer->title, look->strong, room));
        layout.label = fmax(layout.label, block_height(look, answer_label(look, answer->number),
                                                       look->small, room));
    }
    layout.label += 0.2 * look->unit;
    return layout;
}

static void draw(const Look *look, Page *page, const Layout *layout, const BlockAnswer *answer,
                 double x, double y)
{
    double inset = INSET * look->small.size;
    Box box = {x + inset, 0, floor(layout->side - 2 * inset), 0};
    box.y = y + layout->title - block_height(look, answer->title, look->strong, box.width);
    box.y += block_draw(look, page, answer->title, look->strong, box, ALIGN_LEFT);
    block_draw(look, page, answer_label(look, answer->number), look->small, box, ALIGN_LEFT);
    puzzle_draw(look, page, answer->graded,
                (PuzzleView){answer->number ? SHOW_ANSWER : SHOW_SOLVED}, x,
                y + layout->title + layout->label, layout->side);
}

Document *block_of_answers(const Look *look, const OptionalLength *width, const GArray *answers,
                           int places, const char *date, Context *context)
{
    Look sized = look_resized(look, fmax(BODY_SIZE, look->smallest_type));
    double least = least_for(&sized, answers);
    if (width->given && width->points < least) {
        fail_input(at_origin(context, width->origin),
                   "%.1f mm is too narrow for an answer with type of %g pt" REMEDY
                   "give it %.0f mm or more",
                   floor(width->points / MM * 10 + 0.001) / 10, look->smallest_type,
                   ceil(least / MM));
        return NULL;
    }
    double across = width->given ? width->points : fmax(least, UNASKED_WIDTH);
    Layout layout =
        plan(&sized, across, answers, MAX(width->given ? places : 0, (int)answers->len));
    double down = layout.title + layout.label + layout.side + layout.gap;
    g_autofree char *title = g_strjoin(" ", words_line(look->words, "answers"), date, NULL);
    g_autoptr(Document) block = document_new(look->fonts, title, NULL);
    Page *page = document_add(block, page_new(across, layout.rows * down - layout.gap));
    for (guint i = 0; i < answers->len; i++) {
        int row = (int)i / layout.columns, column = (int)i % layout.columns;
        draw(&sized, page, &layout, answer_at(answers, i), column * (layout.side + layout.gap),
             row * down);
    }
    return preflight_piece(&sized, block, at_file(context, date)) ? g_steal_pointer(&block) : NULL;
}
