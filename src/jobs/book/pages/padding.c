/* The pages that bring a book up to a count that its printer takes. */
#include "jobs/book/pages/parts.h"

/* The last page is blank; any more are spare pages, which no printer counts as blank. */
void set_padding(Pass *pass, int index G_GNUC_UNUSED)
{
    int pages = flow_number(&pass->flow);
    int padded = binding_padded_count(&pass->plan->request->binding, pages);
    pass->found->notes_pages = MAX(padded - pages - 1, 0);
    for (int i = 0; i < pass->found->notes_pages; i++)
        pass_add_spare_page(pass, i);
    if (padded > pages)
        flow_page(&pass->flow, PAGE_BARE);
}
