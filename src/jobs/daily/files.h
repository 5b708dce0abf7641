/* Which files of a newspaper's folder a run writes or removes. */
#pragma once

#include "jobs/daily/layout.h"
#include "jobs/daily/names.h"

#define PROOF_FILE "proof.pdf"

/* For a folder with no record that can be read: its numbers and answers cannot be carried on, so
 * it must hold no issue that this run would leave. */
bool files_check_no_issues(const Folder *folder, const Series *series, const Names *names,
                           Context *context);

typedef struct {
    int day;
    char *name;
} DayFile;

/* Of DayFile: those that the paper may hold already, with each day's together. */
typedef struct {
    GArray *changed, *withdrawn;
} Outdated;

void outdated_free(Outdated *outdated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outdated, outdated_free)

/* Adds the issues' files and the proof, and marks those that go. It brings the folder's `digests`
 * up to date. */
Outdated *files_add(Product *product, const Series *series, const Names *names,
                    const DailyPages *pages, Digests *digests, Context *context);
