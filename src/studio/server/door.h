/* Where the studio listens, and whom it lets in. */
#pragma once

#include "studio/routes/reply.h"
#include "studio/server/secret.h"

#include <microhttpd.h>
#include <sys/socket.h>

typedef struct {
    Secret token;
    struct sockaddr_storage socket;
    char *name;  /* of the host, as it stands in the link */
    char *proxy; /* the https:// address that is passed on to the socket, or NULL */
    int port;
} Door;

/* `share` is NULL for this machine alone. A port below 0 was not given. */
bool door_plan(Door *door, const char *share, int port, Context *context);
void door_clear(Door *door);

/* With the token. The caller frees it. */
char *door_link(const Door *door);

/* Whether the socket can be reached from this machine alone. */
bool door_is_loopback(const Door *door);

/* Refuses a request with the wrong Host or Origin, or with neither the token nor its cookie. Else
 * it gives no reply, and tells who the visitor is. For a new one, `cookie` gets a header to send.
 */
Reply door_check(const Door *door, struct MHD_Connection *connection, Secret *visitor,
                 char **cookie);
