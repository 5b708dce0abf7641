#include "jobs/daily/layout.h"

enum { PROOF_GAP = 18 };

typedef struct {
    Flow flow;
    double width;        /* of an issue */
    double label;        /* the height of the date above it */
    double across, down; /* from one issue to the next */
    int columns, per_page;
    int placed;
} ProofSheets;

static bool start_proof(ProofSheets *proof, const Column *column, Document *document,
                        Context *context)
{
    const Look *look = &column->look;
    const PerPage *asked = &column->request->per_page;
    double label = 2 * line_height(look, look->small) + look->unit;
    *proof = (ProofSheets){.flow = {.look = look,
                                    .context = context,
                                    .document = document,
                                    .sheet = sheet_for_desk(column->request->paper)},
                           .width = column->width,
                           .label = label,
                           .across = column->width + PROOF_GAP,
                           .down = column->height + label + PROOF_GAP};
    Box frame = sheet_frame(look, &proof->flow.sheet, 1);
    /* An issue is never scaled, so the paper grows if it is too small. */
    proof->flow.sheet.width += fmax(0, column->width - frame.width);
    proof->flow.sheet.height += fmax(0, proof->down - PROOF_GAP - frame.height);
    proof->flow.footer = text_shorten(look, document->title, look->small, frame.width * 0.8);
    proof->columns = MAX(1, (int)((frame.width + PROOF_GAP) / proof->across));
    int fitting = proof->columns * MAX(1, (int)((frame.height + PROOF_GAP) / proof->down));
    proof->per_page = asked->count ? asked->count : fitting;
    return proof->per_page <= fitting ||
           fail_input(at_origin(context, asked->origin),
                      "only %d issues fit on a page of the proof" REMEDY "lower per-page", fitting);
}

static void add_to_proof(ProofSheets *proof, const Page *issue, const char *caption)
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
    page_rule(flow->page, box.x, box.y, box_right(box), box.y, look->thinnest_line);
    page_place(flow->page, issue, box.x, box.y + look->unit);
}

DailyPages *daily_lay_out(const Series *series, const Column *column, const Issues *issues,
                          bool with_parts, Context *context)
{
    Words *words = column->look.words;
    const char *title =
        say(words, "titled", "title", words_line(words, "proof"), "name", column->title);
    g_autoptr(DailyPages) pages = g_new(DailyPages, 1);
    *pages = (DailyPages){.issues = g_new0(IssuePages, series->count),
                          .count = series->count,
                          .proof = document_new(column->look.fonts, title, NULL)};
    ProofSheets proof;
    if (!start_proof(&proof, column, pages->proof, context))
        return NULL;
    for (int i = 0; i < series->count; i++) {
        if (!issue_is_in_style(series, issues, series->first + i))
            continue;
        const char *date = collection_at(issues->all, series->first + i)->labels.date;
        g_autoptr(Document) parts = issue_parts(column, issues, series->first + i);
        Document *whole = issue_whole(column, parts, at_file(context, date));
        pages->issues[i] = (IssuePages){whole, with_parts ? g_steal_pointer(&parts) : NULL};
        if (!whole || !context_progress(context, "Setting issues", i + 1, series->count))
            return NULL;
        add_to_proof(&proof, document_page(whole, 0), date);
    }
    if (pages->issues[series->count - 1].whole) {
        g_autoptr(Page) answer =
            issue_part(column, issues, series->first + series->count, PART_ANSWER);
        add_to_proof(&proof, answer, words_line(words, "proof-last-answer"));
    }
    return g_steal_pointer(&pages);
}

void daily_pages_free(DailyPages *pages)
{
    if (!pages)
        return;
    for (int i = 0; i < pages->count; i++) {
        document_unref(pages->issues[i].whole);
        document_unref(pages->issues[i].parts);
    }
    document_unref(pages->proof);
    g_free(pages->issues);
    g_free(pages);
}
