#include "jobs/worksheet/sheets.h"

#include "engine/puzzle/identity.h"
#include "engine/teach/lessons.h"
#include "io/words/move_text.h"
#include "io/words/rules_text.h"
#include "jobs/worksheet/course.h"
#include "jobs/worksheet/layout.h"
#include "jobs/worksheet/plan.h"
#include "print/figures/lesson.h"
#include "print/figures/puzzle.h"
#include "print/press/preflight.h"

#include <string.h>

enum { MOST_COLUMNS = 6, NARROWEST_HINT_EMS = 11, KEY_TYPE = 10, SIDE_STEPS = 12 };
#define MARKING_CELL (6.5 * MM) /* a class's key takes as many pages as cells this large need */
#define LARGEST_CELL (14 * MM)

typedef enum { HINT_REASON, HINT_NUDGE, HINT_NONE, HINT_LENGTHS } HintLength;

typedef struct {
    const Entry *entry;
    Look look; /* the key's, with the puzzle's symbols */
    const char *label, *hints[HINT_LENGTHS];
} Answer;

/* One week's key, or that to some earlier sheets. */
typedef struct {
    const ClassPlan *plan;
    const Look *look;
    int sets, each;
    int week;              /* ALL_WEEKS for earlier sheets, which have theirs for a number */
    Answer *answers;       /* set by set */
    const char **headings; /* for each set */
    int size;              /* of the largest grid */
    HintLength hints;
    int columns;
    double pitch, width, side;
} WeekKey;

/* An earlier sheet may be of a kind that cannot have the symbols. */
static Look with_symbols_of(const Look *look, const ClassPlan *plan, int week, const Rules *rules)
{
    const Look *own = course_look(plan, MAX(week, 0), rules, false);
    Look changed = *look;
    own =
        symbols_check(&own->symbols, rules, NULL) ? own : looks_find(plan->looks, "digits", false);
    changed.words = own->words;
    changed.symbols = own->symbols;
    return changed;
}

/* The pupil's grid has no numbers round it, so the hint counts rows and columns in words. Where the
 * first digit takes several moves, it only says where to look. */
static Answer answer_of(const WeekKey *key, const Entry *entry, int index)
{
    Look look = with_symbols_of(key->look, key->plan,
                                key->week == ALL_WEEKS ? entry->labels.number - 1 : key->week,
                                &entry->graded.puzzle.rules);
    Words *words = look.words, *spoken = words_for_children(words);
    const char *id = key->look->show_id
                         ? words_printf(words, "\n%s", puzzle_id(&entry->graded.puzzle).text)
                         : "";
    g_autoptr(Walkthrough) walk = hint_walk(&entry->graded, NULL);
    g_autofree char *nudge =
        walk->finished ? nudge_text(spoken, walk, 0) : g_strdup(words_line(words, "hint-none"));
    g_autofree char *reason =
        walk->finished && walk_count(walk) == 1 ? walk_text(spoken, walk, " ") : g_strdup(nudge);
    return (Answer){
        entry,
        look,
        words_printf(words, "%d · %s", index + 1, level_name(words, entry->graded.level)),
        {words_printf(words, "%s%s", reason, id), words_printf(words, "%s%s", nudge, id),
         *id ? id + 1 : NULL}};
}

/* A name that could not be printed gets its place in the class list, and a line to write it on. A
 * spare sheet gets nothing. The mark before a name keeps the line running from left to right. */
static void add_name(const ClassPlan *plan, GString *names, const Handout *handout)
{
    Words *words = plan->look->words;
    guint place = 0;
    if (handout->is_spare)
        return;
    g_string_append(names, names->len ? ", " : "");
    if (handout->name &&
        g_regex_match_simple("[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}]", handout->name, 0, 0))
        g_string_append_printf(names, "\u200e%s\u200e", handout->name);
    else if (handout->name)
        g_string_append(names, handout->name);
    else if (words_have(words, "sheet-listed") &&
             g_ptr_array_find_with_equal_func(plan->listed, handout->label, g_str_equal, &place))
        g_string_append_printf(names, "________ (%s)",
                               say(words, "sheet-listed", "n", words_number(words, place + 1)));
    else
        g_string_append_printf(names, "(%d) ________", handout->number);
}

/* "Sheets 1–3", and after an amendment perhaps "Sheets 1–3, Sheet 7". */
static const char *numbers_of(Words *words, const Handout *handouts, guint count)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && handouts[last + 1].number == handouts[last].number + 1)
            last++;
        const char *from = words_number(words, handouts[first].number),
                   *to = words_number(words, handouts[last].number);
        g_string_append_printf(text, "%s%s", first ? ", " : "",
                               first == last
                                   ? say(words, "sheet-number", "n", from)
                                   : say(words, "sheet-numbers", "first", from, "last", to));
    }
    return words_printf(words, "%s", text->str);
}

