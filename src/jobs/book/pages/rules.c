/* The rules and the tips. What the book's kinds of puzzle share is said once. */
#include "jobs/book/pages/parts.h"

#include "jobs/book/pages/tables.h"
#include "print/figures/rules.h"
#include "print/typeset/ornament.h"

/* The largest side of an example's grids: at the front, and where tips share its page. */
enum { EXAMPLE_EMS = 14, LATER_EXAMPLE_EMS = 9 };

typedef Points (*PointsOf)(Words *words, const Rules *rules);

static bool is_for_children(const Pass *pass)
{
    return pass->plan->readers == READERS_CHILDREN;
}

static GArray *kinds_of(const BookPlan *plan, Variant variant)
{
    GArray *kinds = kinds_new();
    for (guint i = 0; i < plan->kinds->len; i++)
        if (kinds_at(plan->kinds, i)->variant == variant)
            kinds_add(kinds, kinds_at(plan->kinds, i));
    return kinds;
}

/* The same grids, without their clues. */
static GArray *bare_kinds(const GArray *kinds)
{
    GArray *bare = kinds_new();
    for (guint i = 0; i < kinds->len; i++) {
        Rules rules = *kinds_at(kinds, i);
        rules.marks = rules.negative = rules.one_two_black = rules.diagonals = 0;
        rules_name_by_houses(&rules);
        kinds_add(bare, &rules);
    }
    return bare;
}

/* Whether the front of the book says how to fill all these grids, in one way for each size. */
static bool are_filled_as_at_front(const BookPlan *plan, const GArray *kinds)
{
    g_autoptr(GArray) first = kinds_of(plan, first_variant(plan)), front = bare_kinds(first),
                      bare = bare_kinds(kinds);
    unsigned sizes = 0;
    for (guint i = 0; i < front->len; i++)
        sizes |= 1U << kinds_at(front, i)->size;
    if ((guint)__builtin_popcount(sizes) < front->len)
        return false;
    for (guint i = 0; i < bare->len; i++)
        if (kinds_find(front, kinds_at(bare, i)) < 0)
            return false;
    return true;
}

/* Its size alone, unless another kind has that size too. */
static const char *short_name(Words *words, const GArray *kinds, const Rules *rules)
{
    for (guint other = 0; other < kinds->len; other++)
        if (!rules_equal(kinds_at(kinds, other), rules) &&
            kinds_at(kinds, other)->size == rules->size)
            return kind_name(words, rules);
    return words_printf(words, "%d×%d", rules->size, rules->size);
}

static bool has_point(Words *words, PointsOf points_of, const Rules *rules, const char *text)
{
    Points points = points_of(words, rules);
    return g_strv_contains(points.items, text);
}

/* A point, after the names of the kinds that it is for, unless it is for all. */
static const char *with_kinds(Words *words, const GArray *kinds, PointsOf points_of,
                              const char *text)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint sharing = 0;
    for (guint kind = 0; kind < kinds->len; kind++) {
        if (!has_point(words, points_of, kinds_at(kinds, kind), text))
            continue;
        const char *name = short_name(words, kinds, kinds_at(kinds, kind));
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, (char *)name);
        sharing++;
    }
    if (sharing == kinds->len)
        return text;
    return say(words, "for-kinds", "kinds",
               words_list(words, (const char *const *)names->pdata, (int)names->len, "list-and"),
               "text", text);
}

static bool is_about_missing(RulePoint about)
{
    return about == RULE_NO_DOT || about == RULE_NO_BAR || about == RULE_NO_LETTER;
}

/* Among mixes, a missing mark is a clue only where the caption says so. NULL where it is none. */
static const char *with_caption(Words *words, const Rules *rules, RulePoint about, const char *text)
{
    if (!is_about_missing(about))
        return text;
    return rules->negative & (about == RULE_NO_DOT ? DOTS : LETTERS)
               ? say(words, "for-caption", "note", kind_note(words, rules), "text", text)
               : NULL;
}

/* Each way in which the kinds state one rule. What a clue means holds wherever it is seen, so that
 * needs no names. */
