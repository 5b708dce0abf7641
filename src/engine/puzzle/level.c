#include "engine/puzzle/level.h"

#include <stddef.h>

const char *const level_names[LEVEL_COUNT + 1] = {"easy",   "medium", "hard",
                                                  "expert", "master", NULL};

const char *level_code(Level level)
{
    return level == LEVEL_UNGRADED ? "ungraded" : level_names[level];
}
