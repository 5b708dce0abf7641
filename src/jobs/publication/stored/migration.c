#include "jobs/publication/stored/migration.h"

#include "base/date.h"
#include "base/keyfile.h"
#include "io/store/commit.h"
#include "jobs/publication/model/keys.h"
#include "jobs/publication/model/report.h"
#include "jobs/publication/stored/memory.h"
#include "jobs/publication/stored/records.h"

#include <stdlib.h>
#include <string.h>

#define MANIFEST ".kropki-files" /* the job's name, then a listing */
#define HIDDEN ".kropki"         /* the rest are release 1.1's */
#define BUILT HIDDEN "/built"    /* the records that the pages show */

typedef struct {
    const Folder *folder;
    Publication *publication;
    Scope scope;
} Old;

bool migration_prepare(const char *path, Context *context)
{
    g_autofree char *mark = g_build_filename(path, COMMITTED, MANIFEST, NULL);
    return !g_file_test(mark, G_FILE_TEST_EXISTS) || commit_adopt(path, context);
}

static void list_hidden(const Folder *folder, const char *name, GPtrArray *names)
{
    g_autofree char *path = folder_path(folder, name);
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add(names, g_strdup(name));
    g_autoptr(GPtrArray) inner = folder_list(folder, name);
    for (guint i = 0; i < inner->len; i++) {
        g_autofree char *deeper = g_build_filename(name, inner->pdata[i], NULL);
        list_hidden(folder, deeper, names);
    }
}

/* Settings were lines of `key = item,item`, with each item escaped as in a web address. */
static bool read_setting(void *flags, KeyLine *line, Context *context G_GNUC_UNUSED)
{
    g_auto(GStrv) items = g_strsplit(line->heading ? "" : line->value, ",", -1);
    json_t *list = json_array();
    for (char **item = items; *item; item++) {
        g_autofree char *text = g_uri_unescape_string(*item, NULL);
        json_array_append_new(list, json_string(text));
    }
    if (json_array_size(list))
        json_object_set(flags, line->key, list);
    json_decref(list);
    return true;
}

/* Paths were absolute, so in a folder that was copied they lead back to the original's files. One
 * outside the current folder may well be that, and gives way to the copy, if there is one. */
static char *convert_path(const Old *old, const char *path, const char *copy, Inputs *inputs)
{
    const char *folder = folder_name(old->folder);
    g_autofree char *from_here = path_from(".", path), *base = g_path_get_basename(path);
    bool has_copy = copy && g_file_test(copy, G_FILE_TEST_IS_REGULAR);
    g_autofree char *original = has_copy && g_str_has_prefix(from_here, "../")
                                    ? g_build_filename(folder, "..", HIDDEN, base, NULL)
                                    : g_strdup(path);
    g_tree_insert(inputs->read, g_canonicalize_filename(original, NULL),
                  g_strdup(has_copy ? copy : path));
    return path_remember(folder, original);
}

static char *copy_in(const Old *old, const char *style, const char *key)
{
    static const char *const copies[][2] = {{"language", "language.txt"},
                                            {"wording", "wording.txt"},
                                            {"theme", "look.theme"},
                                            {"logo", "logo"}};
    for (size_t i = 0; style && i < G_N_ELEMENTS(copies); i++)
        if (strcmp(key, copies[i][0]) == 0)
            return g_build_filename(folder_name(old->folder), HIDDEN, "styles", style, copies[i][1],
                                    NULL);
    return NULL;
}

/* Takes the flags. `style` has the copies of their files, and may be NULL. */
static json_t *convert_flags(const Old *old, json_t *flags, const char *style)
{
    g_autoptr(Inputs) inputs = inputs_new();
    const char *name = NULL, *folder = folder_name(old->folder);
    json_t *items = NULL, *item = NULL;
    size_t index = 0;
    json_object_foreach (flags, name, items) {
        int key = setting_find_for(name, old->scope);
        json_array_foreach (key >= 0 && setting_table[key].type == TYPE_PATH ? items : NULL, index,
                            item) {
            if (!g_path_is_absolute(json_string_value(item)))
                continue;
            g_autofree char *copy = copy_in(old, style, name),
                            *way = convert_path(old, json_string_value(item), copy, inputs);
            json_array_set_new(items, index, json_sprintf("./%s", way));
        }
    }
    g_autoptr(json_t) bare = json_pack("{s:o}", "flags", flags);
    g_autoptr(Settings) settings = memory_settings(folder, bare, old->scope, NULL);
    return settings ? memory_new(old->publication, folder, settings, inputs, NULL) : NULL;
}

