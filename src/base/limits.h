/* Every limit on input and work. docs/limits.md lists them for users. */
#pragma once

enum {
    LIMIT_PUZZLE_FILE_BYTES = 500 * 1000 * 1000,
    LIMIT_STATE_BYTES = 500 * 1000 * 1000,
    LIMIT_RECODED_BYTES = 50 * 1000 * 1000,  /* a file that is not UTF-8 is held twice */
    LIMIT_TYPED_FILE_BYTES = 1000 * 1000,    /* settings, class lists, Markdown, languages */
    LIMIT_MARKDOWN_BYTES = 50 * 1000 * 1000, /* with the pictures that are embedded in it */
    LIMIT_WORKBOOK_BYTES = 20 * 1000 * 1000, /* an xlsx file, and each part of it unpacked */
    LIMIT_FONT_BYTES = 50 * 1000 * 1000,
    LIMIT_PICTURE_BYTES = 100 * 1000 * 1000,
    LIMIT_SVG_BYTES = 20 * 1000 * 1000,
    LIMIT_SVG_PIXELS = 50 * 1000 * 1000, /* of the bitmaps in it */
    LIMIT_SVG_NESTING = 200,
    LIMIT_LINE_BYTES = 1000 * 1000, /* also one JSON value, and a link once unpacked */
    LIMIT_VALUE_CHARACTERS = 2000,
    LIMIT_MARKDOWN_NESTING = 32,
    LIMIT_PARAGRAPH_CHARACTERS = 30 * 1000, /* Pango's positions overflow not far beyond */
    LIMIT_TABLE_COLUMNS = 20,
    LIMIT_ORNAMENTS = 100,
    LIMIT_PUZZLES_READ = 1000 * 1000,
    LIMIT_PUZZLES_GENERATED = 10 * 1000 * 1000,
    LIMIT_PUZZLES_PRINTED = 20 * 1000,
    LIMIT_PUZZLES_PLAYED = 5000,
    LIMIT_SECTIONS = 500,
    LIMIT_VOLUMES = 999,
    LIMIT_PAGES = 5000,
    LIMIT_PUPILS = 1000,
    LIMIT_CLASS_LIST_ROWS = 2 * LIMIT_PUPILS,
    LIMIT_DAYS = 3700,
    LIMIT_PUZZLES_A_DAY = 12,
    LIMIT_PUZZLE_NAME_CHARACTERS = 40,
    LIMIT_IMAGE_PIXELS = 100 * 1000 * 1000,
    LIMIT_IMAGE_SIDE = 30 * 1000,
    LIMIT_SEARCH_BRANCHES = 2 * 1000 * 1000,
    LIMIT_DIAGNOSES = 200, /* broken puzzles that one check says more about */
    LIMIT_JOBS = 256,
    LIMIT_WARNINGS = 50, /* that one run reports */
    LIMIT_ERRORS = 200,
};
