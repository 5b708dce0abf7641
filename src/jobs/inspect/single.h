/* One puzzle alone: as a picture, or with its solve. */
#pragma once

#include "io/formats/collection.h"
#include "print/typeset/look.h"

/* The grid, or its answer, at exactly the `width` setting. */
Page *single_picture(Look *look, const Graded *graded, GError **error);

/* Each puzzle's rules and solve, from a fresh page. */
Document *single_explanations(Look *look, const Collection *puzzles, GError **error);
