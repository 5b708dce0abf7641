#include "jobs/daily/column/column.h"

#include "base/units.h"
#include "jobs/daily/column/arrange.h"

#define WIDEST_ID "wwwwwwwwww" /* a w is the widest letter that an id can have */
#define WIDEST_SLOT 3000.0

/* The answer's side, as a share of the grid's. */
#define LEAST_ANSWER 0.3
#define USUAL_ANSWER 0.4
#define LARGEST_ANSWER 0.7

/* The grid's side, in ems of the body. */
enum { MOST_EMS = 42, USUAL_EMS = 29, FEWEST_EMS = 17 };
enum { LARGEST_BODY = 14, HALVINGS = 36 };
#define TYPE_STEP 0.5
#define GUTTER 1.8 /* in units */

static int grid_size(const LargestContents *load)
{
    int size = 0;
    for (guint i = 0; i < load->kinds->len; i++)
        size = MAX(size, kinds_at(load->kinds, i)->size);
    return size;
}

static Marks grid_marks(const LargestContents *load)
{
    Marks marks = 0;
    for (guint i = 0; i < load->kinds->len; i++)
        marks |= kinds_at(load->kinds, i)->marks;
    return marks;
}

static double least_grid_of(const Contents *contents, const Rules *rules)
{
    return least_side(&contents->look, rules->size, rules->marks, contents->request->pencil_marks);
}

/* The kind whose grid needs most room. */
static const Rules *widest_kind(const Contents *contents)
{
    const GArray *kinds = contents->load->kinds;
    const Rules *widest = kinds_at(kinds, 0);
    for (guint i = 1; i < kinds->len; i++)
        if (least_grid_of(contents, kinds_at(kinds, i)) > least_grid_of(contents, widest))
            widest = kinds_at(kinds, i);
    return widest;
}

static double least_grid(const Contents *contents)
{
    return least_grid_of(contents, widest_kind(contents));
}

/* The first issue's example stands in the answer's place, and must keep its clues. */
static double answer_for(const Contents *contents, double share)
{
    if (!contents_has(contents, PART_ANSWER))
        return 0;
    const LargestContents *load = contents->load;
    double least = fmax(least_side(&contents->look, load->answer_size, 0, false),
                        answer_least_width(contents));
    for (guint i = 0; i < load->kinds->len; i++)
        least = fmax(least,
                     least_side(&contents->look, MIN_SIZE, kinds_at(load->kinds, i)->marks, false));
    return fmax(least, share * contents->grid);
}

static double body_for(const Contents *contents, int ems)
{
    double size = floor(contents->grid / ems / TYPE_STEP) * TYPE_STEP;
    return fmax(contents->look.smallest_type, fmin(size, LARGEST_BODY));
}

/* The contents round a grid of this side. */
static Contents sized(Contents contents, double grid, int ems, double answer_share)
{
    contents.grid = grid;
    contents.look = look_resized(&contents.look, body_for(&contents, ems));
    contents.answer = answer_for(&contents, answer_share);
    contents.gutter = GUTTER * contents.look.unit;
    contents.rules_listed = false;
    return contents;
}

/* With the least type and answer that suit the grid. */
static double least_height(const Contents *contents, double grid, double width)
{
    Contents tight = sized(*contents, grid, MOST_EMS, LEAST_ANSWER);
    double height = INFINITY;
    for (Arrangement arrangement = 0; arrangement < ARRANGEMENT_COUNT; arrangement++)
        height = fmin(height, arrangement_height(arrangement, &tight, width));
    return height;
}

/* The search starts alike in every slot. Where it first parts ways in two slots, the roomier goes
 * up and the other down, so the order of the results does not rest on how text happens to wrap. */
static double largest_grid(const Contents *contents, PaperSize slot)
{
    double low = least_grid(contents), high = WIDEST_SLOT;
    for (int i = 0; i < HALVINGS; i++) {
        double side = (low + high) / 2;
        bool fits = side <= fmin(slot.width, slot.height) &&
                    least_height(contents, side, slot.width) <= slot.height;
        *(fits ? &low : &high) = side;
    }
    return low;
}

/* False if not even the present answer fits. */
static bool grow_answer(Contents *contents, Arrangement arrangement, PaperSize slot)
{
    if (arrangement_height(arrangement, contents, slot.width) > slot.height)
        return false;
    Contents trial = *contents;
    for (double high = answer_for(contents, LARGEST_ANSWER); high - contents->answer > 0.1;) {
        trial.answer = (contents->answer + high) / 2;
        bool fits = arrangement_height(arrangement, &trial, slot.width) <= slot.height;
        *(fits ? &contents->answer : &high) = trial.answer;
    }
    return true;
}

