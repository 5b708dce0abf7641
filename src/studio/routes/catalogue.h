/* What is the same for every visitor: the page's own files, and what it offers. */
#pragma once

#include "studio/routes/request.h"

Reply catalogue_page(const Request *request);
Reply catalogue_play_part(const Request *request); /* a script that the two pages share */
Reply catalogue_font(const Request *request);
Reply catalogue_start(const Request *request);
