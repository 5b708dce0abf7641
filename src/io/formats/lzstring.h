/* The "base64" form of lz-string, in which links carry f-puzzles JSON. Text is UTF-8 here. */
#pragma once

#include "base/context.h"

char *lzstring_pack(const char *text);
char *lzstring_unpack(const char *packed, Context *context);
