/* The values of a replay's keys, but for its events. */
#ifndef SB_FORMATS_REPLAY_KEYS_H
#define SB_FORMATS_REPLAY_KEYS_H

#include "formats/replay/header.h"
#include "formats/yaml/document.h"

/* Refuses a later format by its number. */
sb_status sb_read_version(const sb_node *node, sb_error *error);

/* A variant's keys, or a shipped variant's name. Never a path: a replay stands alone. */
sb_status sb_read_replay_variant(const sb_node *node, sb_named_rules *variant, sb_error *error);

sb_status sb_read_match(const sb_node *node, sb_header *header, sb_error *error);

/* The entrants borrow their sources from `sources`. */
sb_status sb_read_players(const sb_node *node, sb_header *header, sb_buffer sources[2],
                          sb_error *error);

sb_status sb_read_result(const sb_node *node, sb_seat *winner, sb_error *error);
sb_status sb_read_digest(const sb_node *node, const char *what, sb_hex *digest, sb_error *error);

#endif
