#include "io/class_list/headings.h"

#include <glib.h>
#include <string.h>

/* All these are folded. They cover the bundled languages, and the commonest words of a few more. */
static const char *const header_words[COLUMN_KINDS] = {
    [COLUMN_FIRST] = " first firstname firstnames forename forenames given givenname "
                     "vorname prenom imie imiona voornaam ",
    [COLUMN_NAME] = " name names fullname pupil pupils student students child learner schuler "
                    "schulerin schueler nom nomcomplet eleve nombre nombrecompleto alumno alumna "
                    "estudiante uczen imieinazwisko nazwiskoiimie nameofpupil nameofstudent "
                    "nameofchild lastnamefirstname namevorname nometprenom nomprenom prenometnom "
                    "apellidosynombre apellidosnombre nombreyapellidos lastfirst surnameforename "
                    "forenamesurname naam leerling nome ",
    [COLUMN_LAST] =
        " last lastname longname surname family familyname nachname familienname "
        "nomdefamille apellido apellidos apellido1 primerapellido nazwisko achternaam cognome ",
    [COLUMN_SECOND_LAST] = " apellido2 segundoapellido ",
    [COLUMN_PREFERRED] = " pref preferred preferredname preferredforename preferredfirstname "
                         "preferredfirst prefname "
                         "preffirst preffirstname preferredgivenname chosenname chosenforename "
                         "chosenfirstname knownas nickname goesby rufname "
                         "prenomdusage prenomusuel nombrepreferido roepnaam ",
    [COLUMN_PREFERRED_LAST] =
        " preferredsurname preferredlastname preferredlast preferredfamilyname preflast "
        "preflastname prefsurname chosensurname chosenlastname nomdusage nomusuel ",
    [COLUMN_LEVEL] = " level difficulty ability stufe niveau schwierigkeit nivel dificultad "
                     "difficulte poziom ",
    [COLUMN_SIZE] = " size gridsize grid grosse groesse taille tamano rozmiar ",
    [COLUMN_VARIANT] = " variant puzzle variante ratsel wariant lamiglowka ",
    [COLUMN_LARGE_PRINT] = " largeprint largetype grossdruck groscaracteres letragrande duzydruk ",
    [COLUMN_ROLE] = " role roles usertype rolle rol rola ",
};
static const char staff_roles[] = " teacher coteacher instructor staff aide ta teachingassistant "
                                  "administrator admin owner organizer "
                                  "organiser proctor observer designer parent guardian relative "
                                  "lehrer lehrerin lehrkraft enseignant "
                                  "enseignante professeur profesor profesora docente nauczyciel ";
static const char gradebook_rows[] = " pointspossible points maxpoints date duedate classaverage "
                                     "average total teststudent studenttest "
                                     "durchschnitt moyenne promedio srednia ";

/* "firstname" for "First name". Letters with no Latin form stay as they are. */
static char *fold(const char *text)
{
    GString *word = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_unichar_tolower(g_utf8_get_char(text));
        char own[8] = "";
        g_unichar_to_utf8(letter, own);
        g_autofree char *ascii = g_str_to_ascii(own, "C");
        if (g_unichar_isalnum(letter))
            g_string_append(word, *ascii == '?' ? own : ascii);
    }
    return g_string_free(word, false);
}

static bool is_among(const char *words, const char *folded)
{
    g_autofree char *word = g_strconcat(" ", folded, " ", NULL);
    return strstr(words, word) != NULL;
}

ColumnKind heading_kind(const char *cell)
{
    static const char *const whose[] = {"",        "legal",    "pupil", "pupils",
                                        "student", "students", "child", "childs"};
    g_autofree char *word = fold(cell);
    for (size_t i = 0; i < G_N_ELEMENTS(whose); i++)
        for (ColumnKind kind = 0; g_str_has_prefix(word, whose[i]) && kind < COLUMN_KINDS; kind++)
            if (is_among(header_words[kind], word + strlen(whose[i])))
                return kind;
    return COLUMN_KINDS;
}

bool is_group_heading(const char *cell)
{
    g_autofree char *word = fold(cell);
    return is_among(" group set gruppe groupe grupo grupa ", word);
}

bool is_notes_heading(const char *cell)
{
    g_autofree char *word = fold(cell);
    return is_among(
        " note notes comment comments remarks needs sen send medical notizen bemerkung bemerkungen "
        "remarque remarques notas observaciones uwagi ",
        word);
}

bool is_subheading(const char *name)
{
    g_autofree char *word = fold(name);
    return is_among(
        " boys girls absent jungen madchen garcons filles ninos ninas chlopcy dziewczynki ", word);
}

bool same_words(const char *one, const char *other)
{
    g_autofree char *folded = fold(one), *other_folded = fold(other);
    return *folded ? strcmp(folded, other_folded) == 0 : strcmp(one, other) == 0;
}

bool is_staff_role(const char *role)
{
    g_autofree char *word = fold(role);
    return is_among(staff_roles, word);
}

bool is_gradebook_row(const char *name)
{
    g_autofree char *word = fold(name);
    return is_among(gradebook_rows, word);
}
