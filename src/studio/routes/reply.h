/* What a route answers. */
#pragma once

#include "base/context.h"
#include "studio/worker/report.h"

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_GONE = 410,
    HTTP_PRECONDITION_FAILED = 412,
    HTTP_CONTENT_TOO_LARGE = 413,
    HTTP_CANCELLED = 499, /* as nginx has it */
    HTTP_INTERNAL_SERVER_ERROR = 500,
    HTTP_SERVICE_UNAVAILABLE = 503,
    HTTP_INSUFFICIENT_STORAGE = 507,
};

typedef struct {
    unsigned status; /* 0 for no reply yet */
    const char *type;
    GBytes *body;
    bool is_download; /* it came from a user, so no browser may show it as a page */
} Reply;

/* These take what they are given. */
Reply reply_bytes(const char *type, GBytes *bytes);
Reply reply_json(json_t *value);

/* It goes with its version. */
Reply reply_download(GBytes *bytes);

/* `remedy` may be NULL. */
Reply refuse(unsigned status, const char *message, const char *remedy);

/* With the context's first error. */
Reply refuse_as_told(const Context *context);

/* With the last diagnostic of a worker's answer. */
Reply refuse_as_answered(const json_t *answer);

Reply refuse_over_limit(int megabytes);
Reply refuse_unknown(void);
Reply refuse_malformed(void);
Reply refuse_busy(void);
Reply refuse_changed(void);
Reply refuse_to_store_class(void);

/* A refusal with a remedy, for a person who has no page yet to word it. */
Reply reply_as_words(Reply refusal);

/* A text that changes whenever the bytes do. The caller frees it. */
char *version_of(GBytes *bytes);
