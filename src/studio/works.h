/* The routes that list, open, begin and remove a visitor's works. */
#pragma once

#include "studio/request.h"

Reply works_list(const Request *request);
Reply works_open(const Request *request);

/* Saves a `text` under the first name like `name` that nothing holds or refers to. It starts with
 * the publication that `state` gives, with a copy of that of the work `from`, or with none. */
Reply works_create(const Request *request);

/* Refused while another work needs it. */
Reply works_remove(const Request *request);
