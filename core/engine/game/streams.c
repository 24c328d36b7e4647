#include "game/streams.h"

#include "base/hash.h"
#include "rules/names.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static sb_random keyed_by(const char *text) {
    uint8_t key[32];
    crypto_generichash(key, sizeof key, (const unsigned char *)text, strlen(text), NULL, 0);
    return sb_random_from_key(key);
}

sb_random sb_stream(uint64_t seed, sb_seat seat, sb_purpose purpose, uint64_t index) {
    static const char *const purposes[] = {"placement", "reveal", "script", "helpers", "hint"};
    char text[96];
    snprintf(text, sizeof text, "seabattle %" PRIu64 " %s %s %" PRIu64, seed, sb_seat_words[seat],
             purposes[purpose], index);
    return keyed_by(text);
}

uint64_t sb_game_seed(uint64_t match_seed, uint64_t number) {
    char text[96];
    snprintf(text, sizeof text, "seabattle %" PRIu64 " game %" PRIu64, match_seed, number);
    return keyed_by(text).state[0];
}

sb_status sb_fresh_seed(uint64_t *seed, sb_error *error) {
    return sb_fresh_bytes(seed, sizeof *seed, error);
}
