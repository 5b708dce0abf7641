/* Reading a visitor's saved work: each is NAME.kropki, with what it made in out/NAME/. */
#pragma once

#include "studio/routes/request.h"

/* In order, for the caller to free. */
GPtrArray *shelf_names(const Request *request);

/* NULL if there is none of that name. */
GBytes *shelf_read(const Request *request, const char *name);

/* The same as UTF-8. NULL also if it is no text. */
char *shelf_text(const Request *request, const char *name);
char *shelf_decode(GBytes *bytes, const char *name, Context *context);
