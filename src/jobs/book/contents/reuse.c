#include "jobs/book/contents/reuse.h"

#include "base/limits.h"
#include "engine/puzzle/identity.h"
#include "jobs/common/replace.h"

#include <stdlib.h>
#include <string.h>

#define COUNT_FIELD " count="

/* A section of the last build. */
typedef struct {
    const char *name, *deal;
    int count; /* that it was saved with */
    Collection *puzzles;
    bool claimed;
} SavedSection;

int64_t section_seed(const Section *section, int64_t book_seed)
{
    const SourceRequest *source = &section->request->source;
    return source->has_seed ? source->seed : book_seed;
}

static int count_in(const char *deal)
{
    const char *field = deal ? strstr(deal, COUNT_FIELD) : NULL;
    long count = field ? strtol(field + strlen(COUNT_FIELD), NULL, 10) : 0;
    return (int)CLAMP(count, 0, G_MAXINT);
}

static void clear_saved_section(void *section)
{
    collection_free(((SavedSection *)section)->puzzles);
}

/* Two sections may have the same name and settings, so a full one takes no more. */
static SavedSection *saved_section_for(GArray *sections, const Labels *labels)
{
    for (guint i = sections->len; i > 0; i--) {
        SavedSection *section = &g_array_index(sections, SavedSection, i - 1);
        if (collection_count(section->puzzles) < section->count &&
            strcmp(section->deal, labels->deal) == 0 &&
            g_strcmp0(section->name, labels->section) == 0)
            return section;
    }
    SavedSection section = {labels->section, labels->deal, count_in(labels->deal), collection_new(),
                            false};
    g_array_append_val(sections, section);
    return &g_array_index(sections, SavedSection, sections->len - 1);
}

static GArray *split_saved(const Collection *saved)
{
    GArray *sections = g_array_new(false, false, sizeof(SavedSection));
    g_array_set_clear_func(sections, clear_saved_section);
    for (int i = 0; saved && i < collection_count(saved) && sections->len <= LIMIT_SECTIONS; i++) {
        const Entry *entry = collection_at(saved, i);
        if (count_in(entry->labels.deal))
            collection_add(saved_section_for(sections, &entry->labels)->puzzles, entry);
    }
    return sections;
}

/* What must agree besides the recipe and seed, which always must. */
typedef struct {
    bool name, count;
} Likeness;

static SavedSection *claim(GArray *saved, const Section *section, int64_t seed, Likeness likeness)
{
    for (guint i = 0; i < saved->len; i++) {
        SavedSection *each = &g_array_index(saved, SavedSection, i);
        if (each->claimed || (likeness.name && g_strcmp0(each->name, section->name) != 0) ||
            (likeness.count && each->count != section->count))
            continue;
        g_autofree char *deal = source_deal_text(&section->request->source, &section->recipe,
                                                 each->count, section_seed(section, seed));
        each->claimed = strcmp(deal, each->deal) == 0;
        if (each->claimed)
            return each;
    }
    return NULL;
}

/* Whether the puzzle of this rank, from 0, is one of `count` that are spread evenly over `all`. */
static bool is_in_spread(long rank, long count, long all)
{
    return (2 * (rank + 1) * count + all) / (2 * all) > (2 * rank * count + all) / (2 * all);
}

/* Someone chose the replacements, so they are the last to go. The puzzles that were added last are
 * the first, so that lowering a count undoes raising it. */
static int order_of_keeping(const Entry *entry)
{
    return entry->labels.replaces ? -1 : entry->labels.added;
}

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Of those that have an equal claim, an even spread of effort stays. */
static void keep_subset(const Collection *saved, int count, Collection *kept)
{
    int all = collection_count(saved);
    g_autofree int *orders = g_new(int, all);
    for (int i = 0; i < all; i++)
        orders[i] = order_of_keeping(collection_at(saved, i));
    qsort(orders, (size_t)all, sizeof *orders, compare_ints);
    int last = orders[MIN(count, all) - 1], tied = 0, wanted = 0;
    for (int i = 0; i < all; i++) {
        tied += orders[i] == last;
        wanted += orders[i] == last && i < count;
    }
    for (int i = 0, rank = 0; i < all; i++) {
        int order = order_of_keeping(collection_at(saved, i));
        if (order < last || (order == last && is_in_spread(rank++, wanted, tied)))
            collection_add(kept, collection_at(saved, i));
    }
}

