/* Class lists as schools' systems export them, through `kropki worksheet`. */
#include "io/class_list/class_list.h"
#include "support/harness.h"

#define RECORDS "out/worksheet/puzzles.jsonl"

/* Each sheet as "[name level size]", and then all that the run said. */
static const char *sheets_from(const char *list, const char *flags)
{
    write_file("c.csv", list);
    const char *said = ok("kropki worksheet --names c.csv --count 1 %s 2>&1", flags), *sheets = "";
    json_t *record = NULL;
    size_t index = 0;
    json_array_foreach (json_lines(read_file(RECORDS)), index, record)
        sheets = format("%s[%s %s %d]", sheets, string_of(record, "pupil"),
                        string_of(record, "level"), int_of(record, "size"));
    return format("<%s>\n%s", sheets, said);
}

TEST(only_pupils_get_sheets_and_every_other_row_is_named)
{
    assert_says(sheets_from("Student,ID,Quiz\n,,Manual Posting\n  Points Possible,,10.00\n\"Ash, "
                            "Robin\",1,9\n\"Student, Test\",3,\n",
                            ""),
                "<[Robin Ash easy 6]>*c.csv:2: \"Manual Posting\"*c.csv:3: \"Points "
                "Possible*c.csv:5: \"Student, Test*names from \"Student\"");
    assert_says(
        sheets_from(
            "Last Name,First Name,Quiz\nDate,,12-Nov\nPoints,,10\nAsh,Mia,8\nClass average,,7.3\n",
            ""),
        "<[Mia Ash easy 6]>*c.csv:2: \"Date*c.csv:3: \"Points*c.csv:5: \"Class average");
    assert_says(sheets_from("givenName,familyName,role\nRobin,Ash,student\nPat,Oak,teacher\n", ""),
                "<[Robin Ash easy 6]>*c.csv:3: \"Pat, Oak");
    assert_says(sheets_from("Class 4B\n#spring\n\nFirst name,Last name\nMia,Ash\n", ""),
                "<[Mia Ash easy 6]>*\"#spring\"");
    assert_says(sheets_from("Class 4B\n\nFirst name,Last name\nMia,Ash\n", ""),
                "c.csv:1: \"Class 4B\" gets no sheet");
}

TEST(a_header_is_neither_a_pupil_nor_mistaken_for_one_in_silence)
{
    assert_says(sheets_from("Voornaam;Achternaam\nRobin;Ash\n", ""), "<[Robin Ash easy 6]>");
    assert_says(sheets_from("Number\tLastFirst\tRoom\n10012\tAsh, Mia J\tRm 12\n", ""),
                "<[Mia J Ash easy 6]>");
    assert_says(sheets_from("Ann,Lee\nBo,Ray\nGiven,Child\nCy,Wu\n", "--name-column 1,2"),
                "<[Ann Lee easy 6][Bo Ray easy 6][Given Child easy 6][Cy Wu easy 6]>");
    assert_says(sheets_from("Oppilas;Nro\nRobin Ash;1\nSam Birch;12\nCy Wu;13\n", ""),
                "c.csv:1: \"Oppilas, Nro\" is read as a pupil");
    assert_says(sheets_from("Etunimi;Sukunimi\nRobin;Ash\n", "--name-column etunimi,Sukunimi"),
                "<[Robin Ash easy 6]>\nRead");
    refused(2, "--name-column: c.csv has no column \"Nimi\"*1 to 2",
            "kropki worksheet --names c.csv --name-column Nimi");
}

