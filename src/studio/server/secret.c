#include "studio/server/secret.h"

#include <glib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

Secret secret_new(void)
{
    unsigned char bytes[SECRET_DIGITS / 2];
    if (getentropy(bytes, sizeof bytes) != 0)
        g_error("the system gives no random numbers");
    Secret secret;
    for (size_t i = 0; i < sizeof bytes; i++)
        g_snprintf(secret.text + 2 * i, 3, "%02x", bytes[i]);
    return secret;
}

bool secret_starts(const Secret *secret, const char *text)
{
    if (!text || strlen(text) < SECRET_DIGITS)
        return false;
    int difference = 0;
    for (int i = 0; i < SECRET_DIGITS; i++)
        difference |= secret->text[i] ^ text[i];
    return difference == 0;
}

bool secret_parse(const char *text, Secret *secret)
{
    if (strspn(text, "0123456789abcdef") != SECRET_DIGITS || text[SECRET_DIGITS])
        return false;
    memcpy(secret->text, text, sizeof secret->text);
    return true;
}