/* "Sheets 1–3 · K7XF · Ann, Bo, Cy", or "Ann · Sheet 1 · K7XF". */
static const char *heading_of(const ClassPlan *plan, const Labels *labels)
{
    const Look *look = plan->look;
    g_autoptr(GArray) handouts = handouts_of(look, labels);
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0; i < handouts->len; i++)
        add_name(plan, names, &g_array_index(handouts, Handout, i));
    const char *numbers = numbers_of(look->words, (Handout *)handouts->data, handouts->len),
               *dot = names->len ? " · " : "";
    if (handouts->len == 1)
        return words_printf(look->words, "%s%s%s · %s", names->str, dot, numbers, labels->code);
    return words_printf(look->words, "%s · %s%s%s", numbers, labels->code, dot, names->str);
}

static double add_answer(const WeekKey *key, Page *page, const Answer *answer, double x, double y)
{
    const Look *look = key->look;
    const Graded *graded = &answer->entry->graded;
    Type label = {look->small.size, BOLD};
    double grid = block_height(look, answer->label, label, key->width) + 0.1 * look->unit;
    double hint = grid + key->side + 0.3 * look->unit;
    if (page) {
        block_draw(look, page, answer->label, label, (Box){x, y, key->width, 0}, ALIGN_LEFT);
        puzzle_draw(&answer->look, page, graded, (PuzzleView){SHOW_ANSWER}, x, y + grid, key->side);
        block_draw(look, page, answer->hints[key->hints], look->small,
                   (Box){x, y + hint, key->width, 0}, ALIGN_LEFT);
    }
    return hint + block_height(look, answer->hints[key->hints], look->small, key->width);
}

/* A row holds several whole sets, or some of one. `first` counts across the sets. */
typedef struct {
    int first, count;
    double span; /* of one set's part of it */
    double heading, height;
} KeyRow;

static Type heading_type(const WeekKey *key)
{
    return key->plan->sets < class_size(key->plan)
               ? (Type){(key->look->small.size + key->look->body.size) / 2, BOLD}
               : key->look->strong;
}

static KeyRow row_from(const WeekKey *key, int first)
{
    int each = key->each;
    KeyRow row = {first, MIN(key->columns,
                             each > key->columns ? each - first % each : each * key->sets - first)};
    row.span = key->pitch * (MIN(key->columns, each) - 1) + key->width;
    for (int i = first; i < first + row.count; i++) {
        row.height = fmax(row.height, add_answer(key, NULL, &key->answers[i], 0, 0));
        row.heading = fmax(row.heading, block_height(key->look, key->headings[i / each],
                                                     heading_type(key), row.span) +
                                            0.5 * key->look->unit);
    }
    return row;
}

static void draw_row(const WeekKey *key, Flow *flow, const KeyRow *row, bool headed)
{
    const Look *look = key->look;
    for (int i = 0; i < row->count; i++) {
        double x = flow->frame.x + i * key->pitch;
        if (headed && i % key->each == 0) {
            page_rule(flow->page, x, flow->y, x + row->span, flow->y, look->thinnest_line);
            guint first = flow->page->items->len;
            block_draw(look, flow->page, key->headings[(row->first + i) / key->each],
                       heading_type(key), (Box){x, flow->y + 0.3 * look->unit, row->span, 0},
                       ALIGN_LEFT);
            mark_as(look, flow->page, first, READ_AS_HEADING);
        }
        add_answer(key, flow->page, &key->answers[row->first + i], x,
                   flow->y + headed * row->heading);
    }
}

/* Sets the rows, or in a trial only counts the pages that they take. A row that is taller than a
 * page counts as endless. */
static int add_rows(const WeekKey *key, Flow *flow, bool trial)
{
    Flow place = *flow;
    int pages = 1;
    flow = trial ? &place : flow;
    for (KeyRow row = {0}; row.first + row.count < key->sets * key->each;) {
        row = row_from(key, row.first + row.count);
        bool headed = row.first % key->each == 0;
        if (trial && row.heading + row.height > flow->frame.height)
            return G_MAXINT;
        if (flow->y + headed * row.heading + row.height > box_bottom(flow->frame)) {
            if (!trial)
                flow_page(flow, PAGE_OPENING);
            flow->y = flow->frame.y;
            headed = true;
            pages++;
        }
        if (!trial)
            draw_row(key, flow, &row, headed);
        flow->y += headed * row.heading + row.height + key->look->unit;
    }
    return pages;
}

