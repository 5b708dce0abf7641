#include "jobs/daily/files.h"

#include "jobs/publication/model/keys.h"
#include "print/page/page.h"

#include <string.h>

/* The whole issue, its own answer, and then each IssuePart. */
enum { FIRST_PART = 2, PIECE_COUNT = FIRST_PART + PART_COUNT };
static const char *const pieces[PIECE_COUNT] = {"",      ANSWER_PIECE,      "heading", "grid",
                                                "rules", "previous-answer", "footer"};

static Files *files_new(GTree *all)
{
    Files *files = g_new(Files, 1);
    *files = (Files){
        all,
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
        g_array_new(false, false, sizeof(DayFile)), g_array_new(false, false, sizeof(DayFile))};
    return files;
}

void files_free(Files *files)
{
    g_tree_unref(files->all);
    g_hash_table_unref(files->by_date);
    g_array_unref(files->changed);
    g_array_unref(files->withdrawn);
    g_free(files);
}

static void index_file(Files *files, const char *date, const char *name)
{
    if (!g_hash_table_contains(files->by_date, date))
        g_hash_table_insert(files->by_date, (char *)date, g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(g_hash_table_lookup(files->by_date, date), g_strdup(name));
}

static void list_file(Files *files, const char *name, const IssueFile *file)
{
    g_tree_insert(files->all, g_strdup(name), g_memdup2(file, sizeof *file));
    index_file(files, file->date, name);
}

const char *files_find(const Files *files, const char *date, const char *piece, FileFormat format)
{
    const GPtrArray *names = g_hash_table_lookup(files->by_date, date);
    const char *found = NULL;
    for (guint i = 0; names && i < names->len; i++) {
        const IssueFile *file = g_tree_lookup(files->all, names->pdata[i]);
        if (strcmp(file->piece, piece) == 0 &&
            (!found || file_format_of(names->pdata[i]) == (int)format))
            found = names->pdata[i];
    }
    return found;
}

typedef struct {
    Product *product;
    const Series *series;
    const Issues *issues;
    const DailyPages *pages;
    const Files *earlier;
    const char *last_filed; /* the latest date that has a file, or "" */
    GPtrArray *stems;       /* the start of the names of each issue's files */
    Files *files;
} Filing;

/* The words are those of the settings, in every language, so that a script can rely on them. */
static char *expand(const char *pattern, const Entry *entry)
{
    g_autofree char *number = g_strdup_printf("%d", entry->labels.number);
    const char *const pairs[] = {"date",    entry->labels.date,
                                 "number",  number,
                                 "level",   level_code(entry->graded.level),
                                 "weekday", weekday_names[date_weekday(entry_day(entry))],
                                 NULL};
    GString *stem = g_string_new("");
    words_expand(pattern, pairs, stem);
    return g_string_free(stem, false);
}

static char *stem_of(const Filing *filing, int index)
{
    const Entry *entry = collection_at(filing->issues->all, index);
    if (filing->issues->fates[index] >= ISSUE_MENDED)
        return expand(filing->pages->issues[index].request->name_pattern, entry);
    const char *name = files_find(filing->earlier, entry->labels.date, "", FILE_PDF);
    return name && strrchr(name, '.') ? g_strndup(name, (gsize)(strrchr(name, '.') - name))
                                      : g_strdup(entry->labels.date);
}

/* Some systems take capitals and small letters for the same. Two issues' parts have one name only
 * if the issues do, so the pieces up to the answer suffice. */
static bool check_apart(const Filing *filing, Context *context)
{
    enum { PIECES_BESIDE_ISSUES = 2 };
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < filing->stems->len; i++)
        for (int piece = 0; piece < PIECES_BESIDE_ISSUES; piece++) {
            const char *date = collection_at(filing->issues->all, (int)i)->labels.date;
            g_autofree char *name = piece_name(filing->stems->pdata[i], pieces[piece]),
                            *key = g_utf8_casefold(name, -1);
            const char *other = g_hash_table_lookup(owners, key);
            if (other)
                return fail_input(at_origin(context, filing->series->request->name_origin),
                                  "the issues of %s and %s would both have the name %s" REMEDY
                                  "put {date} in `file-name`, or add `redraw` to name all the "
                                  "issues by one pattern",
                                  other, date, name);
            g_hash_table_insert(owners, g_steal_pointer(&key), (char *)date);
        }
    return true;
}

