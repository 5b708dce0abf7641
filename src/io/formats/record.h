/* Our own format: one JSON object a line. */
#pragma once

#include "io/formats/clues.h"
#include "io/formats/collection.h"

enum { RECORD_FORMAT = 3 };

/* The entry's strings point into `record`. */
bool record_read(json_t *record, Entry *entry, Context *context);

/* Appends a line. `labels` may be NULL. With an empty solution, only the clues are written. */
void record_write(const Graded *graded, const Labels *labels, GString *out);

/* The keys that are not ours, as Labels.extra holds them, or NULL. The caller frees the text. */
char *record_extra(json_t *record);

/* The labels alone, but for `extra`. Their strings point into `record`. */
Labels labels_read(json_t *record);
/* These append members to a JSON object, each after a comma. A NULL text has none. */
void labels_write(const Labels *labels, GString *out);
void record_write_text(const char *key, const char *text, GString *out);

/* Those of the rules that are in `which`, a set of Assumed, and that the variant has, as a user
 * would set them. */
char *rules_as_settings(const Rules *rules, unsigned which);

/* The oldest format that holds such a puzzle, so that as many releases as can will read it. */
static inline int record_format_for(const Rules *rules)
{
    if (rules_have_odd_houses(rules) || rules->marks & OPERATIONS)
        return 3;
    return rules->variant == VARIANT_KROPKI ? 1 : 2;
}

/* Fails, naming the key, if the record holds a clue or rule that its format does not have. */
bool record_check_keys(json_t *record, int format, Context *context);

/* Follows the reading of the size, boxes, givens and marks. */
bool record_read_clues(json_t *record, int format, Entry *entry, Context *context);

void record_write_clues(const Puzzle *puzzle, GString *out);
