/* The page's data, as templates/play/types.js describes it.  */
#pragma once

#include "io/words/words.h"
#include "jobs/play/contents.h"

json_t *play_data(Words *words, const PlayContents *contents, Context *context);
