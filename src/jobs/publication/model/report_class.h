/* What has changed in a class's sheets. A teacher thinks in pupils, and not in places. */
#pragma once

#include "jobs/publication/model/publication.h"

/* Both lists have only places that are in print. */
void say_class(GPtrArray *sentences, const Places *earlier, const Places *later);
