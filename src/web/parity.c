/* Where emscripten's C library would give other results than GNU's. The linker puts these in place
 * of its functions. */
#include <glib.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming) */
typedef int (*Compare)(const void *one, const void *other);
void __wrap_qsort(void *items, size_t count, size_t size, Compare compare);
int __wrap_raise(int signal);

static int call(const void *one, const void *other, void *compare)
{
    return (*(Compare *)compare)(one, other);
}

/* GNU's keeps equal items in their order. */
void __wrap_qsort(void *items, size_t count, size_t size, Compare compare)
{
    g_qsort_with_data(items, (int)count, size, call, &compare);
}

/* GLib raises a signal when memory runs out, and waits for ever if that returns. */
int __wrap_raise(int signal G_GNUC_UNUSED)
{
    abort();
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*, readability-identifier-naming) */
