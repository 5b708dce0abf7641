#include "jobs/common/product.h"

#include "base/text.h"

enum { CHUNK_BYTES = 32 << 10 };

bool sink_flush(const TextSink *sink, GString *text, Context *context)
{
    bool written =
        context_may_go_on(context) && sink->write(sink->data, text->str, text->len, context);
    g_string_truncate(text, 0);
    return written;
}

bool sink_flush_if_long(const TextSink *sink, GString *text, Context *context)
{
    return text->len < CHUNK_BYTES || sink_flush(sink, text, context);
}

static void clear_file(void *data)
{
    ProductFile *file = data;
    g_free(file->name);
    g_clear_pointer(&file->bytes, g_bytes_unref);
    g_clear_pointer(&file->notes, g_ptr_array_unref);
    if (file->stream.free_source)
        file->stream.free_source(file->stream.source);
}

Product *product_new(Folder *folder)
{
    Product *product = g_new(Product, 1);
    *product =
        (Product){.files = g_array_new(false, false, sizeof(ProductFile)),
                  .folder = folder ? folder_ref(folder) : NULL,
                  .changes = g_ptr_array_new_with_free_func(g_free),
                  .stale = g_array_new(false, false, sizeof(StaleFile)),
                  .documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_unref),
                  .strings = g_string_chunk_new(64)};
    g_array_set_clear_func(product->files, clear_file);
    return product;
}

void product_free(Product *product)
{
    if (!product)
        return;
    g_array_unref(product->files);
    g_array_unref(product->stale);
    g_ptr_array_unref(product->documents);
    g_string_chunk_free(product->strings);
    g_ptr_array_unref(product->changes);
    if (product->state.write)
        product->state.free_source(product->state.source);
    folder_unref(product->folder);
    g_free(product);
}

const ProductFile *product_find(const Product *product, const char *name)
{
    for (int i = 0; i < product_count(product); i++)
        if (g_strcmp0(product_file(product, i)->name, name) == 0)
            return product_file(product, i);
    return NULL;
}

static ProductFile *add(Product *product, const char *name, ProductFile file)
{
    file.name = g_strdup(name);
    g_array_append_val(product->files, file);
    return product_file(product, product_count(product) - 1);
}

ProductFile *product_add_bytes(Product *product, const char *name, GBytes *bytes)
{
    return add(product, name, (ProductFile){.bytes = bytes});
}

ProductFile *product_add_text(Product *product, const char *name, GString *text)
{
    return product_add_bytes(product, name, g_string_free_to_bytes(text));
}

ProductFile *product_add_stream(Product *product, const char *name, TextStream stream)
{
    return add(product, name, (ProductFile){.stream = stream});
}

ProductFile *product_add_pages(Product *product, const char *name, Document *document, int page,
                               Rendering rendering)
{
    g_ptr_array_add(product->documents, document_ref(document));
    if (rendering.condition)
        rendering.condition = g_string_chunk_insert_const(product->strings, rendering.condition);
    return add(product, name,
               (ProductFile){.document = document, .page = page, .rendering = rendering});
}

void product_note(Product *product, const char *format, ...)
{
    ProductFile *file = product_file(product, product_count(product) - 1);
    if (!file->notes)
        file->notes = g_ptr_array_new_with_free_func(g_free);
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(file->notes, text_vprintf(format, arguments));
    va_end(arguments);
}

void product_note_change(Product *product, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(product->changes, text_vprintf(format, arguments));
    va_end(arguments);
}

StaleFile *product_remove(Product *product, const char *name, Keeping keeping)
{
    StaleFile file = {g_string_chunk_insert(product->strings, name), keeping};
    g_array_append_val(product->stale, file);
    return &g_array_index(product->stale, StaleFile, product->stale->len - 1);
}

void product_remove_stale(Product *product, Keeping keeping)
{
    FOR_EACH_NODE (node, folder_listing(product->folder))
        product_remove(product, g_tree_node_key(node), keeping);
}
