#include "print/page/reading.h"

#include <math.h>

static Passage passage_at(const Page *page, guint index)
{
    const Item *item = page_item(page, index);
    Passage passage = {READ_AS_DECORATION, index, index + 1};
    if (item->marking) {
        const Marking *marking = &g_array_index(page->markings, Marking, item->marking - 1);
        passage.description = marking->description;
        if (marking->role == READ_AS_FIGURE || item->kind == ITEM_TEXT)
            passage.role = marking->role;
    } else if (item->kind == ITEM_TEXT && item->text.line->count) {
        passage.role = item->text.line->is_heading ? READ_AS_HEADING : READ_AS_PARAGRAPH;
    }
    return passage;
}

/* It is a later line of one text, or stands further along the same line, as an item does after its
 * number. */
static bool goes_on(const Item *before, const Item *item)
{
    if (before->text.line->text == item->text.line->text && before->text.line != item->text.line)
        return true;
    return fabsf(item->y - before->y) < 0.1F && item->x > before->x;
}

GArray *page_passages(const Page *page)
{
    GArray *passages = g_array_new(false, false, sizeof(Passage));
    for (guint i = 0; i < page->items->len; i++) {
        Passage passage = passage_at(page, i);
        Passage *last = i ? &g_array_index(passages, Passage, passages->len - 1) : NULL;
        const Item *item = page_item(page, i);
        if (last && last->role == passage.role &&
            (passage.role == READ_AS_DECORATION ||
             (item[-1].marking == item->marking && (item->marking || goes_on(item - 1, item)))))
            last->end++;
        else
            g_array_append_val(passages, passage);
    }
    return passages;
}
