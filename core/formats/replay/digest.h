/* The digests of scripts and games, as docs/replay-format.md defines them. */
#ifndef SB_FORMATS_REPLAY_DIGEST_H
#define SB_FORMATS_REPLAY_DIGEST_H

#include "formats/replay/header.h"
#include "rules/referee.h"

sb_digest sb_digest_of(const char *bytes, size_t size);

/* Of a game that is over, in canonical form. */
sb_digest sb_game_digest(const sb_header *header, const sb_game *game);

#endif
