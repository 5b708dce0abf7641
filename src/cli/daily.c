#include "jobs/daily/daily.h"
#include "base/date.h"
#include "base/report.h"
#include "base/units.h"
#include "cli/command.h"
#include "cli/delivery.h"
#include "engine/puzzle/identity.h"

#include <string.h>

typedef struct {
    const Settings *settings;
    Folder *folder;
    Series *series;
    Column column;
    const char *style;
} Run;

/* By what it means, so that 8.5cm is 85mm, and a file is the same from any folder. */
static void append_value(GString *text, const Settings *settings, Key key, int item)
{
    const Setting *setting = &setting_table[key];
    const char *value = settings_item(settings, key, item), *slash = strrchr(value, '/');
    if (setting->type == TYPE_PATH)
        g_string_append_printf(text, "%s=%s\n", setting->name, slash ? slash + 1 : value);
    else if (setting->type == TYPE_TEXT || setting->type == TYPE_URL)
        g_string_append_printf(text, "%s=%s\n", setting->name, value);
    else
        g_string_append_printf(text, "%s=%.2f\n", setting->name,
                               settings_number(settings, key, item));
}

/* A digest of the settings that show in an issue, to tell when a kept one no longer matches them.
 */
static char *style_of(const Settings *settings)
{
    static const Key keys[] = {KEY_SIZE,          KEY_SIZES,      KEY_LEVEL,       KEY_LEVELS,
                               KEY_BOXES,         KEY_DOTS,       KEY_ONE_TWO,     KEY_GIVENS,
                               KEY_TITLE,         KEY_LANGUAGE,   KEY_LARGE_PRINT, KEY_PENCIL_MARKS,
                               KEY_THINNEST_LINE, KEY_RESOLUTION, KEY_OUTLINES,    KEY_QR_URL,
                               KEY_WIDTH,         KEY_HEIGHT,     KEY_FONT,        KEY_WORDING};
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        for (int item = 0; item < settings_count(settings, keys[i]); item++)
            append_value(text, settings, keys[i], item);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
    digest[8] = '\0';
    return digest;
}

static void note_styles(Run *run)
{
    Series *series = run->series;
    g_autofree char *style = style_of(run->settings);
    run->style = collection_keep(series->issues, style);
    for (int i = series->first; i < series->first + series->count; i++) {
        Labels *labels = &collection_at(series->issues, i)->labels;
        if (i >= series->made || settings_int(run->settings, KEY_REDRAW))
            labels->style = run->style;
        else if (g_strcmp0(labels->style, style) != 0)
            report_warning("some of these issues were made already, with other settings; they stay "
                           "as they are, and out of the proof; --redraw draws them again");
    }
    const Labels *before =
        series->first ? &collection_at(series->issues, series->first - 1)->labels : NULL;
    if (before && g_strcmp0(before->style, style) != 0)
        report_warning("the issue of %s was made with other settings than these; to match it, "
                       "repeat its flags, or keep them in a file (`kropki new daily`)",
                       before->date);
}

/* The day that a file such as "parts/2027-01-04-grid.pdf" belongs to, or 0. */
static int day_of_file(const char *name)
{
    g_autofree char *date = g_strndup(
        name + (g_str_has_prefix(name, "parts/") ? strlen("parts/") : 0), strlen("2027-01-04"));
    double day = 0;
    return delivery_format_of(name) >= 0 && parse_date(date, &day, NULL) ? (int)day : 0;
}

/* --fresh replaces every file of the run's days, even of one that is now skipped. */
static bool is_replaced(const char *name, const void *context)
{
    const Series *series = context;
    int day = settings_int(series->settings, KEY_FRESH) ? day_of_file(name) : 0;
    return day && day >= series->start && day < series->end;
}

