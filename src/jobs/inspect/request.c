#include "jobs/inspect/request.h"

#include "base/text.h"
#include "jobs/common/request.h"
#include "jobs/inspect/overwrite.h"

static PuzzleFormat format_named(const Settings *settings, Key key)
{
    return (PuzzleFormat)text_find(settings_text(settings, key), puzzle_format_names);
}

/* It goes by the table, so that a new setting's file is safe too. */
static bool check_output(const JobInput *input, Context *context)
{
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(InputFile));
    for (Key key = 0; key < SETTING_COUNT; key++) {
        if (setting_table[key].type != TYPE_PATH || key == KEY_OUTPUT)
            continue;
        const Value *value = settings_value(input->settings, key);
        for (int i = 0; i < value->count; i++)
            if (!value_is_bundled(key, value->texts[i]))
                g_array_append_vals(files, &(InputFile){setting_table[key].name, value->texts[i]},
                                    1);
    }
    const char *output = settings_text(input->settings, KEY_OUTPUT);
    return !output || overwrite_check(output, input->arguments[0], files, context);
}

bool generate_request(const JobInput *input, GenerateRequest *request, Context *context)
{
    const Settings *settings = input->settings;
    *request = (GenerateRequest){.source = request_source(settings, context),
                                 .count = settings_int_or(settings, KEY_COUNT, 1),
                                 .format = format_named(settings, KEY_FORMAT)};
    int size = settings_int_or(settings, KEY_SIZE, MAX_SIZE);
    Level level = LEVEL_MEDIUM;
    return request_one_level(settings, &level, context) &&
           source_recipe(&request->source, size, level, &request->recipe, context);
}

bool check_request(const JobInput *input, CheckRequest *request, Context *context)
{
    enum { RESOLUTION = 200 };
    const Settings *settings = input->settings;
    int format = file_format_of(settings_text(settings, KEY_OUTPUT));
    *request = (CheckRequest){
        .paths = input->arguments,
        .pick = request_pick(input),
        .source = request_source(settings, context),
        .json = settings_yes(settings, KEY_JSON),
        .attempt = {settings_text(settings, KEY_ATTEMPT), settings_origin(settings, KEY_ATTEMPT)},
        .look = request_look(settings),
        .rendering = {(FileFormat)MAX(format, 0), RESOLUTION}};
    request->look.is_tagged = true;
    if (!request->attempt.text || !request->pick.output)
        return true;
    if (format < 0)
        return fail_input(at_key(context, settings, KEY_OUTPUT),
                          "the format to draw in is not known" REMEDY
                          "end the name in .png, .pdf, .svg or .eps");
    return check_output(input, context);
}

bool explain_request(const JobInput *input, ExplainRequest *request, Context *context)
{
    const Settings *settings = input->settings;
    int format = file_format_of(settings_text(settings, KEY_OUTPUT));
    if (format >= 0 && format != FILE_PDF)
        return fail_input(at_key(context, settings, KEY_OUTPUT),
                          "a solve is written as text or PDF" REMEDY
                          "end the name in .txt or .pdf");
    *request = (ExplainRequest){.pick = request_pick(input),
                                .source = request_source(settings, context),
                                .look = request_look(settings),
                                .paper = request_paper(settings, context->host),
                                .pdf = format == FILE_PDF,
                                .row = settings_meaning(settings, KEY_CELL).cell.row,
                                .column = settings_meaning(settings, KEY_CELL).cell.column,
                                .cell_origin = settings_origin(settings, KEY_CELL),
                                .json = settings_yes(settings, KEY_JSON)};
    request->look.is_tagged = true;
    return check_output(input, context);
}

bool draw_request(const JobInput *input, DrawRequest *request, Context *context)
{
    const Settings *settings = input->settings;
    int format = file_format_of(settings_text(settings, KEY_OUTPUT));
    bool all = settings_yes(settings, KEY_ALL);
    if (all && format >= 0)
        return fail_input(at_key(context, settings, KEY_OUTPUT),
                          "with `all`, this is a folder and not a file" REMEDY
                          "name a folder, and choose the kinds of file with `formats`");
    if (!all && format < 0)
        return fail_input(
            at_key(context, settings, KEY_OUTPUT),
            "the format to draw in is not known" REMEDY
            "name the file to write with `output`, ending in .pdf, .svg, .eps or .png");
    FormatRequest formats = request_formats(settings);
    *request = (DrawRequest){
        .pick = request_pick(input),
        .look = request_look(settings),
        .formats = formats,
        .rendering = formats_rendering(&formats, all ? formats.first : (FileFormat)format),
        .source = request_source(settings, context),
        .all = all,
        .width = settings_meaning(settings, KEY_WIDTH).length,
        .answer = settings_yes(settings, KEY_ANSWER),
        .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS)};
    return check_output(input, context);
}

bool convert_request(const JobInput *input, ConvertRequest *request, Context *context)
{
    const Settings *settings = input->settings;
    if (!settings_has(settings, KEY_TO))
        return fail_input(at_key(context, settings, KEY_TO),
                          "the format to write is not known" REMEDY
                          "name a format with `to`: jsonl, text, fpuzzles, sudokupad or puzzlink");
    *request = (ConvertRequest){.pick = request_pick(input),
                                .source = request_source(settings, context),
                                .format = format_named(settings, KEY_TO)};
    return check_output(input, context);
}
