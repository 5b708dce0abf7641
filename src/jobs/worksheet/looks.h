/* The looks of one run: the class's and that of large print, each with any week's symbols. */
#pragma once

#include "jobs/worksheet/request.h"

typedef struct ClassLooks ClassLooks;

/* The request must outlive them. */
ClassLooks *looks_new(const WorksheetRequest *request, Context *context);
void looks_free(ClassLooks *looks);

/* Once the class is known. `names` may need more fonts. */
bool looks_complete(ClassLooks *looks, bool needs_large_print, const GPtrArray *names,
                    Context *context);

/* `symbols` is as the setting has them. Only the first week's are there before looks_complete(). */
const Look *looks_find(const ClassLooks *looks, const char *symbols, bool large_print);

/* The symbols of a puzzle in a week. Those of the class are not forced on other kinds of puzzle. */
const char *symbols_for(const WorksheetRequest *request, int week, const Rules *rules);

/* The pages of another look can then be placed in the document. */
void looks_keep_fonts(const ClassLooks *looks, Document *document);
