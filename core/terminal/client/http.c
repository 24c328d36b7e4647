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
    X(easy_init) X(easy_setopt) X(easy_getinfo) X(easy_strerror) X(slist_append) X(slist_free_all) \
    X(multi_init) X(multi_add_handle) X(multi_remove_handle) X(multi_perform) X(multi_poll) \
    X(multi_info_read)
// clang-format on

static struct {
#define DECLARE(name) __typeof__(curl_##name) *name; // NOLINT(bugprone-macro-parentheses)
    CURL_FUNCTIONS(DECLARE)
} curl;

static CURLM *multi;
static CURL *request;
static struct curl_slist *headers;
static char address[CLIENT_LONGEST_URL];
static char fault[CURL_ERROR_SIZE];
static bool first_contact;
static bool sent;
static int64_t not_before;
static int64_t lost_since; /* 0 while the server answers */
static client_answer answer;

static size_t receive(char *bytes, size_t size, size_t count, void *unused) {
    (void)unused;
    sb_buffer_add(&answer.body, bytes, size * count);
    return answer.body.failed || answer.body.size > MOST_BYTES ? 0 : size * count;
}

/* Redirects are not followed, so the key goes nowhere else. */
static sb_status start_library(sb_error *error) {
    static const char *const names[] = {"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib",
                                        "libcurl.so"};
    void *library = NULL;
    for (size_t i = 0; !library && i < SB_COUNT_OF(names); i++) {
        library = dlopen(names[i], RTLD_NOW);
    }
    bool found = library;
#define LOAD(name) found = found && (*(void **)&curl.name = dlsym(library, "curl_" #name));
    CURL_FUNCTIONS(LOAD)
    if (!found) {
        return sb_fail(error, SB_INVALID, "playing over a network needs libcurl 7.66 or later");
    }
    const bool ready = (multi = curl.multi_init()) && (request = curl.easy_init()) &&
                       !curl.easy_setopt(request, CURLOPT_NETRC, (long)CURL_NETRC_OPTIONAL) &&
                       !curl.easy_setopt(request, CURLOPT_NOSIGNAL, 1L) &&
                       !curl.easy_setopt(request, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS) &&
                       !curl.easy_setopt(request, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS) &&
                       !curl.easy_setopt(request, CURLOPT_ERRORBUFFER, fault) &&
                       !curl.easy_setopt(request, CURLOPT_WRITEFUNCTION, receive) &&
                       (getenv("no_proxy") || getenv("NO_PROXY") ||
                        !curl.easy_setopt(request, CURLOPT_NOPROXY, "localhost,127.0.0.1,::1"));
    return ready ? SB_OK : sb_fail_memory(error);
}

static bool set_request(const char *key, const char *body) {
    char line[256];
    /* The library leaves out a header that has no value. */
    snprintf(line, sizeof line, "Seabattle-Key: %s", key);
    curl.multi_remove_handle(multi, request);
    curl.slist_free_all(headers);
    headers = curl.slist_append(NULL, "Content-Type: application/json");
    return headers && curl.slist_append(headers, line) &&
           !curl.easy_setopt(request, CURLOPT_HTTPHEADER, headers) &&
           !(body ? curl.easy_setopt(request, CURLOPT_COPYPOSTFIELDS, body)
                  : curl.easy_setopt(request, CURLOPT_HTTPGET, 1L));
}

sb_status client_http_start(const char *url, const char *key, json_t *body, int delay,
                            sb_error *error) {
    snprintf(address, sizeof address, "%s", url);
    first_contact = !*key;
    sent = false;
    not_before = os_steady_milliseconds() + delay;
    const bool posts = !json_is_null(body);
    sb_auto_buffer text = {0};
    sb_json_write(&text, body, SB_JSON_COMPACT);
    SB_TRY(request ? SB_OK : start_library(error));
    return !text.failed && set_request(key, posts ? text.bytes : NULL) ? SB_OK
                                                                       : sb_fail_memory(error);
}

