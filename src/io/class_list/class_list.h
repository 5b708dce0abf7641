/* A class list, as a spreadsheet saves it. No guess is right for every export, so the reader
 * guesses little, tells what it read, and warns of each row that it leaves out or doubts. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/level.h"
#include "engine/puzzle/variant.h"

typedef struct {
    char *name;
    Level level; /* LEVEL_UNGRADED where the list gives none */
    int size;    /* 0 likewise */
    int line;
    bool has_variant, large_print;
    Variant variant;
} Pupil;

/* An array of Pupil that frees their names. */
GArray *pupils_new(void);

/* The items of one setting. */
typedef struct {
    const char *const *items;
    int count;
    Origin origin;
} ListSetting;

/* All of it may be left empty. */
typedef struct {
    ListSetting name_columns, level_column; /* headers, or numbers from 1 */
    ListSetting groups;                     /* each is "Support: easy" */
    const char *const *local_levels;        /* the levels' names in the sheet's language */
    bool has_level; /* the settings give one, so a column that may mean something else is passed
                       over */
} ClassListRequest;

/* The rows of an xlsx or CSV file, or NULL. `legacy` is as for text_read(). */
GArray *class_list_rows(const char *path, const char *legacy, Context *context);

bool class_list_parse(const GArray *all, const char *name, const ClassListRequest *request,
                      GArray *pupils, Context *context);

/* The line of the header among an array of Row, or 0. Adds to `uses` what each column holds:
 * "first", "full", "last", "preferred", "preferred-last", "level", "size", "variant", "large-print"
 * or "". */
int class_list_header(const GArray *all, GPtrArray *uses);
