/* How settings are held. Private to io/settings/. */
#pragma once

#include "io/settings/settings.h"

struct Settings {
    Scope scope;
    Value *values[SETTING_COUNT]; /* from the file */
    bool was_refused[SETTING_COUNT];
    bool blank[SETTING_COUNT]; /* the key stands there with no value */
    const Settings *top;       /* itself, unless it is a section */
    char *name;
    Origin start;
    Value *defaults[SETTING_COUNT]; /* a section has only those that follow from its name */

    /* These are used only at the top. */
    Value *direct[SETTING_COUNT]; /* flags: this run's, or by their origins an earlier run's */

    bool cleared[SETTING_COUNT]; /* only what is given directly from then on counts */
    char *path, *recalled_path;  /* of the files, which the origins point into */
    char *text;                  /* of the first of those */
    bool is_sample, is_recalled; /* that is one of ours; the user named it in an earlier run */
    Settings *followed;          /* what is left of the file that it follows, */
    Settings *original;          /* and of the one that it is an edition of */
    GPtrArray *sections;
};

static inline Scope section_scope(Scope job)
{
    return job == FOR_DAILY ? FOR_PUZZLE : FOR_SECTION;
}

/* What starts the heading of such a job's sections. */
static inline const char *section_word(Scope job)
{
    return job == FOR_DAILY ? "puzzle" : "section";
}

/* A section that the caller may add to the top's list, or else must free. */
Settings *settings_new_section(const Settings *top, const char *name, int line);

/* Whether a file's text has a `follows`. */
bool settings_text_inherits(const char *text);

/* How a file's lines are read. All three work in place. */

/* The scope of [book], [worksheet], [daily], [section NAME] or [puzzle NAME], or 0. `name` gets a
 * section's. */
Scope heading_scope(char *heading, char **name);
/* Cuts off the comment that follows a value, if there is one. */
char *value_strip_comment(const Setting *setting, char *value);
char *value_unquote(const Setting *setting, char *value);