/* False if so many columns would part a set oddly, or be too narrow. */
static bool use_columns(WeekKey *key, const Flow *flow, int columns)
{
    double gap = 1.5 * key->look->unit;
    int each = key->each;
    key->columns = columns;
    key->pitch = (flow->frame.width + gap) / columns;
    key->width = key->pitch - gap;
    return columns == 1 ||
           ((columns < each || columns % each == 0) && columns <= each * key->sets &&
            key->width >= fmax(grid_least_side(key->look, key->size, 0, false),
                               NARROWEST_HINT_EMS * key->look->small.size));
}

/* Over every number of columns, the fewest pages that grids of this side take. Leaves the key so.
 */
static int fewest_pages(WeekKey *key, Flow *flow, double side)
{
    int fewest = G_MAXINT, best = 1;
    key->side = side;
    for (int columns = 1; columns <= MOST_COLUMNS; columns++) {
        int pages = use_columns(key, flow, columns) && side <= key->width
                        ? add_rows(key, flow, true)
                        : G_MAXINT;
        best = pages < fewest ? columns : best;
        fewest = MIN(fewest, pages);
    }
    use_columns(key, flow, best);
    return fewest;
}

/* A few sets get one page if they can, with shorter hints or none. The grids then grow for as long
 * as that costs no paper. */
static void fit(WeekKey *key, Flow *flow)
{
    double least = grid_least_side(key->look, key->size, 0, false), most = key->size * LARGEST_CELL;
    bool is_few = key->sets == 1 || key->plan->request->same_sheet;
    double side =
        is_few ? least : fmax(least, fmin(key->size * MARKING_CELL, 0.22 * flow->frame.width));
    while (is_few && key->hints < HINT_NONE && fewest_pages(key, flow, side) > 1)
        key->hints++;
    if (fewest_pages(key, flow, side) > 1)
        key->hints = HINT_REASON;
    int pages = fewest_pages(key, flow, side);
    for (int step = 0; step < SIDE_STEPS && side < most; step++) {
        double middle = (side + most) / 2;
        *(fewest_pages(key, flow, middle) <= pages && pages < G_MAXINT ? &side : &most) = middle;
    }
    fewest_pages(key, flow, side);
}

