/* A puzzle as a text picture, to type or to paste into an e-mail:
 *
 *     boxes: none
 *     dots: all
 *     one-two: either
 *     +---+---+---+---+
 *     | . o 3 | . o . |
 *     +-*-+---+---+-*-+
 *     ...
 *
 * Every boundary has a character of its own, so spaces mean nothing and may be lost. */
#pragma once

#include "io/formats/record.h"

void picture_write(const Graded *graded, const Labels *labels, GString *out);

/* Reads one picture from `*text`, cutting it up in place, and moves `*text` past it. `*line` is
 * the number of the line before, and ends as that of the last line read, or the faulty one. */
bool picture_read(char **text, int *line, Entry *entry, GError **error);

/* A line without the spaces round it, or the > with which e-mail quotes it. In place. */
char *picture_clean_line(char *line);

/* Whether a clean line is empty, a comment, or the fence round a pasted block. */
bool picture_is_remark(const char *line);
