/* Every random choice comes from the seed through BLAKE2b, so no stream tells of another. */
#ifndef SB_GAME_STREAMS_H
#define SB_GAME_STREAMS_H

#include "base/random.h"
#include "seabattle/rules.h"
#include "seabattle/status.h"

typedef enum sb_purpose {
    SB_FOR_PLACEMENT,
    SB_FOR_REVEAL,
    SB_FOR_SCRIPT,
    SB_FOR_HELPERS,
    SB_FOR_HINT
} sb_purpose;

/* Keyed by the BLAKE2b-256 of the text "seabattle SEED SEAT PURPOSE INDEX". */
sb_random sb_stream(uint64_t seed, sb_seat seat, sb_purpose purpose, uint64_t index);

/* The first eight bytes, little-endian, of the BLAKE2b-256 of "seabattle SEED game NUMBER". */
uint64_t sb_game_seed(uint64_t match_seed, uint64_t number);

/* From the operating system. */
sb_status sb_fresh_seed(uint64_t *seed, sb_error *error);

#endif
