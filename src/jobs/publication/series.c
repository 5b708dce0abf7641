#include "jobs/publication/series.h"

#include "base/fence.h"
#include "jobs/common/request.h"
#include "jobs/publication/stored/memory.h"

#include <string.h>

/* A shunned puzzle is its key in hexadecimal, or its id if no more is known. */
enum { KEY_DIGITS = 16 };
/* The ids of the earlier volumes stand so near the start of a state. */
enum { HEAD_BYTES = 32 << 10 };

/* The paths of the folders beside this one whose state has these words near its start. */
static GPtrArray *folders_beside(const char *path, const char *words)
{
    g_autofree char *above = path_via(path, "..");
    g_autoptr(Folder) parent = folder_open(above, FOLDER_READ, NULL);
    g_autoptr(GPtrArray) names = parent ? folder_list(parent, "") : g_ptr_array_new();
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_build_filename(names->pdata[i], STATE_FILE, NULL);
        g_autoptr(GBytes) state = folder_read(parent, name);
        gsize length = 0;
        const char *text = state ? g_bytes_get_data(state, &length) : NULL;
        if (text && g_strstr_len(text, (gssize)MIN(length, HEAD_BYTES), words))
            g_ptr_array_add(found, path_via(above, names->pdata[i]));
    }
    return found;
}

/* The file that a publication was last made from, or NULL. The caller frees it. */
static char *file_of(const Publication *publication, const char *folder)
{
    const char *file =
        json_string_value(json_object_get(publication_latest_memory(publication), "file"));
    return file ? path_recall(folder, file) : NULL;
}

/* A usual folder counts unless it is another file's, and any other only if it is this file's. */
static Publication *book_in(const char *folder, const char *file, bool is_usual, Context *context)
{
    g_autoptr(Context) quiet = context_new(context->host, NULL);
    g_autoptr(Publication) book = fence_check(folder, quiet)
                                      ? publication_peek(folder, "book", is_usual ? context : quiet)
                                      : NULL;
    g_autofree char *made_from = book ? file_of(book, folder) : NULL;
    g_autofree char *way = made_from ? path_from(".", made_from) : NULL,
                    *own = path_from(".", file);
    bool is_its_own = g_strcmp0(way, own) == 0;
    bool is_anothers = made_from && !is_its_own && g_file_test(made_from, G_FILE_TEST_EXISTS);
    return book && (is_usual ? !is_anothers : is_its_own && !book->is_edition)
               ? g_steal_pointer(&book)
               : NULL;
}

/* A book that knows its original or its earlier volumes takes no stranger for one of them. */
static bool is_stranger(const Publication *book, const Publication *seeker)
{
    return seeker && (seeker->is_edition || g_tree_nnodes(seeker->earlier)) &&
           g_strcmp0(book->id, seeker->id) != 0 && !g_tree_lookup_node(seeker->earlier, book->id);
}

Publication *series_find_book(const char *file, const char *near, const Publication *seeker,
                              char **folder, Context *context)
{
    enum { USUAL_FOLDERS = 2 }; /* from here, and from the file */
    g_autofree char *usual = usual_folder("book", file), *beside_file = g_path_get_dirname(file);
    g_autoptr(GPtrArray) folders =
        near ? folders_beside(near, "\"book\"") : g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_insert(folders, 0, path_via(beside_file, usual));
    g_ptr_array_insert(folders, 0, g_strdup(usual));
    for (guint i = 0; i < folders->len && !context_failed(context); i++) {
        Publication *book = book_in(folders->pdata[i], file, i < USUAL_FOLDERS, context);
        if (book && i >= USUAL_FOLDERS && is_stranger(book, seeker))
            g_clear_pointer(&book, publication_free);
        if (book && folder)
            *folder = g_strdup(folders->pdata[i]);
        if (book)
            return book;
    }
    return NULL;
}

