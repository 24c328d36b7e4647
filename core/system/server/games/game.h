/* One served game in memory: a controller over its replay file, and its seats. It is used by one
 * thread at a time. After any failure but a refusal, close it: the files are the truth. */
#ifndef SERVER_GAMES_GAME_H
#define SERVER_GAMES_GAME_H

#include "game/controller.h"
#include "server/games/seats.h"
#include "server/options.h"
#include "server/workers.h"

/* What all games share. */
typedef struct server_setting {
    const server_options *options;
    server_store *store;
    server_workers *workers;
    int64_t started;
} server_setting;

typedef struct server_game {
    const server_setting *setting;
    server_id id;
    server_seats seats;
    sb_controller *controller; /* NULL while it is closed */
    int64_t changed_at;        /* no earlier than the server's start */
} server_game;

/* Writes the files of a game with no events. Takes over `facts`, as server_seats_create does. */
sb_status server_game_create(const server_setting *setting, const sb_header *header, json_t *facts,
                             server_id *id, sb_error *error);
/* Replaces the header of a game with no events and no script. Only its seats stay open. */
sb_status server_game_rewrite(server_game *game, const sb_header *header, sb_error *error);

/* Its seats have been loaded. */
sb_status server_game_open(server_game *game, const sb_services *services, sb_error *error);
/* On the thread whose services it has. It frees the seats too. */
void server_game_close(server_game *game);

sb_status server_game_note(server_game *game, json_t *facts, sb_error *error);

/* These need only its seats. */
bool server_game_has_script(const server_game *game);
bool server_game_has_sealed_seat(const server_game *game);
bool server_game_has_joined(const server_game *game, sb_seat seat);
bool server_game_is_full(const server_game *game);
/* SB_NOBODY for a wrong key. */
int server_game_seat_of(const server_game *game, const sb_hex *key_hash);

static inline const sb_position *server_game_position(const server_game *game) {
    return sb_controller_position(game->controller);
}

static inline int server_game_events(const server_game *game) {
    return server_game_position(game)->log.entry_count;
}

/* All of it is on disk, so a restart keeps it. */
static inline long server_game_version(const server_game *game) {
    return game->seats.changes + server_game_events(game);
}

/* A script is to move, or the server to show a fleet. */
bool server_game_needs_step(const server_game *game);

/* It has its result, and the server has shown the fleets that it sealed. */
bool server_game_is_finished(const server_game *game);

/* Whether `seat` has waited so long for the other's answer or showing that it may claim. */
bool server_game_is_claimable(const server_game *game, int seat, int64_t now);

#endif
