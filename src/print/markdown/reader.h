/* The state of a walk through the tree, and the block that it is filling. Private to
 * print/markdown/. */
#pragma once

#include "base/limits.h"
#include "print/markdown/markdown.h"
#include "print/markdown/tree.h"

/* A footnote on its way from the tree to a block. */
typedef struct {
    cmark_node *definition;
    int number;
    GArray *
        blocks; /* those of its Footnote, to be filled once the text is read; NULL until its mark */
    GArray *host; /* the array that holds the Footnote */
} Note;

typedef struct {
    const Source *source;
    const char *path;
    ProseHabits habits;
    Context *context;
    bool refused; /* something in it cannot be printed */
    int line;     /* of the source */

    GArray *blocks;       /* where finished ones go: the file's, a table's or a footnote's */
    Block block;          /* the one in hand */
    GArray *held;         /* pictures that wait for the end of a heading or a table */
    GArray *around_table; /* where they go again when the table in hand ends */
    bool in_table;
    int heading, depth, lists;
    int next_number[LIMIT_MARKDOWN_NESTING + 1]; /* at each depth; -1 in a list of bullets */
    char *marker;                                /* for the next block */
    int bold, italic, struck, verbatim;
    unsigned link_start;         /* in the text of the block in hand */
    int divisions, centred_from; /* how many are open, and which is the first to centre; or 0 */

    GArray *notes;       /* of Note, as cmark numbers them */
    GQueue unread;       /* of Note */
    const Note *in_note; /* the one being read, or NULL */
    int note_count;

    GHashTable *pictures; /* by address; NULL for one that was refused */
    GRegex *stray_markup;
} Reader;

#define at_reader(reader)                                                                          \
    at_line((reader)->context, (reader)->path, source_line((reader)->source, (reader)->line))

/* Reports an error, after which the walk goes on, to find any others. */
#define reader_refuse(reader, ...)                                                                 \
    ((reader)->refused = true, context_add(at_reader(reader), SEVERITY_BAD_INPUT, __VA_ARGS__))

void reader_start(Reader *reader, const Source *source, const char *path, ProseHabits habits,
                  Context *context);
void reader_clear(Reader *reader);

/* Adds to the block in hand. Outside code, runs of spaces become one. */
void reader_add_text(Reader *reader, const char *text);
void reader_add_verbatim(Reader *reader, const char *text);
/* The same for text that the user meant as words: it warns if that looks like markup. */
void reader_add_words(Reader *reader, const char *text);
void reader_warn_of_markup(Reader *reader, const char *markup);

/* Finishes the block in hand, even if it is empty. The result lasts until the next is added. */
Block *reader_take_block(Reader *reader);
/* Finishes it if it holds anything. Within a cell, this only starts a new line. */
void reader_end_block(Reader *reader);
/* Ends it, and adds an empty one of another kind. */
Block *reader_add_block(Reader *reader, BlockKind kind);

/* Any other is printed as it stands, with a warning. */
void reader_add_tag(Reader *reader, const char *tag);

/* The value of `name=` in a tag or in Pandoc's braces, or NULL. */
char *attribute_value(const char *attributes, const char *name);

/* What stands within a line: words, emphasis, links and marks. Private to print/markdown/. */
void visit_inline(Reader *reader, cmark_node *node, bool entering);

/* `width` is as in HTML or Pandoc: 200, 5cm, 50%. It and the caption may be NULL or empty. */
void reader_add_picture(Reader *reader, const char *address, const char *width,
                        const char *caption);

/* Adds those that stood in the heading or the table that has just ended. */
void reader_release_pictures(Reader *reader);

/* The tree's paragraphs, lists and tables as blocks. Private to print/markdown/. */
bool walk_tree(Reader *reader, cmark_node *root, GArray *blocks);
