#include "jobs/book/contents/request.h"

#include "jobs/common/request.h"
#include "jobs/publication/recall.h"

#include <stdlib.h>

static SectionRequest read_section(const Settings *settings, Context *context)
{
    SectionRequest section = {.name = settings_section_name(settings),
                              .source = request_source(settings, context),
                              .size = settings_int_or(settings, KEY_SIZE, MAX_SIZE),
                              .count = settings_int(settings, KEY_COUNT),
                              .count_origin = settings_origin(settings, KEY_COUNT),
                              .per_page = request_per_page(settings, KEY_PER_PAGE),
                              .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS)};
    if (!section.source.from.count)
        request_one_level(settings, &section.level, context);
    return section;
}

/* A book with no [section] is one section, with the book's own settings. */
static void read_sections(const Settings *settings, BookRequest *request, Context *context)
{
    int count = settings_section_count(settings);
    request->section_count = MAX(count, 1);
    request->sections = g_new(SectionRequest, request->section_count);
    if (count == 0)
        request->sections[0] = read_section(settings, context);
    for (int i = 0; i < count; i++)
        request->sections[i] = read_section(settings_section(settings, i), context);
}

static Binding read_binding(const Settings *settings)
{
    BindingKind kind = (BindingKind)request_choice(settings, KEY_BINDING);
    return (Binding){.kind = kind,
                     .printer = binding_printer(settings_text(settings, KEY_PRINTER), kind),
                     .trim = settings_meaning(settings, KEY_TRIM).paper,
                     .stock = settings_is(settings, KEY_STOCK, "cream") ? STOCK_CREAM : STOCK_WHITE,
                     .signature = (int)strtol(settings_text(settings, KEY_SIGNATURE), NULL, 10),
                     .margin = request_length(settings, KEY_MARGIN),
                     .gutter = request_length(settings, KEY_GUTTER),
                     .spine = request_length(settings, KEY_SPINE),
                     .cover = settings_has(settings, KEY_COVER) ? settings_yes(settings, KEY_COVER)
                                                                : kind == BINDING_SCREEN,
                     .kind_origin = settings_origin(settings, KEY_BINDING),
                     .length_origin = settings_origin(
                         settings, kind == BINDING_HARDCOVER ? KEY_BINDING : KEY_PRINTER),
                     .trim_origin = settings_origin(settings, KEY_TRIM),
                     .cover_origin = settings_origin(settings, KEY_COVER)};
}

static UserText read_text(const Settings *settings, Key key)
{
    return (UserText){settings_text(settings, key), settings_origin(settings, key)};
}

/* Volumes that stand side by side get colours that are far apart. */
static Ink read_colour(const Settings *settings)
{
    static const char *const series[] = {"blue",   "red",  "green",  "plum",
                                         "orange", "teal", "yellow", "black"};
    Meaning colour = settings_meaning(settings, KEY_COVER_COLOUR);
    size_t place = (size_t)(settings_int_or(settings, KEY_VOLUME, 1) - 1) % G_N_ELEMENTS(series);
    if (!settings_has(settings, KEY_COVER_COLOUR))
        parse_colour(series[place], colour.inks, NULL);
    return (Ink){colour.inks[0], colour.inks[1], colour.inks[2], colour.inks[3]};
}

static CoverRequest read_cover(const Settings *settings, Context *context)
{
    bool has_image = settings_has(settings, KEY_COVER_IMAGE);
    const char *blurb = settings_text(settings, KEY_BLURB);
    CoverRequest cover = {.design = DESIGN_USUAL,
                          .colour = read_colour(settings),
                          .has_colour = settings_has(settings, KEY_COVER_COLOUR),
                          .blurb = read_text(settings, KEY_BLURB),
                          .blurb_is_file = blurb && value_is_file(KEY_BLURB, blurb),
                          .badge = settings_text(settings, KEY_BADGE)};
    if (settings_has(settings, KEY_COVER_DESIGN))
        cover.design = (DesignChoice)request_choice(settings, KEY_COVER_DESIGN);
    if (cover.design < DESIGN_PICTURE)
        return cover;
    cover.image = read_text(settings, KEY_COVER_IMAGE);
    if (!has_image && cover.design != DESIGN_USUAL && !settings_refused(settings, KEY_COVER_IMAGE))
        fail_input(at_key(context, settings, KEY_COVER_DESIGN),
                   "this design has no picture to show" REMEDY
                   "give it as `cover-image`, or choose another design");
    return cover;
}

BookRequest *book_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    BookRequest *request = g_new(BookRequest, 1);
    *request = (BookRequest){
        .folder = folder_name(input->build->folder),
        .fresh = settings_yes(settings, KEY_FRESH),
        .keeps_supplies = (input->build->replays || input->build->corrects) && !names_file(input) &&
                          !settings_has_directly(settings, KEY_FROM) &&
                          !settings_has_directly(settings, KEY_COUNT),
        .look = request_look(settings),
        .formats = request_formats(settings),
        .binding = read_binding(settings),
        .binding_doubted =
            settings_refused(settings, KEY_PRINTER) || settings_refused(settings, KEY_BINDING) ||
            settings_refused(settings, KEY_TRIM) || settings_refused(settings, KEY_SPINE),
        .source = request_source(settings, context),
        .replace = request_replace(settings, context),
        .imposition_origin = settings_origin(settings, KEY_IMPOSITION),
        .has_signature = settings_has(settings, KEY_SIGNATURE),
        .first_number = settings_int(settings, KEY_FIRST_NUMBER),
        .has_first_number = settings_has(settings, KEY_FIRST_NUMBER),
        .title = settings_text(settings, KEY_TITLE),
        .short_title = settings_text(settings, KEY_SHORT_TITLE),
        .subtitle = settings_text(settings, KEY_SUBTITLE),
        .author = settings_text(settings, KEY_AUTHOR),
        .publisher = settings_text(settings, KEY_PUBLISHER),
        .edition = settings_text(settings, KEY_EDITION),
        .isbn = settings_text(settings, KEY_ISBN),
        .year = settings_int_or(settings, KEY_YEAR, g_date_time_get_year(context->host->now)),
        .volume = settings_int(settings, KEY_VOLUME),
        .copyright = settings_text(settings, KEY_COPYRIGHT),
        .answers = (AnswerPlace)request_choice(settings, KEY_ANSWERS),
        .rules = (RulesLength)request_choice(settings, KEY_RULES),
        .openers = settings_has(settings, KEY_OPENERS)
                       ? (OpenerPlace)request_choice(settings, KEY_OPENERS)
                       : OPENERS_USUAL,
        .time_line = settings_yes(settings, KEY_TIME_LINE),
        .also_by = request_files(settings, KEY_ALSO_BY),
        .before = request_files(settings, KEY_BEFORE),
        .after = request_files(settings, KEY_AFTER),
        .hints = settings_yes(settings, KEY_HINTS),
        .qr_url = settings_text(settings, KEY_QR_URL),
        .answers_per_page = request_per_page(settings, KEY_ANSWERS_PER_PAGE),
        .price_text = read_text(settings, KEY_PRICE),
        .price = settings_meaning(settings, KEY_PRICE).price};
    request->look.is_tagged = request->binding.kind == BINDING_SCREEN;
    if (request->binding.kind != BINDING_SCREEN)
        request->imposition = (Imposition)request_choice(settings, KEY_IMPOSITION);
    if (request->binding.cover)
        request->cover = read_cover(settings, context);
    read_sections(settings, request, context);
    return request;
}

void book_request_free(BookRequest *request)
{
    g_free(request->replace.picks.selections);
    g_free(request->sections);
    g_free(request);
}
