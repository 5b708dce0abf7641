/* A visitor's saved work: each is NAME.kropki, with what it made in out/NAME/. */
#pragma once

#include "studio/request.h"

/* What the work has made, with the size of each. */
json_t *work_files(const Request *request, const char *name);

Reply works_list(const Request *request);
Reply works_open(const Request *request);
Reply works_remove(const Request *request);
