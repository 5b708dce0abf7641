#include "jobs/daily/files.h"

#include "base/puzzle_name.h"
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
    g_hash_table_unref(files->by_key);
    g_array_unref(files->changed);
    g_array_unref(files->withdrawn);
    g_free(files);
}

static void index_file(Files *files, const char *key, const char *name)
{
    if (!g_hash_table_contains(files->by_key, key))
        g_hash_table_insert(files->by_key, (char *)key, g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(g_hash_table_lookup(files->by_key, key), g_strdup(name));
}

static void list_file(Files *files, const char *name, const IssueFile *file)
{
    g_tree_insert(files->all, g_strdup(name), g_memdup2(file, sizeof *file));
    index_file(files, file->key, name);
}

const char *files_find(const Files *files, const char *key, const char *piece, FileFormat format)
{
    const GPtrArray *names = g_hash_table_lookup(files->by_key, key);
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
    Publication *publication;
    const DailyPages *pages;
    const Files *earlier;
    const char *last_filed; /* the latest date that has a file, or "" */
    GPtrArray *stems;       /* the start of the names of each cutting's files */
    Files *files;
} Filing;

/* The words are those of the settings, in every language, so that a script can rely on them. */
static char *expand(const char *pattern, const Entry *entry, const char *name)
{
    g_autofree char *number = g_strdup_printf("%d", entry->labels.number);
    const char *const pairs[] = {"date",    entry->labels.date,
                                 "number",  number,
                                 "level",   level_code(entry->graded.level),
                                 "weekday", weekday_names[date_weekday(entry_day(entry))],
                                 NULL};
    GString *stem = g_string_new("");
    words_expand(pattern, pairs, stem);
    g_autofree char *suffix = series_suffix(name);
    return g_string_free(g_string_append(stem, suffix), false);
}

static char *stem_of(const Filing *filing, const Cutting *cutting)
{
    const Entry *entry = cutting->entry;
    const char *puzzle = cutting->is_block ? ANSWERS_NAME : entry->labels.section;
    if (cutting->fate >= ISSUE_MENDED)
        return expand(cutting->style->request->name_pattern, entry, puzzle);
    const char *name = files_find(filing->earlier, cutting->key, "", FILE_PDF);
    return name && strrchr(name, '.') ? g_strndup(name, (gsize)(strrchr(name, '.') - name))
                                      : expand("{date}", entry, puzzle);
}

/* Some systems take capitals and small letters for the same. Two issues' parts have one name only
 * if the issues do, so the pieces up to the answer suffice. */
static bool check_apart(const Filing *filing, Context *context)
{
    enum { PIECES_BESIDE_ISSUES = 2 };
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < filing->stems->len; i++)
        for (int piece = 0; piece < PIECES_BESIDE_ISSUES; piece++) {
            const Cutting *cutting = cuttings_at(filing->pages->cuttings, i);
            const char *date = cutting_date(cutting);
            g_autofree char *name = piece_name(filing->stems->pdata[i], pieces[piece]),
                            *key = g_utf8_casefold(name, -1);
            const char *other = g_hash_table_lookup(owners, key);
            if (other && strcmp(other, date) == 0)
                return fail_input(context,
                                  "two puzzles of %s would both have the name %s, since one had it "
                                  "at the time" REMEDY
                                  "give the later one another name, or a later `start`",
                                  date, name);
            if (other)
                return fail_input(
                    at_origin(context, cutting->feature->series->request->name_origin),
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
static bool check_free(const Filing *filing, const DailyRequest *request, const char *name,
                       const IssueFile *file, Context *context)
{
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
    const Cutting *cutting;
    const char *stem;
    int piece;
    Document *document;
    IssueFile file;
    bool differs; /* from what the folder has, or may do */
} Leaf;

/* When an issue is drawn, so is every file that it has. One that stays may only gain a file. */
static bool is_wanted(const Leaf *leaf, FileFormat format)
{
    const DailyRequest *own = leaf->cutting->style->request,
                       *run = leaf->cutting->feature->series->request;
    bool is_part = leaf->piece >= FIRST_PART;
    return (own->formats.wanted[format] && (!is_part || own->parts)) ||
           (leaf->cutting->is_in_run && run->formats.wanted[format] && (!is_part || run->parts));
}

static bool add_file(const Filing *filing, const Leaf *leaf, FileFormat format, Context *context)
{
    const IssueFile *file = &leaf->file;
    const Cutting *cutting = leaf->cutting;
    g_autofree char *stem = piece_name(leaf->stem, file->piece),
                    *name = g_strconcat(stem, ".", file_format_names[format], NULL);
    const char *earlier = files_find(filing->earlier, file->key, file->piece, format);
    bool renamed = earlier && !(g_str_has_prefix(earlier, stem) &&
                                strrchr(earlier, '.') == earlier + strlen(stem));
    bool had = earlier && file_format_of(earlier) == (int)format &&
               folder_has(filing->product->folder, earlier);
    bool differs = leaf->differs || renamed;
    if (!had && !is_wanted(leaf, format))
        return true;
    if (!check_free(filing, cutting->feature->series->request, name, file, context))
        return false;
    ProductFile *added =
        product_add_pages(filing->product, name, leaf->document, MAX(leaf->piece - FIRST_PART, 0),
                          formats_rendering(&cutting->style->request->formats, format));
    added->is_unchanged = had && !differs && cutting->fate != ISSUE_DRAWN;
    added->keeping = differs ? KEEP_ALWAYS : KEEP_IF_EDITED;
    list_file(filing->files, name, file);
    if (differs &&
        (strcmp(file->date, filing->last_filed) <= 0 || g_tree_lookup(filing->earlier->all, name)))
        g_array_append_vals(filing->files->changed,
                            &(DayFile){file->date, publication_keep(filing->publication, name)}, 1);
    return true;
}

/* NULL if the issue has no such piece. */
static Document *document_of(const Cutting *cutting, int piece)
{
    if (piece < FIRST_PART)
        return piece == 0 ? cutting->whole : cutting->answer;
    return cutting->parts && document_page(cutting->parts, piece - FIRST_PART)->width > 0
               ? cutting->parts
               : NULL;
}

static bool add_piece(const Filing *filing, guint index, int piece, Context *context)
{
    Publication *publication = filing->publication;
    const Cutting *cutting = cuttings_at(filing->pages->cuttings, index);
    Leaf leaf = {cutting, filing->stems->pdata[index], piece, document_of(cutting, piece)};
    if (!leaf.document)
        return true;
    const Page *page = document_page(leaf.document, MAX(piece - FIRST_PART, 0));
    leaf.file = (IssueFile){publication_keep(publication, cutting_date(cutting)), pieces[piece],
                            publication_take(publication, page_digest_text(page)), cutting->stamp,
                            publication_keep(publication, cutting->key)};
    const char *earlier = files_find(filing->earlier, cutting->key, leaf.file.piece, FILE_PDF);
    const char *earlier_page =
        earlier ? ((IssueFile *)g_tree_lookup(filing->earlier->all, earlier))->page : NULL;
    if (cutting->fate == ISSUE_SHOWN)
        leaf.file.page = earlier ? earlier_page : leaf.file.page;
    else
        leaf.differs = leaf.file.page != earlier_page;
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        if (!add_file(filing, &leaf, format, context))
            return false;
    return true;
}

static bool add_cutting(const Filing *filing, guint index, Context *context)
{
    for (int piece = 0; piece < PIECE_COUNT; piece++)
        if (!add_piece(filing, index, piece, context))
            return false;
    const Cutting *cutting = cuttings_at(filing->pages->cuttings, index);
    const GPtrArray *names = g_hash_table_lookup(filing->earlier->by_key, cutting->key);
    for (guint i = 0; names && !cutting->whole && i < names->len; i++)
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
                        publication_keep(filing->publication, name)};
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

Files *files_add(Product *product, Build *build, const DailyPages *pages, Context *context)
{
    Publication *publication = build->publication;
    g_autoptr(Files) earlier = files_new(g_tree_ref(publication->issue_files));
    g_autoptr(Files) files = files_new(text_tree_new(g_free));
    g_autoptr(GPtrArray) stems = g_ptr_array_new_with_free_func(g_free);
    Filing filing = {product, publication, pages, earlier, "", stems, files};
    FOR_EACH_NODE (node, earlier->all) {
        const IssueFile *file = g_tree_node_value(node);
        index_file(earlier, file->key, g_tree_node_key(node));
        filing.last_filed =
            strcmp(file->date, filing.last_filed) > 0 ? file->date : filing.last_filed;
    }
    FOR_EACH_CUTTING (cutting, pages->cuttings)
        g_ptr_array_add(stems, stem_of(&filing, cutting));
    if (!check_apart(&filing, context))
        return NULL;
    for (guint i = 0; i < pages->cuttings->len; i++)
        if (!add_cutting(&filing, i, context))
            return NULL;
    withdraw_the_rest(&filing);
    add_proof(&filing);
    if (build->mode == RUN_PRINT) {
        g_tree_unref(publication->issue_files);
        publication->issue_files = g_tree_ref(files->all);
    }
    return g_steal_pointer(&files);
}
