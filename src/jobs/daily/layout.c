#include "jobs/daily/layout.h"

#include "jobs/publication/model/keys.h"
#include "print/page/page.h"

#include <string.h>

enum { PROOF_GAP = 18 };

typedef struct {
    Flow flow;
    double width;        /* of the widest issue */
    double label;        /* the height of the date above it */
    double across, down; /* from one issue to the next */
    int columns, per_page;
    int placed;
} ProofSheets;

/* `slot` is the size of the largest issue. */
static bool start_proof(ProofSheets *proof, const DailyRequest *request, const Look *look,
                        PaperSize slot, Document *document, Context *context)
{
    const PerPage *asked = &request->per_page;
    double label = 2 * line_height(look, look->small) + look->unit;
    *proof = (ProofSheets){.flow = {.look = look,
                                    .context = context,
                                    .document = document,
                                    .sheet = sheet_for_desk(request->paper)},
                           .width = slot.width,
                           .label = label,
                           .across = slot.width + PROOF_GAP,
                           .down = slot.height + label + PROOF_GAP};
    Box frame = sheet_frame(look, &proof->flow.sheet, 1);
    /* An issue is never scaled, so the paper grows if it is too small. */
    proof->flow.sheet.width += fmax(0, slot.width - frame.width);
    proof->flow.sheet.height += fmax(0, proof->down - PROOF_GAP - frame.height);
    proof->flow.footer = text_shorten(look, document->title, look->small, frame.width * 0.8);
    proof->columns = MAX(1, (int)((frame.width + PROOF_GAP) / proof->across));
    int fitting = proof->columns * MAX(1, (int)((frame.height + PROOF_GAP) / proof->down));
    proof->per_page = asked->count ? asked->count : fitting;
    return proof->per_page <= fitting ||
           fail_input(at_origin(context, asked->origin),
                      "only %d issues fit on a page of the proof" REMEDY "lower `per-page`",
                      fitting);
}

/* `answer` may be NULL. */
static void add_to_proof(ProofSheets *proof, const Document *issue, const Document *answer,
                         const char *caption)
{
    Flow *flow = &proof->flow;
    const Look *look = flow->look;
    int slot = proof->placed++ % proof->per_page, row = slot / proof->columns;
    if (slot == 0)
        flow_page(flow, PAGE_OPENING);
    Box box = {flow->frame.x + (slot % proof->columns) * proof->across,
               flow->frame.y + row * proof->down, proof->width, 0};
    flow_bookmark(flow, caption, false);
    box.y += proof->label - look->unit - block_height(look, caption, look->small, box.width);
    box.y += block_draw(look, flow->page, caption, look->small, box, ALIGN_LEFT);
    double rule = box.y + look->thinnest_line / 2;
    page_rule(flow->page, box.x, rule, box_right(box), rule, look->thinnest_line);
    document_keep_fonts(flow->document, issue->fonts);
    page_place(flow->page, document_page(issue, 0), box.x, box.y + look->unit);
    if (answer)
        page_place(flow->page, document_page(answer, 0), box.x,
                   box.y + look->unit + document_page(issue, 0)->height + PROOF_GAP);
}

static PaperSize largest_issue(const DailyPages *pages)
{
    PaperSize size = {0};
    for (const IssuePages *issue = pages->issues; issue < pages->issues + pages->count; issue++)
        if (issue->whole) {
            size.width = fmax(size.width, document_page(issue->whole, 0)->width);
            double answer = issue->answer ? PROOF_GAP + document_page(issue->answer, 0)->height : 0;
            size.height = fmax(size.height, document_page(issue->whole, 0)->height + answer);
        }
    return size;
}

/* `column` is that of the `last` issue that is shown. */
static bool lay_out_proof(DailyPages *pages, const Series *series, const Issues *issues,
                          const Column *column, int last, Context *context)
{
    const Look *look = &column->contents.look;
    const char *title = say(look->words, "titled", "title", words_line(look->words, "proof"),
                            "name", column->contents.series.title);
    pages->proof = document_new(look->fonts, title, NULL);
    ProofSheets proof;
    if (!start_proof(&proof, series->request, look, largest_issue(pages), pages->proof, context))
        return false;
    for (int i = 0; i <= last; i++)
        if (pages->issues[i].whole)
            add_to_proof(&proof, pages->issues[i].whole, pages->issues[i].answer,
                         collection_at(issues->all, i)->labels.date);
    if (last != series->first + series->count - 1 || !contents_has(&column->contents, PART_ANSWER))
        return true;
    g_autoptr(Document) answer = issue_answer(column, issues, last, context);
    if (answer)
        add_to_proof(&proof, answer, NULL, words_line(look->words, "proof-last-answer"));
    return answer != NULL;
}

