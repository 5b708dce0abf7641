/* Reading a book, worksheet or daily file into settings. */
#include "io/settings/layers.h"

#include "base/decode.h"
#include "base/keyfile.h"
#include "base/limits.h"
#include "base/puzzle_name.h"
#include "base/text.h"
#include "engine/puzzle/variant.h"

#include <string.h>

typedef struct {
    Settings *top;
    Settings *current; /* where the next key goes */
    Settings *stray;   /* takes the keys under a wrong heading, so that they are still checked */
    const char *folder;
    bool inherits; /* it takes keys from another file, so any key may be left blank, to take nothing
                    */
    bool abandoned; /* further lines would only repeat an error that was reported */
} BookFileReader;

static const char *const job_headings[] = {"book", "worksheet", "daily", NULL};

const char *settings_heading(Scope scope)
{
    return scope == FOR_BOOK ? "book" : scope == FOR_WORKSHEET ? "worksheet" : "daily";
}

Scope settings_scope(const char *heading)
{
    static const Scope scopes[] = {FOR_BOOK, FOR_WORKSHEET, FOR_DAILY};
    int job = text_find(heading, job_headings);
    return job < 0 ? 0 : scopes[job];
}

static const char *own_heading(const BookFileReader *reading)
{
    return settings_heading(reading->top->scope);
}

/* A puzzle that is headed Killer or Killer Sudoku should not be a Kropki for want of a key. */
static Value *variant_of_name(const char *name)
{
    g_autofree char *word = puzzle_name_in_files(name);
    if (g_str_has_suffix(word, "-sudoku"))
        *strrchr(word, '-') = '\0';
    return text_find(word, variant_names) < 0 ? NULL
                                              : value_parse(KEY_DAILY_VARIANT, word, NULL, NULL);
}

static bool read_puzzle(BookFileReader *reading, const char *name, int line, Context *context)
{
    Settings *top = reading->top;
    reading->abandoned = top->sections->len >= LIMIT_PUZZLES_A_DAY;
    if (reading->abandoned)
        return fail_input(context,
                          "over the limit of %d puzzles a day" REMEDY
                          "give the rest a file of their own",
                          LIMIT_PUZZLES_A_DAY);
    Settings *section = reading->current = settings_new_section(top, name, line);
    g_ptr_array_add(top->sections, section);
    Context *here = at_origin(context, section->start);
    section->defaults[KEY_DAILY_VARIANT] = variant_of_name(name);
    if (!puzzle_name_check(section->name ? section->name : "", here))
        return false;
    for (int i = 0; i + 1 < settings_section_count(top); i++) {
        const Settings *other = settings_section(top, i);
        if (puzzle_names_equal(other->name, section->name))
            return fail_input(here,
                              "\"%s\" would have the same files as \"%s\" on line %d" REMEDY
                              "give each puzzle a name of its own",
                              section->name, other->name, other->start.line);
    }
    return true;
}

