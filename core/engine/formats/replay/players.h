/* Reads and writes the `players` of a replay. */
#ifndef SB_FORMATS_REPLAY_PLAYERS_H
#define SB_FORMATS_REPLAY_PLAYERS_H

#include "formats/replay/header.h"
#include "formats/yaml/document.h"

/* The entrants borrow their sources and memories from `stores`. */
sb_status sb_read_players(const sb_node *node, sb_header *header, sb_buffer stores[2],
                          sb_error *error);

/* A script's source is embedded if its text is not NULL. */
void sb_write_player(sb_buffer *out, sb_seat seat, const sb_entrant *player);

#endif
