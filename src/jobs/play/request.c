#include "jobs/play/request.h"

#include "base/address.h"
#include "jobs/common/request.h"

PlayRequest *play_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    const char *file = link_recognise(input->arguments[0]) ? NULL : input->arguments[0];
    g_autofree char *folder = request_folder(settings, "play", file);
    PlayRequest *request = g_new(PlayRequest, 1);
    *request = (PlayRequest){.pick = request_pick(input),
                             .source = request_source(settings, context),
                             .words = request_words(settings),
                             .title = settings_text(settings, KEY_TITLE),
                             .path = g_build_filename(folder, "index.html", NULL)};
    return request;
}

void play_request_free(PlayRequest *request)
{
    g_free(request->path);
    g_free(request);
}
