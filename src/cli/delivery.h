/* What the layout commands share in getting their files out. */
#pragma once

#include "io/formats/collection.h"
#include "io/settings/settings.h"
#include "io/store/folder.h"
#include "print/render/render.h"

#define PUZZLES_FILE "puzzles.jsonl"

/* -o, or else out/ and the file's stem or the command's name. `file` may be NULL. */
char *delivery_path(const Settings *settings, const char *command, const char *file);
Folder *delivery_open(const Settings *settings, const char *command, const char *file,
                      GError **error);

/* The folder's puzzles, or NULL if it has none that can be read. */
Collection *delivery_saved(const Folder *folder, GError **error);

/* Sets `*saved` to the folder's puzzles, if it has any. With --fresh, a damaged file is as none. */
bool delivery_read_saved(const Settings *settings, const Folder *folder, Collection **saved,
                         GError **error);

/* Adds puzzles.jsonl. The old one, read as `saved`, is kept under another name if it could not be
 * read or would lose puzzles. */
bool delivery_add_puzzles(Folder *folder, const Collection *saved, const Collection *puzzles,
                          GError **error);

/* Refuses, before any work, a PNG that would be too large. */
bool delivery_check_size(const Settings *settings, double width, double height, GError **error);

PressOptions delivery_press_options(const Settings *settings);

/* One page as a file. A PDF is a press one, and text becomes outlines if that is asked for. */
GBytes *delivery_render(const Settings *settings, const Page *page, const char *title,
                        FileFormat format, GError **error);

/* Adds the PDF, if that format is asked for, and then each page in each other format, as
 * `pages_folder`/001.svg and so on. */
bool delivery_add_document(const Settings *settings, Folder *folder, const Document *document,
                           const char *pdf_name, bool for_press, const char *pages_folder,
                           GError **error);

/* The format that a file's name ends in, or -1. The name may be NULL. */
int delivery_format_of(const char *path);
