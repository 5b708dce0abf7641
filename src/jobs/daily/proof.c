/* The proof: all that a run draws, at its true size. */
#include "jobs/daily/layout.h"

#include "jobs/daily/column/block.h"
#include "print/page/page.h"

enum { PROOF_GAP = 18 };

typedef struct {
    const char *caption;
    Document *whole, *answer; /* the answer goes under it, and may be NULL */
    bool starts_day;
} Exhibit;

typedef struct {
    Flow flow;
    PaperSize slot; /* the largest exhibit's */
    double label;   /* the height of the caption above it */
    Box frame;
} ProofSheets;

static Exhibit *exhibit_at(const GArray *exhibits, guint index)
{
    return &g_array_index(exhibits, Exhibit, index);
}

static PaperSize size_of(const Exhibit *exhibit)
{
    const Page *page = document_page(exhibit->whole, 0);
    double answer = exhibit->answer ? PROOF_GAP + document_page(exhibit->answer, 0)->height : 0;
    return (PaperSize){page->width, page->height + answer};
}

static ProofSheets start_proof(const DailyRequest *request, const Look *look,
                               const GArray *exhibits, Document *document, Context *context)
{
    ProofSheets proof = {.flow = {.look = look,
                                  .context = context,
                                  .document = document,
                                  .sheet = sheet_for_desk(request->paper)},
                         .label = 2 * line_height(look, look->small) + look->unit};
    for (guint i = 0; i < exhibits->len; i++) {
        proof.slot.width = fmax(proof.slot.width, size_of(exhibit_at(exhibits, i)).width);
        proof.slot.height = fmax(proof.slot.height, size_of(exhibit_at(exhibits, i)).height);
    }
    proof.frame = sheet_frame(look, &proof.flow.sheet, 1);
    /* An issue is never scaled, so the paper grows if it is too small. */
    proof.flow.sheet.width += fmax(0, proof.slot.width - proof.frame.width);
    proof.flow.sheet.height += fmax(0, proof.slot.height + proof.label - proof.frame.height);
    proof.flow.footer = text_shorten(look, document->title, look->small, proof.frame.width * 0.8);
    return proof;
}

/* `box` is within the frame. */
static void place(ProofSheets *proof, const Exhibit *exhibit, Box box)
{
    Flow *flow = &proof->flow;
    const Look *look = flow->look;
    box.x += flow->frame.x;
    box.y += flow->frame.y;
    if (exhibit->starts_day)
        flow_bookmark(flow, exhibit->caption, false);
    box.y +=
        proof->label - look->unit - block_height(look, exhibit->caption, look->small, box.width);
    box.y += block_draw(look, flow->page, exhibit->caption, look->small, box, ALIGN_LEFT);
    double rule = box.y + look->thinnest_line / 2;
    page_rule(flow->page, box.x, rule, box_right(box), rule, look->thinnest_line);
    document_keep_fonts(flow->document, exhibit->whole->fonts);
    page_place(flow->page, document_page(exhibit->whole, 0), box.x, box.y + look->unit);
    if (exhibit->answer)
        page_place(flow->page, document_page(exhibit->answer, 0), box.x,
                   box.y + look->unit + document_page(exhibit->whole, 0)->height + PROOF_GAP);
}

/* For one puzzle a day. */
static void place_in_columns(ProofSheets *proof, const GArray *exhibits, const PerPage *asked,
                             Context *context)
{
    double across = proof->slot.width + PROOF_GAP,
           down = proof->slot.height + proof->label + PROOF_GAP;
    int columns = MAX(1, (int)((proof->frame.width + PROOF_GAP) / across));
    int fitting = columns * MAX(1, (int)((proof->frame.height + PROOF_GAP) / down));
    int per_page = asked->count ? asked->count : fitting;
    if (per_page > fitting) {
        fail_input(at_origin(context, asked->origin),
                   "only %d issues fit on a page of the proof" REMEDY "lower `per-page`", fitting);
        return;
    }
    for (guint i = 0; i < exhibits->len; i++) {
        int slot = (int)i % per_page, row = slot / columns;
        if (slot == 0)
            flow_page(&proof->flow, PAGE_OPENING);
        place(proof, exhibit_at(exhibits, i),
              (Box){(slot % columns) * across, row * down, proof->slot.width, 0});
    }
}

/* The room that the exhibit takes after `row`, which is that of the ones before it in their row. */
static Box next_in_row(const ProofSheets *proof, const Exhibit *exhibit, Box *row)
{
    PaperSize size = size_of(exhibit);
    if (row->width > 0 && (exhibit->starts_day || row->width + size.width > proof->frame.width))
        *row = (Box){0, box_bottom(*row) + PROOF_GAP, 0, 0};
    Box box = {row->width, row->y, size.width, proof->label + size.height};
    row->width += size.width + PROOF_GAP;
    row->height = fmax(row->height, box.height);
    return box;
}

