/* What the user asks of a set of worksheets. */
#pragma once

#include "io/class_list/class_list.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/imposition.h"

typedef struct {
    char *folder;
    LookRequest look;
    FormatRequest formats;
    PaperSize paper;
    Imposition imposition;
    bool duplex;
    SourceRequest source;

    const char *names; /* the class list, or NULL */
    ClassListRequest list;
    bool keeps_class; /* it amends a run whose list is gone, and so has that run's pupils */
    bool gives_level, gives_size; /* in this very run */
    bool same_sheet;
    int weeks;
    int pupils; /* 0 for as many as the list has, or else one */
    int size;
    Level *levels; /* those on each sheet, for a pupil who has no level of their own */
    int level_count;
    bool has_levels; /* they were asked for, and are not just the default */
    int count;       /* for each pupil and week; 0 for the usual number */
    Origin names_origin, pupils_origin, count_origin;

    const char *title, *qr_url; /* may be NULL */
    PerPage per_page;
    bool pencil_marks, show_level, time_line, demonstration, slides;

    UserText reprint; /* its text is NULL unless only that is wanted */
} WorksheetRequest;

static inline bool wants_demonstration(const WorksheetRequest *request)
{
    return request->demonstration || request->slides;
}

WorksheetRequest *worksheet_request(const JobInput *input, Context *context);
void worksheet_request_free(WorksheetRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorksheetRequest, worksheet_request_free)
