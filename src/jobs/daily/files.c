#include "jobs/daily/files.h"

#include "engine/puzzle/identity.h"

#include <string.h>

#define WHOLE_ISSUE PART_COUNT

/* A file's name without its ending, which is also the name of its page's digest. */
static char *stem_of(int day, IssuePart part)
{
    static const char *const part_names[PART_COUNT] = {"heading", "grid", "rules",
                                                       "previous-answer"};
    if (part == WHOLE_ISSUE)
        return g_strdup(date_text(day).text);
    return g_strdup_printf(PARTS_FOLDER "/%s-%s", date_text(day).text, part_names[part]);
}

static char *file_name(int day, IssuePart part, FileFormat format)
{
    g_autofree char *stem = stem_of(day, part);
    return g_strconcat(stem, ".", file_format_names[format], NULL);
}

int files_day_of(const char *name)
{
    const char *base =
        g_str_has_prefix(name, PARTS_FOLDER "/") ? name + strlen(PARTS_FOLDER "/") : name;
    g_autofree char *date = g_strndup(base, strlen("2027-01-04"));
    return file_format_of(name) >= 0 && g_str_is_ascii(date) ? date_or_none(date) : 0;
}

/* Fresh puzzles replace every file of the run's days, even of a day that is now skipped. */
static bool is_replaced(const Series *series, const char *name)
{
    int day = series->request->fresh ? files_day_of(name) : 0;
    return day >= series->start && day < series->end;
}

bool files_check_no_issues(const Folder *folder, const Series *series, Context *context)
{
    g_autoptr(GDir) directory = g_dir_open(folder_name(folder), 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        if (files_day_of(name) && strlen(name) == strlen("2027-01-04.pdf") &&
            !is_replaced(series, name))
            return fail(context,
                        "%s holds issues, but no " PUZZLES_FILE " that can be read" REMEDY
                        "restore that file, or choose another folder with `output`",
                        folder_name(folder));
    return true;
}

typedef struct {
    Product *product;
    const Series *series;
    const Issues *issues;
    const DailyPages *pages;
    Digests *digests;
    Outdated *outdated;
} Filing;

/* One page of an issue, which may be written in several formats. */
typedef struct {
    int index, day;
    IssuePart part;
    Document *document; /* NULL if it was not laid out */
    int page;
    bool differs; /* from what the folder has, or may do */
} Piece;

static bool add_file(const Filing *filing, const Piece *piece, FileFormat format, Context *context)
{
    const DailyRequest *request = filing->series->request;
    const Task *task = &filing->series->tasks[piece->index];
    g_autofree char *name = file_name(piece->day, piece->part, format);
    bool there = folder_has(filing->product->folder, name);
    bool is_known = piece->index < filing->series->made || (task->was && request->remove.count);
    if (there && !is_known && !request->fresh)
        return fail(context,
                    "%s/%s exists, but " PUZZLES_FILE " does not know it" REMEDY
                    "restore that file, or run with `fresh` to replace the issue",
                    request->folder, name);
    /* When an issue is drawn, so is every file that it has. One that stays may only gain a file. */
    bool asked = request->formats.wanted[format] && (piece->part == WHOLE_ISSUE || request->parts);
    if (!piece->document || !(there ? piece->differs || task->fate == FATE_DRAWN : asked))
        return true;
    ProductFile *file =
        product_add_pages(filing->product, name, piece->document, piece->page,
                          formats_rendering(filing->pages->issues[piece->index].formats, format));
    if (piece->differs)
        file->keeping = KEEP_ALWAYS;
    if (piece->differs && (task->was || piece->index < filing->series->made))
        g_ptr_array_add(filing->outdated->changed, g_steal_pointer(&name));
    return true;
}

static bool add_piece(const Filing *filing, int index, int day, IssuePart part, Context *context)
{
    const IssuePages *pages = &filing->pages->issues[index];
    Piece piece = {index, day, part, .document = part == WHOLE_ISSUE ? pages->whole : pages->parts,
                   .page = part == WHOLE_ISSUE ? 0 : (int)part};
    if (piece.document && filing->series->tasks[index].fate != FATE_SHOWN) {
        g_autofree char *stem = stem_of(day, part);
        const Page *page = document_page(piece.document, piece.page);
        piece.differs = !digests_match(filing->digests, stem, page);
        digests_set(filing->digests, stem, page);
    }
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        if (!add_file(filing, &piece, format, context))
            return false;
    return true;
}

static bool add_issue(const Filing *filing, int index, Context *context)
{
    int day = entry_day(collection_at(filing->issues->all, index));
    bool good = add_piece(filing, index, day, WHOLE_ISSUE, context);
    for (IssuePart part = 0; good && part < PART_COUNT; part++)
        good = add_piece(filing, index, day, part, context);
    return good;
}

/* In the first format that was asked for, or for an issue that stays, the first that is there. */
static char *indexed_file(const Filing *filing, int index)
{
    int day = entry_day(collection_at(filing->issues->all, index));
    g_autofree char *usual = file_name(day, WHOLE_ISSUE, filing->series->request->formats.first);
    const Folder *folder = filing->product->folder;
    bool has_usual = filing->pages->issues[index].whole || folder_has(folder, usual);
    for (FileFormat format = 0; !has_usual && format < FILE_FORMAT_COUNT; format++) {
        g_autofree char *name = file_name(day, WHOLE_ISSUE, format);
        if (folder_has(folder, name))
            return g_steal_pointer(&name);
    }
    return g_steal_pointer(&usual);
}

/* No field is a user's text, so none needs quotes or can be taken for a spreadsheet's formula. */
static GString *make_index(const Filing *filing)
{
    GString *text = g_string_new("date,number,level,id,file\n");
    for (int i = 0; i < collection_count(filing->issues->all); i++) {
        const Entry *entry = collection_at(filing->issues->all, i);
        g_autofree char *file = indexed_file(filing, i);
        g_string_append_printf(text, "%s,%d,%s,%s,%s\n", entry->labels.date, entry->labels.number,
                               level_code(entry->graded.level),
                               puzzle_id(&entry->graded.puzzle).text, file);
    }
    return text;
}

static void withdraw_day(const Filing *filing, int day)
{
    for (int i = 0; i <= PART_COUNT; i++) {
        IssuePart part = i ? (IssuePart)(i - 1) : WHOLE_ISSUE;
        g_autofree char *stem = stem_of(day, part);
        digests_forget(filing->digests, stem);
        for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++) {
            g_autofree char *name = file_name(day, part, format);
            product_remove(filing->product, name, KEEP_ALWAYS);
            if (folder_has(filing->product->folder, name))
                g_ptr_array_add(filing->outdated->withdrawn, g_steal_pointer(&name));
        }
    }
}

