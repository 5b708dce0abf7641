#include "jobs/publication/stored/records.h"

#include "base/date.h"
#include "base/decode.h"
#include "base/puzzle_name.h"
#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "io/formats/collection.h"
#include "io/formats/record.h"
#include "jobs/common/source.h"
#include "jobs/publication/model/keys.h"

#include <stdlib.h>
#include <string.h>

#define COUNT_FIELD " count="
#define RESTORE "restore the file, or run with `fresh` to deal anew"

GBytes *records_of(const Publication *publication, const Places *places)
{
    GString *text = g_string_new("");
    FOR_EACH_PLACE (place, places) {
        if (place->standing != PLACE_IN_PRINT)
            continue;
        Entry entry = place_entry(publication, place);
        record_write(&entry.graded, &entry.labels, text);
    }
    return g_string_free_to_bytes(text);
}

Collection *records_read(GBytes *bytes, const char *path, Context *context)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    g_autofree char *text =
        text_decode(g_string_new_len(data, (gssize)length), path, NULL, context);
    g_autoptr(Collection) records = collection_new();
    records->keeps_extras = true;
    return text && puzzles_parse(text, path, records, context) ? g_steal_pointer(&records) : NULL;
}

/* Its rules and clues, just as they stand. The caller frees the text. */
static char *exact_text(const Puzzle *puzzle)
{
    GString *text = g_string_new("");
    record_write(&(Graded){.puzzle = *puzzle}, NULL, text);
    return g_string_free(text, false);
}

static uint64_t fingerprint_of(const Puzzle *puzzle, int number)
{
    g_autofree char *text = exact_text(puzzle);
    return random_mix(((uint64_t)g_str_hash(text) << 32) + (uint64_t)number);
}

static const char *fingerprint_text(Publication *publication, uint64_t sum)
{
    return publication_take(publication,
                            g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)sum));
}

const char *records_fingerprint(Publication *publication, const Collection *records)
{
    uint64_t sum = 0;
    for (int i = 0; i < collection_count(records); i++)
        sum += fingerprint_of(&collection_at(records, i)->graded.puzzle,
                              collection_at(records, i)->labels.number);
    return fingerprint_text(publication, sum);
}

const char *places_fingerprint(Publication *publication, const Places *places)
{
    uint64_t sum = 0;
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_IN_PRINT)
            sum += fingerprint_of(&place_puzzle(publication, place)->graded.puzzle,
                                  place->labels.number);
    return fingerprint_text(publication, sum);
}

const char *records_job(const Collection *records)
{
    for (int i = 0; i < collection_count(records); i++)
        if (!collection_at(records, i)->labels.number)
            return NULL;
    const Labels *first = &collection_at(records, 0)->labels;
    return first->date ? "daily" : first->pupil ? "worksheet" : first->section ? "book" : NULL;
}

/* The index, plus one, of each of the publication's puzzles, by its exact text. */
static GHashTable *index_puzzles(const Publication *publication)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < collection_count(publication->puzzles); i++)
        g_hash_table_insert(index,
                            exact_text(&collection_at(publication->puzzles, i)->graded.puzzle),
                            g_memdup2(&i, sizeof i));
    return index;
}

static int find_puzzle(GHashTable *index, const Entry *record)
{
    g_autofree char *text = exact_text(&record->graded.puzzle);
    const int *found = g_hash_table_lookup(index, text);
    return found ? *found : NO_PUZZLE;
}

