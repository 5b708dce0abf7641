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

/* The text with its outline. */
json_t *draft_of(const char *text);

Reply drafts_template(const Request *request);
Reply drafts_edit(const Request *request);

/* Given a work's `name` and `text`, a field's `key` and `section`, and the names of `files`, it
 * gives the `targets` to write them to, and the `paths` that the field is to name from then on.
 * These differ from the present ones if what is corrected lies elsewhere, where other works may use
 * it: it is then copied in, along with its pictures or fonts. */
Reply uploads_prepare(const Request *request);

/* What is the same for every visitor: the page's own files, and what it offers. */
Reply catalogue_page(const Request *request);
Reply catalogue_play_part(const Request *request); /* a script that the two pages share */
Reply catalogue_font(const Request *request);
Reply catalogue_start(const Request *request);
