#include "cli/command.h"
#include "cli/console.h"
#include "io/formats/write.h"
#include "jobs/common/source.h"

enum { CHUNK_BYTES = 32 << 10, HELD_BYTES = 30 << 20 };

typedef struct {
    PuzzleFormat format;
    GString *text;
    size_t print_from;
} Stream;

static bool print_puzzle(void *context, const Graded *dealt, GError **error)
{
    Stream *stream = context;
    return puzzle_write(stream->format, dealt, NULL, stream->text, error) &&
           (stream->text->len < stream->print_from || console_print(stream->text, error));
}

bool run_generate(Settings *settings, const char *const *arguments G_GNUC_UNUSED, GError **error)
{
    g_autoptr(Seen) seen = seen_new();
    int64_t seed = source_seed(settings);
    int size = settings_int_or(settings, KEY_SIZE, MAX_SIZE);
    Batch batch = {.stream = random_branch((Random){(uint64_t)seed}, UINT64_MAX),
                   .count = settings_int_or(settings, KEY_COUNT, 1),
                   .jobs = settings_jobs(settings),
                   .seen = seen};
    Level level = LEVEL_MEDIUM;
    if (!source_one_level(settings, LEVEL_MEDIUM, &level, error) ||
        !source_recipe(settings, size, level, &batch.recipe, error) ||
        !source_avoid(settings, seen, error))
        return false;
    if (!settings_has(settings, KEY_SEED))
        console_say("seed %" G_GINT64_FORMAT, (gint64)seed);
    /* Small puzzles can run out. They are held back, so that a refusal comes with no output. */
    g_autoptr(GString) text = g_string_new("");
    Stream stream = {(PuzzleFormat)settings_int(settings, KEY_FORMAT), text,
                     size < 6 ? HELD_BYTES : CHUNK_BYTES};
    return batch_stream(&batch, print_puzzle, &stream, error) && console_print(text, error);
}
