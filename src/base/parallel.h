/* Work done on several threads and taken in order, so that threads never change a result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    long count;
    int jobs;
    int batch; /* items that a thread claims at once; more for cheaper items */
    size_t item_size;
    void *context;
    /* Runs on any thread, in any order. Returning false ends the work after this item. */
    bool (*make)(void *context, long index, void *item);
    /* Runs on one thread at a time, in index order. Returning false ends the work. */
    bool (*take)(void *context, long index, void *item);
} ParallelWork;

/* True if every item was made and taken. Items may be made and never taken. */
bool parallel_run(const ParallelWork *work);
