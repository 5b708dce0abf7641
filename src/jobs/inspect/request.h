/* What the user asks of these jobs. */
#pragma once

#include "io/formats/write.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/pick.h"
#include "jobs/common/source.h"
#include "print/typeset/look.h"

typedef struct {
    SourceRequest source;
    Recipe recipe;
    int count;
    PuzzleFormat format;
} GenerateRequest;

typedef struct {
    const char *const *paths; /* ends in NULL */
    PickRequest pick;         /* from the first of them */
    SourceRequest source;
    bool json;
    UserText attempt; /* its text is NULL if the puzzles themselves are to be checked */
    LookRequest look;
    Rendering rendering; /* of the attempt's picture */
} CheckRequest;

typedef struct {
    PickRequest pick;
    SourceRequest source;
    LookRequest look; /* only its words, unless it is a PDF */
    PaperSize paper;
    bool pdf, json;
    int row, column; /* of the one cell to explain, from 1; or 0 */
    Origin cell_origin;
} ExplainRequest;

typedef struct {
    PickRequest pick;
    LookRequest look;
    FormatRequest formats; /* for `all` */
    Rendering rendering;   /* for one drawing */
    SourceRequest source;
    double width;
    bool all, answer, pencil_marks;
} DrawRequest;

typedef struct {
    PickRequest pick;
    SourceRequest source;
    PuzzleFormat format;
} ConvertRequest;

bool generate_request(const JobInput *input, GenerateRequest *request, Context *context);
bool check_request(const JobInput *input, CheckRequest *request, Context *context);
bool explain_request(const JobInput *input, ExplainRequest *request, Context *context);
bool draw_request(const JobInput *input, DrawRequest *request, Context *context);
bool convert_request(const JobInput *input, ConvertRequest *request, Context *context);
