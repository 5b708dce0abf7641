/* Reading a text file in whatever encoding it was saved. */
#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool starts_with(const GString *bytes, const char *prefix, size_t length)
{
    return bytes->len >= length && memcmp(bytes->str, prefix, length) == 0;
}

static const char *wide_encoding(const GString *bytes)
{
    if (starts_with(bytes, "\xff\xfe\0\0", 4))
        return "UTF-32LE";
    if (starts_with(bytes, "\0\0\xfe\xff", 4))
        return "UTF-32BE";
    if (starts_with(bytes, "\xff\xfe", 2))
        return "UTF-16LE";
    if (starts_with(bytes, "\xfe\xff", 2))
        return "UTF-16BE";
    /* With no mark, UTF-16 shows as zeros in every other byte. */
    size_t sample = MIN(bytes->len, 400), zeros[2] = {0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes->str[i] == 0;
    for (int side = 0; side < 2; side++)
        if (zeros[side] > sample / 8 && zeros[!side] <= zeros[side] / 8)
            return side ? "UTF-16LE" : "UTF-16BE";
    return NULL;
}

static bool recode(GString *bytes, const char *encoding, const char *name, GError **error)
{
    if (bytes->len > LIMIT_RECODED_BYTES)
        return fail_input(error, "%s: a file of over %d MB must be in UTF-8; save it so", name,
                          LIMIT_RECODED_BYTES / 1000000);
    gsize read = 0, length = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &read, &length, NULL);
    if (!text || read != bytes->len)
        return fail_input(error, "%s: this is neither UTF-8 nor %s; save it as UTF-8 text", name,
                          encoding);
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

/* Legacy text all but never holds a valid multi-byte sequence by chance. */
static bool has_utf8_letters(const GString *bytes)
{
    int valid = 0, invalid = 0;
    for (const char *p = bytes->str; *p && valid + invalid < 1000; p++)
        if ((guchar)*p >= 0xc0) {
            bool good = g_utf8_get_char_validated(p, -1) < 0x110000;
            valid += good;
            invalid += !good;
        }
    return valid > 0 && valid >= invalid;
}

static bool make_utf8(GString *bytes, const char *name, const char *legacy, GError **error)
{
    if (starts_with(bytes, "PK\3\4", 4) || starts_with(bytes, "\xd0\xcf\x11\xe0", 4) ||
        starts_with(bytes, "{\\rtf", 5))
        return fail_input(error,
                          "%s: this is a spreadsheet or word-processor file; save it as CSV or "
                          "plain text",
                          name);
    const char *wide = wide_encoding(bytes), *bad = NULL;
    if (wide && !recode(bytes, wide, name, error))
        return false;
    if (strlen(bytes->str) != bytes->len)
        return fail_input(error, "%s:%d: this is not a text file; save it as plain text", name,
                          line_at(bytes->str, bytes->str + strlen(bytes->str)));
    if (g_utf8_validate(bytes->str, (gssize)bytes->len, &bad))
        return true;
    int line = line_at(bytes->str, bad);
    if (has_utf8_letters(bytes))
        return fail_input(error,
                          "%s:%d: the file is UTF-8 but this line is not; retype its accented "
                          "letters and save it as UTF-8",
                          name, line);
    legacy = legacy ? legacy : "Windows-1252";
    if (!recode(bytes, legacy, name, error))
        return false;
    report_warning("%s:%d: not UTF-8, so read as %s; if accents come out wrong, save it as UTF-8",
                   name, line, legacy);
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

char *text_decode(GString *bytes, const char *name, const char *legacy, GError **error)
{
    if (!make_utf8(bytes, name, legacy, error)) {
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

static bool read_all(FILE *file, const char *name, size_t limit, GString *bytes, GError **error)
{
    char chunk[1 << 16];
    for (size_t got = 0; (got = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        if (bytes->len + got > limit)
            return fail_input(error, "%s: the file is over the limit of %zu MB; split it", name,
                              limit / 1000000);
        g_string_append_len(bytes, chunk, (gssize)got);
    }
    return !ferror(file) || fail_input(error, "%s: cannot read it: %s", name, g_strerror(errno));
}

char *text_read(const char *path, size_t limit, const char *legacy, GError **error)
{
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file) {
        error_set(error, ERROR_INPUT, "%s: cannot open it: %s; check the name", path,
                  g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) bytes = g_string_new("");
    bool read = read_all(file, name, limit, bytes, error);
    if (!piped)
        (void)fclose(file);
    return read ? text_decode(g_steal_pointer(&bytes), name, legacy, error) : NULL;
}
