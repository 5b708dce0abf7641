/* A few cells in a row, to show what a clue means. A strip is written as its digits, with one of
 * these between each two:
 *
 *     |  nothing      o  a white dot      *  a black dot      =  a bar
 *     x  v  <  >      that letter or sign
 *     -  a thermometer, with its bulb at the left      +  a cage, with its sum
 *     a  s  m  d      a Calcudoku's cage that adds, subtracts, multiplies or divides
 *
 * as in "3o4", "2-5-7" or "1+2+4". It has at most MAX_SIZE digits. */
#pragma once

#include "print/typeset/look.h"

void strip_draw(const Look *look, Page *page, const char *strip, double x, double y, double cell);
double strip_least_cell(const Look *look, const char *strip);
