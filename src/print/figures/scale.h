/* The small scale beside a level's name. */
#pragma once

#include "print/typeset/look.h"

/* Five squares or dots, of which `steps` are solid. */
double scale_width(double type_size);
void scale_draw(const Look *look, Page *page, int steps, double type_size, double x,
                double baseline);
