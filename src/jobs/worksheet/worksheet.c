#include "jobs/worksheet/worksheet.h"

#include "base/text.h"
#include "jobs/common/saved.h"
#include "jobs/worksheet/key.h"
#include "jobs/worksheet/plan.h"
#include "jobs/worksheet/puzzles.h"
#include "jobs/worksheet/sheets.h"

Product *worksheet_make(const JobInput *input, Context *context)
{
    g_autoptr(WorksheetRequest) request = worksheet_request(input, context);
    g_autoptr(ClassPlan) plan = class_plan(request, context);
    if (!plan)
        return NULL;

    g_autoptr(Folder) folder = folder_open(request->folder, "worksheet", input->access, context);
    if (!folder)
        return NULL;
    g_autoptr(ClassPuzzles) puzzles = class_puzzles(plan, context);
    if (!puzzles)
        return NULL;

    g_autoptr(Document) sheets = sheets_lay_out(plan, puzzles, context);
    if (!sheets)
        return NULL;
    g_autoptr(Document) key = key_lay_out(plan, puzzles, context);
    if (!key)
        return NULL;

    g_autoptr(Collection) saved = saved_if_readable(folder);
    Product *product = product_new(g_steal_pointer(&folder));
    product_add_document(
        product, sheets, &request->formats,
        (DocumentNames){.pdf = "worksheets.pdf", .for_press = true, .folder = "pages"});
    product_add_document(
        product, key, &request->formats,
        (DocumentNames){.pdf = "answers.pdf", .for_press = true, .folder = "answers"});
    product_add_puzzles(product, saved, puzzles->all);
    product_note(product,
                 "Wrote %s/" PUZZLES_FILE ": %d for each of %d sheet%s, seed %" G_GINT64_FORMAT ".",
                 request->folder, plan->each, class_size(plan), text_plural(class_size(plan)),
                 (gint64)puzzles->seed);
    product_sweep_all(product);
    return product;
}
