/* What the user asks of a set of worksheets. */
#pragma once

#include "io/class_list/class_list.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/imposition.h"

/* What the class does in one week. */
typedef struct {
    Variant variant;
    int size;
    bool has_technique;
    Technique technique;
    const char *symbols;
} Week;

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
    FontChoice name_fonts;
    bool keeps_class; /* it amends a run whose list is gone, and so has that run's pupils */
    bool gives_level, gives_size, gives_variant; /* in this very run */
    bool same_sheet;
    int weeks;
    Week *course; /* one for each */
    bool variant_changes, size_changes, symbols_change, technique_changes;
    bool teaches;  /* a week that brings something new opens with a lesson */
    int pupils;    /* 0 for as many as the list has, or else one */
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
    return request->demonstration || (request->slides && !request->teaches);
}

/* Saved sheets may be of more weeks than the settings now have. */
static inline const Week *request_week(const WorksheetRequest *request, int week)
{
    return &request->course[MIN(week, request->weeks - 1)];
}

WorksheetRequest *worksheet_request(const JobInput *input, Context *context);
void worksheet_request_free(WorksheetRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorksheetRequest, worksheet_request_free)
