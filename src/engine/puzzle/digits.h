/* Sets of digits as bit masks: digit d is bit d - 1. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Digits;

enum { DIGIT_SETS = 1 << 9 };

/* Runs its body with `index` at each set bit of a 32-bit mask, lowest first. */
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

static inline int digits_lowest(Digits digits)
{
    return __builtin_ctz(digits) + 1;
}

static inline bool digits_single(Digits digits)
{
    return (unsigned)(digits ^ (digits - 1)) > (unsigned)(digits - 1);
}

/* Nine bits spread over nibbles and summed: quicker than a call where popcount is no opcode. */
static inline int digits_count(Digits digits)
{
    uint64_t spread = (digits * UINT64_C(0x8040201)) & UINT64_C(0x111111111);
    return (int)((spread * UINT64_C(0x111111111)) >> 32 & 15);
}
