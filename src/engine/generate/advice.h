/* Refusing a recipe, with what would work instead. Each sets the error if it is false. */
#pragma once

#include "base/error.h"
#include "engine/generate/deal.h"

/* What can be told without dealing. */
bool recipe_check(const Recipe *recipe, GError **error);

bool advise_not_found(const Recipe *recipe, GError **error);
bool advise_too_many(const Recipe *recipe, long asked, long found, GError **error);