void records_merge(Publication *publication, const Collection *records)
{
    g_autoptr(GHashTable) index = index_puzzles(publication);
    g_autoptr(Places) printed =
        publication_places(publication, publication_last_printed(publication));
    FOR_EACH_PLACE (place,
                    printed) /* where a puzzle is held twice, this is the one that is meant */
        if (place->standing == PLACE_IN_PRINT)
            g_hash_table_insert(index, exact_text(&place_puzzle(publication, place)->graded.puzzle),
                                g_memdup2(&place->puzzle, sizeof place->puzzle));
    for (int i = 0; i < collection_count(records); i++) {
        const Labels *added = &collection_at(records, i)->labels;
        int found = find_puzzle(index, collection_at(records, i));
        if (found == NO_PUZZLE)
            continue;
        Labels *labels = &collection_at(publication->puzzles, found)->labels;
        *labels = (Labels){added->title, added->author, added->ruleset, .extra = added->extra};
        collection_keep_labels(publication->puzzles, labels);
    }
}

/* Where the records of one section or sheet end. A section may have a twin, so it has no more than
 * its count. */
static guint end_of_run(const Places *places, guint first, long most)
{
    const Labels *start = &places_at(places, first)->labels;
    guint end = first;
    for (; end < places->len && (long)(end - first) < most; end++) {
        const Labels *labels = &places_at(places, end)->labels;
        if (labels->section != start->section || labels->pupil != start->pupil ||
            (!start->pupil && labels->deal != start->deal))
            break;
    }
    return end;
}

static char *recipe_in(const char *deal)
{
    const char *count = strstr(deal, COUNT_FIELD);
    return count ? g_strndup(deal, (gsize)(count - deal)) : g_strdup(deal);
}

static long number_in(const char *deal, const char *field, long otherwise)
{
    const char *found = deal ? strstr(deal, field) : NULL;
    return found ? MAX(strtol(found + strlen(field), NULL, 10), 0) : otherwise;
}

static int compare_slots(const void *one, const void *other)
{
    uint32_t a = slot_position(*(const int *)one), b = slot_position(*(const int *)other);
    return (a > b) - (a < b);
}

static void name_dealt_section(Publication *publication, Place *section, int count,
                               GHashTable *twins)
{
    const char *deal = section->labels.deal;
    g_autofree char *recipe = recipe_in(deal),
                    *digest = section_digest(recipe, number_in(deal, " seed=", 0));
    int twin = counts_add(twins, digest);
    g_autofree int *slots = g_new(int, count);
    for (int i = 0; i < count; i++)
        slots[i] = i + 1;
    qsort(slots, (size_t)count, sizeof *slots, compare_slots);
    for (int i = 0; i < count; i++) {
        section[i].key = publication_take(publication, section_key(digest, twin, slots[i]));
        section[i].recipe = publication_keep(publication, digest);
    }
}

static void name_file_place(Publication *publication, Place *place, GHashTable *counts)
{
    Entry entry = place_entry(publication, place);
    place->key = publication_take(publication, file_key(&entry, counts));
    place->recipe = FILE_RECIPE;
}

static bool name_book(Publication *publication, Places *places, Context *context)
{
    g_autoptr(GHashTable) counts = counts_new();
    for (guint first = 0, end = 0; first < places->len; first = end) {
        Place *section = places_at(places, first);
        long wanted = MAX(number_in(section->labels.deal, COUNT_FIELD, G_MAXINT), 1);
        end = end_of_run(places, first, wanted);
        int count = (int)(end - first);
        if (section->labels.deal && count < wanted)
            return fail(context, "this has only %d of the %ld puzzles of \"%s\"" REMEDY RESTORE,
                        count, wanted, section->labels.section ? section->labels.section : "");
        if (section->labels.deal)
            name_dealt_section(publication, section, count, counts);
        for (int i = 0; i < count; i++) {
            section[i].rank = i;
            if (!section->labels.deal)
                name_file_place(publication, &section[i], counts);
        }
    }
    return true;
}

static const char *sheet_recipe(Publication *publication, const Place *place)
{
    const Graded *graded = &place_puzzle(publication, place)->graded;
    Recipe usual = {graded->puzzle.rules, graded->level, .symmetry = SYMMETRY_HALF_TURN};
    g_autofree char *text =
        place->labels.deal ? recipe_in(place->labels.deal) : source_recipe_text(&usual, false);
    return publication_take(publication, recipe_digest(text));
}

