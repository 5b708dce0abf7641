/* Numbers, lengths, paper sizes and prices as people write them. Lengths come out in points. */
#pragma once

#include "base/context.h"
#include "base/units.h"

#include <stdint.h>

typedef struct {
    int cents;
    char currency[4]; /* three capitals */
} Price;

bool parse_whole_number(const char *text, int64_t *number, Context *context);
/* "6" or "6x6" */
bool parse_grid_size(const char *text, int64_t *size, Context *context);
bool parse_decimal(const char *text, double *number, Context *context);
/* 1, 0, or -1 if it is neither. */
int parse_yes_no(const char *text);
bool parse_length(const char *text, double *points, Context *context);
bool parse_paper(const char *text, PaperSize *paper, Context *context);
/* "12.99 USD" */
bool parse_price(const char *text, Price *price, Context *context);
bool parse_colour(const char *text, uint8_t inks[4], Context *context);
