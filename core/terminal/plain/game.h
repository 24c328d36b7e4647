/* What the files of plain mode share. */
#pragma once

#include "plain/plain.h"
#include "text/story.h"
#include "text/text.h"
#include "text/typing.h"

#define PLAIN_QUIT_WORDS NC_("typed", "quit|exit|q")
/* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
#define PLAIN_RANDOM_WORDS NC_("typed", "random|auto")

/* A replay has only the first three. */
typedef struct plain_game {
    text_players players;
    const sb_position *position;
    const sb_ruleset *rules;
    sb_controller *controller;
    client_link *link;
    sb_task task;     /* what the lines that are typed are for */
    int told;         /* events */
    int awaited;      /* the event, from 1, that a far seat was last said to be at */
    int news;         /* the link's, as last told */
    bool always_draw; /* the grids, before each turn */
    bool drawn;       /* the grids, since the firing began */
    bool leaving;
    sb_volley taken_back; /* by the latest undo, until another volley is begun */
} plain_game;

/* The seat whose side of the game is shown. */
static inline sb_seat plain_own_seat(const plain_game *game) {
    return game->players.you == TEXT_NOBODY ? game->task.seat : (sb_seat)game->players.you;
}

/* ---- lines.c: standard input and output, in UTF-8 on this side ---- */

/* The output line in the making. The functions below add to it, and write it out. */
extern sb_buffer plain_text;

#define plain_add(...) sb_buffer_printf(&plain_text, __VA_ARGS__)
#define plain_say(...) (plain_add(__VA_ARGS__), plain_end())
/* Says what a function that appends, such as text_turn, makes of the other arguments. */
#define PLAIN_TELL(tell, ...) (tell(&plain_text, __VA_ARGS__), plain_end())
/* With a line end, unless it has one or is empty. */
void plain_end(void);
void plain_end_as_error(void);
/* False when nobody can read the output any more. */
bool plain_end_as_prompt(void);

/* Whether a person sits at both ends, and whether their terminal can also be cleared. */
bool plain_is_interactive(void);
bool plain_can_clear(void);
void plain_clear(void);

typedef enum plain_heard { PLAIN_SILENCE, PLAIN_LINE, PLAIN_NO_TEXT, PLAIN_END } plain_heard;

/* In bytes: room for every cell of the largest grid, four times over. */
enum { PLAIN_LONGEST_LINE = 16384 };

/* The line last heard, less any BOM, comment and line end. */
extern struct plain_input {
    char text[3 * PLAIN_LONGEST_LINE + 1];
    bool again; /* it is to be heard once more */
} plain_input;

/* Waits that long for a line; with -1, for good. A wait that may end needs unbuffered input. */
plain_heard plain_hear(int milliseconds);
/* Prompts until a line of text comes. False if none will. */
bool plain_ask(const char *prompt);

/* Frees the output, and passes on `status`, unless output was lost for want of memory. */
sb_status plain_finish(sb_status status, sb_error *error);

/* ---- position.c: a position in words and in ASCII ---- */

/* The variant, the players and the rules. */
void plain_tell_heading(const plain_game *game, const sb_named_rules *variant);
void plain_tell_event(const plain_game *game, int index);
/* Once the game is over, the result and its cause. */
void plain_tell_turn(const plain_game *game);
/* "LABEL A1, B2." These say nothing of an empty list. */
void plain_tell_ships(const plain_game *game, const char *label, const sb_piece *ships, int count);
void plain_tell_cells(const plain_game *game, const char *label, const sb_cell *cells, int count);
/* Where the ships and mines lie. With a `board`, also which ships are hit or sunk. */
void plain_tell_layout(const plain_game *game, const sb_fleet *layout, const sb_board *board);
/* What both seats know of a grid's ships and mines. */
void plain_tell_board(const plain_game *game, sb_seat owner);
/* The person's guesses at the enemy's grid, and the cells there that are still worth a shot. */
void plain_tell_pencils(const plain_game *game);
void plain_tell_open_cells(const plain_game *game);
/* Both grids, drawn and in words. `fleets` is by sb_seat, with NULL for one that is not known. */
void plain_show_fleets(const plain_game *game, const sb_fleet *const fleets[2]);
/* The grids as the person to act may see them, and the ships afloat. */
void plain_draw_game(const plain_game *game);

/* ---- moves.c: what a person's lines mean under each task ---- */

typedef struct plain_phase {
    /* Adds the prompt, which ends in a colon. */
    void (*prompt)(plain_game *game);
    /* Says what to type. */
    void (*explain)(plain_game *game);
    /* Says how far the move has come. May be NULL. */
    void (*tell_progress)(plain_game *game);
    /* Takes a line that is no command. It is blank only where that means something. */
    sb_status (*take)(plain_game *game, const char *line, sb_error *error);
} plain_phase;

const plain_phase *plain_phase_of(const plain_game *game);

static inline bool plain_is_placing(const plain_game *game) {
    return game->task.kind == SB_TASK_PLACE || game->task.kind == SB_TASK_SHOW;
}

/* ---- commands.c ---- */

/* Acts on a line: a command, a move or part of one, or nothing. */
sb_status plain_obey(plain_game *game, const char *line, sb_error *error);
/* Also names the command that the piece nearly spells. */
void plain_tell_misreading(const plain_game *game, const text_piece *piece);

/* ---- play.c ---- */

/* Tells what came of a controller's command that returned `status`: a refusal, which is no failure,
 * or the new events once they are saved. */
sb_status plain_tell_outcome(plain_game *game, sb_status status, sb_error *error);
/* Why the controller refused its last command. */
void plain_tell_refusal(const plain_game *game);
/* Where two people share a terminal, it then waits for Enter and clears it. */
void plain_tell_own_fleet(plain_game *game, sb_seat seat, bool with_damage);
/* Whose turn it is; on a server also who is away, and the time left. */
void plain_tell_state(plain_game *game);
