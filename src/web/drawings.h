/* The browser draws SVGs, but only on the page, and a worker cannot wait for that in the middle of
 * a job. So a drawing that is not yet there is asked for, and the job goes on with a stand-in. All
 * that such a try made is thrown away, and it is run again once the drawings have come. */
#pragma once

#include "base/host.h"

/* A Host's draw_svg(). */
char *drawings_fetch(const SvgDrawing *drawing);
