/* How often each address may do one thing, in constant memory. */
#ifndef SERVER_HTTP_THROTTLE_H
#define SERVER_HTTP_THROTTLE_H

#include "base/error.h"

#include <netinet/in.h>
#include <stdint.h>

typedef struct server_throttle server_throttle;

/* Allows `count` at once, and as many again in each `period`, in milliseconds. */
sb_status server_throttle_new(long count, int64_t period, server_throttle **throttle,
                              sb_error *error);
void server_throttle_free(server_throttle *throttle);

/* Takes one, and returns 0; or returns the milliseconds until there is one to take. IPv4 addresses
 * are mapped, and an IPv6 network of 64 bits counts as one address. Any thread may call it. */
int64_t server_throttle_take(server_throttle *throttle, const struct in6_addr *address,
                             int64_t now);

#endif
