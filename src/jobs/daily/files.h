/* Which files of a newspaper's folder a run writes or removes. */
#pragma once

#include "jobs/daily/layout.h"

#define PROOF_FILE "proof.pdf"
#define INDEX_FILE "index.csv"

typedef struct {
    const char *date, *name;
} DayFile;

typedef struct {
    GTree *all;         /* IssueFile by name, as the folder will have them */
    GHashTable *by_key; /* an array of the names of each cutting's */
    /* Of DayFile: those that the paper may hold already, with each day's together. */
    GArray *changed, *withdrawn;
} Files;

void files_free(Files *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Files, files_free)

/* Adds the issues' files and the proof, and marks those that go. */
Files *files_add(Product *product, Build *build, const DailyPages *pages, Context *context);

/* The name of a file of that piece of a cutting: in this format, or else in any. May be NULL. */
const char *files_find(const Files *files, const char *key, const char *piece, FileFormat format);

/* Each file is named in the `usual` format, or failing that in one that it has. */
void index_add(Product *product, const Cuttings *cuttings, const Files *files, FileFormat usual);

/* Telling the editor what a run has done, and which files the paper must be sent again: in notes,
 * and in the build's facts. */
void summary_add(Product *product, const Features *features, const DailyPages *pages,
                 const Files *files);

/* Warns where issues that are made already do not go with this run's settings. */
void summary_warn_of_styles(const Feature *feature, Context *context);
