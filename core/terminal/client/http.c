#include "client/client.h"

#include "os/system.h"
#include "text/text.h"

#include <curl/curl.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* The longest view, of the longest game, is far smaller. */
enum { MOST_BYTES = 4 << 20, CONNECT_SECONDS = 10, REQUEST_SECONDS = 40 };
enum { RETRY_MS = 1000, FIRST_PATIENCE_MS = 3000, PATIENCE_MS = 120000 };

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
    char url[CLIENT_LONGEST_URL];
    char fault[CURL_ERROR_SIZE];
    bool first_contact;
    bool sent;
    int64_t not_before;
    int64_t lost_since; /* 0 while the server answers */
    client_answer answer;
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
        sb_buffer_free(&http->answer.body);
        json_decref(http->answer.json);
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

sb_status client_http_start(client_http *http, const char *url, const char *key, json_t *body,
                            int delay, sb_error *error) {
    drop_request(http);
    snprintf(http->url, sizeof http->url, "%s", url);
    http->first_contact = !*key;
    http->sent = false;
    http->not_before = os_steady_milliseconds() + delay;
    sb_buffer text = {0};
    const bool posts = !json_is_null(body);
    sb_json_write(&text, body, SB_JSON_COMPACT);
    CURL *request = http->request = http->easy_init();
    /* Redirects are not followed, so the key goes nowhere else. */
    const bool ready = request && !text.failed &&
                       add_header(http, "Content-Type: ", "application/json") &&
                       (!*key || add_header(http, "Seabattle-Key: ", key)) &&
                       !http->easy_setopt(request, CURLOPT_HTTPHEADER, http->headers) &&
                       !http->easy_setopt(request, CURLOPT_NETRC, (long)CURL_NETRC_OPTIONAL) &&
                       !http->easy_setopt(request, CURLOPT_NOSIGNAL, 1L) &&
                       !http->easy_setopt(request, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS) &&
                       !http->easy_setopt(request, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS) &&
                       !http->easy_setopt(request, CURLOPT_ERRORBUFFER, http->fault) &&
                       !http->easy_setopt(request, CURLOPT_WRITEFUNCTION, receive) &&
                       !http->easy_setopt(request, CURLOPT_WRITEDATA, &http->answer.body) &&
                       (getenv("no_proxy") || getenv("NO_PROXY") ||
                        !http->easy_setopt(request, CURLOPT_NOPROXY, "localhost,127.0.0.1,::1")) &&
                       (!posts || !http->easy_setopt(request, CURLOPT_COPYPOSTFIELDS, text.bytes));
    sb_buffer_free(&text);
    return ready ? SB_OK : sb_fail_memory(error);
}

/* The variable from which libcurl takes a proxy for this address, or NULL. */
static const char *proxy_variable(const char *url) {
    const bool secure = strncmp(url, "https", 5) == 0;
    const char *const names[] = {secure ? "https_proxy" : "http_proxy",
                                 secure ? "HTTPS_PROXY" : "http_proxy", "all_proxy", "ALL_PROXY"};
    for (size_t i = 0; i < SB_COUNT_OF(names); i++) {
        const char *value = getenv(names[i]);
        if (value && *value) {
            return names[i];
        }
    }
    return NULL;
}

static void read_answer(client_http *http, CURLcode code) {
    client_answer *answer = &http->answer;
    char *const cause = answer->cause;
    const size_t room = sizeof answer->cause;
    const char *target = NULL;
    answer->status = 0;
    if (code == CURLE_OK) {
        http->easy_getinfo(http->request, CURLINFO_RESPONSE_CODE, &answer->status);
        http->easy_getinfo(http->request, CURLINFO_REDIRECT_URL, &target);
    }
    json_decref(answer->json);
    answer->json = json_loadb(sb_buffer_string(&answer->body), answer->body.size, 0, NULL);
    const char *sentence = json_string_value(json_object_get(answer->json, "error"));
    const char *fault = *http->fault ? http->fault : http->easy_strerror(code);
    answer->unreached = code != CURLE_OK || (answer->status >= 300 && !sentence);
    if (code != CURLE_OK && proxy_variable(http->url)) {
        snprintf(cause, room, _("%s; note that %s names a proxy"), fault,
                 proxy_variable(http->url));
    } else if (code != CURLE_OK || sentence) {
        snprintf(cause, room, "%s", code != CURLE_OK ? fault : sentence);
    } else if (target) {
        snprintf(cause, room, _("the address redirects to %s"), target);
    } else if (answer->status == 401) {
        snprintf(
            cause, room, "%s",
            _("a proxy wants a name and password, as http://NAME:PASSWORD@HOST or in ~/.netrc"));
    } else {
        snprintf(cause, room,
                 answer->status >= 500
                     ? _("a proxy answers %ld, so the server behind it may be down")
                     : _("the answer, of status %ld, is not a Seabattle server's"),
                 answer->status);
    }
}

/* Whether the request is worth repeating. At a first contact, silence is a wrong address. */
static bool may_pass(client_http *http) {
    const long status = http->answer.status;
    const int64_t now = os_steady_milliseconds();
    const bool passing = (status >= 500 && http->answer.unreached) || status == 503 ||
                         (!http->first_contact && (status == 0 || status == 429 || status == 507));
    http->lost_since = !passing ? 0 : http->lost_since ? http->lost_since : now;
    http->not_before = now + RETRY_MS;
    http->url[strcspn(http->url, "?")] = '\0';
    return passing &&
           now - http->lost_since < (http->first_contact ? FIRST_PATIENCE_MS : PATIENCE_MS);
}

const client_answer *client_http_wait(client_http *http, int milliseconds) {
    for (const int64_t deadline = os_steady_milliseconds() + milliseconds;;) {
        const int64_t now = os_steady_milliseconds();
        int running = 0;
        if (!http->sent && now >= http->not_before) {
            sb_buffer_clear(&http->answer.body);
            http->easy_setopt(http->request, CURLOPT_URL, http->url);
            http->multi_add_handle(http->multi, http->request);
            http->sent = true;
        }
        if (http->sent &&
            (http->multi_perform(http->multi, &running) != CURLM_OK || running == 0)) {
            const CURLMsg *ended = http->multi_info_read(http->multi, &running);
            read_answer(http, ended ? ended->data.result : CURLE_OUT_OF_MEMORY);
            http->multi_remove_handle(http->multi, http->request);
            http->sent = false;
            if (!may_pass(http)) {
                return &http->answer;
            }
        }
        if (now >= deadline) {
            return NULL;
        }
        const int64_t until =
            http->sent || deadline < http->not_before ? deadline : http->not_before;
        http->multi_poll(http->multi, NULL, 0, (int)(until - now), NULL);
    }
}

bool client_http_is_lost(const client_http *http) {
    return http->lost_since;
}

sb_status client_expect(const client_answer *answer, long status, sb_error *error) {
    return answer->status == status
               ? SB_OK
               : sb_fail(error, SB_INVALID,
                         answer->unreached ? _("the server cannot be reached: %s")
                                           : _("the server refuses: %s"),
                         answer->cause);
}