static char *key_name(uint64_t key)
{
    return g_strdup_printf("%0*" G_GINT64_MODIFIER "x", KEY_DIGITS, (guint64)key);
}

static char *shunned_name(const Publication *publication, const Place *place)
{
    if (place->puzzle == NO_PUZZLE)
        return g_strdup(place->key);
    return key_name(graded_key(&place_puzzle(publication, place)->graded));
}

static void add_names(GTree *names, GTree *more)
{
    FOR_EACH_NODE (node, more)
        g_tree_insert(names, g_strdup(g_tree_node_key(node)), NULL);
}

/* Those of its latest version that have this standing. */
static void shun(GTree *shunned, const Publication *publication, Standing standing)
{
    FOR_EACH_PLACE (place, publication->places)
        if (!place->until && place->standing == standing)
            g_tree_insert(shunned, shunned_name(publication, place), NULL);
}

static void add_shunned(Seen *seen, GTree *shunned)
{
    FOR_EACH_NODE (node, shunned) {
        const char *name = g_tree_node_key(node);
        if (strlen(name) == KEY_DIGITS)
            seen_add(seen, g_ascii_strtoull(name, NULL, 16));
        else
            seen_add_id(seen, name);
    }
}

void series_add_earlier(Build *build, const Publication *earlier)
{
    Publication *publication = build->publication;
    shun(publication->shunned, earlier, PLACE_IN_PRINT);
    shun(publication->shunned, earlier, PLACE_REJECTED);
    add_names(publication->shunned, earlier->shunned);
    add_names(publication->earlier, earlier->earlier);
    g_tree_insert(publication->earlier, g_strdup(earlier->id), NULL);
}

void series_follow(Build *build, const Publication *earlier)
{
    g_autoptr(GTree) in_print = text_tree_new(NULL);
    shun(in_print, earlier, PLACE_IN_PRINT);
    add_shunned(build->avoided, in_print);
    series_add_earlier(build, earlier);
}

/* A later run cannot read them again. */
static void shun_piped(Build *build, const Seen *piped)
{
    g_autoptr(GArray) keys = seen_keys(piped);
    for (guint i = 0; i < keys->len; i++)
        g_tree_insert(build->publication->shunned, key_name(g_array_index(keys, uint64_t, i)),
                      NULL);
}

bool series_avoid(Build *build, const SourceRequest *source, Context *context)
{
    if (build->replays)
        return true;
    g_autoptr(Seen) avoided = seen_new();
    if (!source_avoid(source, avoided, context))
        return false;
    seen_add_all(build->avoided, avoided);
    for (int i = 0; i < source->avoid.count; i++) {
        if (path_is_pipe(source->avoid.paths[i]))
            shun_piped(build, avoided);
        g_autofree char *name = g_path_get_basename(source->avoid.paths[i]),
                        *folder = g_path_get_dirname(source->avoid.paths[i]);
        g_autoptr(Context) quiet = context_new(context->host, NULL);
        g_autoptr(Publication) earlier =
            strcmp(name, PUZZLES_FILE) == 0
                ? publication_peek(folder, build->publication->job, quiet)
                : NULL;
        if (earlier && g_strcmp0(earlier->id, build->publication->id) != 0)
            series_add_earlier(build, earlier);
    }
    return true;
}

static void warn_of_overlap(const Wishes *wishes, const Publication *later, const char *folder,
                            Context *context)
{
    g_autoptr(Places) places = publication_latest_places(later);
    if (strcmp(later->job, "book") != 0 || later->is_edition || !places->len || !wishes->len)
        return;
    int next = places_at(places, 0)->labels.number,
        last = wishes_at(wishes, wishes->len - 1)->place.labels.number;
    if (next > wishes_at(wishes, 0)->place.labels.number && next <= last)
        warn(context,
             "this volume now ends at puzzle %d, and the later one in %s starts at %d" REMEDY
             "make that one again, to go on from here",
             last, folder, next);
}

