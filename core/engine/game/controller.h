/* A game as people play it. A front end asks what is to be done, turns input into commands, and
 * draws the views. Nothing here waits for a person. A controller is used by one thread at a time.
 *
 * A command names the seat that gives it. SB_ILLEGAL changes nothing, and sb_controller_refusal
 * says why. A new event is on disk when its command returns. If it could not be saved the command
 * fails, the event stands, and the task is SB_TASK_SAVE: show nothing until saving succeeds. */
#pragma once

#include "game/draft.h"
#include "game/entrants.h"
#include "game/session.h"
#include "review/heat.h"
#include "rules/hidden/call.h"

typedef struct sb_controller sb_controller;

/* In place of a seat: a spectator, or a screen that shows only what both seats know. */
enum { SB_NOBODY = -1 };

/* Who is behind a seat. */
typedef enum sb_role {
    SB_ROLE_PERSON, /* whose fleet is held here */
    SB_ROLE_PAPER,  /* a person whose fleet is on a sheet, and whose answers are typed here */
    SB_ROLE_REMOTE, /* another program, which keeps its own fleet, or the far end of a link */
    SB_ROLE_SCRIPT  /* follows from the header */
} sb_role;

/* Another machine that puts the events in order. A person's moves go to it, and count only once
 * they come back. */
typedef struct sb_link {
    /* Sends `move` unless it is NULL, and gives what has arrived to sb_controller_accept. It waits
     * at most `milliseconds` for the other seat. */
    sb_status (*exchange)(void *context, sb_controller *controller, const sb_move *move,
                          int milliseconds, sb_error *error);
    void *context;
} sb_link;

/* {0} is people and scripts at one screen. */
typedef struct sb_seating {
    sb_role roles[2];      /* a seat that has placed `hidden` is on paper whatever this says */
    const sb_fleet *fleet; /* for the first person to place, with the rest at random; or NULL */
    bool unseeded;         /* people's random choices come from the system, not from the seed */
    /* Unless NULL, fleets that are held here are placed sealed, and shown at the end. It must put
     * the secret on disk, for sb_resume_options.secrets. */
    sb_status (*keep)(void *context, sb_seat seat, const sb_secret *secret, sb_error *error);
    void *context;
    sb_link link;
    /* A session without a file gets one in the folder of saved games, at a person's first move. */
    bool saves_late;
    bool no_source; /* in any file that is made */
} sb_seating;

/* Takes over `session`, whatever the outcome. Seats on paper place at once. */
sb_status sb_controller_new(sb_session *session, const sb_seating *seating,
                            sb_controller **controller, sb_error *error);

/* A new game at one screen, as a person sets it up. Pairs are that person's, then the other's. */
typedef struct sb_setup {
    const sb_named_rules *variant;
    const sb_opponent *opponent; /* NULL for a second person */
    const char *names[2];        /* NULL or "" for the default */
    bool on_paper[2];
    bool second;
    const sb_fleet *fleet; /* as in sb_seating */
    const uint64_t *seed;  /* NULL for a fresh one; only then does a script remember the person */
    bool forget;           /* what it remembers is cleared first */
    bool no_source;
    sb_error *warning; /* unless NULL, is filled if it cannot remember */
} sb_setup;

/* It is saved late. */
sb_status sb_controller_start(const sb_setup *setup, const sb_services *services,
                              sb_controller **controller, sb_error *error);
/* The same players and rules with a fresh seed, saved late. Not for a game with a remote seat. */
sb_status sb_controller_rematch(const sb_controller *controller, sb_controller **rematch,
                                sb_error *error);
void sb_controller_free(sb_controller *controller);

/* For saving under other options than sb_controller_save's, and for sb_session_move. */
sb_session *sb_controller_session(const sb_controller *controller);

/* ---- What is to be done ---- */