static void add_rule(Pass *pass, const GArray *kinds, RulePoint about)
{
    Words *words = pass->flow.look->words;
    PointsOf points_of = is_for_children(pass) ? rules_for_children : rules_in_full;
    bool may_differ = about == RULE_FILL || about == RULE_DIAGONALS || is_about_missing(about) ||
                      about == RULE_ONE_TWO || (about == RULE_BLACK && is_for_children(pass));
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    for (guint kind = 0; kind < kinds->len; kind++) {
        const Rules *rules = kinds_at(kinds, kind);
        Points points = points_of(words, rules);
        for (int i = 0; i < points.count; i++) {
            const char *text = points.about[i] == about ? points.items[i] : NULL;
            if (text && are_several_mixes(kinds))
                text = with_caption(words, rules, about, text);
            else if (text && may_differ)
                text = with_kinds(words, kinds, points_of, text);
            if (!text || g_ptr_array_find_with_equal_func(told, text, g_str_equal, NULL))
                continue;
            g_ptr_array_add(told, (char *)text);
            rule_flow(&pass->flow, rules, about, text);
        }
    }
}

static void add_clue_rules(Pass *pass, const GArray *kinds)
{
    for (RulePoint about = RULE_FILL + 1; about < RULE_POINT_COUNT; about++)
        add_rule(pass, kinds, about);
    if (are_several_mixes(kinds) && advised_kind(kinds).marks & (DOTS | LETTERS))
        flow_paragraph(&pass->flow, words_line(pass->flow.look->words, "mixed-missing"));
}

/* Those that the front of the book has given are left out of a later variant's. */
static bool is_told_at_front(const Pass *pass, const Rules *rules, PointsOf points_of,
                             const char *text)
{
    return rules->variant != first_variant(pass->plan) &&
           has_point(pass->flow.look->words, points_of, kinds_at(pass->plan->kinds, 0), text);
}

static void add_tips(Pass *pass, const GArray *kinds)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    Rules rules = advised_kind(kinds);
    if (kinds->len > 1 && rules.marks)
        flow_paragraph(flow, say(words, "tips-kind", "kind", short_name(words, kinds, &rules)));
    Points tips = rules_tips(words, &rules);
    for (int i = 0; i < tips.count; i++)
        if (!is_told_at_front(pass, &rules, rules_tips, tips.items[i]))
            flow_bullet(flow, tips.items[i]);
}

/* A mistake under one set of rules may be right under another, so each names its kinds. */
static void add_mistakes(Pass *pass, const GArray *kinds)
{
    Words *words = pass->flow.look->words;
    Rules rules = advised_kind(kinds);
    Points mistakes = rules_mistakes(words, &rules);
    for (int i = 0, told = 0; i < mistakes.count; i++) {
        if (is_told_at_front(pass, &rules, rules_mistakes, mistakes.items[i]))
            continue;
        if (told++ == 0)
            flow_heading(&pass->flow, words_line(words, "mistakes"), 0);
        flow_bullet(&pass->flow, with_kinds(words, kinds, rules_mistakes, mistakes.items[i]));
    }
}

/* The pairs say in pictures what the other tips would. */
static void add_dot_advice_for_children(Flow *flow, const GArray *kinds)
{
    pairs_flow(flow, kinds);
    flow_gap(flow, 1);
    flow_bullet(flow, words_line(flow->look->words, "tip-white-line"));
    flow_bullet(flow, words_line(flow->look->words, "tip-pencil"));
}

static void add_advice(Pass *pass, const GArray *kinds)
{
    Flow *flow = &pass->flow;
    bool is_kropki = kinds_variant(kinds) == VARIANT_KROPKI;
    if (is_kropki && is_for_children(pass)) {
        add_dot_advice_for_children(flow, kinds);
        return;
    }
    add_tips(pass, kinds);
    if (is_kropki && flow->look->large_print) /* the rest would take three more pages */
        return;
    if (!is_for_children(pass) && !are_several_mixes(kinds))
        add_mistakes(pass, kinds);
    tables_flow(flow, kinds);
    if (is_kropki) {
        flow_heading(flow, words_line(flow->look->words, "about-kropki"), 0);
        flow_paragraph(flow, words_line(flow->look->words, "history"));
    }
}

static double points_height(const Flow *flow, Points points)
{
    double height = 0;
    for (int i = 0; i < points.count; i++)
        height += flow_bullet_height(flow, points.items[i]);
    return height;
}