/* NULL if there is no such file. */
static json_t *read_flags(const Old *old, const char *name)
{
    g_autofree char *text = folder_read_text(old->folder, name);
    if (!text || !g_utf8_validate(text, -1, NULL))
        return NULL;
    json_t *flags = json_object();
    keyfile_parse(text, name, read_setting, flags, NULL);
    return flags;
}

static const char *name_flags(const Old *old, json_t *flags, const char *style)
{
    json_t *memory = flags ? convert_flags(old, flags, style) : NULL;
    return memory ? memory_add(old->publication, memory) : NULL;
}

/* A record's style goes into a path, so it must be one that a build could have written. */
static const char *safe_style(const char *style)
{
    return style && g_regex_match_simple("^[0-9a-z-]+$", style, 0, 0) ? style : NULL;
}

static void convert_styles(const Old *old)
{
    g_autoptr(GPtrArray) styles = folder_list(old->folder, HIDDEN "/styles");
    for (guint i = 0; i < styles->len; i++) {
        const char *style = safe_style(styles->pdata[i]);
        g_autofree char *name = g_strconcat(HIDDEN "/styles/", style, "/settings", NULL);
        json_t *flags = style ? read_flags(old, name) : NULL;
        json_t *memory = flags ? convert_flags(old, flags, style) : NULL;
        if (memory)
            json_object_set_new(old->publication->settings, style, memory);
    }
}

static void set_flag(json_t *flags, const char *key, json_t *item)
{
    json_object_set_new(flags, key, json_pack("[o]", item));
}

/* Those of the first sheet that mixes levels, or else that of the first sheet. */
static json_t *levels_of_sheets(const Collection *records)
{
    json_t *levels = json_array();
    for (int i = 0; i < collection_count(records); i++) {
        const Entry *entry = collection_at(records, i);
        bool starts_sheet = i == 0 || entry->labels.pupil != entry[-1].labels.pupil ||
                            entry->labels.section != entry[-1].labels.section;
        if (starts_sheet && json_array_size(levels) > 1)
            break;
        if (starts_sheet)
            json_array_clear(levels);
        if (starts_sheet || g_strcmp0(entry->stated_level, entry[-1].stated_level) != 0)
            json_array_append_new(levels, json_string(entry->stated_level));
    }
    if (json_array_size(levels) == 1)
        json_array_set_new(levels, 0, json_string(collection_at(records, 0)->stated_level));
    return levels;
}

/* A worksheet remembered only its layout. What it takes to amend it is read off its records. */
static void add_class_flags(const Collection *records, json_t *flags)
{
    const Entry *first = collection_at(records, 0);
    g_auto(GStrv) fields = g_strsplit(first->labels.deal ? first->labels.deal : "", " ", -1);
    for (char **field = fields; *field; field++) {
        g_auto(GStrv) pair = g_strsplit(*field, "=", 2);
        if (**field && pair[1] && strcmp(pair[1], "usual") != 0 && strcmp(pair[0], "count") != 0 &&
            strcmp(pair[0], "level") != 0)
            set_flag(flags, pair[0], json_string(pair[1]));
    }
    if (first->labels.deal)
        json_object_set_new(flags, "levels", levels_of_sheets(records));
    int weeks = 0;
    for (int i = 0; i < collection_count(records); i++) {
        const Labels *labels = &collection_at(records, i)->labels;
        if (labels->pupil && strchr(labels->pupil, '\n'))
            set_flag(flags, "same-sheet", json_string("yes"));
        if (g_strcmp0(labels->section, DEMONSTRATION) == 0)
            set_flag(flags, "demonstration", json_string("yes"));
        else
            weeks += i == 0 || labels->section != collection_at(records, i - 1)->labels.section;
    }
    set_flag(flags, "weeks", json_sprintf("%d", weeks));
}

