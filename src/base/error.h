/* Errors travel as GError, and their code is the program's exit status. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define KROPKI_ERROR g_quark_from_static_string("kropki-error")

enum {
    ERROR_FAILED = 1, /* the request was sound, but the work could not be done */
    ERROR_INPUT = 2,  /* wrong usage or input */
};

void error_set(GError **error, int code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* These set the error and are false, so that a caller can write `return fail(error, ...)`. */
#define fail(error, ...) (error_set(error, ERROR_FAILED, __VA_ARGS__), failure())
#define fail_input(error, ...) (error_set(error, ERROR_INPUT, __VA_ARGS__), failure())

static inline bool failure(void)
{
    return false;
}

/* Puts "place: " before an error that is already set. Is false. */
static inline bool fail_at(GError **error, const char *place)
{
    if (place)
        g_prefix_error(error, "%s: ", place);
    return false;
}
