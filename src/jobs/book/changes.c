#include "jobs/book/changes.h"

#include "print/page/page.h"

#define COVER_NAME "cover"

/* Whether the page of this name looked just like this before. */
static bool note_page(GTree *digests, GTree *earlier, const char *name, const Page *page)
{
    char *digest = page_digest_text(page);
    g_tree_insert(digests, g_strdup(name), digest);
    return g_strcmp0(g_tree_lookup(earlier, name), digest) == 0;
}

static void tell_of_pages(Product *product, const GArray *changed, int count, int earlier_count)
{
    g_autofree char *ranges = text_ranges(changed);
    if (earlier_count == 0)
        product_note_change(product,
                            "The last build left no record of its pages, so read them all again.");
    else if (changed->len > 0)
        product_note_change(product, "Read page%s %s again%s.", text_plural(changed->len), ranges,
                            (int)changed->len < count ? "; the others are as they were" : "");
    else
        product_note_change(product, "No page has changed.");
    if (earlier_count && earlier_count != count)
        product_note_change(product, "The book has %d pages, where it had %d.", count,
                            earlier_count);
}

/* The cost, the spine and the preflight's figures follow from the settings and the page count. */
static bool is_routine(Build *build)
{
    const Publication *publication = build->publication;
    const Version *printed =
        publication_version(publication, publication_last_printed(publication));
    g_autoptr(GPtrArray) changed =
        publication_differences(publication, printed->settings, build_name_settings(build));
    return printed->settings && changed->len == 0;
}

void changes_of_pages(Product *product, Build *build, const Document *pages, const Document *cover,
                      Context *context)
{
    if (build->mode != RUN_PRINT)
        return;
    GTree *earlier = build->publication->pages;
    g_autoptr(GTree) digests = text_tree_new(g_free);
    g_autoptr(GArray) changed = g_array_new(false, false, sizeof(int));
    int count = document_count(pages);
    for (int number = 1; number <= count; number++) {
        g_autofree char *name = g_strdup_printf("%d", number);
        if (!note_page(digests, earlier, name, document_page(pages, number - 1)))
            g_array_append_val(changed, number);
    }
    bool had_cover = g_tree_lookup(earlier, COVER_NAME);
    bool same_cover = !cover || note_page(digests, earlier, COVER_NAME, document_page(cover, 0));
    int earlier_count = g_tree_nnodes(earlier) - had_cover;
    if (publication_last_printed(build->publication)) {
        tell_of_pages(product, changed, count, earlier_count);
        if (earlier_count == count && is_routine(build))
            tell(tagged(context, "rebuilt"), "Wrote the book again in %s.",
                 folder_name(build->folder));
    }
    if (had_cover && !same_cover)
        product_note_change(product, "The cover has changed.");
    g_tree_unref(earlier);
    build->publication->pages = g_steal_pointer(&digests);
}
