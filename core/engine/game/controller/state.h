/* A controller's insides, for its three files: steps.c calls moves.c, which calls tasks.c. */
#ifndef SB_GAME_CONTROLLER_STATE_H
#define SB_GAME_CONTROLLER_STATE_H

#include "game/controller.h"
#include "game/session_state.h"

/* What one seat has begun or noted, and no other may see. */
typedef struct sb_seat_state {
    sb_draft draft;
    sb_volley marked;
    uint8_t pencils[SB_CELL_SLOTS];
    bool offered_showing; /* and that has been dealt with */
    /* What an undo against a script took back with the answer. The person has seen the results, so
     * it is done again. The first `fixed` of the marked cells came from here. */
    sb_volley owed_shots;
    int fixed;
    bool owes_hint;
} sb_seat_state;

struct sb_controller {
    sb_session *session;
    const sb_referee *game;
    const sb_position *position;
    sb_seating seating; /* its `fleet` points to `preset` until that is placed */
    sb_fleet preset;
    sb_seat_state seats[2];
    int viewer;
    bool unsaved;
    sb_refusal refusal;
    void (*show_notice)(void *context); /* or NULL */
    void *watcher;

    sb_call *call;           /* or NULL */
    sb_buffer earlier_calls; /* of sb_call: the call before each answer that was typed */
    bool reopened;           /* an undo against a script has gone as far back as it may */
    sb_volley taken_back;

    sb_hint_and_heat *advice; /* made when first asked for */
    bool advice_is_fresh;
};

/* ---- tasks.c ---- */

/* The seat to act, unless it is far away. */
sb_seat sb_controller_first_to_serve(const sb_controller *controller);

/* These return SB_ILLEGAL, having filled `error` in English. The first keeps the refusal as it is.
 */
sb_status sb_controller_refused(sb_controller *controller, sb_error *error);
sb_status sb_controller_refuse(sb_controller *controller, sb_refusal_kind kind, sb_error *error);

/* Refuses, with the reason, unless that is the seat's task. */
sb_status sb_controller_expect(sb_controller *controller, sb_seat seat, sb_task_kind task,
                               sb_error *error);

/* ---- moves.c ---- */

/* Judges a move here, and saves it or lets it wait for answers. `claims` may be NULL. */
sb_status sb_controller_judge(sb_controller *controller, const sb_move *move,
                              const sb_reply *claims, sb_error *error);

/* Drops the waiting call, and whatever else belonged to the move that was being made. */
void sb_controller_forget_move(sb_controller *controller);

/* Marks the shots that are owed, and fires them if they make a volley. */
sb_status sb_controller_fire_owed(sb_controller *controller, sb_seat seat, sb_error *error);

static inline bool sb_controller_has_role(const sb_controller *controller, sb_role role) {
    return sb_controller_role(controller, SB_SEAT_A) == role ||
           sb_controller_role(controller, SB_SEAT_B) == role;
}

static inline bool sb_controller_is_linked(const sb_controller *controller, sb_seat seat) {
    return controller->seating.link.exchange &&
           sb_controller_role(controller, seat) == SB_ROLE_REMOTE;
}

#endif
