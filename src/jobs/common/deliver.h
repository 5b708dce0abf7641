/* The last two stages, which are the same for every job: rendering a product and storing it. */
#pragma once

#include "jobs/common/product.h"

/* One file's bytes, as they would be stored. */
GBytes *product_render(const ProductFile *file, Context *context);

/* One page, from 0, of the document that a file shows all or part of. `resolution` is for a PNG. */
GBytes *product_preview(const ProductFile *file, int page, FileFormat format, int resolution,
                        Context *context);

/* Renders and writes the files one at a time, and tells their notes. A folder changes all at once
 * or not at all. A file with no name goes to `shown`. */
bool product_store(const Product *product, const TextSink *shown, Context *context);

/* Stores only a publication's state, and unlocks its folder. */
bool product_keep(const Product *product, Context *context);

/* That state, for a front end that keeps it somewhere else. */
GBytes *product_state(const Product *product, Context *context);

/* Whether storing it only shows a text, and so leaves nothing to tidy if it is cut off. */
bool product_is_only_shown(const Product *product);
