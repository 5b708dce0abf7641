#include "jobs/common/request.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

WordsRequest request_words(const Settings *settings)
{
    return (WordsRequest){.language = settings_text(settings, KEY_LANGUAGE),
                          .wording = settings_text(settings, KEY_WORDING),
                          .symbols = settings_text(settings, KEY_SYMBOLS),
                          .symbols_origin = settings_origin(settings, KEY_SYMBOLS),
                          .language_origin = settings_origin(settings, KEY_LANGUAGE),
                          .wording_origin = settings_origin(settings, KEY_WORDING)};
}

static bool is_printed(Key key)
{
    return key != KEY_ID && key != KEY_REPRINT && setting_table[key].needs != NEEDS_CLASS_LIST;
}

LookRequest request_look(const Settings *settings)
{
    NamedFiles fonts = request_files(settings, KEY_FONT);
    LookRequest look = {.words = request_words(settings),
                        .theme = settings_text(settings, KEY_THEME),
                        .theme_origin = settings_origin(settings, KEY_THEME),
                        .font = {fonts.paths, fonts.count, fonts.origin},
                        .logo = settings_text(settings, KEY_LOGO),
                        .footer = settings_text(settings, KEY_FOOTER),
                        .logo_origin = settings_origin(settings, KEY_LOGO),
                        .show_id = settings_yes(settings, KEY_SHOW_ID),
                        .large_print = settings_yes(settings, KEY_LARGE_PRINT),
                        .thinnest_line = settings_meaning(settings, KEY_THINNEST_LINE).length};
    for (Key key = 0; key < SETTING_COUNT && !settings_refused(settings, KEY_FONT) &&
                      !settings_refused(settings, KEY_THEME);
         key++) {
        if (setting_table[key].type != TYPE_TEXT || !is_printed(key) ||
            !settings_has(settings, key) || value_is_file(key, settings_text(settings, key)))
            continue;
        g_assert(look.text_count < MOST_USER_TEXTS);
        look.texts[look.text_count++] =
            (UserText){settings_text(settings, key), settings_origin(settings, key)};
    }
    return look;
}

LookRequest request_solid_look(const Settings *settings)
{
    LookRequest look = request_look(settings);
    look.solid_ink = true;
    return look;
}

FormatRequest request_formats(const Settings *settings)
{
    FormatRequest formats = {.first =
                                 text_find(settings_text(settings, KEY_FORMATS), file_format_names),
                             .resolution = settings_int(settings, KEY_RESOLUTION),
                             .resolution_origin = settings_origin(settings, KEY_RESOLUTION),
                             .outlines = settings_yes(settings, KEY_OUTLINES),
                             .condition = settings_text(settings, KEY_OUTPUT_CONDITION)};
    const char *const *names = (const char *const *)settings_value(settings, KEY_FORMATS)->texts;
    for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++)
        formats.wanted[format] = g_strv_contains(names, file_format_names[format]);
    return formats;
}

PickRequest request_pick(const JobInput *input)
{
    return (PickRequest){.source = input->arguments[0],
                         .number = settings_int(input->settings, KEY_NUMBER),
                         .day = settings_meaning(input->settings, KEY_DATE).day,
                         .id = settings_text(input->settings, KEY_ID),
                         .name = settings_text(input->settings, KEY_PUZZLE),
                         .output = settings_text(input->settings, KEY_OUTPUT)};
}

/* A level that is given as near to the puzzles as the technique is. */
static bool insists_on_level(const Settings *settings)
{
    bool has_flag =
        settings_has_directly(settings, KEY_LEVEL) || settings_has_directly(settings, KEY_LEVELS);
    return has_flag ||
           (!settings_has_directly(settings, KEY_TECHNIQUE) &&
            (settings_has_here(settings, KEY_LEVEL) || settings_has_here(settings, KEY_LEVELS)));
}

