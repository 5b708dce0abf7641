/* Steps of a solve, as diagrams with their sentences. */
#pragma once

#include "engine/solve/trace.h"
#include "print/figures/grid.h"
#include "print/typeset/flow.h"

typedef struct {
    const Puzzle *puzzle;
    const Trace *trace;
    const uint16_t *steps;
    int count;
} Steps;

/* The position after the steps (or the last one, if there are none), with their cells marked and
 * what they place circled. If the cells are large enough and `pencil` is set, it also shows the
 * candidates that they bear on. The grid's labels lie outside x, y and side. */
void diagram_draw(const Look *look, Page *page, const Steps *steps, bool pencil, double x, double y,
                  double side);

typedef struct {
    bool pencil;
    int first_number;    /* numbers the sentences, unless it is 0 */
    const char *closing; /* a text after the sentences */
    double least_side;   /* if not 0, it may shrink so far to stay on this page */
    int undrawn;         /* so many last steps are told, but left for the reader to see */
} DiagramOptions;

/* A diagram with its sentences beside it, or under it if there is no room. */
void diagram_flow(Flow *flow, const Steps *steps, double side, DiagramOptions options);

/* A grid with room for pencil marks, if the flow has it. */
double figure_side(const Flow *flow, int size, bool pencil);

/* The whole of a solve in numbered sentences, with a diagram for every few. */
void solve_flow(Flow *flow, const Puzzle *puzzle);

/* How cells and boxes are named. */
const char *diagram_key(const Look *look, const Rules *rules);
