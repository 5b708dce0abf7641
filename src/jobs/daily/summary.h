/* Telling the editor what a run has done, and which files the paper must be sent again. */
#pragma once

#include "jobs/daily/files.h"

void summary_add(Product *product, const Series *series, const Issues *issues,
                 const DailyPages *pages, const Outdated *outdated);