static const char *last_settings(const Old *old, const Collection *records)
{
    if (old->scope == FOR_DAILY)
        return name_flags(
            old, read_flags(old, HIDDEN "/settings"),
            safe_style(collection_at(records, collection_count(records) - 1)->labels.style));
    json_t *flags = old->scope == FOR_WORKSHEET ? read_flags(old, HIDDEN "/layout") : NULL;
    if (flags)
        add_class_flags(records, flags);
    if (flags && folder_has(old->folder, "slides.pdf")) {
        set_flag(flags, "slides", json_string("yes"));
        json_object_del(flags, "demonstration");
    }
    return name_flags(old, flags, NULL);
}

static void add_removed_days(const Old *old, Places *places)
{
    g_autofree char *text = folder_read_text(old->folder, HIDDEN "/removed");
    for (char *rest = text, *line = NULL; text && (line = text_next_line(&rest));) {
        if (!date_or_none(line))
            continue;
        const char *date = publication_keep(old->publication, date_text(date_or_none(line)).text);
        Place removed = {date, publication_keep(old->publication, ""), PLACE_REMOVED,
                         .puzzle = NO_PUZZLE, .labels.date = date};
        g_autoptr(GHashTable) index = places_index(places);
        Place *known = g_hash_table_lookup(index, &removed);
        if (!known)
            g_array_append_val(places, removed);
        else if (known->standing == PLACE_SPARE)
            *known = (Place){date, removed.recipe, PLACE_REMOVED, .puzzle = known->puzzle,
                             .labels = {.date = date, .style = known->labels.style}};
    }
}

/* False if the file's records are not the whole of a run of this job's. */
static bool add_version(const Old *old, const char *name, bool is_last)
{
    Publication *publication = old->publication;
    g_autofree char *path = folder_path(old->folder, is_last ? PUZZLES_FILE : name);
    g_autoptr(GBytes) bytes = folder_read(old->folder, name);
    g_autoptr(Collection) records = bytes ? records_read(bytes, path, NULL) : NULL;
    bool is_ours = records && g_strcmp0(records_job(records), publication->job) == 0;
    g_autoptr(Places) places = is_ours ? records_to_places(publication, records, NULL) : NULL;
    if (!places)
        return false;
    Version version = {.seed = MAX(collection_at(records, 0)->labels.seed, 0),
                       .is_printed = true,
                       .holds = records_fingerprint(publication, records)};
    /* If an earlier run was put back, a worksheet's layout is not that run's. */
    bool is_put_back = false;
    for (int number = 1; number <= publication_latest(publication); number++)
        is_put_back |= publication_version(publication, number)->holds == version.holds;
    if (old->scope == FOR_DAILY || (is_last && !is_put_back))
        version.settings = last_settings(old, records);
    if (is_last) {
        add_removed_days(old, places);
        publication->records =
            publication_take(publication, g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes));
    }
    publication_commit(publication, places, version, false);
    report_version(publication, 0);
    if (is_last)
        records_merge(publication, records);
    return true;
}