typedef enum sb_task_kind {
    SB_TASK_NONE,      /* the seat waits; from sb_controller_next, the game is at its end */
    SB_TASK_SAVE,      /* sb_controller_save */
    SB_TASK_STEP,      /* sb_controller_step: a script, the link, or a move that needs no choice */
    SB_TASK_HAND_OVER, /* sb_controller_hand_over, once nobody else is looking */
    SB_TASK_PLACE,
    SB_TASK_FIRE,
    SB_TASK_ANSWER,
    SB_TASK_REVEAL,
    SB_TASK_SHOW /* a seat on paper may show its fleet, or a sealed one owes that */
} sb_task_kind;

typedef struct sb_task {
    sb_task_kind kind;
    sb_seat seat;
} sb_task;

/* For one seat. Both may have a task at once. It is never SB_TASK_HAND_OVER. */
sb_task_kind sb_controller_task(const sb_controller *controller, sb_seat seat);
/* For one screen that serves every local seat. */
sb_task sb_controller_next(const sb_controller *controller);

/* Does one SB_TASK_STEP, if either seat has one. `milliseconds` bounds only the wait on a link. */
sb_status sb_controller_step(sb_controller *controller, int milliseconds, sb_error *error);
/* Writes what is not on disk yet: to a new file at `path`, or with NULL where it belongs. */
sb_status sb_controller_save(sb_controller *controller, const char *path, sb_error *error);
void sb_controller_hand_over(sb_controller *controller);

/* As sb_session_conclude. Comes before a rematch, so that the script remembers this game. */
sb_status sb_controller_conclude(sb_controller *controller, const char **fault, sb_error *error);

/* ---- What may be seen. Pointers last until the next command. ---- */

const sb_position *sb_controller_position(const sb_controller *controller);
sb_view sb_controller_view(const sb_controller *controller, sb_seat seat);
/* `owner`'s fleet if `reader` may see it: its own, or any that is known at the end. Else NULL. */
const sb_fleet *sb_controller_fleet(const sb_controller *controller, sb_seat owner, int reader);
/* Appends event `index` as a replay spells it, with `places hidden` for a fleet that `reader` may
 * not see. */
void sb_controller_spell(const sb_controller *controller, int index, int reader, sb_buffer *out);
/* The whole game, for a review or a replay. NULL until every fleet that it holds may be seen. */
const sb_referee *sb_controller_ended_game(const sb_controller *controller);

/* It has the seed and the scripts, which are not for a seat to see before the end. */
const sb_header *sb_controller_header(const sb_controller *controller);
sb_role sb_controller_role(const sb_controller *controller, sb_seat seat);
/* The seat that one screen calls "you": its only person, or its only one with a fleet here. */
int sb_controller_you(const sb_controller *controller);
/* Two people keep their fleets behind one screen. */
bool sb_controller_is_shared(const sb_controller *controller);
/* The seat whose secrets one screen may show now, or SB_NOBODY. */
int sb_controller_viewer(const sb_controller *controller);

const sb_refusal *sb_controller_refusal(const sb_controller *controller);
/* The file in use, or NULL. */
const char *sb_controller_path(const sb_controller *controller);
/* Why a script forfeited the game, for its author; or NULL. */
const char *sb_controller_report(const sb_controller *controller);

/* ---- Whole moves ---- */

/* Any move by move->seat: resigning, a remote seat's sealed placing or showing, a forfeit. A volley
 * that needs answers becomes the waiting call. A fleet that is only legal so far is refused. */
sb_status sb_controller_play(sb_controller *controller, const sb_move *move, sb_error *error);
sb_status sb_controller_resign(sb_controller *controller, sb_seat seat, sb_error *error);
/* SB_NO_CELL leaves it to chance, which a seat on paper cannot. */
sb_status sb_controller_reveal(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_error *error);
/* An event from the link, judged here again. It ends a waiting call. Answers that a fleet held here
 * gives may be left as SB_UNANSWERED. */
sb_status sb_controller_accept(sb_controller *controller, const sb_played_move *event,
                               sb_error *error);

/* ---- Placing, and showing a fleet on paper ---- */

