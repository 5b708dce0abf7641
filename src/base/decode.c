#include "base/decode.h"

#include "base/inputs.h"
#include "base/limits.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const GString *bytes, const char *prefix, size_t length)
{
    return bytes->len >= length && memcmp(bytes->str, prefix, length) == 0;
}

/* What the byte-order mark names, or NULL. */
static const char *wide_encoding(const GString *bytes)
{
    if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
        return "UTF-32";
    return starts_with(bytes, "\xff\xfe", 2) || starts_with(bytes, "\xfe\xff", 2) ? "UTF-16" : NULL;
}

static bool recode(GString *bytes, const char *encoding, const char *name, Context *context)
{
    if (bytes->len > LIMIT_RECODED_BYTES)
        return fail_input(at_file(context, name),
                          "a file of over %d MB must be in UTF-8" REMEDY "save it so",
                          LIMIT_RECODED_BYTES / 1000000);
    gsize read = 0, length = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &read, &length, NULL);
    if (!text || read != bytes->len)
        return fail_input(at_file(context, name),
                          "this is neither UTF-8 nor %s" REMEDY "save it as UTF-8 text", encoding);
    g_string_append_len(g_string_truncate(bytes, 0), text, (gssize)length);
    return true;
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static bool refuse_office_file(const char *name, Context *context)
{
    if (g_regex_match_simple("\\.(docx?|odt|rtf|pages)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return fail_input(
            context, "this is a word-processor file" REMEDY
                     "in Word, use Save As, Plain Text, with Unicode (UTF-8); to keep headings "
                     "and lists, open it in Google Docs and download it as Markdown");
    return fail_input(context, "this is a spreadsheet or word-processor file" REMEDY
                               "save it as CSV or plain text");
}

static bool make_utf8(GString *bytes, const char *name, const char *legacy, Context *context)
{
    if (starts_with(bytes, "PK\3\4", 4) || starts_with(bytes, "\xd0\xcf\x11\xe0", 4) ||
        starts_with(bytes, "{\\rtf", 5))
        return refuse_office_file(name, at_file(context, name));
    const char *wide = wide_encoding(bytes), *bad = NULL;
    if (wide && !recode(bytes, wide, name, context))
        return false;
    if (strlen(bytes->str) != bytes->len)
        return fail_input(
            at_line(context, name, line_at(bytes->str, bytes->str + strlen(bytes->str))),
            "this is not a text file, or is UTF-16 with no byte-order mark" REMEDY
            "save it as plain text, in UTF-8");
    if (g_utf8_validate(bytes->str, (gssize)bytes->len, &bad))
        return true;
    int line = line_at(bytes->str, bad);
    if (g_utf8_strlen(bytes->str, bad - bytes->str) < bad - bytes->str)
        return fail_input(at_line(context, name, line),
                          "the file is UTF-8 but this line is not" REMEDY
                          "retype its accented letters and save it as UTF-8");
    legacy = legacy ? legacy : "Windows-1252";
    if (!recode(bytes, legacy, name, context))
        return false;
    warn(at_line(context, name, line),
         "not UTF-8, so read as %s" REMEDY "if accents come out wrong, save it as UTF-8", legacy);
    return true;
}

static void mend_line_ends(GString *text)
{
    char *to = strchr(text->str, '\r');
    if (!to)
        return;
    for (const char *from = to; *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n' && !(from[1] == '\r' && from[2] == '\n'))
            *to++ = '\n';
    }
    g_string_truncate(text, (gsize)(to - text->str));
}

char *text_decode(GString *bytes, const char *name, const char *legacy, Context *context)
{
    if (!make_utf8(bytes, name, legacy, context)) {
        g_string_free(bytes, true);
        return NULL;
    }
    if (starts_with(bytes, "\xef\xbb\xbf", 3))
        g_string_erase(bytes, 0, 3);
    if (bytes->len && bytes->str[bytes->len - 1] == '\x1a') /* DOS's end of file */
        g_string_truncate(bytes, bytes->len - 1);
    mend_line_ends(bytes);
    return g_string_free(bytes, false);
}

static bool read_all(FILE *file, const char *name, size_t limit, GString *bytes, Context *context)
{
    char chunk[1 << 16];
    for (size_t got = 0; (got = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        if (bytes->len + got > limit)
            return fail_input(at_file(context, name),
                              "the file is over the limit of %zu MB" REMEDY "split it",
                              limit / 1000000);
        g_string_append_len(bytes, chunk, (gssize)got);
    }
    return !ferror(file) ||
           fail_input(at_file(context, name), "cannot read it: %s", g_strerror(errno));
}

const char *input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

GString *bytes_read(const char *path, size_t limit, Context *context)
{
    bool piped = strcmp(path, "-") == 0;
    if (piped && !(context && context->host->input)) {
        fail_input(context, "there is no standard input to read" REMEDY "name a file");
        return NULL;
    }
    const char *located = piped ? path : input_locate(path, context);
    if (!located)
        return NULL;
    FILE *file = piped ? context->host->input : fopen(located, "rb");
    if (!file) {
        fail_input(at_file(context, path), "cannot open it: %s" REMEDY "check the name",
                   g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) bytes = g_string_new("");
    bool read = read_all(file, input_name(path), limit, bytes, context);
    if (!piped)
        (void)fclose(file);
    return read ? g_steal_pointer(&bytes) : NULL;
}

char *text_read(const char *path, size_t limit, const char *legacy, Context *context)
{
    GString *bytes = bytes_read(path, limit, context);
    return bytes ? text_decode(bytes, input_name(path), legacy, context) : NULL;
}
