#include "jobs/daily/layout.h"

#include "jobs/daily/column/block.h"
#include "jobs/publication/model/keys.h"
#include "print/page/page.h"

#include <string.h>

/* The digest of each issue's page as the folder has it, by key, where that is known. */
static GHashTable *filed_pages(const Publication *publication)
{
    GHashTable *pages = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_NODE (node, publication->issue_files) {
        const IssueFile *file = g_tree_node_value(node);
        if (!*file->piece && file->page)
            g_hash_table_insert(pages, (char *)file->key, (char *)file->page);
    }
    return pages;
}

/* Another release may have drawn it. */
static bool is_as_made(GHashTable *filed, const char *key, const Document *whole)
{
    g_autofree char *digest = page_digest_text(document_page(whole, 0));
    const char *known = g_hash_table_lookup(filed, key);
    return !known || strcmp(known, digest) == 0;
}

/* An issue that is only to be shown may do without its style, and then stays out of the proof. */
static bool plan_styles(const Cuttings *cuttings, Context *context)
{
    g_autoptr(Context) quiet = context_new(context->host, NULL);
    for (IssueFate fate = ISSUE_DRAWN; fate >= ISSUE_SHOWN; fate--)
        FOR_EACH_CUTTING (cutting, cuttings) {
            if (cutting->fate != fate)
                continue;
            cutting->style = styles_plan(cutting->feature->styles, cutting->entry->labels.style,
                                         fate == ISSUE_SHOWN ? quiet : context);
            if (!cutting->style && fate != ISSUE_SHOWN)
                return !context_failed(context) &&
                       fail_input(context,
                                  "the issue of %s must be mended, and the folder does not know "
                                  "the settings that it was made with" REMEDY
                                  "give the flags or the file that made it, or add "
                                  "`redraw` to draw all the issues with these settings",
                                  cutting_date(cutting));
        }
    return true;
}

static bool lay_out_issue(Cutting *cutting, Context *context)
{
    const Issues *issues = &cutting->feature->issues;
    const DailyRequest *request = cutting->style->request;
    int index = cutting_index(cutting);
    Context *here = at_file(context, cutting->key);
    Column column;
    if (!column_for_issue(style_column(cutting->style, cutting->entry), issues->all, index, &column,
                          here))
        return false;
    cutting->parts = issue_parts(&column, issues, index);
    cutting->whole = issue_whole(&column, cutting->parts, here);
    if (!cutting->whole || request->answer != ANSWER_SAME || request->answer_block.given)
        return cutting->whole != NULL;
    cutting->answer = issue_answer(&column, issues, index, here);
    return cutting->answer != NULL;
}

static bool lay_out_block(const Cuttings *cuttings, Cutting *block, Context *context)
{
    const DailyRequest *request = block->style->request;
    g_autoptr(GArray) answers = cuttings_answers(cuttings, block);
    block->whole = block_of_answers(block->style->look, &request->answer_block, answers,
                                    request->puzzle_count, cutting_date(block), context);
    if (!block->whole)
        return false;
    for (guint i = 0;
         !request->answer_block.given && block->fate != ISSUE_SHOWN && i < answers->len; i++) {
        const BlockAnswer *answer = &g_array_index(answers, BlockAnswer, i);
        warn(context,
             "no column has the answer to %s%sNo. %d, so it is a file of its own" REMEDY
             "print %s with that day's issue",
             answer->title, *answer->title ? " " : "", answer->number, block->key);
    }
    const Page *page = document_page(block->whole, 0);
    return formats_check_size(&request->formats, (PaperSize){page->width, page->height}, context);
}

static void leave_out(Cutting *cutting)
{
    g_clear_pointer(&cutting->whole, document_unref);
    g_clear_pointer(&cutting->parts, document_unref);
    g_clear_pointer(&cutting->answer, document_unref);
}

static bool lay_out_cuttings(const Cuttings *cuttings, const Series *first, Context *context)
{
    g_autoptr(GHashTable) filed = filed_pages(first->build->publication);
    bool with_parts = first->request->parts || folder_has(first->build->folder, PARTS_FOLDER);
    const char *first_left_out = NULL;
    for (guint i = 0; i < cuttings->len; i++) {
        Cutting *cutting = cuttings_at(cuttings, i);
        if (cutting->fate == ISSUE_STAYS)
            continue;
        if ((cutting->style && !(cutting->is_block ? lay_out_block(cuttings, cutting, context)
                                                   : lay_out_issue(cutting, context))) ||
            !context_progress(context, "Setting issues", (int)i + 1, (int)cuttings->len))
            return false;
        if (!cutting->style ||
            (cutting->fate == ISSUE_SHOWN && !is_as_made(filed, cutting->key, cutting->whole))) {
            leave_out(cutting);
            first_left_out = first_left_out ? first_left_out : cutting_date(cutting);
        } else if (!with_parts && !cutting->style->request->parts) {
            g_clear_pointer(&cutting->parts, document_unref);
        }
    }
    if (first_left_out)
        warn(tagged(context, "not-redrawn"),
             "some issues, first that of %s, cannot be drawn just as they were made, so they stay "
             "as they are, and out of the proof" REMEDY "`redraw` with that `start` sets them anew",
             first_left_out);
    return true;
}

DailyPages *daily_lay_out(const Features *features, Context *context)
{
    g_autoptr(DailyPages) pages = g_new(DailyPages, 1);
    *pages = (DailyPages){cuttings_list(features)};
    if (!plan_styles(pages->cuttings, context) ||
        !lay_out_cuttings(pages->cuttings, features_at(features, 0)->series, context))
        return NULL;
    pages->proof = proof_lay_out(pages->cuttings, context);
    return context_failed(context) ? NULL : g_steal_pointer(&pages);
}

void daily_pages_free(DailyPages *pages)
{
    g_array_unref(pages->cuttings);
    document_unref(pages->proof);
    g_free(pages);
}
