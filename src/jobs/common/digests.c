#include "jobs/common/digests.h"

#include "base/text.h"
#include "print/page/digest.h"

#include <string.h>

#define DIGESTS_FILE MEMORY "pages"

static int compare_names(const void *one, const void *other, void *data G_GNUC_UNUSED)
{
    return strcmp(one, other);
}

Digests *digests_new(void)
{
    return g_tree_new_full(compare_names, NULL, g_free, g_free);
}

Digests *digests_recall(const Folder *folder)
{
    Digests *digests = digests_new();
    g_autofree char *text = folder_recall(folder_name(folder), DIGESTS_FILE);
    for (char *rest = text, *line = NULL; text && (line = text_next_line(&rest));) {
        const char *space = strchr(line, ' ');
        if (space)
            g_tree_insert(digests, g_strdup(space + 1), g_strndup(line, (gsize)(space - line)));
    }
    return digests;
}

static char *digest_text(const Page *page)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)page_digest(page));
}

bool digests_know(Digests *digests, const char *name)
{
    return g_tree_lookup(digests, name) != NULL;
}

bool digests_match(Digests *digests, const char *name, const Page *page)
{
    g_autofree char *digest = digest_text(page);
    return g_strcmp0(g_tree_lookup(digests, name), digest) == 0;
}

void digests_set(Digests *digests, const char *name, const Page *page)
{
    g_tree_insert(digests, g_strdup(name), digest_text(page));
}

void digests_forget(Digests *digests, const char *name)
{
    g_tree_remove(digests, name);
}

void product_remember_digests(Product *product, Digests *digests)
{
    GString *text = g_string_new("");
    for (GTreeNode *node = g_tree_node_first(digests); node; node = g_tree_node_next(node))
        g_string_append_printf(text, "%s %s\n", (char *)g_tree_node_value(node),
                               (char *)g_tree_node_key(node));
    product_remember(product, DIGESTS_FILE, text);
}
