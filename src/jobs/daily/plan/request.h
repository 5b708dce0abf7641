/* What the user asks of a newspaper's issues. */
#pragma once

#include "base/date.h"
#include "io/formats/json.h"
#include "io/settings/settings.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/binding.h"

/* In the order of the setting's choices. */
typedef enum { ANSWER_PREVIOUS, ANSWER_SAME, ANSWER_NONE } DailyAnswer;

/* The room that the paper gives an issue. */
typedef struct {
    OptionalLength width, height;
} Slot;

typedef struct {
    char *folder;
    bool fresh, redraw;
    LookRequest look;
    FormatRequest formats;
    SourceRequest source;

    ReplaceRequest replace;
    Picks remove, swap;
    bool keeps_numbers;
    int *add, add_count; /* days */
    Origin add_origin;
    bool only_corrects; /* it has corrections, and asks for no days */

    /* What this very run's flags give. */
    struct {
        bool variant, size, level;
        bool any; /* of those, or any other part of a recipe */
    } gives;
    GArray *for_new_issues; /* of Origin: those that only a new issue can use */

    int start; /* 0 to go on from the folder's last issue */
    int days;
    bool has_days;
    DayRange *skips;
    int skip_count;
    bool printed[WEEK]; /* the weekdays that the paper comes out on, from Monday */
    Origin start_origin, days_origin, skip_origin;
    /* The series' own puzzles are dealt, even if this run takes a setter's from a file. */
    bool dealt_series;
    /* A dealt series has a recipe for each weekday, from Monday, unless they take turns. */
    Recipe *recipes;
    int recipe_count;
    bool takes_turns;
    int first_number; /* 0 if none was given */

    const char *title, *qr_url, *answer_page; /* may be NULL */
    Slot slots[WEEK];                         /* from Monday */
    DailyAnswer answer;
    Origin answer_origin;
    char *name_pattern; /* with no ending */
    Origin name_origin;
    bool pencil_marks, parts;

    PaperSize paper; /* these two are for the proof */
    PerPage per_page;

    struct Settings *recalled; /* if it was made from remembered ones, which it then owns */
} DailyRequest;

/* The request that a folder's remembered settings make, or NULL if they cannot be read. */
DailyRequest *daily_request_recalled(const char *folder, const json_t *memory, Context *context);

/* It adds any errors to the context, and still gives a request, so that planning can find more. */
DailyRequest *daily_request(const JobInput *input, Context *context);
void daily_request_free(DailyRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyRequest, daily_request_free)

bool daily_skips(const DailyRequest *request, int day);

/* The first weekday that has the same slot as this one. */
int daily_slot_of(const DailyRequest *request, int weekday);

/* What a newspaper's run takes from the last one's settings, and leaves for the next. */
bool daily_complete_settings(const JobInput *input, Context *context);

/* Which days are printed. The other two need this first. */
void week_read_days(const Settings *settings, DailyRequest *request);
void week_read_slots(const Settings *settings, DailyRequest *request, Context *context);
void week_read_recipes(const Settings *settings, DailyRequest *request, Context *context);
