/* Solves as pages with diagrams. */
#pragma once

#include "io/formats/collection.h"
#include "jobs/inspect/solve.h"
#include "print/typeset/flow.h"

/* Each puzzle's rules and solve, from a fresh page. */
Document *solve_pages(const Look *look, PaperSize paper, const Collection *puzzles, Focus focus,
                      Context *context);
