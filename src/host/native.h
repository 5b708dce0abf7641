/* The Host of a program that runs on the machine itself. */
#pragma once

#include "base/host.h"

/* As the environment describes this machine. `program` is how the program was called. */
Host *host_from_environment(const char *program);
void host_free(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_free)

/* Its `today`, as of now. */
int host_today(void);

/* Its draw_svg(). */
char *host_draw_svg(const SvgDrawing *drawing);
