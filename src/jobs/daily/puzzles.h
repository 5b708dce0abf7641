/* Getting the puzzles of a series' issues, and finding which of them a run has to draw. */
#pragma once

#include "jobs/daily/styles.h"

/* The series' places get their puzzles, and must outlive the result. */
Issues *issues_new(Series *series, Styles *styles, Context *context);
void issues_free(Issues *issues);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Issues, issues_free)