TEST(a_pupil_is_named_as_a_teacher_would)
{
    assert_says(sheets_from("Ash, Mia\nde la Cruz, Ana\nHard, Sam\n", "--name-column 2,1"),
                "<[Mia Ash easy 6][Ana de la Cruz easy 6][Sam Hard easy 6]>");
    assert_says(
        sheets_from("Legal Surname,Legal Forename,Preferred Forename\nAsh,Amelia,Mia\nOak,Leo,\n",
                    ""),
        "<[Mia Ash easy 6][Leo Oak easy 6]>");
    assert_says(sheets_from("Name\n\"Sam Birch, Jr.\"\n", ""), "<[Sam Birch, Jr. easy 6]>");
    assert_says(sheets_from("Name\nLeo Oak\nLeo Oak\n", ""),
                "c.csv:3: \"Leo Oak\" is on line 2 too");
    assert_says(
        sheets_from("FIRST,LAST,PREF\nAlexandra,Ash,Alex\nRobert,Oak,\nWei,Wu,Will Wu\n", ""),
        "<[Alex Ash easy 6][Robert Oak easy 6][Will Wu easy 6]>");
    assert_says(
        sheets_from("Legal Forename,Legal Surname,Preferred Surname\nMia,Ash,Elm\nLeo,Oak,\n", ""),
        "<[Mia Elm easy 6][Leo Oak easy 6]>");
    assert_says(sheets_from("Surname,Forename,Known as\nCox,Ann,N/A\nFox,Bo,same\n王,小明,-\n", ""),
                "<[Ann Cox easy 6][Bo Fox easy 6][王小明 easy 6]>");
    assert_says(
        sheets_from(
            "Boys\nBen Carter EHCP\nGirls\nCara Diaz absent today\nAna Maria de Luz\nMia CARTER\n",
            ""),
        "<[Ben Carter easy 6][Cara Diaz easy 6][Ana Maria de Luz easy 6][Mia CARTER easy 6]>");
    assert_says(sheets_from("Nom;Prénom\nFrêne;Mia\n", ""), "<[Mia Frêne easy 6]>");
}

TEST(levels_and_sizes_are_as_the_teacher_says)
{
    const char *years = "Name;Vorname;Stufe\nOak;Leo;5\nAsh;Mia;4\n",
               *groups = "Mia Ash,LA\nLeo Oak,HA\n";
    assert_says(sheets_from(years, "--level easy"),
                "<[Leo Oak easy 6][Mia Ash easy 6]>*column 3*not used*by level: 2 easy.");
    assert_says(sheets_from(years, ""),
                "<[Leo Oak master 6]*are taken for levels*1 expert and 1 master");
    assert_says(sheets_from(years, "--level-column stufe"),
                "<[Leo Oak master 6][Mia Ash expert 6]>\nRead");
    assert_says(sheets_from(years, "--groups '4: easy, 5: medium'"),
                "<[Leo Oak medium 6][Mia Ash easy 6]>\nRead");
    assert_says(sheets_from("Name,Level\nMia,hard\n", "--level-column none"),
                "<[Mia easy 6]>\nRead");
    assert_says(sheets_from(groups, ""), "<[Mia Ash easy 6][Leo Oak easy 6]>*column 2 is not used");
    assert_says(sheets_from(groups, "--groups 'la: easy, MA: medium, HA: hard'"),
                "<[Mia Ash easy 6][Leo Oak hard 6]>*no effect for \"MA: medium\"");
    assert_says(sheets_from("Name,Level,Size\nMia,easy,4\nLeo,easy,\nAva,hard,9x9\n", ""),
                "<[Mia easy 4][Leo easy 6][Ava hard 9]>");
    assert_says(pdf_text("out/worksheet/worksheets.pdf", 1), "Write 1 to 4");
    assert_says(sheets_from("Name,Size\nMia,XL\n", ""),
                "<[Mia easy 6]>*column 2 has no grid sizes");
    assert_says(sheets_from("Name,Set\nMia,Red\nLeo,\nMrs Oak,Teacher\nMr Ash,Red\nBo,Away\n",
                            "--groups 'Red: hard, Away: none'"),
                "<[Mia hard 6][Leo easy 6][Mr Ash hard 6]>*c.csv:3: *no level*c.csv:4: *no "
                "sheet*c.csv:5: *if that is no pupil*c.csv:6: *no sheet");
    assert_says(sheets_from("Name,Set\nMia,Red\nLeo,Blue\nAva,Blue\n", ""),
                "the column \"Set\" is not used*--groups, as in \"Red: easy\"");
    refused(2, "c.csv:3: there is no level \"Blue\"",
            "kropki worksheet --names c.csv --groups 'Red: hard'");
    refused(2, "--groups: \"Core\" is not a group and its level",
            "kropki worksheet --names c.csv --groups Core");
}

static void refused_list(const char *list, const char *words)
{
    write_file("c.csv", list);
    refused(2, words, "kropki worksheet --names c.csv -o refused");
    assert_false(exists("refused/worksheets.pdf"));
}

