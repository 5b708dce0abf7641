/* The fonts that are installed here. Only pupils' names are ever set in them. */
#pragma once

#include "base/host.h"

GArray *host_find_fonts(const char *characters);
