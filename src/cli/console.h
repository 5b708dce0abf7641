/* All that the program prints. Results and the summary go to standard output, and the rest to
 * standard error. */
#pragma once

#include "base/context.h"
#include "jobs/jobs.h"

typedef struct {
    const Job *job; /* once it is known */
    bool has_file;  /* its settings come from a file of the user's, as well as from flags */
    bool on_terminal, progress_showing;
    gint64 next_progress;
    int notes_from; /* the diagnostics before this one hold no note that is still to be printed */
} Console;

/* Returns a listener that shows warnings and progress as they come. */
Listener console_start(Console *console);

/* Standard output. */
TextSink console_sink(Console *console);

/* Prints the notes so far on standard error, to keep them out of a result on standard output. */
void console_notes_aside(Console *console, const Context *context);

/* Prints the errors, or else the summary. Returns the exit status. */
int console_finish(Console *console, Context *context);

/* From now on such a signal only cancels the run, so that there is time to tidy up. */
void interrupts_hold(Context *context);

/* Lets a signal that came meanwhile do what it would have done. */
void interrupts_release(void);
