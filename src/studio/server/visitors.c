#include "studio/server/visitors.h"

#include "studio/routes/hold.h"
#include "studio/routes/tree.h"

#include <glib/gstdio.h>

struct Visitors {
    char *parent;
    const StudioLimits *limits;
    GMutex lock;
    GHashTable *last_seen; /* times, by folder */
};

Visitors *visitors_new(const char *parent, const StudioLimits *limits)
{
    Visitors *visitors = g_new(Visitors, 1);
    *visitors =
        (Visitors){g_strdup(parent), limits,
                   .last_seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_mutex_init(&visitors->lock);
    return visitors;
}

void visitors_free(Visitors *visitors)
{
    if (!visitors)
        return;
    g_hash_table_unref(visitors->last_seen);
    g_mutex_clear(&visitors->lock);
    g_free(visitors->parent);
    g_free(visitors);
}

char *visitors_admit(Visitors *visitors, const Secret *visitor)
{
    /* The folder's name does not give away the cookie. */
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, visitor->text, -1);
    g_autofree char *folder = g_build_filename(visitors->parent, name, NULL);
    HOLD(&visitors->lock);
    bool is_new = !g_hash_table_contains(visitors->last_seen, folder);
    if (is_new && ((int)g_hash_table_size(visitors->last_seen) >= visitors->limits->visitors ||
                   g_mkdir_with_parents(folder, S_IRWXU) != 0))
        return NULL;
    gint64 now = g_get_monotonic_time();
    g_hash_table_insert(visitors->last_seen, g_strdup(folder), g_memdup2(&now, sizeof now));
    return g_steal_pointer(&folder);
}

static gboolean remove_if_gone(void *folder, void *last_seen, void *since)
{
    bool is_gone = *(gint64 *)last_seen < *(gint64 *)since;
    if (is_gone)
        tree_remove(folder);
    return is_gone;
}

void visitors_sweep(Visitors *visitors)
{
    HOLD(&visitors->lock);
    gint64 since =
        g_get_monotonic_time() - visitors->limits->visitor_idle_seconds * G_TIME_SPAN_SECOND;
    g_hash_table_foreach_remove(visitors->last_seen, remove_if_gone, &since);
}
