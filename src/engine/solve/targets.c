#include "engine/solve/targets.h"

#include <string.h>

typedef struct {
    const Cluster *cage;
    const Digits *options;
    uint32_t least[MAX_SIZE + 1], most[MAX_SIZE + 1]; /* that the cells from each one on can make */
    Digits rivals[MAX_SIZE];                          /* the earlier places that each cell sees */
    uint8_t chosen[MAX_SIZE];
    unsigned unproved; /* the places with an option that no filling has used yet */
    Fit fit;
    Ways *ways; /* NULL unless they are all wanted */
} TargetSearch;

/* Empty unless it is a digit. */
static Digits just(uint32_t number)
{
    return number <= MAX_SIZE ? digit_bit(number) : 0;
}

static Digits dividing(uint32_t product, Digits digits)
{
    FOR_EACH_DIGIT (digit, digits)
        digits ^= product % digit ? digit_bit(digit) : 0;
    return digits;
}

/* The options of a cell that leave the rest of the target within reach of the cells after it. */
static Digits within_reach(const TargetSearch *search, int index, uint32_t rest)
{
    Digits options = search->options[index];
    uint32_t first = search->chosen[0], least = search->least[index + 1],
             most = search->most[index + 1];
    switch (search->cage->total ? search->cage->mark : MARK_UNKNOWN) {
    case MARK_PLUS:
        return options & digits_at_least((int)(rest - most)) & digits_at_most((int)(rest - least));
    case MARK_TIMES:
        return dividing(rest, options & digits_at_least((int)((rest - 1) / most + 1)) &
                                  digits_at_most((int)(rest / least)));
    case MARK_MINUS:
        return index ? options & (just(first + rest) | just(first - rest)) : options;
    case MARK_DIVIDE:
        return index ? options & (just(rest <= MAX_SIZE ? first * rest : 0) |
                                  just(first % rest ? 0 : first / rest))
                     : options;
    default:
        return options;
    }
}

static uint32_t rest_after(const Cluster *cage, uint32_t rest, uint32_t digit)
{
    return cage->mark == MARK_PLUS ? rest - digit : cage->mark == MARK_TIMES ? rest / digit : rest;
}

/* What the last cell may be, for the sum to be odd or even as it must. */
static Digits keeping_parity(const TargetSearch *search)
{
    Digits digits = search->cage->parity;
    for (int i = 0; i + 1 < search->cage->count; i++)
        digits ^= search->chosen[i] % 2 ? ODD_DIGITS | EVEN_DIGITS : 0;
    return digits;
}

static bool completes(TargetSearch *search, int index, uint32_t rest)
{
    bool is_last = index + 1 == search->cage->count, any = false;
    Digits digits = within_reach(search, index, rest), *occurring = &search->fit.occurring[index];
    FOR_EACH_BIT (earlier, search->rivals[index])
        digits &= (Digits)~digit_bit(search->chosen[earlier]);
    if (is_last && search->cage->parity)
        digits &= keeping_parity(search);
    Ways *ways = search->ways;
    FOR_EACH_DIGIT (digit, digits) {
        bool tells_nothing =
            any && *occurring & digit_bit(digit) && !(search->unproved >> (index + 1));
        if (ways ? ways->count > MOST_WAYS : tells_nothing)
            continue;
        search->chosen[index] = (uint8_t)digit;
        if (!is_last && !completes(search, index + 1, rest_after(search->cage, rest, digit)))
            continue;
        if (is_last && ways)
            memcpy(ways->digits[ways->count++], search->chosen, MAX_SIZE);
        *occurring |= digit_bit(digit);
        any = true;
    }
    search->unproved &= ~((unsigned)(*occurring == search->options[index]) << index);
    return any;
}

static Fit search_ways(const Geometry *geometry, const Cluster *cage, const Digits *options,
                       Ways *ways)
{
    TargetSearch search = {cage, options, .unproved = (1U << cage->count) - 1, .ways = ways};
    bool multiplies = cage->mark == MARK_TIMES;
    search.least[cage->count] = search.most[cage->count] = multiplies;
    for (int i = cage->count - 1; i >= 0; i--) {
        if (!options[i])
            return (Fit){0};
        uint32_t low = (uint32_t)digits_lowest(options[i]),
                 high = (uint32_t)digits_highest(options[i]);
        search.least[i] = multiplies ? search.least[i + 1] * low : search.least[i + 1] + low;
        search.most[i] = multiplies ? search.most[i + 1] * high : search.most[i + 1] + high;
        for (int j = 0; j < i; j++)
            search.rivals[i] |= geometry_sees(geometry, cage->cells[i], cage->cells[j]) << j;
    }
    search.fit.exists = completes(&search, 0, cage->total);
    return search.fit;
}

Fit fit_target(const Geometry *geometry, const Cluster *cage, const Digits *options)
{
    return search_ways(geometry, cage, options, NULL);
}

void target_list_ways(const Geometry *geometry, const Cluster *cage, const Digits *options,
                      Ways *ways)
{
    ways->count = 0;
    search_ways(geometry, cage, options, ways);
    ways->count = ways->count > MOST_WAYS ? 0 : ways->count;
}
