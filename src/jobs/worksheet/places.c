#include "jobs/worksheet/places.h"

#include "engine/puzzle/identity.h"
#include "jobs/publication/model/keys.h"

#include <string.h>

/* There are 23,104 codes, so a folder of many years' sheets may have to repeat one. */
enum { MOST_CODES_TRIED = 100 };

typedef struct {
    const ClassPlan *plan;
    Build *build;
    GHashTable *saved; /* the run's places by key, in print or not */
    Seen *in_file;     /* the puzzles of `from` */
} Matching;

static const Place *saved_place(const Matching *matching, SheetKey key)
{
    g_autofree char *text = sheet_key(key);
    return g_hash_table_lookup(matching->saved, text);
}

/* Whether a saved sheet can be the wanted one. If so, the wishes are put in its order. A pupil's
 * second puzzle stays the second, so when a sheet of several levels grows, the new ones go last. */
static bool fit_sheet(const Matching *matching, SheetKey key, Wish *sheet, int each)
{
    const Build *build = matching->build;
    g_autofree Wish *ordered = g_memdup2(sheet, (gsize)each * sizeof *sheet);
    for (int i = 0; i < each; i++) {
        key.slot = i + 1;
        const Place *was = saved_place(matching, key);
        if (!was)
            break;
        const Graded *graded = &place_puzzle(build->publication, was)->graded;
        if (seen_has(build->avoided, graded_key(graded)))
            return false;
        if (matching->plan->outside) {
            if (!seen_has(matching->in_file, puzzle_key(&graded->puzzle)))
                return false;
            ordered[i].place.recipe = was->recipe;
            ordered[i].given = NULL;
            continue;
        }
        int found = i;
        while (found < each && ordered[found].place.recipe != was->recipe)
            found++;
        if (found == each || (found > i && !build->amends))
            return false;
        Wish moved = ordered[found];
        memmove(&ordered[i + 1], &ordered[i], (size_t)(found - i) * sizeof moved);
        ordered[i] = moved;
    }
    memcpy(sheet, ordered, (size_t)each * sizeof *sheet);
    return true;
}

/* The edition that is in print, if that will do; or else another, or a new one. */
static int choose_edition(const Matching *matching, SheetKey key, Wish *sheet, int each)
{
    if (matching->plan->outside && !matching->build->amends)
        return 1;
    key.slot = 1;
    for (int in_print = 1; in_print >= 0; in_print--)
        for (key.edition = 1; saved_place(matching, key); key.edition++)
            if ((saved_place(matching, key)->standing == PLACE_IN_PRINT) == in_print &&
                fit_sheet(matching, key, sheet, each))
                return key.edition;
    return key.edition;
}

static Wish wish_for(const Matching *matching, int index)
{
    const ClassPlan *plan = matching->plan;
    Build *build = matching->build;
    const SourceRequest *source = &plan->request->source;
    Wish wish = {
        .place = {.recipe = FILE_RECIPE, .labels = {.has_seed = true, .seed = build->seed}}};
    if (plan->outside) {
        wish.given = collection_at(plan->places, index);
        return wish;
    }
    const Recipe *recipe = &g_array_index(plan->recipes, Recipe, index);
    g_autofree char *text = source_recipe_text(recipe, source->has_givens);
    wish.recipe = recipe;
    wish.place.recipe = publication_take(build->publication, recipe_digest(text));
    wish.place.labels.deal =
        publication_take(build->publication, source_deal_text(source, recipe, 1, build->seed));
    return wish;
}

/* The weeks that are alike share one. */
static int lot_of(const ClassPlan *plan, int week, int set, Level level)
{
    const Week *own = request_week(plan->request, week), *first = plan->request->course;
    while (first->variant != own->variant || first->size != own->size ||
           first->has_technique != own->has_technique || first->technique != own->technique)
        first++;
    return ((int)(first - plan->request->course) * plan->sets + set) * LEVEL_COUNT + (int)level;
}

/* Each pupil gets the same spread of efforts at a level, so that no course is harder than another.
 * That spread is shared out among the weeks, gentlest first. The demonstration is dealt before all.
 */
static void wish_for_sheet(const Matching *matching, int first, Wish *sheet)
{
    const ClassPlan *plan = matching->plan;
    const Entry *places = collection_at(plan->places, first);
    bool is_demonstration = first == plan->weeks * plan->sets * plan->each;
    int each = is_demonstration ? 1 : plan->each, set = first / plan->each % plan->sets;
    SheetKey key = {matching->build->seed, 0, .owner = DEMONSTRATION};
    if (!is_demonstration)
        key = (SheetKey){key.seed, first / plan->each / plan->sets + 1,
                         .owner = class_owner(plan, set)};
    for (int i = 0; i < each; i++)
        sheet[i] = wish_for(matching, first + i);
    key.edition = choose_edition(matching, key, sheet, each);
    for (int i = 0; i < each; i++) {
        Labels *labels = &sheet[i].place.labels;
        key.slot = i + 1;
        sheet[i].place.key = publication_take(matching->build->publication, sheet_key(key));
        labels->number = first + i + 1;
        labels->section = places[i].labels.section;
        labels->pupil = places[i].labels.pupil;
        labels->sheet = places[i].labels.sheet;
        labels->large_print = places[i].labels.large_print;
        sheet[i].lot = is_demonstration || !sheet[i].recipe
                           ? -1
                           : lot_of(plan, key.week - 1, set, sheet[i].recipe->level);
        sheet[i].order = (uint32_t)(first + i);
    }
}