/* What should stay on one page with the heading of the tips. */
static double advice_height(const Pass *pass)
{
    const Flow *flow = &pass->flow;
    const Look *look = flow->look;
    const Rules *rules = kinds_at(pass->plan->kinds, 0);
    double height = points_height(flow, rules_tips(look->words, rules));
    return rules->marks ? height
                        : height + line_height(look, look->heading) + 1.5 * look->unit +
                              points_height(flow, rules_mistakes(look->words, rules));
}

static double least_example_side(const Look *look, const Graded *example)
{
    const Rules *rules = &example->puzzle.rules;
    double roominess = rules->size == MIN_SIZE ? 1.5 : 1;
    return fmax(roominess * grid_least_side(look, rules->size, 0, false),
                grid_least_side(look, rules->size, rules->marks, false));
}

/* A puzzle beside its answer, if the page has room left for them. */
static bool add_example(Flow *flow, const Graded *example, double largest_ems)
{
    const Look *look = flow->look;
    Box extra = example_size(look, 0);
    double top = flow->y + look->unit;
    double side = fmin(
        fmin((flow->column.width - extra.width) / 2, box_bottom(flow->frame) - top - extra.height),
        largest_ems * look->body.size);
    double spare = flow->column.width - example_size(look, side).width;
    if (side < least_example_side(look, example))
        return false;
    example_draw(look, flow->page, example, flow->column.x + spare * title_align(look) / 2, top,
                 side);
    flow->y = top + example_size(look, side).height;
    return true;
}

/* The same, on the next page if need be. False if the pages are too narrow. */
static bool keep_example(Flow *flow, const Graded *example, double largest_ems)
{
    Box least = example_size(flow->look, least_example_side(flow->look, example));
    if (least.width > flow->column.width)
        return false;
    flow_keep(flow, least.height + 2 * flow->look->unit);
    return add_example(flow, example, largest_ems);
}

/* A casual reader is shown one move on a real grid. If the first section opens with one, it is left
 * out here, unless its room would go empty. */
static void add_first_move(Pass *pass)
{
    Flow *flow = &pass->flow;
    const BookPlan *plan = pass->plan;
    const Example *example = &pass->puzzles->worked;
    bool opener_shows_it = plan->openers != OPENERS_NONE && plan->sections[0].level == LEVEL_EASY &&
                           pass->puzzles->lessons[0].digits;
    bool is_shown = keep_example(flow, &example->graded, EXAMPLE_EMS);
    const Rules *rules = &example->graded.puzzle.rules;
    double line = line_height(flow->look, flow->look->body);
    double left = box_bottom(flow->frame) - flow->y - 3 * line; /* under a heading */
    bool fills_page =
        left < advice_height(pass) &&
        left > grid_least_side(flow->look, rules->size, rules->marks, false) + 4 * line;
    if (plan->request->rules != RULES_FULL || (is_shown && opener_shows_it && !fills_page))
        return;
    Words *words = flow->look->words;
    flow_heading(flow,
                 words_line(words, words_have(words, "first-move") ? "first-move" : "example"), 0);
    pass_add_lesson(pass, example, 0);
}

static void add_houses(Flow *flow, const GArray *kinds)
{
    bool has_boxes = false;
    for (guint i = 0; i < kinds->len; i++)
        has_boxes |= kinds_at(kinds, i)->boxes != BOXES_NONE;
    const char *key = has_boxes ? "houses-boxes" : "houses";
    if (words_have(flow->look->words, key))
        flow_paragraph(flow, words_of_kind(flow->look->words, kinds_at(kinds, 0),
                                           words_line(flow->look->words, key)));
}

static void add_keys(Pass *pass)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    if (pass->plan->readers == READERS_KEEN)
        flow_paragraph(flow, pass_cell_names(pass));
    bool has_pencil = false;
    for (int i = 0; i < pass->plan->section_count; i++)
        has_pencil |= pass->plan->sections[i].request->pencil_marks;
    if (flow->look->large_print && !kinds_at(pass->plan->kinds, 0)->marks)
        flow_paragraph(flow, book_promise(words, pass->puzzles));
    if (has_pencil)
        flow_paragraph(flow, pencil_key(words, kinds_at(pass->plan->kinds, 0)->marks));
    if (flow->look->theme->star)
        flow_paragraph(flow, words_line(words, "star-intro"));
}

