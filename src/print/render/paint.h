/* Painting a display list with Cairo. Private to print/render/. */
#pragma once

#include "print/page/page.h"
#include "print/render/render.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    cairo_t *cairo;
    GHashTable *faces; /* cairo_font_face_t by Face */
    GArray *glyphs, *clusters;
    GString *text;
} Painter;

void painter_start(Painter *painter, cairo_surface_t *surface);
/* Pictures are made no finer than `picture_dpi`. */
bool painter_paint(Painter *painter, const Page *page, double picture_dpi, Context *context);
/* The first error that Cairo met, if any. */
bool painter_finish(Painter *painter, Context *context);

/* A writer for each format. Private to print/render/. */
GBytes *write_pdf(const Document *document, const Rendering *rendering, Context *context);
GBytes *write_svg(const Page *page, Context *context);
GBytes *write_eps(const Page *page, Context *context);
GBytes *write_png(const Page *page, int resolution, Context *context);
GBytes *write_jpeg(const Page *page, int resolution, Context *context);
