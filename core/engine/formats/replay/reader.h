/* Reads a replay file game by game, in constant memory, checking each as it goes. */
#ifndef SB_FORMATS_REPLAY_READER_H
#define SB_FORMATS_REPLAY_READER_H

#include "base/buffer.h"
#include "base/input.h"
#include "formats/replay/header.h"
#include "rules/referee.h"
#include "seabattle/verify.h"

#include <sys/types.h>

/* Indexed by sb_replay_status: finished, unfinished, torn, invalid, finished, called_off. */
extern const char *const sb_replay_status_words[6];

/* Large: get it from sb_record_new. */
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

sb_status sb_record_new(sb_record **record, sb_error *error);
void sb_record_free(sb_record *record);

typedef struct sb_reader sb_reader;

sb_status sb_reader_new(sb_input input, sb_reader **reader, sb_error *error);
void sb_reader_free(sb_reader *reader);

/* Fills `record` with the next game. At the end of the file `*found` is false and `record` is left
 * as it was. A bad game is a verdict, not a failure. */
sb_status sb_reader_next(sb_reader *reader, sb_record *record, bool *found, sb_error *error);

/* `*go_on` is true until the handler clears it. A failure stops the reading, and is passed on. */
typedef sb_status sb_record_handler(const sb_record *record, void *context, bool *go_on,
                                    sb_error *error);

/* All of the above: calls `handler` for each game. SB_INVALID for a file that holds none. */
sb_status sb_read_games(sb_input input, sb_record_handler *handler, void *context, sb_error *error);

#endif
