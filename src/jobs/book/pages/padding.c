/* The pages that bring a book up to a count that its printer takes. */
#include "jobs/book/pages/parts.h"

static void add_notes_page(Pass *pass)
{
    Flow *flow = &pass->flow;
    const Look *look = pass->plan->look;
    flow_page(flow, PAGE_OPENING);
    flow->column = flow->frame;
    flow_text(flow, words_line(look->words, "notes"), (TextStyle){.type = look->heading});
    double pitch = fmax(24, 1.7 * look->body.size);
    for (int line = 1; flow->y + line * pitch < box_bottom(flow->frame); line++)
        page_rule(flow->page, flow->frame.x, flow->y + line * pitch, box_right(flow->frame),
                  flow->y + line * pitch, look->thinnest_line);
}

/* The last page is blank; any more are ruled for notes, which no printer counts as blank. */
void set_padding(Pass *pass, int index G_GNUC_UNUSED)
{
    int pages = flow_number(&pass->flow);
    int padded = binding_padded_count(&pass->plan->request->binding, pages);
    pass->found->notes_pages = MAX(padded - pages - 1, 0);
    for (int i = 0; i < pass->found->notes_pages; i++)
        add_notes_page(pass);
    if (padded > pages)
        flow_page(&pass->flow, PAGE_BARE);
}
