#include "jobs/publication/build.h"

#include "io/store/file.h"
#include "jobs/publication/model/report.h"
#include "jobs/publication/stored/memory.h"
#include "jobs/publication/stored/records.h"

#include <string.h>

static Publication *read_publication(const Folder *folder, const char *job, Migration *migration,
                                     Context *context)
{
    g_autofree char *path = folder_path(folder, STATE_FILE);
    g_autoptr(GBytes) state = folder_read(folder, STATE_FILE);
    if (state)
        return state_read(state, path, context);
    if (folder_has(folder, STATE_FILE)) {
        file_fail("read it", path, context);
        return NULL;
    }
    return migration_read(folder, job, migration, context);
}

Publication *publication_peek(const char *path, const char *job, Context *context)
{
    g_autoptr(Folder) folder = folder_open(path, FOLDER_READ, context);
    g_autoptr(GPtrArray) old_files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Publication) publication =
        folder ? read_publication(folder, job, &(Migration){old_files}, context) : NULL;
    bool is_wanted =
        publication && strcmp(publication->job, job) == 0 && publication_latest(publication);
    return is_wanted ? g_steal_pointer(&publication) : NULL;
}

void build_start_from(Build *build, int version, bool goes_back)
{
    g_clear_pointer(&build->places, g_array_unref);
    build->places = goes_back ? publication_go_back(build->publication, version)
                              : publication_places(build->publication, version);
    build->start = version;
    build->goes_back = goes_back;
}

static bool refuse_folder(const Build *build, const char *owner, Context *context)
{
    return fail_input(context,
                      "%s holds the output of `kropki %.20s`" REMEDY
                      "choose another folder with `output`",
                      folder_name(build->folder), owner);
}

/* The latest version that these records are of, or that they are what was left of. */
static int version_of_records(Publication *publication, const Collection *records)
{
    const char *fingerprint = records_fingerprint(publication, records);
    int number = publication_latest(publication), printed = publication_last_printed(publication);
    if (printed && publication_version(publication, printed)->holds == fingerprint)
        return printed;
    while (number && publication_version(publication, number)->holds != fingerprint &&
           publication_version(publication, number)->lost != fingerprint)
        number--;
    return number;
}

static bool take_records(Build *build, const Collection *records, Context *context)
{
    Publication *publication = build->publication;
    int version = version_of_records(publication, records);
    Places *places = version ? NULL : records_to_places(publication, records, context);
    if (!version && !places)
        return false;
    records_merge(publication, records);
    if (places) {
        g_array_unref(build->places);
        build->places = places;
        build->seed = MAX(collection_at(records, 0)->labels.seed, 0);
    } else if (version != publication_last_printed(publication) ||
               publication_version(publication, version)->holds !=
                   records_fingerprint(publication, records)) {
        build_start_from(build, version, true);
    }
    return true;
}

/* A user may have added keys to the records, put back a copy, or left a file of their own. */
static bool look_at_records(Build *build, bool is_fresh, Context *context)
{
    const Publication *publication = build->publication;
    g_autoptr(GBytes) bytes = folder_read(build->folder, PUZZLES_FILE);
    g_autofree char *digest = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : NULL;
    if (!bytes || g_strcmp0(digest, publication->records) == 0)
        return true;
    g_autofree char *path = folder_path(build->folder, PUZZLES_FILE);
    Context *here = is_fresh ? NULL : context;
    g_autoptr(Collection) records = records_read(bytes, path, here);
    const char *job = records ? records_job(records) : NULL;
    if (job && strcmp(job, publication->job) != 0)
        return refuse_folder(build, job, context);
    if (job && take_records(build, records, here))
        return true;
    build->other_records = g_steal_pointer(&bytes);
    return is_fresh || (records && !job) ||
           (!records && context_may_go_on(context) &&
            fail_input(at_file(context, path), "this file keeps the folder's puzzles" REMEDY "%s",
                       publication_latest(publication)
                           ? "mend it, or remove it to have it written again"
                           : "restore it, or run with `fresh` to deal anew"));
}

static bool read_folder(Build *build, const char *job, const char *state, Context *context)
{
    g_autoptr(GBytes) text = state && *state ? g_bytes_new_static(state, strlen(state)) : NULL;
    build->publication = text    ? state_read(text, STATE_FILE, context)
                         : state ? publication_new(job)
                                 : read_publication(build->folder, job, &build->migration, context);
    if (!build->publication)
        return false;
    if (strcmp(build->publication->job, job) != 0)
        return refuse_folder(build, build->publication->job, context);
    FOR_EACH_NODE (node, build->publication->files)
        g_tree_insert(folder_listing(build->folder), g_strdup(g_tree_node_key(node)),
                      g_strdup(g_tree_node_value(node)));
    build->first_latest = publication_latest(build->publication);
    build_start_from(build, build->first_latest, false);
    return true;
}

