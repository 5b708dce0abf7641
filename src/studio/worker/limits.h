/* What the studio allows. docs/studio.md lists these for users. */
#pragma once

enum { MEGABYTE = 1000 * 1000 };

typedef struct {
    int upload_megabytes;
    int order_megabytes;      /* any other request's body */
    int in_transit_megabytes; /* the bodies of all requests at one time, and likewise one zip file
                               */
    int job_seconds, job_megabytes;
    int running, waiting; /* jobs */
    int previews;
    int preview_idle_seconds;

    /* These hold when it is shared. */
    int visitors;
    int visitor_running, visitor_waiting, visitor_previews;
    int visitor_megabytes;
    int visitor_idle_seconds;
} StudioLimits;

static inline StudioLimits studio_usual_limits(int cores)
{
    return (StudioLimits){.upload_megabytes = 50,
                          .order_megabytes = 20,
                          .in_transit_megabytes = 500,
                          .job_seconds = 120,
                          .job_megabytes = 2000,
                          .running = cores < 2 ? 4 : 2 * cores,
                          .waiting = 200,
                          .previews = 100,
                          .preview_idle_seconds = 10 * 60,
                          .visitors = 200,
                          .visitor_running = 2,
                          .visitor_waiting = 8,
                          .visitor_previews = 8,
                          .visitor_megabytes = 500,
                          .visitor_idle_seconds = 8 * 60 * 60};
}
