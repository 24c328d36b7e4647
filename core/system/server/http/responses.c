#include "server/http/responses.h"

#include <stdio.h>
#include <string.h>

#define NO_FRAMES "frame-ancestors 'none'"
#define DATA_POLICY "default-src 'none'; " NO_FRAMES
#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "              \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; " NO_FRAMES

typedef struct header_line {
    const char *name;
    const char *value; /* NULL to leave it out */
} header_line;

static enum MHD_Result queue(struct MHD_Connection *connection, unsigned status,
                             struct MHD_Response *response, const header_line *headers,
                             size_t count) {
    if (!response) {
        return MHD_NO;
    }
    bool whole = MHD_add_response_header(response, "X-Content-Type-Options", "nosniff") == MHD_YES;
    for (size_t i = 0; i < count; i++) {
        whole &= !headers[i].value ||
                 MHD_add_response_header(response, headers[i].name, headers[i].value) == MHD_YES;
    }
    const enum MHD_Result result =
        whole ? MHD_queue_response(connection, status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result server_send_answer(struct MHD_Connection *connection, server_request *request) {
    static const char *const types[] = {[SERVER_JSON] = "application/json",
                                        [SERVER_HEADER] = "text/plain; charset=utf-8",
                                        [SERVER_REPLAY] = "application/yaml",
                                        [SERVER_REVIEW] = "text/html; charset=utf-8"};
    if (request->answer.failed) {
        server_refuse_fault(request, &(sb_error){.status = SB_NO_MEMORY});
    }
    char seconds[24] = "";
    char download[64] = "";
    if (request->status == SERVER_TOO_MANY) {
        snprintf(seconds, sizeof seconds, "%ld", request->retry_after);
    }
    if (request->content == SERVER_REPLAY) {
        /* The path has the game's id, and nothing else, before its last part. */
        snprintf(download, sizeof download, "attachment; filename=\"seabattle-%.8s.yaml\"",
                 strrchr(request->path, '/') - 8);
    }
    const bool page = request->content == SERVER_REVIEW;
    const header_line headers[] = {
        {"Content-Type", types[request->content]},
        {"Cache-Control", "no-store"},
        /* A review carries its own policy, which names its script by its hash. */
        {"Content-Security-Policy", page ? NO_FRAMES : DATA_POLICY},
        {"Referrer-Policy", page ? "no-referrer" : NULL},
        {"Allow", request->allowed},
        {"Retry-After", seconds[0] ? seconds : NULL},
        {"Content-Disposition", download[0] ? download : NULL},
    };
    struct MHD_Response *response =
        request->answer.failed
            ? NULL
            : MHD_create_response_from_buffer(request->answer.size, request->answer.bytes,
                                              MHD_RESPMEM_MUST_FREE);
    if (response) {
        request->answer = (sb_buffer){0};
    }
    return queue(connection, request->status, response, headers, SB_COUNT_OF(headers));
}

enum MHD_Result server_send_asset(struct MHD_Connection *connection, const page_file *file) {
    char tag[24];
    snprintf(tag, sizeof tag, "\"%.16s\"", sb_hash(file->bytes, file->size).hex);
    const char *cached = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "If-None-Match");
    const header_line headers[] = {{"Content-Type", file->type},
                                   {"Cache-Control", "no-cache"},
                                   {"ETag", tag},
                                   {"Content-Security-Policy", PAGE_POLICY},
                                   {"Referrer-Policy", "no-referrer"}};
    /* The library leaves the body out of a 304, and never writes to it. */
    return queue(
        connection, cached && strstr(cached, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
        MHD_create_response_from_buffer(file->size, (void *)file->bytes, MHD_RESPMEM_PERSISTENT),
        headers, SB_COUNT_OF(headers));
}
