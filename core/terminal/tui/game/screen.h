/* A game being played: what the screens of its tasks share. */
#pragma once

#include "tui/board/aim.h"

typedef struct tui_screen {
    sb_controller *controller;
    const sb_position *position;
    client_link *link; /* or NULL */
    sb_error *error;
    sb_status heard; /* of listening to the link, which has no status to return */
    sb_task task;
    bool task_is_new; /* nothing of it has been drawn yet */
    bool overtaken;   /* what was heard leaves the screen in sight nothing to do */
    bool shows_fleet; /* the offer to check a fleet on paper has been taken */
    bool left;        /* the person has left the game */
    tui_boards boards;
    tui_aim targets[2]; /* by the shooter, kept from turn to turn */
    tui_aim own;        /* for placing and revealing */
    sb_heat odds[2];    /* by the shooter; they stay in sight until its next turn */
    bool wants_odds[2];
    bool spaced;    /* the last key in placing was a space after a typed cell */
    sb_cell warned; /* known water that the person has been told of, or SB_NO_CELL */
    int remarked;   /* the cells of a volley that was taken back, and is ready to be fired again */
    struct {
        char typed[256];
        int selected;
        sb_cells mines; /* under `totals`, those named so far */
    } answer;

    tui_keys keys; /* as last drawn; they stay while a script moves */
} tui_screen;

/* A seat's fleet is on paper, so moves can be taken back. */
static inline bool tui_screen_has_paper(const tui_screen *screen) {
    return sb_controller_role(screen->controller, SB_SEAT_A) == SB_ROLE_PAPER ||
           sb_controller_role(screen->controller, SB_SEAT_B) == SB_ROLE_PAPER;
}

/* The person enters the moves of an opponent on paper, who gets no aids. */
static inline bool tui_screen_is_for_other(const tui_screen *screen) {
    return screen->boards.players.you == (int)sb_other_seat(screen->task.seat);
}

static inline bool tui_screen_is_open(const tui_screen *screen) {
    return !screen->left && !tui_leaving();
}

/* As tui_play, on a terminal that is open. It leaves a farewell that says where the game is saved.
 */
sb_status tui_run_game(sb_controller *controller, client_link *link, const sb_resumed *resumed,
                       sb_error *error);

/* ---- A screen for each of the controller's tasks. Each draws once, and obeys one input ---- */

sb_status tui_place(tui_screen *screen, sb_error *error);
sb_status tui_show_fleet(tui_screen *screen, sb_error *error);
sb_status tui_fire(tui_screen *screen, sb_error *error);
sb_status tui_reveal(tui_screen *screen, sb_error *error);
sb_status tui_answer(tui_screen *screen, sb_error *error);

/* Both fleets, the review, and what to do next. `*rematch` becomes a new game at this screen if one
 * is asked for. */
sb_status tui_ending(tui_screen *screen, sb_controller **rematch, sb_error *error);

/* ---- What they share ---- */

/* Sets the boards to what the person at the screen may see. */
void tui_screen_set(tui_screen *screen);
/* The same for `viewer`, who may be SB_NOBODY. */
void tui_screen_set_for(tui_screen *screen, int viewer);

/* Draws the boards, the prompt and the log. The headline is by default whose turn it is, and the
 * aside is what the cursor is on. */
void tui_screen_draw(tui_screen *screen, tui_keys keys, tui_prompt prompt);

/* As tui_read, but it gives no Esc for being overtaken. */
tui_input tui_screen_read(tui_screen *screen, int milliseconds);
/* The same for a cursor on `owner`'s grid, or for looking around. Returns as tui_aim_input. */
int tui_screen_aim(tui_screen *screen, tui_aim *aim, sb_seat owner, int milliseconds);

/* Ends a key line with the keys that every task has, and obeys those. */
tui_keys tui_screen_keys(const tui_screen *screen, tui_keys keys);
sb_status tui_screen_obey(tui_screen *screen, int key, tui_topic topic, sb_error *error);
