#include "cli/usage.h"

#include <string.h>

static const Usage usages[] = {
    {.job = "book",
     .arguments = "[FILE]",
     .most_used = {"title", "author", "variant", "size", "level", "count", "trim", "theme", "hints",
                   "printer", "cover", "output"},
     .examples = {"book", "book --size 6 --level easy --count 40 --trim a5 -o out/small",
                  "book volume-1.kropki --printer kdp --cover",
                  "book volume-1.kropki --replace 7,41", "book volume-1.kropki --undo"}},
    {.job = "worksheet",
     .arguments = "[FILE]",
     .most_used = {"pupils", "names", "variant", "size", "level", "count", "paper", "output"},
     .examples = {"worksheet", "worksheet --pupils 28 --levels easy,medium",
                  "worksheet --variant thermo --size 4",
                  "worksheet --names class.csv --show-level no --demonstration",
                  "worksheet --amend --weeks 2"}},
    {.job = "daily",
     .arguments = "[FILE]",
     .most_used = {"start", "days", "skip", "variant", "levels", "width", "height", "formats",
                   "output"},
     .examples = {"daily --start 2027-01-04 --days 91 --width 85mm --skip sunday",
                  "daily --days 91",
                  "daily --weekly saturday --width 10in --height 3in --answers same -o strip",
                  "daily --replace 2027-01-06 --remove 2027-03-26",
                  "daily --swap 2027-02-01,2027-02-02"}},
    {.job = "new",
     .arguments = "[TEMPLATE [FILE] | volume FILE [NEW]]",
     .examples = {"new", "new paperback volume-1.kropki", "new volume volume-1.kropki"}},
    {.job = "generate",
     .arguments = "",
     .most_used = {"variant", "size", "level", "count", "seed", "format"},
     .examples = {"generate --size 6 --format text", "generate --variant killer --level easy",
                  "generate --level hard --count 100 --seed 7 > hard.jsonl"}},
    {.job = "check",
     .arguments = "FILE...",
     .most_used = {"attempt", "number", "date", "json"},
     .examples = {"check hard.jsonl", "check --json 'https://puzz.link/p?kropki/4/4/daf4k43k'"}},
    {.job = "explain",
     .arguments = "FILE",
     .most_used = {"number", "cell", "output"},
     .examples = {"explain hard.jsonl --number 3", "explain hard.jsonl --number 3 -o steps.pdf",
                  "explain out/daily/puzzles.jsonl --date 2027-01-08 --json"}},
    {.job = "draw",
     .arguments = "FILE -o OUT",
     .most_used = {"output", "number", "answer", "width", "all"},
     .examples = {"draw hard.jsonl --number 3 --width 85mm -o puzzle.pdf",
                  "draw hard.jsonl --number 3 --answer --width 45mm -o answer.png",
                  "draw hard.jsonl --all --formats pdf,png -o drawings"}},
    {.job = "convert",
     .arguments = "FILE --to FORMAT",
     .most_used = {"to", "number", "output"},
     .examples = {"convert hard.jsonl --number 3 --to text",
                  "convert 'https://puzz.link/p?kropki/4/4/daf4k43k' --to sudokupad"}},
    {.job = "play",
     .arguments = "FILE",
     .most_used = {"title", "output"},
     .examples = {"play hard.jsonl --title 'Hard Kropki' -o site"}},
    {.job = "studio",
     .arguments = "[FOLDER]",
     .examples = {"studio", "studio puzzles --no-browser", "studio --share 0.0.0.0"},
     .flags = {{"port", " N",
                "The port to listen on; 0 takes any free one. By default any, or 8470 if shared."},
               {"no-browser", "", "Only print the link."},
               {"share", " ADDRESS",
                "Serve others too: at this address of the machine, at all of them with 0.0.0.0, or "
                "behind the web server at an https:// address."}}},
};

/* The table's help for these settings speaks for several commands at once. */
static const struct {
    Key key;
    unsigned scopes;
    const char *help;
} meanings[] = {
    {KEY_SIZE, FOR_WORKSHEET,
     "Cells along a side, 4 to 9, or a list with one for each week. Default: 6."},
    {KEY_SIZE, FOR_BOOK | FOR_DAILY | FOR_GENERATE, "Cells along a side, 4 to 9. Default: 9."},
    {KEY_LEVEL, FOR_WORKSHEET, "How hard the puzzles are. Default: easy."},
    {KEY_LEVEL, FOR_DAILY, "One level for all days."},
    {KEY_LEVEL, FOR_BOOK | FOR_GENERATE, "How hard the puzzles are. Default: medium."},
    {KEY_LEVELS, FOR_WORKSHEET, "Several levels, to mix on each sheet."},
    {KEY_LEVELS, FOR_DAILY,
     "Seven levels, Monday to Sunday, or any number for a weekly paper. By default they rise from "
     "easy to expert."},
    {KEY_COUNT, FOR_BOOK, "Puzzles in each section. Default: 20."},
    {KEY_COUNT, FOR_WORKSHEET, "Puzzles for each pupil. By default a pageful."},
    {KEY_COUNT, FOR_GENERATE, "How many puzzles. Default: 1."},
    {KEY_PER_PAGE, FOR_BOOK | FOR_WORKSHEET, "Puzzles on a page. By default as suits the page."},
    {KEY_PER_PAGE, FOR_DAILY, "Issues on a page of the proof. By default as suits the page."},
    {KEY_PAPER, FOR_DAILY,
     "The proof's paper: a4, letter, or width x height and a unit. By default the locale's."},
    {KEY_LOGO, FOR_BOOK, "A PNG, JPEG, WebP or SVG file, for the title page and cover."},
    {KEY_LOGO, FOR_WORKSHEET | FOR_DAILY, "A PNG, JPEG, WebP or SVG file, to print at the head."},
    {KEY_REPLACE, FOR_BOOK,
     "Put new puzzles of the same kind at these numbers, and change no other."},
    {KEY_REPLACE, FOR_DAILY,
     "Put new puzzles at these dates or numbers, and change no other. They are of the same kind, "
     "unless --level, --variant or --size is given."},
    {KEY_FRESH, FOR_BOOK, "Deal anew, whatever the output folder holds."},
    {KEY_FRESH, FOR_DAILY, "Deal anew from start on, whatever the output folder holds."},
    {KEY_FRESH, FOR_WORKSHEET, "Not needed: the puzzles are new unless a seed is repeated."},
    {KEY_OUTPUT, FOR_BOOK | FOR_WORKSHEET | FOR_DAILY,
     "The folder to write; -o for short. By default one in out/."},
    {KEY_OUTPUT, FOR_EXPLAIN, "A file to write, as pages if it ends in .pdf; -o for short."},
    {KEY_OUTPUT, FOR_DRAW, "The file to write, or with --all the folder; -o for short."},
};

const char *usage_of_setting(const Job *job, const Setting *setting)
{
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if (setting == &setting_table[meanings[i].key] && meanings[i].scopes & job->scope)
            return meanings[i].help;
    return setting->help;
}

const Job *next_command(const Job *job)
{
    static const Job studio = {.name = "studio",
                               .summary = "Do all this in a browser, and see the pages as you go."};
    return job == &studio ? NULL : job[1].name ? job + 1 : &studio;
}

const Usage *usage_of(const Job *job)
{
    static const Usage plain = {.arguments = "[FILE]"};
    for (size_t i = 0; i < G_N_ELEMENTS(usages); i++)
        if (strcmp(usages[i].job, job->name) == 0)
            return &usages[i];
    return &plain;
}
