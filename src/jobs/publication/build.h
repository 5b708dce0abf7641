/* One run of a job on a publication. In order:
 *
 *     build_open()      locks and reads the folder
 *     build_recall()    completes the run's settings (recall.h)
 *     build_fill()      gives a puzzle to each place that the job wants (fill.h)
 *     build_settle()    takes those places as the run's result
 *     build_close()     adds the records, the report and the state to the job's product */
#pragma once

#include "base/inputs.h"
#include "io/formats/stencil.h"
#include "jobs/common/input.h"
#include "jobs/common/product.h"
#include "jobs/common/source.h"
#include "jobs/publication/model/reconcile.h"
#include "jobs/publication/stored/migration.h"

typedef struct Build {
    Publication *publication;
    Folder *folder;
    RunMode mode;
    Settings *settings; /* these are the front end's, and may be gone after build_close() */
    Inputs *inputs;

    Places *places;  /* as the run finds them, and once they are settled, as it leaves them */
    int start;       /* the version that they are from, or 0 */
    bool goes_back;  /* that is an earlier one, which the run is to restore */
    bool replays;    /* it only prints those places again, with their own settings */
    bool corrects;   /* it changes what it names, and else carries on as the last run */
    bool amends;     /* as a live run does, or by the flag */
    bool is_live;    /* it is one of a run at every edit */
    Stencil stencil; /* of the puzzles that it replaces, and no others */
    Seen *avoided;   /* what `avoid` names, and the earlier volumes have in print */
    Seen *barred;    /* all else that other volumes hold, or have rejected */

    /* The job may set these. */
    int64_t seed;
    const char *original;           /* the folder whose puzzles this run has taken, as an edition */
    bool is_passing[SETTING_COUNT]; /* the keys that are not to be remembered */
    bool keeps_settings;            /* the next run is to have the last one's, and not these */
    json_t *facts; /* for product_describe(); those of a place are under its key, in "places" */

    /* Private. */
    bool is_on_disk, is_settled, is_new;
    const char *own_settings;
    int first_latest; /* the latest version before this run */
    Migration migration;
    GBytes *other_records; /* a PUZZLES_FILE that would be lost, and is to be kept */
} Build;

Build *build_open(const char *path, const char *job, const JobInput *input, Context *context);
void build_free(Build *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Build, build_free)

/* Another folder's publication, only to be read. NULL, with no error, if it has none of this job.
 */
Publication *publication_peek(const char *path, const char *job, Context *context);

/* Has the run start from a version's places, and restore it if `goes_back`. */
void build_start_from(Build *build, int version, bool goes_back);

/* The remembered settings of the version that it starts from, or NULL. */
const json_t *build_memory(const Build *build);

/* The seed that is asked for; or else that version's, if the job `keeps` it; or else a new one. */
int64_t build_choose_seed(Build *build, const SourceRequest *source, bool keeps);

/* The name of this run's settings. All the files that they name must have been read. */
const char *build_name_settings(Build *build);

/* Those of them that differ from the settings of the version that it starts from. */
GPtrArray *build_changed_settings(Build *build);

/* Returns the puzzles that are in print, by number. */
Collection *build_settle(Build *build, const Wishes *wishes);

/* Takes the build. A job that settled nothing makes no version. */
bool build_close(Build *build, Product *product, Context *context);

/* The publication as data: report.h has its form. NULL if the product is of no publication. */
json_t *product_describe(const Product *product);
/* The paths of the user's files that its run read, but for the settings file. */
GPtrArray *product_inputs(const Product *product);
