#include "jobs/jobs.h"

#include "base/data.h"
#include "jobs/book/book.h"
#include "jobs/book/request.h"
#include "jobs/daily/daily.h"
#include "jobs/inspect/inspect.h"
#include "jobs/new/new.h"
#include "jobs/play/play.h"
#include "jobs/worksheet/worksheet.h"

#include <string.h>

const Job jobs[] = {
    {.name = "book",
     .summary = "Typeset a book: from a book file, from puzzle flags, or else the sample.",
     .scope = FOR_BOOK,
     .most_arguments = 1,
     .reads_settings_file = true,
     .usual_file = book_usual_file,
     .make = book_make},
    {.name = "worksheet",
     .summary = "Make sheets for a class, and the teacher's key.",
     .scope = FOR_WORKSHEET,
     .most_arguments = 1,
     .reads_settings_file = true,
     .make = worksheet_make},
    {.name = "daily",
     .summary = "Write one dated file for each issue of a newspaper.",
     .scope = FOR_DAILY,
     .most_arguments = 1,
     .reads_settings_file = true,
     .make = daily_make},
    {.name = "new",
     .summary = "List the templates, or write one out with a fresh seed.",
     .scope = FOR_NEW,
     .most_arguments = 2,
     .make = new_make},
    {.name = "generate",
     .summary = "Stream proved and graded puzzles to standard output.",
     .scope = FOR_GENERATE,
     .make = generate_make},
    {.name = "check",
     .summary = "Count each puzzle's solutions, grade it, and say what is wrong with it.",
     .scope = FOR_CHECK,
     .fewest_arguments = 1,
     .most_arguments = G_MAXINT,
     .make = check_make},
    {.name = "explain",
     .summary = "Tell the solve step by step, as text, JSON or a PDF with diagrams.",
     .scope = FOR_EXPLAIN,
     .fewest_arguments = 1,
     .most_arguments = 1,
     .make = explain_make},
    {.name = "draw",
     .summary = "Draw one puzzle or its answer as .pdf, .svg, .eps or .png.",
     .scope = FOR_DRAW,
     .fewest_arguments = 1,
     .most_arguments = 1,
     .make = draw_make},
    {.name = "convert",
     .summary = "Write puzzles in another format, if they stay the same puzzles.",
     .scope = FOR_CONVERT,
     .fewest_arguments = 1,
     .most_arguments = 1,
     .make = convert_make},
    {.name = "play",
     .summary = "Write one offline page on which to play these puzzles.",
     .scope = FOR_PLAY,
     .fewest_arguments = 1,
     .most_arguments = 1,
     .make = play_make},
    {0},
};

const Job *job_named(const char *name)
{
    for (const Job *job = jobs; job->name; job++)
        if (strcmp(name, job->name) == 0)
            return job;
    return NULL;
}

bool job_read_settings(const Job *job, Settings *settings, const char *const *arguments,
                       Context *context)
{
    if (!job->reads_settings_file)
        return true;
    if (arguments[0])
        return settings_read_file(settings, arguments[0], context);
    const char *usual = job->usual_file ? job->usual_file(settings) : NULL;
    if (!usual)
        return true;
    g_autofree char *path = data_path(usual, context);
    return path && settings_read_file(settings, path, context);
}
