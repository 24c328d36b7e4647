/* Answers and the page's files as HTTP, with the headers that each needs. */
#ifndef SERVER_HTTP_RESPONSES_H
#define SERVER_HTTP_RESPONSES_H

#include "server/request.h"
#include "service/assets.h"

#include <microhttpd.h>

/* Takes over the request's answer. */
enum MHD_Result server_send_answer(struct MHD_Connection *connection, server_request *request);

enum MHD_Result server_send_asset(struct MHD_Connection *connection, const page_file *file);

#endif
