#include "base/context.h"

#include "base/limits.h"
#include "base/text.h"

#include <stdatomic.h>
#include <string.h>

/* What all the contexts of one run share. */
struct Journal {
    Listener listener;
    GArray *diagnostics;
    GStringChunk *strings;
    GPtrArray *tags;
    GHashTable *given; /* a key for each warning and error so far */
    int warnings, errors;
    Severity gravest;
    atomic_bool cancelled;
};

Context *context_new(const Host *host, const Listener *listener)
{
    Journal *journal = g_new0(Journal, 1);
    journal->listener = listener ? *listener : (Listener){0};
    journal->diagnostics = g_array_new(false, false, sizeof(Diagnostic));
    journal->strings = g_string_chunk_new(1024);
    journal->tags = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    journal->given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Context *context = g_new(Context, 1);
    *context = (Context){.host = host, .journal = journal};
    return context;
}

void context_free(Context *context)
{
    if (!context)
        return;
    g_array_unref(context->journal->diagnostics);
    g_string_chunk_free(context->journal->strings);
    g_ptr_array_unref(context->journal->tags);
    g_hash_table_unref(context->journal->given);
    g_free(context->journal);
    g_free(context);
}

Context *context_enter(Context *inner, const Context *outer, Origin origin)
{
    if (!outer)
        return NULL;
    *inner = *outer;
    inner->origin = origin;
    inner->outer = outer;
    return inner;
}

Context *context_tag(Context *inner, const Context *outer, const char *const *tag)
{
    if (!outer)
        return NULL;
    *inner = *outer;
    inner->tag = tag;
    return inner;
}

Context *context_try(Context *inner, const Context *outer)
{
    *inner = *outer;
    inner->is_tentative = true;
    return inner;
}

/* Texts quote users' files and file names, which may be in any encoding. */
static const char *keep(Journal *journal, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? g_string_chunk_insert_const(journal->strings, valid) : NULL;
}

static void keep_origin(Journal *journal, Origin *origin)
{
    origin->file = keep(journal, origin->file);
    origin->key = keep(journal, origin->key);
}

/* The innermost place is where the fault lies, and the innermost key is the setting to blame. */
static void locate(const Context *context, Diagnostic *diagnostic)
{
    Origin *origin = &diagnostic->origin;
    for (; context && !origin->key; context = context->outer) {
        const Origin *around = &context->origin;
        if (!origin_is_place(origin)) {
            *origin = *around;
        } else if (around->key) {
            diagnostic->named_by = *around;
            origin->key = around->key;
            origin->section = around->section;
        }
    }
}

static void record(Journal *journal, Diagnostic diagnostic)
{
    keep_origin(journal, &diagnostic.origin);
    keep_origin(journal, &diagnostic.named_by);
    diagnostic.message = keep(journal, diagnostic.message);
    diagnostic.remedy = keep(journal, diagnostic.remedy);
    if (diagnostic.tag) {
        char **copy = g_strdupv((char **)diagnostic.tag);
        g_ptr_array_add(journal->tags, copy);
        diagnostic.tag = (const char *const *)copy;
    }
    g_array_append_val(journal->diagnostics, diagnostic);
    if (journal->listener.diagnostic)
        journal->listener.diagnostic(journal->listener.data, &diagnostic);
}

static void record_problem(Journal *journal, const Diagnostic *diagnostic)
{
    bool is_error = diagnostic_is_error(diagnostic);
    int *count = is_error ? &journal->errors : &journal->warnings;
    int limit = is_error ? LIMIT_ERRORS : LIMIT_WARNINGS;
    if (*count > limit)
        return;
    const Origin *origin = &diagnostic->origin;
    char *key = g_strdup_printf("%s:%d %s %s", origin->file ? origin->file : "", origin->line,
                                diagnostic->message, diagnostic->remedy ? diagnostic->remedy : "");
    if (!g_hash_table_add(journal->given, key))
        return;
    Diagnostic overflow = {.severity = diagnostic->severity,
                           .message = "there are more, not shown"};
    record(journal, ++*count > limit ? overflow : *diagnostic);
}

/* The format is split, and not the finished text, so that no user's text can pass for a remedy. */
void context_add(Context *context, Severity severity, const char *format, ...)
{
    if (!context || (context->is_tentative && severity == SEVERITY_BAD_INPUT))
        return;
    g_autofree char *message_format = g_strndup(format, strcspn(format, REMEDY));
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *whole = text_vprintf(format, arguments);
    va_end(arguments);
    va_start(arguments, format);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* it is the start of a checked format */
    g_autofree char *message = text_vprintf(message_format, arguments);
#pragma GCC diagnostic pop
    va_end(arguments);

    const char *rest = whole + strlen(message);
    Diagnostic diagnostic = {.severity = severity,
                             .message = message,
                             .remedy = *rest ? rest + strlen(REMEDY) : NULL,
                             .tag = context->tag};
    locate(context, &diagnostic);
    Journal *journal = context->journal;
    journal->gravest = MAX(journal->gravest, severity);
    if (severity == SEVERITY_NOTE)
        record(journal, diagnostic);
    else
        record_problem(journal, &diagnostic);
}

int context_count(const Context *context)
{
    return (int)context->journal->diagnostics->len;
}

const Diagnostic *context_diagnostic(const Context *context, int index)
{
    return &g_array_index(context->journal->diagnostics, Diagnostic, index);
}

Severity context_severity(const Context *context)
{
    return context->journal->gravest;
}

void context_cancel(Context *context)
{
    atomic_store(&context->journal->cancelled, true);
}

bool context_may_go_on(Context *context)
{
    if (!context || !atomic_load(&context->journal->cancelled))
        return true;
    Context nowhere = {.journal = context->journal}; /* no file or setting is to blame */
    return fail(&nowhere, "interrupted, so nothing was changed");
}

bool context_progress(Context *context, const char *task, long done, long total)
{
    const Listener *listener = context ? &context->journal->listener : NULL;
    if (listener && listener->progress)
        listener->progress(listener->data, task, done, total);
    return context_may_go_on(context);
}
