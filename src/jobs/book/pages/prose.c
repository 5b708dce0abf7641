/* Setting the publisher's own pages. */
#include "jobs/book/pages/parts.h"

#include "print/typeset/prose.h"

void set_prose(Pass *pass, int index)
{
    const Prose *prose = pass->plan->prose->pdata[index];
    Flow *flow = &pass->flow;
    bool dedication = prose_is_dedication(prose);
    if (dedication)
        pass_open(pass, PAGE_BARE, index);
    else
        flow_page(flow, PAGE_OPENING);
    flow->page->source = g_strdup(prose->path);
    if (dedication)
        flow->y += 0.25 * flow->frame.height;
    else
        pass_enter(pass, prose->title, false);
    if (!dedication && prose->has_title)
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

/* It faces the title page, and is in no list. */
void set_also_by(Pass *pass, int index G_GNUC_UNUSED)
{
    const Prose *prose = pass->plan->also_by;
    Flow *flow = &pass->flow;
    flow_page(flow, PAGE_BARE);
    flow->y += 0.1 * flow->frame.height;
    for (guint i = 0; i < prose->blocks->len; i++)
        prose_set_block(flow, prose_block(prose, i), ALIGN_LEFT);
}