static bool read_section(BookFileReader *reading, const char *name, int line, Context *context)
{
    Settings *top = reading->top;
    if (top->scope != FOR_BOOK)
        return fail_input(context, "only a book has sections" REMEDY "put these keys under [%s]%s",
                          own_heading(reading),
                          top->scope == FOR_DAILY ? ", or under [puzzle NAME]" : "");
    reading->abandoned = top->sections->len >= LIMIT_SECTIONS;
    if (reading->abandoned)
        return fail_input(context, "over the limit of %d sections" REMEDY "split the book",
                          LIMIT_SECTIONS);
    if (g_utf8_strlen(name, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(context,
                          "the name is over the limit of %d characters" REMEDY "shorten it",
                          LIMIT_VALUE_CHARACTERS);
    reading->current = settings_new_section(top, name, line);
    g_ptr_array_add(top->sections, reading->current);
    return true;
}

Scope heading_scope(char *heading, char **name)
{
    char *rest = heading;
    while (g_unichar_isalpha(g_utf8_get_char(rest)))
        rest = g_utf8_next_char(rest);
    g_autofree char *word = g_ascii_strdown(heading, rest - heading);
    if (strcmp(word, "section") == 0 || strcmp(word, "puzzle") == 0) {
        rest = text_trim(rest);
        *name = text_unquote(rest + (*rest == ':'));
        return strcmp(word, "section") == 0 ? FOR_SECTION : FOR_PUZZLE;
    }
    return *rest ? 0 : settings_scope(word);
}

static bool read_heading(BookFileReader *reading, KeyLine *line, Context *context)
{
    char *name = NULL;
    Scope scope = heading_scope(line->heading, &name);
    const char *own = own_heading(reading);
    if (scope == FOR_SECTION)
        return read_section(reading, name, line->number, context);
    if (scope == section_scope(reading->top->scope))
        return read_puzzle(reading, name, line->number, context);
    if (scope == reading->top->scope) {
        reading->current = reading->top;
        return true;
    }
    reading->abandoned = scope != 0 && scope != FOR_PUZZLE;
    if (reading->abandoned)
        return fail_input(context,
                          "this file is for `kropki %s`, not `kropki %s`" REMEDY "run that instead",
                          settings_heading(scope), own);
    g_autofree char *excerpt = text_excerpt(line->heading);
    return fail_input(context, "there is no heading [%s]" REMEDY "use [%s]%s", excerpt, own,
                      reading->top->scope == FOR_BOOK    ? " or [section NAME]"
                      : reading->top->scope == FOR_DAILY ? " or [puzzle NAME]"
                                                         : "");
}

/* Nobody knows where the keys under a wrong heading belong, so any of the file's keys will do. */
static void go_astray(BookFileReader *reading, int line)
{
    settings_free(reading->stray);
    reading->current = reading->stray = settings_new_section(reading->top, "", line);
    reading->stray->scope = reading->top->scope;
}

/* The key that a line sets, or -1. */
static int find_key(const BookFileReader *reading, const char *name, Context *context)
{
    Settings *settings = reading->current;
    int key = setting_find_for(name, reading->top->scope);
    unsigned scopes = key < 0 ? 0 : setting_table[key].scopes;
    if (!(scopes & reading->top->scope)) {
        g_autofree char *excerpt = text_excerpt(name);
        int nearest = setting_nearest(name, settings->scope, true);
        if (nearest < 0) {
            fail_input(context,
                       "there is no key \"%s\" here" REMEDY "`kropki %s --help` lists the keys",
                       excerpt, own_heading(reading));
            return -1;
        }
        settings->was_refused[nearest] = true;
        fail_input(context, "there is no key \"%s\" here" REMEDY "did you mean %s?", excerpt,
                   setting_table[nearest].name);
        return -1;
    }
    if (setting_table[key].one_run)
        fail_input(context,
                   "%s is about one run, so it has no place in a file" REMEDY
                   "give `%s` when you run it",
                   name, name);
    else if (!(scopes & settings->scope))
        fail_input(context, "%s is for the whole %s" REMEDY "move it up under [%s]", name,
                   settings->scope == FOR_PUZZLE ? "page" : "book", own_heading(reading));
    else
        return key;
    return -1;
}

/* A comment may follow a value, unless the value is a text or a path without quotes: those may hold
 * a # or ; of their own. */
char *value_strip_comment(const Setting *setting, char *value)
{
    char *quote = *value == '"' ? strchr(value + 1, '"') : NULL;
    bool is_text = setting->type == TYPE_TEXT || setting->type == TYPE_PATH;
    if (quote && is_text) {
        char next = quote[1 + strspn(quote + 1, " \t")];
        if (next == '#' || next == ';')
            quote[1] = '\0';
    }
    for (char *c = value + (setting->type == TYPE_COLOUR && *value); !is_text && *c; c++)
        if ((*c == '#' || (*c == ';' && !setting->list)) &&
            (c == value || g_ascii_isspace(c[-1]))) {
            *c = '\0';
            break;
        }
    return value;
}

/* In a list of paths, quotes belong to the items. */
char *value_unquote(const Setting *setting, char *value)
{
    return setting->list && setting->type == TYPE_PATH ? value : text_unquote(value);
}

static bool read_value(const BookFileReader *reading, Key key, char *text, Context *context)
{
    const Setting *setting = &setting_table[key];
    Value **slot = &reading->current->values[key];
    if (*slot)
        return fail_input(context, "%s is repeated: it was set at %s:%d" REMEDY "keep one%s",
                          setting->name, (*slot)->origin.file, (*slot)->origin.line,
                          setting_takes_many(setting) ? ", with commas between its items" : "");
    text = value_strip_comment(setting, text);
    if (setting->type == TYPE_TEXT && *text != '"' && (strstr(text, " # ") || strstr(text, "  ;")))
        warn(context,
             "the whole line is printed as the %s" REMEDY
             "give a comment a line of its own, or put the text in quotes",
             setting->name);
    text = value_unquote(setting, text);
    if (!*text) {
        reading->current->blank[key] = true;
        return reading->inherits || setting->type == TYPE_TEXT || setting->type == TYPE_ISBN ||
               setting->type == TYPE_PRICE || setting->type == TYPE_CONDITION ||
               fail_input(context, "%s has no value" REMEDY "give one, or remove the line",
                          setting->name);
    }
    *slot = value_parse(key, text, reading->folder, context);
    if (*slot && !value_suits(key, *slot, reading->top->scope, context))
        g_clear_pointer(slot, value_free);
    if (*slot)
        (*slot)->origin = context->origin;
    return *slot != NULL;
}

static bool read_setting(const BookFileReader *reading, const KeyLine *line, Context *context)
{
    Origin origin = {.file = reading->top->path,
                     .line = line->number,
                     .key = line->key,
                     .section = reading->current->start.section};
    int key = find_key(reading, line->key, at_origin(context, origin));
    if (key < 0)
        return false;
    origin.key = setting_table[key].name;
    bool good = read_value(reading, (Key)key, line->value, at_origin(context, origin));
    reading->current->was_refused[key] |= !good;
    return good;
}

static bool read_line(void *data, KeyLine *line, Context *context)
{
    BookFileReader *reading = data;
    if (!reading->top->start.line)
        reading->top->start = (Origin){.file = reading->top->path, .line = line->number};
    if (reading->abandoned)
        return true;
    if (!line->heading)
        return read_setting(reading, line, context);
    if (read_heading(reading, line, context))
        return true;
    go_astray(reading, line->number);
    return false;
}

bool settings_text_inherits(const char *text)
{
    return g_regex_match_simple("^\\h*(follows|edition[-_]of)\\h*[=:]\\h*\\S", text,
                                G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

bool settings_parse(Settings *settings, char *text, const char *path, Context *context)
{
    g_autofree char *folder = g_path_get_dirname(path);
    settings->path = g_strdup(path);
    settings->text = g_strdup(text);
    BookFileReader reading = {.top = settings,
                              .current = settings,
                              .folder = folder,
                              .inherits = settings_text_inherits(text)};
    bool good = keyfile_parse(text, path, read_line, &reading, context);
    settings_free(reading.stray);
    if (good && !settings->start.line)
        return fail_input(at_file(context, path),
                          "the file is empty" REMEDY "`kropki new` writes one to start from");
    return settings->start.line && !reading.abandoned;
}

bool settings_read_file(Settings *settings, const char *path, Context *context)
{
    g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, context);
    return text && settings_parse(settings, text, path, context);
}

bool settings_read_bundled(Settings *settings, const char *path, Context *context)
{
    settings->is_sample = true;
    return settings_read_file(settings, path, context);
}
