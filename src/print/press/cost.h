/* What KDP charges to print a book, and what it pays for a copy sold. */
#pragma once

#include "base/measure.h"
#include "print/press/binding.h"

/* Adds the cost to the report, and the royalty unless `price` is NULL. The context points at the
 * price. It says nothing of another printer's book. */
void cost_report(const Binding *binding, int pages, const Price *price, Context *context);
