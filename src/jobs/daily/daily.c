#include "jobs/daily/daily.h"

#include "jobs/common/cautions.h"
#include "jobs/daily/files.h"

#include <string.h>

/* With settings that are wrong, no series can be planned. The files that they name are still read,
 * so that one run reports every error. */
static void check_named_files(const DailyRequests *requests, Context *context)
{
    for (guint i = 0; i < requests->len; i++) {
        const DailyRequest *request = requests->pdata[i];
        collection_free(source_read(&request->source.avoid, context));
        collection_free(source_read(&request->source.from, context));
    }
}

static GPtrArray *looks_for(const DailyRequests *requests, Context *context)
{
    GPtrArray *looks = g_ptr_array_new_with_free_func((GDestroyNotify)look_free);
    for (guint i = 0; i < requests->len; i++)
        g_ptr_array_add(looks, look_new(&((DailyRequest *)requests->pdata[i])->look, 0, context));
    return looks;
}

/* A page's own title may well speak of another of its puzzles. */
static void warn_of_feature(const Feature *feature, Context *context)
{
    const DailyRequest *request = feature->series->request;
    LookRequest look = request->look;
    look.text_count -= request->page_title != NULL;
    if (!feature->series->has_ended)
        warn_of_titles(&look, feature->issues.all, context);
    summary_warn_of_styles(feature, context);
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
    g_autoptr(DailyRequests) requests = daily_requests(input, context);
    newspaper_follow_page(requests, build, context);
    g_autoptr(GPtrArray) looks = looks_for(requests, context);
    if (context_failed(context)) {
        check_named_files(requests, context);
        return NULL;
    }
    const DailyRequest *first = requests->pdata[0];
    build_choose_seed(build, &first->source, false);
    g_autoptr(Newspaper) newspaper =
        check_no_strays(build, first, context) ? newspaper_plan(requests, build, context) : NULL;
    g_autoptr(Features) features = newspaper ? features_deal(newspaper, looks, context) : NULL;
    if (!features)
        return NULL;
    FOR_EACH_FEATURE (feature, features)
        warn_of_feature(feature, context);

    g_autoptr(DailyPages) pages = daily_lay_out(features, context);
    if (!pages)
        return NULL;

    g_autoptr(Product) product = product_new(build->folder);
    g_autoptr(Files) files = files_add(product, build, pages, context);
    if (!files)
        return NULL;
    index_add(product, pages->cuttings, files, first->formats.first);
    summary_add(product, features, pages, files);
    return g_steal_pointer(&product);
}
