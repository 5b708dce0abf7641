#include "io/settings/table.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/text.h"
#include "engine/puzzle/level.h"
#include "engine/puzzle/puzzle.h"
#include "engine/puzzle/symmetry.h"
#include "engine/solve/technique.h"

#include <string.h>

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    LAYOUTS = FOR_BOOK | FOR_WORKSHEET | FOR_DAILY,
    PRINTED = LAYOUTS | FOR_SECTION,
    DEALT = PRINTED | FOR_GENERATE,
    DRAWN = LAYOUTS | FOR_DRAW,
    WORDED = LAYOUTS | FOR_EXPLAIN | FOR_PLAY | FOR_DRAW | FOR_CHECK,
    PICKING = FOR_EXPLAIN | FOR_DRAW | FOR_CONVERT,
};

const char *const topic_headings[TOPIC_COUNT] = {
    [TOPIC_CLASS] = "The class",
    [TOPIC_DAYS] = "The calendar",
    [TOPIC_PICK] = "Picking from the file",
    [TOPIC_PUZZLES] = "Puzzles",
    [TOPIC_TITLE] = "Title and credits",
    [TOPIC_CONTENTS] = "What is printed",
    [TOPIC_LOOK] = "Look and language",
    [TOPIC_PAGE] = "Size and layout",
    [TOPIC_COVER] = "The cover",
    [TOPIC_PRINTING] = "Printing",
    [TOPIC_CORRECTIONS] = "Corrections",
    [TOPIC_RULES] = "Finer points of the puzzles",
    [TOPIC_OUTPUT] = "Output",
};

