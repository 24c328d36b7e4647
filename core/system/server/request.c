#include "server/request.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

void server_hold(server_request *request) {
    if (!request->held) {
        request->held = true;
        request->transport->hold(request);
    }
}

void server_speak_to(const server_request *request) {
    if (!request->language || !text_use_language(request->language)) {
        text_use_language("en");
    }
}

json_t *server_read_body(server_request *request) {
    json_error_t fault;
    json_t *body = json_loadb(sb_buffer_string(&request->body), request->body.size,
                              JSON_REJECT_DUPLICATES, &fault);
    if (json_is_object(body)) {
        return body;
    }
    sb_error error;
    if (body) {
        sb_error_set(&error, SB_INVALID, 0, 0, "the body must be a JSON object");
    } else if (json_error_code(&fault) == json_error_null_character) {
        sb_error_set(&error, SB_INVALID, 0, 0, "no text in the body may hold \\u0000");
    } else {
        sb_error_set(&error, SB_INVALID, 0, 0, "the body is not JSON, at line %d, column %d: %s",
                     fault.line, fault.column, fault.text);
    }
    server_refuse_for(request, SERVER_MALFORMED, &error);
    json_decref(body);
    return NULL;
}

const json_t *server_given(const json_t *body, const char *key) {
    const json_t *value = json_object_get(body, key);
    return json_is_null(value) ? NULL : value;
}

static int add_text(const char *text, size_t size, void *out) {
    sb_buffer_add(out, text, size);
    return 0;
}

void server_write_json(sb_buffer *out, const json_t *json) {
    out->failed |= json_dump_callback(json, add_text, out, JSON_COMPACT | JSON_ENCODE_ANY) != 0;
    sb_buffer_text(out, "\n");
}

void server_answer(server_request *request, server_status status, json_t *json) {
    request->status = status;
    request->content = SERVER_JSON;
    sb_buffer_clear(&request->answer);
    server_write_json(&request->answer, json);
    json_decref(json);
}

bool server_refuse(server_request *request, server_status status, const char *sentence) {
    server_answer(request, status, json_pack("{ss}", "error", sentence));
    return false;
}

bool server_refuse_for(server_request *request, server_status status, const sb_error *error) {
    char sentence[sizeof error->message + 1];
    const size_t size = strlen(error->message);
    const bool ended = size > 0 && strchr(".?", error->message[size - 1]);
    snprintf(sentence, sizeof sentence, "%s%s", error->message, ended ? "" : ".");
    if (sentence[0] >= 'a' && sentence[0] <= 'z') {
        sentence[0] -= 'a' - 'A';
    }
    return server_refuse(request, status, sentence);
}

bool server_refuse_too_many(server_request *request, int64_t milliseconds) {
    request->retry_after = (long)((milliseconds + 999) / 1000);
    return server_refuse(request, SERVER_TOO_MANY, _("Too many requests. Try again in a while."));
}

bool server_refuse_fault(server_request *request, const sb_error *fault) {
    if (fault->status == SB_IO) {
        return server_refuse(request, SERVER_FULL,
                             _("The server cannot use its disk just now. Nothing has changed."));
    }
    return fault->status == SB_LIMIT
               ? server_refuse(request, SERVER_FULL, _("The server has no room for more games."))
               : server_refuse(request, SERVER_FAULT, _(SERVER_HAS_FAULT));
}
