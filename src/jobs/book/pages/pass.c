#include "jobs/book/pages/pass.h"

PageNumbers *page_numbers_new(const BookPlan *plan)
{
    PageNumbers *numbers = g_new(PageNumbers, 1);
    *numbers = (PageNumbers){.contents = g_array_new(false, false, sizeof(ContentsLine)),
                             .puzzles = g_new0(PuzzlePages, collection_count(plan->places))};
    return numbers;
}

void page_numbers_free(PageNumbers *numbers)
{
    if (!numbers)
        return;
    g_array_unref(numbers->contents);
    g_free(numbers->puzzles);
    g_free(numbers);
}

ContentsLine *pass_enter(Pass *pass, const char *title, bool nested)
{
    GArray *contents = pass->found->contents;
    flow_bookmark(&pass->flow, title, nested);
    if (!nested)
        pass->flow.right_head = title;
    ContentsLine line = {.title = title, .page = flow_number(&pass->flow), .nested = nested};
    g_array_append_val(contents, line);
    return &g_array_index(contents, ContentsLine, contents->len - 1);
}
