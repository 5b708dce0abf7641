/* What a job gives back: named files, laid out but not yet rendered.
 *
 * A product stands alone: it needs neither the settings nor the values of the earlier stages. */
#pragma once

#include "io/store/folder.h"
#include "print/render/render.h"

/* Takes a long text piece by piece. */
typedef struct {
    bool (*write)(void *data, const char *text, size_t length, Context *context);
    void *data;
} TextSink;

/* Hands over the text and empties it. */
bool sink_flush(const TextSink *sink, GString *text, Context *context);
/* The same, but only once the text is long enough to be worth it. */
bool sink_flush_if_long(const TextSink *sink, GString *text, Context *context);

/* A text that may be too long to hold, and so is made as it is written. */
typedef struct {
    bool (*write)(const void *source, const TextSink *sink, Context *context);
    void *source;
    GDestroyNotify free_source; /* may be NULL */
} TextStream;

enum { ALL_PAGES = -1 };

typedef struct {
    /* Within the product's folder, or a path if it has none. NULL for a text that the front end is
     * to show. */
    char *name;

    /* Its content is one of these three. */
    GBytes *bytes;
    TextStream stream;
    const Document *document;
    int page; /* of the document, from 0, or ALL_PAGES */
    Rendering rendering;

    bool is_unchanged; /* the folder has it already, so it is here only to be previewed */
    bool is_state;     /* it is stored even with a draft */
    bool must_be_new;  /* outside a folder: an existing file is an error */
    Keeping keeping;   /* in a folder: when the file that it replaces is kept */
    GPtrArray *notes;  /* for the summary, once it is stored; may be NULL */
} ProductFile;

/* A file of an earlier build that goes, unless it is written again. */
typedef struct {
    const char *name;
    Keeping keeping;
    bool is_state; /* as in a ProductFile */
} StaleFile;

typedef struct {
    GArray *files;    /* of ProductFile, in the order of writing */
    Folder *folder;   /* NULL if the files stand alone */
    GArray *stale;    /* of StaleFile */
    TextStream state; /* STATE_FILE, if it has one. It lists the other files, so it is made last. */
    GPtrArray *changes; /* its notes on what has changed, told last */
    GPtrArray *documents;
    GStringChunk *strings;
} Product;

/* The product keeps a reference to the folder, which may be NULL. */
Product *product_new(Folder *folder);
void product_free(Product *product);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Product, product_free)

static inline int product_count(const Product *product)
{
    return (int)product->files->len;
}

static inline ProductFile *product_file(const Product *product, int index)
{
    return &g_array_index(product->files, ProductFile, index);
}

/* NULL if it has no file of that name. */
const ProductFile *product_find(const Product *product, const char *name);

/* These take the bytes, text or stream. The result is good until the next file is added. */
ProductFile *product_add_bytes(Product *product, const char *name, GBytes *bytes);
ProductFile *product_add_text(Product *product, const char *name, GString *text);
ProductFile *product_add_stream(Product *product, const char *name, TextStream stream);

/* The product keeps a reference to the document. */
ProductFile *product_add_pages(Product *product, const char *name, Document *document, int page,
                               Rendering rendering);

/* Adds a line to the summary, to be told once the newest file is stored. */
void product_note(Product *product, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for what has changed, which is told even where little else is. */
void product_note_change(Product *product, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The result is good until the next. */
StaleFile *product_remove(Product *product, const char *name, Keeping keeping);

/* Removes every file of the folder's earlier builds that this one does not write again. */
void product_remove_stale(Product *product, Keeping keeping);
