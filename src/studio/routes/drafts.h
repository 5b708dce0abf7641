/* The text of a book, worksheet or daily file, which the page holds and the server edits. */
#pragma once

#include "studio/routes/request.h"

/* The text with its outline. */
json_t *draft_of(const char *text);

Reply drafts_template(const Request *request);
Reply drafts_edit(const Request *request);