const Setting setting_table[SETTING_COUNT] = {
    [KEY_PUPILS] = {"pupils", TYPE_NUMBER, FOR_WORKSHEET, TOPIC_CLASS, .least = 1,
                    .most = LIMIT_PUPILS, .help = "Make this many different sheets."},
    [KEY_NAMES] = {"names", TYPE_PATH, FOR_WORKSHEET, TOPIC_CLASS,
                   .help = "A class list, as xlsx or CSV: names, and if you like a level, size, "
                           "variant or large print."},
    [KEY_NAME_COLUMN] = {"name-column", TYPE_TEXT, FOR_WORKSHEET, TOPIC_CLASS, .list = true,
                         .needs = NEEDS_CLASS_LIST,
                         .help = "The class list's column of names, by its header or number; or "
                                 "several, first name first."},
    [KEY_LEVEL_COLUMN] = {"level-column", TYPE_TEXT, FOR_WORKSHEET, TOPIC_CLASS,
                          .needs = NEEDS_CLASS_LIST,
                          .help = "The list's column of levels, by its header or number, or none."},
    [KEY_GROUPS] = {"groups", TYPE_TEXT, FOR_WORKSHEET, TOPIC_CLASS, .list = true,
                    .needs = NEEDS_CLASS_LIST,
                    .help =
                        "The list's own words for levels, as in \"Support: easy, Core: medium\"."},
    [KEY_NAME_FONT] =
        {"name-font", TYPE_PATH, FOR_WORKSHEET, TOPIC_CLASS, .list = true,
         .needs = NEEDS_CLASS_LIST,
         .help = "Font files for names in other scripts. By default this machine's are tried."},
    [KEY_SAME_SHEET] = {"same-sheet", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_CLASS, .needs = NEEDS_CLASS,
                        .help = "Pupils of one level get the same puzzles, with a one-page key."},
    [KEY_WEEKS] =
        {"weeks", TYPE_NUMBER, FOR_WORKSHEET, TOPIC_CLASS, .least = 1, .most = 52,
         .help = "A course of this many sheets for each pupil, rising gently. The variant, size, "
                 "technique and symbols may then be lists, with an item for each week."},

    [KEY_START] = {"start", TYPE_DATE, FOR_DAILY, TOPIC_DAYS,
                   .help = "The first day. By default the day after the folder's last issue, or "
                           "today."},
    [KEY_DAYS] = {"days", TYPE_NUMBER, FOR_DAILY, TOPIC_DAYS, .least = 1, .most = LIMIT_DAYS,
                  .fallback = "7", .help = "Calendar days, skipped ones included."},
    [KEY_SKIP] = {"skip", TYPE_DAY_RANGE, FOR_DAILY, TOPIC_DAYS, .list = true,
                  .help = "Days with no issue: weekdays, dates, days of every year like 12-25, or "
                          "ranges like sat..sun."},
    [KEY_WEEKLY] = {"weekly", TYPE_CHOICE, FOR_DAILY, TOPIC_DAYS, .choices = weekday_names,
                    .help = "The day of a weekly paper. Its variants, levels and sizes take turns, "
                            "from issue to issue."},

    [KEY_NUMBER] =
        {"number", TYPE_NUMBER, PICKING | FOR_CHECK, TOPIC_PICK, .least = 1, .most = 1e9,
         .help = "Pick the puzzle whose record has this number, or else this place in the file."},
    [KEY_ID] = {"id", TYPE_TEXT, PICKING | FOR_CHECK, TOPIC_PICK,
                .help =
                    "Pick the puzzle with this id; or with a sheet's code, its puzzle `number`."},
    [KEY_DATE] = {"date", TYPE_DATE, PICKING | FOR_CHECK, TOPIC_PICK,
                  .help = "Pick the newspaper's puzzle of this day."},
    [KEY_PUZZLE] = {"puzzle", TYPE_TEXT, PICKING | FOR_CHECK | FOR_PLAY, TOPIC_PICK,
                    .help = "Pick the puzzle of this name, where a newspaper has several a day."},
    [KEY_CELL] = {"cell", TYPE_CELL, FOR_EXPLAIN, TOPIC_PICK,
                  .help = "Explain only what this cell needs, as in r3c4."},
    [KEY_UNTIL] = {"until", TYPE_DATE, FOR_PLAY, TOPIC_PICK,
                   .help = "Leave out the issues after this day, so that the page holds no answer "
                           "to them. By default today."},
    [KEY_ALL] = {"all", TYPE_YES_NO, FOR_DRAW, TOPIC_PICK,
                 .help = "Draw every puzzle and answer into a folder, with an index.csv."},

    [KEY_ATTEMPT] = {"attempt", TYPE_PATH, FOR_CHECK, TOPIC_PICK,
                     .help = "A solver's grid, as a file or as its digits by rows: say which clues "
                             "it breaks. With `output`, draw it too."},

    [KEY_VARIANT] = {"variant", TYPE_CHOICE, DEALT & ~FOR_DAILY, TOPIC_PUZZLES, .by_week = true,
                     .choices = variant_names, .fallback = "kropki", .needs = NEEDS_RECIPE,
                     .help = "The kind of puzzle. For Futoshiki, give greater-than and no boxes."},
    [KEY_DAILY_VARIANT] = {"variant", TYPE_CHOICE, FOR_DAILY | FOR_PUZZLE, TOPIC_PUZZLES,
                           .list = true, .choices = variant_names, .fallback = "kropki",
                           .needs = NEEDS_RECIPE,
                           .help = "The kind of puzzle: one for all days, or seven, Monday to "
                                   "Sunday, or any number for a weekly paper."},
    [KEY_SIZE] = {"size", TYPE_SIZE, DEALT | FOR_PUZZLE, TOPIC_PUZZLES, .by_week = true,
                  .least = MIN_SIZE, .most = MAX_SIZE, .needs = NEEDS_RECIPE,
                  .help = "Cells along a side, 4 to 9. By default 9, or 6 on a worksheet."},
    [KEY_LEVEL] = {"level", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_PUZZLES, .list = true,
                   .choices = level_names, .needs = NEEDS_RECIPE,
                   .help = "By default medium, or easy on a worksheet, which takes a list too."},
    [KEY_COUNT] = {"count", TYPE_NUMBER, DEALT & ~FOR_DAILY, TOPIC_PUZZLES, .least = 1,
                   .most = LIMIT_PUZZLES_GENERATED,
                   .help = "How many puzzles: 1 from generate, 20 in a section, a pageful for each "
                           "pupil."},
    [KEY_LEVELS] =
        {"levels", TYPE_CHOICE, FOR_DAILY | FOR_WORKSHEET | FOR_PUZZLE, TOPIC_PUZZLES, .list = true,
         .choices = level_names, .needs = NEEDS_RECIPE,
         .help = "Daily: seven levels, Monday to Sunday, or any number for a weekly paper; by "
                 "default they rise from easy to expert. Worksheet: the levels on each sheet."},
    [KEY_SIZES] = {"sizes", TYPE_SIZE, FOR_DAILY | FOR_PUZZLE, TOPIC_PUZZLES, .list = true,
                   .least = MIN_SIZE, .most = MAX_SIZE, .needs = NEEDS_RECIPE,
                   .help = "Seven sizes, Monday to Sunday."},
    [KEY_SEED] = {"seed", TYPE_NUMBER, DEALT, TOPIC_PUZZLES, .most = 9007199254740991.0,
                  .needs = NEEDS_DEALING,
                  .help = "The same seed deals the same puzzles. By default one is drawn."},
    [KEY_AVOID] = {"avoid", TYPE_PATH, DEALT, TOPIC_PUZZLES, .list = true,
                   .help = "Puzzle files whose puzzles must not come again."},
    [KEY_FROM] = {"from", TYPE_PATH, PRINTED | FOR_PUZZLE, TOPIC_PUZZLES, .list = true,
                  .help = "Print the puzzles of these files or links instead of dealing."},
    [KEY_ALLOW_UNGRADED] = {"allow-ungraded", TYPE_YES_NO,
                            PRINTED | FOR_CHECK | FOR_PLAY | FOR_PUZZLE, TOPIC_PUZZLES,
                            .needs = NEEDS_OUTSIDE,
                            .help = "Accept a puzzle that has one solution but may need guessing."},
    [KEY_FIRST_NUMBER] = {"first-number", TYPE_NUMBER, FOR_BOOK | FOR_DAILY | FOR_PUZZLE,
                          TOPIC_PUZZLES, .least = 1, .most = 900000, .fallback = "1",
                          .help = "The first puzzle's number, to go on from an earlier series."},
    [KEY_FOLLOWS] = {"follows", TYPE_PATH, FOR_BOOK, TOPIC_PUZZLES,
                     .help = "The book file of the volume before. This one takes its keys and "
                             "sections, goes on with its numbers, and repeats no earlier volume."},
    [KEY_EDITION_OF] = {"edition-of", TYPE_PATH, FOR_BOOK, TOPIC_PUZZLES,
                        .help = "The file of a book whose puzzles this one prints, with their "
                                "corrections."},

    [KEY_TITLE] = {"title", TYPE_TEXT, LAYOUTS | FOR_PLAY | FOR_PUZZLE, TOPIC_TITLE,
                   .help = "The title."},
    [KEY_SUBTITLE] = {"subtitle", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE,
                      .help = "Printed under the title."},
    [KEY_SHORT_TITLE] = {"short-title", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE, .needs = NEEDS_PAPER,
                         .help =
                             "For the running heads and the spine, where the title is too long."},
    [KEY_AUTHOR] = {"author", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE,
                    .help = "For the title page and the cover."},
    [KEY_PUBLISHER] = {"publisher", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE,
                       .help = "For the copyright page and the cover."},
    [KEY_YEAR] = {"year", TYPE_NUMBER, FOR_BOOK, TOPIC_TITLE, .least = 1900, .most = 9999,
                  .help = "The year of copyright. By default this year."},
    [KEY_EDITION] = {"edition", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE,
                     .help = "Such as \"Second edition\", or 2."},
    [KEY_ISBN] = {"isbn", TYPE_ISBN, FOR_BOOK, TOPIC_TITLE,
                  .help = "For the copyright page and the barcode. Its check digit is verified."},
    [KEY_COPYRIGHT] = {"copyright", TYPE_TEXT, FOR_BOOK, TOPIC_TITLE,
                       .help =
                           "Your own notice, in place of the usual one. \\n starts a paragraph."},
    [KEY_VOLUME] =
        {"volume", TYPE_NUMBER, FOR_BOOK, TOPIC_TITLE, .least = 1, .most = LIMIT_VOLUMES,
         .help =
             "Its number in a series, for the title page and the cover's badge, spine and colour."},
    [KEY_LOGO] =
        {"logo", TYPE_PATH, LAYOUTS | FOR_PLAY | FOR_PUZZLE, TOPIC_TITLE,
         .help = "A PNG, JPEG, WebP or SVG file, for the title page and cover, or the head of a "
                 "sheet, column or play page."},
    [KEY_COLOUR] = {"colour", TYPE_SCREEN_COLOUR, FOR_PLAY, TOPIC_TITLE,
                    .help =
                        "Your site's colour, such as #c8102e, for the page's buttons and rules."},
    [KEY_FOOTER] = {"footer", TYPE_TEXT, LAYOUTS | FOR_PUZZLE, TOPIC_TITLE,
                    .help = "A line of your own at the foot of each page or column."},

    [KEY_ANSWERS] = {"answers", TYPE_CHOICE, FOR_BOOK, TOPIC_CONTENTS,
                     .choices = CHOICES("end", "section", "none"), .fallback = "end",
                     .help = "Where the answers go: at the end, after each section, or nowhere."},
    [KEY_DAILY_ANSWERS] = {"answers", TYPE_CHOICE, FOR_DAILY | FOR_PUZZLE, TOPIC_CONTENTS,
                           .choices = CHOICES("previous", "same", "none"), .fallback = "previous",
                           .help = "Which answer an issue has: the previous issue's, its own as a "
                                   "file for another page, or none."},
    [KEY_ANSWER_PAGE] = {"answer-page", TYPE_TEXT, FOR_DAILY | FOR_PUZZLE, TOPIC_CONTENTS,
                         .needs = NEEDS_ANSWER_FILE,
                         .help = "The page that the answer goes on, such as 31 or B7."},
    [KEY_ANSWER_BLOCK] = {"answer-block", TYPE_LENGTH, FOR_DAILY, TOPIC_CONTENTS, .least = 28,
                          .most = 2880, .needs = NEEDS_ANSWERS,
                          .help = "Put a day's answers together, in one file of this width."},
    [KEY_RULES] = {"rules", TYPE_CHOICE, FOR_BOOK, TOPIC_CONTENTS,
                   .choices = CHOICES("full", "short", "none"), .fallback = "full",
                   .help = "With short, there is no worked example and no tips."},
    [KEY_HINTS] = {"hints", TYPE_YES_NO, FOR_BOOK, TOPIC_CONTENTS,
                   .help = "Say where each puzzle is hardest, and what to look for there."},
    [KEY_SHOW_LEVEL] = {"show-level", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_CONTENTS, .fallback = "yes",
                        .help = "With no, only the teacher's key names the levels."},
    [KEY_DEMONSTRATION] = {"demonstration", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_CONTENTS,
                           .help = "Add a large grid for the board, with its steps in the key."},
    [KEY_SLIDES] = {"slides", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_CONTENTS,
                    .help =
                        "Write slides.pdf: a demonstration for the board, a move on each slide."},
    [KEY_ANSWER] = {"answer", TYPE_YES_NO, FOR_DRAW, TOPIC_CONTENTS,
                    .help = "Draw the answer; with `all`, the answers alone."},
    [KEY_PENCIL_MARKS] = {"pencil-marks", TYPE_YES_NO, DRAWN | FOR_SECTION | FOR_PUZZLE,
                          TOPIC_CONTENTS, .needs = NEEDS_EMPTY_CELLS,
                          .help = "Print the candidates in the empty cells, for beginners."},
    [KEY_BEFORE] = {"before", TYPE_PATH, FOR_BOOK, TOPIC_CONTENTS, .list = true,
                    .help = "Markdown files to print before the puzzles."},
    [KEY_AFTER] = {"after", TYPE_PATH, FOR_BOOK, TOPIC_CONTENTS, .list = true,
                   .help = "Markdown files to print after the answers."},
    [KEY_ALSO_BY] = {"also-by", TYPE_PATH, FOR_BOOK, TOPIC_CONTENTS,
                     .help = "A Markdown file, to face the title page behind a half-title."},
    [KEY_OPENERS] = {"openers", TYPE_CHOICE, FOR_BOOK, TOPIC_CONTENTS,
                     .choices = CHOICES("right", "any", "none"),
                     .help = "Each section's opening page: on a right-hand page, on any, or left "
                             "out. By default right, but any for plain sudoku and large print."},
    [KEY_TIME_LINE] = {"time-line", TYPE_YES_NO, FOR_BOOK | FOR_WORKSHEET, TOPIC_CONTENTS,
                       .help = "Leave a line under each puzzle for the solver's time."},
    [KEY_SHOW_ID] = {"show-id", TYPE_YES_NO, LAYOUTS | FOR_PUZZLE, TOPIC_CONTENTS,
                     .help = "Print each puzzle's id under it."},
    [KEY_QR_URL] = {"qr-url", TYPE_URL, LAYOUTS | FOR_PUZZLE, TOPIC_CONTENTS,
                    .help = "Where the page from `kropki play` is hosted. Prints a QR code by "
                            "each puzzle."},

    [KEY_THEME] = {"theme", TYPE_PATH, DRAWN | FOR_EXPLAIN, TOPIC_LOOK, .needs = NEEDS_PAGES,
                   .help =
                       "modern (the default), bookish, children, large-print, or a theme file."},
    [KEY_LARGE_PRINT] = {"large-print", TYPE_YES_NO, DRAWN | FOR_EXPLAIN, TOPIC_LOOK,
                         .needs = NEEDS_PAGES,
                         .help = "Use the large-print theme: all text at 18 pt or more, set left."},
    [KEY_LANGUAGE] = {"language", TYPE_PATH, WORDED, TOPIC_LOOK, .fallback = "en",
                      .needs = NEEDS_WORDS,
                      .help = "en, en-US, de, fr, es, pl, or a language file of your own."},
    [KEY_FONT] = {"font", TYPE_PATH, DRAWN | FOR_EXPLAIN, TOPIC_LOOK, .list = true,
                  .needs = NEEDS_PAGES,
                  .help = "One family in place of the theme's: inter, andika, literata, atkinson, "
                          "or your own .ttf or .otf files."},
    [KEY_WORDING] = {"wording", TYPE_PATH, WORDED, TOPIC_LOOK, .needs = NEEDS_WORDS,
                     .help = "A file of lines that replace those of the language."},
    [KEY_SYMBOLS] = {"symbols", TYPE_SYMBOLS, WORDED, TOPIC_LOOK, .by_week = true,
                     .fallback = "digits",
                     .help = "For sudoku, jigsaw and diagonal: shapes, animals, food, or your own "
                             "letters, such as PLANET, in place of the digits."},

    [KEY_TRIM] = {"trim", TYPE_PAPER, FOR_BOOK, TOPIC_PAGE, .least = 216, .most = 1728,
                  .fallback = "6x9in",
                  .help = "The page size: a4, a5, letter, or width x height and a unit."},
    [KEY_PAPER] = {"paper", TYPE_PAPER, FOR_WORKSHEET | FOR_EXPLAIN | FOR_DAILY, TOPIC_PAGE,
                   .least = 216, .most = 1728, .needs = NEEDS_PAGES,
                   .help = "a4, letter, or width x height and a unit. By default the locale's."},
    [KEY_WIDTH] = {"width", TYPE_LENGTH, FOR_DAILY | FOR_DRAW | FOR_PUZZLE, TOPIC_PAGE, .least = 28,
                   .most = 2880, .fallback = "85mm", .help = "The exact width of each file."},
    [KEY_HEIGHT] =
        {"height", TYPE_LENGTH, FOR_DAILY | FOR_PUZZLE, TOPIC_PAGE, .least = 28, .most = 2880,
         .help =
             "The exact height. By default the grid fills the width, and the rest goes under it."},
    [KEY_WIDTHS] = {"widths", TYPE_LENGTH, FOR_DAILY | FOR_PUZZLE, TOPIC_PAGE, .list = true,
                    .least = 28, .most = 2880,
                    .help = "Seven widths, Monday to Sunday, where some days have a larger slot."},
    [KEY_HEIGHTS] = {"heights", TYPE_LENGTH, FOR_DAILY | FOR_PUZZLE, TOPIC_PAGE, .list = true,
                     .least = 28, .most = 2880, .help = "Seven heights, Monday to Sunday."},
    [KEY_PER_PAGE] = {"per-page", TYPE_NUMBER, PRINTED, TOPIC_PAGE, .least = 1, .most = 48,
                      .help =
                          "Puzzles on a page, or issues on a page of a proof. By default as suits "
                          "the page."},
    [KEY_MARGIN] = {"margin", TYPE_LENGTH, FOR_BOOK, TOPIC_PAGE, .most = 216,
                    .help = "From the outer, top and bottom edges to any ink. By default as "
                            "suits the trim and printer."},
    [KEY_GUTTER] = {"gutter", TYPE_LENGTH, FOR_BOOK, TOPIC_PAGE, .most = 216, .needs = NEEDS_PAPER,
                    .help = "The inside margin. By default from the printer and the page count."},
    [KEY_ANSWERS_PER_PAGE] = {"answers-per-page", TYPE_NUMBER, FOR_BOOK, TOPIC_PAGE, .least = 1,
                              .most = 96, .needs = NEEDS_ANSWERS,
                              .help = "By default as many as stay easy to read."},

    [KEY_COVER] =
        {"cover", TYPE_YES_NO, FOR_BOOK, TOPIC_COVER,
         .help =
             "Write cover.pdf, a template, a preview and cover-front.jpg. Needs a printer. A book "
             "for a screen has its front cover unless this is no."},
    [KEY_COVER_DESIGN] =
        {"cover-design", TYPE_CHOICE, FOR_BOOK, TOPIC_COVER,
         .choices = CHOICES("bold", "classic", "playful", "picture", "own"), .needs = NEEDS_COVER,
         .help = "With own, cover-image is the finished front or whole cover. By default picture "
                 "if there is a cover-image, or else as suits the theme."},
    [KEY_COVER_IMAGE] = {"cover-image", TYPE_PATH, FOR_BOOK, TOPIC_COVER,
                         .needs = NEEDS_PICTURE_DESIGN,
                         .help = "A PNG, JPEG, WebP or SVG file: art for the front, or by its "
                                 "shape for the whole cover."},
    [KEY_COVER_COLOUR] = {"cover-colour", TYPE_COLOUR, FOR_BOOK, TOPIC_COVER, .needs = NEEDS_COVER,
                          .help = "Per cent of C, M, Y and K, or blue, teal, green, yellow, "
                                  "orange, red, plum or black. By default blue, or the volume's."},
    [KEY_BADGE] = {"badge", TYPE_TEXT, FOR_BOOK, TOPIC_COVER, .needs = NEEDS_OUR_FRONT,
                   .help = "A few words in a disc on the front, such as \"Ages 6-8\"."},
    [KEY_BLURB] =
        {"blurb", TYPE_TEXT, FOR_BOOK, TOPIC_COVER, .needs = NEEDS_BACK_COVER,
         .help = "Markdown for the back cover, in which \\n starts a paragraph; or a .md file."},
    [KEY_SPINE] = {"spine", TYPE_LENGTH, FOR_BOOK, TOPIC_COVER, .least = 1, .most = 288,
                   .needs = NEEDS_SPINE,
                   .help = "The spine's width, where the printer's template gives it."},
    [KEY_PRICE] = {"price", TYPE_PRICE, FOR_BOOK, TOPIC_COVER, .needs = NEEDS_PRICE_SHOWN,
                   .help = "As in 12.99 USD: for the back cover, its barcode and KDP's royalty."},

    [KEY_PRINTER] = {"printer", TYPE_CHOICE, FOR_BOOK, TOPIC_PRINTING,
                     .choices = CHOICES("none", "kdp", "ingramspark", "lulu", "offset"),
                     .fallback = "none", .needs = NEEDS_PAPER,
                     .help = "Follow this printer's rules; write interior.pdf."},
    [KEY_BINDING] = {"binding", TYPE_CHOICE, FOR_BOOK, TOPIC_PRINTING,
                     .choices = CHOICES("paperback", "hardcover", "coil", "screen"),
                     .fallback = "paperback",
                     .help =
                         "Hardcover is KDP's, and coil Lulu's. Screen is for tablets and e-ink."},
    [KEY_STOCK] = {"stock", TYPE_CHOICE, FOR_BOOK, TOPIC_PRINTING,
                   .choices = CHOICES("white", "cream"), .fallback = "white",
                   .needs = NEEDS_PRINTER,
                   .help = "The paper, which sets the spine and most pages."},
    [KEY_DUPLEX] = {"duplex", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_PRINTING,
                    .help = "For printing on both sides: each pupil starts on their own paper."},
    [KEY_IMPOSITION] = {"imposition", TYPE_CHOICE, FOR_BOOK | FOR_WORKSHEET, TOPIC_PRINTING,
                        .choices = CHOICES("none", "two-up", "booklet"), .fallback = "none",
                        .needs = NEEDS_PAPER,
                        .help = "Two pages to a sheet, to be cut apart or folded into a booklet."},
    [KEY_SIGNATURE] = {"signature", TYPE_CHOICE, FOR_BOOK, TOPIC_PRINTING,
                       .choices = CHOICES("4", "8", "16", "32"), .fallback = "16",
                       .needs = NEEDS_FOLDED_SHEETS,
                       .help = "For offset or a booklet: how many pages are folded together."},
    [KEY_THINNEST_LINE] = {"thinnest-line", TYPE_LENGTH, DRAWN, TOPIC_PRINTING, .least = 0.25,
                           .most = 3, .fallback = "0.75pt", .help = "No line is drawn thinner."},
    [KEY_OUTPUT_CONDITION] = {"output-condition", TYPE_CONDITION, LAYOUTS, TOPIC_PRINTING,
                              .fallback = "CGATS TR 001", .needs = NEEDS_PRESS_FILE,
                              .help =
                                  "The registered printing condition that PDF/X names. Giving it "
                                  "makes PDF/X of what would be PDF/UA."},

    [KEY_REPLACE] = {"replace", TYPE_SELECTION, FOR_BOOK | FOR_DAILY, TOPIC_CORRECTIONS,
                     .list = true, .one_run = true,
                     .help = "Put new puzzles of the same kind at these numbers (or a daily's "
                             "dates), and change no other."},
    [KEY_WITH] = {"with", TYPE_PATH, FOR_BOOK | FOR_DAILY, TOPIC_CORRECTIONS, .list = true,
                  .one_run = true,
                  .help = "Take the replacements from this file or link, in order."},
    [KEY_SWAP] = {"swap", TYPE_SELECTION, FOR_DAILY, TOPIC_CORRECTIONS, .list = true,
                  .one_run = true,
                  .help = "Two days, by date or number, that are to have each other's puzzles."},
    [KEY_REMOVE] = {"remove", TYPE_SELECTION, FOR_DAILY, TOPIC_CORRECTIONS, .list = true,
                    .one_run = true,
                    .help = "Take out the issues of these dates or numbers, as in "
                            "2027-01-11..2027-01-17, and mend the later ones."},
    [KEY_KEEP_NUMBERS] = {"keep-numbers", TYPE_YES_NO, FOR_DAILY, TOPIC_CORRECTIONS,
                          .one_run = true, .needs = NEEDS_REMOVAL,
                          .help = "Leave a gap in the numbers where an issue is removed."},
    [KEY_ADD] = {"add", TYPE_DATE, FOR_DAILY, TOPIC_CORRECTIONS, .list = true, .one_run = true,
                 .help = "Give these days an issue, and mend the later ones. A day that was "
                         "removed gets its own back."},
    [KEY_REDRAW] = {"redraw", TYPE_YES_NO, FOR_DAILY, TOPIC_CORRECTIONS, .one_run = true,
                    .help = "Draw issues already made again, with the same puzzles."},
    [KEY_DAILY_PUZZLE] = {"puzzle", TYPE_TEXT, FOR_DAILY, TOPIC_CORRECTIONS, .list = true,
                          .one_run = true, .needs = NEEDS_ONE_PUZZLES_TASK,
                          .help = "Where a day has several puzzles, the names of those that a "
                                  "correction, `fresh` or `from` is for."},
    [KEY_AMEND] = {"amend", TYPE_YES_NO, FOR_WORKSHEET, TOPIC_CORRECTIONS, .one_run = true,
                   .help = "Change the last run, and keep every sheet that the change does not "
                           "touch."},
    [KEY_REPRINT] = {"reprint", TYPE_TEXT, FOR_WORKSHEET, TOPIC_CORRECTIONS, .one_run = true,
                     .help = "Write a pupil's pages again, as reprint.pdf: by name or sheet "
                             "number, or from any run by the sheet's code."},
    [KEY_FRESH] = {"fresh", TYPE_YES_NO, LAYOUTS, TOPIC_CORRECTIONS, .one_run = true,
                   .needs = NEEDS_SAVED_PUZZLES,
                   .help = "Deal anew, whatever the output folder holds: a daily from start on. A "
                           "worksheet has no need of it."},
    [KEY_UNDO] = {"undo", TYPE_YES_NO, LAYOUTS, TOPIC_CORRECTIONS, .one_run = true,
                  .help = "Go back one version: its puzzles, its settings and its files."},
    [KEY_HISTORY] = {"history", TYPE_YES_NO, LAYOUTS, TOPIC_CORRECTIONS, .one_run = true,
                     .help = "List the folder's versions, and change nothing."},
    [KEY_RESTORE] = {"restore", TYPE_NUMBER, LAYOUTS, TOPIC_CORRECTIONS, .one_run = true,
                     .least = 1, .most = 1e9, .help = "Go back, or forward, to this version."},

    [KEY_BOXES] =
        {"boxes", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_RULES, .choices = boxes_names,
         .needs = NEEDS_RECIPE,
         .help = "Sudoku boxes, at sizes 4, 6, 8 and 9, or jigsaw for irregular regions at any "
                 "size. By default on, but in a Kropki only at 9, and in a Calcudoku off."},
    [KEY_DIAGONALS] = {"diagonals", TYPE_YES_NO, DEALT | FOR_PUZZLE, TOPIC_RULES,
                       .needs = NEEDS_RECIPE,
                       .help = "Both long diagonals hold each digit once too."},
    [KEY_OPERATIONS] =
        {"operations", TYPE_OPERATIONS, DEALT | FOR_PUZZLE, TOPIC_RULES, .fallback = "+-*/",
         .needs = NEEDS_RECIPE,
         .help = "A Calcudoku's, such as + for adding alone. Each puzzle uses them all."},
    [KEY_DOTS] = {"dots", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_RULES,
                  .choices = CHOICES("all", "some"), .fallback = "all", .needs = NEEDS_RECIPE,
                  .help = "For kropki, consecutive and xv. With all, a boundary with no dot, bar "
                          "or letter is a clue too."},
    [KEY_ONE_TWO] =
        {"one-two", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_RULES,
         .choices = CHOICES("black", "either"), .needs = NEEDS_RECIPE,
         .help = "A Kropki's dot between 1 and 2. By default black in a plain 9×9, else either."},
    [KEY_GIVENS] = {"givens", TYPE_NUMBER, DEALT | FOR_PUZZLE, TOPIC_RULES, .most = MAX_CELLS,
                    .needs = NEEDS_RECIPE,
                    .help = "Digits printed at the start. By default what suits the level."},
    [KEY_SYMMETRY] = {"symmetry", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_RULES,
                      .choices = symmetry_names, .fallback = "half-turn", .needs = NEEDS_RECIPE,
                      .help = "Of the givens, and of cages, thermometers, regions and any marks "
                              "that are not all shown."},
    [KEY_PATTERN] =
        {"pattern", TYPE_PATH, DEALT | FOR_PUZZLE, TOPIC_RULES, .needs = NEEDS_RECIPE,
         .help =
             "Put the givens in a drawing: heart, tree, star, snowflake, egg, flower, sun, leaf, "
             "pumpkin, bell, moon, umbrella, a number up to 999, or a file of # and dots."},
    [KEY_CLUES] = {"clues", TYPE_NUMBER, DEALT | FOR_PUZZLE, TOPIC_RULES, .least = 1,
                   .most = 2 * MAX_CELLS, .needs = NEEDS_RECIPE,
                   .help = "At most this many dots, bars or letters."},
    [KEY_TECHNIQUE] =
        {"technique", TYPE_CHOICE, DEALT | FOR_PUZZLE, TOPIC_RULES, .by_week = true,
         .choices = technique_names, .needs = NEEDS_RECIPE,
         .help =
             "Each puzzle needs this technique, and nothing on a higher rung. It sets the level."},

    [KEY_OUTPUT] = {"output", TYPE_PATH, LAYOUTS | PICKING | FOR_PLAY | FOR_CHECK, TOPIC_OUTPUT,
                    .one_run = true, .help = "Where to write; -o for short."},
    [KEY_FORMATS] = {"formats", TYPE_CHOICE, DRAWN, TOPIC_OUTPUT, .list = true,
                     .needs = NEEDS_FILES, .choices = CHOICES("pdf", "svg", "eps", "png"),
                     .fallback = "pdf", .help = "The kinds of file to write."},
    [KEY_FORMAT] = {"format", TYPE_CHOICE, FOR_GENERATE, TOPIC_OUTPUT,
                    .choices = CHOICES("jsonl", "text"), .fallback = "jsonl",
                    .help = "Records, or grids to read."},
    [KEY_TO] = {"to", TYPE_CHOICE, FOR_CONVERT, TOPIC_OUTPUT,
                .choices = CHOICES("jsonl", "text", "fpuzzles", "sudokupad", "puzzlink", "sdm",
                                   "sdk", "ss"),
                .help = "The format to write. The last three hold only plain sudoku."},
    [KEY_JSON] = {"json", TYPE_YES_NO, FOR_CHECK | FOR_EXPLAIN, TOPIC_OUTPUT, .needs = NEEDS_TEXT,
                  .help = "Print a line of JSON for each puzzle."},
    [KEY_RESOLUTION] = {"resolution", TYPE_NUMBER, DRAWN, TOPIC_OUTPUT, .least = 30, .most = 4800,
                        .fallback = "300", .needs = NEEDS_PNG, .help = "Dots per inch, for PNG."},
    [KEY_OUTLINES] = {"outlines", TYPE_YES_NO, FOR_DAILY | FOR_DRAW, TOPIC_OUTPUT,
                      .help = "Draw text as outlines, so that the file holds no font."},
    [KEY_FILE_NAME] =
        {"file-name", TYPE_NAME_PATTERN, FOR_DAILY, TOPIC_OUTPUT, .fallback = "{date}",
         .help = "Each issue's file, from {date}, {number}, {level}, {weekday} and your own text."},
    [KEY_PARTS] = {"parts", TYPE_YES_NO, FOR_DAILY, TOPIC_OUTPUT,
                   .help = "Also write heading, grid, rules and answer apart, in parts/."},
    [KEY_JOBS] = {"jobs", TYPE_NUMBER, LAYOUTS | PICKING | FOR_PLAY | FOR_GENERATE | FOR_CHECK,
                  TOPIC_OUTPUT, .one_run = true, .least = 1, .most = LIMIT_JOBS,
                  .help = "Threads to use. By default one for each core."},
};

