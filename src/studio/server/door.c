#include "studio/server/door.h"

#include "base/text.h"

#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

/* A link for colleagues, a firewall's rule and a proxy all need a port that stays. */
enum { SHARED_PORT = 8470 };
#define LOOPBACK "127.0.0.1"

/* NULL if it is no internet address. */
static GInetAddress *address_of(const void *socket)
{
    int family = socket ? ((const struct sockaddr *)socket)->sa_family : AF_UNSPEC;
    if (family == AF_INET)
        return g_inet_address_new_from_bytes(
            (const guint8 *)&((const struct sockaddr_in *)socket)->sin_addr, G_SOCKET_FAMILY_IPV4);
    if (family != AF_INET6)
        return NULL;
    const struct in6_addr *address = &((const struct sockaddr_in6 *)socket)->sin6_addr;
    enum { IPV4_AT = 12 };
    return IN6_IS_ADDR_V4MAPPED(address)
               ? g_inet_address_new_from_bytes(address->s6_addr + IPV4_AT, G_SOCKET_FAMILY_IPV4)
               : g_inet_address_new_from_bytes(address->s6_addr, G_SOCKET_FAMILY_IPV6);
}

/* What to put in the link when the studio listens on every network. */
static char *outward_address(void)
{
    struct ifaddrs *all = NULL;
    char *text = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *one = all; one && !text; one = one->ifa_next) {
        g_autoptr(GInetAddress) address = address_of(one->ifa_addr);
        if (address && one->ifa_flags & IFF_RUNNING && !g_inet_address_get_is_loopback(address) &&
            g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV4)
            text = g_inet_address_to_string(address);
    }
    freeifaddrs(all);
    return text ? text : g_strdup(LOOPBACK);
}

static bool listen_at(Door *door, const char *host, Context *context)
{
    g_autoptr(GResolver) resolver = g_resolver_get_default();
    g_autolist(GInetAddress) found = g_resolver_lookup_by_name(resolver, host, NULL, NULL);
    if (!found)
        return fail_input(context,
                          "no machine is called \"%s\"" REMEDY
                          "give this machine's name or address, or 0.0.0.0 for all its networks",
                          host);
    g_autoptr(GSocketAddress) socket = g_inet_socket_address_new(found->data, (guint16)door->port);
    g_socket_address_to_native(socket, &door->socket, sizeof door->socket, NULL);
    if (!door->name)
        door->name = g_inet_address_get_is_any(found->data) ? outward_address() : g_strdup(host);
    return true;
}

/* "host:port" is read as if it had http:// in front. NULL unless it has a host. */
static GUri *parse_address(const char *text)
{
    bool is_bare_ipv6 = strchr(text, ':') && g_hostname_is_ip_address(text);
    g_autofree char *whole =
        strstr(text, "://") ? g_strdup(text)
                            : g_strdup_printf(is_bare_ipv6 ? "http://[%s]" : "http://%s", text);
    g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);
    bool plain = uri && g_uri_get_host(uri) && *g_uri_get_host(uri) && !g_uri_get_userinfo(uri) &&
                 !g_uri_get_query(uri) && !g_uri_get_fragment(uri) &&
                 strlen(g_uri_get_path(uri)) <= strlen("/");
    return plain ? g_steal_pointer(&uri) : NULL;
}

