#include "studio/routes/import.h"

#include "base/text.h"
#include "studio/routes/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum { MOST_ENTRIES = 50 * 1000, DEEPEST = 20 };

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

typedef enum { NAME_KEPT, NAME_HIDDEN, NAME_UNSAFE } NameKind;

GTree *file_tree_new(void)
{
    return text_tree_new((GDestroyNotify)g_bytes_unref);
}

static NameKind kind_of(const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    NameKind kind = *steps && g_strv_length(steps) <= DEEPEST ? NAME_KEPT : NAME_UNSAFE;
    for (char **step = steps; *step; step++) {
        bool is_hidden = **step == '.' || strcmp(*step, "__MACOSX") == 0;
        if (!is_plain_name(*step + (**step == '.')))
            return NAME_UNSAFE;
        if (is_hidden && !g_str_has_prefix(*step, ".kropki"))
            kind = MAX(kind, NAME_HIDDEN);
    }
    return kind;
}

static bool refuse_damaged(Context *context)
{
    return fail_input(context, "this is not a zip file, or it is damaged or has a password" REMEDY
                               "save it again, or unpack it and open its folder");
}

/* It goes by the bytes that come, not by the size that is claimed. */
static GBytes *read_entry(Archive *archive, gint64 *room, const Request *request)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 piece[BUFSIZ];
    la_ssize_t length = 0;
    while (*room >= 0 && (length = archive_read_data(archive, piece, sizeof piece)) > 0) {
        g_byte_array_append(bytes, piece, (guint)length);
        *room -= length;
    }
    if (*room < 0)
        fail_input(request->context,
                   "its files are over the limit of %d MB" REMEDY "leave some of them out",
                   request->limits->in_transit_megabytes);
    else if (length < 0)
        refuse_damaged(request->context);
    return *room < 0 || length < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static bool add_entry(GTree *files, Archive *archive, struct archive_entry *entry, gint64 *room,
                      const Request *request)
{
    /* A name is taken as UTF-8, whether or not the archive says so. */
    const char *given = archive_entry_pathname(entry);
    if (!given)
        return refuse_damaged(request->context);
    g_autofree char *path =
        g_utf8_make_valid(g_str_has_prefix(given, "./") ? given + 2 : given, -1);
    if (archive_entry_filetype(entry) == AE_IFDIR || kind_of(path) == NAME_HIDDEN)
        return true;
    if (kind_of(path) == NAME_UNSAFE || archive_entry_filetype(entry) != AE_IFREG ||
        archive_entry_hardlink(entry)) {
        g_autofree char *excerpt = text_excerpt(path);
        return fail_input(request->context,
                          "it holds \"%s\", which is a link or is no plain name inside it, so "
                          "nothing was opened" REMEDY "make it again without that",
                          excerpt);
    }
    if (archive_entry_size(entry) > *room)
        *room = -1;
    GBytes *bytes = read_entry(archive, room, request);
    if (bytes)
        g_tree_insert(files, g_steal_pointer(&path), bytes);
    return bytes != NULL;
}

GTree *unpack_files(const Request *request)
{
    gsize length = 0;
    const void *data = g_bytes_get_data(request->body, &length);
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_format_zip(archive);
    archive_read_support_format_cpio(archive);
    g_autoptr(GTree) files = file_tree_new();
    gint64 room = files_most_in_transit(request);
    struct archive_entry *entry = NULL;
    int status = archive_read_open_memory(archive, data, length);
    for (int count = 1; status >= ARCHIVE_WARN; count++) {
        status = archive_read_next_header(archive, &entry);
        if (status == ARCHIVE_EOF)
            return g_steal_pointer(&files);
        if (count > MOST_ENTRIES) {
            fail_input(request->context,
                       "it has over %d files" REMEDY "give only the folder that holds your work",
                       MOST_ENTRIES);
            return NULL;
        }
        if (status >= ARCHIVE_WARN && !add_entry(files, archive, entry, &room, request))
            return NULL;
    }
    refuse_damaged(request->context);
    return NULL;
}
