#include "base/report.h"

static const Listener *current;

void report_listen(const Listener *listener)
{
    current = listener;
}

G_GNUC_PRINTF(2, 0)
static void tell(void (*receive)(const char *), const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    receive(message);
}

void report_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (current)
        tell(current->warning, format, arguments);
    va_end(arguments);
}

void report_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (current)
        tell(current->note, format, arguments);
    va_end(arguments);
}

void report_progress(const char *task, long done, long total)
{
    if (current)
        current->progress(task, done, total);
}
