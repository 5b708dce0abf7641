/* The spine: the volume at its head, the title, and the imprint at its foot. */
#pragma once

#include "jobs/book/cover/canvas.h"

/* The report says what there was no room for. */
void spine_draw(Canvas *canvas, const Panel *panel, int pages, Context *context);