/* A name that is taken may be written only if a build gave it to an issue. That is this one, or one
 * that gives the name up in this run, since no two stems are alike. */
static bool check_free(const Filing *filing, const char *name, const IssueFile *file,
                       Context *context)
{
    const DailyRequest *request = filing->series->request;
    bool is_days = !*file->piece && g_str_has_prefix(name, file->date);
    if (g_tree_lookup(filing->earlier->all, name) || !folder_has(filing->product->folder, name) ||
        (request->fresh && is_days))
        return true;
    return fail(context, "%s/%s exists, but " STATE_FILE " does not know it" REMEDY "%s",
                request->folder, name,
                is_days ? "move it away, or run with `fresh` to replace the issue"
                        : "move it away, or change `file-name`");
}

/* One page of an issue, which may be written in several formats. */
typedef struct {
    int index, piece;
    Document *document;
    IssueFile file;
    bool differs; /* from what the folder has, or may do */
} Leaf;

/* When an issue is drawn, so is every file that it has. One that stays may only gain a file. */
static bool is_wanted(const Filing *filing, const Leaf *leaf, FileFormat format)
{
    const DailyRequest *own = filing->pages->issues[leaf->index].request,
                       *run = filing->series->request;
    bool is_part = leaf->piece >= FIRST_PART;
    return (own->formats.wanted[format] && (!is_part || own->parts)) ||
           (series_has_in_run(filing->series, leaf->index) && run->formats.wanted[format] &&
            (!is_part || run->parts));
}

static bool add_file(const Filing *filing, const Leaf *leaf, FileFormat format, Context *context)
{
    const IssueFile *file = &leaf->file;
    IssueFate fate = filing->issues->fates[leaf->index];
    g_autofree char *stem = piece_name(filing->stems->pdata[leaf->index], file->piece),
                    *name = g_strconcat(stem, ".", file_format_names[format], NULL);
    const char *earlier = files_find(filing->earlier, file->date, file->piece, format);
    bool renamed = earlier && !(g_str_has_prefix(earlier, stem) &&
                                strrchr(earlier, '.') == earlier + strlen(stem));
    bool had = earlier && file_format_of(earlier) == (int)format &&
               folder_has(filing->product->folder, earlier);
    bool differs = leaf->differs || renamed;
    if (!had && !is_wanted(filing, leaf, format))
        return true;
    if (!check_free(filing, name, file, context))
        return false;
    ProductFile *added = product_add_pages(
        filing->product, name, leaf->document, MAX(leaf->piece - FIRST_PART, 0),
        formats_rendering(&filing->pages->issues[leaf->index].request->formats, format));
    added->is_unchanged = had && !differs && fate != ISSUE_DRAWN;
    added->keeping = differs ? KEEP_ALWAYS : KEEP_IF_EDITED;
    list_file(filing->files, name, file);
    if (differs &&
        (strcmp(file->date, filing->last_filed) <= 0 || g_tree_lookup(filing->earlier->all, name)))
        g_array_append_vals(
            filing->files->changed,
            &(DayFile){file->date, publication_keep(filing->series->build->publication, name)}, 1);
    return true;
}

/* NULL if the issue has no such piece. */
static Document *document_of(const IssuePages *pages, int piece)
{
    if (piece < FIRST_PART)
        return piece == 0 ? pages->whole : pages->answer;
    return pages->parts && document_page(pages->parts, piece - FIRST_PART)->width > 0 ? pages->parts
                                                                                      : NULL;
}

