/* Judging finished pages by their real ink. */
#pragma once

#include "print/press/printer.h"

/* The least that is accepted, in points. */
typedef struct {
    const char *who;
    double margin, gutter;
    bool mirrored;
    double line, type;
    const char *remedy; /* for ink outside the margins */
} Demands;

/* The least that was found. */
typedef struct {
    double margin, gutter, line, type;
    int blank_pages;
} Findings;

/* The look's own limits on lines and type, with this margin all round. */
Demands preflight_demands(const Look *look, const char *who, double margin, const char *remedy);

/* A breach names the page and the setting to change. Also fails if a character had no font. */
bool preflight_pages(const Look *look, const Document *document, const Demands *demands,
                     Findings *findings, GError **error);

/* The same by the printer's table, with its rules on page count and blank pages, and a report. */
bool preflight_book(const Look *look, const Document *document, GError **error);