SourceRequest request_source(const Settings *settings, Context *context)
{
    Stencil stencil;
    bool has_technique =
        settings_has(settings, KEY_TECHNIQUE) && !settings_is(settings, KEY_TECHNIQUE, "none");
    bool is_drawn = stencil_read(settings_text(settings, KEY_PATTERN),
                                 settings_origin(settings, KEY_PATTERN), &stencil, context);
    return (SourceRequest){
        .stencil = stencil,
        .most_marks = settings_int(settings, KEY_CLUES),
        .has_technique = has_technique,
        .technique = has_technique ? request_choice(settings, KEY_TECHNIQUE) : 0,
        .technique_origin = settings_origin(settings, KEY_TECHNIQUE),
        .insists_on_level = insists_on_level(settings),
        .has_symmetry = settings_has(settings, KEY_SYMMETRY),
        .from = request_files(settings, KEY_FROM),
        .avoid = request_files(settings, KEY_AVOID),
        .allow_ungraded = settings_yes(settings, KEY_ALLOW_UNGRADED),
        .threads = settings_int_or(settings, KEY_JOBS, MIN(context->host->cores, LIMIT_JOBS)),
        .origin = settings_start(settings),
        .variant = request_choice(settings, KEY_VARIANT),
        .has_seed = settings_has(settings, KEY_SEED),
        .seed = settings_meaning(settings, KEY_SEED).number,
        .has_boxes = settings_has(settings, KEY_BOXES),
        .boxes =
            settings_has(settings, KEY_BOXES) ? request_choice(settings, KEY_BOXES) : BOXES_NONE,
        .has_diagonals = settings_has(settings, KEY_DIAGONALS),
        .diagonals = settings_yes(settings, KEY_DIAGONALS),
        .operations = (Marks)settings_meaning(settings, KEY_OPERATIONS).number,
        .diagonals_origin = settings_origin(settings, KEY_DIAGONALS),
        .all_dots = settings_is(settings, KEY_DOTS, "all"),
        .has_one_two = settings_has(settings, KEY_ONE_TWO),
        .one_two_black = settings_is(settings, KEY_ONE_TWO, "black"),
        .has_givens = settings_has(settings, KEY_GIVENS),
        .givens = settings_int(settings, KEY_GIVENS),
        .symmetry = text_find(settings_text(settings, KEY_SYMMETRY), symmetry_names),
        .boxes_origin = settings_origin(settings, KEY_BOXES),
        .givens_origin = settings_origin(settings, KEY_GIVENS),
        .was_refused = !is_drawn || settings_refused(settings, KEY_SIZE) ||
                       settings_refused(settings, KEY_SIZES) ||
                       settings_refused(settings, KEY_SYMMETRY) ||
                       settings_refused(settings, KEY_VARIANT) ||
                       settings_refused(settings, KEY_DAILY_VARIANT)};
}

Picks request_picks(const Settings *settings, Key key)
{
    const Value *value = settings_value(settings, key);
    Picks picks = {g_new(Selection, value->count), value->count, settings_origin(settings, key)};
    for (int i = 0; i < value->count; i++)
        picks.selections[i] = value->meanings[i].selection;
    return picks;
}

ReplaceRequest request_replace(const Settings *settings, Context *context)
{
    ReplaceRequest replace = {.picks = request_picks(settings, KEY_REPLACE),
                              .with = request_files(settings, KEY_WITH)};
    if (replace.with.count && !replace.picks.count && !settings_has(settings, KEY_ADD))
        fail_input(at_key(context, settings, KEY_WITH),
                   "it is not known which puzzles these replace" REMEDY "name them with `replace`");
    if (replace.picks.count && settings_yes(settings, KEY_FRESH))
        fail_input(at_key(context, settings, KEY_REPLACE),
                   "`replace` keeps the other puzzles, and `fresh` does not" REMEDY "give one");
    return replace;
}

int request_choice(const Settings *settings, Key key)
{
    return text_find(settings_text(settings, key), setting_table[key].choices);
}

NamedFiles request_files(const Settings *settings, Key key)
{
    const Value *value = settings_value(settings, key);
    return (NamedFiles){(const char *const *)value->texts, value->count,
                        settings_origin(settings, key)};
}

PerPage request_per_page(const Settings *settings, Key key)
{
    return (PerPage){settings_int(settings, key), settings_origin(settings, key)};
}

OptionalLength request_length(const Settings *settings, Key key)
{
    return (OptionalLength){settings_has(settings, key), settings_meaning(settings, key).length,
                            settings_origin(settings, key)};
}

PaperSize request_paper(const Settings *settings, const Host *host)
{
    if (settings_has(settings, KEY_PAPER))
        return settings_meaning(settings, KEY_PAPER).paper;
    return host->letter_paper ? PAPER_LETTER : PAPER_A4;
}

Level request_level(const Settings *settings, Key key, int index)
{
    return (Level)text_find(settings_value(settings, key)->texts[index], level_names);
}

bool request_one_level(const Settings *settings, Level *level, Context *context)
{
    int count = settings_value(settings, KEY_LEVEL)->count;
    *level = count ? request_level(settings, KEY_LEVEL, 0) : LEVEL_MEDIUM;
    return count <= 1 || fail_input(at_key(context, settings, KEY_LEVEL),
                                    "there are several levels here" REMEDY
                                    "give one level; a book takes a [section] for each");
}

char *request_folder(const Settings *settings, const char *job, const char *file)
{
    return settings_has(settings, KEY_OUTPUT) ? g_strdup(settings_text(settings, KEY_OUTPUT))
                                              : usual_folder(job, file);
}

char *usual_folder(const char *job, const char *file)
{
    g_autofree char *stem =
        file && strcmp(file, "-") != 0 ? g_path_get_basename(file) : g_strdup(job);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return g_build_filename("out", stem, NULL);
}
