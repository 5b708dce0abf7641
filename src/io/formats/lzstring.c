/* LZW over UTF-16 units. Codes 0 and 1 bring in a new unit of 8 or 16 bits, and 2 is the end. */
#include "io/formats/link.h"

#include "base/limits.h"

#include <string.h>

enum { CODE_BYTE, CODE_UNIT, CODE_END, FIRST_ENTRY };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Codes are just wide enough for the entry that is about to be made. */
static int code_width(guint entries)
{
    return (int)g_bit_storage(MAX(entries, FIRST_ENTRY));
}

typedef struct {
    GString *text;
    int pending, count;
} BitWriter;

static void write_bits(BitWriter *writer, guint value, int width)
{
    for (int i = 0; i < width; i++) {
        writer->pending = writer->pending << 1 | (int)(value >> i & 1);
        if (++writer->count == 6) {
            g_string_append_c(writer->text, alphabet[writer->pending]);
            writer->pending = writer->count = 0;
        }
    }
}

static gint64 entry_key(guint prefix, gunichar2 unit)
{
    return (gint64)prefix << 16 | unit;
}

static guint find_entry(GHashTable *entries, guint prefix, gunichar2 unit)
{
    gint64 key = entry_key(prefix, unit);
    return GPOINTER_TO_UINT(g_hash_table_lookup(entries, &key));
}

static void add_entry(GHashTable *entries, guint prefix, gunichar2 unit, guint code)
{
    gint64 key = entry_key(prefix, unit);
    g_hash_table_insert(entries, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(code));
}

char *lzstring_pack(const char *text)
{
    g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
    g_autoptr(GHashTable) entries =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    BitWriter writer = {.text = g_string_new("")};
    guint next = FIRST_ENTRY, previous = 0;
    for (const gunichar2 *unit = units; unit && *unit;) {
        /* Entries are made in the reader's order: a new unit first, and then the pair. */
        int width = code_width(next);
        guint code = find_entry(entries, 0, *unit);
        bool known = code != 0;
        if (!known)
            add_entry(entries, 0, *unit, code = next++);
        if (previous)
            add_entry(entries, previous, *unit, next++);
        if (known) {
            for (guint longer = 0; *++unit && (longer = find_entry(entries, code, *unit));)
                code = longer;
            write_bits(&writer, code, width);
        } else {
            write_bits(&writer, *unit < 256 ? CODE_BYTE : CODE_UNIT, width);
            write_bits(&writer, *unit, *unit < 256 ? 8 : 16);
            unit++;
        }
        previous = code;
    }
    write_bits(&writer, CODE_END, code_width(next));
    write_bits(&writer, 0, 6 - writer.count);
    while (writer.text->len % 4)
        g_string_append_c(writer.text, '=');
    return g_string_free(writer.text, false);
}

typedef struct {
    const char *next;
    int value, left;
    bool broken;
} BitReader;

static guint read_bits(BitReader *reader, int width)
{
    guint value = 0;
    for (int i = 0; i < width; i++) {
        if (reader->left == 0) {
            /* A plus often turns into a space on its way through an address bar. */
            const char *found = strchr(alphabet, *reader->next == ' ' ? '+' : *reader->next);
            reader->broken |= !found || !*found;
            if (reader->broken)
                return CODE_END;
            reader->next++;
            reader->value = (int)(found - alphabet);
            reader->left = 6;
        }
        value |= (guint)(reader->value >> --reader->left & 1) << i;
    }
    return value;
}

/* Every entry is a stretch of what has been unpacked already. */
typedef struct {
    guint start, length;
} Stretch;

static bool unpack_units(BitReader *reader, GArray *units, Context *context)
{
    g_autoptr(GArray) entries = g_array_new(false, true, sizeof(Stretch));
    g_array_set_size(entries, FIRST_ENTRY);
    Stretch previous = {0};
    for (;;) {
        guint code = read_bits(reader, code_width(entries->len)), start = units->len;
        if (code == CODE_END && !reader->broken)
            return true;
        Stretch grown = {previous.start, previous.length + 1};
        if (code < CODE_END) {
            gunichar2 unit = (gunichar2)read_bits(reader, code == CODE_BYTE ? 8 : 16);
            g_array_append_val(units, unit);
            g_array_append_vals(entries, &(Stretch){start, 1}, 1);
        }
        if (previous.length)
            g_array_append_val(entries, grown);
        if (reader->broken || code >= entries->len)
            return fail_input(context, "the link is cut short or damaged" REMEDY
                                       "copy the whole of it again");
        Stretch copied = g_array_index(entries, Stretch, code);
        if (units->len + copied.length > LIMIT_LINE_BYTES)
            return fail_input(context,
                              "the link unpacks to over the limit of %d MB, so it is no puzzle",
                              LIMIT_LINE_BYTES / 1000000);
        for (guint i = 0; i < copied.length; i++) {
            gunichar2 unit = g_array_index(units, gunichar2, copied.start + i);
            g_array_append_val(units, unit);
        }
        previous = (Stretch){start, units->len - start};
    }
}

char *lzstring_unpack(const char *packed, Context *context)
{
    g_autoptr(GArray) units = g_array_new(true, false, sizeof(gunichar2));
    if (!unpack_units(&(BitReader){.next = packed}, units, context))
        return NULL;
    char *text = g_utf16_to_utf8((gunichar2 *)(void *)units->data, -1, NULL, NULL, NULL);
    if (!text)
        fail_input(context, "the link does not unpack to text" REMEDY "copy it again");
    return text;
}
