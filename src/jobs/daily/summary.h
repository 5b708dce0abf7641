/* Telling the editor what a run has done, and which files the paper must be sent again: in notes,
 * and in the build's facts. */
#pragma once

#include "jobs/daily/files.h"

void summary_add(Product *product, const Series *series, const Issues *issues,
                 const DailyPages *pages, const Files *files);

/* Warns where issues that are made already do not go with this run's settings. */
void summary_warn_of_styles(const Series *series, Styles *styles, const Issues *issues,
                            Context *context);
