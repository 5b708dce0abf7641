/* What the lower layers have to say short of an error. They never print: cli/ listens. */
#pragma once

#include <glib.h>

typedef struct {
    void (*warning)(const char *message);
    void (*note)(const char *message);
    void (*progress)(const char *task, long done, long total);
} Listener;

void report_listen(const Listener *listener);
void report_warning(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* A line for the summary that ends a build. */
void report_note(const char *format, ...) G_GNUC_PRINTF(1, 2);
void report_progress(const char *task, long done, long total);
