#include "engine/generate/deal.h"
#include "engine/teach/moves.h"

/* Two lines that could change places, with all their digits, and leave a puzzle as it is. */
static bool check_no_empty_lines(const Recipe *recipe, Context *context)
{
    const Rules *rules = &recipe->rules;
    const Geometry *geometry = geometry_of(rules);
    int size = rules->size;
    for (int line = 0; !rules->marks && !rules_have_odd_houses(rules) && line < 2 * size; line++) {
        int band = !rules->boxes ? size : line < size ? rules->box_rows : rules->box_columns;
        for (int other = line + 1; other % band; other++)
            if (!cells_meet(recipe->pattern, geometry_cells_in(geometry, 1U << line | 1U << other)))
                return fail_input(
                    context,
                    "the drawing leaves %s %d and %d empty, so their digits could "
                    "change places" REMEDY "put a given in one of them, or leave `pattern` out",
                    line < size ? "rows" : "columns", line % size + 1, other % size + 1);
    }
    return true;
}

static bool check_pattern(const Recipe *recipe, Context *context)
{
    /* The fewest givens that any plain sudoku of the size has. */
    static const uint8_t fewest[MAX_SIZE + 1] = {[4] = 4, [6] = 8, [8] = 14, [9] = 17};
    const Rules *rules = &recipe->rules;
    int least = rules->marks                                            ? 0
                : rules->boxes == BOXES_RECTANGLES && !rules->diagonals ? fewest[rules->size]
                                                                        : rules->size - 1;
    if (recipe->givens < least)
        return fail_input(context,
                          "the drawing has %d givens, and no such %d×%d puzzle with fewer than %d "
                          "has one solution" REMEDY
                          "draw more, or use a variant with clues, such as kropki",
                          recipe->givens, rules->size, rules->size, least);
    return check_no_empty_lines(recipe, context);
}

bool recipe_check(const Recipe *recipe, Context *context)
{
    int size = recipe->rules.size, most = size * size - 4;
    Marks marks = recipe->rules.marks;
    const char *fault = marks == DOTS ? "no need of its dots"
                        : marks       ? "no need of its other clues"
                                      : "too little to solve";
    if (recipe->givens > most)
        return fail_input(context,
                          "%d givens leave a %d×%d puzzle %s" REMEDY
                          "use %d at the very most (the usual number is %d)",
                          recipe->givens, size, size, fault, most,
                          givens_usual(&recipe->rules, recipe->level, recipe->symmetry));
    if (cells_any(recipe->pattern))
        return check_pattern(recipe, context);
    Orbits orbits;
    orbits_find(size, recipe->symmetry, &orbits);
    if (orbits_allow(&orbits, recipe->givens))
        return true;
    int fewer = recipe->givens, more = recipe->givens;
    while (!orbits_allow(&orbits, fewer))
        fewer--;
    while (!orbits_allow(&orbits, more))
        more++;
    return fail_input(context,
                      "%d givens cannot have %s symmetry in a %d×%d grid" REMEDY
                      "use `givens = %d` or %d, or `symmetry = none`",
                      recipe->givens, symmetry_names[recipe->symmetry], size, size, fewer, more);
}

static char *describe(const Recipe *recipe)
{
    const Rules *rules = &recipe->rules;
    GString *text = g_string_new("");
    g_string_printf(text, "%s %d×%d ", level_names[recipe->level], rules->size, rules->size);
    if (!rules_variant(rules)->goes_unnamed)
        g_string_append_printf(text, "%s ", variant_code(rules->variant));
    g_string_append_printf(text, "puzzles with %s%d givens (boxes = %s",
                           cells_any(recipe->pattern) ? "this drawing's " : "", recipe->givens,
                           boxes_names[rules->boxes]);
    if (recipe->most_marks)
        g_string_append_printf(text, ", clues = %d", recipe->most_marks);
    if (recipe->has_technique)
        g_string_append_printf(text, ", technique = %s", technique_names[recipe->technique]);
    if (rules->diagonals && !rules_variant(rules)->has_diagonals)
        g_string_append(text, ", diagonals = yes");
    if (rules->marks & OPERATIONS)
        g_string_append_printf(text, ", operations = %s", operations_text(rules->marks).text);
    if (variant_table[rules->variant].can_show_all)
        g_string_append_printf(text, ", dots = %s", rules->negative ? "all" : "some");
    if (rules_variant(rules)->has_one_two)
        g_string_append_printf(text, ", one-two = %s", rules->one_two_black ? "black" : "either");
    return g_string_free(g_string_append_c(text, ')'), false);
}

enum { PROBES = 3 }; /* one may succeed by luck */
enum { MOST_UNFIT_FOR_PRINT = 30 };

/* Whether it soon deals a puzzle that any job would take. */
static bool probe(const Dealer *dealer, Random random)
{
    Graded dealt;
    for (uint64_t tries = 0; tries < MOST_UNFIT_FOR_PRINT;
         random = random_branch(random, ++tries)) {
        if (deal(dealer, random, &(long){PROBE_BUDGET}, &dealt) != DEAL_FOUND)
            return false;
        if (!may_lack_way_in(&dealt) || (lasts_past_opening(&dealt) && has_way_in(&dealt)))
            return true;
    }
    return false;
}

