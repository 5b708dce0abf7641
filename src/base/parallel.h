/* Work done on several threads and taken in order, so that threads never change a result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    long count;
    int threads;
    int batch_size; /* how many results a thread makes at once; more for cheaper ones */
    size_t result_size;
    void *data;
    /* Runs on any thread, in any order. Returning false ends the work after this result. */
    bool (*make)(void *data, long index, void *result);
    /* Runs on the caller's thread, in index order. Returning false ends the work. */
    bool (*take)(void *data, long index, void *result);
} ParallelWork;

/* True if every result was made and taken. Results may be made and never taken. */
bool parallel_run(const ParallelWork *work);
