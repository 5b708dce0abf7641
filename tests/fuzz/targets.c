#include "fuzz/targets.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/selection.h"
#include "base/text.h"
#include "engine/prove/prove.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "host/native.h"
#include "io/class_list/class_list.h"
#include "io/class_list/table_files.h"
#include "io/formats/attempt.h"
#include "io/formats/collection.h"
#include "io/formats/link.h"
#include "io/formats/stencil.h"
#include "io/formats/write.h"
#include "io/settings/edit.h"
#include "io/settings/outline.h"
#include "io/settings/settings.h"
#include "io/words/rules_text.h"
#include "jobs/jobs.h"
#include "jobs/publication/stored/records.h"
#include "print/font/face.h"
#include "print/markdown/markdown.h"
#include "print/picture/picture.h"
#include "print/typeset/theme.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void require(bool condition, const char *promise)
{
    if (condition)
        return;
    g_printerr("broken promise: %s\n", promise);
    abort();
}

/* Another program's format may refuse a puzzle, but if it loses nothing it gives no other back. */
static void check_export(PuzzleFormat format, const Entry *entry)
{
    Puzzle puzzle = entry->graded.puzzle;
    if (puzzle_format_only(format, &puzzle.rules))
        return;
    g_autofree char *lost = puzzle_reduce(format, &puzzle);
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(Collection) again = collection_new();
    puzzle_write(format, &entry->graded, &entry->labels, text);
    require(!puzzles_parse(text->str, "again", again, NULL) || lost ||
                puzzle_key(&collection_at(again, 0)->graded.puzzle) == puzzle_key(&puzzle),
            "an export reads back as the same puzzle");
}

/* Whatever is accepted must come back the same from our own formats, and be safe to solve. */
static void check_puzzle(const Entry *entry)
{
    for (PuzzleFormat format = FORMAT_JSONL; format <= FORMAT_TEXT; format++) {
        g_autoptr(GString) text = g_string_new("");
        g_autoptr(Collection) again = collection_new();
        puzzle_write(format, &entry->graded, &entry->labels, text);
        require(puzzles_parse(text->str, "again", again, NULL) && collection_count(again) == 1 &&
                    puzzle_equal(&collection_at(again, 0)->graded.puzzle, &entry->graded.puzzle),
                "a puzzle survives being written and read");
    }
    for (PuzzleFormat format = FORMAT_FPUZZLES; format < FORMAT_COUNT; format++)
        check_export(format, entry);
    Proof proof;
    Trace trace;
    prove_count(&entry->graded.puzzle, 2, 20, &proof);
    ladder_solve(&entry->graded.puzzle, proof.solutions == SOLUTIONS_ONE ? TOP_RUNG : 4, &trace);
}

static bool try_puzzles(char *text, Context *context)
{
    g_autoptr(Collection) puzzles = collection_new();
    if (!puzzles_parse(text, "input", puzzles, context))
        return false;
    check_puzzle(collection_at(puzzles, 0));
    return true;
}

static bool try_links(char *text, Context *context)
{
    g_autofree char *packed = lzstring_pack(text), *unpacked = lzstring_unpack(packed, NULL);
    require(g_strcmp0(unpacked, text) == 0, "text survives packing");
    return try_puzzles(text, context);
}

/* The studio edits a file whether or not it is right. */
static void check_edits(const char *text)
{
    g_autofree char *added = edit_add_section(text, "New", NULL);
    g_autoptr(Outline) before = outline_new(added);
    g_autofree char *moved = edit_move_section(added, before->sections, 1, NULL);
    g_autofree char *set = edit_set(moved ? moved : added, 0, "seed", "7", NULL);
    g_autofree char *removed = edit_remove_section(set, 1, NULL);
    g_autoptr(Outline) after = outline_new(removed ? removed : set);
    const OutlineLine *seed = outline_find(after, 0, "seed");
    require(!removed || (seed && strcmp(seed->value, "7") == 0), "a key that is set reads back");
}

static bool try_settings(char *text, Context *context)
{
    check_edits(text);
    Scope scope = strstr(text, "[daily")  ? FOR_DAILY
                  : strstr(text, "[work") ? FOR_WORKSHEET
                                          : FOR_BOOK;
    g_autoptr(Settings) settings = settings_new(scope);
    return settings_parse(settings, text, "folder/input", context) && !context_failed(context);
}

/* The first line is what the user types into a field, and the rest is the file. */
static bool try_edits(char *text, Context *context)
{
    char *file = text, *line = text_next_line(&file);
    const char *typed = line ? line : "";
    Context *here = at_file(context, "input");
    g_autofree char *added = edit_add_section(file, typed, here);
    g_autofree char *renamed = added ? edit_rename_section(added, 1, typed, here) : NULL;
    g_autofree char *set = renamed ? edit_set(renamed, 0, "title", typed, here) : NULL;
    g_autofree char *unset = set ? edit_set(set, 0, "title", NULL, here) : NULL;
    if (!unset)
        return false;
    g_autoptr(Outline) with = outline_new(set), without = outline_new(unset);
    require(outline_find(with, 0, "title") && !outline_find(without, 0, "title") &&
                with->sections == without->sections,
            "a key comes and goes, and the sections stay");
    return true;
}

