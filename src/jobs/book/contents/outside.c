#include "jobs/book/contents/outside.h"

#include "base/text.h"
#include "jobs/publication/model/keys.h"
#include "jobs/publication/series.h"

#include <string.h>

static void avoid_unread(Build *build, const SourceRequest *source, GHashTable *read,
                         Context *context)
{
    for (int i = 0; i < source->avoid.count; i++) {
        SourceRequest one = *source;
        one.avoid.paths += i;
        one.avoid.count = 1;
        if (g_hash_table_add(read, g_canonicalize_filename(one.avoid.paths[0], NULL)))
            series_avoid(build, &one, context);
    }
}

void outside_read_avoided(const BookRequest *request, Build *build, Context *context)
{
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    avoid_unread(build, &request->source, read, context);
    for (int i = 0; i < request->section_count; i++)
        avoid_unread(build, &request->sections[i].source, read, context);
}

typedef struct {
    const NamedFiles *files;
    Collection *puzzles; /* NULL if they could not be read */
    int taken;
} Supply;

struct Supplies {
    GArray *all; /* of Supply */
    const Build *build;
    guint next_place; /* among the build's */
};

Supplies *supplies_new(const Build *build)
{
    Supplies *supplies = g_new(Supplies, 1);
    *supplies = (Supplies){g_array_new(false, false, sizeof(Supply)), build};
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

/* The puzzles of the next saved section that came from a file, or NULL if there is none. */
static Collection *take_saved(Supplies *supplies)
{
    const Places *places = supplies->build->places;
    g_autoptr(Collection) chosen = collection_new();
    for (; supplies->next_place < places->len; supplies->next_place++) {
        const Place *place = places_at(places, supplies->next_place);
        bool is_from_file =
            place->standing == PLACE_IN_PRINT && strcmp(place->recipe, FILE_RECIPE) == 0;
        if (collection_count(chosen) && (!is_from_file || place->rank == 0))
            break;
        if (!is_from_file)
            continue;
        Entry entry = *place_puzzle(supplies->build->publication, place);
        entry.labels.replaces = place->labels.replaces;
        collection_add(chosen, &entry);
    }
    return collection_count(chosen) ? g_steal_pointer(&chosen) : NULL;
}

Collection *supplies_take(Supplies *supplies, const SectionRequest *request, Context *context)
{
    Collection *saved = supplies->build ? take_saved(supplies) : NULL;
    if (saved)
        return saved;
    Supply *supply = find_supply(supplies, &request->source.from, context);
    if (!supply->puzzles)
        return NULL;
    int left = collection_count(supply->puzzles) - supply->taken;
    int count = request->count ? request->count : MAX(left, 1);
    if (count > left) {
        fail_input(at_origin(context, request->count_origin),
                   "%s has only %d puzzle%s%s, not %d" REMEDY "lower `count`, or add puzzles",
                   supply->files->paths[0], left, text_plural(left),
                   supply->taken ? " left after the earlier sections" : "", count);
        return NULL;
    }
    Collection *chosen = collection_new();
    for (int i = 0; i < count; i++) /* what it replaced is another book's history */
        collection_add(chosen, collection_at(supply->puzzles, supply->taken++))->labels.replaces =
            NULL;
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
