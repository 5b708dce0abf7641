#include "jobs/daily/daily.h"

#include "jobs/common/cautions.h"
#include "jobs/daily/files.h"
#include "jobs/daily/plan/series.h"
#include "jobs/daily/styles.h"

#include <string.h>

/* With settings that are wrong, no series can be planned. The files that they name are still read,
 * so that one run reports every error. */
static void check_named_files(const SourceRequest *source, Context *context)
{
    collection_free(source_read(&source->avoid, context));
    collection_free(source_read(&source->from, context));
}

/* Without their records, issues' numbers and answers cannot be carried on. */
static bool check_no_strays(const Build *build, const DailyRequest *request, Context *context)
{
    g_autoptr(Places) issues = places_in_print(build->places);
    bool is_known = issues->len || folder_has(build->folder, STATE_FILE) ||
                    (request->fresh && folder_has(build->folder, PUZZLES_FILE));
    g_autofree char *index = is_known ? NULL : folder_read_text(build->folder, INDEX_FILE);
    return !index || !g_regex_match_simple("^date,number,.*\\n\\d", index, G_REGEX_RAW, 0) ||
           fail(context,
                "%s holds issues, but no " PUZZLES_FILE " that can be read" REMEDY
                "restore that file, or choose another folder with `output`",
                request->folder);
}

Product *daily_make(const JobInput *input, Context *context)
{
    Build *build = input->build;
    g_autoptr(DailyRequest) request = daily_request(input, context);
    g_autoptr(Look) look = look_new(&request->look, 0, context);
    if (context_failed(context)) {
        check_named_files(&request->source, context);
        return NULL;
    }
    build_choose_seed(build, &request->source, false);
    g_autoptr(Series) series =
        check_no_strays(build, request, context) ? series_plan(request, build, context) : NULL;
    g_autoptr(Styles) styles = series ? styles_new(series, look) : NULL;
    g_autoptr(Issues) issues = styles ? issues_new(series, styles, context) : NULL;
    if (!issues)
        return NULL;
    warn_of_titles(&request->look, issues->all, context);
    summary_warn_of_styles(series, styles, issues, context);

    g_autoptr(DailyPages) pages = daily_lay_out(series, styles, issues, context);
    if (!pages)
        return NULL;

    g_autoptr(Product) product = product_new(build->folder);
    g_autoptr(Files) files = files_add(product, series, issues, pages, context);
    if (!files)
        return NULL;
    index_add(product, issues, files, request->formats.first);
    summary_add(product, series, issues, pages, files);
    return g_steal_pointer(&product);
}