static bool day_fits(const ProofSheets *proof, const GArray *exhibits, guint first, Box row)
{
    for (guint i = first; i < exhibits->len && (i == first || !exhibit_at(exhibits, i)->starts_day);
         i++)
        next_in_row(proof, exhibit_at(exhibits, i), &row);
    return box_bottom(row) <= proof->frame.height;
}

/* For a page of puzzles: each day starts a row, and stays on one sheet if it can. */
static void place_by_days(ProofSheets *proof, const GArray *exhibits, const PerPage *asked)
{
    Box row = {0};
    for (guint i = 0, days = 0; i < exhibits->len; i++) {
        const Exhibit *exhibit = exhibit_at(exhibits, i);
        Box trial = row;
        bool is_full = exhibit->starts_day
                           ? (int)days == asked->count || !day_fits(proof, exhibits, i, row)
                           : box_bottom(next_in_row(proof, exhibit, &trial)) > proof->frame.height;
        if (i == 0 || is_full) {
            flow_page(&proof->flow, PAGE_OPENING);
            row = (Box){0};
            days = !exhibit->starts_day;
        }
        days += exhibit->starts_day;
        place(proof, exhibit, next_in_row(proof, exhibit, &row));
    }
}

static void add_exhibit(GArray *exhibits, const char *caption, Document *whole, Document *answer)
{
    bool starts_day =
        !exhibits->len || strcmp(exhibit_at(exhibits, exhibits->len - 1)->caption, caption) != 0;
    g_array_append_vals(exhibits, &(Exhibit){caption, whole, answer, starts_day}, 1);
}

/* NULL, with no error, unless the cutting leaves an answer for the issue after this run. */
static Document *answer_left_by(const Cuttings *cuttings, const Cutting *cutting, Context *context)
{
    const DailyRequest *request = cutting->style->request;
    const Series *series = cutting->feature->series;
    int index = cutting_index(cutting);
    if (!cutting->is_in_run || index != series->first + series->count - 1)
        return NULL;
    if (cutting->is_block) {
        g_autoptr(GArray) answers = cuttings_answers(cuttings, NULL);
        bool is_last = cutting + 1 == cuttings_at(cuttings, cuttings->len);
        return is_last && answers->len && request->answer_block.given
                   ? block_of_answers(cutting->style->look, &request->answer_block, answers,
                                      request->puzzle_count, cutting_date(cutting), context)
                   : NULL;
    }
    Column column;
    return daily_has_answer_in_column(request) &&
                   column_for_issue(style_column(cutting->style, cutting->entry),
                                    cutting->feature->issues.all, index, &column, NULL)
               ? issue_answer(&column, &cutting->feature->issues, index, context)
               : NULL;
}

static const char *title_of(const Cutting *last, const Look *look)
{
    const DailyRequest *request = last->style->request;
    const char *name = request->name ? request->page_title : last->style->series.title;
    const char *proof = words_line(look->words, "proof");
    return name ? say(look->words, "titled", "title", proof, "name", name) : proof;
}

Document *proof_lay_out(const Cuttings *cuttings, Context *context)
{
    g_autoptr(GArray) exhibits = g_array_new(false, false, sizeof(Exhibit));
    const Cutting *last = NULL;
    bool is_page = false;
    FOR_EACH_CUTTING (cutting, cuttings)
        if (cutting->whole) {
            add_exhibit(exhibits, cutting_date(cutting), cutting->whole, cutting->answer);
            is_page |= cutting->is_block || cutting->entry->labels.section;
            last = cutting;
        }
    if (!last)
        return NULL;
    const Look *look = &style_column(last->style, last->entry)->contents.look;
    g_autoptr(GPtrArray) left = g_ptr_array_new_with_free_func((GDestroyNotify)document_unref);
    FOR_EACH_CUTTING (cutting, cuttings) {
        Document *answer = cutting->whole ? answer_left_by(cuttings, cutting, context) : NULL;
        if (!answer)
            continue;
        g_ptr_array_add(left, answer);
        add_exhibit(exhibits, words_line(look->words, "proof-last-answer"), answer, NULL);
    }
    const DailyRequest *request = last->feature->series->request;
    g_autoptr(Document) document = document_new(look->fonts, title_of(last, look), NULL);
    ProofSheets proof = start_proof(request, look, exhibits, document, context);
    if (is_page)
        place_by_days(&proof, exhibits, &request->per_page);
    else
        place_in_columns(&proof, exhibits, &request->per_page, context);
    return context_failed(context) ? NULL : g_steal_pointer(&document);
}
