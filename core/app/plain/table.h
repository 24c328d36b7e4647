/* A game being played in plain mode. */
#ifndef PLAIN_TABLE_H
#define PLAIN_TABLE_H

#include "plain/console.h"
#include "play/session.h"
#include "text/story.h"

typedef struct plain_table {
    plain_console console;
    sb_session *session;
    const sb_referee *game;
    text_players players;
    /* The move that a person has begun. It reaches the session only when it is whole. */
    sb_fleet draft;
    bool piece_is_mine[SB_MAX_SHIPS + SB_MAX_CELLS]; /* in the order placed, for undo */
    sb_volley pending;
    bool always_draw; /* the grids, before each turn */
    bool shared;      /* two people read the same screen */
    bool leaving;
} plain_table;

static inline sb_view plain_view(const plain_table *table) {
    return sb_referee_view(table->game, table->game->position.turn);
}

/* These two play a move, save it and only then tell it. */

/* For the person to act. A refusal is explained, and is no failure. */
sb_status plain_submit(plain_table *table, sb_move *action, sb_error *error);
/* For the script to act. */
sb_status plain_step(plain_table *table, sb_error *error);

void plain_tell_refusal(plain_table *table, const sb_refusal *refusal);

/* Where two people share a terminal, waits for Enter and then clears it. */
void plain_hide_secrets(plain_table *table);

/* Where the game is saved, and the command that resumes it or, once it is over, replays it. */
void plain_tell_save(plain_table *table);

#endif
