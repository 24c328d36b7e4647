#include "client/http.h"

#include <curl/curl.h>
#include <dlfcn.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The longest view, of the longest game, is far smaller. */
enum { MOST_BYTES = 4 << 20, CONNECT_SECONDS = 10, REQUEST_SECONDS = 40 };

// clang-format off
/* libcurl is loaded when it is needed: it brings thirty libraries, which would otherwise slow the
 * start of every command. */
#define CURL_FUNCTIONS(X) \
    X(easy_init) X(easy_setopt) X(easy_getinfo) X(easy_strerror) X(easy_cleanup) \
    X(multi_init) X(multi_add_handle) X(multi_remove_handle) X(multi_perform) X(multi_poll) \
    X(multi_info_read) X(multi_cleanup) X(slist_append) X(slist_free_all)
// clang-format on

struct client_http {
#define DECLARE(name) __typeof__(curl_##name) *name; // NOLINT(bugprone-macro-parentheses)
    CURL_FUNCTIONS(DECLARE)
    CURLM *multi;
    CURL *request;
    struct curl_slist *headers;
    sb_buffer body;
    json_t *json;
};

static bool load_library(client_http *http) {
    static const char *const names[] = {"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib",
                                        "libcurl.so"};
    void *library = NULL;
    for (size_t i = 0; !library && i < SB_COUNT_OF(names); i++) {
        library = dlopen(names[i], RTLD_NOW);
    }
    bool found = library;
#define LOAD(name) found = found && (*(void **)&http->name = dlsym(library, "curl_" #name));
    CURL_FUNCTIONS(LOAD)
    return found;
}

sb_status client_http_new(client_http **http, sb_error *error) {
    client_http *made = calloc(1, sizeof *made);
    *http = NULL;
    if (made && !load_library(made)) {
        free(made);
        return sb_fail(error, SB_INVALID, "playing over a network needs libcurl 7.66 or later");
    }
    if (!made || !(made->multi = made->multi_init())) {
        free(made);
        return sb_fail_memory(error);
    }
    *http = made;
    return SB_OK;
}

static void drop_request(client_http *http) {
    if (http->request) {
        http->multi_remove_handle(http->multi, http->request);
        http->easy_cleanup(http->request);
    }
    http->slist_free_all(http->headers);
    http->request = NULL;
    http->headers = NULL;
}

void client_http_free(client_http *http) {
    if (http) {
        drop_request(http);
        http->multi_cleanup(http->multi);
        sb_buffer_free(&http->body);
        json_decref(http->json);
    }
    free(http);
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    sb_buffer *body = context;
    sb_buffer_add(body, bytes, size * count);
    return body->failed || body->size > MOST_BYTES ? 0 : size * count;
}

static bool add_header(client_http *http, const char *name, const char *value) {
    char line[256];
    snprintf(line, sizeof line, "%s%s", name, value);
    struct curl_slist *longer = http->slist_append(http->headers, line);
    http->headers = longer ? longer : http->headers;
    return longer;
}

sb_status client_http_start(client_http *http, const char *url, const char *key, const json_t *body,
                            sb_error *error) {
    drop_request(http);
    char *text = body ? json_dumps(body, JSON_COMPACT) : NULL;
    CURL *request = http->request = http->easy_init();
    /* Redirects are not followed, so the key goes nowhere else. */
    const bool ready = request && (text || !body) &&
                       add_header(http, "Content-Type: ", "application/json") &&
                       (!*key || add_header(http, "Authorization: Bearer ", key)) &&
                       !http->easy_setopt(request, CURLOPT_URL, url) &&
                       !http->easy_setopt(request, CURLOPT_HTTPHEADER, http->headers) &&
                       !http->easy_setopt(request, CURLOPT_NOSIGNAL, 1L) &&
                       !http->easy_setopt(request, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS) &&
                       !http->easy_setopt(request, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS) &&
                       !http->easy_setopt(request, CURLOPT_WRITEFUNCTION, receive) &&
                       !http->easy_setopt(request, CURLOPT_WRITEDATA, &http->body) &&
                       (getenv("no_proxy") || getenv("NO_PROXY") ||
                        !http->easy_setopt(request, CURLOPT_NOPROXY, "localhost,127.0.0.1,::1")) &&
                       (!text || !http->easy_setopt(request, CURLOPT_COPYPOSTFIELDS, text)) &&
                       !http->multi_add_handle(http->multi, request);
    free(text);
    sb_buffer_clear(&http->body);
    json_decref(http->json);
    http->json = NULL;
    return ready ? SB_OK : sb_fail_memory(error);
}

bool client_http_wait(client_http *http, int milliseconds, client_answer *answer) {
    const long long deadline = client_milliseconds() + milliseconds;
    int running = 0;
    while (http->multi_perform(http->multi, &running) == CURLM_OK && running > 0) {
        const long long left = deadline - client_milliseconds();
        if (left <= 0) {
            return false;
        }
        http->multi_poll(http->multi, NULL, 0, (int)left, NULL);
    }
    const CURLMsg *ended = http->multi_info_read(http->multi, &running);
    const CURLcode code = ended ? ended->data.result : CURLE_OUT_OF_MEMORY;
    *answer = (client_answer){.text = http->easy_strerror(code)};
    if (code == CURLE_OK) {
        answer->text = sb_buffer_string(&http->body);
        answer->size = http->body.size;
        answer->json = http->json = json_loadb(answer->text, answer->size, 0, NULL);
        http->easy_getinfo(http->request, CURLINFO_RESPONSE_CODE, &answer->status);
    }
    drop_request(http);
    return true;
}

const char *client_cause(const client_answer *answer) {
    const char *sentence = json_string_value(json_object_get(answer->json, "error"));
    return sentence              ? sentence
           : answer->status == 0 ? answer->text
                                 : "the answer is not a Seabattle server's";
}

long long client_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (long long)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void client_sleep(long long milliseconds) {
    poll(NULL, 0, milliseconds > 0 ? (int)milliseconds : 0);
}
