/* Names that nobody can guess: the token, and those of visitors and previews. */
#pragma once

#include <stdbool.h>

enum { SECRET_DIGITS = 32 };

typedef struct {
    char text[SECRET_DIGITS + 1];
} Secret;

Secret secret_new(void);

/* Whether the text starts with the secret. The time that it takes does not tell how near it was. */
bool secret_starts(const Secret *secret, const char *text);

/* False unless the whole text has a secret's form. */
bool secret_parse(const char *text, Secret *secret);
