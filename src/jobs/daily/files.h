/* The files of a newspaper's folder: their names, and which of them a run writes or removes. */
#pragma once

#include "jobs/daily/layout.h"

#define PARTS_FOLDER "parts"

/* For a folder with no record that can be read: its numbers and answers cannot be carried on, so
 * it must hold no issue that this run would leave. */
bool files_check_no_issues(const Folder *folder, const Series *series, Context *context);

/* Adds the issues' files, the proof and index.csv, and marks the stale ones. */
bool files_add(Product *product, const Series *series, const Issues *issues,
               const DailyPages *pages, Context *context);
