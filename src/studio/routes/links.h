/* The files that works name in their settings: uploads, and one another. Every path is from the
 * visitor's folder. */
#pragma once

#include "studio/routes/request.h"

typedef struct {
    char *work; /* whose text names it */
    int section;
    const char *key;
    char *given; /* as it is written */
    char *path;  /* the same, without any . or .. */
} Link;

/* An array of Link, in the order of each text. `text` stands in for the file of the work `name`,
 * and both may be NULL. */
GArray *links_of_all(const Request *request, const char *name, const char *text);
GArray *links_of_one(const Request *request, const char *name, const char *text);

static inline const Link *link_at(const GArray *links, guint index)
{
    return &g_array_index(links, Link, index);
}

/* A path as a Link has it. It is absolute if it leads out of the folder. */
char *link_path_of(const char *given, const char *folder);

/* Whether it is to this file, or to one in this folder. */
bool link_is_within(const Link *link, const char *path);

/* Whether it is to another work's file, or to something that that one made. */
bool link_needs_work(const Link *link, const char *name);
