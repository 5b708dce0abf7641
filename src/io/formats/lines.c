#include "io/formats/text_grid.h"

#include "base/text.h"

#include <string.h>

char *text_grid_clean_line(char *line)
{
    for (line = text_trim(line); *line == '>';)
        line += 1 + strspn(line + 1, " \t");
    return text_trim(line);
}

bool text_grid_is_remark(const char *line)
{
    return !*line || *line == '#' || g_str_has_prefix(line, "// ") || g_str_has_prefix(line, "```");
}