/* The places that have kept no puzzle take the file's other ones, in order. */
static void hand_out(const Matching *matching, Wishes *wishes)
{
    g_autoptr(Seen) kept = seen_new();
    FOR_EACH_WISH (wish, wishes)
        if (!wish->given) {
            const Place *was = g_hash_table_lookup(matching->saved, wish->place.key);
            seen_add(kept,
                     puzzle_key(&place_puzzle(matching->build->publication, was)->graded.puzzle));
        }
    const Entry *next = collection_at(matching->plan->places, 0);
    const Entry *last = next + collection_count(matching->plan->places) - 1;
    FOR_EACH_WISH (wish, wishes) {
        while (wish->given && next < last && seen_has(kept, puzzle_key(&next->graded.puzzle)))
            next++;
        if (wish->given)
            wish->given = next < last ? next++ : last;
    }
}

static Wishes *wish_for_saved(const Build *build)
{
    Wishes *wishes = wishes_new();
    FOR_EACH_PLACE (place, build->places)
        if (place->standing == PLACE_IN_PRINT)
            g_array_append_vals(wishes, &(Wish){.place = *place}, 1);
    return wishes;
}

static GHashTable *index_by_key(const Places *places)
{
    GHashTable *by_key = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, places)
        if (place->puzzle != NO_PUZZLE && !g_hash_table_contains(by_key, place->key))
            g_hash_table_insert(by_key, (char *)place->key, place);
    return by_key;
}

Wishes *class_wishes(const ClassPlan *plan, Build *build)
{
    if (build->replays)
        return wish_for_saved(build);
    g_autoptr(GHashTable) saved = index_by_key(build->places);
    Matching matching = {plan, build, saved, plan->in_file};
    Wishes *wishes = g_array_set_size(wishes_new(), (guint)collection_count(plan->places));
    for (guint first = 0; first < wishes->len; first += (guint)plan->each)
        wish_for_sheet(&matching, (int)first, wishes_at(wishes, first));
    if (plan->outside)
        hand_out(&matching, wishes);
    return wishes;
}

/* NULL if the sheet is new, or one of its places has had another puzzle. */
static const char *code_so_far(GHashTable *saved, const Wish *sheet, int each)
{
    for (int i = 0; i < each; i++) {
        const Place *was = g_hash_table_lookup(saved, sheet[i].place.key);
        if (was ? was->puzzle != sheet[i].place.puzzle : i == 0)
            return NULL;
    }
    return ((const Place *)g_hash_table_lookup(saved, sheet->place.key))->labels.code;
}

static const char *new_code(Publication *publication, const Wish *sheet, int each,
                            GHashTable *taken)
{
    g_autofree const Place **places = g_new(const Place *, each);
    for (int i = 0; i < each; i++)
        places[i] = &sheet[i].place;
    for (int attempt = 0;; attempt++) {
        const char *code =
            publication_take(publication, sheet_code(publication, places, each, attempt));
        if (g_hash_table_add(taken, (char *)code) || attempt == MOST_CODES_TRIED)
            return code;
    }
}

void class_give_codes(const ClassPlan *plan, Build *build, Wishes *wishes)
{
    g_autoptr(GHashTable) saved = index_by_key(build->places);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, build->publication->places)
        if (place->labels.code)
            g_hash_table_add(taken, (char *)place->labels.code);
    for (int i = 0; i < plan->weeks * plan->sets; i++) {
        Wish *sheet = wishes_at(wishes, (guint)(i * plan->each));
        const char *code = code_so_far(saved, sheet, plan->each);
        code = code ? code : new_code(build->publication, sheet, plan->each, taken);
        for (int slot = 0; slot < plan->each; slot++)
            sheet[slot].place.labels.code = code;
    }
}

static int compare_earlier(const void *one, const void *other)
{
    const Place *a = one, *b = other;
    SheetKey first = sheet_key_parse(a->key), second = sheet_key_parse(b->key);
    int by_owner = strcmp(first.owner, second.owner),
        by_code = strcmp(a->labels.code, b->labels.code);
    if (first.week != second.week)
        return first.week - second.week;
    if (by_owner || by_code)
        return by_owner ? by_owner : by_code;
    return first.slot != second.slot ? first.slot - second.slot : b->since - a->since;
}

Collection *class_earlier_sheets(const Build *build)
{
    const Publication *publication = build->publication;
    g_autoptr(GHashTable) in_print = places_by_key(build->places);
    g_autoptr(GHashTable) codes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(Places) printed = places_new();
    FOR_EACH_PLACE (place, publication->places) {
        SheetKey key = sheet_key_parse(place->key);
        if (place->standing != PLACE_IN_PRINT || place->is_draft || !place->labels.code ||
            !key.owner || key.seed != build->seed ||
            (build->replays && place->since > build->start))
            continue;
        g_array_append_vals(printed, place, 1);
        const Place *now = g_hash_table_lookup(in_print, place->key);
        if (!now || now->labels.code != place->labels.code)
            g_hash_table_add(codes, (char *)place->labels.code);
    }
    g_array_sort(printed, compare_earlier);
    Collection *sheets = collection_new();
    FOR_EACH_PLACE (place, printed) {
        Entry entry = place_entry(publication, place);
        bool is_repeat = place > places_at(printed, 0) && place[-1].key == place->key &&
                         place[-1].labels.code == place->labels.code;
        entry.labels.number = sheet_key_parse(place->key).week;
        if (!is_repeat && g_hash_table_contains(codes, place->labels.code))
            collection_add(sheets, &entry);
    }
    return sheets;
}
