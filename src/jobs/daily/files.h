/* The files of a newspaper's folder: their names, and which of them a run writes or removes. */
#pragma once

#include "jobs/daily/layout.h"

#define PARTS_FOLDER "parts"
#define PROOF_FILE "proof.pdf"

/* The day that a file such as "parts/2027-01-04-grid.pdf" belongs to, or 0. */
int files_day_of(const char *name);

/* For a folder with no record that can be read: its numbers and answers cannot be carried on, so
 * it must hold no issue that this run would leave. */
bool files_check_no_issues(const Folder *folder, const Series *series, Context *context);

/* The names of files that the paper may hold already, in order of date. */
typedef struct {
    GPtrArray *changed, *withdrawn;
} Outdated;

void outdated_free(Outdated *outdated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outdated, outdated_free)

/* Adds the issues' files, the proof and index.csv, and marks those that go. It brings the
 * folder's `digests` up to date. */
Outdated *files_add(Product *product, const Series *series, const Issues *issues,
                    const DailyPages *pages, Digests *digests, Context *context);
