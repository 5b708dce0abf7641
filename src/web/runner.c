#include "web/runner.h"

/* The reply is never seen, since the request goes on to that worker. */
static void *pass_on(WebRunner *runner, const char *need, const char *which, Reply *refusal)
{
    if (!runner->needs)
        runner->needs = json_pack("{s:s}", need, which ? which : "");
    if (refusal)
        *refusal = refuse_busy();
    return NULL;
}

static json_t *run(void *self, const JobOrder *task, Reply *refusal)
{
    WebRunner *runner = self;
    if (!runner->id)
        return pass_on(runner, "run", task->slot, refusal);
    g_clear_pointer(runner->kept, errand_free); /* of a try that lacked a drawing */
    g_autoptr(Errand) errand = errand_run(task->action, task->order, runner->host, stdout);
    json_t *answer = json_incref(errand_answer(errand));
    if (task->slot && errand_stays(errand))
        *runner->kept = g_steal_pointer(&errand);
    if (task->slot)
        json_object_set_new(answer, "id", *runner->kept ? json_string(runner->id) : json_null());
    return answer;
}

static GBytes *ask(void *self, const char *folder G_GNUC_UNUSED, const char *id, json_t *question,
                   Reply *refusal)
{
    WebRunner *runner = self;
    if (!*runner->kept)
        return pass_on(runner, "ask", id, refusal);
    GBytes *bytes = NULL;
    g_autoptr(json_t) answer = errand_ask(*runner->kept, question, &bytes);
    if (!bytes)
        *refusal = refuse_as_answered(answer);
    return bytes;
}

static void drop(void *self, const char *folder G_GNUC_UNUSED, const char *id)
{
    pass_on(self, "drop", id, NULL);
}

Runner web_runner(WebRunner *self)
{
    return (Runner){self, run, ask, drop};
}
