#include "jobs/daily/column.h"

#include "base/units.h"
#include "io/words/rules_text.h"
#include "print/figures/tiles.h"
#include "print/page/qr.h"

typedef enum {
    STACKED,       /* grid, rules, answer */
    ANSWER_BELOW,  /* grid; under it the rules beside the answer */
    ANSWER_BESIDE, /* grid; beside it the rules over the answer */
    ACROSS,        /* grid, rules and answer side by side, for a shallow slot */
    ARRANGEMENTS,
} Arrangement;

enum { NARROWEST_RULES_EMS = 10, CREDIT_LINES = 3 };
#define WIDEST_LONG_NUMBER 444444
#define WIDEST_ID "wwwwwwwwww" /* a w is the widest letter that an id can have */
#define BESIDE_FROM (125 * MM)
#define ROOMY_ANSWER_CELL 12.9 /* its white dots keep a hole of 1 mm */

typedef struct {
    Column *column;
    const Load *load;
    int size; /* of the largest grid */
    double heading, least_side, least_answer, qr;
    int number;
} Plan;

static double rules_height(const Plan *plan, double width)
{
    const Look *look = &plan->column->look;
    const GArray *kinds = plan->load->kinds;
    double height = 0;
    for (guint i = 0; i < kinds->len; i++)
        height = fmax(height, block_height(look, rules_in_brief(look->words, kinds_at(kinds, i)),
                                           look->body, width));
    /* A later run may bring a setter's name where this one has none. */
    int credit_lines = plan->column->request->dealt_series ? 0 : CREDIT_LINES;
    height +=
        CREDIT_GAP * look->unit + fmax(block_height(look, plan->load->credit, look->small, width),
                                       credit_lines * line_height(look, look->small));
    height += block_height(look, look->footer, look->small, width);
    return height + (plan->qr > 0 ? plan->qr + 2 * QR_QUIET : 0);
}

static double answer_height(const Plan *plan, double side)
{
    const Look *look = &plan->column->look;
    Type label = {look->small.size, BOLD};
    return fmax(block_height(look, column_answer_label(plan->column, plan->number), label, side),
                block_height(look, column_answer_label(plan->column, 0), label, side)) +
           0.2 * look->unit + side;
}

/* Returns the height, or infinity if this cannot be. */
static double arrange(const Plan *plan, Arrangement arrangement, double side, double answer)
{
    Column *column = plan->column;
    Box *parts = column->parts;
    double width = column->width, gap = 1.2 * column->look.unit, top = plan->heading;
    bool beside = arrangement >= ANSWER_BESIDE;
    double rules = width - (beside ? side + 1.5 * gap : 0) -
                   (arrangement == ANSWER_BELOW || arrangement == ACROSS ? answer + 1.5 * gap : 0);
    if (side < plan->least_side || answer < plan->least_answer || answer > side || side > width ||
        rules < plan->qr + 2 * QR_QUIET * (plan->qr > 0) ||
        (arrangement == ANSWER_BESIDE && answer > rules) ||
        (arrangement != STACKED && rules < NARROWEST_RULES_EMS * column->look.body.size))
        return INFINITY;
    column->answer_side = answer;
    parts[PART_HEADING] = (Box){0, 0, width, top};
    parts[PART_GRID] = (Box){beside ? 0 : (width - side) / 2, top, side, side};
    parts[PART_RULES] = (Box){0, top + side + gap, rules, rules_height(plan, rules)};
    parts[PART_ANSWER] =
        (Box){width - answer, top + side + gap, answer, answer_height(plan, answer)};
    if (arrangement == STACKED) {
        parts[PART_ANSWER].x /= 2;
        parts[PART_ANSWER].y = box_bottom(parts[PART_RULES]) + gap / 2;
    } else if (arrangement == ANSWER_BESIDE) {
        parts[PART_RULES].x = parts[PART_ANSWER].x = width - rules;
        parts[PART_RULES].y = top;
        parts[PART_ANSWER].y =
            fmax(box_bottom(parts[PART_RULES]) + gap / 2, top + side - parts[PART_ANSWER].height);
    } else if (arrangement == ACROSS) {
        parts[PART_RULES].x = side + 1.5 * gap;
        parts[PART_RULES].y = top;
        parts[PART_ANSWER].y = fmax(top, top + side - parts[PART_ANSWER].height);
    }
    return fmax(box_bottom(parts[PART_RULES]), box_bottom(parts[PART_ANSWER]));
}

