#include "jobs/daily/styles.h"

#include "base/puzzle_name.h"
#include "io/settings/memory.h"
#include "io/words/rules_text.h"
#include "jobs/publication/stored/memory.h"

#include <string.h>

struct Styles {
    const Series *series;
    const char *current;
    GHashTable *by_name; /* of IssueStyle, once it has been asked for */
};

static void style_free(IssueStyle *style)
{
    for (int slot = 0; slot < WEEK; slot++)
        g_clear_pointer(&style->loads[slot].kinds, g_array_unref);
    look_free(style->own_look);
    g_clear_pointer(&style->own_request, daily_request_free);
    g_free(style);
}

static IssueStyle *add_style(Styles *styles, const char *name)
{
    IssueStyle *style = g_new0(IssueStyle, 1);
    style->name = name;
    g_hash_table_insert(styles->by_name, (char *)name, style);
    return style;
}

Styles *styles_new(const Series *series, const Look *look)
{
    Styles *styles = g_new(Styles, 1);
    *styles =
        (Styles){series, build_name_settings(series->build),
                 g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)style_free)};
    if (series->has_ended)
        return styles;
    IssueStyle *current = add_style(styles, styles->current);
    current->request = series->request;
    current->look = look;
    return styles;
}

void styles_free(Styles *styles)
{
    g_hash_table_unref(styles->by_name);
    g_free(styles);
}

const char *styles_current(const Styles *styles)
{
    return styles->current;
}

/* What the series was called in the settings of this name. */
static const char *name_in_style(const Series *series, const char *style)
{
    for (int i = 0; i < collection_count(series->places); i++)
        if (g_strcmp0(collection_at(series->places, i)->labels.style, style) == 0)
            return collection_at(series->places, i)->labels.section;
    return NULL;
}

static IssueStyle *find_style(Styles *styles, const char *name)
{
    const Build *build = styles->series->build;
    IssueStyle *style = g_hash_table_lookup(styles->by_name, name ? name : "");
    if (style)
        return style;
    style = add_style(styles, name ? publication_keep(build->publication, name) : "");
    const json_t *memory = memory_named(build->publication, name);
    g_autoptr(Context) quiet = context_new(&(Host){0}, NULL);
    if (memory)
        style->own_request = daily_request_recalled(folder_name(build->folder), memory,
                                                    name_in_style(styles->series, name), quiet);
    style->request = context_failed(quiet) ? NULL : style->own_request;
    return style;
}

const DailyRequest *styles_request(Styles *styles, const char *name)
{
    return find_style(styles, name)->request;
}

/* Cuts a key of this puzzle's section down to the key. False if it is another puzzle's. */
static bool take_own_key(char *label, const char *puzzle)
{
    char *of = strstr(label, OF_PUZZLE);
    if (!of || strchr(label, ' ') != of)
        return true;
    *of = '\0';
    return puzzle_names_equal(of + strlen(OF_PUZZLE), puzzle);
}

static GPtrArray *look_differences(const Publication *publication, const Entry *issue,
                                   const IssueStyle *style)
{
    static const char *const unseen[] = {"seed",
                                         "avoid",
                                         "from",
                                         "allow-ungraded",
                                         "symmetry",
                                         "skip",
                                         "formats",
                                         "parts",
                                         "paper",
                                         "per-page",
                                         "output-condition",
                                         "pattern",
                                         "clues",
                                         "technique",
                                         "first-number",
                                         THE_PUZZLES,
                                         NULL};
    const char *puzzle = style->request->name;
    GPtrArray *names = publication_differences(publication, issue->labels.style, style->name);
    for (guint i = names->len; i-- > 0;)
        if (!take_own_key(names->pdata[i], puzzle) || g_strv_contains(unseen, names->pdata[i]) ||
            (puzzle && strcmp(names->pdata[i], "title") == 0 &&
             g_strcmp0(issue->labels.series, style->request->title) == 0))
            g_ptr_array_remove_index(names, i);
    if (g_strcmp0(issue->labels.section, puzzle) != 0)
        g_ptr_array_add(names, g_strdup("the name"));
    return names;
}

GPtrArray *styles_differences(const Styles *styles, const Entry *issue)
{
    return look_differences(styles->series->build->publication, issue,
                            &(IssueStyle){styles->current, styles->series->request});
}

