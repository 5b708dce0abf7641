#include "cli/console.h"

#include <signal.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static struct sigaction earlier_actions[G_N_ELEMENTS(interrupts)];
static volatile sig_atomic_t pending;
static Context *held_for;

static void note_interrupt(int signal)
{
    pending = signal;
    context_cancel(held_for);
}

void interrupts_hold(Context *context)
{
    held_for = context;
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++) {
        sigaction(interrupts[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) /* an ignored one, as under nohup, stays so */
            sigaction(interrupts[i], &action, NULL);
    }
}

void interrupts_release(void)
{
    for (size_t i = 0; held_for && i < G_N_ELEMENTS(interrupts); i++)
        sigaction(interrupts[i], &earlier_actions[i], NULL);
    held_for = NULL;
    if (pending)
        (void)raise(pending);
}
