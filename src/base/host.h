/* All that a run takes from the machine. A front end fills it in; nothing else reads the clock,
 * the environment or standard input. */
#pragma once

#include "base/box.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* An SVG to be drawn on a sheet of pixels. It is in UTF-8, has a viewBox and refers to no file. */
typedef struct {
    GBytes *svg;
    const char *const *fonts; /* the only font files for its text, ending in NULL */
    Box place;                /* of the whole picture, in pixels; it may overhang the sheet */
    int width, height;
    guchar *rgba; /* the sheet: clear at first, in rows with no padding, and not premultiplied */
} SvgDrawing;

typedef struct {
    char *file;
    int index; /* among its fonts */
} MachineFont;

typedef struct {
    char *program_folder;
    char *data_folder; /* holds fonts/ and templates/; NULL if none was found */
    GDateTime *now;    /* in UTC */
    int today;         /* in the local time zone, as base/date.h counts days */
    bool letter_paper; /* the usual paper here is US Letter, and not A4 */
    int cores;
    FILE *input;       /* what the file name "-" stands for; NULL if it is to be refused */
    const char *fence; /* the real path of a folder outside which nothing is read; may be NULL */
    const char *cmyk_profile; /* the path of the ICC profile that pictures are separated with */

    /* Returns NULL, or what went wrong, for the caller to free. */
    char *(*draw_svg)(const SvgDrawing *drawing);
    /* Runs work that may crash in a process of its own, and gives its result. NULL where each job
     * is walled off anyway. */
    bool (*run_apart)(bool (*work)(void *data), void *data);
    /* May be NULL. An array of MachineFont: those with any of these characters, the fittest first.
     */
    GArray *(*find_fonts)(const char *characters);
} Host;

/* By the two letters that start a text, such as US. */
static inline bool country_uses_letter(const char *country)
{
    return g_regex_match_simple("^(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|PR|SV|NI)\\b", country,
                                G_REGEX_RAW, 0);
}
