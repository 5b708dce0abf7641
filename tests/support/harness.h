/* Running the real program in a scratch folder. All results last until the test ends. */
#pragma once

#include "io/formats/record.h"
#include "print/picture/pixels.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#undef fail /* ours, which cmocka has a macro of too */
#include <cmocka.h>

#define TEST(name) static void name(void **state G_GNUC_UNUSED)
#define IN_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);
void *keep(void *thing, GDestroyNotify destroy);
const char *format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* For calling the library: a new context, on a host like that of the commands below. */
Context *new_context(void);
/* The first error's place, message and remedy, or "" if there is none. */
const char *first_error(const Context *context);

typedef struct {
    int status;
    const char *out, *err;
} Result;

/* A bash command, with `kropki` on its path and $ROOT at the source tree. */
Result run(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* It must succeed. Returns its output. */
const char *ok(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, but returns what it wrote to standard error. */
const char *warnings(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* It must exit with `status` and say `words`, in which * stands for anything. */
void refused(int status, const char *words, const char *format, ...) G_GNUC_PRINTF(3, 4);

void assert_says(const char *text, const char *words);
/* The pattern is a regular expression, by lines. An empty text fails, since it would lack anything.
 */
void assert_lacks(const char *text, const char *pattern);
/* Without the backquotes round a key, or the dashes of a flag that is named in a sentence. */
const char *with_bare_keys(const char *text);
void assert_near(double value, double expected, double tolerance);

void write_file(const char *path, const char *text);
const char *read_file(const char *path);
bool exists(const char *path);

/* An array with the value on each line. */
json_t *json_lines(const char *text);
const char *string_of(const json_t *object, const char *key);
int int_of(const json_t *object, const char *key);

/* The puzzles of a file, examined. */
Collection *puzzles_in(const char *path);

int pdf_pages(const char *path);
/* With runs of white space made one space. Page 0 is all of them. */
const char *pdf_text(const char *path, int page);
/* The first page from `from` on that says `words`, or 0. */
int pdf_find(const char *path, int from, const char *words);
/* The numbers that follow a label in some text. */
void numbers_after(const char *text, const char *label, double *numbers, int count);

/* A PNG or JPEG. */
const Pixels *pixels_in(const char *path);
/* The four inks that Ghostscript finds at a place, given as shares of the page's width and height.
 */
const guchar *pdf_inks(const char *path, int page, double x, double y);
/* In per cent. */
void assert_inks(const guchar *inks, int cyan, int magenta, int yellow, int black);