static int compare_backups(const void *one, const void *other)
{
    const char *a = *(char *const *)one, *b = *(char *const *)other;
    return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

static void add_backups(const Old *old)
{
    g_autoptr(GPtrArray) names = folder_list(old->folder, "");
    g_ptr_array_sort(names, compare_backups);
    for (guint i = 0; i < names->len; i++)
        if (g_str_has_prefix(names->pdata[i], "puzzles-") &&
            g_regex_match_simple("^puzzles-\\d+\\.jsonl$", names->pdata[i], G_REGEX_RAW, 0))
            add_version(old, names->pdata[i], false);
}

/* The start of each issue's file names, by date, where that is not the date itself. */
static GTree *read_stems(const Old *old)
{
    g_autofree char *names = folder_read_text(old->folder, HIDDEN "/names");
    g_autofree char *text = names ? g_strdup(names) : folder_read_text(old->folder, "index.csv");
    g_autoptr(GRegex) line = g_regex_new(
        names
            ? "^([-0-9]{10}) ([^./\\\\\\n][^/\\\\\\r\\n]*)"
            : "^([-0-9]{10}),\\d+,\\w+,\\w+,\"?([^./\\\\\\n][^/\\\\\\n]*?)\\.(pdf|svg|eps|png)\\b",
        G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GTree *stems = text_tree_new(g_free);
    for (g_regex_match(line, text && g_utf8_validate(text, -1, NULL) ? text : "", 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL))
        g_tree_insert(stems, g_match_info_fetch(match, 1), g_match_info_fetch(match, 2));
    return stems;
}

/* An answer is a build's only if its page is remembered: an editor may have drawn one, under the
 * very name that a build would give it. The whole issue is listed even if its file is gone. */
static void add_piece(const Old *old, const char *stem, IssueFile file)
{
    static const char *const formats[] = {"pdf", "svg", "eps", "png"};
    Publication *publication = old->publication;
    bool is_answer = strcmp(file.piece, "answer") == 0, found = false;
    g_autofree char *page = piece_name(file.date, file.piece), *name = piece_name(stem, file.piece);
    file.page = publication_keep(publication, g_tree_lookup(publication->pages, page));
    for (size_t i = G_N_ELEMENTS(formats); i-- > 0 && (file.page || !is_answer);) {
        g_autofree char *whole = g_strconcat(name, ".", formats[i], NULL);
        if (!g_tree_lookup(publication->files, whole) && !folder_has(old->folder, whole) &&
            (i > 0 || found || *file.piece))
            continue;
        g_tree_insert(publication->issue_files, g_steal_pointer(&whole),
                      g_memdup2(&file, sizeof file));
        found = true;
    }
}

static void add_issue_files(const Old *old)
{
    static const char *const pieces[] = {"",      "answer",          "heading", "grid",
                                         "rules", "previous-answer", "footer"};
    Publication *publication = old->publication;
    size_t count = folder_has(old->folder, "parts") ? G_N_ELEMENTS(pieces) : 2;
    g_autoptr(GTree) stems = read_stems(old);
    g_autoptr(Places) all = publication_latest_places(publication);
    g_autoptr(Places) issues = places_in_print(all);
    FOR_EACH_PLACE (issue, issues) {
        const char *stem = g_tree_lookup(stems, issue->key);
        const char *stamp = publication_take(
            publication,
            issue_stamp(publication, issue, issue == places_at(issues, 0) ? NULL : issue - 1));
        for (size_t i = 0; i < count; i++)
            add_piece(old, stem ? stem : issue->key,
                      (IssueFile){issue->key, pieces[i], .stamp = stamp, .key = issue->key});
    }
    g_tree_remove_all(publication->pages);
}

/* The job that the manifest names, if any of its files is still there. It fills the listing. */
static char *read_manifest(const Folder *folder, Listing *files)
{
    g_autofree char *text = folder_read_text(folder, MANIFEST);
    char *rest = text, *owner = text ? text_next_line(&rest) : NULL;
    if (!owner)
        return NULL;
    listing_parse(files, rest);
    bool in_use = folder_has(folder, PUZZLES_FILE);
    FOR_EACH_NODE (node, files)
        in_use = in_use || folder_has(folder, g_tree_node_key(node));
    return in_use ? g_utf8_make_valid(owner, -1) : NULL;
}

Publication *migration_read(const Folder *folder, const char *job, Migration *migration,
                            Context *context)
{
    Publication *publication = publication_new(job);
    g_autofree char *owner = read_manifest(folder, publication->files);
    list_hidden(folder, MANIFEST, migration->old_files);
    list_hidden(folder, HIDDEN, migration->old_files);
    if (owner)
        publication->job = publication_keep(publication, owner);
    Old old = {folder, publication, settings_scope(publication->job)};
    if (!old.scope || strcmp(job, publication->job) != 0 || !context_may_go_on(context))
        return publication;
    g_autofree char *pages = folder_read_text(folder, HIDDEN "/pages");
    if (pages)
        listing_parse(publication->pages, pages);
    convert_styles(&old);
    /* A later release's backups hold only what a run took out, which for a worksheet is all. */
    if (owner || old.scope == FOR_WORKSHEET)
        add_backups(&old);
    bool has_records = add_version(&old, BUILT, true) || add_version(&old, PUZZLES_FILE, true);
    if (has_records && old.scope == FOR_DAILY)
        add_issue_files(&old);
    /* Without the last run's records, the backups are only a history. */
    if (!has_records && publication_latest(publication)) {
        g_autoptr(Places) none = places_new();
        g_autoptr(Places) latest = publication_latest_places(publication);
        g_autoptr(Places) spare = places_settle(publication, none, latest);
        publication_commit(publication, spare, (Version){.is_printed = true, .holds = ""}, false);
    }
    migration->is_orphan =
        has_records && !owner && (old.scope != FOR_BOOK || folder_has(folder, "book.pdf"));
    return publication;
}

/* As release 1.0 wrote each item. */
static char *digest_item(const Setting *setting, const char *text, Meaning meaning)
{
    switch (setting->type) {
    case TYPE_PATH:
        return g_strdup(strrchr(text, '/') ? strrchr(text, '/') + 1 : text);
    case TYPE_YES_NO:
        return text_printf("%d.00", meaning.yes);
    case TYPE_CHOICE:
        return text_printf("%d.00", text_find(text, setting->choices));
    case TYPE_NUMBER:
    case TYPE_SIZE:
        return text_printf("%d.00", (int)meaning.number);
    case TYPE_LENGTH:
        return text_printf("%.2f", meaning.length);
    default:
        return g_strdup(text);
    }
}

static char *old_style_of(const Settings *settings)
{
    enum { DIGITS = 8, FIRST_OF_1_1 = 20 }; /* its keys count only where they are not the default */
    static const Key keys[] = {
        KEY_SIZE,         KEY_SIZES,        KEY_LEVEL,         KEY_LEVELS,      KEY_BOXES,
        KEY_DOTS,         KEY_ONE_TWO,      KEY_GIVENS,        KEY_TITLE,       KEY_LANGUAGE,
        KEY_LARGE_PRINT,  KEY_PENCIL_MARKS, KEY_THINNEST_LINE, KEY_RESOLUTION,  KEY_OUTLINES,
        KEY_QR_URL,       KEY_WIDTH,        KEY_HEIGHT,        KEY_FONT,        KEY_WORDING,
        KEY_THEME,        KEY_SHOW_ID,      KEY_LOGO,          KEY_FOOTER,      KEY_WEEKLY,
        KEY_WIDTHS,       KEY_HEIGHTS,      KEY_DAILY_ANSWERS, KEY_ANSWER_PAGE, KEY_FILE_NAME,
        KEY_DAILY_VARIANT};
    g_autoptr(GString) lines = g_string_new("");
    for (const Key *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
        const Value *value = settings_value(settings, *key);
        bool counts = key < keys + FIRST_OF_1_1 || value->count > 1 ||
                      !settings_is(settings, *key, setting_table[*key].fallback);
        for (int i = 0; counts && i < value->count; i++) {
            g_autofree char *item =
                digest_item(&setting_table[*key], value->texts[i], value->meanings[i]);
            g_string_append_printf(lines, "%s=%s\n", setting_table[*key].name, item);
        }
    }
    return text_digest(lines->str, DIGITS);
}

void migration_know_style(Publication *publication, const Settings *settings, const char *name)
{
    g_autofree char *digest = old_style_of(settings);
    FOR_EACH_PLACE (place, publication->places) {
        const char *style = place->labels.style;
        if (style && g_str_has_prefix(style, digest) && !memory_named(publication, style))
            json_object_set(publication->settings, style, memory_named(publication, name));
    }
}
