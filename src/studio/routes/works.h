/* The routes that list, open, begin and remove a visitor's works. */
#pragma once

#include "studio/routes/request.h"

Reply works_list(const Request *request);
Reply works_open(const Request *request);

/* Saves a `text` under the first name like `name` that nothing holds or refers to. It starts with
 * the publication that `state` gives, with a copy of that of the work `from`, or with none. */
Reply works_create(const Request *request);

/* Refused while another work needs it. */
Reply works_remove(const Request *request);

/* Deletes a worksheet's folder, and so the names on its sheets, from a browser's storage. */
Reply works_forget_sheets(const Request *request);

/* The first name like `stem` that nothing holds or refers to. `taken` may be NULL. */
char *works_free_name(const Request *request, const char *stem, GHashTable *taken);
