/* What a server is started with. All of it outlives the server. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "game/entrants.h"
#include "game/services.h"
#include "server/limits.h"

#define SERVER_FRIEND "friend"

/* A client names these by `id`, and can name nothing else. */
typedef struct server_variant {
    char id[SB_MAX_NAME + 1];
    sb_named_rules variant;
} server_variant;

typedef struct server_opponent {
    char id[SB_MAX_NAME + 1];
    char description[SB_MAX_DESCRIPTION + 1];
    sb_opponent opponent;
} server_opponent;

typedef struct server_options {
    const char *listen; /* these three are as for server_site_open */
    bool lan;
    const char *public_url;
    const char *folder;
    const char *node; /* or NULL */
    server_limits limits;
    const server_variant *variants; /* the default first */
    size_t variant_count;
    const server_opponent *opponents; /* the weakest first */
    size_t opponent_count;
    sb_budget budget; /* the most that a saved game's script may ask for */
    sb_services_maker *make_services;
    /* Told of faults that the server's owner must mend, on any thread. `file` may be NULL. */
    void (*report)(const char *file, const sb_error *fault);
} server_options;

#endif