/* One week's sheets, as they are named. */
typedef struct {
    int number, handouts;
    bool is_shared;
    GHashTable *owners;
} Week;

static char *owner_of(const Publication *publication, const Place *sheet, int each, Week *week)
{
    if (!week->is_shared)
        return pupil_owner(sheet->labels.pupil, week->owners);
    const Graded *first = &place_puzzle(publication, sheet)->graded;
    Level level = first->level;
    for (int i = 1; i < each; i++)
        level =
            place_puzzle(publication, &sheet[i])->graded.level == level ? level : LEVEL_UNGRADED;
    return group_owner(first->puzzle.rules.size, level);
}

static void name_sheet(Publication *publication, Place *sheet, int each, Week *week)
{
    g_autoptr(GString) numbers = g_string_new("");
    for (const char *name = sheet->labels.pupil; name; name = strchr(name + 1, '\n'))
        g_string_append_printf(numbers, "%s%d", numbers->len ? " " : "", ++week->handouts);
    g_autofree const Place **slots = g_new(const Place *, each);
    for (int i = 0; i < each; i++)
        slots[i] = &sheet[i];
    g_autofree char *owner = owner_of(publication, sheet, each, week),
                    *code = sheet_code(publication, slots, each, 0);
    for (int i = 0; i < each; i++) {
        Labels *labels = &sheet[i].labels;
        sheet[i].key = publication_take(
            publication,
            sheet_key((SheetKey){MAX(labels->seed, 0), week->number, 1, i + 1, owner}));
        labels->sheet = labels->sheet ? labels->sheet : publication_keep(publication, numbers->str);
        labels->code = labels->code ? labels->code : publication_keep(publication, code);
    }
}

/* Namesakes' sheets run together, so a sheet is as long as the shortest run of records. */
static bool name_class(Publication *publication, Places *places, Context *context)
{
    Place *last = places_at(places, places->len - 1);
    guint count = places->len - (g_strcmp0(last->labels.section, DEMONSTRATION) == 0), each = count;
    g_autoptr(GHashTable) owners = counts_new();
    Week week = {.owners = owners};
    bool whole = count > 0;
    for (guint first = 0, end = 0; first < count; first = end) {
        const Labels *labels = &places_at(places, first)->labels;
        end = end_of_run(places, first, G_MAXINT);
        each = MIN(each, end - first);
        whole &= labels->pupil && *labels->pupil && labels->number == (int)first + 1;
        week.is_shared |= labels->pupil && strchr(labels->pupil, '\n');
    }
    if (!whole || count % each != 0 || last->labels.number != (int)places->len)
        return fail_input(context, "these are not the records of a whole set of sheets" REMEDY
                                   "restore the file");
    for (guint first = 0; first < count; first += each) {
        Place *sheet = places_at(places, first);
        if (first == 0 || sheet->labels.section != sheet[-1].labels.section) {
            week = (Week){week.number + 1, .is_shared = week.is_shared, .owners = owners};
            g_hash_table_remove_all(owners);
        }
        name_sheet(publication, sheet, (int)each, &week);
    }
    if (count < places->len)
        last->key = publication_take(
            publication, sheet_key((SheetKey){MAX(last->labels.seed, 0), 0, 1, 1, DEMONSTRATION}));
    FOR_EACH_PLACE (place, places)
        place->recipe = sheet_recipe(publication, place);
    return true;
}

