/* The names of a series' files. An issue's stem, from `file-name`, starts the name of each.
 *
 * The folder remembers every stem that is not just the date. So a run finds an issue's files,
 * whatever pattern, number or level it had when they were written. */
#pragma once

#include "jobs/daily/styles.h"

#define PARTS_FOLDER "parts"

/* What an issue can have a file of: an IssuePart, or one of these. */
typedef int Piece;
enum { PIECE_WHOLE = -2, PIECE_ANSWER = -1, FIRST_PIECE = PIECE_WHOLE, PIECES_END = PART_COUNT };

/* With no ending. The caller frees these two. */
char *piece_name(const char *stem, Piece piece);
char *piece_file(const char *stem, Piece piece, FileFormat format);

typedef struct Names Names;

/* Refuses stems that would give two issues one name. The series must outlive the result. */
Names *names_plan(const Series *series, const Styles *styles, Context *context);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)

/* The stem of a place in the series, after this run. */
const char *names_stem(const Names *names, int index);

/* The stem that a day had before this run, if it had an issue. The caller frees it. */
char *names_earlier_stem(const Names *names, int day);

/* The day that a file of the folder, such as "parts/2027-01-04-grid.pdf", has by its name before
 * this run, or 0. Sets `*piece` if there is one. */
int names_earlier_day(const Names *names, const char *file, Piece *piece);

void names_remember(Product *product, const Names *names);
