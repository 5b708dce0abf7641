#include "print/markdown/tree.h"

#include <cmark-gfm-core-extensions.h>

enum { MOST_INDENTS = 8 };

static cmark_node *parse_lines(char **lines)
{
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_VALIDATE_UTF8 |
                                            CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    g_autofree char *text = g_strjoinv("\n", lines);
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return root;
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void remove_indent(char *line)
{
    char *tab = strchr(line, '\t'), *spaces = strstr(line, "    ");
    char *indent = tab && (!spaces || tab < spaces) ? tab : spaces;
    if (!indent)
        return;
    const char *rest = indent + (indent == tab ? 1 : 4);
    memmove(indent, rest, strlen(rest) + 1);
}

/* Writers indent paragraphs, and cmark takes those for code. Returns whether there were any. */
static bool outdent_code(cmark_node *root, char **lines, int count)
{
    bool found = false;
    g_autoptr(cmark_iter) iterator = cmark_iter_new(root);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        int length = 0, offset = 0;
        char fence = 0;
        if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK ||
            cmark_node_get_fenced(node, &length, &offset, &fence))
            continue;
        int first = cmark_node_get_start_line(node) - 1;
        int end = MIN(count, first + count_lines(cmark_node_get_literal(node)));
        for (int i = first; i < end; i++)
            remove_indent(lines[i]);
        found = true;
    }
    return found;
}

static int count_cells(const char *row)
{
    g_autofree char *copy = g_strchomp(g_strdup(row + strspn(row, " \t>")));
    int count = 1;
    for (const char *c = copy; *c; c++)
        count += *c == '|' && c > copy && c[-1] != '\\' && c[1 + strspn(c + 1, " \t|")];
    return count;
}

/* cmark drops the cells that a table's head has no column for, and footnotes with no mark. */
static void warn_of_losses(cmark_node *root, char **lines, int count, const Source *source,
                           const char *path, Context *context)
{
    g_autofree bool *kept = g_new0(bool, count);
    g_autoptr(cmark_iter) iterator = cmark_iter_new(root);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        int line = CLAMP(cmark_node_get_start_line(node), 1, count);
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
            kept[line - 1] = true;
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            for (int i = MIN(count, line + count_lines(cmark_node_get_literal(node))); i > line;
                 i--)
                kept[i - 1] = true;
        if (node_is(node, "table_row") &&
            count_cells(lines[line - 1]) >
                cmark_gfm_extensions_get_table_columns(cmark_node_parent(node)))
            warn(at_line(context, path, source_line(source, line)),
                 "this row has more cells than the table's head, and they are left out" REMEDY
                 "add a column to the head, or write \\| for a bar within a cell");
    }
    g_autoptr(GRegex) definition = g_regex_new("^[ >]*\\[\\^[^]\\s]+\\]:", G_REGEX_RAW, 0, NULL);
    for (int i = 0; i < count; i++)
        if (!kept[i] && g_regex_match(definition, lines[i], 0, NULL))
            warn(at_line(context, path, source_line(source, i + 1)),
                 "this footnote is left out, since no mark leads to it" REMEDY
                 "put its [^name] in the text, and give each footnote a name of its own");
}

/* cmark-gfm keeps its extensions and their special characters in global tables. */
G_LOCK_DEFINE_STATIC(cmark);

cmark_node *tree_parse(const Source *source, const char *path, Context *context)
{
    G_LOCK(cmark);
    cmark_gfm_core_extensions_ensure_registered();
    g_autofree char *text = g_strconcat(source->text->str, "\n", NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int count = (int)g_strv_length(lines);
    cmark_node *root = parse_lines(lines);
    for (int i = 0; i < MOST_INDENTS && outdent_code(root, lines, count); i++) {
        cmark_node_free(root);
        root = parse_lines(lines);
    }
    G_UNLOCK(cmark);
    warn_of_losses(root, lines, count, source, path, context);
    cmark_consolidate_text_nodes(root);
    return root;
}
