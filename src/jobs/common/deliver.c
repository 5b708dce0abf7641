#include "jobs/common/deliver.h"

#include "io/store/file.h"

static bool gather(void *all, const char *text, size_t length, Context *context G_GNUC_UNUSED)
{
    g_string_append_len(all, text, (gssize)length);
    return true;
}

GBytes *product_render(const ProductFile *file, Context *context)
{
    if (file->bytes)
        return g_bytes_ref(file->bytes);
    if (file->document && file->page == ALL_PAGES)
        return render_document(file->document, &file->rendering, context);
    if (file->document)
        return render_page(file->document, file->page, &file->rendering, context);
    g_autoptr(GString) text = g_string_new("");
    if (!file->stream.write(file->stream.source, &(TextSink){gather, text}, context))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *product_preview(const ProductFile *file, int page, FileFormat format, int resolution,
                        Context *context)
{
    if (!file->document || page < 0 || page >= document_count(file->document)) {
        fail_input(at_file(context, file->name), "there is no page %d", page + 1);
        return NULL;
    }
    Rendering rendering = file->rendering;
    rendering.format = format;
    rendering.resolution = resolution;
    return render_page(file->document, page, &rendering, context);
}

static bool show(const ProductFile *file, const TextSink *shown, Context *context)
{
    if (file->stream.write)
        return file->stream.write(file->stream.source, shown, context);
    gsize length = 0;
    const char *text = g_bytes_get_data(file->bytes, &length);
    return shown->write(shown->data, text, length, context);
}

static bool store_file(Folder *folder, const ProductFile *file, Context *context)
{
    g_autoptr(GBytes) bytes = product_render(file, context);
    if (!bytes || !context_may_go_on(context))
        return false;
    if (!folder)
        return (file->must_be_new ? file_create : file_replace)(file->name, bytes, context);
    return folder_add(folder, file->name, bytes, file->keeping, context);
}

GBytes *product_state(const Product *product, Context *context)
{
    return product_render(&(ProductFile){.stream = product->state}, context);
}

static bool commit(const Product *product, bool only_state, Context *context)
{
    for (guint i = 0; i < product->stale->len; i++) {
        StaleFile file = g_array_index(product->stale, StaleFile, i);
        if ((file.is_state || !only_state) &&
            !folder_remove(product->folder, file.name, file.keeping, context))
            return false;
    }
    ProductFile state = {.name = STATE_FILE, .stream = product->state, .keeping = KEEP_NEVER};
    if (state.stream.write && !store_file(product->folder, &state, context))
        return false;
    for (guint i = 0; i < product->changes->len; i++)
        tell(tagged(context, "change"), "%s", (char *)product->changes->pdata[i]);
    return folder_commit(product->folder, context);
}

bool product_store(const Product *product, const TextSink *shown, Context *context)
{
    int count = product_count(product);
    for (int i = 0; i < count; i++) {
        const ProductFile *file = product_file(product, i);
        if (!file->is_unchanged &&
            !(file->name ? store_file(product->folder, file, context) : show(file, shown, context)))
            return false;
        for (guint j = 0; file->notes && j < file->notes->len; j++)
            tell(context, "%s", (char *)file->notes->pdata[j]);
        if (product->folder && !context_progress(context, "Writing files", i + 1, count))
            return false;
    }
    return !product->folder || commit(product, false, context);
}

bool product_keep(const Product *product, Context *context)
{
    for (int i = 0; i < product_count(product); i++)
        if (product_file(product, i)->is_state &&
            !store_file(product->folder, product_file(product, i), context))
            return false;
    return commit(product, true, context);
}

bool product_is_only_shown(const Product *product)
{
    return product_count(product) == 1 && !product_file(product, 0)->name;
}
