/* What the user asks of a set of worksheets. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"

typedef struct {
    char *folder;
    LookRequest look;
    FormatRequest formats;
    PaperSize paper;
    SourceRequest source;

    const char *names; /* the class list, or NULL */
    int pupils;        /* 0 for as many as the list has, or else one */
    int size;
    Level *levels; /* those on each sheet, for a pupil who has no level of their own */
    int level_count;
    bool has_levels; /* they were asked for, and are not just the default */
    int count;       /* for each pupil; 0 for the usual number */
    Origin names_origin, pupils_origin, count_origin;

    const char *title, *qr_url; /* may be NULL */
    PerPage per_page;
    bool pencil_marks, show_level, time_line, demonstration;
} WorksheetRequest;

WorksheetRequest *worksheet_request(const JobInput *input, Context *context);
void worksheet_request_free(WorksheetRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorksheetRequest, worksheet_request_free)