/* The type, the answer and the height that is filled count alike, so that none grows at the others'
 * cost. A reader looks for the puzzle before the answer, so ABOVE is only for where nothing else
 * gives as large a grid. */
static double merit_of(const Contents *contents, Arrangement arrangement, PaperSize slot)
{
    return contents->look.body.size * fmax(contents->answer, 1) *
           arrangement_height(arrangement, contents, slot.width) * (arrangement == ABOVE ? 0.1 : 1);
}

/* What height is left may give the rules a line for each sentence. */
static void finish(Column *column, Arrangement arrangement)
{
    Contents listed = column->contents;
    listed.rules_listed = true;
    if (arrangement_height(arrangement, &listed, column->width) <= column->height)
        column->contents = listed;
    arrange(arrangement, &column->contents, (PaperSize){column->width, column->height},
            column->parts);
}

/* The grid must fit the slot. */
static void fill_slot(Column *column, double grid, PaperSize slot)
{
    Contents least = sized(column->contents, grid, MOST_EMS, LEAST_ANSWER);
    int steps = (int)((body_for(&least, FEWEST_EMS) - least.look.body.size) / TYPE_STEP);
    Arrangement best = STACKED;
    double merit = 0;
    for (Arrangement arrangement = 0; arrangement < ARRANGEMENT_COUNT; arrangement++)
        for (int step = 0; step <= steps; step++) {
            Contents trial = least;
            trial.look = look_resized(&least.look, least.look.body.size + step * TYPE_STEP);
            if (!grow_answer(&trial, arrangement, slot))
                break;
            if (merit_of(&trial, arrangement, slot) > merit) {
                merit = merit_of(&trial, arrangement, slot);
                column->contents = trial;
                best = arrangement;
            }
        }
    Contents airy = column->contents;
    airy.gutter = GUTTER * airy.look.unit;
    if (arrangement_height(best, &airy, slot.width) <= slot.height)
        column->contents = airy;
    column->height = slot.height;
    finish(column, best);
}

/* With no limit to the height, the grid is as wide as the slot. */
static void fill_width(Column *column)
{
    column->contents.squeezes = 0;
    Contents *contents = &column->contents;
    *contents = sized(*contents, column->width, USUAL_EMS, USUAL_ANSWER);
    double stacked = arrangement_height(STACKED, contents, column->width),
           below = arrangement_height(BELOW, contents, column->width);
    column->height = ceil(fmin(stacked, below));
    finish(column, below < stacked ? BELOW : STACKED);
}

static double height_with(Contents contents, unsigned squeezes, double width)
{
    contents.squeezes = squeezes;
    return least_height(&contents, least_grid(&contents), width);
}

/* False if the slot is too low for any grid, even with the `allowed` squeezes. */
static bool meet_height(Column *column, double height, unsigned allowed)
{
    static const unsigned in_order[] = {0, SQUEEZE_TYPE, SQUEEZE_TYPE | SQUEEZE_DATE,
                                        SQUEEZE_TYPE | SQUEEZE_PENCIL_KEY,
                                        SQUEEZE_TYPE | SQUEEZE_DATE | SQUEEZE_PENCIL_KEY};
    PaperSize slot = {column->width, height};
    Contents *contents = &column->contents;
    for (const unsigned *squeezes = in_order; squeezes < in_order + G_N_ELEMENTS(in_order);
         squeezes++) {
        if (*squeezes & ~allowed || height_with(*contents, *squeezes, slot.width) > height)
            continue;
        contents->squeezes = *squeezes;
        fill_slot(column, *squeezes ? least_grid(contents) : largest_grid(contents, slot), slot);
        return true;
    }
    return false;
}

static bool meet_asked_height(Column *column, Context *context)
{
    const OptionalLength *height = &column->slot->height;
    Context *here = at_origin(context, height->origin);
    double enough = ceil(height_with(column->contents, SQUEEZE_TYPE, column->width) / MM);
    if (!meet_height(column, height->points, ~0U))
        return fail_input(here,
                          "an issue %.1f mm wide cannot fit in a height of %.1f mm" REMEDY
                          "give it %.0f mm or more, or leave %s out",
                          column->width / MM, floor(height->points / MM * 10 + 0.001) / 10, enough,
                          height->origin.key);
    if (column->contents.squeezes & SQUEEZE_DATE)
        warn(here,
             "there is no room for the date, so it is left out" REMEDY "give it %.0f mm or more",
             enough);
    if (column->contents.squeezes & SQUEEZE_PENCIL_KEY)
        warn(here,
             "there is no room to say what the pencil marks are" REMEDY "give it %.0f mm or more",
             enough);
    return true;
}

