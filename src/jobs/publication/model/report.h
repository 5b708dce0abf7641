/* What has changed in a publication: in words for both front ends, and as data for the studio. */
#pragma once

#include "jobs/common/product.h"
#include "jobs/publication/model/publication.h"

#include <glib.h>

/* Words the latest version's `changes`. `restored` is the version that it went back to, or 0. */
void report_version(Publication *publication, int restored);

/* Notes what has changed since the version that the folder's files showed, which may be 0. */
void report_run(const Publication *publication, int printed, int restored, Product *product);

/* A line or more for each version. */
GString *report_history(const Publication *publication);

/* An object with the job's `facts`, and:
 *
 *     version, isNew, canUndo   the latest, and whether the run made it
 *     text                      that of its settings file, or null
 *     places                    number, id, level, variant, size, draft and chosen; any of section,
 *                               pupil, sheet, code and date; and the job's facts
 *     sheets                    each that was ever printed: code, pupil, section and version
 *     history                   version, time, printed and changes */
json_t *report_as_data(const Publication *publication, bool is_new, json_t *facts);

/* Both lists have only places that are in print. */
void say_class(GPtrArray *sentences, const Places *earlier, const Places *later);

/* A report is an array of sentences, most of which are lists. */
static inline GPtrArray *texts_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Adds "Heading: a, b and c.", unless there are no items. Takes the items. */
void say_list(GPtrArray *sentences, const char *heading, GPtrArray *items);
