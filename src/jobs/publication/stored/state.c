#include "jobs/publication/stored/records.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/puzzle_name.h"
#include "io/formats/record.h"
#include "io/store/listing.h"

#include <string.h>

static const char *const standings[] = {"in print", "spare", "removed", "rejected", NULL};
static const char *const causes[CAUSE_COUNT + 1] = {
    "new", "returned", "other recipe", "fresh", "file changed", "replaced", "swapped"};

/* Writing. A tree of all the puzzles would be several times their size, so it is done by hand. */

static void write_number(const char *key, int64_t number, GString *out)
{
    if (number)
        g_string_append_printf(out, ",\"%s\":%" G_GINT64_FORMAT, key, (gint64)number);
}

static void write_yes(const char *key, bool yes, GString *out)
{
    if (yes)
        g_string_append(g_string_append(g_string_append(out, ",\""), key), "\":true");
}

/* Takes the value. */
static void write_member(const char *key, json_t *value, GString *out)
{
    g_string_append_printf(out, ",\n\"%s\":", key);
    json_append(value, out);
    json_decref(value);
}

static json_t *list_of_names(GTree *tree)
{
    json_t *names = json_array();
    FOR_EACH_NODE (node, tree)
        json_array_append_new(names, json_string(g_tree_node_key(node)));
    return names;
}

static json_t *object_of_texts(GTree *tree)
{
    json_t *object = json_object();
    FOR_EACH_NODE (node, tree)
        json_object_set_new(object, g_tree_node_key(node), json_string(g_tree_node_value(node)));
    return object;
}

/* Comes before each item of a list. */
static void start_item(GString *out)
{
    g_string_append(out, out->str[out->len - 1] == '[' ? "\n" : ",\n");
}

static void write_version(const Version *version, GString *out)
{
    g_string_append_printf(out, "{\"seed\":%" G_GINT64_FORMAT, (gint64)version->seed);
    record_write_text("time", version->time, out);
    record_write_text("settings", version->settings, out);
    write_number("previous", version->previous, out);
    write_yes("printed", version->is_printed, out);
    write_yes("slight", version->is_slight, out);
    record_write_text("holds", version->holds, out);
    record_write_text("lost", version->lost, out);
    g_autoptr(json_t) changes = json_array();
    for (guint i = 0; version->changes && i < version->changes->len; i++)
        json_array_append_new(changes, json_string(version->changes->pdata[i]));
    json_append(changes, g_string_append(out, ",\"changes\":"));
    g_string_append_c(out, '}');
}

static void write_place(const Place *place, GString *out)
{
    g_string_append_printf(out, "{\"since\":%d", place->since);
    write_number("until", place->until, out);
    record_write_text("key", place->key, out);
    record_write_text("recipe", place->recipe, out);
    write_number("puzzle", place->puzzle + 1, out);
    record_write_text("standing", place->standing ? standings[place->standing] : NULL, out);
    record_write_text("cause", place->cause ? causes[place->cause] : NULL, out);
    write_number("rank", place->rank, out);
    write_yes("chosen", place->is_chosen, out);
    write_yes("pinned", place->is_pinned, out);
    write_yes("draft", place->is_draft, out);
    labels_write(&place->labels, out);
    g_string_append_c(out, '}');
}

static void write_issue_file(const char *name, const IssueFile *file, GString *out)
{
    g_string_append_printf(out, "{\"date\":\"%s\"", file->date);
    record_write_text("key", file->key != file->date ? file->key : NULL, out);
    record_write_text("name", name, out);
    record_write_text("piece", *file->piece ? file->piece : NULL, out);
    record_write_text("page", file->page, out);
    record_write_text("stamp", file->stamp, out);
    g_string_append_c(out, '}');
}

void state_write(const Publication *publication, GString *out)
{
    g_string_append_printf(out, "{\"format\":%d", STATE_FORMAT);
    record_write_text("job", publication->job, out);
    record_write_text("id", publication->id, out);
    write_yes("edition", publication->is_edition, out);
    record_write_text("records", publication->records, out);
    write_member("earlier", list_of_names(publication->earlier), out);
    write_member("settings", json_incref(publication->settings), out);
    g_string_append(out, ",\n\"versions\":[");
    for (int number = 1; number <= publication_latest(publication); number++) {
        start_item(out);
        write_version(publication_version(publication, number), out);
    }
    g_string_append(out, "],\n\"puzzles\":[");
    for (int i = 0; i < collection_count(publication->puzzles); i++) {
        const Entry *entry = collection_at(publication->puzzles, i);
        start_item(out);
        record_write(&entry->graded, &entry->labels, out);
        g_string_truncate(out, out->len - 1);
    }
    g_string_append(out, "],\n\"places\":[");
    FOR_EACH_PLACE (place, publication->places) {
        start_item(out);
        write_place(place, out);
    }
    g_string_append(out, "],\n\"issue_files\":[");
    FOR_EACH_NODE (node, publication->issue_files) {
        start_item(out);
        write_issue_file(g_tree_node_key(node), g_tree_node_value(node), out);
    }
    g_string_append_c(out, ']');
    write_member("shunned", list_of_names(publication->shunned), out);
    write_member("pages", object_of_texts(publication->pages), out);
    write_member("files", object_of_texts(publication->files), out);
    g_string_append(out, "}\n");
}

