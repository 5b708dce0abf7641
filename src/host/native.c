#include "host/native.h"

#include "host/machine_fonts.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define END_OF_YEAR_9999 G_GINT64_CONSTANT(253402300799)

/* Ghostscript's, wherever the build found it. */
static const char cmyk_profile[] =
#include "cmyk_profile.inc"
    ;

static char *program_folder(const char *program)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    if (!path) {
        g_autofree char *found = g_find_program_in_path(program);
        path = found ? realpath(found, NULL) : NULL;
    }
    return g_path_get_dirname(path ? path : ".");
}

/* The data is sought relative to the program, so that an installed tree can be moved. The program
 * may be in PREFIX/bin, in build/, or in a folder of build/. */
static char *find_data_folder(const char *folder)
{
    static const char *const places[] = {"../share/kropki", "..", "../.."};
    if (g_getenv("KROPKI_DATA"))
        return g_strdup(g_getenv("KROPKI_DATA"));
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *root = g_canonicalize_filename(places[i], folder);
        g_autofree char *probe = g_build_filename(root, "templates", "languages", "en.txt", NULL);
        if (g_file_test(probe, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&root);
    }
    return NULL;
}

static GDateTime *find_now(void)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = 0;
    if (epoch && g_ascii_string_to_signed(epoch, 10, 0, END_OF_YEAR_9999, &seconds, NULL))
        return g_date_time_new_from_unix_utc(seconds);
    return g_date_time_new_now_utc();
}

int host_today(void)
{
    g_autoptr(GDateTime) now = find_now();
    GDate today = {0};
    g_date_set_time_t(&today, (time_t)g_date_time_to_unix(now));
    return (int)g_date_get_julian(&today);
}

/* Goes by the locale's name, so that it works where the locale itself is not installed. */
static bool uses_letter_paper(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && !(locale && *locale); i++)
        locale = g_getenv(variables[i]);
    const char *country = locale ? strchr(locale, '_') : NULL;
    return country && country_uses_letter(country + 1);
}

static bool run_apart(bool (*work)(void *data), void *data)
{
    enum { MOST_SECONDS = 60 };
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        _exit(work(data) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
           WEXITSTATUS(status) == EXIT_SUCCESS;
}

Host *host_from_environment(const char *program)
{
    Host *host = g_new(Host, 1);
    char *folder = program_folder(program);
    *host = (Host){.program_folder = folder,
                   .data_folder = find_data_folder(folder),
                   .now = find_now(),
                   .today = host_today(),
                   .letter_paper = uses_letter_paper(),
                   .cores = (int)g_get_num_processors(),
                   .input = stdin,
                   .cmyk_profile = cmyk_profile,
                   .draw_svg = host_draw_svg,
                   .run_apart = run_apart,
                   .find_fonts = host_find_fonts};
    return host;
}

void host_free(Host *host)
{
    if (!host)
        return;
    g_free(host->program_folder);
    g_free(host->data_folder);
    g_date_time_unref(host->now);
    g_free(host);
}
