/* One order carried out, in whatever holds a worker: a process, or a browser's Web Worker. */
#pragma once

#include "studio/worker/order.h"

typedef struct Errand Errand;

/* The host, whose fence is the working folder, must outlive the errand. It has its answer, and has
 * let go of its folder unless it stays. Meanwhile `news` gets a line of JSON now and then, whose
 * "progress" says how far a task has come. */
Errand *errand_run(const char *action, json_t *order, Host *host, FILE *news);
void errand_free(Errand *errand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

json_t *errand_answer(const Errand *errand);

/* After a preview or a draft that made files, it can be asked for them, and for their pages. */
bool errand_stays(const Errand *errand);
/* `*bytes` is left NULL if the answer's diagnostics say why there are none. */
json_t *errand_ask(const Errand *errand, json_t *question, GBytes **bytes);