void set_rules(Pass *pass, int example_at_back)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    const BookPlan *plan = pass->plan;
    const Example *worked = &pass->puzzles->worked;
    g_autoptr(GArray) kinds = kinds_of(plan, first_variant(plan)), bare = bare_kinds(kinds);
    flow_page(flow, PAGE_OPENING);
    pass_enter(pass, words_line(words, "how-to-play"), false);
    pass->found->rules = pass->found->variant_rules[first_variant(plan)] = flow_number(flow);
    flow_title(flow, words_line(words, "how-to-play"));
    bool is_for_all = plan->is_variety && are_filled_as_at_front(plan, plan->kinds);
    if (plan->is_variety && !is_for_all) {
        flow_paragraph(flow, words_line(words, "variety-others"));
        flow_heading(flow, kinds_title(words, kinds), 0);
    }
    add_rule(pass, is_for_all || are_several_mixes(kinds) ? bare : kinds, RULE_FILL);
    if ((is_for_children(pass) || flow->look->large_print) && !kinds_at(kinds, 0)->marks)
        add_houses(flow, bare);
    if (is_for_all)
        flow_paragraph(flow, words_line(words, "variety-intro"));
    if (is_for_all && kinds_at(kinds, 0)->marks)
        flow_heading(flow, kinds_title(words, kinds), 0);
    add_clue_rules(pass, kinds);
    flow_gap(flow, 0.5);
    add_keys(pass);
    if (example_at_back && worked->digits)
        flow_paragraph(flow, say(words, "example-on-page", "page",
                                 words_number(words, pass->earlier->example)));
    if (worked->digits && plan->readers == READERS_CASUAL)
        add_first_move(pass);
    else if (worked->digits)
        add_example(flow, &worked->graded, EXAMPLE_EMS);
    pass_fill_with_drawings(pass, 2);
}

void set_tips(Pass *pass, int at_back)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    g_autoptr(GArray) kinds = kinds_of(pass->plan, first_variant(pass->plan));
    const char *title = words_line(words, "tips");
    if (pass->plan->is_variety)
        title = say(words, "titled", "title", kinds_title(words, kinds), "name", title);
    bool is_casual = pass->plan->readers == READERS_CASUAL;
    if (is_casual)
        flow_heading(flow, title, advice_height(pass));
    else if (!at_back && !is_for_children(pass) && !flow->page->bookmark &&
             flow->y < flow->frame.y + 0.6 * flow->frame.height)
        flow_gap(flow, 2); /* under the end of the example */
    else
        flow_page(flow, PAGE_OPENING);
    pass_enter(pass, title, !at_back)->spaced = at_back;
    if (!is_casual)
        flow_title(flow, title);
    add_advice(pass, kinds);
    pass_fill_with_drawings(pass, 3);
}

void set_variant(Pass *pass, int variant)
{
    Flow *flow = &pass->flow;
    const Look *look = flow->look;
    Words *words = look->words;
    const Graded *sample = &pass->puzzles->samples[variant];
    g_autoptr(GArray) kinds = kinds_of(pass->plan, (Variant)variant);
    const char *title = say(words, "how-to-play-kind", "name", kinds_title(words, kinds));
    flow_page(flow, PAGE_OPENING);
    pass_enter(pass, title, false)->spaced = true;
    pass->found->variant_rules[variant] = flow_number(flow);
    flow_title(flow, title);
    g_autoptr(GArray) bare = bare_kinds(kinds);
    if (are_filled_as_at_front(pass->plan, kinds))
        flow_paragraph(flow,
                       say(words, "variety-rule", "page", words_number(words, pass->found->rules)));
    else
        add_rule(pass, are_several_mixes(kinds) ? bare : kinds, RULE_FILL);
    add_clue_rules(pass, kinds);
    if (sample->puzzle.rules.size)
        keep_example(flow, sample, LATER_EXAMPLE_EMS);
    if (pass->plan->request->rules != RULES_FULL)
        return;
    flow_heading(flow, words_line(words, "tips"), 0);
    add_advice(pass, kinds);
}
