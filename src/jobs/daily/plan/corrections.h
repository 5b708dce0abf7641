/* Late corrections to issues that are made already, and finding which others they reach. */
#pragma once

#include "jobs/common/product.h"
#include "jobs/daily/plan/calendar.h"

/* The saved issues without those to be removed, renumbered. Fills the series' `removed`. */
Collection *corrections_remove(Series *series, Context *context);

bool corrections_has_removed(const Series *series, int day);

/* Once all the places are known: fills `tasks`, and puts in the puzzles of `with`. */
bool corrections_plan(Series *series, Context *context);

/* So that a run over the same days passes over the removed ones. */
void corrections_remember(Product *product, const Series *series);
