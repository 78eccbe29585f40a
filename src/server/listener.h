/* Carries requests between the network and a site, with a thread for each connection. */
#pragma once

#include "server/site.h"

enum { MOST_CONNECTIONS = 400, MOST_CONNECTIONS_A_CLIENT = 100 };

typedef struct Listener Listener;

/* `address` is IPv4, and port 0 is any that is free. The site must outlast the listener. */
Listener *listener_start(const Site *site, const char *address, int port, GError **error);

int listener_port(const Listener *listener);

/* Waits for the requests that are being answered. */
void listener_stop(Listener *listener);
