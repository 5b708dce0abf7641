/* No setting is ignored in silence. */
#pragma once

#include "io/settings/settings.h"

/* Warns of each setting of the user's that the others leave without effect. */
void settings_warn_of_unused(const Settings *settings, Context *context);
