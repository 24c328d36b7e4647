/* Reads a replay file game by game, in constant memory, checking each as it goes. */
#pragma once

#include "base/platform.h"
#include "formats/replay/header.h"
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
