/* What a request's headers and query say. */
#ifndef SERVER_HTTP_READING_H
#define SERVER_HTTP_READING_H

#include "server/request.h"

#include <microhttpd.h>

/* Fills the request's first part, but for its transport and body. False, with a refusal, if it is
 * for another host or makes no sense. It also sets the thread's language. */
bool server_read_request(struct MHD_Connection *connection, const server_site *site,
                         const char *method, const char *path, server_request *request);

int server_socket_of(struct MHD_Connection *connection);

#endif
