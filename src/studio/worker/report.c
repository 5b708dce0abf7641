#include "studio/worker/report.h"

#include "base/text.h"
#include "io/class_list/class_list.h"
#include "io/class_list/rows.h"
#include "jobs/jobs.h"

json_t *report_text(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

static json_t *report_origin(const Origin *origin)
{
    return json_pack("{s:o, s:i, s:o, s:i}", "file", report_text(origin->file), "line",
                     origin->line, "key", report_text(origin->key), "section", origin->section);
}

static json_t *report_facts(const char *const *tag)
{
    json_t *facts = json_object();
    for (int i = 1; tag && tag[i]; i += 2)
        json_object_set_new(facts, tag[i], report_text(tag[i + 1]));
    return facts;
}

json_t *report_diagnostics(const Context *context)
{
    json_t *all = json_array();
    for (int i = 0; i < context_count(context); i++) {
        const Diagnostic *one = context_diagnostic(context, i);
        const char *severity = diagnostic_is_error(one)            ? "error"
                               : one->severity == SEVERITY_WARNING ? "warning"
                                                                   : "note";
        json_array_append_new(
            all, json_pack("{s:s, s:o, s:o, s:o, s:o, s:s?, s:o}", "severity", severity, "message",
                           report_text(one->message), "remedy", report_text(one->remedy), "origin",
                           report_origin(&one->origin), "namedBy", report_origin(&one->named_by),
                           "tag", one->tag ? one->tag[0] : NULL, "facts", report_facts(one->tag)));
    }
    return all;
}

static void add_spots(json_t *spots, const Page *page, int number)
{
    for (guint i = 0; i < page->spots->len; i++) {
        const PageSpot *spot = &g_array_index(page->spots, PageSpot, i);
        json_array_append_new(spots,
                              json_pack("{s:i, s:f, s:f, s:f, s:s}", "page", number, "x", spot->x,
                                        "y", spot->y, "side", spot->side, "id", spot->id.text));
    }
}

static json_t *report_file(const ProductFile *file)
{
    const Document *document = file->document;
    bool whole = document && file->page == ALL_PAGES;
    int first = whole ? 0 : file->page, pages = whole ? document_count(document) : document != NULL;
    const Page *page = pages ? document_page(document, first) : &(Page){0};
    json_t *spots = json_array(), *starts = json_object();
    for (int i = 0; i < pages; i++) {
        const Page *each = document_page(document, first + i);
        add_spots(spots, each, i);
        if (each->source)
            json_object_set_new(starts, each->source, json_integer(i));
    }
    return json_pack("{s:o, s:i, s:f, s:f, s:b, s:o, s:o}", "name", report_text(file->name),
                     "pages", pages, "width", page->width, "height", page->height,
                     "startsWithCover", whole && document->starts_with_cover, "spots", spots,
                     "starts", starts);
}

/* NULL if it cannot be made. */
static char *render_text(const ProductFile *file, Context *context)
{
    g_autoptr(GBytes) bytes = file ? product_render(file, context) : NULL;
    gsize length = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    return bytes ? g_strndup(length ? text : "", length) : NULL;
}

json_t *report_product(const Product *product, Context *context)
{
    json_t *files = json_array();
    g_autofree char *shown = NULL;
    for (int i = 0; product && i < product_count(product); i++) {
        const ProductFile *file = product_file(product, i);
        if (!file->name && !shown)
            shown = render_text(file, context);
        else if (file->name && !file->is_state)
            json_array_append_new(files, report_file(file));
    }
    return json_pack("{s:o, s:o}", "files", files, "text", report_text(shown));
}

json_t *report_inputs(const Product *product)
{
    json_t *paths = json_array();
    g_autoptr(GPtrArray) inputs = product_inputs(product);
    for (guint i = 0; i < inputs->len; i++)
        json_array_append_new(paths, report_text(inputs->pdata[i]));
    return paths;
}

static json_t *report_pupil(const Pupil *pupil)
{
    return json_pack("{s:o, s:s?, s:o, s:s?, s:b, s:i}", "name", report_text(pupil->name), "level",
                     pupil->level == LEVEL_UNGRADED ? NULL : level_names[pupil->level], "size",
                     pupil->size ? json_integer(pupil->size) : json_null(), "variant",
                     pupil->has_variant ? variant_names[pupil->variant] : NULL, "largePrint",
                     pupil->large_print, "line", pupil->line);
}

static json_t *report_header(const GArray *rows)
{
    g_autoptr(GPtrArray) uses = g_ptr_array_new();
    int line = rows ? class_list_header(rows, uses) : 0;
    json_t *words = json_array();
    for (guint i = 0; i < uses->len; i++)
        json_array_append_new(words, json_string(uses->pdata[i]));
    return json_pack("{s:i, s:o}", "line", line, "uses", words);
}

json_t *report_class(const GArray *rows, const GArray *pupils)
{
    json_t *table = json_array(), *read = pupils ? json_array() : json_null();
    for (guint i = 0; rows && i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        json_t *cells = json_array();
        for (guint column = 0; column < row->cells->len; column++)
            json_array_append_new(cells, report_text(row_cell(row, (int)column)));
        json_array_append_new(table, json_pack("{s:o, s:i}", "cells", cells, "line", row->line));
    }
    for (guint i = 0; pupils && i < pupils->len; i++)
        json_array_append_new(read, report_pupil(&g_array_index(pupils, Pupil, i)));
    return json_pack("{s:o, s:o, s:o}", "rows", table, "header", report_header(rows), "pupils",
                     read);
}
