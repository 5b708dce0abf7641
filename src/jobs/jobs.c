#include "jobs/jobs.h"

#include "io/settings/settings.h"
#include "jobs/book/book.h"
#include "jobs/book/contents/request.h"
#include "jobs/common/request.h"
#include "jobs/daily/daily.h"
#include "jobs/daily/plan/request.h"
#include "jobs/inspect/inspect.h"
#include "jobs/new/new.h"
#include "jobs/play/play.h"
#include "jobs/publication/model/report.h"
#include "jobs/publication/recall.h"
#include "jobs/worksheet/worksheet.h"

#include <string.h>

const Job jobs[] = {
    {.name = "book",
     .summary = "Typeset a book: from a book file, from puzzle flags, or else the sample.",
     .scope = FOR_BOOK,
     .most_arguments = 1,
     .reads_settings_file = true,
     .complete = book_complete_settings,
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
     .complete = daily_complete_settings,
     .make = daily_make},
    {.name = "new",
     .summary = "List the templates, or write one out with a fresh seed, or a book's next volume.",
     .scope = FOR_NEW,
     .most_arguments = 3,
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
     .summary = "Tell the solve move by move, as text, JSON or a PDF with diagrams.",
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

bool job_read_settings(const Job *job, const JobInput *input, Context *context)
{
    return !job->reads_settings_file || !input->arguments[0] || read_named_file(input, context);
}

/* After a wrong line, what the user meant is not known. The job is still made, to find more errors.
 */
static Product *make(const Job *job, const JobInput *input, Context *context)
{
    if (!context_failed(context))
        settings_warn_of_unused(input->settings, context);
    return job->make(input, context);
}

static Product *list_history(const Build *build, Context *context)
{
    if (!publication_latest(build->publication)) {
        fail_input(context, "%s has no versions" REMEDY "name the folder of a run with `output`",
                   folder_name(build->folder));
        return NULL;
    }
    Product *product = product_new(NULL);
    product_add_text(product, NULL, report_history(build->publication));
    return product;
}

Product *job_run(const Job *job, JobInput input, Context *context)
{
    if (!job->reads_settings_file)
        return make(job, &input, context);
    bool only_lists = settings_yes(input.settings, KEY_HISTORY);
    input.mode = only_lists ? RUN_PREVIEW : input.mode;
    g_autofree char *folder = request_folder(input.settings, job->name, input.arguments[0]);
    g_autoptr(Build) build = input.build = build_open(folder, job->name, &input, context);
    if (build && only_lists)
        return list_history(build, context);
    if (!build || !build_recall(build, &input, context))
        return NULL;
    Context *noting = with_inputs(context, build->inputs);
    if (job->complete && !job->complete(&input, noting))
        return NULL;
    g_autoptr(Product) product = make(job, &input, noting);
    return product && build_close(g_steal_pointer(&build), product, context)
               ? g_steal_pointer(&product)
               : NULL;
}

int job_exit_status(const Context *context)
{
    enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT };
    if (!context_failed(context))
        return STATUS_DONE;
    return context_severity(context) == SEVERITY_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}
