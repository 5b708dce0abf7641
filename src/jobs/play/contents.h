/* What goes on a page. */
#pragma once

#include "io/formats/collection.h"
#include "io/formats/json.h"
#include "io/words/words.h"
#include "jobs/play/house_style.h"

typedef struct {
    const char *title;
    const HouseStyle *house;
    /* Both are numbered and examined, have one solution each, and may be empty. */
    const Collection *listed;
    const Collection *carried; /* from the earlier page: only their addresses open them */
    const json_t *captions;    /* for each of those, the keys of its data that it had there */
    int first_day;             /* of a series that has no issue on the page yet, or 0 */
} PlayContents;

/* The page's data, as templates/play/types.js describes it.  */
json_t *play_data(Words *words, const PlayContents *contents, Context *context);
