/* Laying out a class's sheets and the teacher's key. */
#pragma once

#include "jobs/worksheet/class_puzzles.h"
#include "print/typeset/flow.h"

/* Checks, before any puzzle is dealt, that the sheets can be set. */
bool worksheet_check(Look *look, const ClassPuzzles *class, GError **error);

Document *worksheet_sheets(Look *look, const ClassPuzzles *class, GError **error);
Document *worksheet_key(Look *look, const ClassPuzzles *class, GError **error);

/* What the two share. */
const char *worksheet_title(const Look *look);
const char *worksheet_footer(Look *look, const ClassPuzzles *class);
bool worksheet_preflight(const Look *look, const Document *document, GError **error);
