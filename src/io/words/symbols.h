/* Pictures or letters that stand for the digits. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/rules.h"

typedef struct {
    int count; /* 0 for the digits themselves */
    bool are_pictures;
    char texts[MAX_SIZE][8];
    Origin origin;
} Symbols;

/* From the name of a set, or the user's own characters. */
bool symbols_parse(const char *text, Symbols *symbols, Context *context);

/* Fails if a puzzle's clues are about numbers, or it has more digits than there are symbols. */
bool symbols_check(const Symbols *symbols, const Rules *rules, Context *context);