static void week_key_clear(WeekKey *key)
{
    g_free(key->answers);
    g_free(key->headings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WeekKey, week_key_clear)

/* Fills in a key whose plan, look, sets and each are given. */
static bool find_answers(WeekKey *key, const Entry *entries, Context *context)
{
    int count = key->sets * key->each;
    key->answers = g_new(Answer, count);
    key->headings = g_new(const char *, key->sets);
    for (int i = 0; i < count; i++) {
        key->answers[i] = answer_of(key, &entries[i], i % key->each);
        key->size = MAX(key->size, entries[i].graded.puzzle.rules.size);
        if (i % key->each == 0)
            key->headings[i / key->each] = heading_of(key->plan, &entries[i].labels);
        if (!context_progress(context, "Setting the key", i + 1, count))
            return false;
    }
    return true;
}

static void start_page(Flow *flow, const char *heading)
{
    flow_page(flow, PAGE_OPENING);
    flow->column = flow->frame;
    flow_heading(flow, heading, 0);
}

/* Gives the side of a cell, or 0 if the run is stopped. */
static double add_week(Flow *flow, const ClassPlan *plan, int week, const Entry *entries,
                       const char *heading)
{
    const Look *look = flow->look;
    g_auto(WeekKey) key = {plan, look, plan->sets, plan->each, week};
    Words *spoken = words_for_children(look->words);
    if (!find_answers(&key, entries, flow->context))
        return 0;
    start_page(flow, heading);
    const char *boxes = entries[plan->sets * plan->each - 1].graded.puzzle.rules.box_rows
                            ? words_line(spoken, "notation-boxes")
                            : "";
    const char *intro =
        words_printf(look->words, "%s %s %s", words_line(look->words, "sheet-key-intro"),
                     words_line(spoken, "notation"), boxes);
    Box top =
        flow_take(flow, block_height(look, intro, look->small, flow->column.width) + look->unit);
    fit(&key, flow);
    block_draw(look, flow->page, key.hints == HINT_NONE ? NULL : intro, look->small, top,
               ALIGN_LEFT);
    add_rows(&key, flow, false);
    return key.side / key.size;
}

static int sheet_length(const Collection *sheets, int first)
{
    int end = first;
    while (end < collection_count(sheets) &&
           collection_at(sheets, end)->labels.code == collection_at(sheets, first)->labels.code)
        end++;
    return end - first;
}

/* Its cells are no larger than the weeks', however few its sheets are. */
static void fit_earlier(WeekKey *key, const Flow *flow, double cell)
{
    key->side = fmax(grid_least_side(key->look, key->size, 0, false),
                     fmin(key->size * fmin(cell, MARKING_CELL), 0.22 * flow->frame.width));
    int sets = key->sets, columns = MOST_COLUMNS;
    key->sets = MOST_COLUMNS; /* a row need not be full */
    while (!use_columns(key, flow, columns) || (columns > 1 && key->width < key->side))
        columns--;
    key->sets = sets;
}

/* They may be of any kind of puzzle, so the heading names none. */
static bool add_earlier_sheets(Flow *flow, const ClassPlan *plan, const Collection *sheets,
                               double cell)
{
    Words *words = flow->look->words;
    if (collection_count(sheets) == 0)
        return true;
    const char *name = words_line(words, "sheet-key-earlier");
    flow->footer = name;
    start_page(flow, say(words, "titled", "title", words_line(words, "sheet-key"), "name", name));
    flow_text(flow, words_line(words, "sheet-key-earlier-note"),
              (TextStyle){.type = flow->look->small});
    flow_take(flow, flow->look->unit);
    for (int first = 0, end = 0; first < collection_count(sheets); first = end) {
        g_auto(WeekKey)
            key = {plan, flow->look, .each = sheet_length(sheets, first), .week = ALL_WEEKS};
        for (; sheet_length(sheets, end) == key.each; end += key.each)
            key.sets++;
        if (!find_answers(&key, collection_at(sheets, first), flow->context))
            return false;
        for (int set = 0; set < key.sets; set++) {
            const Labels *labels = &collection_at(sheets, first + set * key.each)->labels;
            if (labels->section)
                key.headings[set] = words_printf(
                    words, "%s · %s", key.headings[set],
                    say(words, "sheet-week", "n", words_number(words, labels->number)));
        }
        fit_earlier(&key, flow, cell);
        add_rows(&key, flow, false);
    }
    return true;
}

static void add_demonstration(Flow *flow, const Graded *graded)
{
    const Look *look = flow->look;
    flow_page(flow, PAGE_OPENING);
    flow_heading(flow, words_line(look->words, "sheet-demonstration-key"), 0);
    flow_text(flow,
              words_printf(look->words, "%s %s", diagram_key(look, &graded->puzzle.rules),
                           solve_key(flow, &graded->puzzle)),
              (TextStyle){.type = look->small});
    flow_gap(flow, 1);
    g_autoptr(Walkthrough) walk = walkthrough_new(graded, (WalkOptions){.in_full = true});
    solve_flow(flow, &graded->puzzle, walk);
}

Document *key_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context)
{
    Words *words = plan->look->words;
    const char *title =
        say(words, "titled", "title", words_line(words, "sheet-key"), "name", plan->title);
    Look look = look_resized(plan->look, KEY_TYPE); /* it is for the teacher, so it can be small */
    g_autoptr(Document) document = look_document(&look, title, NULL);
    Flow flow = {.look = &look,
                 .context = context,
                 .document = document,
                 .sheet = sheet_for_desk(plan->request->paper),
                 .footer = plan->outside ? NULL
                                         : say(words, "sheet-seed", "seed",
                                               words_number(words, puzzles->seed))};
    const char *seed = flow.footer;
    double cell = 0;
    for (int week = 0; week < plan->weeks; week++) {
        const char *name = week_name(plan, week);
        flow.footer = name && seed ? words_printf(words, "%s · %s", name, seed)
                      : name       ? name
                                   : seed;
        cell = add_week(&flow, plan, week, class_set(plan, puzzles->all, week, 0),
                        name ? words_printf(words, "%s · %s", title, name) : title);
        if (cell == 0)
            return NULL;
    }
    if (!add_earlier_sheets(&flow, plan, puzzles->earlier, cell))
        return NULL;
    flow.footer = seed;
    const Entry *shown =
        plan->request->demonstration ? class_demonstration(plan, puzzles->all) : NULL;
    if (shown) {
        look = with_symbols_of(&look, plan, 0, &shown->graded.puzzle.rules);
        add_demonstration(&flow, &shown->graded);
    }
    return preflight_sheets(&look, document, context) ? g_steal_pointer(&document) : NULL;
}
