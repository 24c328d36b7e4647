/* The digest of a game, as docs/replay-format.md defines it. */
#ifndef SB_FORMATS_REPLAY_DIGEST_H
#define SB_FORMATS_REPLAY_DIGEST_H

#include "formats/replay/header.h"
#include "rules/referee.h"

/* Of a game that is over, in canonical form. */
sb_hex sb_game_digest(const sb_header *header, const sb_referee *game);

#endif