static bool looks_like(const IssueStyle *style, const Publication *publication, const Entry *issue)
{
    const char *name = issue->labels.style;
    const json_t *memory = memory_named(publication, name);
    if (g_strcmp0(name, style->name) == 0 || !memory)
        return g_strcmp0(name, style->name) == 0;
    g_autoptr(GPtrArray) differences = look_differences(publication, issue, style);
    g_autofree char *own_from = g_strconcat("from" OF_PUZZLE, issue->labels.section, NULL);
    bool takes = memory_value(memory, KEY_FROM) ||
                 json_object_get(json_object_get(memory, "values"), own_from);
    return differences->len == 0 && takes != style->request->dealt_series;
}

static int slot_of(const IssueStyle *style, const Entry *issue)
{
    return daily_slot_of(style->request, date_weekday(entry_day(issue)));
}

const Column *style_column(const IssueStyle *style, const Entry *issue)
{
    return &style->columns[slot_of(style, issue)];
}

/* A dealt series is planned for its recipes alone, so that no one issue moves the others. Marks the
 * slots that have an issue. */
static bool find_loads(IssueStyle *style, const Series *series, bool used[WEEK], Context *context)
{
    for (int slot = 0; slot < WEEK; slot++)
        style->loads[slot] = load_new(style->request, slot);
    for (int i = 0; i < collection_count(series->places); i++) {
        const Entry *entry = collection_at(series->places, i);
        if (!looks_like(style, series->build->publication, entry))
            continue;
        if (!puzzle_check_printable(style->look, entry, context))
            return false;
        LargestContents *load = &style->loads[slot_of(style, entry)];
        used[slot_of(style, entry)] = true;
        load->number = MAX(load->number, entry->labels.number);
        if (!style->request->dealt_series)
            load_add(load, style->look, series->places, i);
    }
    return true;
}

static SeriesName name_series(const IssueStyle *style)
{
    g_autoptr(GArray) kinds = kinds_new();
    for (const LargestContents *load = style->loads; load < style->loads + WEEK; load++)
        g_array_append_vals(kinds, load->kinds->data, load->kinds->len);
    const char *given = style->request->title;
    Variant first = kinds_at(kinds, 0)->variant;
    SeriesName name = {given ? given : kinds_title(style->look->words, kinds), .variant = first};
    for (guint i = 1; i < kinds->len; i++)
        name.varies |= kinds_at(kinds, i)->variant != first;
    return name;
}

static bool plan_columns(IssueStyle *style, const Series *series, Context *context)
{
    const DailyRequest *request = style->request;
    bool used[WEEK] = {false}, good = true;
    if (!find_loads(style, series, used, context))
        return false;
    style->series = name_series(style);
    /* A slot that is too small is refused now, and not on the day that first needs it. */
    for (int weekday = 0; request->dealt_series && weekday < WEEK; weekday++)
        used[daily_slot_of(request, weekday)] |= request->printed[weekday];
    for (int slot = 0; slot < WEEK; slot++) {
        if (!used[slot])
            continue;
        Contents contents = contents_new(style->look, request, &style->loads[slot], style->series);
        Column *column = &style->columns[slot];
        good &= column_plan(&contents, &request->slots[slot], column, context) &&
                formats_check_size(&request->formats, (PaperSize){column->width, column->height},
                                   context);
    }
    return good;
}

/* It reads the publication's copies of the files that the style names. */
static bool recall_look(IssueStyle *style, const Build *build, Context *context)
{
    g_autoptr(Inputs) inputs = inputs_new();
    inputs->copies_first = true;
    memory_lend_copies(build->publication, folder_name(build->folder),
                       memory_named(build->publication, style->name), inputs);
    style->look = style->own_look =
        look_new(&style->request->look, 0, with_inputs(context, inputs));
    return style->look != NULL;
}

const IssueStyle *styles_plan(Styles *styles, const char *name, Context *context)
{
    IssueStyle *style = find_style(styles, name);
    if (style->request && !style->is_planned &&
        !((style->look || recall_look(style, styles->series->build, context)) &&
          plan_columns(style, styles->series, context)))
        style->request = NULL;
    style->is_planned = true;
    return style->request ? style : NULL;
}
