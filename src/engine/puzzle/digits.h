/* Sets of digits as bit masks: digit d is bit d - 1. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Digits;

enum { MIN_SIZE = 4, MAX_SIZE = 9, MAX_CELLS = MAX_SIZE * MAX_SIZE };
enum { DIGIT_SETS = 1 << MAX_SIZE }; /* the length of a table that is indexed by a set */
enum { ODD_DIGITS = 0x155, EVEN_DIGITS = 0xaa };
static_assert(MAX_SIZE <= 9, "a digit is one character, and digits_count() takes nine bits");

/* Runs its body with `index` at each set bit of a 32-bit mask, lowest first. The mask is read once,
 * so the body may change it. */
#define FOR_EACH_BIT(index, mask)                                                                  \
    for (uint32_t index##_left = (mask), (index) = 0;                                              \
         index##_left && ((index) = (uint32_t)__builtin_ctz(index##_left), true);                  \
         index##_left &= index##_left - 1)

#define FOR_EACH_DIGIT(digit, digits) FOR_EACH_BIT (digit, (uint32_t)(digits) << 1)

/* The set of just this digit; empty for 0, which stands for an empty cell. */
static inline Digits digit_bit(unsigned digit)
{
    return (Digits)((1U << digit) >> 1);
}

/* The set must not be empty. */
static inline int digits_lowest(Digits digits)
{
    return __builtin_ctz(digits) + 1;
}

/* The set must not be empty. */
static inline int digits_highest(Digits digits)
{
    return 32 - __builtin_clz(digits);
}

/* Whether the set has exactly one digit. The XOR keeps the lowest set bit and fills in all below
 * it, which exceeds `digits - 1` only if there is no higher bit. For the empty set the two are
 * equal. */
static inline bool digits_single(Digits digits)
{
    return (unsigned)(digits ^ (digits - 1)) > (unsigned)(digits - 1);
}

/* Counts without __builtin_popcount, which is a library call unless the compiler may assume the
 * instruction. Of four copies of the set laid end to end, every fourth bit is kept, which gives
 * each of the nine bits a nibble of its own. The second product sums those in the ninth nibble. */
static inline int digits_count(Digits digits)
{
#if defined(__POPCNT__) || defined(__wasm__)
    return __builtin_popcount(digits);
#else
    const uint64_t four_copies = UINT64_C(0x8040201), nine_nibbles = UINT64_C(0x111111111);
    uint64_t spread = (digits * four_copies) & nine_nibbles;
    return (int)((spread * nine_nibbles) >> 32 & 15);
#endif
}

/* These take any number. The second may hold digits above the grid's size. */
static inline Digits digits_at_most(int digit)
{
    return (Digits)(digit < 1 ? 0 : digit > MAX_SIZE ? DIGIT_SETS - 1 : (1 << digit) - 1);
}

static inline Digits digits_at_least(int digit)
{
    return (Digits)((DIGIT_SETS - 1) ^ digits_at_most(digit - 1));
}

/* How a digit is written in a file. An empty cell is a full stop. */
static inline char digit_character(int digit)
{
    return ".123456789"[digit];
}

/* 0 for a full stop or a zero, and -1 for anything else that is no digit. */
static inline int digit_of_character(char c)
{
    return c == '.' ? 0 : c >= '0' && c <= '9' ? c - '0' : -1;
}