/* The days that had an issue, and have none now. Where the records are damaged, only
 * the folder's list of files knows them. */
static void withdraw_lost_days(const Filing *filing)
{
    const Series *series = filing->series;
    g_autoptr(GHashTable) settled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < collection_count(series->places); i++)
        g_hash_table_add(settled, g_strdup(collection_at(series->places, i)->labels.date));
    for (int i = 0; series->printed && i < collection_count(series->printed); i++) {
        int day = entry_day(collection_at(series->printed, i));
        if (day && g_hash_table_add(settled, g_strdup(date_text(day).text)))
            withdraw_day(filing, day);
    }
    g_autoptr(GPtrArray) earlier = folder_earlier_files(filing->product->folder);
    for (guint i = 0; i < earlier->len; i++) {
        const char *name = earlier->pdata[i];
        int day = series->request->redraw || is_replaced(series, name) ? files_day_of(name) : 0;
        if (day && g_hash_table_add(settled, g_strdup(date_text(day).text)))
            withdraw_day(filing, day);
    }
}

/* A correction's proof shows only what changed, so the one of the whole run is kept. */
static void add_proof(const Filing *filing)
{
    bool outdated = filing->outdated->withdrawn->len > 0 || filing->outdated->changed->len > 0;
    if (filing->pages->proof)
        product_add_pages(filing->product, PROOF_FILE, filing->pages->proof, ALL_PAGES,
                          (Rendering){.format = FILE_PDF})
            ->keeping = outdated ? KEEP_ALWAYS : KEEP_IF_EDITED;
    else if (outdated)
        product_remove(filing->product, PROOF_FILE, KEEP_ALWAYS);
}

Outdated *files_add(Product *product, const Series *series, const Issues *issues,
                    const DailyPages *pages, Digests *digests, Context *context)
{
    g_autoptr(Outdated) outdated = g_new(Outdated, 1);
    *outdated =
        (Outdated){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    Filing filing = {product, series, issues, pages, digests, outdated};
    for (int i = 0; i < pages->count; i++)
        if (series->tasks[i].fate != FATE_STAYS && !add_issue(&filing, i, context))
            return NULL;
    withdraw_lost_days(&filing);
    add_proof(&filing);
    product_add_text(product, "index.csv", make_index(&filing));
    product_remember_digests(product, digests);
    return g_steal_pointer(&outdated);
}

void outdated_free(Outdated *outdated)
{
    g_ptr_array_unref(outdated->changed);
    g_ptr_array_unref(outdated->withdrawn);
    g_free(outdated);
}