void series_bar_others(Build *build, const Wishes *wishes, Context *context)
{
    const Publication *publication = build->publication;
    add_shunned(build->barred, publication->shunned);
    if (!publication->id || !build->is_on_disk || build->replays)
        return;
    g_autoptr(GPtrArray) folders = folders_beside(folder_name(build->folder), publication->id);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *way = path_from(folder_name(build->folder), folders->pdata[i]);
        g_autofree char *own = path_from(folders->pdata[i], folder_name(build->folder));
        g_autoptr(Context) quiet = context_new(context->host, NULL);
        g_autoptr(Publication) other =
            strcmp(way, own) != 0 && fence_check(folders->pdata[i], quiet)
                ? publication_peek(folders->pdata[i], publication->job, NULL)
                : NULL;
        g_autoptr(GTree) held = text_tree_new(NULL);
        if (!other || !g_tree_lookup_node(other->earlier, publication->id))
            continue;
        warn_of_overlap(wishes, other, folders->pdata[i], context);
        shun(held, other, PLACE_IN_PRINT);
        shun(held, other, PLACE_REJECTED);
        add_shunned(build->barred, held);
    }
}

static Seen *puzzles_with(const Publication *publication, const Places *places, Standing standing)
{
    Seen *seen = seen_new();
    FOR_EACH_PLACE (place, places)
        if (place->standing == standing && place->puzzle != NO_PUZZLE)
            seen_add(seen, graded_key(&place_puzzle(publication, place)->graded));
    return seen;
}

/* The place's puzzle becomes that of the original's place. */
static void take_puzzle(Publication *publication, Place *place, const Publication *original,
                        const Place *theirs)
{
    place->puzzle = publication_add_puzzle(publication, place_puzzle(original, theirs));
    place->is_chosen = theirs->is_chosen;
    place->cause = theirs->is_chosen ? CAUSE_REPLACED : CAUSE_RETURNED;
    place->labels.replaces = theirs->labels.replaces;
}

void series_take_edition(Build *build, const Publication *original)
{
    Publication *publication = build->publication;
    g_autoptr(Places) theirs = publication_latest_places(original);
    g_autoptr(Seen) once_theirs = seen_new();
    g_autoptr(Seen) rejected = puzzles_with(publication, build->places, PLACE_REJECTED);
    for (int i = 0; i < collection_count(original->puzzles); i++)
        seen_add(once_theirs, graded_key(&collection_at(original->puzzles, i)->graded));
    g_autoptr(Places) taken = places_new();
    g_autoptr(GHashTable) index = places_index(build->places);
    FOR_EACH_PLACE (place, theirs) {
        if (place->standing == PLACE_REJECTED || place->puzzle == NO_PUZZLE)
            continue;
        const Place *own = g_hash_table_lookup(index, place);
        uint64_t offered = graded_key(&place_puzzle(original, place)->graded);
        uint64_t held = own ? graded_key(&place_puzzle(publication, own)->graded) : 0;
        if (own && (held == offered || !seen_has(once_theirs, held) || seen_has(rejected, offered)))
            continue;
        Place copy = own ? *own : *place;
        if (!own && build->start)
            copy.standing = PLACE_SPARE;
        copy.is_draft |= !own;
        take_puzzle(publication, &copy, original, place);
        g_array_append_val(taken, copy);
    }
    FOR_EACH_PLACE (place, taken)
        g_hash_table_remove(index, place);
    FOR_EACH_PLACE (place, build->places)
        if (g_hash_table_contains(index, place))
            g_array_append_vals(taken, place, 1);
    g_autoptr(Places) earlier = build->places;
    build->places = places_settle(publication, taken, earlier);
    if (!build->start)
        build->seed = publication_latest_version(original)->seed;
    publication->is_edition = true;
    publication->id = publication_keep(publication, original->id);
    shun(publication->shunned, original, PLACE_REJECTED);
    add_names(publication->shunned, original->shunned);
    add_names(publication->earlier, original->earlier);
}
