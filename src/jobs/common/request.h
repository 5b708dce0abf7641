/* Reading the settings that several jobs share. Only the request.c of each job, and this one, see
 * Settings. The strings of a request point into the settings. */
#pragma once

#include "io/settings/settings.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/pick.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/binding.h"

WordsRequest request_words(const Settings *settings);
LookRequest request_look(const Settings *settings);
/* The same with no tints, for newsprint or a photocopier. */
LookRequest request_solid_look(const Settings *settings);
FormatRequest request_formats(const Settings *settings);
PickRequest request_pick(const JobInput *input);

SourceRequest request_source(const Settings *settings, Context *context);
ReplaceRequest request_replace(const Settings *settings, Context *context);
/* The caller frees the selections. */
Picks request_picks(const Settings *settings, Key key);

/* The place of its value among the key's choices. */
int request_choice(const Settings *settings, Key key);
NamedFiles request_files(const Settings *settings, Key key);
PerPage request_per_page(const Settings *settings, Key key);
OptionalLength request_length(const Settings *settings, Key key);

/* `paper`, or else the host's usual paper. */
PaperSize request_paper(const Settings *settings, const Host *host);

/* An item of `level` or `levels`. */
Level request_level(const Settings *settings, Key key, int index);
/* For a place that takes no list of levels. By default it is medium. */
bool request_one_level(const Settings *settings, Level *level, Context *context);

/* out/ and the file's stem or the job's name. `file` may be NULL. The caller frees these. */
char *usual_folder(const char *job, const char *file);
/* `output`, or else that. */
char *request_folder(const Settings *settings, const char *job, const char *file);

#define at_key(context, settings, key) at_origin(context, settings_origin(settings, key))
