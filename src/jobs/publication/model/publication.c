#include "jobs/publication/model/publication.h"

#include "base/text.h"
#include "engine/puzzle/identity.h"

#include <string.h>

Places *places_new(void)
{
    return g_array_new(false, false, sizeof(Place));
}

static int compare_places(const void *one, const void *other)
{
    const Place *a = one, *b = other;
    if (a->standing != b->standing)
        return (int)a->standing - (int)b->standing;
    if (a->labels.date != b->labels.date && g_strcmp0(a->labels.date, b->labels.date) != 0)
        return g_strcmp0(a->labels.date, b->labels.date);
    if (a->labels.date && a->rank != b->rank)
        return a->rank - b->rank;
    if (a->labels.number != b->labels.number)
        return a->labels.number - b->labels.number;
    return a->key != b->key ? strcmp(a->key, b->key) : strcmp(a->recipe, b->recipe);
}

Places *places_in_print(const Places *places)
{
    Places *in_print = places_new();
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_IN_PRINT)
            g_array_append_vals(in_print, place, 1);
    return in_print;
}

GHashTable *places_by_key(const Places *places)
{
    GHashTable *by_key = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_IN_PRINT)
            g_hash_table_insert(by_key, (char *)place->key, place);
    return by_key;
}

static guint hash_place(const void *place)
{
    return g_str_hash(((const Place *)place)->key);
}

static gboolean is_same_place(const void *one, const void *other)
{
    const Place *a = one, *b = other;
    return strcmp(a->key, b->key) == 0 && strcmp(a->recipe, b->recipe) == 0;
}

GHashTable *places_index(const Places *places)
{
    GHashTable *index = g_hash_table_new(hash_place, is_same_place);
    FOR_EACH_PLACE (place, places)
        g_hash_table_add(index, place);
    return index;
}

static void clear_version(void *version)
{
    g_clear_pointer(&((Version *)version)->changes, g_ptr_array_unref);
}

Publication *publication_new(const char *job)
{
    Publication *publication = g_new(Publication, 1);
    *publication = (Publication){.earlier = text_tree_new(NULL),
                                 .shunned = text_tree_new(NULL),
                                 .puzzles = collection_new(),
                                 .places = places_new(),
                                 .versions = g_array_new(false, false, sizeof(Version)),
                                 .settings = json_object(),
                                 .uncopied = text_tree_new(g_free),
                                 .files = text_tree_new(g_free),
                                 .pages = text_tree_new(g_free),
                                 .issue_files = text_tree_new(g_free)};
    publication->job = publication_keep(publication, job);
    g_array_set_clear_func(publication->versions, clear_version);
    return publication;
}

void publication_free(Publication *publication)
{
    if (!publication)
        return;
    GTree *trees[] = {publication->earlier, publication->shunned, publication->uncopied,
                      publication->files,   publication->pages,   publication->issue_files};
    for (size_t i = 0; i < G_N_ELEMENTS(trees); i++)
        g_tree_unref(trees[i]);
    collection_free(publication->puzzles);
    g_array_unref(publication->places);
    g_array_unref(publication->versions);
    json_decref(publication->settings);
    g_free(publication);
}

const char *publication_keep(Publication *publication, const char *text)
{
    return collection_keep(publication->puzzles, text);
}

const char *publication_take(Publication *publication, char *text)
{
    const char *kept = publication_keep(publication, text);
    g_free(text);
    return kept;
}

int publication_last_printed(const Publication *publication)
{
    int number = publication_latest(publication);
    while (number && !publication_version(publication, number)->is_printed)
        number--;
    return number;
}

Places *publication_places(const Publication *publication, int version)
{
    Places *places = places_new();
    FOR_EACH_PLACE (place, publication->places)
        if (place->since <= version && (!place->until || version < place->until))
            g_array_append_vals(places, place, 1);
    g_array_sort(places, compare_places);
    return places;
}

