#include "print/markdown/reader.h"

#include "base/inputs.h"
#include "base/text.h"
#include "base/units.h"

static Picture *read_embedded(Reader *reader, const char *index_text)
{
    const GPtrArray *embedded = reader->source->embedded;
    guint64 index = 0;
    if (!g_ascii_string_to_unsigned(index_text, 10, 0, G_MAXUINT, &index, NULL) ||
        index >= embedded->len) {
        fail_input(at_reader(reader), "the picture's data is not an image in base64" REMEDY
                                      "save the picture as a file, and give its name");
        return NULL;
    }
    g_autofree char *name =
        g_strdup_printf("%s:%d", reader->path, source_line(reader->source, reader->line));
    return picture_new(embedded->pdata[index], name, at_reader(reader));
}

static char *path_beside(const char *file, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(file);
    bool as_it_is = g_path_is_absolute(name) || strcmp(folder, ".") == 0;
    return g_strdelimit(as_it_is ? g_strdup(name) : g_build_filename(folder, name, NULL), "\\",
                        '/');
}

/* Editors write "my%20photo.png" for a name with a space. */
static Picture *read_file(Reader *reader, const char *address)
{
    g_autofree char *decoded = g_uri_unescape_string(address, NULL);
    g_autofree char *path = path_beside(reader->path, decoded ? decoded : address);
    const char *located = input_locate(path, at_reader(reader));
    if (!located)
        return NULL;
    if (g_file_test(located, G_FILE_TEST_IS_REGULAR))
        return picture_read(path, at_reader(reader));
    g_autofree char *shown = g_filename_display_name(path);
    fail_input(at_reader(reader),
               "there is no picture '%s'" REMEDY
               "give its path from the folder that this file is in",
               shown);
    return NULL;
}

static Picture *read_picture(Reader *reader, const char *address)
{
    if (g_str_has_prefix(address, "data:"))
        return read_embedded(reader, address + strlen("data:"));
    if (g_str_has_prefix(address, "file:///"))
        return read_file(reader, address + strlen("file://"));
    if (!strstr(address, "://") && !g_str_has_prefix(address, "//"))
        return read_file(reader, address);
    fail_input(at_reader(reader), "the picture is on the web, and nothing is fetched" REMEDY
                                  "save it beside this file, and give its name");
    return NULL;
}

static void read_width(Reader *reader, const char *width, Block *block)
{
    static const char *const units[] = {"", "px", "pt", "in", "cm", "mm", NULL};
    static const double points[] = {INCH / 96, INCH / 96, 1, INCH, 10 * MM, MM};
    char *unit = NULL;
    double number = g_ascii_strtod(width, &unit);
    if (number > 0 && strcmp(unit, "%") == 0)
        block->share = number / 100;
    else if (number > 0 && text_find(unit, units) >= 0)
        block->width = number * points[text_find(unit, units)];
    else
        warn(at_reader(reader), "the picture's width cannot be read, and is not used" REMEDY
                                "write it as in 50%%, 4cm or 2in");
}

/* The block that a picture goes in: the next, unless it has to wait. */
static Block *place_for_picture(Reader *reader)
{
    if (!reader->heading && !reader->in_table)
        return reader_add_block(reader, BLOCK_PICTURE);
    if (reader->in_table)
        warn(at_reader(reader),
             "a picture in a table is set below it" REMEDY "move it out of the table");
    Block block = block_new(BLOCK_PICTURE, source_line(reader->source, reader->line));
    g_array_append_val(reader->held, block);
    return block_at(reader->held, reader->held->len - 1);
}

void reader_add_picture(Reader *reader, const char *address, const char *width, const char *caption)
{
    if (reader->in_note) {
        reader_refuse(reader, "a footnote cannot hold a picture" REMEDY "move it into the text");
        return;
    }
    if (!g_hash_table_contains(reader->pictures, address))
        g_hash_table_insert(reader->pictures, g_strdup(address), read_picture(reader, address));
    Picture *picture = g_hash_table_lookup(reader->pictures, address);
    reader->refused |= !picture;
    if (!picture)
        return;
    Block *block = place_for_picture(reader);
    block->picture = picture_ref(picture);
    g_autofree char *valid = g_utf8_make_valid(caption ? caption : "", -1);
    g_string_assign(block->text, valid);
    if (width && *width)
        read_width(reader, width, block);
}

void reader_release_pictures(Reader *reader)
{
    gsize count = 0;
    g_autofree Block *held = g_array_steal(reader->held, &count);
    g_array_append_vals(reader->blocks, held, (guint)count);
}
