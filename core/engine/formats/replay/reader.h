/* Reads a replay file game by game, in constant memory, checking each as it goes. */
#pragma once

#include "base/platform.h"
#include "formats/replay/header.h"
#include "formats/yaml/document.h"
#include "rules/notation.h"
#include "rules/position.h"
#include "rules/referee.h"
#include "seabattle/verify.h"

#include <sys/types.h>

/* Indexed by sb_replay_status: finished, unfinished, torn, invalid, finished, called_off. */
extern const char *const sb_replay_status_words[6];

/* Large: keep it off the stack. */
typedef struct sb_record {
    /* A draw is SB_REPLAY_FINISHED here, so test sb_position_is_won before using its winner. */
    sb_verdict verdict;
    /* Whether `header` and `game` hold anything. They do unless the game is invalid before its
     * events; `game` has the events accepted, up to any fault. */
    bool has_game;
    sb_header header;
    sb_referee game;
    long first_line;
    long event_lines[SB_MAX_EVENTS];
    bool has_digest; /* the file gave one, and it is right */
    sb_hex digest;   /* computed, for every finished game */
    /* Byte offsets from where reading began: the game's start, and the end of its last whole line
     * (so before a torn one). */
    off_t start;
    off_t end;
    bool lacks_line_end; /* the last line counts, and `end` is after it, but it has no line end */
    sb_notes notes;
    sb_buffer report;
    sb_buffer sources[2]; /* own the players' sources and memories */
} sb_record;

void sb_record_free(sb_record *record);
SB_DEFINE_AUTO(sb_record_free, sb_record *)
#define sb_auto_record SB_AUTO(sb_record_free_at) sb_record

/* `*go_on` is true until the handler clears it. A failure stops the reading, and is passed on. */
typedef sb_status sb_record_handler(const sb_record *record, void *context, bool *go_on,
                                    sb_error *error);

enum { SB_LAST_GAME = 0 };

/* Reads up to game `number`, from 1, or SB_LAST_GAME, and fails if there is no such game. Each goes
 * to `handler`, unless that is NULL; a bad game is a verdict, not a failure. `record`, unless NULL,
 * gets the last one, for the caller to free; then it also fails if that is invalid before its
 * events. */
sb_status sb_read_game(sb_input input, long number, sb_record_handler *handler, void *context,
                       sb_record **record, sb_error *error);
/* The same by name. */
sb_status sb_load_stored_game(const sb_platform *platform, const char *name, long number,
                              sb_record **record, sb_error *error);

static inline sb_status sb_read_games(sb_input input, sb_record_handler *handler, void *context,
                                      sb_error *error) {
    return sb_read_game(input, SB_LAST_GAME, handler, context, NULL, error);
}

/* ---- event.c: an event's words, as the program or people write them. It checks no rule ---- */

/* An event of a file in that `format`. The shots hold what it claims, for sb_referee_accept. */
sb_status sb_read_event(const sb_node *node, sb_notation *notation, int format,
                        sb_played_move *event, sb_error *error);

/* These read a plain string in the latest format. A fault is SB_INVALID, with no line. */

/* "a fires C3 hit (Cruiser), D9 miss". Answers may be left out. */
sb_status sb_parse_event(const char *text, const sb_ruleset *rules, sb_played_move *event,
                         sb_error *error);
/* An event with no seat and no answers: "fires C3, D9", "places sealed HEX", "resigns". */
sb_status sb_parse_action(const char *text, const sb_ruleset *rules, sb_seat seat, sb_move *move,
                          sb_error *error);
/* Claims for the cells of `call`, as far as they are given. They are spelt as after "fires", or
 * alone and in order ("hit, miss"). */
sb_status sb_parse_answers(const char *text, const sb_ruleset *rules, const sb_volley *call,
                           sb_reply *claims, sb_error *error);
