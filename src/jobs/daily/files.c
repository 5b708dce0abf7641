#include "jobs/daily/files.h"

#include "engine/puzzle/identity.h"
#include "jobs/common/saved.h"

#include <string.h>

#define WHOLE_ISSUE PART_COUNT

static char *file_name(const Entry *issue, IssuePart part, FileFormat format)
{
    static const char *const part_names[PART_COUNT] = {"heading", "grid", "rules",
                                                       "previous-answer"};
    const char *date = issue->labels.date, *ending = file_format_names[format];
    if (part == WHOLE_ISSUE)
        return g_strdup_printf("%s.%s", date, ending);
    return g_strdup_printf(PARTS_FOLDER "/%s-%s.%s", date, part_names[part], ending);
}

/* The day that a file such as "parts/2027-01-04-grid.pdf" belongs to, or 0. */
static int day_of_file(const char *name)
{
    const char *base =
        g_str_has_prefix(name, PARTS_FOLDER "/") ? name + strlen(PARTS_FOLDER "/") : name;
    g_autofree char *date = g_strndup(base, strlen("2027-01-04"));
    return file_format_of(name) >= 0 && g_str_is_ascii(date) ? date_or_none(date) : 0;
}

/* Fresh puzzles replace every file of the run's days, even of a day that is now skipped. */
static bool is_replaced(const Series *series, const char *name)
{
    int day = series->request->fresh ? day_of_file(name) : 0;
    return day >= series->start && day < series->end;
}

bool files_check_no_issues(const Folder *folder, const Series *series, Context *context)
{
    g_autoptr(GDir) directory = g_dir_open(folder_name(folder), 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        if (day_of_file(name) && strlen(name) == strlen("2027-01-04.pdf") &&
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
} Listing;

static bool add_file(const Listing *listing, int index, IssuePart part, FileFormat format,
                     Context *context)
{
    const Series *series = listing->series;
    const DailyRequest *request = series->request;
    const IssuePages *pages = &listing->pages->issues[index - series->first];
    g_autofree char *name = file_name(collection_at(listing->issues->all, index), part, format);
    bool is_new = index >= series->made, there = folder_has(listing->product->folder, name);
    if (there && is_new && !request->fresh)
        return fail(context,
                    "%s/%s exists, but " PUZZLES_FILE " does not know it" REMEDY
                    "restore that file, or run with `fresh` to replace the issue",
                    request->folder, name);
    /* When an issue is drawn, so is every file that it has. One that stays may only gain a file. */
    bool asked = request->formats.wanted[format] && (part == WHOLE_ISSUE || request->parts);
    bool wanted = is_new || request->redraw ? asked || there : asked && !there;
    Document *document = part == WHOLE_ISSUE ? pages->whole : pages->parts;
    if (wanted && document)
        product_add_pages(listing->product, name, document, part == WHOLE_ISSUE ? 0 : (int)part,
                          formats_rendering(&request->formats, format));
    return true;
}

static bool add_issue(const Listing *listing, int index, Context *context)
{
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        for (IssuePart part = 0; part <= WHOLE_ISSUE; part++)
            if (!add_file(listing, index, part, format, context))
                return false;
    return true;
}

/* In the first format that was asked for, or for another run's issue, the first that is there. */
static char *indexed_file(const Listing *listing, int index)
{
    const Series *series = listing->series;
    const Entry *issue = collection_at(listing->issues->all, index);
    bool in_this_run = index >= series->first && index < series->first + series->count;
    for (FileFormat format = 0; !in_this_run && format < FILE_FORMAT_COUNT; format++) {
        g_autofree char *name = file_name(issue, WHOLE_ISSUE, format);
        if (folder_has(listing->product->folder, name))
            return g_steal_pointer(&name);
    }
    return file_name(issue, WHOLE_ISSUE, series->request->formats.first);
}

/* No field is a user's text, so none needs quotes or can be taken for a spreadsheet's formula. */
static GString *make_index(const Listing *listing)
{
    GString *text = g_string_new("date,number,level,id,file\n");
    for (int i = 0; i < collection_count(listing->issues->all); i++) {
        const Entry *entry = collection_at(listing->issues->all, i);
        g_autofree char *file = indexed_file(listing, i);
        g_string_append_printf(text, "%s,%d,%s,%s,%s\n", entry->labels.date, entry->labels.number,
                               level_code(entry->graded.level),
                               puzzle_id(&entry->graded.puzzle).text, file);
    }
    return text;
}

bool files_add(Product *product, const Series *series, const Issues *issues,
               const DailyPages *pages, Context *context)
{
    Listing listing = {product, series, issues, pages};
    for (int i = series->first; i < series->first + series->count; i++)
        if (!add_issue(&listing, i, context))
            return false;
    if (document_count(pages->proof) > 0)
        product_add_pages(product, "proof.pdf", pages->proof, ALL_PAGES,
                          (Rendering){.format = FILE_PDF});
    product_add_text(product, "index.csv", make_index(&listing));
    g_autoptr(GPtrArray) earlier = folder_earlier_files(product->folder);
    for (guint i = 0; i < earlier->len; i++)
        if (is_replaced(series, earlier->pdata[i]))
            g_ptr_array_add(product->stale, earlier->pdata[i]);
    return true;
}
