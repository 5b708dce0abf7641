#include "support/model.h"

#include "engine/puzzle/identity.h"

#include <glib/gstdio.h>

typedef struct {
    const char *records, *input;
} Snapshot;

Model model_new(const char *job, const char *input, uint64_t seed)
{
    print_message("sequence %d\n", (int)seed);
    const char *start = format("sequence-%d", (int)seed);
    assert_int_equal(g_mkdir(start, 0777) + g_chdir(start), 0);
    return (Model){
        job,
        input,
        format("out/%s", job),
        {seed},
        keep(g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref),
        keep(g_hash_table_new(g_str_hash, g_str_equal), (GDestroyNotify)g_hash_table_unref)};
}

void model_seeds(uint64_t usual, uint64_t *first, uint64_t *last)
{
    const char *range = g_getenv("SEQUENCES");
    char *rest = NULL;
    *first = range ? g_ascii_strtoull(range, &rest, 10) : 0;
    *last = !range ? usual - 1 : *rest ? g_ascii_strtoull(rest + 1, NULL, 10) : *first;
}

const char *id_of(const Entry *entry)
{
    return format("%s", puzzle_id(&entry->graded.puzzle).text);
}

const char *model_path(const Model *model, const char *name)
{
    return format("%s/%s", model->folder, name);
}

Collection *model_puzzles(const Model *model)
{
    return puzzles_in(model_path(model, "puzzles.jsonl"));
}

static const Snapshot *latest(const Model *model)
{
    return model->versions->len ? model->versions->pdata[model->versions->len - 1] : NULL;
}

const char *model_run(Model *model, const char *arguments)
{
    const char *records = model_path(model, "puzzles.jsonl");
    print_message("  %s\n", arguments);
    const char *report = ok("kropki %s %s -o %s", model->job, arguments, model->folder);
    ok("kropki check %s", records);
    const Collection *puzzles = model_puzzles(model);
    for (int i = 0; i < collection_count(puzzles); i++)
        assert_false(g_hash_table_contains(model->rejected, id_of(collection_at(puzzles, i))));
    Snapshot now = {read_file(records), model->input ? read_file(model->input) : NULL};
    if (!latest(model) || strcmp(latest(model)->records, now.records) != 0)
        g_ptr_array_add(model->versions, g_memdup2(&now, sizeof now));
    return report;
}

void model_reject(Model *model, const Entry *entry)
{
    g_hash_table_add(model->rejected, (char *)id_of(entry));
}

bool model_undo(Model *model)
{
    if (model->versions->len < 2)
        return false;
    g_ptr_array_set_size(model->versions, (int)model->versions->len - 1);
    print_message("  --undo\n");
    ok("kropki %s --undo -o %s", model->job, model->folder);
    assert_string_equal(read_file(model_path(model, "puzzles.jsonl")), latest(model)->records);
    if (model->input)
        write_file(model->input, latest(model)->input);
    const Collection *puzzles = model_puzzles(model);
    for (int i = 0; i < collection_count(puzzles); i++)
        g_hash_table_remove(model->rejected, id_of(collection_at(puzzles, i)));
    return true;
}

void model_move(Model *model)
{
    int way = random_below(&model->random, 3);
    if (way == 0) {
        ok("mkdir .moved; mv * .moved; mv .moved moved");
        assert_int_equal(g_chdir("moved"), 0);
        return;
    }
    const char *folder = format("%s-%d", model->folder, way);
    if (way == 1)
        ok("mkdir %s; cp -r %s/* %s; rm -r %s", folder, model->folder, folder, model->folder);
    else
        ok("mv %s %s", model->folder, folder);
    model->folder = folder;
}
