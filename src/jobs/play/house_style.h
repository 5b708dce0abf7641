/* The logo and colour of the site that a page is to sit in. */
#pragma once

#include "base/context.h"

#include <stdint.h>

typedef struct {
    const char *logo; /* a path, or NULL */
    Origin logo_origin;
    bool has_colour;
    uint32_t colour; /* as 0xRRGGBB */
} HouseStyle;

/* An image element, or "" if there is no logo. The caller frees the text. */
char *house_logo(const HouseStyle *house, Context *context);

/* Adds a rule to a style sheet, if there is a colour. */
void house_add_colours(const HouseStyle *house, GString *style);
