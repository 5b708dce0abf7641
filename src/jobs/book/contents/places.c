#include "jobs/book/contents/puzzles.h"

#include "jobs/publication/model/keys.h"

#include <stdlib.h>
#include <string.h>

enum { NO_RANK = -1 };

/* A dealt section that the publication has, in print or not. */
typedef struct {
    const char *recipe, *name;
    int twin; /* tells it from others of its recipe */
    int in_print;
    GPtrArray *places;
    bool is_claimed;
} SavedSection;

static void free_saved_section(void *section)
{
    g_ptr_array_unref(((SavedSection *)section)->places);
    g_free(section);
}

static int slot_of(const Place *place)
{
    int slot = 0;
    return section_key_parse(place->key, &(int){0}, &slot) ? slot : 0;
}

/* Those in print come first, in the order of the book. */
static GPtrArray *list_saved_sections(const Places *places)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(free_saved_section);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH_PLACE (place, places) {
        int twin = 0;
        if (place->standing == PLACE_REJECTED || !section_key_parse(place->key, &twin, &(int){0}))
            continue;
        g_autofree char *name = g_strdup_printf("%s %d", place->recipe, twin);
        SavedSection *section = g_hash_table_lookup(by_name, name);
        if (!section) {
            section = g_new(SavedSection, 1);
            *section = (SavedSection){place->recipe, place->labels.section, twin,
                                      .places = g_ptr_array_new()};
            g_ptr_array_add(sections, section);
            g_hash_table_insert(by_name, g_steal_pointer(&name), section);
        }
        section->in_print += place->standing == PLACE_IN_PRINT;
        g_ptr_array_add(section->places, place);
    }
    return sections;
}

/* A section that is to be dealt. */
typedef struct {
    const Section *section;
    char *digest, *deal;
    const char *recipe;
    const SavedSection *saved; /* NULL if it is new */
} Dealt;

enum { SAME_COUNT = 1, IN_PRINT = 2, SAME_NAME = 4, MOST_ALIKE = 7 };

static int likeness(const SavedSection *saved, const Section *section)
{
    return (g_strcmp0(saved->name, section->name) == 0 ? SAME_NAME : 0) |
           (saved->in_print ? IN_PRINT : 0) | (saved->in_print == section->count ? SAME_COUNT : 0);
}

/* Among the sections of one recipe, each gets the saved one that is most like it. */
static void claim_saved(Dealt *dealt, int count, const GPtrArray *saved)
{
    for (int least = MOST_ALIKE; least >= 0; least--)
        for (Dealt *each = dealt; each < dealt + count; each++)
            for (guint i = 0; each->recipe && !each->saved && i < saved->len; i++) {
                SavedSection *other = saved->pdata[i];
                if (other->is_claimed || other->recipe != each->recipe ||
                    likeness(other, each->section) < least)
                    continue;
                other->is_claimed = true;
                each->saved = other;
            }
}

/* Someone chose the replacements, so they are the last to go. */
static int compare_claims(const void *one, const void *other)
{
    const Place *a = *(Place *const *)one, *b = *(Place *const *)other;
    return a->is_chosen != b->is_chosen ? b->is_chosen - a->is_chosen : slot_of(a) - slot_of(b);
}

static void wish_for_dealt(const Dealt *dealt, int twin, Build *build, Wish wish, Wishes *wishes)
{
    const Section *section = dealt->section;
    GPtrArray *saved = dealt->saved && !wish.is_fresh ? dealt->saved->places : NULL;
    int last_slot = 0;
    if (saved)
        g_ptr_array_sort(saved, compare_claims);
    wish.recipe = &section->recipe;
    wish.place.recipe = dealt->recipe;
    wish.place.labels.deal = publication_keep(build->publication, dealt->deal);
    for (guint i = 0; i < (guint)section->count; i++) {
        const Place *was = saved && i < saved->len ? saved->pdata[i] : NULL;
        int slot = was ? slot_of(was) : last_slot + 1;
        last_slot = MAX(last_slot, slot);
        wish.place.key =
            publication_take(build->publication, section_key(dealt->digest, twin, slot));
        wish.place.rank = was ? was->rank : NO_RANK;
        wish.order = slot_position(slot);
        g_array_append_val(wishes, wish);
    }
}

static void wish_for_given(const BookPlan *plan, const Section *section, Build *build, Wish wish,
                           GHashTable *counts, Wishes *wishes)
{
    wish.place.recipe = FILE_RECIPE;
    for (int i = 0; i < section->count; i++) {
        wish.given = collection_at(plan->places, section->first + i);
        wish.place.key = publication_take(build->publication, file_key(wish.given, counts));
        wish.place.rank = i;
        g_array_append_val(wishes, wish);
    }
}

