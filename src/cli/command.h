/* The commands. Each has a file of its own. */
#pragma once

#include "io/formats/collection.h"
#include "io/settings/settings.h"

#define KROPKI_VERSION "1.0.0"

/* `arguments` are what is left after the flags, and end in NULL. */
typedef bool CommandFunction(Settings *settings, const char *const *arguments, GError **error);

typedef struct {
    const char *name;
    Scope scope;
    const char *usage;
    int fewest_arguments, most_arguments;
    const char *summary;
    const char *examples[5];
    CommandFunction *run;
} Command;

/* Ends in one with no name. */
extern const Command commands[];

CommandFunction run_book, run_worksheet, run_daily, run_new, run_generate, run_check, run_explain,
    run_draw, run_convert, run_play;

/* Fills in the settings from the flags, and `arguments` with the rest. */
bool parse_arguments(const Command *command, char **words, Settings *settings, GPtrArray *arguments,
                     GError **error);

/* Reads a puzzle file, keeping only the puzzle that --number or --id picks, if either is given. */
Collection *read_picked(const Settings *settings, const char *source, GError **error);

/* Help in its three forms, all from the tables. With no command, the overview. */
void write_help(const Command *command, GString *out);
void write_manual(GString *out);
void write_completion(GString *out);
