/* Setting the publisher's own pages. */
#include "jobs/book/pages/parts.h"

#include "print/typeset/prose.h"

void set_prose(Pass *pass, int index)
{
    const Prose *prose = pass->plan->prose->pdata[index];
    Flow *flow = &pass->flow;
    bool dedication = prose_is_dedication(prose);
    flow_right_page(flow, dedication ? PAGE_BARE : PAGE_OPENING);
    pass_enter(pass, prose->title, false);
    if (dedication)
        flow->y += 0.25 * flow->frame.height;
    else if (prose->has_title)
        flow_title(flow, prose->title);
    for (guint i = prose->has_title; i < prose->blocks->len; i++) {
        const Block *block = prose_block(prose, i);
        if (block->kind == BLOCK_HEADING && block->level == 1) {
            flow_page(flow, PAGE_OPENING);
            pass_enter(pass, block->text->str, false);
            flow_title(flow, block->text->str);
            continue;
        }
        flow_gap(flow, i > 0 && block[-1].in_list && !block->in_list ? 0.8 : 0);
        prose_set_block(flow, block, dedication ? ALIGN_CENTRE : ALIGN_LEFT);
    }
}
