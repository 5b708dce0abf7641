/* Naming the files of a document, in the formats that were asked for. */
#pragma once

#include "jobs/common/product.h"

typedef struct {
    bool wanted[FILE_FORMAT_COUNT];
    FileFormat first; /* in the user's list */
    int resolution;
    Origin resolution_origin;
    bool outlines;
    const char *condition; /* the printing condition that press files name */
} FormatRequest;

/* Refuses, before any work, a PNG that would be too large. */
bool formats_check_size(const FormatRequest *formats, PaperSize size, Context *context);

/* How a file of this format is rendered. A PDF is a press file. */
Rendering formats_rendering(const FormatRequest *formats, FileFormat format);

typedef struct {
    const char *pdf;    /* the name of the whole as a PDF */
    bool for_press;     /* otherwise that PDF is for screens */
    const char *folder; /* of the single pages in other formats: 001.svg and so on */
} DocumentNames;

void product_add_document(Product *product, Document *document, const FormatRequest *formats,
                          DocumentNames names);
