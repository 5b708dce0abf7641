/* What a reader is told, derived from the rules in force so that it never contradicts them. */
#pragma once

#include "engine/solve/technique.h"
#include "io/words/words.h"

/* What a rule is about, in the order in which they are told. */
typedef enum {
    RULE_FILL,
    RULE_DIAGONALS,
    RULE_WHITE,
    RULE_BLACK,
    RULE_NO_DOT,
    RULE_ONE_TWO,
    RULE_BAR,
    RULE_NO_BAR,
    RULE_X,
    RULE_V,
    RULE_NO_LETTER,
    RULE_SIGN,
    RULE_THERMO,
    RULE_CAGE,
    RULE_TARGET,
    RULE_PLUS,
    RULE_MINUS,
    RULE_TIMES,
    RULE_DIVIDE,
    RULE_REPEAT,
    RULE_POINT_COUNT,
} RulePoint;

enum { MAX_POINTS = 30 };

typedef struct {
    int count;
    const char *items[MAX_POINTS + 1]; /* they end in NULL */
    RulePoint about[MAX_POINTS]; /* for rules, so that a layout can set a picture beside each */
} Points;

Points rules_in_full(Words *words, const Rules *rules);
/* In words that a child can read. */
Points rules_for_children(Words *words, const Rules *rules);
/* One short paragraph. */
const char *rules_in_brief(Words *words, const Rules *rules);
/* What pencil marks are, in puzzles with these clues. */
const char *pencil_key(Words *words, Marks marks);
/* The rules in brief, and what pencil marks are if the puzzle is printed with them. */
const char *rules_in_brief_with(Words *words, const Rules *rules, bool pencil_marks);
Points rules_tips(Words *words, const Rules *rules);
Points rules_mistakes(Words *words, const Rules *rules);
/* How a lesson introduces its technique. */
const char *about_technique(Words *words, const Rules *rules, Technique technique);
/* Those of the rules' marks that some two digits suit: a small grid never has an X. */
Marks rules_possible_marks(const Rules *rules);
/* "bar", or "X and V" with `last` = "list-and". */
const char *marks_name(Words *words, Marks marks, const char *last);

/* "Killer Sudoku". With no boxes it is no sudoku: "Kropki", "Futoshiki". */
const char *kind_title(Words *words, const Rules *rules);
/* The same for an array of Rules, which is not empty: "Sudoku Variety" if their variants differ. */
const char *kinds_title(Words *words, const GArray *kinds);
/* The usual title of a worksheet of them. */
const char *kinds_sheet_title(Words *words, const GArray *kinds);
/* The variant that they share, or else VARIANT_MIXED. */
Variant kinds_variant(const GArray *kinds);
/* "9×9 Kropki Sudoku", with the options that are not the usual ones for it. */
const char *kind_name(Words *words, const Rules *rules);
/* The part of that name which says whether a missing mark is a clue. NULL if it is as usual. */
const char *kind_note(Words *words, const Rules *rules);
const char *level_name(const Words *words, Level level);
/* "Monday 4 January 2027", from a day as GDate counts them. */
const char *date_name(Words *words, int day, bool with_weekday);