static Dealt describe(const BookPlan *plan, const Section *section, Build *build)
{
    const SourceRequest *source = &section->request->source;
    int64_t seed = source->has_seed ? source->seed : build->seed;
    g_autofree char *text = source_recipe_text(&section->recipe, source->has_givens);
    char *digest = section_digest(text, seed);
    return (Dealt){
        section, digest, source_deal_text(source, &section->recipe, section->count, seed),
        publication_take(build->publication, section_recipe(digest, plan->request->volume))};
}

/* The first number that no saved section of its recipe has, nor any new one before it. */
static int new_twin(const Dealt *dealt, const GPtrArray *saved, GHashTable *counts)
{
    for (;;) {
        int twin = counts_add(counts, dealt->recipe);
        bool is_taken = false;
        for (guint i = 0; i < saved->len; i++)
            is_taken |= ((SavedSection *)saved->pdata[i])->recipe == dealt->recipe &&
                        ((SavedSection *)saved->pdata[i])->twin == twin;
        if (!is_taken)
            return twin;
    }
}

Wishes *book_wishes(const BookPlan *plan, Build *build)
{
    g_autoptr(GPtrArray) saved = list_saved_sections(build->places);
    g_autoptr(GHashTable) counts = counts_new();
    g_autofree Dealt *dealt = g_new0(Dealt, plan->section_count);
    for (int i = 0; i < plan->section_count; i++)
        if (!plan->sections[i].outside)
            dealt[i] = describe(plan, &plan->sections[i], build);
    claim_saved(dealt, plan->section_count, saved);
    Wishes *wishes = wishes_new();
    for (int i = 0; i < plan->section_count; i++) {
        const Section *section = &plan->sections[i];
        Wish wish = {
            .place.labels = {.section = section->name, .has_seed = true, .seed = build->seed},
            .source = &section->request->source,
            .lot = i,
            .is_fresh = plan->request->fresh};
        if (section->outside)
            wish_for_given(plan, section, build, wish, counts, wishes);
        else
            wish_for_dealt(&dealt[i],
                           dealt[i].saved ? dealt[i].saved->twin
                                          : new_twin(&dealt[i], saved, counts),
                           build, wish, wishes);
        g_free(dealt[i].digest);
        g_free(dealt[i].deal);
    }
    for (guint i = 0; i < wishes->len; i++)
        wishes_at(wishes, i)->place.labels.number = plan->request->first_number + (int)i;
    return wishes;
}

/* The new ones go last, and by effort, since that is how they were dealt. */
static int compare_ranks(const void *one, const void *other)
{
    const Wish *a = one, *b = other;
    if (a->place.rank != b->place.rank)
        return (unsigned)a->place.rank > (unsigned)b->place.rank ? 1 : -1;
    return (a->order > b->order) - (a->order < b->order);
}

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* A setter's puzzle may stand out of order, so a new one goes after as many of the old as are no
 * harder than it, whichever those are. */
static void slot_in(const Publication *publication, Wish *section, int old_count, int count)
{
    g_autofree int *efforts = g_new(int, old_count + 1);
    for (int i = 0; i < old_count; i++)
        efforts[i] = place_puzzle(publication, &section[i].place)->graded.effort;
    qsort(efforts, (size_t)old_count, sizeof *efforts, compare_ints);
    int rank = 0, next = 0;
    for (Wish *added = section + old_count; added < section + count; added++) {
        while (next < old_count &&
               efforts[next] <= place_puzzle(publication, &added->place)->graded.effort)
            section[next++].place.rank = rank++;
        added->place.rank = rank++;
    }
    while (next < old_count)
        section[next++].place.rank = rank++;
}

void book_number_places(const BookPlan *plan, const Build *build, Wishes *wishes)
{
    for (const Section *each = plan->sections; each < plan->sections + plan->section_count;
         each++) {
        Wish *section = wishes_at(wishes, (guint)each->first);
        qsort(section, (size_t)each->count, sizeof *section, compare_ranks);
        int old_count = 0;
        while (old_count < each->count && section[old_count].place.rank != NO_RANK)
            old_count++;
        if (old_count < each->count) {
            slot_in(build->publication, section, old_count, each->count);
            qsort(section, (size_t)each->count, sizeof *section, compare_ranks);
        }
        for (int i = 0; i < each->count; i++)
            section[i].place.labels.number = plan->request->first_number + each->first + i;
    }
}