/* Without its record, the folder's numbers and answers cannot be carried on. */
static bool check_no_issues(const Run *run, GError **error)
{
    g_autoptr(GDir) directory = g_dir_open(folder_name(run->folder), 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        if (day_of_file(name) && strlen(name) == strlen("2027-01-04.pdf") &&
            !is_replaced(name, run->series))
            return fail(error,
                        "%s holds issues, but no " PUZZLES_FILE
                        " that can be read; restore that file, or choose another folder with -o",
                        folder_name(run->folder));
    return true;
}

/* When an issue is drawn, so is every file that it has. One that stays may only gain a format. */
static bool is_to_be_written(const Run *run, int index, bool asked, bool there)
{
    if (index >= run->series->made || settings_int(run->settings, KEY_REDRAW))
        return asked || there;
    return asked && !there &&
           g_strcmp0(collection_at(run->series->issues, index)->labels.style, run->style) == 0;
}

/* With a part of PART_COUNT, adds the whole issue. */
static bool add_file(const Run *run, int index, IssuePart part, FileFormat format, GError **error)
{
    const char *date = collection_at(run->series->issues, index)->labels.date,
               *ending = file_format_names[format];
    g_autofree char *name = part == PART_COUNT ? g_strdup_printf("%s.%s", date, ending)
                                               : g_strdup_printf("parts/%s-%s.%s", date,
                                                                 issue_part_names[part], ending);
    bool there = folder_has(run->folder, name);
    bool asked = settings_includes(run->settings, KEY_FORMATS, (int)format) &&
                 (part == PART_COUNT || settings_int(run->settings, KEY_PARTS));
    if (there && index >= run->series->made && !settings_int(run->settings, KEY_FRESH))
        return fail(error,
                    "%s/%s exists, but " PUZZLES_FILE
                    " does not know it; restore that file, or run "
                    "with --fresh to replace the issue",
                    folder_name(run->folder), name);
    if (!is_to_be_written(run, index, asked, there))
        return true;
    g_autoptr(Page) page = part == PART_COUNT ? column_issue(&run->column, index, error)
                                              : column_part(&run->column, index, part);
    g_autofree char *title = g_strdup_printf("%s %s", run->column.title, date);
    return page && folder_add(run->folder, name,
                              delivery_render(run->settings, page, title, format, error), error);
}

static bool add_issues(const Run *run, GError **error)
{
    const Series *series = run->series;
    for (int i = 0; i < series->count; i++) {
        for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
            for (IssuePart part = 0; part <= PART_COUNT; part++)
                if (!add_file(run, series->first + i, part, format, error))
                    return false;
        report_progress("Writing issues", i + 1, series->count);
    }
    return true;
}

/* The first format that was asked for, or for an earlier run's issue the first that is there. */
static const char *listed_format(const Run *run, int index)
{
    bool earlier = index < run->series->first || index >= run->series->first + run->series->count;
    for (FileFormat format = 0; earlier && format < FILE_FORMAT_COUNT; format++) {
        g_autofree char *name =
            g_strdup_printf("%s.%s", collection_at(run->series->issues, index)->labels.date,
                            file_format_names[format]);
        if (folder_has(run->folder, name))
            return file_format_names[format];
    }
    return file_format_names[settings_int(run->settings, KEY_FORMATS)];
}

/* No field is a user's text, and none can be taken for a formula. */
static GBytes *make_index(const Run *run)
{
    GString *text = g_string_new("date,number,level,id,file\n");
    for (int i = 0; i < collection_count(run->series->issues); i++) {
        const Entry *entry = collection_at(run->series->issues, i);
        g_string_append_printf(
            text, "%s,%d,%s,%s,%s.%s\n", entry->labels.date, entry->labels.number,
            entry->graded.rung ? level_names[entry->graded.level] : "ungraded",
            puzzle_id(&entry->graded.puzzle).text, entry->labels.date, listed_format(run, i));
    }
    return g_string_free_to_bytes(text);
}

static void summarise(const Run *run, bool proof)
{
    const Series *series = run->series;
    int added = collection_count(series->issues) - series->made;
    const Labels *first = &collection_at(series->issues, series->first)->labels;
    const Labels *last = &collection_at(series->issues, series->first + series->count - 1)->labels;
    if (first == last)
        report_note("Issue %d, of %s, is in %s.", first->number, first->date,
                    folder_name(run->folder));
    else
        report_note("Issues %d to %d, %s to %s, are in %s.", first->number, last->number,
                    first->date, last->date, folder_name(run->folder));
    if (added < series->count)
        report_note("Made already: %d, %s.", series->count - added,
                    settings_int(run->settings, KEY_REDRAW) ? "drawn again with the same puzzles"
                                                            : "left unchanged");
    if (added > 0)
        report_note("New: %d, from seed %" G_GINT64_FORMAT ".", added, (gint64)series->seed);
    if (proof)
        report_note("Size: %.1f×%.1f mm. Check them in proof.pdf.", run->column.width / MM,
                    run->column.height / MM);
    report_note("Wrote index.csv and " PUZZLES_FILE ".");
}

bool run_daily(Settings *settings, const char *const *arguments, GError **error)
{
    if (arguments[0] && !settings_read_file(settings, arguments[0], error))
        return false;
    g_autoptr(Look) look = look_new(settings, 0, error);
    g_autoptr(Folder) folder = look ? delivery_open(settings, "daily", arguments[0], error) : NULL;
    g_autoptr(Collection) saved = NULL;
    g_autoptr(Series) series = folder && delivery_read_saved(settings, folder, &saved, error)
                                   ? series_order(settings, saved, error)
                                   : NULL;
    Run run = {.settings = settings, .folder = folder, .series = series};
    if (!series || (!saved && !check_no_issues(&run, error)) ||
        !column_plan(look, series, &run.column, error) ||
        !delivery_check_size(settings, run.column.width, run.column.height, error) ||
        !series_fill(series, error))
        return false;
    note_styles(&run);
    g_autoptr(Document) proof = column_proof(&run.column, run.style, error);
    if (!proof || !add_issues(&run, error) ||
        (document_count(proof) &&
         !folder_add(folder, "proof.pdf", render_pdf(proof, error), error)) ||
        !folder_add(folder, "index.csv", make_index(&run), error) ||
        !delivery_add_puzzles(folder, saved, series->issues, error))
        return false;
    summarise(&run, document_count(proof) > 0);
    return folder_commit(folder, is_replaced, series, error);
}
