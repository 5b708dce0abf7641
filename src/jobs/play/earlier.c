#include "jobs/play/earlier.h"

#include "base/date.h"
#include "engine/puzzle/identity.h"
#include "io/formats/record.h"
#include "io/store/file.h"
#include "jobs/common/source.h"
#include "jobs/play/page.h"

#include <string.h>

typedef struct {
    EarlierPage *page;
    const json_t *data;
    GHashTable *coming, *corrected; /* sets of ids */
    int last_day;                   /* of the issues that may be carried over */
} Carrying;

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void note_ids(Carrying *carrying, const Entry *entry)
{
    g_hash_table_add(carrying->coming, g_strdup(puzzle_id(&entry->graded.puzzle).text));
    g_auto(GStrv) ids = g_strsplit(entry->labels.replaces ? entry->labels.replaces : "", " ", -1);
    for (char **id = ids; *id; id++)
        g_hash_table_add(carrying->corrected, g_strdup(*id));
}

static json_t *record_of(const json_t *puzzle, const json_t *data)
{
    const char *line = text_at(puzzle, "record");
    if (line)
        return json_loads(line, 0, NULL);
    size_t kind = (size_t)json_integer_value(json_object_get(puzzle, "kind"));
    return old_record(puzzle, json_array_get(json_object_get(data, "kinds"), kind));
}

/* A sheet's numbers and the page's title cannot be worked out from a puzzle alone. */
static json_t *caption_of(const json_t *puzzle, const json_t *data)
{
    const char *title = text_at(puzzle, "earlier");
    title = title ? title : text_at(data, "title");
    json_int_t sheet = json_integer_value(json_object_get(puzzle, "sheet"));
    const json_t *slot = json_object_get(puzzle, "slot");
    json_t *own_slot =
        json_pack("{ss ss}", "address", text_at(slot, "address"), "title", text_at(slot, "title"));
    return json_pack("{so* ss ss* so*}", "slot", own_slot, "earlier", title ? title : "", "name",
                     text_at(puzzle, "name"), "sheet", sheet ? json_integer(sheet) : NULL);
}

static bool carry(Carrying *carrying, const json_t *puzzle)
{
    g_autoptr(json_t) record = record_of(puzzle, carrying->data);
    Entry entry = {0};
    if (!json_is_object(record) || !record_read(record, &entry, NULL))
        return false;
    json_int_t number = json_integer_value(json_object_get(puzzle, "number"));
    entry.labels = (Labels){.number = (int)CLAMP(number, 0, G_MAXINT),
                            .date = text_at(puzzle, "date"),
                            .title = text_at(puzzle, "title"),
                            .author = text_at(puzzle, "author")};
    collection_add(carrying->page->carried, &entry);
    json_array_append_new(carrying->page->captions, caption_of(puzzle, carrying->data));
    return true;
}

static void judge_puzzle(Carrying *carrying, const json_t *puzzle)
{
    EarlierPage *page = carrying->page;
    const char *id = text_at(puzzle, "id");
    if (id && g_hash_table_contains(carrying->coming, id))
        return;
    bool is_corrected = id && g_hash_table_contains(carrying->corrected, id);
    if (date_or_none(text_at(puzzle, "date")) > carrying->last_day)
        page->withheld += !is_corrected;
    else if (carry(carrying, puzzle))
        page->displaced += !is_corrected && !text_at(puzzle, "earlier");
    else
        page->is_unreadable = true;
}

static void judge_puzzles(Carrying *carrying, const Collection *coming)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) corrected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    carrying->coming = ids;
    carrying->corrected = corrected;
    for (int i = 0; i < collection_count(coming); i++)
        note_ids(carrying, collection_at(coming, i));
    const json_t *puzzles = json_object_get(carrying->data, "puzzles");
    carrying->page->is_unreadable = !json_is_array(puzzles);
    for (size_t i = 0; i < json_array_size(puzzles); i++)
        judge_puzzle(carrying, json_array_get(puzzles, i));
}

/* A page is trusted no more than any other file. */
static bool prove_carried(EarlierPage *page, int threads, Context *context)
{
    g_autofree Solutions *solutions = source_examine(page->carried, threads, context);
    for (int i = collection_count(page->carried) - 1; solutions && i >= 0; i--)
        if (solutions[i] != SOLUTIONS_ONE) {
            g_array_remove_index(page->carried->entries, (guint)i);
            json_array_remove(page->captions, (size_t)i);
            page->is_unreadable = true;
        }
    return context_may_go_on(context);
}

/* The copy stays in the site's folder, and so may be published with it. */
static GBytes *copy_until(const char *text, size_t length, json_t *data, int last_day)
{
    json_t *puzzles = json_object_get(data, "puzzles");
    size_t count = json_array_size(puzzles);
    for (size_t i = count; i > 0; i--)
        if (date_or_none(text_at(json_array_get(puzzles, i - 1), "date")) > last_day)
            json_array_remove(puzzles, i - 1);
    return json_array_size(puzzles) == count ? g_bytes_new(text, length)
                                             : play_page_with_data(text, data);
}

EarlierPage *earlier_page_read(const char *path, const Collection *coming, int until, int threads,
                               Context *context)
{
    g_autoptr(EarlierPage) page = g_new(EarlierPage, 1);
    *page = (EarlierPage){.carried = collection_new(), .captions = json_array()};
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&page);
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &text, &length, NULL)) {
        file_fail("read it", path, context);
        return NULL;
    }
    /* The output folder may well be a web site's, with an index.html of its own. */
    if (!strstr(text, "name=\"generator\" content=\"kropki\"")) {
        fail_input(context,
                   "%s is not from kropki, and is left as it is" REMEDY
                   "remove it, or choose another folder with `output`",
                   path);
        return NULL;
    }
    g_autoptr(json_t) data = play_page_data(text);
    /* An early `until` holds back this series, but takes nothing from another that is in print. */
    Carrying carrying = {.page = page, .data = data, .last_day = MAX(until, context->host->today)};
    judge_puzzles(&carrying, coming);
    if (!prove_carried(page, threads, context))
        return NULL;
    if (page->is_unreadable || !play_page_is_unedited(text))
        page->to_keep = copy_until(text, length, data, carrying.last_day);
    return g_steal_pointer(&page);
}

void earlier_page_free(EarlierPage *page)
{
    collection_free(page->carried);
    json_decref(page->captions);
    g_clear_pointer(&page->to_keep, g_bytes_unref);
    g_free(page);
}
