#include "engine/puzzle/clue.h"

#include <stdlib.h>
#include <string.h>

static bool differ_by_one(int first, int second)
{
    return abs(first - second) == 1;
}

static bool one_is_double(int first, int second)
{
    return first == 2 * second || second == 2 * first;
}

static bool make_ten(int first, int second)
{
    return first + second == 10;
}

static bool make_five(int first, int second)
{
    return first + second == 5;
}

static bool rise(int first, int second)
{
    return first < second;
}

static bool fall(int first, int second)
{
    return first > second;
}

const ClueInfo clue_table[MARK_COUNT] = {
    [MARK_BLANK] = {"blank", "no mark", '.', MARK_BLANK},
    [MARK_WHITE] = {"white", "a white dot", 'w', MARK_WHITE, DOTS, differ_by_one},
    [MARK_BLACK] = {"black", "a black dot", 'b', MARK_BLACK, DOTS, one_is_double},
    [MARK_BAR] = {"bar", "a bar", 'w', MARK_BAR, BARS, differ_by_one},
    [MARK_X] = {"x", "an X", 'x', MARK_X, LETTERS, make_ten},
    [MARK_V] = {"v", "a V", 'v', MARK_V, LETTERS, make_five},
    [MARK_LESS] = {"less", "a less-than sign", '<', MARK_GREATER, SIGNS, rise},
    [MARK_GREATER] = {"greater", "a greater-than sign", '>', MARK_LESS, SIGNS, fall},
    [MARK_THERMO] = {"thermo", "a thermometer", 0, MARK_THERMO_DOWN, THERMOS, rise},
    [MARK_THERMO_DOWN] = {"thermo", "a thermometer", 0, MARK_THERMO, THERMOS, fall},
    [MARK_CAGE] = {"cage", "a cage", 0, MARK_CAGE, CAGES},
    [MARK_PLUS] = {"plus", "a cage", '+', MARK_PLUS, OPERATIONS, .sign = "+"},
    [MARK_MINUS] = {"minus", "a cage", '-', MARK_MINUS, OPERATIONS, .sign = "−"},
    [MARK_TIMES] = {"times", "a cage", '*', MARK_TIMES, OPERATIONS, .sign = "×"},
    [MARK_DIVIDE] = {"divide", "a cage", '/', MARK_DIVIDE, OPERATIONS, .sign = "÷"},
    [MARK_UNKNOWN] = {"unknown", "no clue", 0, MARK_UNKNOWN},
};

OperationsText operations_text(Marks marks)
{
    OperationsText result = {""};
    char *end = result.text;
    FOR_EACH_BIT (mark, marks & OPERATIONS)
        *end++ = clue_table[mark].letter;
    return result;
}

Mark operation_read(const char **text)
{
    static const struct {
        const char *sign;
        Mark mark;
    } signs[] = {{"+", MARK_PLUS},  {"-", MARK_MINUS},  {"−", MARK_MINUS},  {"–", MARK_MINUS},
                 {"*", MARK_TIMES}, {"×", MARK_TIMES},  {"x", MARK_TIMES},  {"X", MARK_TIMES},
                 {"·", MARK_TIMES}, {"/", MARK_DIVIDE}, {"÷", MARK_DIVIDE}, {":", MARK_DIVIDE}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strncmp(*text, signs[i].sign, strlen(signs[i].sign)) == 0) {
            *text += strlen(signs[i].sign);
            return signs[i].mark;
        }
    return MARK_UNKNOWN;
}
