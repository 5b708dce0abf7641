#include "jobs/play/request.h"

#include "base/address.h"
#include "jobs/common/request.h"

PlayRequest *play_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    const char *file = link_recognise(input->arguments[0]) ? NULL : input->arguments[0];
    bool has_until = settings_has(settings, KEY_UNTIL);
    PlayRequest *request = g_new(PlayRequest, 1);
    *request = (PlayRequest){
        .pick = request_pick(input),
        .source = request_source(settings, context),
        .words = request_words(settings),
        .house = {settings_text(settings, KEY_LOGO), settings_origin(settings, KEY_LOGO),
                  settings_has(settings, KEY_COLOUR), settings_meaning(settings, KEY_COLOUR).rgb},
        .title = settings_text(settings, KEY_TITLE),
        .until = has_until ? settings_meaning(settings, KEY_UNTIL).day : context->host->today,
        .has_until = has_until,
        .until_origin = settings_origin(settings, KEY_UNTIL),
        .folder = request_folder(settings, "play", file)};
    return request;
}

void play_request_free(PlayRequest *request)
{
    g_free(request->folder);
    g_free(request);
}
