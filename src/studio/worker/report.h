/* What a job gave, as the JSON that templates/studio/types.js describes. */
#pragma once

#include "io/formats/record.h"
#include "jobs/common/deliver.h"

/* A text in any encoding, or null for NULL. */
json_t *report_text(const char *text);

json_t *report_diagnostics(const Context *context);

json_t *report_inputs(const Product *product);

/* The product, the rows and the pupils may each be NULL. */
json_t *report_product(const Product *product, Context *context);
json_t *report_class(const GArray *rows, const GArray *pupils);