/* The front end edits it directly. */
sb_draft *sb_controller_draft(sb_controller *controller, sb_seat seat);
/* Lays all but the kept pieces anew, at random. */
sb_status sb_controller_shuffle(sb_controller *controller, sb_seat seat, sb_error *error);
/* Places the draft, with whatever it lacks at random. Under SB_TASK_SHOW, shows it as it is. */
sb_status sb_controller_place(sb_controller *controller, sb_seat seat, sb_error *error);
/* Turns down the offer to show a fleet on paper. */
void sb_controller_skip_showing(sb_controller *controller, sb_seat seat);

/* ---- Firing ---- */

/* The cells that the seat has marked for its next volley. */
const sb_volley *sb_controller_marked(const sb_controller *controller, sb_seat seat);
bool sb_controller_volley_is_ready(const sb_controller *controller, sb_seat seat);
sb_status sb_controller_mark(sb_controller *controller, sb_seat seat, sb_cell cell,
                             sb_error *error);
/* False if the cell is not marked. */
bool sb_controller_unmark(sb_controller *controller, sb_seat seat, sb_cell cell);
/* Fills the volley with open cells. */
sb_status sb_controller_mark_at_random(sb_controller *controller, sb_seat seat, sb_error *error);
sb_status sb_controller_fire(sb_controller *controller, sb_seat seat, sb_error *error);

typedef struct sb_hint_and_heat {
    sb_hint hint; /* the cells that best complete the marked ones */
    sb_heat heat;
} sb_hint_and_heat;

/* One hint is recorded for a volley, however often it is asked for; none if there are no odds. */
sb_status sb_controller_hint(sb_controller *controller, sb_seat seat,
                             const sb_hint_and_heat **advice, sb_error *error);

/* A player's own guess about a cell of the enemy's grid. It is no part of the game, or its file. */
typedef enum sb_pencil { SB_PENCIL_NONE, SB_PENCIL_SHIP, SB_PENCIL_WATER } sb_pencil;

static inline bool sb_takes_pencil(sb_mark mark) {
    return mark == SB_MARK_UNKNOWN || mark == SB_MARK_SHOT;
}

/* An sb_pencil for each sb_cell. One on a cell that takes none any more is not to be drawn. */
const uint8_t *sb_controller_pencils(const sb_controller *controller, sb_seat seat);
sb_status sb_controller_pencil(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_pencil pencil, sb_error *error);

/* ---- Answering ---- */

/* NULL if none waits. */
const sb_call *sb_controller_call(const sb_controller *controller);

/* Answers the question, and those after it, all or nothing. Each reply gives its `answer`, and
 * `label` and `ship` if it likes. For SB_ASK_MINES they are all the mines, by `cell`, and may be
 * none. Under `totals`, SB_UNFIRED takes the last cell off the volley. */
sb_status sb_controller_answer(sb_controller *controller, sb_seat seat, const sb_reply *answers,
                               int count, sb_error *error);

/* ---- Taking back ---- */

typedef enum sb_undone_kind {
    SB_UNDID_NOTHING,
    SB_UNDID_PIECE,  /* a step of the draft, or a marked cell */
    SB_UNDID_ANSWER, /* the call waits again */
    SB_UNDID_MOVE    /* a whole volley, a reveal or a resignation, in a game on paper */
} sb_undone_kind;

typedef struct sb_undone {
    sb_undone_kind kind;
    sb_seat seat;            /* whose piece or move it was */
    sb_piece piece;          /* the ship or cell, or a volley's first cell; else {0} */
    const sb_volley *volley; /* or NULL */
} sb_undone;

/* Takes back the last thing that `seat` has entered. In a game on paper that may be an event, and
 * the file is then replaced in one step. Between people a whole move goes each time. Against a
 * script it reopens only the latest answer, and shots that the person has fired since are fired
 * again as they were. */
sb_status sb_controller_undo(sb_controller *controller, sb_seat seat, sb_undone *undone,
                             sb_error *error);
