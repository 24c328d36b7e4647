/* Writes replays. Each function appends whole lines; check the buffer afterwards. */
#ifndef SB_FORMATS_REPLAY_WRITER_H
#define SB_FORMATS_REPLAY_WRITER_H

#include "base/buffer.h"
#include "formats/replay/header.h"
#include "formats/replay/spelling.h"
#include "formats/variant/spelling.h"

/* From "---" to "events:". A script's source is embedded wherever its text is not NULL. */
void sb_write_header(sb_buffer *out, const sb_header *header);

/* Event `index` of the game, from 0, as a line of the file. */
void sb_write_event(sb_buffer *out, const sb_referee *game, int index);

/* The `result` and `digest` of a finished game. */
void sb_write_ending(sb_buffer *out, const sb_header *header, const sb_referee *game);

/* All of the above, as far as the game has come. */
void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game);

#endif
