/* What `kropki check` says about a puzzle that is not sound. Like all messages, it is in English.
 */
#pragma once

#include "engine/prove/prove.h"
#include "engine/solve/grade.h"

#include <glib.h>

/* Adds sentences, which the array frees, for an examined puzzle that lacks a level. */
void diagnosis_add(const Graded *graded, Solutions solutions, GPtrArray *sentences);

/* "r3c4": how a cell is named in messages and JSON, whatever the language. */
typedef struct {
    char text[5];
} CellCode;

static inline CellCode cell_code(int size, int cell)
{
    return (CellCode){{'r', (char)('1' + cell / size), 'c', (char)('1' + cell % size)}};
}
