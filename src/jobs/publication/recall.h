/* A run's settings: from its flags, its file, and what the publication remembers.
 *
 *     a plain run                  the file and the flags
 *     a correction                 those, over the last run's flags; with no file, its file too
 *     a newspaper with no file     the same
 *     a book in the studio         the same
 *     going back, or a reprint     that version's own, with its copies of the user's files */
#pragma once

#include "jobs/publication/build.h"

/* False if nothing of use could be read. */
bool build_recall(Build *build, const JobInput *input, Context *context);

/* Just the file that the user named, or the text that stands in for it. */
bool read_named_file(const JobInput *input, Context *context);

/* Whether the run's settings come from a file that the user named just now. */
static inline bool names_file(const JobInput *input)
{
    return input->arguments[0] && !(input->build->replays && build_memory(input->build));
}
