/* Getting the puzzles of a series' new issues, and of those to be replaced. */
#pragma once

#include "jobs/daily/styles.h"

Issues *issues_new(const Series *series, const Styles *styles, Context *context);
void issues_free(Issues *issues);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Issues, issues_free)
