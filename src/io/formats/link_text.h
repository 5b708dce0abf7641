/* A link as it arrives in a message: inside a sentence, or wrapped over several lines. */
#pragma once

/* Where a puzzle's link starts in a line, or NULL. */
char *link_in_sentence(const char *line);

/* The link that starts there, without the words or punctuation after it. `*end` is the end of its
 * line in the whole text. If it is whole only with the starts of the next lines, it has those too,
 * and `*end` moves to the last of them. The caller frees it. */
char *link_gather(const char *start, const char **end);