TEST(quote_marks_and_line_breaks_neither_lose_pupils_nor_make_them)
{
    assert_says(
        sheets_from("Name\tLevel\n\"Bobby\" Smith\teasy\nAnn Lee\thard\nJames \"Jim\"\teasy\n", ""),
        "<[\"Bobby\" Smith easy 6][Ann Lee hard 6][James \"Jim\" easy 6]>");
    assert_says(
        sheets_from("Name,Notes,Level\nAnn Lee,\"a;\nb; c;\nd; e\nf; g\",hard\nZed Fox,,easy\n",
                    ""),
        "<[Ann Lee hard 6][Zed Fox easy 6]>");
    refused_list("Name,Level\n\"Bob,easy\nAnn,hard\nJim\",easy\n",
                 "c.csv:2: this name runs over several lines");
    refused_list("Name\n\"Bob\nAnn\n\"Jim\" Fox\n", "c.csv:2: a quote mark");
    assert_says(sheets_from("Teacher: Mrs Hill\nName\n1. Ada Lee\n2) Bo Ray\nName\n• Cy "
                            "Wu\nPrinted 31/12/2026\nPage 1 of 1\n",
                            ""),
                "<[Ada Lee easy 6][Bo Ray easy 6][Cy Wu easy 6]>");
}

