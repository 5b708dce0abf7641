/* The one table of settings. It feeds the file reader, and whatever a front end shows of them:
 * flags, help, the manual page and completion. */
#pragma once

#include <stdbool.h>

/* Where a setting means something. */
typedef enum {
    FOR_BOOK = 1 << 0,
    FOR_SECTION = 1 << 1, /* of a book */
    FOR_WORKSHEET = 1 << 2,
    FOR_DAILY = 1 << 3,
    FOR_NEW = 1 << 4,
    FOR_GENERATE = 1 << 5,
    FOR_CHECK = 1 << 6,
    FOR_EXPLAIN = 1 << 7,
    FOR_DRAW = 1 << 8,
    FOR_CONVERT = 1 << 9,
    FOR_PLAY = 1 << 10,
    FOR_PUZZLE = 1 << 11, /* a section of a newspaper's file */
    FOR_ANY_SECTION = FOR_SECTION | FOR_PUZZLE,
} Scope;

/* A paragraph for each topic, in the order that they are shown: the commoner first. */
typedef enum {
    KEY_PUPILS,
    KEY_NAMES,
    KEY_NAME_COLUMN,
    KEY_LEVEL_COLUMN,
    KEY_GROUPS,
    KEY_NAME_FONT,
    KEY_SAME_SHEET,
    KEY_WEEKS,

    KEY_START,
    KEY_DAYS,
    KEY_SKIP,
    KEY_WEEKLY,

    KEY_NUMBER,
    KEY_ID,
    KEY_DATE,
    KEY_PUZZLE,
    KEY_CELL,
    KEY_UNTIL,
    KEY_ALL,
    KEY_ATTEMPT,

    KEY_VARIANT,
    KEY_DAILY_VARIANT,
    KEY_SIZE,
    KEY_LEVEL,
    KEY_COUNT,
    KEY_LEVELS,
    KEY_SIZES,
    KEY_SEED,
    KEY_AVOID,
    KEY_FROM,
    KEY_ALLOW_UNGRADED,
    KEY_FIRST_NUMBER,
    KEY_FOLLOWS,
    KEY_EDITION_OF,

    KEY_TITLE,
    KEY_SUBTITLE,
    KEY_SHORT_TITLE,
    KEY_AUTHOR,
    KEY_PUBLISHER,
    KEY_YEAR,
    KEY_EDITION,
    KEY_ISBN,
    KEY_COPYRIGHT,
    KEY_VOLUME,
    KEY_LOGO,
    KEY_COLOUR,
    KEY_FOOTER,

    KEY_ANSWERS,
    KEY_DAILY_ANSWERS,
    KEY_ANSWER_PAGE,
    KEY_ANSWER_BLOCK,
    KEY_RULES,
    KEY_HINTS,
    KEY_SHOW_LEVEL,
    KEY_DEMONSTRATION,
    KEY_SLIDES,
    KEY_ANSWER,
    KEY_PENCIL_MARKS,
    KEY_BEFORE,
    KEY_AFTER,
    KEY_ALSO_BY,
    KEY_OPENERS,
    KEY_TIME_LINE,
    KEY_SHOW_ID,
    KEY_QR_URL,

    KEY_THEME,
    KEY_LARGE_PRINT,
    KEY_LANGUAGE,
    KEY_FONT,
    KEY_WORDING,
    KEY_SYMBOLS,

    KEY_TRIM,
    KEY_PAPER,
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_WIDTHS,
    KEY_HEIGHTS,
    KEY_PER_PAGE,
    KEY_MARGIN,
    KEY_GUTTER,
    KEY_ANSWERS_PER_PAGE,

    KEY_COVER,
    KEY_COVER_DESIGN,
    KEY_COVER_IMAGE,
    KEY_COVER_COLOUR,
    KEY_BADGE,
    KEY_BLURB,
    KEY_SPINE,
    KEY_PRICE,

    KEY_PRINTER,
    KEY_BINDING,
    KEY_STOCK,
    KEY_DUPLEX,
    KEY_IMPOSITION,
    KEY_SIGNATURE,
    KEY_THINNEST_LINE,
    KEY_OUTPUT_CONDITION,

    KEY_REPLACE,
    KEY_WITH,
    KEY_SWAP,
    KEY_REMOVE,
    KEY_KEEP_NUMBERS,
    KEY_ADD,
    KEY_REDRAW,
    KEY_DAILY_PUZZLE,
    KEY_AMEND,
    KEY_REPRINT,
    KEY_FRESH,
    KEY_UNDO,
    KEY_HISTORY,
    KEY_RESTORE,

    KEY_BOXES,
    KEY_DIAGONALS,
    KEY_OPERATIONS,
    KEY_DOTS,
    KEY_ONE_TWO,
    KEY_GIVENS,
    KEY_SYMMETRY,
    KEY_PATTERN,
    KEY_CLUES,
    KEY_TECHNIQUE,

    KEY_OUTPUT,
    KEY_FORMATS,
    KEY_FORMAT,
    KEY_TO,
    KEY_JSON,
    KEY_RESOLUTION,
    KEY_OUTLINES,
    KEY_FILE_NAME,
    KEY_PARTS,
    KEY_JOBS,

    SETTING_COUNT,
} Key;