static double usual_answer(const Plan *plan, double side)
{
    double roomy = plan->size * ROOMY_ANSWER_CELL + 2;
    return fmin(side, fmax(fmax(plan->least_answer, roomy), 0.42 * side));
}

static double arrange_freely(const Plan *plan)
{
    double width = plan->column->width, height = INFINITY;
    if (width >= BESIDE_FROM) {
        double side = 0.64 * width;
        height = arrange(
            plan, ANSWER_BESIDE, side,
            fmin(usual_answer(plan, side * 1.2), width - side - 2 * plan->column->look.unit));
    }
    for (int arrangement = ANSWER_BELOW; isinf(height) && arrangement >= STACKED; arrangement--)
        height = arrange(plan, (Arrangement)arrangement, width, usual_answer(plan, width));
    return height;
}

typedef struct {
    Arrangement arrangement;
    double side, answer, height;
} Fit;

/* The largest grid that fits the height, with a roomy answer unless a tight one gains much. Also
 * finds the least height that could be met. */
static Fit best_fit(const Plan *plan, double height, double *least_height)
{
    Fit best = {0};
    double merit = 0;
    for (int tight = 0; tight < 2; tight++)
        for (Arrangement arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
            for (int step = 0; step <= 100; step++) {
                double side =
                    plan->column->width - (plan->column->width - plan->least_side) * step / 100;
                Fit fit = {arrangement, side, tight ? plan->least_answer : usual_answer(plan, side),
                           0};
                fit.height = arrange(plan, arrangement, side, fit.answer);
                *least_height = fmin(*least_height, fit.height);
                if (fit.height <= height && side * (tight ? 0.8 : 1) > merit) {
                    merit = side * (tight ? 0.8 : 1);
                    best = fit;
                }
            }
    return best;
}

/* False if it cannot be. `least` then has the least height that can. */
static bool meet_height(const Plan *plan, double height, double *least)
{
    Column *column = plan->column;
    *least = INFINITY;
    column->height = height;
    Fit fit = best_fit(plan, height, least);
    if (fit.side == 0)
        return false;
    /* Height to spare goes to a stacked answer, and what is left stands above the answer. */
    if (fit.arrangement == STACKED)
        fit.answer = fmax(fit.answer, fmin(0.7 * fit.side, fit.answer + height - fit.height - 1));
    arrange(plan, fit.arrangement, fit.side, fit.answer);
    if (fit.arrangement == STACKED)
        column->parts[PART_ANSWER].y = height - column->parts[PART_ANSWER].height;
    return true;
}

/* Whether the date fits beside the level. */
static bool measure_heading(Plan *plan, DatePlace date_place)
{
    Column *column = plan->column;
    const Look *look = &column->look;
    Caption title = column_title_line(column, plan->number), level = {0};
    column->date_place = date_place;
    /* Any 400 days in a row come near enough to the longest date. Each level gets its turn too. */
    int first = date_from(2000, 1, 1);
    for (int day = first; day < first + 400; day++) {
        Caption caption = column_level_line(column, (Level)(day % (LEVEL_COUNT + 1)), day);
        caption_widen(look, &level, &caption);
    }
    plan->heading = column_heading(column, NULL, &title, &level);
    return text_width(look, level.name, look->strong) + scale_width(look->small.size) +
               (date_place == DATE_BESIDE ? 4 : 2) * look->unit +
               text_width(look, level.status, look->small) <=
           column->width;
}

/* In a slot that is too low for it, the date is what goes. */
static bool meet_asked_height(Plan *plan, Context *context)
{
    const OptionalLength *height = &plan->column->request->height;
    Context *here = at_origin(context, height->origin);
    double least = 0;
    if (meet_height(plan, height->points, &least))
        return true;
    bool date_takes_room = plan->column->date_place == DATE_BELOW;
    measure_heading(plan, DATE_LEFT_OUT);
    if (date_takes_room && meet_height(plan, height->points, &(double){0})) {
        warn(here,
             "there is no room for the date, so it is left out" REMEDY "give it %.0f mm or more",
             ceil(least / MM));
        return true;
    }
    return fail_input(here,
                      "an issue of this width cannot fit in a height of %.1f mm" REMEDY
                      "give it %.0f mm or more, or leave height out",
                      floor(height->points / MM * 10) / 10, ceil(least / MM));
}

static bool check_width(const Plan *plan, Context *context)
{
    const Column *column = plan->column;
    double least = fmax(plan->least_side, plan->qr + 2 * QR_QUIET);
    if (column->width >= least)
        return true;
    return fail_input(at_origin(context, column->request->width.origin),
                      "%.1f mm is too narrow for a %d×%d grid with type of %g pt" REMEDY
                      "give it %.0f mm or more",
                      floor(column->width / MM * 10) / 10, plan->size, plan->size,
                      column->look.smallest_type, ceil(least / MM));
}

static bool plan_parts(Plan *plan, const Look *look, const DailyRequest *request, Context *context)
{
    Column *column = plan->column;
    const Load *load = plan->load;
    double width = request->width.points;
    *column = (Column){.look = look_resized(look, round(CLAMP(width / 32, 7, 10) * 2) / 2),
                       .request = request,
                       .title = request->title
                                    ? request->title
                                    : kind_title(look->words, &(Rules){.box_rows = load->boxes}),
                       .width = width};
    plan->qr = puzzle_qr_side(look, request->qr_url);
    plan->number = load->number < 10000 ? WIDEST_NUMBER : WIDEST_LONG_NUMBER;
    for (guint i = 0; i < load->kinds->len; i++)
        plan->size = MAX(plan->size, kinds_at(load->kinds, i)->size);
    plan->least_side = grid_least_side(look, plan->size, request->pencil_marks);
    plan->least_answer = grid_least_side(look, plan->size, false);
    if (!check_width(plan, context))
        return false;
    if (!measure_heading(plan, DATE_BESIDE) && !measure_heading(plan, DATE_SHORTENED))
        measure_heading(plan, DATE_BELOW);
    if (request->height.given)
        return meet_asked_height(plan, context);
    column->height = ceil(arrange_freely(plan));
    return true;
}

static void warn_of_small_grids(const Plan *plan, Context *context)
{
    const Column *column = plan->column;
    const char *remedy = "give it more room, or a smaller size";
    warn_if_small(&column->look, plan->size, column->parts[PART_GRID].width, true, remedy, context);
    warn_if_small(&column->look, plan->size, column->answer_side, false, remedy, context);
}

bool column_plan(const Look *look, const DailyRequest *request, const Load *load, Column *column,
                 Context *context)
{
    Plan plan = {.column = column, .load = load};
    if (!plan_parts(&plan, look, request, context))
        return false;
    warn_of_small_grids(&plan, context);
    return true;
}

Load load_new(const DailyRequest *request)
{
    Load load = {
        .kinds = kinds_new(), .boxes = true, .credit = request->look.show_id ? WIDEST_ID : NULL};
    for (int weekday = 0; request->dealt_series && weekday < WEEK; weekday++) {
        kinds_add(load.kinds, &request->recipes[weekday].rules);
        load.boxes &= request->recipes[weekday].rules.box_rows > 0;
    }
    return load;
}

void load_add(Load *load, const Look *look, const Collection *issues, int index)
{
    const Entry *entry = collection_at(issues, index);
    kinds_add(load->kinds, &entry->graded.puzzle.rules);
    kinds_add(load->kinds, &collection_at(issues, MAX(index - 1, 0))->graded.puzzle.rules);
    load->boxes &= entry->graded.puzzle.rules.box_rows > 0;
    Caption widest = {.note = load->credit};
    if (entry->labels.title || entry->labels.author)
        caption_widen(look, &widest, &(Caption){.note = caption_credit(look, entry)});
    load->credit = widest.note;
}

bool column_for_issue(const Column *usual, const Load *load, const Collection *issues, int index,
                      Column *column, Context *context)
{
    g_autoptr(GArray) kinds = g_array_copy(load->kinds);
    Load more = *load;
    more.kinds = kinds;
    load_add(&more, &usual->look, issues, index);
    *column = *usual;
    if (kinds->len == load->kinds->len && more.credit == load->credit)
        return true;
    Plan plan = {.column = column, .load = &more};
    if (!plan_parts(&plan, &usual->look, usual->request, context))
        return false;
    if (column->height <= usual->height) {
        column->height = usual->height;
    } else if (!meet_height(&plan, usual->height, &(double){0})) {
        column->height = ceil(arrange_freely(&plan));
        warn(context, "this issue needs a height of %.1f mm, where the others have %.1f",
             column->height / MM, usual->height / MM);
    }
    warn_of_small_grids(&plan, context);
    return true;
}
