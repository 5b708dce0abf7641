/* Which page sizes a printer takes. Sizes are in points. */
#pragma once

#include "base/context.h"
#include "print/press/printer.h"

/* The printer's own entry for this size, or NULL. */
const Trim *trim_listed(const Printer *printer, PaperSize size);

/* Fails for a size that the printer cannot make, and warns of one that it is unlikely to. */
bool trim_check(const Printer *printer, PaperSize size, Stock stock, Context *context);