static void take_as_stated(const Entry *entry, Graded *graded)
{
    const char *digits = entry->stated_solution ? entry->stated_solution : "";
    for (int cell = 0; cell < rules_cells(&graded->puzzle.rules) && digits[cell]; cell++)
        graded->solution.digits[cell] = (uint8_t)CLAMP(digits[cell] - '0', 1, MAX_SIZE);
    int level = entry->stated_level ? text_find(entry->stated_level, level_names) : -1;
    graded->level = level < 0 ? LEVEL_UNGRADED : (Level)level;
    graded->effort = entry->stated_effort;
}

int publication_add_puzzle(Publication *publication, const Entry *entry)
{
    const Labels *labels = &entry->labels;
    Entry puzzle = {
        .graded = entry->graded,
        .labels = {labels->title, labels->author, labels->ruleset, .extra = labels->extra},
        .file = entry->file,
        .line = entry->line};
    if (!entry->graded.solution.digits[0])
        take_as_stated(entry, &puzzle.graded);
    collection_add(publication->puzzles, &puzzle);
    return collection_count(publication->puzzles) - 1;
}

Entry place_entry(const Publication *publication, const Place *place)
{
    Entry entry = *place_puzzle(publication, place);
    Labels own = entry.labels;
    entry.labels = place->labels;
    entry.labels.title = own.title;
    entry.labels.author = own.author;
    entry.labels.ruleset = own.ruleset;
    entry.labels.extra = own.extra;
    return entry;
}

Place place_rejecting(Publication *publication, const char *id, int puzzle)
{
    return (Place){.key = publication_keep(publication, id),
                   .recipe = publication_keep(publication, ""),
                   .standing = PLACE_REJECTED,
                   .puzzle = puzzle};
}

/* A user may put back a puzzle that they once replaced, and it is then rejected no longer. */
static void forgive(const Publication *publication, Places *places)
{
    g_autoptr(GTree) rejected = text_tree_new(NULL);
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_REJECTED)
            g_tree_insert(rejected, g_strdup(place->key), place);
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_IN_PRINT && g_tree_nnodes(rejected))
            g_tree_remove(rejected,
                          puzzle_id(&place_puzzle(publication, place)->graded.puzzle).text);
    for (guint i = places->len; i-- > 0;)
        if (places_at(places, i)->standing == PLACE_REJECTED &&
            g_tree_lookup(rejected, places_at(places, i)->key) != places_at(places, i))
            g_array_remove_index_fast(places, i);
}

Places *places_settle(Publication *publication, const Places *wanted, const Places *others)
{
    g_autoptr(GHashTable) index = places_index(wanted), in_print = places_by_key(wanted);
    Places *places = g_array_copy((Places *)wanted);
    FOR_EACH_PLACE (other, others) {
        if (g_hash_table_contains(index, other))
            continue;
        Place place = *other;
        if (place.standing == PLACE_IN_PRINT ||
            (place.standing == PLACE_REMOVED && g_hash_table_contains(in_print, place.key)))
            place.standing = PLACE_SPARE;
        g_array_append_val(places, place);
    }
    FOR_EACH_PLACE (place, places) {
        place->key = publication_keep(publication, place->key);
        place->recipe = publication_keep(publication, place->recipe);
        collection_keep_labels(publication->puzzles, &place->labels);
    }
    forgive(publication, places);
    g_array_sort(places, compare_places);
    return places;
}

Places *publication_go_back(Publication *publication, int version)
{
    g_autoptr(Places) latest = publication_latest_places(publication);
    g_autoptr(Places) earlier = publication_places(publication, version);
    FOR_EACH_PLACE (place, earlier)
        place->cause = CAUSE_RETURNED;
    FOR_EACH_PLACE (place, latest)
        place->standing = place->standing == PLACE_REMOVED ? PLACE_SPARE : place->standing;
    return places_settle(publication, earlier, latest);
}

/* Each is greater than the one before. */
typedef enum { DIFFERS_NOT, DIFFERS_BY_PRINTING, DIFFERS_IN_LABELS, DIFFERS_IN_PUZZLE } Difference;

