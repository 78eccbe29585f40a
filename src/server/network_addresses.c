#include "server/network_addresses.h"

#include <arpa/inet.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>

char **join_addresses(const char *only, int port) {
    GPtrArray *urls = g_ptr_array_new();
    struct ifaddrs *networks = NULL;
    if (only) {
        g_ptr_array_add(urls, g_strdup_printf("http://%s:%d/", only, port));
    } else if (getifaddrs(&networks) == 0) {
        for (const struct ifaddrs *each = networks; each; each = each->ifa_next) {
            char text[INET_ADDRSTRLEN];
            if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
                inet_ntop(AF_INET, &((const struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr,
                          text, sizeof text)) {
                g_ptr_array_add(urls, g_strdup_printf("http://%s:%d/", text, port));
            }
        }
        freeifaddrs(networks);
    }
    g_ptr_array_add(urls, NULL);
    return (char **)g_ptr_array_free(urls, FALSE);
}
