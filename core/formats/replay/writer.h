/* Writes replays. Each function appends whole lines; check the buffer afterwards. */
#ifndef SB_FORMATS_REPLAY_WRITER_H
#define SB_FORMATS_REPLAY_WRITER_H

#include "base/buffer.h"
#include "formats/replay/header.h"
#include "rules/referee.h"

/* A variant file with every key resolved, each line indented by `indent`. */
void sb_write_variant(sb_buffer *out, const sb_named_rules *variant, const char *indent);

/* From "---" to "events:". A script's source is embedded wherever its text is not NULL. */
void sb_write_header(sb_buffer *out, const sb_header *header);

/* Event `index` of the game, from 0, as a line of the file. */
void sb_write_event(sb_buffer *out, const sb_referee *game, int index);

/* The `result` and `digest` of a game that is over. */
void sb_write_ending(sb_buffer *out, const sb_header *header, const sb_referee *game);

/* All of the above, as far as the game has come. */
void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game);

/* An event's words alone, with no line end: "a fires A3 hit". */
void sb_describe_event(sb_buffer *out, const sb_referee *game, int index);

#endif