const KeyPair key_pairs[KEY_PAIR_COUNT] = {{KEY_LEVEL, KEY_LEVELS},
                                           {KEY_SIZE, KEY_SIZES},
                                           {KEY_WIDTH, KEY_WIDTHS},
                                           {KEY_HEIGHT, KEY_HEIGHTS}};

static int setting_named(const char *name)
{
    if (strcmp(name, "cover-color") == 0)
        return KEY_COVER_COLOUR;
    if (strcmp(name, "color") == 0)
        return KEY_COLOUR;
    for (int key = 0; key < SETTING_COUNT; key++)
        if (strcmp(name, setting_table[key].name) == 0)
            return key;
    return -1;
}

int setting_find_for(const char *name, Scope scope)
{
    for (int key = 0; key < SETTING_COUNT; key++)
        if (setting_table[key].scopes & scope && strcmp(name, setting_table[key].name) == 0)
            return key;
    return setting_named(name);
}

int setting_nearest(const char *name, Scope scope, bool in_file)
{
    const char *names[SETTING_COUNT + 1] = {NULL};
    int count = 0;
    FOR_EACH_SETTING (setting)
        if (setting->scopes & scope && !(in_file && setting->one_run))
            names[count++] = setting->name;
    const char *nearest = text_nearest(name, names);
    return nearest ? setting_find_for(nearest, scope) : -1;
}

bool setting_takes_many(const Setting *setting)
{
    return setting->list && setting != &setting_table[KEY_LEVEL];
}

bool setting_is_switch(const Setting *setting)
{
    return setting->type == TYPE_YES_NO || setting->choices == boxes_names;
}

bool setting_decides_puzzles(Key key)
{
    Topic topic = setting_table[key].topic;
    return (topic == TOPIC_PUZZLES && key != KEY_EDITION_OF) || topic == TOPIC_RULES ||
           key == KEY_VOLUME || key == KEY_FIRST_NUMBER;
}

bool setting_decides_look(Key key)
{
    return !setting_decides_puzzles(key);
}

bool setting_is_inherited(Key key)
{
    return key != KEY_FOLLOWS && key != KEY_EDITION_OF && key != KEY_VOLUME &&
           key != KEY_FIRST_NUMBER && key != KEY_ISBN && key != KEY_YEAR && key != KEY_EDITION &&
           key != KEY_SPINE && !setting_table[key].one_run;
}
