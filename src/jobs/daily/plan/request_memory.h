/* What a newspaper's run takes from the last one's settings, and leaves for the next. */
#pragma once

#include "jobs/common/input.h"

bool daily_complete_settings(const JobInput *input, Context *context);
