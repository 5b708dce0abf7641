/* All printed text, from one file for each language. A line may hold {placeholders}. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/digits.h"
#include "io/words/symbols.h"

typedef struct Words Words;

typedef struct {
    const char *language; /* a code or a file */
    const char *wording;  /* a file of lines that replace the language's own, or NULL */
    const char *symbols;  /* as the setting has them, or NULL */
    Origin language_origin, wording_origin, symbols_origin;
} WordsRequest;

Words *words_load(const WordsRequest *request, Context *context);
void words_free(Words *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Words, words_free)

/* The same words, but a line whose key also has a "child-" form takes that form. The two share
 * their lines, and freeing either frees both. */
Words *words_for_children(Words *words);
Words *words_for_adults(Words *words);

/* The same words, for a text that has other names for some cells and houses (names.h). The result
 * borrows all that it has, and is freed with g_free(). */
typedef struct PlaceNames PlaceNames;
Words *words_with_names(const Words *words, const PlaceNames *names);
const PlaceNames *words_names(const Words *words);

/* With symbols, a line that has a "symbol-" form takes that form, and the others have their words
 * for a digit swapped. */
const Symbols *words_symbols(const Words *words);

/* A text as it is said of this kind of puzzle: a jigsaw's boxes are regions. */
const char *words_of_kind(const Words *words, const Rules *rules, const char *text);

/* Lays the lines of a language file, which it cuts up in place, over those already loaded. */
bool words_overlay(Words *words, char *text, const char *name, Context *context);

/* Of UserText: each line that was laid over the English, in the order of reading. */
const GArray *words_overlaid(const Words *words);

/* The line as it stands. The key must be one of templates/languages/en.txt. */
const char *words_line(const Words *words, const char *key);
/* False if English stands in for it, as in a user's language file that is older than the line. */
bool words_have(const Words *words, const char *key);
/* A level's name or a template's text, given in English, in this language. Any other text, or NULL,
 * comes back as it is. */
const char *words_translate(const Words *words, const char *text);
/* The line for the key `prefix` + `name`. */
const char *words_named(const Words *words, const char *prefix, const char *name);
/* One of the comma-separated items of a line. */
const char *words_item(Words *words, const char *key, int index);
/* The keys that start with `prefix`, sorted. The caller frees the array alone. */
GPtrArray *words_keys(const Words *words, const char *prefix);

/* Appends a line with its placeholders filled, from pairs of name and value that end in NULL.
 * A value is never searched for placeholders. */
void words_expand(const char *line, const char *const *pairs, GString *out);

/* The results below last as long as the words do, so that layouts need not free each label. */
const char *words_fill(Words *words, const char *key, const char *const *pairs);
#define say(words, key, ...) words_fill(words, key, (const char *const[]){__VA_ARGS__, NULL})

const char *words_printf(Words *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *words_number(Words *words, long long number);

/* "a, b and c" with `last` = "list-and", or "a, b or c" with "list-or". */
const char *words_list(Words *words, const char *const *items, int count, const char *last);
/* What stands in a cell that holds this digit. */
const char *words_digit(Words *words, int digit);
const char *words_digits(Words *words, Digits digits, const char *last);
