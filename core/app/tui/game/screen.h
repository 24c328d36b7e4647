/* A game being played: what its screens share, and the one way that a move is made. */
#ifndef TUI_GAME_SCREEN_H
#define TUI_GAME_SCREEN_H

#include "odds/odds.h"
#include "play/session.h"
#include "tui/board/aim.h"
#include "tui/board/boards.h"

/* What a person keeps from turn to turn. */
typedef struct tui_seat {
    tui_aim aim;
    bool wants_odds;
    bool has_odds;
    bool odds_exact;
    float odds[SB_CELL_SLOTS];
} tui_seat;

typedef struct tui_screen {
    sb_session *session;
    const sb_referee *game;
    tui_boards boards;
    int viewer; /* the seat whose fleet may be shown, or TEXT_NOBODY */
    tui_seat seats[2];
    sb_odds *odds; /* NULL until it is needed */
    tui_note note;
    tui_keys keys;  /* as last drawn; they stay while a script moves */
    bool no_source; /* a new file leaves the scripts' sources out */
    bool left;      /* the person has left the game */
    bool unsaved;   /* ...with a move that could not be saved */
} tui_screen;

void tui_screen_start(tui_screen *screen, sb_session *session);
void tui_screen_free(tui_screen *screen);

static inline bool tui_screen_is_open(const tui_screen *screen) {
    return !screen->left && !tui_leaving();
}

/* Each makes a move and returns once it is on disk, asking for help if it cannot be saved. Nothing
 * may be drawn after a failure. A session without a file gets one at a person's first move. */
sb_status tui_screen_submit(tui_screen *screen, const sb_move *action, sb_error *error);
sb_status tui_screen_step(tui_screen *screen, sb_error *error);

/* Asks whether to leave, resign or go on, and does so. */
sb_status tui_screen_offer_leaving(tui_screen *screen, sb_error *error);

/* Sets the boards to what the viewer may see. */
void tui_screen_set(tui_screen *screen);

/* Draws the boards, whose turn it is, the note or else `advice`, and the log. `typed` is what is
 * being typed. */
void tui_screen_draw(tui_screen *screen, const tui_keys *keys, const char *advice,
                     const char *typed);

/* Two rows: `headline` with what is typed or `aside` at its right, then the note or `advice`. */
void tui_screen_draw_status(const tui_screen *screen, tui_box *box, const char *headline,
                            const char *advice, const char *typed, const char *aside);

/* Reads, and drops the note at a key. */
tui_input tui_screen_read(tui_screen *screen);

#endif