static bool try_selection(char *text, Context *context)
{
    Selection selection, again;
    if (!parse_selection(g_strstrip(text), &selection, at_line(context, "input", 1)))
        return false;
    g_autofree char *written = selection_text(selection);
    require(parse_selection(written, &again, NULL) && again.first == selection.first &&
                again.last == selection.last,
            "a selection reads as it is written");
    return true;
}

static bool try_list(const char *text, const ClassListRequest *request, Context *context)
{
    g_autoptr(GArray) rows = csv_rows(text, "input", context), pupils = pupils_new();
    return rows && class_list_parse(rows, "input", request, pupils, context);
}

static bool try_class_list(char *text, Context *context)
{
    return try_list(text, &(ClassListRequest){.has_level = true}, context);
}

static bool try_attempt(char *text, Context *context)
{
    return attempt_parse(text, "input", MIN_SIZE, NULL, &(Grid){0}, context);
}

static bool try_workbook(GBytes *bytes, Context *context)
{
    g_autoptr(GString) file =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_autoptr(GArray) rows = xlsx_rows(file, "input", context), pupils = pupils_new();
    return rows && class_list_parse(rows, "input", &(ClassListRequest){0}, pupils, context);
}

static ListSetting list_of(char **items)
{
    return (ListSetting){(const char *const *)items, (int)g_strv_length(items), {.file = "input"}};
}

/* A line for each of `groups`, `name-column` and `level-column`, and then the list. */
static bool try_groups(char *text, Context *context)
{
    const char *lines[3];
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *line = text_next_line(&text);
        lines[i] = line ? line : "";
    }
    g_auto(GStrv) groups = g_strsplit(lines[0], ",", -1);
    g_auto(GStrv) names = g_strsplit(lines[1], ",", -1);
    g_auto(GStrv) levels = g_strsplit(lines[2], ",", 1);
    ClassListRequest request = {list_of(names), list_of(levels), list_of(groups)};
    return try_list(text, &request, context);
}

static bool try_language(char *text, Context *context)
{
    g_autoptr(Words) words = words_load(&(WordsRequest){.language = "en"}, context);
    if (!words || !words_overlay(words, text, "input", context))
        return false;
    Rules rules = rules_default(VARIANT_KROPKI, 9);
    require(g_utf8_validate(rules_in_brief(words, &rules), -1, NULL) &&
                g_utf8_validate(date_name(words, 739999, true), -1, NULL),
            "filled lines are UTF-8");
    return true;
}

static bool try_theme(char *text, Context *context)
{
    g_autoptr(Theme) theme = theme_parse(text, "input.theme", context);
    require(!theme || theme->box_line > theme->cell_line, "a theme's boxes stand out");
    return theme != NULL;
}

static bool try_markdown(char *text, Context *context)
{
    Prose *prose = prose_parse(
        text, "input.md", (ProseHabits){.quotes = "« » “ ”", .spaced_guillemets = true}, context);
    if (!prose)
        return false;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    blocks_gather(prose->blocks, all);
    for (guint i = 0; i < all->len; i++) {
        const Block *block = all->pdata[i];
        require(g_utf8_validate(block->text->str, -1, NULL), "prose is UTF-8");
        require(!block->cells || block->cells->len % (guint)block->columns == 0,
                "a table's rows are full");
    }
    prose_free(prose);
    return true;
}

static bool try_encodings(char *text, Context *context G_GNUC_UNUSED)
{
    require(g_utf8_validate(text, -1, NULL) && !strchr(text, '\r'),
            "text is UTF-8 with plain line ends");
    g_autofree char *key = text_to_key(text_unquote(text)), *excerpt = text_excerpt(key);
    return g_utf8_validate(excerpt, -1, NULL);
}

static bool try_picture(GBytes *bytes, Context *context)
{
    g_autoptr(Picture) picture = picture_new(bytes, "input", at_file(context, "input"));
    require(!picture || (picture_aspect(picture) > 0 && isfinite(picture_aspect(picture))),
            "a picture has a shape");
    return picture != NULL;
}

static char *make_scratch(void)
{
    char *folder = g_dir_make_tmp("kropki-input-XXXXXX", NULL);
    require(folder, "there is a scratch folder");
    return folder;
}

static void put_file(const char *folder, const char *name, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    require(g_mkdir_with_parents(parent, 0700) == 0 &&
                g_file_set_contents_full(path, size ? data : "", (gssize)size,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL),
            "a scratch file can be written");
}

static void remove_scratch(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_scratch(inner);
    }
    (void)g_remove(path);
}

/* It makes no instance of a variable font: HarfBuzz does that, in a process that is allowed to
 * crash. */