typedef enum {
    TYPE_TEXT,
    TYPE_PATH,
    TYPE_YES_NO,
    TYPE_CHOICE,
    TYPE_NUMBER,
    TYPE_SIZE,
    TYPE_LENGTH,
    TYPE_PAPER,
    TYPE_DATE,
    TYPE_DAY_RANGE,
    TYPE_SELECTION,
    TYPE_CELL,
    TYPE_COLOUR,
    TYPE_SCREEN_COLOUR,
    TYPE_ISBN,
    TYPE_PRICE,
    TYPE_CONDITION,
    TYPE_URL,
    TYPE_NAME_PATTERN,
    TYPE_OPERATIONS,
    TYPE_SYMBOLS,
} ValueType;

/* What the other settings must be for one to have any effect. unused.c warns if they are not. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_RECIPE,        /* puzzles that are dealt as the settings say */
    NEEDS_DEALING,       /* those, or replacements */
    NEEDS_OUTSIDE,       /* puzzles from the user's files */
    NEEDS_SAVED_PUZZLES, /* a job that would use them again */
    NEEDS_REMOVAL,
    NEEDS_ONE_PUZZLES_TASK, /* something that can be done to one puzzle of a page */
    NEEDS_EMPTY_CELLS,
    NEEDS_PAGES,
    NEEDS_TEXT,
    NEEDS_WORDS,
    NEEDS_PNG,
    NEEDS_FILES, /* a job that writes a file in each format */
    NEEDS_ANSWERS,
    NEEDS_ANSWER_FILE,
    NEEDS_CLASS_LIST,
    NEEDS_CLASS,
    NEEDS_PRESS_FILE,
    NEEDS_PRINTER,
    NEEDS_FOLDED_SHEETS,
    NEEDS_PAPER, /* a book that is not for a screen */
    NEEDS_COVER,
    NEEDS_BACK_COVER,
    NEEDS_SPINE,
    NEEDS_PICTURE_DESIGN,
    NEEDS_OUR_FRONT,   /* one that is not the user's finished art */
    NEEDS_PRICE_SHOWN, /* a back cover, or a royalty to work out */
} Need;

/* The task that a setting is for. Front ends show settings by topic, in this order. */
typedef enum {
    TOPIC_CLASS,
    TOPIC_DAYS,
    TOPIC_PICK,
    TOPIC_PUZZLES,
    TOPIC_TITLE,
    TOPIC_CONTENTS,
    TOPIC_LOOK,
    TOPIC_PAGE,
    TOPIC_COVER,
    TOPIC_PRINTING,
    TOPIC_CORRECTIONS,
    TOPIC_RULES,
    TOPIC_OUTPUT,
    TOPIC_COUNT,
} Topic;

extern const char *const topic_headings[TOPIC_COUNT];

typedef struct {
    const char *name;
    ValueType type;
    unsigned scopes;
    Topic topic;
    bool list;
    bool by_week; /* a worksheet takes a list too, with an item for each week */
    bool one_run; /* it is about one run, so it has no place in a file */
    Need needs;
    const char *const *choices; /* add new ones last: older folders know them by their places */
    double least, most;
    const char *fallback; /* the default, as a user would write it */
    const char *help;
} Setting;

extern const Setting setting_table[SETTING_COUNT];

#define FOR_EACH_SETTING(setting)                                                                  \
    for (const Setting *(setting) = setting_table; (setting) < setting_table + SETTING_COUNT;      \
         (setting)++)

/* A list can stand for the setting of its one item, as `levels` does for `level`. */
typedef struct {
    Key one, list;
} KeyPair;

enum { KEY_PAIR_COUNT = 4 };
extern const KeyPair key_pairs[KEY_PAIR_COUNT];

/* The setting of this name, in key form, or -1. Two jobs may each have their own of one name, and
 * this prefers the one of the scope. */
int setting_find_for(const char *name, Scope scope);

/* The setting of this scope that was most likely meant, or -1 if none is close. */
int setting_nearest(const char *name, Scope scope, bool in_file);

/* Whether it is offered as a list. `level` takes one on a worksheet, but is not offered so. */
bool setting_takes_many(const Setting *setting);

/* Whether it takes yes and no, however they are spelled, so that its flag needs no value. */
bool setting_is_switch(const Setting *setting);

/* Whether a volume takes it from the one before. */
bool setting_is_inherited(Key key);

/* An edition has the first kind of key from its original, and the rest of its own. */
bool setting_decides_puzzles(Key key);
bool setting_decides_look(Key key);
