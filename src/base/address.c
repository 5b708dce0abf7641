#include "base/address.h"

#include <glib.h>

bool link_recognise(const char *text)
{
    return g_regex_match_simple(
        "^(https?://|N4I|fpuz|[a-z0-9.-]+\\.[a-z]+/([a-z0-9._-]+/)*fpuz(zles)?N4|"
        "kropki(_edit|_play)?/\\d+/\\d+/|([a-z]+\\.)*(f-puzzles\\.com|sudokupad\\.app|"
        "crackingthecryptic\\.com|puzz\\.link|pzv\\.jp)/)",
        text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
