/* A folder for each visitor to a shared studio. Every function is safe on any thread. */
#pragma once

#include "studio/server/secret.h"
#include "studio/worker/limits.h"

typedef struct Visitors Visitors;

/* Their folders go in `parent`. The limits must outlive it. */
Visitors *visitors_new(const char *parent, const StudioLimits *limits);
void visitors_free(Visitors *visitors);

/* The visitor's folder, made if need be, for the caller to free. NULL if there is no room. */
char *visitors_admit(Visitors *visitors, const Secret *visitor);

/* Removes the folders of those who have been away too long. */
void visitors_sweep(Visitors *visitors);
