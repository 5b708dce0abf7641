/* The server's end of a worker's process. */
#pragma once

#include "studio/worker/report.h"

typedef struct Process Process;

/* NULL if it cannot be started. */
Process *process_start(const char *program, const char *folder, char **environment);

/* Sends a message, and waits for the answer and any bytes that follow it. NULL if the process ended
 * first. Threads take turns. */
json_t *process_ask(Process *process, const json_t *message, GBytes **bytes);

/* The last that it has sent, or JSON's null. */
json_t *process_progress(Process *process);

/* After no answer: whether that was because its time ran out. */
bool process_timed_out(Process *process);

/* Safe while another thread waits for an answer. */
void process_kill(Process *process);

void process_free(Process *process);
