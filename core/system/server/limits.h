/* What one server takes on. docs/limits.md states each limit. */
#ifndef SERVER_LIMITS_H
#define SERVER_LIMITS_H

#include "base/error.h"

enum {
    SERVER_MAX_BODY = 64 << 10,
    SERVER_MAX_HEADERS = 16 << 10,
    SERVER_MAX_SPECTATORS = 256, /* waiting requests of one game that have no key */
    SERVER_MAX_SEAT_WAITS = 16,  /* and those of each seat */
    SERVER_MAX_GAME_BACKLOG = 64 /* requests that queue for one game, by a seat or by anyone else */
};

/* Those that `--limit` changes. Times are in seconds. */
typedef enum server_limit {
    SERVER_LIMIT_GAMES,       /* on disk */
    SERVER_LIMIT_NEW_GAMES,   /* for one address in an hour */
    SERVER_LIMIT_REQUESTS,    /* for one address in a minute */
    SERVER_LIMIT_CONNECTIONS, /* in all */
    SERVER_LIMIT_SILENCE,     /* until a connection that sends nothing is closed */
    SERVER_LIMIT_IDLE,        /* until a game that nobody asks for leaves memory */
    SERVER_LIMIT_OPEN,        /* games in memory */
    SERVER_LIMIT_WAIT,        /* of a waiting request */
    SERVER_LIMIT_CLAIM,       /* until a sealed seat that owes something may be made to forfeit */
    SERVER_LIMIT_COUNT
} server_limit;

typedef struct server_limits {
    long of[SERVER_LIMIT_COUNT];
} server_limits;

server_limits server_default_limits(void);

/* `setting` is "NAME=N". */
sb_status server_set_limit(server_limits *limits, const char *setting, sb_error *error);

#endif
