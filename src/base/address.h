/* Wherever a user may name a puzzle file, a link will do as well. */
#pragma once

#include <stdbool.h>

/* Whether a text looks like a web address, or like the part of one that holds a puzzle. */
bool link_recognise(const char *text);
