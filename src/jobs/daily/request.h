/* What the user asks of a newspaper's issues. */
#pragma once

#include "base/date.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/binding.h"

typedef struct {
    char *folder;
    bool fresh, redraw;
    LookRequest look;
    FormatRequest formats;
    SourceRequest source;

    int start; /* 0 to go on from the folder's last issue */
    int days;
    DayRange *skips;
    int skip_count;
    Origin start_origin, days_origin, skip_origin;
    Recipe recipes[WEEK]; /* from Monday; not set if the puzzles come from files */
    int first_number;     /* 0 if none was given */

    const char *title, *qr_url; /* may be NULL */
    OptionalLength width, height;
    bool pencil_marks, parts;
    char *style; /* a digest of the settings that show in an issue */

    PaperSize paper; /* these two are for the proof */
    PerPage per_page;
} DailyRequest;

/* It adds any errors to the context, and still gives a request, so that planning can find more. */
DailyRequest *daily_request(const JobInput *input, Context *context);
void daily_request_free(DailyRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyRequest, daily_request_free)

bool daily_skips(const DailyRequest *request, int day);
