/* Request bodies. Each line goes to one small game: its first byte picks the path and the key, and
 * the rest is the body. The first byte of all picks the game. Every answer is JSON, no client can
 * cause a fault, and a refusal changes nothing. */
#include "support/direct.h"
#include "support/memory_store.c" // NOLINT(bugprone-suspicious-include): fuzzers link no support

static direct_server server;

static void stop(void) {
    direct_stop(&server);
}

static direct_game new_game(unsigned choice) {
    static const char *const variants[] = {
        "{\"grid\": 3, \"fleet\": [2, 1], \"touching\": \"any\"}",
        "{\"grid\": 4, \"fleet\": [2, 1], \"salvo\": 3, \"totals\": true, \"tells\": \"hits\","
        " \"mines\": {\"count\": 1, \"effect\": \"backfire\"}}"};
    return direct_new_game(&server,
                           json_pack("{sosssb}", "variant",
                                     json_loads(variants[choice & 1], 0, NULL), "opponent",
                                     "friend", "sealed", choice & 2),
                           choice & 4);
}

static void send_line(const direct_game *game, unsigned choice, const char *body, size_t size) {
    static const char *const endings[] = {"/actions", "/fleet",     "/join",      "/rematch",
                                          "/hint",    "/api/games", "/api/rules", "/api/record"};
    const char *ending = endings[(choice / 2) % SB_COUNT_OF(endings)];
    const direct_question view = {.id = game->id};
    sb_buffer before = {0};
    sb_buffer answer = {0};
    direct_ask(&server, view, &before);
    const int status = direct_ask(&server,
                                  (direct_question){.id = strstr(ending, "/api/") ? NULL : game->id,
                                                    .ending = ending,
                                                    .key = game->keys[choice % 2],
                                                    .body = size ? body : "",
                                                    .size = size,
                                                    .language = choice & 128 ? "ru" : NULL},
                                  &answer);
    json_t *parsed = json_loadb(answer.bytes, answer.size, 0, NULL);
    const bool refused = status >= SB_HTTP_MALFORMED;
    direct_ask(&server, view, &answer);
    /* While a fleet is to be shown, the server may move by itself. */
    if (!parsed || status >= SB_HTTP_FAULT ||
        refused != (direct_text(parsed, "error")[0] != '\0') ||
        (refused && !strstr(before.bytes, "\"showing\"") &&
         strcmp(before.bytes, answer.bytes) != 0)) {
        abort();
    }
    json_decref(parsed);
    sb_buffer_free(&before);
    sb_buffer_free(&answer);
}

/* Games stay in memory from run to run, so leaks are looked for only at the end. */
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    static char option[] = "-detect_leaks=0";
    static char *longer[1024];
    if (*count + 1 < (int)SB_COUNT_OF(longer)) {
        memcpy(longer, *arguments, (size_t)*count * sizeof *longer);
        longer[(*count)++] = option;
        *arguments = longer;
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static long runs;
    if (size == 0) {
        return 0;
    }
    /* A fresh store now and then, so that a long run fills nothing. */
    if (runs++ % 500 == 0) {
        runs == 1 ? (void)atexit(stop) : stop();
        direct_start(&server);
    }
    const direct_game game = new_game(data[0]);
    const uint8_t *end = data + size;
    for (const uint8_t *line = data + 1; line < end; line++) {
        const uint8_t *line_end = memchr(line, '\n', (size_t)(end - line));
        line_end = line_end ? line_end : end;
        if (line_end > line) {
            send_line(&game, line[0], (const char *)line + 1, (size_t)(line_end - line - 1));
        }
        line = line_end;
    }
    return 0;
}
