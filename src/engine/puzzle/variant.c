#include "engine/puzzle/variant.h"

#include <stddef.h>

const char *const variant_names[VARIANT_COUNT] = {
    "kropki", "sudoku",   "consecutive", "xv", "greater-than", "thermo", "killer",
    "jigsaw", "diagonal", "calcudoku",   NULL};

/* The rungs and efforts grade saved puzzles, so they must never change. The givens and clues were
 * chosen by measurement, which `make figures` repeats. */
/* clang-format off */
const VariantInfo variant_table[VARIANT_COUNT] = {
    /*                          rung, effort, givens, clues */
    [VARIANT_KROPKI] = {DOTS, true, {{
        {1,    0, { 0,  0}, {55, 50}},
        {2,    0, { 0,  0}, {65, 60}},
        {4,    0, { 0,  0}, {80, 75}},
        {5,    0, { 0,  0}, {85, 80}},
        {6,    0, { 0,  0}, {90, 90}},
    }, {{1}, {2}, {3}, {5}, {6}}},
        .boxes_from = MAX_SIZE, .has_one_two = true, .goes_unnamed = true, .has_own_lines = true,
        .has_short_runs = true},
    [VARIANT_SUDOKU] = {0, false, {{
        {1, 2000, {46, 36}},
        {1,    0, {40, 30}},
        {5,    0, {38, 28}},
        {6,    0, {37, 27}},
        {7,    0, {35, 26}}}}},
    [VARIANT_CONSECUTIVE] = {BARS, true, {{
        {2, 4800, {36, 28}, {75, 75}},
        {2,    0, {30, 22}, {75, 75}},
        {4,    0, {24, 16}, {75, 75}},
        {5,    0, {22, 14}, {75, 75}},
        {7,    0, {20, 12}, {75, 75}},
    }, {
        {2,    0, {28, 22}},
        {3,    0, {18, 14}},
        {4,    0, {12, 10}},
        {5,    0, { 8,  6}},
        {7,    0, { 8,  4}}}}},
    [VARIANT_XV] = {LETTERS, true, {{
        {2, 4800, {36, 28}, {75, 75}},
        {2,    0, {30, 22}, {75, 75}},
        {4,    0, {26, 18}, {75, 75}},
        {5,    0, {24, 16}, {75, 75}},
        {7,    0, {22, 14}, {75, 75}},
    }, {
        {2,    0, {32, 24}},
        {3,    0, {26, 18}},
        {4,    0, {22, 14}},
        {5,    0, {16, 10}},
        {7,    0, {14,  6}}}}},
    [VARIANT_GREATER_THAN] = {SIGNS, false, {{
        {2,    0, {32, 18}, {35}},
        {3,    0, {24, 12}, {40}},
        {4,    0, {20,  6}, {45}},
        {5,    0, {16,  0}, {45}},
        {7,    0, {14,  0}, {45}}}}},
    [VARIANT_THERMO] = {THERMOS, false, {{
        {2, 4800, {32, 24}, {50, 45}},
        {2,    0, {26, 16}, {55, 50}},
        {4,    0, {22, 12}, {60, 55}},
        {5,    0, {18,  8}, {65, 60}},
        {7,    0, {16,  8}, {65, 58}}}}},
    [VARIANT_KILLER] = {CAGES, false, {{
        {2,    0, { 0,  0}, {40, 39}},
        {4,    0, { 0,  0}, {35, 35}},
        {5,    0, { 0,  0}, {35, 32}},
        {6,    0, { 0,  0}, {32, 29}},
        {7,    0, { 0,  0}, {31, 26}}}}},
    [VARIANT_JIGSAW] = {0, false, {{
        {1, 2000, { 0, 36}},
        {1,    0, { 0, 29}},
        {5,    0, { 0, 26}},
        {6,    0, { 0, 25}},
        {7,    0, { 0, 24}}}}, .has_regions = true},
    [VARIANT_DIAGONAL] = {0, false, {{
        {1, 2000, {44, 35}},
        {1,    0, {36, 27}},
        {5,    0, {33, 24}},
        {6,    0, {32, 23}},
        {7,    0, {31, 22}}}}, .has_diagonals = true},
    [VARIANT_CALCUDOKU] = {OPERATIONS, false, {{
        {2,    0, { 0,  0}, {46, 44}},
        {4,    0, { 0,  0}, {38, 37}},
        {5,    0, { 0,  0}, {37, 34}},
        {6,    0, { 0,  0}, {36, 33}},
        {7,    0, { 0,  0}, {33, 31}}}}, .boxes_from = MAX_SIZE + 1, .has_some_marks = true},
    [VARIANT_MIXED] = {0, false, {{{2}, {3}, {4}, {5}, {7}},
                                  {{2}, {3}, {4}, {5}, {7}}}, .has_some_marks = true},
};
/* clang-format on */

const char *variant_code(Variant variant)
{
    return variant == VARIANT_MIXED ? "mixed" : variant_names[variant];
}
