#include "jobs/book/contents/outside.h"

#include "base/text.h"
#include "engine/puzzle/identity.h"

static void avoid_unread(BookPlan *plan, const SourceRequest *source, GHashTable *read,
                         Context *context)
{
    for (int i = 0; i < source->avoid.count; i++) {
        SourceRequest one = *source;
        one.avoid.paths += i;
        one.avoid.count = 1;
        if (g_hash_table_add(read, g_canonicalize_filename(one.avoid.paths[0], NULL)))
            source_avoid(&one, plan->avoided, context);
    }
}

void outside_read_avoided(BookPlan *plan, Context *context)
{
    const BookRequest *request = plan->request;
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    avoid_unread(plan, &request->source, read, context);
    for (int i = 0; i < request->section_count; i++)
        avoid_unread(plan, &request->sections[i].source, read, context);
}

typedef struct {
    const NamedFiles *files;
    Collection *puzzles; /* NULL if they could not be read */
    int taken;
} Supply;

struct Supplies {
    GArray *all; /* of Supply */
};

Supplies *supplies_new(void)
{
    Supplies *supplies = g_new(Supplies, 1);
    supplies->all = g_array_new(false, false, sizeof(Supply));
    return supplies;
}

static Supply *supply_at(const Supplies *supplies, guint index)
{
    return &g_array_index(supplies->all, Supply, index);
}

void supplies_free(Supplies *supplies)
{
    for (guint i = 0; i < supplies->all->len; i++)
        collection_free(supply_at(supplies, i)->puzzles);
    g_array_unref(supplies->all);
    g_free(supplies);
}

static Supply *find_supply(Supplies *supplies, const NamedFiles *files, Context *context)
{
    for (guint i = 0; i < supplies->all->len; i++)
        if (g_strv_equal(supply_at(supplies, i)->files->paths, files->paths))
            return supply_at(supplies, i);
    Supply supply = {.files = files, .puzzles = source_read(files, context)};
    g_array_append_val(supplies->all, supply);
    return supply_at(supplies, supplies->all->len - 1);
}

Collection *supplies_take(Supplies *supplies, const SectionRequest *request, Context *context)
{
    Supply *supply = find_supply(supplies, &request->source.from, context);
    if (!supply->puzzles)
        return NULL;
    int left = collection_count(supply->puzzles) - supply->taken;
    int count = request->count ? request->count : MAX(left, 1);
    if (count > left) {
        fail_input(at_origin(context, request->count_origin),
                   "%s has only %d puzzle%s%s, not %d" REMEDY "lower count, or add puzzles",
                   supply->files->paths[0], left, text_plural(left),
                   supply->taken ? " left after the earlier sections" : "", count);
        return NULL;
    }
    Collection *chosen = collection_new();
    for (int i = 0; i < count; i++)
        collection_add(chosen, collection_at(supply->puzzles, supply->taken++));
    return chosen;
}

void supplies_warn_of_rest(const Supplies *supplies, Context *context)
{
    for (guint i = 0; i < supplies->all->len; i++) {
        const Supply *supply = supply_at(supplies, i);
        if (supply->taken)
            source_warn_of_unprinted(supply->files, collection_count(supply->puzzles),
                                     supply->taken, "to print them all, raise the section's count",
                                     context);
    }
}

void outside_check_repeats(const BookPlan *plan, Context *context)
{
    g_autoptr(GHashTable) first_with_key =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (const Section *section = plan->sections; section < plan->sections + plan->section_count;
         section++)
        for (int i = section->first; section->outside && i < section->first + section->count; i++) {
            const Entry *entry = collection_at(plan->places, i);
            uint64_t key = puzzle_key(&entry->graded.puzzle);
            const Entry *earlier = g_hash_table_lookup(first_with_key, &key);
            if (!earlier)
                g_hash_table_insert(first_with_key, g_memdup2(&key, sizeof key), (void *)entry);
            else if (earlier < collection_at(plan->places, section->first))
                fail(at_entry(context, entry),
                     "an earlier section has this puzzle too, perhaps turned or mirrored, from "
                     "%s:%d" REMEDY "remove one of them",
                     earlier->file, earlier->line);
        }
}