Build *build_open(const char *path, const char *job, const JobInput *input, Context *context)
{
    g_autoptr(Build) build = g_new(Build, 1);
    *build = (Build){.mode = input->mode,
                     .settings = input->settings,
                     .inputs = inputs_new(),
                     .amends = input->is_live,
                     .is_live = input->is_live,
                     .avoided = seen_new(),
                     .barred = seen_new(),
                     .seed = -1,
                     .facts = json_pack("{s:{}}", "places"),
                     .is_on_disk = !input->state,
                     .migration = {g_ptr_array_new_with_free_func(g_free)}};
    if (run_access(input) != FOLDER_READ && !migration_prepare(path, context))
        return NULL;
    build->folder = folder_open(path, run_access(input), context);
    bool has_records = build->is_on_disk && settings_scope(job);
    return build->folder && read_folder(build, job, input->state, context) &&
                   (!has_records ||
                    look_at_records(build, settings_yes(input->settings, KEY_FRESH), context))
               ? g_steal_pointer(&build)
               : NULL;
}

void build_free(Build *build)
{
    if (!build)
        return;
    publication_free(build->publication);
    folder_unref(build->folder);
    inputs_free(build->inputs);
    g_clear_pointer(&build->places, g_array_unref);
    seen_free(build->avoided);
    seen_free(build->barred);
    json_decref(build->facts);
    g_ptr_array_unref(build->migration.old_files);
    g_clear_pointer(&build->other_records, g_bytes_unref);
    g_free(build);
}

const json_t *build_memory(const Build *build)
{
    const Version *version = publication_version(build->publication, build->start);
    return version ? memory_named(build->publication, version->settings) : NULL;
}

int64_t build_choose_seed(Build *build, const SourceRequest *source, bool keeps)
{
    if (build->seed < 0 && build->start)
        build->seed = publication_version(build->publication, build->start)->seed;
    if (((source->has_seed || !keeps) && !build->replays) || build->seed < 0)
        build->seed = source_seed(source);
    return build->seed;
}

const char *build_name_settings(Build *build)
{
    if (build->replays && build_memory(build))
        return publication_version(build->publication, build->start)->settings;
    if (build->own_settings)
        return build->own_settings;
    build->own_settings = memory_add(build->publication,
                                     memory_new(build->publication, folder_name(build->folder),
                                                build->settings, build->inputs, build->is_passing));
    migration_know_style(build->publication, build->settings, build->own_settings);
    return build->own_settings;
}

GPtrArray *build_changed_settings(Build *build)
{
    const Version *start = publication_version(build->publication, build->start);
    return publication_differences(build->publication, start ? start->settings : NULL,
                                   build_name_settings(build));
}

Collection *build_settle(Build *build, const Wishes *wishes)
{
    g_autoptr(Places) wanted = places_new();
    FOR_EACH_WISH (wish, wishes) {
        Place place = wish->place;
        place.is_draft &= build->mode < RUN_APPROVE;
        g_array_append_val(wanted, place);
    }
    Places *places = places_settle(build->publication, wanted, build->places);
    g_array_unref(build->places);
    build->places = places;
    build->is_settled = true;
    Collection *puzzles = collection_new();
    FOR_EACH_PLACE (place, places) {
        if (place->standing != PLACE_IN_PRINT)
            break;
        Entry entry = place_entry(build->publication, place);
        collection_add(puzzles, &entry);
        /* A draft takes the settings of its version, whatever those come to be. */
        if (place->is_draft)
            place->labels.style = place->labels.series = NULL;
    }
    return puzzles;
}

static void commit(Build *build, const Host *host)
{
    Publication *publication = build->publication;
    const Version *start = publication_version(publication, build->start);
    Version version = {
        .time = publication_take(publication, g_date_time_format(host->now, "%FT%TZ")),
        .settings = build->keeps_settings && build_memory(build) ? start->settings
                                                                 : build_name_settings(build),
        .seed = MAX(build->seed, 0),
        .previous = start ? start->previous : 0,
        .is_printed = build->mode >= RUN_APPROVE,
        .holds = places_fingerprint(publication, build->places)};
    /* A run that goes on from what it restores can itself be undone as any other. */
    bool only_goes_back = build->goes_back && start && start->holds == version.holds;
    build->is_new = publication_commit(publication, build->places, version, only_goes_back);
    if (build->is_new || publication_version(publication, build->first_latest)->is_slight)
        report_version(publication, only_goes_back ? build->start : 0);
}

static void keep_records(Product *product, GBytes *records, const char *what)
{
    g_autofree char *name = NULL;
    for (int number = 1; !name || folder_has(product->folder, name) || product_find(product, name);
         number++) {
        g_free(name);
        name = g_strdup_printf("puzzles-%d.jsonl", number);
    }
    product_add_bytes(product, name, records)->keeping = KEEP_NEVER;
    product_note_change(product, "Kept %s as %s.", what, name);
}