/* Reading. For the same reason, a list is taken an item at a time. */

typedef struct {
    const char *next, *end, *path;
    int line;
    Publication *publication;
} Reader;

static void advance(Reader *reader, size_t length)
{
    for (; length > 0; length--)
        reader->line += *reader->next++ == '\n';
}

static bool take_character(Reader *reader, char wanted)
{
    while (reader->next < reader->end && g_ascii_isspace(*reader->next))
        advance(reader, 1);
    bool found = reader->next < reader->end && *reader->next == wanted;
    advance(reader, found);
    return found;
}

static json_t *take_value(Reader *reader)
{
    json_error_t end;
    json_t *value = json_loadb(reader->next, (size_t)(reader->end - reader->next),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    advance(reader, value ? (size_t)end.position : 0);
    return value;
}

static const char *text_at(const Reader *reader, const json_t *object, const char *key)
{
    return publication_keep(reader->publication, json_string_value(json_object_get(object, key)));
}

static int number_at(const json_t *object, const char *key)
{
    return (int)CLAMP(json_integer_value(json_object_get(object, key)), 0, G_MAXINT / 2);
}

static bool yes_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* 0 if there is no such key, and -1 if its word is not one of these. */
static int choice_at(const json_t *object, const char *key, const char *const *choices)
{
    const char *word = json_string_value(json_object_get(object, key));
    return word ? text_find(word, choices) : 0;
}

static bool read_version(const Reader *reader, json_t *item)
{
    Version version = {.time = text_at(reader, item, "time"),
                       .settings = text_at(reader, item, "settings"),
                       .seed = MAX(json_integer_value(json_object_get(item, "seed")), 0),
                       .previous = number_at(item, "previous"),
                       .is_printed = yes_at(item, "printed"),
                       .is_slight = yes_at(item, "slight"),
                       .holds = text_at(reader, item, "holds"),
                       .lost = text_at(reader, item, "lost"),
                       .changes = g_ptr_array_new_with_free_func(g_free)};
    size_t index = 0;
    json_t *change = NULL;
    json_array_foreach (json_object_get(item, "changes"), index, change)
        if (json_is_string(change))
            g_ptr_array_add(version.changes, g_strdup(json_string_value(change)));
    g_array_append_val(reader->publication->versions, version);
    return version.holds && version.previous < publication_latest(reader->publication);
}

static bool read_puzzle(const Reader *reader, json_t *item)
{
    Entry entry = {.file = reader->path, .line = reader->line};
    if (!json_is_object(item) || !record_read(item, &entry, NULL))
        return false;
    g_autofree char *extra = record_extra(item);
    entry.labels.extra = extra;
    publication_add_puzzle(reader->publication, &entry);
    return true;
}

static bool read_place(const Reader *reader, json_t *item)
{
    int standing = choice_at(item, "standing", standings), cause = choice_at(item, "cause", causes);
    Place place = {.key = text_at(reader, item, "key"),
                   .recipe = text_at(reader, item, "recipe"),
                   .standing = (Standing)standing,
                   .cause = (Cause)cause,
                   .puzzle = number_at(item, "puzzle") - 1,
                   .rank = number_at(item, "rank"),
                   .is_chosen = yes_at(item, "chosen"),
                   .is_pinned = yes_at(item, "pinned"),
                   .is_draft = yes_at(item, "draft"),
                   .labels = labels_read(item),
                   .since = number_at(item, "since"),
                   .until = number_at(item, "until")};
    collection_keep_labels(reader->publication->puzzles, &place.labels);
    g_array_append_val(reader->publication->places, place);
    return place.key && place.recipe && standing >= 0 && cause >= 0;
}

static bool is_iso_date(const char *text)
{
    int day = date_or_none(text);
    return day && strcmp(date_text(day).text, text) == 0;
}

static bool read_issue_file(const Reader *reader, json_t *item)
{
    const char *name = json_string_value(json_object_get(item, "name"));
    IssueFile file = {text_at(reader, item, "date"), text_at(reader, item, "piece"),
                      text_at(reader, item, "page"), text_at(reader, item, "stamp"),
                      text_at(reader, item, "key")};
    file.key = file.key ? file.key : file.date;
    file.piece = file.piece ? file.piece : "";
    if (!name || !listing_may_name(name) || !is_iso_date(file.date))
        return false;
    g_tree_insert(reader->publication->issue_files, g_strdup(name), g_memdup2(&file, sizeof file));
    return true;
}

static bool add_name(GTree *names, const json_t *item)
{
    if (json_is_string(item))
        g_tree_insert(names, g_strdup(json_string_value(item)), NULL);
    return json_is_string(item);
}

static bool read_earlier(const Reader *reader, json_t *item)
{
    return add_name(reader->publication->earlier, item);
}

static bool read_shunned(const Reader *reader, json_t *item)
{
    return add_name(reader->publication->shunned, item);
}

static bool read_list(Reader *reader, bool (*read_item)(const Reader *reader, json_t *item))
{
    if (!take_character(reader, '['))
        return false;
    if (take_character(reader, ']'))
        return true;
    do {
        g_autoptr(json_t) item = take_value(reader);
        if (!item || !read_item(reader, item))
            return false;
    } while (take_character(reader, ','));
    return take_character(reader, ']');
}

static bool read_texts(json_t *object, GTree *tree)
{
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach (object, name, text) {
        if (!json_is_string(text) || !listing_may_name(name))
            return false;
        g_tree_insert(tree, g_strdup(name), g_strdup(json_string_value(text)));
    }
    return true;
}

/* What is no list goes into `head`. */
static bool read_member(Reader *reader, json_t *head)
{
    static const struct {
        const char *key;
        bool (*read_item)(const Reader *reader, json_t *item);
    } lists[] = {{"versions", read_version}, {"puzzles", read_puzzle},
                 {"places", read_place},     {"issue_files", read_issue_file},
                 {"earlier", read_earlier},  {"shunned", read_shunned}};
    g_autoptr(json_t) key = take_value(reader);
    if (!json_is_string(key) || !take_character(reader, ':'))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        if (strcmp(json_string_value(key), lists[i].key) == 0)
            return read_list(reader, lists[i].read_item);
    json_t *value = take_value(reader);
    return value && json_object_set_new(head, json_string_value(key), value) == 0;
}

/* The jobs rely on all of this. */
static bool is_sound(const Publication *publication, const Place *place)
{
    const Labels *labels = &place->labels;
    if (place->puzzle >= collection_count(publication->puzzles) || place->since < 1 ||
        MAX(place->since, place->until) > publication_latest(publication))
        return false;
    if (place->standing == PLACE_REJECTED)
        return true;
    if (strcmp(publication->job, "daily") == 0 &&
        !(is_iso_date(labels->date) && g_str_has_prefix(place->key, labels->date) &&
          (!labels->section || puzzle_name_check(labels->section, NULL))))
        return false;
    if (strcmp(publication->job, "worksheet") == 0 &&
        g_strcmp0(labels->section, DEMONSTRATION) != 0 &&
        !(labels->pupil && labels->sheet && labels->code))
        return false;
    return place->standing != PLACE_IN_PRINT || (place->puzzle != NO_PUZZLE && labels->number);
}

static bool read_head(const Reader *reader, json_t *head)
{
    Publication *publication = reader->publication;
    publication->job = text_at(reader, head, "job");
    publication->id = text_at(reader, head, "id");
    publication->records = text_at(reader, head, "records");
    publication->is_edition = yes_at(head, "edition");
    bool good = publication->job && (publication->id || !publication_latest(publication)) &&
                json_object_update(publication->settings, json_object_get(head, "settings")) == 0 &&
                read_texts(json_object_get(head, "files"), publication->files) &&
                read_texts(json_object_get(head, "pages"), publication->pages);
    FOR_EACH_PLACE (place, publication->places)
        good = good && is_sound(publication, place);
    return good;
}

Publication *state_read(GBytes *text, const char *path, Context *context)
{
    g_autoptr(Publication) publication = publication_new("");
    g_autoptr(json_t) head = json_object();
    gsize length = 0;
    const char *start = g_bytes_get_data(text, &length);
    Reader reader = {start, start ? start + length : NULL, path, 1, publication};
    bool good = length <= LIMIT_STATE_BYTES && take_character(&reader, '{');
    for (bool more = good; more; more = good && take_character(&reader, ','))
        good = read_member(&reader, head);
    int format = number_at(head, "format");
    if (format > STATE_FORMAT)
        fail_input(at_file(context, path),
                   "this is in format %d, and this kropki reads up to format %d" REMEDY
                   "use a newer release",
                   format, STATE_FORMAT);
    else if (length > LIMIT_STATE_BYTES)
        fail_input(at_file(context, path),
                   "this is over the limit of %d MB" REMEDY "go on in another folder",
                   LIMIT_STATE_BYTES / 1000000);
    else if (good && format && take_character(&reader, '}') && read_head(&reader, head))
        return g_steal_pointer(&publication);
    else
        fail_input(at_line(context, path, reader.line),
                   "this file keeps the folder's history, and it is damaged or is not ours" REMEDY
                   "restore it, or move it away to go on from puzzles.jsonl alone");
    return NULL;
}
