/* A writer for each format. Private to print/render/. */
#pragma once

#include "print/render/render.h"

GBytes *write_pdf(const Document *document, const Rendering *rendering, Context *context);
GBytes *write_svg(const Page *page, Context *context);
GBytes *write_eps(const Page *page, Context *context);
GBytes *write_png(const Page *page, int resolution, Context *context);
GBytes *write_jpeg(const Page *page, int resolution, Context *context);