bool door_plan(Door *door, const char *share, int port, Context *context)
{
    *door = (Door){.token = secret_new(), .port = port >= 0 ? port : share ? SHARED_PORT : 0};
    if (!share)
        return listen_at(door, LOOPBACK, context);
    g_autoptr(GUri) uri = parse_address(share);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "";
    if (strcmp(scheme, "https") == 0) {
        enum { HTTPS_PORT = 443 };
        int outer = g_uri_get_port(uri) == HTTPS_PORT ? -1 : g_uri_get_port(uri);
        door->name = g_ascii_strdown(g_uri_get_host(uri), -1);
        door->proxy = g_uri_join(0, scheme, NULL, door->name, outer, "", NULL, NULL);
        return listen_at(door, LOOPBACK, context);
    }
    g_autofree char *excerpt = text_excerpt(share);
    if (strcmp(scheme, "http") != 0)
        return fail_input(
            context,
            "\"%s\" is not an address to share" REMEDY
            "write it as in 192.168.1.20, 0.0.0.0:8470 or https://puzzles.school.example",
            excerpt);
    if (g_uri_get_port(uri) >= 0 && port >= 0 && port != g_uri_get_port(uri))
        return fail_input(context, "\"%s\" has another port than --port" REMEDY "give it once",
                          excerpt);
    door->port = g_uri_get_port(uri) >= 0 ? g_uri_get_port(uri) : door->port;
    return listen_at(door, g_uri_get_host(uri), context);
}

void door_clear(Door *door)
{
    g_free(door->name);
    g_free(door->proxy);
}

char *door_link(const Door *door)
{
    g_autofree char *own = g_uri_join(0, "http", NULL, door->name, door->port, "", NULL, NULL);
    return g_strdup_printf("%s/?token=%s", door->proxy ? door->proxy : own, door->token.text);
}

bool door_is_loopback(const Door *door)
{
    g_autoptr(GInetAddress) address = address_of(&door->socket);
    return g_inet_address_get_is_loopback(address);
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* Another site can make its own name lead here, but cannot make a browser send one of ours. */
static bool is_our_host(const Door *door, struct MHD_Connection *connection, const char *host)
{
    g_autoptr(GUri) uri = host && !strchr(host, '/') ? parse_address(host) : NULL;
    const char *name = uri ? g_uri_get_host(uri) : "";
    if (g_ascii_strcasecmp(name, door->name) == 0 || strcmp(name, "localhost") == 0)
        return true;
    struct sockaddr_storage local = {0};
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    getsockname(socket, (struct sockaddr *)&local, &(socklen_t){sizeof local});
    g_autoptr(GInetAddress) ours = address_of(&local), named = g_inet_address_new_from_string(name);
    return ours && named && g_inet_address_equal(ours, named);
}

static bool is_our_origin(const Door *door, const char *origin, const char *host)
{
    g_autofree char *direct = g_strconcat("http://", host, NULL);
    return !origin || strcmp(origin, direct) == 0 || g_strcmp0(origin, door->proxy) == 0;
}

/* The cookie is the token, and then the visitor's own secret. */
Reply door_check(const Door *door, struct MHD_Connection *connection, Secret *visitor,
                 char **cookie)
{
    const char *host = header(connection, MHD_HTTP_HEADER_HOST);
    if (!is_our_host(door, connection, host) ||
        !is_our_origin(door, header(connection, MHD_HTTP_HEADER_ORIGIN), host))
        return refuse(MHD_HTTP_FORBIDDEN, "the studio answers only at its own address",
                      "open the link that it gave when it started");
    /* A browser shares a host's cookies between its ports, where other studios may be. */
    g_autofree char *name = g_strdup_printf("kropki-%d", door->port);
    const char *kept = MHD_lookup_connection_value(connection, MHD_COOKIE_KIND, name);
    if (secret_starts(&door->token, kept) && secret_parse(kept + SECRET_DIGITS, visitor))
        return (Reply){0};
    const char *token = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "token");
    if (!secret_starts(&door->token, token) || token[SECRET_DIGITS])
        return refuse(MHD_HTTP_FORBIDDEN,
                      "this link is incomplete, or from before the studio last started",
                      "open the whole of its newest link");
    *visitor = secret_new();
    *cookie = g_strdup_printf("%s=%s%s; Path=/; HttpOnly; SameSite=Lax%s", name, door->token.text,
                              visitor->text, door->proxy ? "; Secure" : "");
    return (Reply){0};
}
