/* What a newspaper's settings say of each day. */
#pragma once

#include "jobs/common/source.h"

enum { WEEK = 7 };

bool calendar_skips(const Settings *settings, int day);

/* Monday is 0. */
bool calendar_recipe(const Settings *settings, int weekday, Recipe *recipe, GError **error);