/* Equal strings of a publication have one address. */
static Difference difference(const Place *was, const Place *is)
{
    const Labels *a = &was->labels, *b = &is->labels;
    if (was->puzzle != is->puzzle || was->standing != is->standing ||
        was->is_chosen != is->is_chosen || was->is_pinned != is->is_pinned)
        return DIFFERS_IN_PUZZLE;
    bool same_look = a->style == b->style && a->series == b->series;
    if (was->rank != is->rank || a->number != b->number || a->section != b->section ||
        a->pupil != b->pupil || a->sheet != b->sheet || a->large_print != b->large_print ||
        a->code != b->code || a->replaces != b->replaces || a->seed != b->seed ||
        (!same_look && !was->is_draft))
        return DIFFERS_IN_LABELS;
    return same_look && was->is_draft == is->is_draft ? DIFFERS_NOT : DIFFERS_BY_PRINTING;
}

static Difference greatest_difference(const Places *earlier, const Places *places)
{
    g_autoptr(GHashTable) index = places_index(earlier);
    Difference greatest = earlier->len == places->len ? DIFFERS_NOT : DIFFERS_IN_PUZZLE;
    FOR_EACH_PLACE (place, places) {
        const Place *was = g_hash_table_lookup(index, place);
        greatest = MAX(greatest, was ? difference(was, place) : DIFFERS_IN_PUZZLE);
    }
    return greatest;
}

/* Only what has changed is added, so the history grows by no more than that. */
static void record_places(Publication *publication, const Places *places, int version)
{
    g_autoptr(GHashTable) changed = places_index(places);
    Places *all = places_new();
    FOR_EACH_PLACE (was, publication->places) {
        const Place *is = was->until ? NULL : g_hash_table_lookup(changed, was);
        if (is && difference(was, is) == DIFFERS_NOT) {
            was->labels.deal = is->labels.deal; /* it has the count, which each run gives anew */
            g_hash_table_remove(changed, is);
        } else if (!was->until) {
            was->until = version;
        }
        if (was->until != was->since)
            g_array_append_vals(all, was, 1);
    }
    FOR_EACH_PLACE (place, places) {
        Place copy = *place;
        copy.since = version;
        copy.until = 0;
        if (g_hash_table_contains(changed, place))
            g_array_append_val(all, copy);
    }
    g_array_unref(publication->places);
    publication->places = all;
}

bool publication_commit(Publication *publication, const Places *places, Version version,
                        bool goes_back)
{
    int number = publication_latest(publication);
    Version *latest = publication_version(publication, number);
    g_autoptr(Places) earlier = publication_places(publication, number);
    g_autoptr(GPtrArray) settings =
        publication_differences(publication, latest ? latest->settings : NULL, version.settings);
    Difference greatest =
        MAX(greatest_difference(earlier, places), settings->len ? DIFFERS_IN_LABELS : DIFFERS_NOT);
    bool is_new = !latest || goes_back || greatest == DIFFERS_IN_PUZZLE ||
                  (greatest == DIFFERS_IN_LABELS && (latest->is_printed || !latest->is_slight));
    if (is_new) {
        version.previous = goes_back ? version.previous : number;
        version.is_slight = latest && !goes_back && greatest < DIFFERS_IN_PUZZLE;
        g_array_append_val(publication->versions, version);
    } else {
        latest->settings = version.settings;
        latest->holds = version.holds;
        latest->is_printed |= version.is_printed;
    }
    record_places(publication, places, number + is_new);
    if (!publication->id)
        publication->id = version.holds;
    return is_new;
}

GPtrArray *publication_differences(const Publication *publication, const char *one,
                                   const char *other)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    json_t *first = json_object_get(json_object_get(publication->settings, one), "values");
    json_t *second = json_object_get(json_object_get(publication->settings, other), "values");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (second ? first : NULL, name, value)
        if (!json_equal(value, json_object_get(second, name)))
            g_ptr_array_add(names, g_strdup(name));
    json_object_foreach (first ? second : NULL, name, value)
        if (!json_object_get(first, name))
            g_ptr_array_add(names, g_strdup(name));
    text_sort(names);
    return names;
}
