#include "io/formats/json.h"

bool json_is_empty(const json_t *value)
{
    return !value || json_is_null(value) || json_is_false(value) ||
           (json_is_string(value) && json_string_length(value) == 0) ||
           (json_is_array(value) && json_array_size(value) == 0) ||
           (json_is_object(value) && json_object_size(value) == 0);
}

long long json_whole_number(const json_t *value)
{
    gint64 number = -1;
    double real = json_real_value(value);
    if (json_is_integer(value))
        return json_integer_value(value);
    if (json_is_real(value) && real >= 0 && real < 0x1p53 && real == (double)(long long)real)
        return (long long)real;
    if (json_is_string(value))
        g_ascii_string_to_signed(json_string_value(value), 10, 0, G_MAXINT64, &number, NULL);
    return number;
}

static int append_json(const char *text, size_t length, void *out)
{
    g_string_append_len(out, text, (gssize)length);
    return 0;
}

void json_append(const json_t *value, GString *out)
{
    json_dump_callback(value, append_json, out, JSON_COMPACT | JSON_ENCODE_ANY);
}
