/* A real studio on loopback, in the test's own process so that its limits can be made small, and
 * curl as its visitors. */
#pragma once

#include "studio/server/studio.h"
#include "support/harness.h"

/* Its folder is work/. It runs until the test ends. `limits` may be NULL for the usual ones. */
Studio *serve(const char *share, const StudioLimits *limits);

/* The studio's address, with no token. */
const char *served_at(void);

typedef struct {
    int status;
    const char *headers, *body;
    json_t *json; /* NULL if the body is not that */
} Answer;

/* The command with which a visitor asks for a path. Their cookie is fetched on first use. */
const char *curl_as(const char *visitor, const char *path);

/* Runs a curl command. The body is also left in the file `answer`. */
Answer fetch(const char *command);

Answer get(const char *visitor, const char *path);
Answer put(const char *visitor, const char *file, const char *text, const char *version);

/* Takes the body. */
Answer post(const char *visitor, const char *path, json_t *body);

/* Lays out the text of a book, worksheet or daily file, whose name is "a". */
Answer preview(const char *visitor, const char *job, const char *text);

/* The first error that a job reports, with its remedy, or "". */
const char *error_in(Answer answer);