static bool check_width(const Column *column, Context *context)
{
    Contents least = sized(column->contents, least_grid(&column->contents), MOST_EMS, 0);
    double width = fmax(fmax(least.grid, least.answer), rules_least_width(&least));
    if (column->width >= width)
        return true;
    const Rules *widest = widest_kind(&least);
    bool for_answer = least.answer > least.grid;
    int size = for_answer ? least.load->answer_size : widest->size;
    bool is_named = !for_answer && !variant_table[widest->variant].goes_unnamed;
    return fail_input(at_origin(context, column->slot->width.origin),
                      "%.1f mm is too narrow for a %d×%d %s%sgrid with type of %g pt" REMEDY
                      "give it %.0f mm or more",
                      floor(column->width / MM * 10 + 0.001) / 10, size, size,
                      is_named ? variant_code(widest->variant) : "", is_named ? " " : "",
                      least.look.smallest_type, ceil(width / MM));
}

static bool plan_parts(const Contents *contents, const Slot *slot, Column *column, Context *context)
{
    *column = (Column){*contents, slot, slot->width.points};
    if (!check_width(column, context))
        return false;
    if (slot->height.given)
        return meet_asked_height(column, context);
    fill_width(column);
    return true;
}

static void warn_of_small_grid(const Column *column, Context *context)
{
    const Contents *contents = &column->contents;
    warn_if_small(&contents->look, grid_size(contents->load), grid_marks(contents->load),
                  contents->grid, true, "give it more room, or a smaller size", context);
}

bool column_plan(const Contents *contents, const Slot *slot, Column *column, Context *context)
{
    if (!plan_parts(contents, slot, column, context))
        return false;
    warn_of_small_grid(column, context);
    return true;
}

LargestContents load_new(const DailyRequest *request, int slot)
{
    LargestContents load = {.kinds = kinds_new(),
                            .credit = request->look.show_id ? WIDEST_ID : NULL};
    for (int i = 0; request->dealt_series && i < request->recipe_count; i++) {
        if (request->takes_turns || daily_slot_of(request, i) == slot)
            kinds_add(load.kinds, &request->recipes[i].rules);
        load.answer_size = MAX(load.answer_size, request->recipes[i].rules.size);
    }
    return load;
}

void load_add(LargestContents *load, const Look *look, const Collection *issues, int index)
{
    const Entry *entry = collection_at(issues, index);
    kinds_add(load->kinds, &entry->graded.puzzle.rules);
    load->answer_size =
        MAX(load->answer_size, collection_at(issues, MAX(index - 1, 0))->graded.puzzle.rules.size);
    load->has_ungraded |= entry->graded.level == LEVEL_UNGRADED;
    Caption widest = {.note = load->credit};
    if (entry->labels.title || entry->labels.author)
        caption_widen(look, &widest, &(Caption){.note = caption_credit(look, entry)});
    load->credit = widest.note;
}

static bool make_room(const Column *usual, const LargestContents *load, Column *column,
                      Context *context)
{
    const Contents *was = &usual->contents;
    Contents contents = contents_new(&was->look, was->request, load, was->series);
    if (!plan_parts(&contents, usual->slot, column, context))
        return false;
    if (column->height != usual->height && !meet_height(column, usual->height, SQUEEZE_TYPE))
        warn(context, "this issue needs a height of %.1f mm, where the others have %.1f",
             column->height / MM, usual->height / MM);
    warn_of_small_grid(column, context);
    return true;
}

bool column_for_issue(const Column *usual, const Collection *issues, int index, Column *column,
                      Context *context)
{
    const LargestContents *load = usual->contents.load;
    g_autoptr(GArray) kinds = g_array_copy(load->kinds);
    LargestContents more = *load;
    more.kinds = kinds;
    load_add(&more, &usual->contents.look, issues, index);
    *column = *usual;
    bool is_usual =
        kinds->len == load->kinds->len && more.credit == load->credit &&
        more.has_ungraded == load->has_ungraded &&
        (more.answer_size == load->answer_size || !contents_has(&usual->contents, PART_ANSWER));
    if (!is_usual && !make_room(usual, &more, column, context))
        return false;
    column->rules_width = notes_width(&column->contents, column->parts[PART_RULES].width);
    column->contents.load = NULL;
    return true;
}