static bool add_piece(const Filing *filing, int index, int piece, Context *context)
{
    Publication *publication = filing->series->build->publication;
    Leaf leaf = {index, piece, document_of(&filing->pages->issues[index], piece)};
    if (!leaf.document)
        return true;
    const Page *page = document_page(leaf.document, MAX(piece - FIRST_PART, 0));
    leaf.file = (IssueFile){
        publication_keep(publication, collection_at(filing->issues->all, index)->labels.date),
        pieces[piece], publication_take(publication, page_digest_text(page)),
        filing->issues->stamps[index]};
    const char *earlier = files_find(filing->earlier, leaf.file.date, leaf.file.piece, FILE_PDF);
    const char *earlier_page =
        earlier ? ((IssueFile *)g_tree_lookup(filing->earlier->all, earlier))->page : NULL;
    if (filing->issues->fates[index] == ISSUE_SHOWN)
        leaf.file.page = earlier ? earlier_page : leaf.file.page;
    else
        leaf.differs = leaf.file.page != earlier_page;
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        if (!add_file(filing, &leaf, format, context))
            return false;
    return true;
}

static bool add_issue(const Filing *filing, int index, Context *context)
{
    for (int piece = 0; piece < PIECE_COUNT; piece++)
        if (!add_piece(filing, index, piece, context))
            return false;
    const GPtrArray *names = g_hash_table_lookup(
        filing->earlier->by_date, collection_at(filing->issues->all, index)->labels.date);
    for (guint i = 0; names && !filing->pages->issues[index].whole && i < names->len; i++)
        list_file(filing->files, names->pdata[i],
                  g_tree_lookup(filing->earlier->all, names->pdata[i]));
    return true;
}

static int compare_days(const void *one, const void *other)
{
    return strcmp(((const DayFile *)one)->date, ((const DayFile *)other)->date);
}

static void withdraw_the_rest(const Filing *filing)
{
    FOR_EACH_NODE (node, filing->earlier->all) {
        const char *name = g_tree_node_key(node);
        if (g_tree_lookup(filing->files->all, name))
            continue;
        product_remove(filing->product, name, KEEP_ALWAYS);
        DayFile file = {((IssueFile *)g_tree_node_value(node))->date,
                        publication_keep(filing->series->build->publication, name)};
        if (folder_has(filing->product->folder, name))
            g_array_append_val(filing->files->withdrawn, file);
    }
    g_array_sort(filing->files->withdrawn, compare_days);
}

/* A correction's proof shows only what changed, so the one of the whole run is kept. */
static void add_proof(const Filing *filing)
{
    bool outdated = filing->files->withdrawn->len > 0 || filing->files->changed->len > 0;
    if (filing->pages->proof)
        product_add_pages(filing->product, PROOF_FILE, filing->pages->proof, ALL_PAGES,
                          (Rendering){.format = FILE_PDF})
            ->keeping = outdated ? KEEP_ALWAYS : KEEP_IF_EDITED;
    else if (outdated)
        product_remove(filing->product, PROOF_FILE, KEEP_ALWAYS);
}

Files *files_add(Product *product, const Series *series, const Issues *issues,
                 const DailyPages *pages, Context *context)
{
    Publication *publication = series->build->publication;
    g_autoptr(Files) earlier = files_new(g_tree_ref(publication->issue_files));
    g_autoptr(Files) files = files_new(text_tree_new(g_free));
    g_autoptr(GPtrArray) stems = g_ptr_array_new_with_free_func(g_free);
    Filing filing = {product, series, issues, pages, earlier, "", stems, files};
    FOR_EACH_NODE (node, earlier->all) {
        const char *date = ((IssueFile *)g_tree_node_value(node))->date;
        index_file(earlier, date, g_tree_node_key(node));
        filing.last_filed = strcmp(date, filing.last_filed) > 0 ? date : filing.last_filed;
    }
    for (int i = 0; i < pages->count; i++)
        g_ptr_array_add(stems, stem_of(&filing, i));
    if (!check_apart(&filing, context))
        return NULL;
    for (int i = 0; i < pages->count; i++)
        if (!add_issue(&filing, i, context))
            return NULL;
    withdraw_the_rest(&filing);
    add_proof(&filing);
    if (series->build->mode == RUN_PRINT) {
        g_tree_unref(publication->issue_files);
        publication->issue_files = g_tree_ref(files->all);
    }
    return g_steal_pointer(&files);
}
