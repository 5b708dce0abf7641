/* How files spell the clues that lie over several cells. Each has a file of its own. */
#pragma once

#include "base/text.h"
#include "io/formats/clues.h"

/* A group as a file has it. */
typedef struct {
    Mark mark;
    const json_t *cells; /* a list of codes such as "r1c2" */
    long long total;     /* 0 for none, and negative if the file's is no number */
    size_t number;       /* by which an error may call it, unless it is 0 */
} GroupSpelling;

typedef struct {
    Marks marks;
    const char *noun;  /* in a message */
    const char *field; /* of a text grid */
    const char *key;   /* of a record's list */
    /* Fails on a count of cells, or a total, that cannot be. `name` is for the message. */
    bool (*check)(const GroupSpelling *group, int size, const char *name, Context *context);
    bool (*read_record)(const json_t *item, GroupSpelling *group, Context *context);
    void (*write_record)(const Puzzle *puzzle, const Group *group, GString *out);
    /* For a message, after the noun: "r1c1 + r1c2 = 3". */
    void (*describe)(const Puzzle *puzzle, const Group *group, GString *out);
    const char *own_key; /* tells its items from another clue's in the same list; or NULL */
    bool (*finish)(Puzzle *puzzle, Context *context); /* see groups_finish(); or NULL */
} GroupFormat;

extern const GroupFormat thermo_format, cage_format, calcudoku_format;
extern const GroupFormat *const group_formats[]; /* it ends in NULL */
const GroupFormat *group_format(Mark mark);

/* For a group whose digits all differ. */
static inline bool group_check_count(const GroupSpelling *group, int fewest, int size,
                                     const char *name, Context *context)
{
    int count = (int)json_array_size(group->cells);
    return (count >= fewest && count <= size) ||
           fail_input(context,
                      "%s has %d cell%s" REMEDY
                      "list %d to %d, as its digits all differ, each like \"r1c1\"",
                      name, count, text_plural(count), fewest, size);
}

/* Checks the group, and adds it to the puzzle. */
bool group_read(Puzzle *puzzle, GroupSpelling group, Context *context);

/* Checks the groups together, once they are all read. */
bool groups_finish(Puzzle *puzzle, Context *context);