/* The variable from which libcurl takes a proxy for the address, or NULL. */
static const char *proxy_variable(void) {
    const bool secure = strncmp(address, "https", 5) == 0;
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

static void read_answer(CURLcode code) {
    char *const cause = answer.cause;
    const size_t room = sizeof answer.cause;
    const char *target = NULL;
    answer.status = 0;
    if (code == CURLE_OK) {
        curl.easy_getinfo(request, CURLINFO_RESPONSE_CODE, &answer.status);
        curl.easy_getinfo(request, CURLINFO_REDIRECT_URL, &target);
    }
    json_decref(answer.json);
    answer.json = json_loadb(sb_buffer_string(&answer.body), answer.body.size, 0, NULL);
    const char *sentence = json_string_value(json_object_get(answer.json, "error"));
    const char *trouble = *fault ? fault : curl.easy_strerror(code);
    answer.unreached = code != CURLE_OK || (answer.status >= 300 && !sentence);
    if (code != CURLE_OK && proxy_variable()) {
        snprintf(cause, room, _("%s; note that %s names a proxy"), trouble, proxy_variable());
    } else if (code != CURLE_OK || sentence) {
        snprintf(cause, room, "%s", code != CURLE_OK ? trouble : sentence);
    } else if (target) {
        snprintf(cause, room, _("the address redirects to %s"), target);
    } else if (answer.status == 401) {
        snprintf(
            cause, room, "%s",
            _("a proxy wants a name and password, as http://NAME:PASSWORD@HOST or in ~/.netrc"));
    } else {
        snprintf(cause, room,
                 answer.status >= 500
                     ? _("a proxy answers %ld, so the server behind it may be down")
                     : _("the answer, of status %ld, is not a Seabattle server's"),
                 answer.status);
    }
}

/* Whether the request is worth repeating. At a first contact, silence is a wrong address. */
static bool may_pass(void) {
    const long status = answer.status;
    const int64_t now = os_steady_milliseconds();
    const bool passing = (status >= 500 && answer.unreached) || status == 503 ||
                         (!first_contact && (status == 0 || status == 429 || status == 507));
    lost_since = !passing ? 0 : lost_since ? lost_since : now;
    not_before = now + RETRY_MS;
    address[strcspn(address, "?")] = '\0';
    return passing && now - lost_since < (first_contact ? FIRST_PATIENCE_MS : PATIENCE_MS);
}

const client_answer *client_http_wait(int milliseconds) {
    for (const int64_t deadline = os_steady_milliseconds() + milliseconds;;) {
        const int64_t now = os_steady_milliseconds();
        int running = 0;
        if (!sent && now >= not_before) {
            sb_buffer_clear(&answer.body);
            curl.easy_setopt(request, CURLOPT_URL, address);
            curl.multi_add_handle(multi, request);
            sent = true;
        }
        if (sent && (curl.multi_perform(multi, &running) != CURLM_OK || running == 0)) {
            const CURLMsg *ended = curl.multi_info_read(multi, &running);
            read_answer(ended ? ended->data.result : CURLE_OUT_OF_MEMORY);
            curl.multi_remove_handle(multi, request);
            sent = false;
            if (!may_pass()) {
                return &answer;
            }
        }
        if (now >= deadline) {
            return NULL;
        }
        const int64_t until = sent || deadline < not_before ? deadline : not_before;
        curl.multi_poll(multi, NULL, 0, (int)(until - now), NULL);
    }
}

bool client_http_is_lost(void) {
    return lost_since;
}

sb_status client_expect(const client_answer *given, long status, sb_error *error) {
    return given->status == status
               ? SB_OK
               : sb_fail(error, SB_INVALID,
                         given->unreached ? _("the server cannot be reached: %s")
                                          : _("the server refuses: %s"),
                         given->cause);
}