static bool try_font(GBytes *bytes, Context *context)
{
    g_autofree char *folder = make_scratch(), *path = g_build_filename(folder, "font.ttf", NULL);
    put_file(folder, "font.ttf", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(Face) face = face_open(path, context);
    require(!face || isfinite(face_cap_height(face)), "a font can be measured");
    remove_scratch(folder);
    return face != NULL;
}

/* A correction reads all that a newspaper's folder remembers, and deals nothing. */
static bool correct_series(const char *folder, Context *context)
{
    const Job *job = job_named("daily");
    const char *const no_arguments[] = {NULL};
    g_autoptr(Settings) settings = settings_new(job->scope);
    if (!settings_set(settings, KEY_OUTPUT, folder, context) ||
        !settings_set(settings, KEY_REMOVE, "1", context))
        return false;
    g_autoptr(Product) product =
        job_run(job, (JobInput){settings, no_arguments, RUN_PREVIEW}, context);
    return product != NULL;
}

/* The folder's files, with a form feed after each. */
static bool try_files(const char *const *names, GBytes *bytes, Context *context)
{
    g_autofree char *folder = make_scratch();
    const char *data = g_bytes_get_data(bytes, NULL);
    size_t size = g_bytes_get_size(bytes);
    for (size_t start = 0; *names && start < size; names++) {
        const char *feed = memchr(data + start, '\f', size - start);
        size_t end = feed ? (size_t)(feed - data) : size;
        put_file(folder, *names, data + start, end - start);
        start = end + 1;
    }
    /* The fence keeps a remembered path from naming a file of this machine's. */
    g_autofree char *real = realpath(folder, NULL);
    Host fenced = *context->host;
    fenced.fence = real;
    g_autoptr(Context) job = context_new(&fenced, NULL);
    bool corrected = correct_series(real, job);
    require(corrected != context_failed(job), "a job fails with an error, and only then");
    remove_scratch(folder);
    /* The job's own errors may be about the request, and name no file. */
    return corrected || fail_input(at_file(context, "input"), "the folder is refused");
}

static bool try_old_folder(GBytes *bytes, Context *context)
{
    static const char *const names[] = {PUZZLES_FILE,
                                        ".kropki-files",
                                        ".kropki/settings",
                                        ".kropki/styles/old/settings",
                                        ".kropki/removed",
                                        ".kropki/names",
                                        ".kropki/pages",
                                        ".kropki/built",
                                        NULL};
    return try_files(names, bytes, context);
}

static bool try_state(GBytes *bytes, Context *context)
{
    g_autoptr(Publication) publication = state_read(bytes, "input", context);
    if (!publication)
        return false;
    g_autoptr(GString) text = g_string_new("");
    state_write(publication, text);
    g_autoptr(GBytes) written = g_bytes_new(text->str, text->len);
    g_autoptr(Publication) again = state_read(written, "again", NULL);
    require(again, "a publication survives being written and read");
    return try_files((const char *[]){STATE_FILE, NULL}, bytes, context);
}

static bool try_pattern(char *text, Context *context)
{
    return stencil_parse(text, "input", &(Stencil){0}, context);
}

static void check_diagnostic(const Diagnostic *diagnostic)
{
    if (!diagnostic_is_error(diagnostic))
        return;
    require(diagnostic->severity == SEVERITY_BAD_INPUT && diagnostic->origin.file &&
                strstr(diagnostic->origin.file, "input"),
            "a refusal is an input error that names the file");
}

bool fuzz_one(const char *target, const void *data, size_t size)
{
    static const struct {
        const char *name;
        bool (*try)(char *text, Context *context);
        bool (*try_bytes)(GBytes *bytes, Context *context);
    } targets[] = {
        {"records", try_puzzles},
        {"text-grids", try_puzzles},
        {"plain-sudoku", try_puzzles},
        {"links", try_links},
        {"settings", try_settings},
        {"edits", try_edits},
        {"selections", try_selection},
        {"class-list", try_class_list},
        {"groups", try_groups},
        {"attempts", try_attempt},
        {"patterns", try_pattern},
        {"language", try_language},
        {"theme", try_theme},
        {"markdown", try_markdown},
        {"encodings", try_encodings},
        {"workbooks", .try_bytes = try_workbook},
        {"pictures", .try_bytes = try_picture},
        {"fonts", .try_bytes = try_font},
        {"folder", .try_bytes = try_old_folder},
        {"state", .try_bytes = try_state},
    };
    size_t i = 0;
    while (i < G_N_ELEMENTS(targets) && g_strcmp0(target, targets[i].name) != 0)
        i++;
    if (i == G_N_ELEMENTS(targets))
        g_error("there is no fuzz target \"%s\"", target);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autoptr(Host) host = host_from_environment("fuzzer");
    g_autoptr(Context) context = context_new(host, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text =
        targets[i].try ? text_decode(g_string_new_len(data, (gssize)size), "input", NULL, context)
                       : NULL;
    bool accepted = targets[i].try ? text && targets[i].try(text, context)
                                   : targets[i].try_bytes(bytes, context);
    require(accepted != context_failed(context),
            "a refusal, and only a refusal, comes with an error");
    for (int j = 0; j < MIN(context_count(context), LIMIT_ERRORS); j++)
        check_diagnostic(context_diagnostic(context, j));
    return accepted;
}
