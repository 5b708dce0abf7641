#include "jobs/worksheet/reprint.h"

#include "base/measure.h"
#include "base/text.h"
#include "jobs/common/saved.h"
#include "jobs/worksheet/plan.h"
#include "jobs/worksheet/puzzles.h"
#include "jobs/worksheet/sheets.h"

#include <string.h>

#define REPRINT_FILE "reprint.pdf"

/* The numbers of the sheets that have this name, or failing any, a name with these words in it. */
static GArray *sheets_named(const ClassPlan *plan, const char *name)
{
    GArray *numbers = g_array_new(false, false, sizeof(int));
    for (int loosely = 0; loosely < 2 && numbers->len == 0; loosely++)
        for (int number = 1; number <= class_size(plan); number++) {
            const char *label = class_handout(plan, number - 1)->label;
            if (loosely ? g_str_match_string(name, label, true) : strcmp(name, label) == 0)
                g_array_append_val(numbers, number);
        }
    return numbers;
}

/* Its place among the handouts, or -1. */
static int find_handout(const ClassPlan *plan, const char *wanted, Context *context)
{
    int64_t number = 0;
    if (parse_whole_number(wanted, &number, NULL) && number >= 1 && number <= class_size(plan))
        return (int)number - 1;
    g_autoptr(GArray) numbers = sheets_named(plan, wanted);
    if (numbers->len == 1)
        return g_array_index(numbers, int, 0) - 1;
    g_autofree char *excerpt = text_excerpt(wanted), *ranges = text_ranges(numbers);
    if (numbers->len)
        fail_input(context, "\"%s\" could be sheets %s" REMEDY "give the whole name, or the number",
                   excerpt, ranges);
    else
        fail_input(context,
                   "no sheet in %s is for \"%s\"" REMEDY
                   "give a name from the key, or a number from 1 to %d",
                   plan->request->folder, excerpt, class_size(plan));
    return -1;
}

Product *reprint_make(const WorksheetRequest *request, FolderAccess access, Context *context)
{
    Context *here = at_origin(context, request->reprint.origin);
    g_autofree char *records = g_build_filename(request->folder, PUZZLES_FILE, NULL);
    if (!g_file_test(records, G_FILE_TEST_EXISTS)) {
        fail_input(here, "%s has no sheets to print again" REMEDY "name their folder with `output`",
                   request->folder);
        return NULL;
    }
    g_autoptr(Folder) folder = folder_open(request->folder, "worksheet", access, context);
    g_autoptr(Collection) saved = NULL;
    if (!folder || !saved_read(folder, &request->source, false, &saved, context))
        return NULL;
    g_autoptr(ClassPlan) plan = class_plan_again(request, saved, context);
    int handout = plan ? find_handout(plan, request->reprint.text, here) : -1;
    g_autoptr(ClassPuzzles) puzzles = handout >= 0 ? class_puzzles(plan, saved, context) : NULL;
    g_autoptr(Document) sheets = puzzles ? sheets_lay_out(plan, puzzles, handout, context) : NULL;
    if (!sheets)
        return NULL;
    Product *product = product_new(g_steal_pointer(&folder));
    const char *name = class_handout(plan, handout)->name;
    product_add_pages(product, REPRINT_FILE, sheets, ALL_PAGES,
                      formats_rendering(&request->formats, FILE_PDF));
    product_note(
        product, "Wrote %s/" REPRINT_FILE ": sheet %d%s%s, with the code %s.", request->folder,
        handout + 1, name ? ", for " : "", name ? name : "",
        sheets_code(plan, class_set(plan, puzzles->all, 0, class_handout(plan, handout)->set)));
    if (folder_has(product->folder, "replaced-1"))
        product_note(
            product,
            "That is from the last run. Earlier runs' sheets are in %s/replaced-1/ and on.",
            request->folder);
    return product;
}