/* Those that the folder's files showed, and that are now in print nowhere. */
static void keep_lost_puzzles(Build *build, Product *product, int printed)
{
    Publication *publication = build->publication;
    g_autofree bool *stays = g_new0(bool, collection_count(publication->puzzles) + 1);
    FOR_EACH_PLACE (place, build->places)
        if (place->standing == PLACE_IN_PRINT)
            stays[place->puzzle] = true;
    g_autoptr(Places) earlier = publication_places(publication, printed);
    g_autoptr(Places) lost = places_new();
    FOR_EACH_PLACE (place, earlier)
        if (place->standing == PLACE_IN_PRINT && !stays[place->puzzle])
            g_array_append_vals(lost, place, 1);
    if (lost->len == 0)
        return;
    publication_version(publication, printed)->lost = places_fingerprint(publication, lost);
    keep_records(product, records_of(publication, lost),
                 lost->len == 1 ? "the puzzle that went" : "the puzzles that went");
}

static GBytes *latest_records(const Publication *publication)
{
    g_autoptr(Places) places = publication_latest_places(publication);
    return records_of(publication, places);
}

static bool write_records(const void *publication, const TextSink *sink, Context *context)
{
    g_autoptr(GBytes) records = latest_records(publication);
    gsize length = 0;
    const char *text = g_bytes_get_data(records, &length);
    return sink->write(sink->data, text, length, context);
}

/* The records are made again when their turn comes, so as not to be held while pages are drawn. */
static void add_records(Build *build, Product *product, int printed)
{
    Publication *publication = build->publication;
    g_autoptr(GBytes) records = latest_records(publication);
    if (build->mode == RUN_PRINT)
        publication->records =
            publication_take(publication, g_compute_checksum_for_bytes(G_CHECKSUM_MD5, records));
    if (g_bytes_get_size(records) > 0)
        product_add_stream(product, PUZZLES_FILE, (TextStream){write_records, publication})
            ->keeping = KEEP_NEVER;
    else /* a file with no puzzles could not be read again */
        product_remove(product, PUZZLES_FILE, KEEP_NEVER);
    if (build->mode == RUN_PRINT && build->other_records)
        keep_records(product, g_steal_pointer(&build->other_records), "the earlier " PUZZLES_FILE);
    if (build->mode == RUN_PRINT)
        keep_lost_puzzles(build, product, printed);
}

static bool add_copies(Build *build, Product *product, Context *context)
{
    Publication *publication = build->publication;
    g_autoptr(GTree) earlier = memory_copies(publication);
    memory_prune(publication);
    g_autoptr(GTree) needed = memory_copies(publication);
    FOR_EACH_NODE (node, earlier)
        if (!g_tree_lookup(needed, g_tree_node_key(node)))
            product_remove(product, g_tree_node_key(node), KEEP_NEVER)->is_state = true;
    FOR_EACH_NODE (node, publication->uncopied) {
        const char *name = g_tree_node_key(node);
        if (!g_tree_lookup(needed, name) || folder_has(build->folder, name))
            continue;
        GBytes *bytes = file_read(g_tree_node_value(node), context);
        if (!bytes)
            return false;
        ProductFile *copy = product_add_bytes(product, name, bytes);
        copy->keeping = KEEP_NEVER;
        copy->is_state = true;
    }
    return true;
}

static bool write_state(const void *source, const TextSink *sink, Context *context)
{
    const Build *build = source;
    Publication publication = *build->publication;
    publication.files = folder_listing(build->folder);
    g_autoptr(GString) text = g_string_new("");
    state_write(&publication, text);
    return sink_flush(sink, text, context);
}

bool build_close(Build *build, Product *product, Context *context)
{
    product->state = (TextStream){write_state, build, (GDestroyNotify)build_free};
    if (build->is_settled) {
        int printed = publication_last_printed(build->publication);
        commit(build, context->host);
        report_run(build->publication, printed, build->goes_back ? build->start : 0, product);
        add_records(build, product, printed);
    }
    g_clear_pointer(&build->places, g_array_unref);
    for (guint i = 0; i < build->migration.old_files->len; i++)
        product_remove(product, build->migration.old_files->pdata[i], KEEP_NEVER)->is_state = true;
    return !build->is_on_disk || add_copies(build, product, context);
}

static const Build *build_of(const Product *product)
{
    return product->state.write == write_state ? product->state.source : NULL;
}

json_t *product_describe(const Product *product)
{
    const Build *build = build_of(product);
    return build ? report_as_data(build->publication, build->is_new, build->facts) : NULL;
}

GPtrArray *product_inputs(const Product *product)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    const Build *build = build_of(product);
    if (build)
        FOR_EACH_NODE (node, build->inputs->read)
            g_ptr_array_add(paths, path_from(".", g_tree_node_value(node)));
    return paths;
}
