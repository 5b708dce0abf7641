#include "jobs/daily/files.h"

#include <string.h>

/* Fresh puzzles replace every file of the run's days, even of a day that is now skipped. */
static bool is_dealt_again(const Series *series, int day)
{
    return series->request->fresh && day >= series->start && day < series->end;
}

bool files_check_no_issues(const Folder *folder, const Series *series, const Names *names,
                           Context *context)
{
    g_autoptr(GDir) directory = g_dir_open(folder_name(folder), 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
        Piece piece = 0;
        int day = names_earlier_day(names, name, &piece);
        if (day && piece == PIECE_WHOLE && !is_dealt_again(series, day))
            return fail(context,
                        "%s holds issues, but no " PUZZLES_FILE " that can be read" REMEDY
                        "restore that file, or choose another folder with `output`",
                        folder_name(folder));
    }
    return true;
}

typedef struct {
    Product *product;
    const Series *series;
    const Names *names;
    const DailyPages *pages;
    Digests *digests, *earlier_digests;
    GHashTable *known;   /* the dates that the folder's records have */
    GHashTable *written; /* the names of this run's files */
    Outdated *outdated;
} Filing;

/* A page's digest goes by the date, which stays when its files are renamed. */
static char *digest_name(int day, Piece piece)
{
    return piece_name(date_text(day).text, piece);
}

static void list_file(GArray *files, int day, const char *name)
{
    DayFile file = {day, g_strdup(name)};
    g_array_append_val(files, file);
}

/* Whether a file of this piece is a build's. An answer is only if the folder remembers its page:
 * an editor may have drawn one, under the very name that a build would give it. */
static bool can_have_made(const Filing *filing, int day, Piece piece)
{
    g_autofree char *name = digest_name(day, piece);
    if (piece == PIECE_ANSWER)
        return digests_know(filing->earlier_digests, name);
    return g_hash_table_contains(filing->known, date_text(day).text) ||
           is_dealt_again(filing->series, day);
}

/* A name that is taken may be written only if a build gave it to an issue. That is this one, or one
 * that gives the name up in this run, since no two stems are alike. */
static bool check_free(const Filing *filing, int day, const char *name, Context *context)
{
    if (!folder_has(filing->product->folder, name))
        return true;
    Piece piece = 0;
    int owner = names_earlier_day(filing->names, name, &piece);
    if (owner && can_have_made(filing, owner, piece))
        return true;
    return fail(context, "%s/%s exists, but " PUZZLES_FILE " does not know it" REMEDY "%s",
                filing->series->request->folder, name,
                owner == day && piece == PIECE_WHOLE
                    ? "restore that file, or run with `fresh` to replace the issue"
                    : "move it away, or change `file-name`");
}

/* One page of an issue, which may be written in several formats. */
typedef struct {
    int index, day;
    Piece piece;
    Document *document;
    int page;
    bool differs; /* from what the folder has, or may do */
} Leaf;

static bool add_file(const Filing *filing, const Leaf *leaf, FileFormat format, Context *context)
{
    const Series *series = filing->series;
    const Folder *folder = filing->product->folder;
    const Task *task = &series->tasks[leaf->index];
    g_autofree char *name = piece_file(names_stem(filing->names, leaf->index), leaf->piece, format);
    g_autofree char *earlier_stem = names_earlier_stem(filing->names, leaf->day);
    g_autofree char *earlier = piece_file(earlier_stem, leaf->piece, format);
    bool renamed = strcmp(name, earlier) != 0, differs = leaf->differs || renamed;
    /* When an issue is drawn, so is every file that it has. One that stays may only gain a file. */
    bool had = folder_has(folder, earlier) && can_have_made(filing, leaf->day, leaf->piece);
    bool asked =
        series->request->formats.wanted[format] && (leaf->piece < 0 || series->request->parts);
    if (!(had ? differs || task->fate == FATE_DRAWN : asked))
        return true;
    if (!check_free(filing, leaf->day, name, context))
        return false;
    ProductFile *file =
        product_add_pages(filing->product, name, leaf->document, leaf->page,
                          formats_rendering(filing->pages->issues[leaf->index].formats, format));
    if (differs)
        file->keeping = KEEP_ALWAYS;
    if (differs &&
        (task->was || leaf->index < series->made || (renamed && folder_has(folder, name))))
        list_file(filing->outdated->changed, leaf->day, name);
    g_hash_table_add(filing->written, g_steal_pointer(&name));
    return true;
}

/* NULL if the issue has no such piece, or it was not laid out. */
static Document *document_of(const IssuePages *pages, Piece piece)
{
    if (piece < 0)
        return piece == PIECE_WHOLE ? pages->whole : pages->answer;
    return pages->parts && document_page(pages->parts, piece)->width > 0 ? pages->parts : NULL;
}