TEST(nothing_but_a_name_is_printed)
{
    static const char *const doubtful[] = {
        "Ann,dyslexic\nBob,autistic\n",     "Ann,Dyslexic\nBob,\n", "Ann, dyslexic\n",
        "Name\nAnn Lee,dyslexic\nBo Ray\n", "has dyslexia,Ann\n",   "Ann\tdyslexic\teasy\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(doubtful); i++)
        refused_list(doubtful[i], "c.csv:*no heading says whether*--name-column 1 for");
    refused_list("ID,Notes,Level\nP01,Dyslexic,easy\n", "cannot tell which columns");
    assert_says(sheets_from("Ann,dyslexic\nBob,autistic\n", "--name-column 1"),
                "<[Ann easy 6][Bob easy 6]>");
    assert_says(
        sheets_from(
            "Name,Level\nAnn Lee (dyslexic),easy\nBo Ray - EAL,easy\n\"Cy Wu, hearing aid\",easy\n"
            "Di Fox: allergy,easy\nSam (B),easy\nMary-Jane O'Neil,easy\n\"de la Cruz, Ana\",easy\n",
            ""),
        "<[Ann Lee easy 6][Bo Ray easy 6][Cy Wu easy 6][Di Fox easy 6][Sam (B) easy 6][Mary-Jane "
        "O'Neil easy 6]"
        "[Ana de la Cruz easy 6]>*\"(dyslexic)\" is taken for a note");
    assert_lacks(ok("for f in out/worksheet/*.pdf; do qpdf --json $f; pdftotext $f -; done; cat "
                    "out/worksheet/*.json*"),
                 "dyslexic");
}

TEST(a_garbled_name_stops_the_run_and_a_missing_size_is_said)
{
    refused_list("Name\n\xa3ukasz \xaf"
                 "ak\n",
                 "c.csv:2: the name \"£ukasz ¯ak\" has symbols*encoding*UTF-8");
    assert_says(ok("kropki worksheet --names c.csv --language pl 2>&1"), "\"Łukasz Żak\"");
    refused_list("Name\nZoÃ« Ash\n", "has symbols in place of letters");
    refused_list("Name\n?ukasz\n", "has symbols in place of letters");
    assert_says(sheets_from("Name,Size\nAnn,\nBo,n/a\nCy,4\n", ""),
                "<[Ann easy 6][Bo easy 6][Cy easy 4]>*c.csv:2: \"Ann\" has no size*c.csv:3: \"Bo\" "
                "has no size");
    refused_list("Name,Size\nAnn,12\nCy,4\n", "c.csv:2: there is no size \"12\"");
    refused_list("Name,Variant\nAnn,xv\nCy,crossword\n",
                 "c.csv:3: there is no variant \"crossword\"");
    refused_list("Name,Large print\nAnn,maybe\n", "c.csv:2: \"maybe\" does not say");
}

static void write_workbook(const char *first_sheet)
{
    ok("rm -rf xl c.xlsx; mkdir -p xl/_rels xl/worksheets");
    write_file("xl/workbook.xml",
               "<workbook><sheets><sheet name='old' state='hidden' r:id='a'/>"
               "<sheet name='4B' r:id='b'/><sheet name='notes' r:id='a'/></sheets></workbook>");
    write_file(
        "xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='a' Target='worksheets/sheet1.xml'/>"
        "<Relationship Id='b' Target='/xl/worksheets/sheet2.xml'/>"
        "<Relationship Id='c' Type='x/sharedStrings' Target='sharedStrings.xml'/></Relationships>");
    write_file("xl/sharedStrings.xml",
               "\xef\xbb\xbf<?xml version='1.0'?><sst><si><t>Name</t></si><si><t>Size</t></si>"
               "<si><r><t>Zoë </t></r><r><t>O&apos;Ash</t></r><rPh><t>zoey</t></rPh></si></sst>");
    write_file("xl/worksheets/sheet1.xml",
               "<worksheet><row><c t='inlineStr'><is><t>Wrong</t></is></c></row></worksheet>");
    write_file("xl/worksheets/sheet2.xml", first_sheet);
    ok("zip -qr c.xlsx xl");
}

TEST(a_workbooks_first_sheet_is_read)
{
    write_workbook(
        "<x:worksheet><x:row r='2'><x:c r='B2' t='s'><x:v>0</x:v></x:c><x:c r='D2' "
        "t='s'><x:v>1</x:v></x:c></x:row>"
        "<x:row r='3'><x:c r='A3' s='1'/><x:c r='B3' t='s'><x:v>2</x:v></x:c><x:c "
        "r='D3'><x:v>4.0</x:v></x:c></x:row>"
        "<x:row r='7'><x:c r='B7' t='str'><x:f>A1</x:f><x:v>Bo</x:v></x:c></x:row></x:worksheet>");
    assert_says(warnings("kropki worksheet --names c.xlsx --count 1"),
                "c.xlsx:7: \"Bo\" has no size");
    assert_string_equal(ok("jq -j '.pupil, .size' " RECORDS), "Zoë O'Ash4Bo6");
    write_workbook("<worksheet><row>");
    refused(2, "c.xlsx: this workbook is damaged", "kropki worksheet --names c.xlsx");
    ok("head -c 21000000 /dev/zero | tr '\\0' ' ' > xl/worksheets/sheet2.xml; zip -qr c.xlsx xl");
    refused(2, "over the limit of 20 MB", "kropki worksheet --names c.xlsx");
}

/* Its folders are all the fonts that the machine has. */
#define WITH_FONTS(folders)                                                                        \
    "echo '<fontconfig><cachedir>cache</cachedir>" folders                                         \
    "</fontconfig>' > fonts.conf; export FONTCONFIG_FILE=$PWD/fonts.conf; "

TEST(a_name_in_any_script_is_printed_or_can_be_found_in_the_list)
{
    write_file("c.csv", "Name,Level\nRobin,hard\n李明,easy\nمحمد,easy\nדנה,easy\nप्रिया,easy\n");
    assert_string_equal(warnings("kropki worksheet --names c.csv --count 1"), "");
    static const char *const files[] = {"out/worksheet/worksheets.pdf",
                                        "out/worksheet/answers.pdf"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_says(pdf_text(files[i], 0), "李明*محمد*דנה*या");
        ok("gs -q -dPDFSTOPONERROR -o /dev/null -sDEVICE=nullpage %s", files[i]);
    }
    assert_says(warnings(WITH_FONTS("") "kropki worksheet --names c.csv --count 1 --same-sheet"),
                "\"李明\", so sheet 1 has a blank line*--name-font");
    assert_says(pdf_text(files[1], 0), "________ (pupil 2 in the list)");
    ok("cp \"$(fc-list -f '%%{file}\\n' :lang=he:fontformat=TrueType | sort | head -1)\" "
       "own.ttf\n" WITH_FONTS("") "kropki worksheet --names c.csv --count 1 --name-font own.ttf; "
                                  "rm own.ttf; kropki worksheet --reprint 4");
    assert_says(pdf_text("out/worksheet/reprint.pdf", 1), "דנה");
}

static const char *pupils_of(const char *text)
{
    g_autoptr(GArray) pupils = pupils_new();
    Context *context = new_context();
    write_file("list", text);
    g_autoptr(GArray) rows = class_list_rows("list", NULL, context);
    if (!rows ||
        !class_list_parse(
            rows, "list",
            &(ClassListRequest){.local_levels = (const char *[]){"Leicht", "Mittel", "Schwer",
                                                                 "Experte", "Meister"}},
            pupils, context))
        return first_error(context);
    const char *all = "";
    for (guint i = 0; i < pupils->len; i++) {
        Pupil pupil = g_array_index(pupils, Pupil, i);
        all = format("%s[%s%s]", all, pupil.name,
                     pupil.level == LEVEL_UNGRADED ? "" : format(" %s", level_names[pupil.level]));
    }
    return all;
}

TEST(a_class_list_is_read_as_a_spreadsheet_saves_it)
{
    static const char *const cases[][2] = {
        {"Zoë A\nBo B", "[Zoë A][Bo B]"},
        {"Name\nZoë A\n\n  Bo   B \n", "[Zoë A][Bo B]"},
        {"Zoë,Aa\nBo,Bb\n,\n", "list:1: *name-column"},
        {"```csv\nName\nZoë A\n```\n", "[Zoë A]"},
        {"Class 4;;\n;;\nLast name;First name;E-mail\nA;Zoë;z@example.org\nB;Bo;\n",
         "[Zoë A][Bo B]"},
        {"sep=;\nNr;Name;Vorname;Stufe\n1;A;Zoë;leicht\n2;B;Bo;\n", "[Zoë A easy][Bo B]"},
        {"1\tZoë A\tHard\n2\tBo B\teasy\n", "[Zoë A hard][Bo B easy]"},
        {"\"Pupil\",\"Level\"\n\"A, Zoë\",2\n\"Bo \"\"B\"\" B\",1\n",
         "[Zoë A medium][Bo \"B\" B easy]"},
        {"Imię;Nazwisko\nŁucja;Ż\n", "[Łucja Ż]"},
        {"Name\n\"A, Zoë\"\n\"B, Bo\"\n", "[Zoë A][Bo B]"},
        {"Zoë A,F\nBo B,M\n", "[Zoë A][Bo B]"},
        {"Class 4B\nZoë A\nBo B\nTotal: 2\n", "[Zoë A][Bo B]"},
        {"Pupil 1\nPupil 2\nPupil 3\n", "[Pupil 1][Pupil 2][Pupil 3]"},
        {"Apellido 1;Apellido 2;Nombre\nA;B;Zoë\n", "[Zoë A B]"},
        {"name;longName;foreName\nAZo;A;Zoë\n", "[Zoë A]"},
        {"Class Name,Legal Forename,Pupil's last name\n4B,Zoë,A\n", "[Zoë A]"},
        {"No,Pupil\n#1,Zoë\n#2,Bo\n", "[Zoë][Bo]"},
        {"Student,Name\n1001,Zoë A\n", "[Zoë A]"},
        {"Zoë\nBo\nCy\nZoë 2\n", "[Zoë][Bo][Cy][Zoë 2]"},
        {"Who,Level\nZoë,easy\nBo,3\n", "[Zoë easy][Bo hard]"},
        {"Nom et prénom\nA Zoë\n", "[A Zoë]"},
        {"Pupil first name,Pupil surname\nZoë,A\n", "[Zoë A]"},
        {"name,level\nZoë,tricky\n", "list:2: there is no level \"tricky\"*"},
        {"Zoë,Aa,Red\nBo,Bb,Blue\n", "list:1: no heading says"},
        {"Zoë\n\"Bo\n", "list:2: a quote mark*"},
        {"name\n", "no names"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        if (*cases[i][1] == '[')
            assert_string_equal(pupils_of(cases[i][0]), cases[i][1]);
        else
            assert_says(pupils_of(cases[i][0]), cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_class_list_is_read_as_a_spreadsheet_saves_it),
        IN_SCRATCH(only_pupils_get_sheets_and_every_other_row_is_named),
        IN_SCRATCH(a_header_is_neither_a_pupil_nor_mistaken_for_one_in_silence),
        IN_SCRATCH(a_pupil_is_named_as_a_teacher_would),
        IN_SCRATCH(levels_and_sizes_are_as_the_teacher_says),
        IN_SCRATCH(quote_marks_and_line_breaks_neither_lose_pupils_nor_make_them),
        IN_SCRATCH(nothing_but_a_name_is_printed),
        IN_SCRATCH(a_garbled_name_stops_the_run_and_a_missing_size_is_said),
        IN_SCRATCH(a_workbooks_first_sheet_is_read),
        IN_SCRATCH(a_name_in_any_script_is_printed_or_can_be_found_in_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
