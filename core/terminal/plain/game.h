/* A game being played in plain mode. */
#ifndef PLAIN_GAME_H
#define PLAIN_GAME_H

#include "game/controller.h"
#include "plain/position.h"

#define PLAIN_QUIT_WORDS NC_("typed", "quit|exit|q")

typedef struct plain_game {
    plain_screen screen;
    sb_controller *controller;
    sb_task task;     /* what the lines that are typed are for */
    int told;         /* events */
    int awaited;      /* the event, from 1, that a far seat was last said to be at */
    char notice[512]; /* the link's, as last told */
    bool always_draw; /* the grids, before each turn */
    bool drawn;       /* the grids, since the firing began */
    bool leaving;
    sb_volley taken_back; /* by the latest undo, until another volley is begun */
} plain_game;

/* What a person's lines mean under one task. */
typedef struct plain_phase {
    /* Appends the prompt, which ends in a colon. */
    void (*prompt)(plain_game *game, sb_buffer *out);
    /* Says what to type. */
    void (*explain)(plain_game *game);
    /* Says how far the move has come. May be NULL. */
    void (*tell_progress)(plain_game *game);
    /* Takes a line that is no command. It is blank only where that means something. */
    sb_status (*take)(plain_game *game, const char *line, sb_error *error);
} plain_phase;

extern const plain_phase plain_placing;
extern const plain_phase plain_firing;
extern const plain_phase plain_answering;
extern const plain_phase plain_revealing;

static inline const plain_phase *plain_phase_of(const plain_game *game) {
    return game->task.kind == SB_TASK_FIRE     ? &plain_firing
           : game->task.kind == SB_TASK_ANSWER ? &plain_answering
           : game->task.kind == SB_TASK_REVEAL ? &plain_revealing
                                               : &plain_placing;
}

/* The seat whose side of the game is shown. */
static inline sb_seat plain_own_seat(const plain_game *game) {
    const int you = game->screen.players.you;
    return you == TEXT_NOBODY ? game->task.seat : (sb_seat)you;
}

/* The name of the one whose task it is, or NULL if that is whoever reads the screen. */
const char *plain_other_name(const plain_game *game);

/* Tells what came of a controller's command that returned `status`: a refusal, which is no failure,
 * or the new events once they are saved. */
sb_status plain_tell_outcome(plain_game *game, sb_status status, sb_error *error);

void plain_tell_refusal(plain_game *game, const sb_refusal *refusal);

/* Says where the seat's own fleet lies. Where two people share a terminal, it then waits for Enter
 * and clears it. */
void plain_tell_own_fleet(plain_game *game, sb_seat seat, bool with_damage);

/* The grids as the person to act may see them, and the ships afloat. */
void plain_draw_game(plain_game *game);

#endif