static bool keep_from(const SavedSection *saved, const Section *section, Collection *kept,
                      Context *context)
{
    int found = collection_count(saved->puzzles);
    if (found < MIN(saved->count, section->count))
        return fail(at_file(context, collection_at(saved->puzzles, 0)->file),
                    "this has only %d of the %d puzzles of \"%s\"" REMEDY
                    "restore the file, or run with `fresh` to deal anew",
                    found, saved->count, section->name);
    keep_subset(saved->puzzles, section->count, kept);
    return true;
}

/* Each saved puzzle of a section from the user's files, by the id of the first in its place. */
static GHashTable *index_outside(const Collection *saved)
{
    GHashTable *by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; saved && i < collection_count(saved); i++) {
        Entry *entry = collection_at(saved, i);
        if (entry->labels.deal)
            continue;
        g_auto(GStrv) earlier = replace_earlier_ids(entry);
        g_hash_table_insert(
            by_id, g_strdup(*earlier ? *earlier : puzzle_id(&entry->graded.puzzle).text), entry);
    }
    return by_id;
}

static void keep_outside(const BookPlan *plan, const Section *section, GHashTable *saved,
                         Collection *kept)
{
    for (int i = section->first; i < section->first + section->count; i++) {
        const Entry *place = collection_at(plan->places, i);
        const Entry *was = g_hash_table_lookup(saved, puzzle_id(&place->graded.puzzle).text);
        if (was && was->labels.replaces) {
            collection_add(kept, was);
            continue;
        }
        Labels *labels = &collection_add(kept, place)->labels;
        labels->number = was ? was->labels.number : 0;
        labels->added = 0;
        labels->replaces = NULL; /* another book's history */
    }
}

/* A section gets the saved one that is most like it. What is left goes to renamed sections. */
GPtrArray *reuse_find(const BookPlan *plan, const Collection *saved, int64_t seed, Context *context)
{
    static const Likeness passes[] = {
        {.name = true, .count = true}, {.name = true}, {.count = true}, {0}};
    g_autoptr(GArray) saved_sections = split_saved(saved);
    g_autoptr(GHashTable) saved_outside = index_outside(saved);
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func((GDestroyNotify)collection_free);
    for (int i = 0; i < plan->section_count; i++) {
        g_ptr_array_add(kept, collection_new());
        if (plan->sections[i].outside)
            keep_outside(plan, &plan->sections[i], saved_outside, kept->pdata[i]);
    }
    for (size_t pass = 0; pass < G_N_ELEMENTS(passes); pass++)
        for (int i = 0; i < plan->section_count; i++) {
            if (collection_count(kept->pdata[i]) > 0)
                continue;
            const SavedSection *found =
                claim(saved_sections, &plan->sections[i], seed, passes[pass]);
            if (found && !keep_from(found, &plan->sections[i], kept->pdata[i], context))
                return NULL;
        }
    return g_steal_pointer(&kept);
}

static int count_no_harder(const Collection *puzzles, int effort)
{
    int count = 0;
    for (int i = 0; i < collection_count(puzzles); i++)
        count += collection_at(puzzles, i)->graded.effort <= effort;
    return count;
}

/* A setter's puzzle may stand out of order, so a new one's place is counted, and not searched for.
 */
Collection *reuse_merge(const Collection *kept, const Graded *dealt, int count)
{
    Collection *merged = collection_new();
    int next = 0, added = collection_count(kept) ? collection_count(kept) + count : 0;
    for (int i = 0; i <= count; i++) {
        int before = i < count ? count_no_harder(kept, dealt[i].effort) : collection_count(kept);
        for (; next < before; next++)
            collection_add(merged, collection_at(kept, next));
        if (i < count)
            collection_add(merged, &(Entry){.graded = dealt[i], .labels.added = added});
    }
    return merged;
}
