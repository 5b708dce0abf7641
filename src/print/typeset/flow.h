/* Pages, and a place on them that moves down as things are added. */
#pragma once

#include "print/typeset/furniture.h"

typedef enum {
    PAGE_BARE,
    PAGE_OPENING, /* has its number at the foot */
    PAGE_RUNNING, /* has a running head as well */
} PageKind;

typedef struct {
    const Look *look;
    Context *context; /* for warnings */
    Document *document;
    Sheet sheet;
    const char *left_head, *right_head;
    const char *footer; /* for loose sheets: opposite the folio */
    Page *page;
    Box frame;  /* all the room between head and folio */
    Box column; /* that part of it which keeps lines of prose short enough to read */
    double y;
    struct {
        guint first, end; /* among the page's items */
        double y;
    } heading; /* the page's last, which moves on if what follows it does */
} Flow;

void flow_page(Flow *flow, PageKind kind);
/* The same, after a blank page if need be, so that it is a right-hand one. */
void flow_right_page(Flow *flow, PageKind kind);
void flow_bookmark(Flow *flow, const char *title, bool nested);

static inline int flow_number(const Flow *flow)
{
    return document_count(flow->document);
}

/* In spacing units. Nothing at the top of a page. */
void flow_gap(Flow *flow, double units);
/* Turns the page unless this much fits on it. */
void flow_keep(Flow *flow, double height);
Box flow_take(Flow *flow, double height);

void flow_title(Flow *flow, const char *text);
/* Stays with the `following` height of what comes next, or with three lines if that is more. */
void flow_heading(Flow *flow, const char *text, double following);

typedef struct {
    Type type;
    const GArray *spans; /* of Span, or NULL */
    double indent;
    const char *marker; /* hangs in the indent */
    Align align;
} TextStyle;

/* A heading in any type. It is never left as the last thing on a page. */
void flow_heading_text(Flow *flow, const char *text, Type type);

/* Breaks across pages, but leaves no line alone on either. */
void flow_text(Flow *flow, const char *text, TextStyle style);
/* Body text with a gap after it. */
void flow_paragraph(Flow *flow, const char *text);
void flow_bullet(Flow *flow, const char *text);
double flow_bullet_height(const Flow *flow, const char *text);