static bool name_issues(Publication *publication, Places *places, Context *context)
{
    g_autoptr(GHashTable) last_of_series =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH_PLACE (place, places) {
        Context *here = at_entry(context, place_puzzle(publication, place));
        Labels *labels = &place->labels;
        if (labels->section && !puzzle_name_check(labels->section, here))
            return false;
        g_autofree char *suffix = series_suffix(labels->section);
        const Place *before = g_hash_table_lookup(last_of_series, suffix);
        int day = date_or_none(labels->date);
        if (!day || (before && (day <= date_or_none(before->labels.date) ||
                                labels->number <= before->labels.number)))
            return fail_input(here, "this is not a numbered issue in order of date" REMEDY
                                    "restore the file, or choose another folder with `output`");
        /* The date names the issue's files, so it is written anew in its one safe form. */
        labels->date = publication_keep(publication, date_text(day).text);
        place->key = publication_take(publication, g_strconcat(labels->date, suffix, NULL));
        place->recipe = "";
        if (place != places_at(places, 0) && place[-1].labels.date == labels->date)
            place->rank = place[-1].rank + 1;
        g_hash_table_insert(last_of_series, g_steal_pointer(&suffix), place);
    }
    return true;
}

static void add_rejected(Publication *publication, Places *places)
{
    g_autoptr(GTree) ids = text_tree_new(NULL);
    FOR_EACH_PLACE (place, places) {
        g_auto(GStrv) earlier =
            g_strsplit(place->labels.replaces ? place->labels.replaces : "", " ", -1);
        for (char **id = earlier; *id; id++)
            g_tree_insert(ids, g_strdup(*id), NULL);
    }
    for (int i = 0; g_tree_nnodes(ids) && i < collection_count(publication->puzzles); i++) {
        PuzzleId id = puzzle_id(&collection_at(publication->puzzles, i)->graded.puzzle);
        Place rejected = place_rejecting(publication, id.text, i);
        if (g_tree_remove(ids, id.text))
            g_array_append_val(places, rejected);
    }
    FOR_EACH_NODE (node, ids) {
        Place rejected = place_rejecting(publication, g_tree_node_key(node), NO_PUZZLE);
        g_array_append_val(places, rejected);
    }
}

/* 0 if none of them says. */
static int volume_of(const Places *places)
{
    FOR_EACH_PLACE (place, places)
        if (section_key_parse(place->key, &(int){0}, &(int){0}) && strchr(place->recipe, '/'))
            return (int)strtol(strchr(place->recipe, '/') + 1, NULL, 10);
    return 0;
}

Places *records_to_places(Publication *publication, const Collection *records, Context *context)
{
    g_autoptr(GHashTable) index = index_puzzles(publication);
    g_autoptr(Places) places = places_new();
    for (int i = 0; i < collection_count(records); i++) {
        const Entry *record = collection_at(records, i);
        Place place = {.puzzle = find_puzzle(index, record),
                       .is_chosen = record->labels.replaces != NULL,
                       .cause = record->labels.replaces ? CAUSE_REPLACED : CAUSE_NEW,
                       .labels = record->labels};
        if (place.puzzle == NO_PUZZLE)
            place.puzzle = publication_add_puzzle(publication, record);
        place.labels.title = place.labels.author = place.labels.ruleset = place.labels.extra = NULL;
        collection_keep_labels(publication->puzzles, &place.labels);
        g_array_append_val(places, place);
    }
    Context *here = at_file(context, collection_at(records, 0)->file);
    bool named = strcmp(publication->job, "book") == 0    ? name_book(publication, places, here)
                 : strcmp(publication->job, "daily") == 0 ? name_issues(publication, places, here)
                                                          : name_class(publication, places, here);
    if (!named)
        return NULL;
    add_rejected(publication, places);
    g_autoptr(Places) latest = publication_latest_places(publication);
    if (volume_of(latest))
        places_set_volume(publication, places, volume_of(latest));
    return places_settle(publication, places, latest);
}

void places_set_volume(Publication *publication, Places *places, int volume)
{
    FOR_EACH_PLACE (place, places)
        if (section_key_parse(place->key, &(int){0}, &(int){0}) && !strchr(place->recipe, '/') &&
            place->standing != PLACE_REJECTED)
            place->recipe = publication_take(publication, section_recipe(place->recipe, volume));
}
