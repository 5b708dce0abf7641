/* Planning where the parts of an issue go, at an exact width and one height throughout. They are
 * sized for the most that any issue can hold. */
#pragma once

#include "jobs/daily/issue.h"

/* Refuses a width or height that cannot be met. The look must outlive the column. */
bool column_plan(const Look *look, const Series *series, Column *column, Context *context);