/* The digest of each issue's page as the folder has it, by date, where that is known. */
static GHashTable *filed_pages(const Publication *publication)
{
    GHashTable *pages = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_NODE (node, publication->issue_files) {
        const IssueFile *file = g_tree_node_value(node);
        if (!*file->piece && file->page)
            g_hash_table_insert(pages, (char *)file->date, (char *)file->page);
    }
    return pages;
}

/* Another release may have drawn it. */
static bool is_as_made(GHashTable *filed, const char *date, const Document *whole)
{
    g_autofree char *digest = page_digest_text(document_page(whole, 0));
    const char *known = g_hash_table_lookup(filed, date);
    return !known || strcmp(known, digest) == 0;
}

/* An issue that is only to be shown may do without its style, and then stays out of the proof. */
static bool plan_styles(Styles *styles, const Issues *issues, const IssueStyle **of_issue,
                        Context *context)
{
    g_autoptr(Context) quiet = context_new(context->host, NULL);
    for (IssueFate fate = ISSUE_DRAWN; fate >= ISSUE_SHOWN; fate--)
        for (int i = 0; i < collection_count(issues->all); i++) {
            const Labels *labels = &collection_at(issues->all, i)->labels;
            if (issues->fates[i] != fate)
                continue;
            of_issue[i] = styles_plan(styles, labels->style, fate == ISSUE_SHOWN ? quiet : context);
            if (!of_issue[i] && fate != ISSUE_SHOWN)
                return !context_failed(context) &&
                       fail_input(context,
                                  "the issue of %s must be mended, and the folder does not know "
                                  "the settings that "
                                  "it was made with" REMEDY
                                  "give the flags or the file that made it, or add "
                                  "`redraw` to draw all the issues with these settings",
                                  labels->date);
        }
    return true;
}

static bool lay_out_issue(IssuePages *pages, const IssueStyle *style, const Issues *issues,
                          int index, Column *column, Context *context)
{
    const Entry *entry = collection_at(issues->all, index);
    Context *here = at_file(context, entry->labels.date);
    if (!column_for_issue(style_column(style, entry), issues->all, index, column, here))
        return false;
    pages->request = style->request;
    pages->parts = issue_parts(column, issues, index);
    pages->whole = issue_whole(column, pages->parts, here);
    if (!pages->whole || style->request->answer != ANSWER_SAME)
        return pages->whole != NULL;
    pages->answer = issue_answer(column, issues, index, here);
    return pages->answer != NULL;
}

static void leave_out(IssuePages *pages)
{
    g_clear_pointer(&pages->whole, document_unref);
    g_clear_pointer(&pages->parts, document_unref);
    g_clear_pointer(&pages->answer, document_unref);
}

DailyPages *daily_lay_out(const Series *series, Styles *styles, const Issues *issues,
                          Context *context)
{
    int count = collection_count(issues->all), last = -1;
    g_autofree const IssueStyle **of_issue = g_new0(const IssueStyle *, count + 1);
    if (!plan_styles(styles, issues, of_issue, context))
        return NULL;
    g_autoptr(GHashTable) filed = filed_pages(series->build->publication);
    bool with_parts = series->request->parts || folder_has(series->build->folder, PARTS_FOLDER);
    g_autoptr(DailyPages) pages = g_new(DailyPages, 1);
    *pages = (DailyPages){.issues = g_new0(IssuePages, count), .count = count};
    Column column, last_column;
    const char *first_left_out = NULL;
    for (int i = 0; i < count; i++) {
        const IssueStyle *style = of_issue[i];
        IssuePages *issue = &pages->issues[i];
        IssueFate fate = issues->fates[i];
        if (fate == ISSUE_STAYS)
            continue;
        if ((style && !lay_out_issue(issue, style, issues, i, &column, context)) ||
            !context_progress(context, "Setting issues", i + 1, count))
            return NULL;
        if (!issue->whole ||
            (fate == ISSUE_SHOWN &&
             !is_as_made(filed, collection_at(issues->all, i)->labels.date, issue->whole))) {
            leave_out(issue);
            first_left_out =
                first_left_out ? first_left_out : collection_at(issues->all, i)->labels.date;
            continue;
        }
        if (!with_parts && !style->request->parts)
            g_clear_pointer(&issue->parts, document_unref);
        last = i;
        last_column = column;
    }
    if (first_left_out)
        warn(tagged(context, "not-redrawn"),
             "some issues, first that of %s, cannot be drawn just as they were made, so they stay "
             "as they are, and out of the proof" REMEDY "`redraw` with that `start` sets them anew",
             first_left_out);
    if (last >= 0 && !lay_out_proof(pages, series, issues, &last_column, last, context))
        return NULL;
    return g_steal_pointer(&pages);
}

void daily_pages_free(DailyPages *pages)
{
    if (!pages)
        return;
    for (int i = 0; i < pages->count; i++) {
        document_unref(pages->issues[i].whole);
        document_unref(pages->issues[i].parts);
        document_unref(pages->issues[i].answer);
    }
    document_unref(pages->proof);
    g_free(pages->issues);
    g_free(pages);
}
