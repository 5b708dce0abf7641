/* Refusing a recipe, with what would work instead.  */
#pragma once

#include "base/context.h"
#include "engine/generate/deal.h"

/* What can be told without dealing. */
bool recipe_check(const Recipe *recipe, Context *context);

/* These two always fail. */
bool advise_not_found(const Recipe *recipe, Context *context);
bool advise_too_many(const Recipe *recipe, long asked, long found, Context *context);