static bool add_piece(const Filing *filing, int index, Piece piece, Context *context)
{
    Leaf leaf = {index, entry_day(collection_at(filing->series->places, index)), piece,
                 document_of(&filing->pages->issues[index], piece), MAX(piece, 0)};
    if (!leaf.document)
        return true;
    if (filing->series->tasks[index].fate != FATE_SHOWN) {
        g_autofree char *name = digest_name(leaf.day, piece);
        const Page *page = document_page(leaf.document, leaf.page);
        leaf.differs = !digests_match(filing->digests, name, page);
        digests_set(filing->digests, name, page);
    }
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        if (!add_file(filing, &leaf, format, context))
            return false;
    return true;
}

/* Removes a piece's files under their earlier names, but for those that are written again. */
static void withdraw_files(const Filing *filing, int day, Piece piece)
{
    g_autofree char *stem = names_earlier_stem(filing->names, day);
    if (piece == PIECE_ANSWER && !can_have_made(filing, day, piece))
        return;
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++) {
        g_autofree char *name = piece_file(stem, piece, format);
        if (g_hash_table_contains(filing->written, name))
            continue;
        product_remove(filing->product, name, KEEP_ALWAYS);
        if (folder_has(filing->product->folder, name))
            list_file(filing->outdated->withdrawn, day, name);
    }
}

static void withdraw_piece(const Filing *filing, int day, Piece piece)
{
    g_autofree char *name = digest_name(day, piece);
    digests_forget(filing->digests, name);
    withdraw_files(filing, day, piece);
}

/* An issue that is drawn again may have another name, or fewer pieces. */
static void withdraw_from_issue(const Filing *filing, int index)
{
    int day = entry_day(collection_at(filing->series->places, index));
    g_autofree char *earlier = names_earlier_stem(filing->names, day);
    bool renamed = strcmp(earlier, names_stem(filing->names, index)) != 0;
    for (Piece piece = FIRST_PIECE; piece < PIECES_END && can_have_made(filing, day, PIECE_WHOLE);
         piece++)
        if (!document_of(&filing->pages->issues[index], piece))
            withdraw_piece(filing, day, piece);
        else if (renamed)
            withdraw_files(filing, day, piece);
}

static void withdraw_day(const Filing *filing, int day, GHashTable *settled)
{
    if (day && g_hash_table_add(settled, g_strdup(date_text(day).text)))
        for (Piece piece = FIRST_PIECE; piece < PIECES_END; piece++)
            withdraw_piece(filing, day, piece);
}

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void add_dates(GHashTable *dates, const Collection *issues)
{
    for (int i = 0; issues && i < collection_count(issues); i++)
        if (entry_day(collection_at(issues, i)))
            g_hash_table_add(dates, g_strdup(date_text(entry_day(collection_at(issues, i))).text));
}

/* The days that had an issue, and have none now. Where the records are damaged, only
 * the folder's list of files knows them. */
static void withdraw_lost_days(const Filing *filing)
{
    const Series *series = filing->series;
    g_autoptr(GHashTable) settled = new_set();
    add_dates(settled, series->places);
    for (int i = 0; series->printed && i < collection_count(series->printed); i++)
        withdraw_day(filing, entry_day(collection_at(series->printed, i)), settled);
    g_autoptr(GPtrArray) earlier = folder_earlier_files(filing->product->folder);
    for (guint i = 0; (series->request->redraw || series->request->fresh) && i < earlier->len;
         i++) {
        int day = names_earlier_day(filing->names, earlier->pdata[i], &(Piece){0});
        if (series->request->redraw || is_dealt_again(series, day))
            withdraw_day(filing, day, settled);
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

static void clear_day_file(void *file)
{
    g_free(((DayFile *)file)->name);
}

static GArray *new_file_list(void)
{
    GArray *files = g_array_new(false, false, sizeof(DayFile));
    g_array_set_clear_func(files, clear_day_file);
    return files;
}

static int compare_days(const void *one, const void *other)
{
    return ((const DayFile *)one)->day - ((const DayFile *)other)->day;
}

Outdated *files_add(Product *product, const Series *series, const Names *names,
                    const DailyPages *pages, Digests *digests, Context *context)
{
    g_autoptr(Outdated) outdated = g_new(Outdated, 1);
    *outdated = (Outdated){new_file_list(), new_file_list()};
    g_autoptr(GHashTable) known = new_set(), written = new_set();
    g_autoptr(Digests) earlier = digests_recall(product->folder);
    add_dates(known, series->saved);
    add_dates(known, series->printed);
    Filing filing = {product, series, names, pages, digests, earlier, known, written, outdated};
    for (int i = 0; i < pages->count; i++)
        for (Piece piece = FIRST_PIECE; piece < PIECES_END; piece++)
            if (!add_piece(&filing, i, piece, context))
                return NULL;
    withdraw_lost_days(&filing);
    for (int i = 0; i < pages->count; i++)
        if (series->tasks[i].fate >= FATE_MENDED)
            withdraw_from_issue(&filing, i);
    g_array_sort(outdated->withdrawn, compare_days);
    add_proof(&filing);
    product_remember_digests(product, digests);
    return g_steal_pointer(&outdated);
}

void outdated_free(Outdated *outdated)
{
    g_array_unref(outdated->changed);
    g_array_unref(outdated->withdrawn);
    g_free(outdated);
}