static bool works(const Recipe *recipe)
{
    if (!recipe_check(recipe, NULL))
        return false;
    Dealer dealer;
    dealer_init(&dealer, recipe);
    for (uint64_t seed = 1; seed <= PROBES; seed++)
        if (!probe(&dealer, (Random){seed}))
            return false;
    return true;
}

static void suggest(GString *ways, const Recipe *recipe, const char *key, const char *value)
{
    if (works(recipe))
        g_string_append_printf(ways, "%s%s = %s", ways->len ? ", or " : "", key, value);
}

static void suggest_givens(GString *ways, const Recipe *recipe)
{
    int usual = givens_usual(&recipe->rules, recipe->level, recipe->symmetry);
    for (int extra = 0; extra <= 4 && !ways->len && !cells_any(recipe->pattern); extra += 2) {
        Recipe other = *recipe;
        other.givens = usual + extra;
        g_autofree char *value = g_strdup_printf("%d", other.givens);
        if (other.givens != recipe->givens)
            suggest(ways, &other, "givens", value);
    }
}

static void suggest_clues(GString *ways, const Recipe *recipe)
{
    gsize before = ways->len;
    Recipe other = *recipe;
    for (int i = 0; recipe->most_marks && i < 8 && ways->len == before; i++) {
        other.most_marks += 1 + other.most_marks / 4;
        g_autofree char *value = g_strdup_printf("%d", other.most_marks);
        suggest(ways, &other, "clues", value);
    }
}

/* Changes one setting at a time. Givens that were the usual ones follow the change. */
static void suggest_change(GString *ways, const Recipe *recipe, Recipe other, const char *key,
                           const char *value)
{
    if (!cells_any(recipe->pattern) &&
        recipe->givens == givens_usual(&recipe->rules, recipe->level, recipe->symmetry))
        other.givens = givens_usual(&other.rules, other.level, other.symmetry);
    suggest(ways, &other, key, value);
}

/* The next size that works. It has boxes only if this grid does, so it works whether or not `boxes`
 * was given. */
static void suggest_size(GString *ways, const Recipe *recipe)
{
    bool has_boxes = recipe->rules.boxes;
    gsize before = ways->len;
    for (int size = recipe->rules.size + 1; size <= MAX_SIZE && ways->len == before; size++) {
        Recipe other = *recipe;
        other.rules.size = (uint8_t)size;
        other.may_scatter = false;
        bool is_boxed = rules_default(other.rules.variant, size).boxes;
        if (other.rules.boxes != BOXES_JIGSAW &&
            (is_boxed != has_boxes || !rules_set_boxes(&other.rules, has_boxes)))
            continue;
        g_autofree char *value = g_strdup_printf("%d", size);
        suggest_change(ways, recipe, other, "size", value);
    }
}

bool advise_not_found(const Recipe *recipe, Context *context)
{
    g_autoptr(GString) ways = g_string_new("");
    suggest_givens(ways, recipe);
    suggest_clues(ways, recipe);
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        Recipe other = *recipe;
        other.level = level;
        if (level != recipe->level && !recipe->has_technique)
            suggest_change(ways, recipe, other, "level", level_names[level]);
    }
    Recipe other = *recipe;
    if (recipe->rules.boxes && !rules_variant(&recipe->rules)->has_regions &&
        rules_set_boxes(&other.rules, false))
        suggest_change(ways, recipe, other, "boxes", "no");
    other = *recipe;
    other.symmetry = SYMMETRY_NONE;
    if (recipe->symmetry != SYMMETRY_NONE)
        suggest_change(ways, recipe, other, "symmetry", "none");
    other = *recipe;
    other.rules.one_two_black = false;
    if (recipe->rules.one_two_black)
        suggest_change(ways, recipe, other, "one-two", "either");
    if (rules_variant(&recipe->rules)->boxes_from != MAX_SIZE && !cells_any(recipe->pattern))
        suggest_size(ways, recipe);
    g_autofree char *kind = describe(recipe);
    return fail_input(context, "%s do not exist, or are too rare to deal" REMEDY "%s%s", kind,
                      ways->len ? "what would work: "
                      : cells_any(recipe->pattern)
                          ? "spread the drawing over more of the grid, or leave `pattern` out"
                      : recipe->has_technique
                          ? "name another technique or variant, or leave `technique` out"
                          : "try the usual givens, or another size",
                      ways->str);
}

bool advise_too_many(const Recipe *recipe, long asked, long found, Context *context)
{
    g_autofree char *kind = describe(recipe);
    if (found == 0)
        return fail_input(context,
                          "all the %s that could be found are used or avoided already" REMEDY
                          "try other `givens`, another level or a larger size",
                          kind);
    return fail_input(context,
                      "only %ld different %s could be found, not %ld" REMEDY
                      "ask for %ld or fewer, or try other `givens`%s or a larger size",
                      found, kind, asked, found,
                      recipe->givens && recipe->symmetry != SYMMETRY_NONE && !recipe->may_scatter
                          ? ", `symmetry = none`"
                          : "");
}
