/* What the user asks of the play page. */
#pragma once

#include "io/words/words.h"
#include "jobs/common/input.h"
#include "jobs/common/pick.h"
#include "jobs/common/source.h"
#include "jobs/play/house_style.h"

typedef struct {
    PickRequest pick;
    SourceRequest source;
    WordsRequest words;
    HouseStyle house;
    const char *title; /* may be NULL */
    int until;         /* the last day whose issue is wanted */
    bool has_until;    /* or else it is today */
    Origin until_origin;
    char *folder;
} PlayRequest;

PlayRequest *play_request(const JobInput *input, Context *context);
void play_request_free(PlayRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayRequest, play_request_free)
