/* The context of one run: its host, its diagnostics, its progress, and whether it is cancelled.
 *
 * A function that can fail takes a context, adds one error or more to it, and returns false or
 * NULL. A caller that only wants to know whether a text can be parsed may pass NULL instead.
 * Apart from context_cancel(), a context is used on one thread only. */
#pragma once

#include "base/diagnostic.h"
#include "base/host.h"

/* How a front end follows a run while it lasts. Either function may be NULL. */
typedef struct {
    void (*diagnostic)(void *data, const Diagnostic *diagnostic);
    void (*progress)(void *data, const char *task, long done, long total);
    void *data;
} Listener;

typedef struct Journal Journal;

typedef struct Context {
    const Host *host;
    Journal *journal;
    Origin origin;          /* what the diagnostics added through this context point at */
    const char *const *tag; /* and theirs, or NULL */
    struct Inputs *inputs;  /* what its files are read through (base/inputs.h), or NULL */
    bool is_tentative;
    const struct Context *outer;
} Context;

/* The host must outlive the context. `listener` may be NULL. */
Context *context_new(const Host *host, const Listener *listener);
void context_free(Context *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Context, context_free)

/* The same run, with its diagnostics pointing at a place. The result lasts to the end of the
 * enclosing block. They nest, so a fault in a file also knows the setting that named the file. */
#define at_origin(context, origin) context_enter(&(Context){0}, context, origin)
#define at_line(context, name, number)                                                             \
    at_origin(context, ((Origin){.file = (name), .line = (number)}))
#define at_file(context, name) at_line(context, name, 0)
Context *context_enter(Context *inner, const Context *outer, Origin origin);

/* Likewise, with a tag on its diagnostics: `tell(tagged(context, "cost", "cost", text), ...)`. */
#define tagged(context, ...)                                                                       \
    context_tag(&(Context){0}, context, (const char *const[]){__VA_ARGS__, NULL})
Context *context_tag(Context *inner, const Context *outer, const char *const *tag);

/* Likewise, for a try that has another behind it: bad input is not reported. */
#define tentative(context) context_try(&(Context){0}, context)
Context *context_try(Context *inner, const Context *outer);

/* In a format, this stands between what is wrong and what to do about it:
 *
 *     return fail_input(context, "there are %d pupils too many" REMEDY "split the list", extra);
 */
#define REMEDY "\x1f"

/* A warning or an error that was given already is dropped, as is any past its limit. */
void context_add(Context *context, Severity severity, const char *format, ...) G_GNUC_PRINTF(3, 4);

#define tell(context, ...) context_add(context, SEVERITY_NOTE, __VA_ARGS__)
#define warn(context, ...) context_add(context, SEVERITY_WARNING, __VA_ARGS__)

/* These two are false, so that a caller can write `return fail(context, ...)`. */
#define fail(context, ...) (context_add(context, SEVERITY_FAILURE, __VA_ARGS__), failure())
#define fail_input(context, ...) (context_add(context, SEVERITY_BAD_INPUT, __VA_ARGS__), failure())

static inline bool failure(void)
{
    return false;
}

/* The diagnostics so far, in order. */
int context_count(const Context *context);
const Diagnostic *context_diagnostic(const Context *context, int index);

/* The gravest so far, or SEVERITY_NOTE if there are none. */
Severity context_severity(const Context *context);

static inline bool context_failed(const Context *context)
{
    return context_severity(context) >= SEVERITY_FAILURE;
}

/* Asks the run to stop. Safe on any thread, and in a signal handler. */
void context_cancel(Context *context);

/* Fails if the run is cancelled. Long work asks often. */
bool context_may_go_on(Context *context);

/* Tells the listener how far a task has come, and then does as context_may_go_on(). */
bool context_progress(Context *context, const char *task, long done, long total);
