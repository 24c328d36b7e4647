/* The values of a replay's keys, but for its events. */
#ifndef SB_FORMATS_REPLAY_KEYS_H
#define SB_FORMATS_REPLAY_KEYS_H

#include "formats/replay/header.h"
#include "formats/yaml/document.h"

/* Refuses a later format by its number. */
sb_status sb_read_version(const sb_node *node, int *format, sb_error *error);

/* A variant's keys, or a shipped variant's name. Never a path: a replay stands alone. */
sb_status sb_read_replay_variant(const sb_node *node, sb_header *header, sb_error *error);

sb_status sb_read_seed(const sb_node *node, sb_header *header, sb_error *error);
/* Whether it looks as a seed does once a tool has held it as a double. */
bool sb_seed_looks_rounded(uint64_t seed);

sb_status sb_read_match(const sb_node *node, sb_header *header, sb_error *error);

/* `*result` is spelt as by sb_result_words. */
sb_status sb_read_result(const sb_node *node, const char **result, sb_error *error);
sb_status sb_read_digest(const sb_node *node, const char *what, sb_hex *digest, sb_error *error);

#endif
