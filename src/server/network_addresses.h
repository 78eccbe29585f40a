/* Where pupils can reach this machine. */
#pragma once

/* "http://192.168.1.5:8052/" for `only`, or if that is NULL for each network that the machine is
 * on, which may be none. The caller frees them with g_strfreev. */
char **join_addresses(const char *only, int port);
