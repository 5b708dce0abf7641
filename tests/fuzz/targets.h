/* A way into each parser, for the fuzzer and for the test that replays its saved inputs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* `target` is the name of a folder in inputs/. Aborts if the parser breaks a promise. Returns
 * whether the input was accepted. */
bool fuzz_one(const char *target, const void *data, size_t size);
