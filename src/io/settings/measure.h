/* Numbers, lengths and paper sizes as people write them. Lengths come out in points. */
#pragma once

#include "base/error.h"

bool parse_whole_number(const char *text, double *number, GError **error);
/* "6" or "6x6" */
bool parse_grid_size(const char *text, double *size, GError **error);
bool parse_length(const char *text, double *points, GError **error);
bool parse_paper(const char *text, double width_and_height[2], GError **error);
bool parse_colour(const char *text, double inks[4], GError **error);

/* Letter where the locale's country uses it, and otherwise A4. */
void locale_paper(double width_and_height[2]);
