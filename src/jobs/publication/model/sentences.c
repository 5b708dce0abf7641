#include "jobs/publication/model/report.h"

#include "base/text.h"

enum { MOST_NAMED = 12 };

void say_list(GPtrArray *sentences, const char *heading, GPtrArray *items)
{
    guint count = items->len;
    if (count > MOST_NAMED) {
        g_ptr_array_set_size(items, MOST_NAMED - 1);
        g_ptr_array_add(items, g_strdup_printf("%u more", count - items->len));
    }
    g_autofree char *list = text_join(items);
    if (count)
        g_ptr_array_add(sentences, g_strdup_printf("%s: %s.", heading, list));
    g_ptr_array_unref(items);
}
