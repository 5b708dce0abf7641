/* A report is an array of sentences, most of which are lists. */
#pragma once

#include <glib.h>

static inline GPtrArray *texts_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Adds "Heading: a, b and c.", unless there are no items. Takes the items. */
void say_list(GPtrArray *sentences, const char *heading, GPtrArray *items);
