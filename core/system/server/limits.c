#include "server/limits.h"

#include "formats/yaml/words.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    long usual;
    long highest;
} rows[SERVER_LIMIT_COUNT] = {
    [SERVER_LIMIT_GAMES] = {"games", 1000000, 1000000000},
    [SERVER_LIMIT_NEW_GAMES] = {"new-games", 60, 1000000},
    [SERVER_LIMIT_REQUESTS] = {"requests", 3000, 1000000},
    [SERVER_LIMIT_CONNECTIONS] = {"connections", 10000, 1000000},
    [SERVER_LIMIT_SILENCE] = {"silence", 30, 3600},
    [SERVER_LIMIT_IDLE] = {"idle", 300, 86400},
    [SERVER_LIMIT_OPEN] = {"open", 700, 1000000},
    [SERVER_LIMIT_WAIT] = {"wait", 25, 25},
    [SERVER_LIMIT_CLAIM] = {"claim", 600, 31536000},
};

server_limits server_default_limits(void) {
    server_limits limits;
    for (int i = 0; i < SERVER_LIMIT_COUNT; i++) {
        limits.of[i] = rows[i].usual;
    }
    return limits;
}

sb_status server_set_limit(server_limits *limits, const char *setting, sb_error *error) {
    const size_t size = strcspn(setting, "=");
    const char *names[SERVER_LIMIT_COUNT];
    for (int i = 0; i < SERVER_LIMIT_COUNT; i++) {
        names[i] = rows[i].name;
        if (strlen(names[i]) != size || strncmp(names[i], setting, size) != 0) {
            continue;
        }
        char *end = NULL;
        const long value = setting[size] ? strtol(setting + size + 1, &end, 10) : 0;
        if (value < 1 || value > rows[i].highest || *end) {
            return sb_fail(error, SB_INVALID, "write %s=N, with N from 1 to %ld", names[i],
                           rows[i].highest);
        }
        limits->of[i] = value;
        return SB_OK;
    }
    return sb_fail(error, SB_INVALID, "there is no limit '%.*s'; %s", (int)size, setting,
                   sb_suggest(setting, size, SB_WORDS(names)).text);
}
