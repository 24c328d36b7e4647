/* A game being played: what the screens of its tasks share. */
#ifndef TUI_GAME_SCREEN_H
#define TUI_GAME_SCREEN_H

#include "game/controller.h"
#include "tui/board/aim.h"
#include "tui/board/boards.h"
#include "tui/board/help.h"
#include "tui/widgets/choices.h"

typedef struct tui_odds {
    bool wanted;
    bool known; /* they stay in sight until the shooter's next turn */
    bool exact;
    float heat[SB_CELL_SLOTS];
} tui_odds;

typedef struct tui_screen {
    sb_controller *controller;
    const sb_position *position;
    sb_task task;
    bool task_is_new; /* nothing of it has been drawn yet */
    tui_boards boards;
    tui_aim targets[2]; /* by the shooter, kept from turn to turn */
    tui_odds odds[2];   /* likewise */
    tui_aim own;        /* for placing and revealing */
    bool spaced;        /* the last key in placing was a space after a typed cell */
    sb_cell warned;     /* known water that the person has been told of, or SB_NO_CELL */
    int remarked; /* the cells of a volley that was taken back, and is ready to be fired again */
    bool shows_fleet; /* the offer to check a fleet on paper has been taken */
    struct {
        char typed[256];
        int selected;
        sb_cells mines; /* under `totals`, those named so far */
    } answer;
    tui_note note;
    tui_keys keys; /* as last drawn; they stay while a script moves */
    bool left;     /* the person has left the game */
} tui_screen;

static inline bool tui_has_role(const sb_controller *controller, sb_role role) {
    return sb_controller_role(controller, SB_SEAT_A) == role ||
           sb_controller_role(controller, SB_SEAT_B) == role;
}

/* A seat's fleet is on paper, so moves can be taken back. */
static inline bool tui_screen_has_paper(const tui_screen *screen) {
    return tui_has_role(screen->controller, SB_ROLE_PAPER);
}

static inline bool tui_screen_is_open(const tui_screen *screen) {
    return !screen->left && !tui_leaving();
}

/* Sets the boards to what `viewer` may see. */
void tui_screen_set(tui_screen *screen, int viewer);

/* What a screen says under its grids. */
typedef struct tui_prompt {
    const char *headline;
    const char *typed;          /* at the headline's right; or NULL */
    const char *aside;          /* there while nothing is typed */
    const char *advice;         /* in the next row, while there is no note; or NULL */
    const tui_choices *choices; /* or NULL */
} tui_prompt;

/* Takes its rows off `box`. */
void tui_screen_draw_prompt(const tui_screen *screen, tui_box *box, tui_prompt prompt);

/* Draws the boards, the prompt and the log. The headline is by default whose turn it is, and the
 * aside is what the cursor is on. */
void tui_screen_draw(tui_screen *screen, const tui_keys *keys, tui_prompt prompt);

/* Reads, and drops the note at a key. */
tui_input tui_screen_read(tui_screen *screen, int milliseconds);
/* The same for a cursor on `owner`'s grid, or for looking around. Returns as tui_aim_input. */
int tui_screen_aim(tui_screen *screen, tui_aim *aim, sb_seat owner, int milliseconds);

/* Ends a key line with the keys that every task has, and obeys those. */
void tui_screen_add_usual_keys(const tui_screen *screen, tui_keys *keys);
sb_status tui_screen_obey(tui_screen *screen, int key, tui_topic topic, sb_error *error);

#endif
