#include "io/store/listing.h"

#include "base/text.h"

#include <string.h>

static int compare_names(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

Listing *listing_new(void)
{
    return g_tree_new_full(compare_names, NULL, g_free, g_free);
}

void listing_add(Listing *listing, const char *name, GBytes *bytes)
{
    g_tree_insert(listing, g_strdup(name), g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes));
}

bool listing_has(Listing *listing, const char *name, GBytes *bytes)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    return g_strcmp0(g_tree_lookup(listing, name), digest) == 0;
}

void listing_parse(Listing *listing, char *text)
{
    for (char *line = NULL; (line = text_next_line(&text));) {
        char *name = strchr(line, ' ');
        if (name && name[1] != '/' && !strstr(name, ".."))
            g_tree_insert(listing, g_strdup(name + 1), g_strndup(line, (gsize)(name - line)));
    }
}

void listing_write(Listing *listing, GString *out)
{
    FOR_EACH_FILE (node, listing)
        g_string_append_printf(out, "%s %s\n", (char *)g_tree_node_value(node),
                               (char *)g_tree_node_key(node));
}
