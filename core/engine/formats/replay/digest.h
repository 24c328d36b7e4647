/* The digest of a game, as docs/replay-format.md defines it. */
#ifndef SB_FORMATS_REPLAY_DIGEST_H
#define SB_FORMATS_REPLAY_DIGEST_H

#include "base/buffer.h"
#include "formats/replay/header.h"
#include "rules/referee.h"

/* Appends the canonical form of a finished game, whose sb_hash is its digest. */
void sb_write_canonical(sb_buffer *out, const sb_header *header, const sb_referee *game);

#endif
