#include "io/store/listing.h"

#include <string.h>

Listing *listing_new(void)
{
    return text_tree_new(g_free);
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

bool listing_may_name(const char *name)
{
    return *name && *name != '/' && !g_str_has_prefix(name, "../") && !strstr(name, "/..");
}

void listing_parse(Listing *listing, char *text)
{
    for (char *line = NULL; (line = text_next_line(&text));) {
        char *name = strchr(line, ' ');
        if (name && listing_may_name(name + 1))
            g_tree_insert(listing, g_strdup(name + 1), g_strndup(line, (gsize)(name - line)));
    }
}

void listing_write(Listing *listing, GString *out)
{
    FOR_EACH_NODE (node, listing)
        g_string_append_printf(out, "%s %s\n", (char *)g_tree_node_value(node),
                               (char *)g_tree_node_key(node));
}
