/* What defines a match and each of its games. */
#include "arena/match.h"

#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/shipped.h"
#include "formats/variant/spelling.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { ID_HASH_BYTES = 8 };

static bool is_named_before(const sb_match *match, int end, const char *name) {
    for (int player = 0; player < end; player++) {
        if (strcmp(match->players[player].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether a name, up to any options, could be read as `word`. A character that is not ASCII may
 * look like any letter or like nothing, but a name of little else is in another alphabet. */
static bool looks_like(const char *name, const char *word) {
    uint64_t matched = 1; /* a bit for each length of `word` that the name so far may stand for */
    int letters = 0;
    for (; *name && *name != ':'; name++) {
        uint64_t next = 0;
        for (int at = 0; word[at]; at++) {
            const bool alike = sb_ascii_lower(*name) == word[at] || (uint8_t)*name >= 0xC0;
            next |= alike ? (matched >> at & 1) << (at + 1) : 0;
        }
        const bool is_plain = *name != ' ' && (uint8_t)*name < 0x80;
        matched = is_plain ? next : next | matched;
        letters += is_plain;
    }
    return letters >= 2 && matched >> strlen(word) & 1;
}

/* Whether the player has the name of a shipped opponent, but is another script, where that could
 * mislead: in a contest, or beside the real one. */
static bool passes_for_shipped(const sb_match *match, int player) {
    const sb_entrant *entrant = &match->players[player];
    const sb_embedded *shipped = sb_shipped_opponents;
    while (shipped->name && !looks_like(entrant->name, shipped->name)) {
        shipped++;
    }
    const sb_hex real = shipped->name ? sb_hash(shipped->text, shipped->size) : entrant->script;
    bool misleads = match->is_contest;
    for (int other = 0; other < match->schedule.player_count; other++) {
        misleads |= strcmp(match->players[other].script.hex, real.hex) == 0;
    }
    return misleads && strcmp(entrant->script.hex, real.hex) != 0;
}

static void name_apart(sb_match *match, int player) {
    sb_entrant *entrant = &match->players[player];
    if (passes_for_shipped(match, player)) {
        sb_name_qualify(entrant->name, "not shipped");
    }
    const sb_entrant given = *entrant;
    for (int copy = 2; is_named_before(match, player, entrant->name); copy++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "%d", copy);
        *entrant = given;
        sb_name_qualify(entrant->name, suffix);
    }
}

static bool same_script(const sb_entrant *first, const sb_entrant *second) {
    return strcmp(first->script.hex, second->script.hex) == 0;
}

static void find_debuts(sb_match *match) {
    const int count = match->schedule.player_count;
    const uint64_t length = sb_schedule_length(&match->schedule);
    int waiting = count;
    memset(match->debuts, 0xFF, sizeof match->debuts);
    for (uint64_t position = 0; position < length && waiting > 0; position++) {
        const sb_outcome game = sb_schedule_game(&match->schedule, position);
        for (int seat = 0; seat < 2; seat++) {
            const int seated = game.players[seat];
            const bool is_new = match->debuts[seated] == UINT64_MAX;
            for (int player = 0; is_new && player < count; player++) {
                if (same_script(&match->players[player], &match->players[seated])) {
                    match->debuts[player] = position;
                    waiting--;
                }
            }
        }
    }
}

static void hash_text(crypto_generichash_state *hash, const char *text) {
    crypto_generichash_update(hash, (const unsigned char *)text, strlen(text) + 1);
}

/* Hashes all that the games' headers are made from. Saved matches resume only while it stays the
 * same, so a rule added later must be left out at its default. */
static sb_status hash_match(sb_match *match, sb_error *error) {
    const sb_ruleset *rules = &match->variant.rules;
    crypto_generichash_state hash;
    unsigned char digest[crypto_generichash_BYTES];
    char text[160];
    crypto_generichash_init(&hash, NULL, 0, sizeof digest);
    hash_text(&hash, match->variant.name);
    hash_text(&hash, match->variant.description);
    snprintf(text, sizeof text, "%d %d %d %d %d %d %d %d", rules->width, rules->height,
             (int)rules->touching, sb_salvo(rules, SB_SEAT_A), sb_shoots_again(rules, SB_SEAT_A),
             rules->mine_count, (int)rules->mine_effect, rules->ship_count);
    hash_text(&hash, text);
    crypto_generichash_update(&hash, rules->fleet, (unsigned)rules->ship_count);
    sb_buffer house_rules = {0};
    if (sb_ruleset_format(rules) > 1) {
        sb_write_canonical_rules(&house_rules, rules);
        hash_text(&hash, sb_buffer_string(&house_rules));
    }
    const sb_status status = sb_buffer_status(&house_rules, error);
    sb_buffer_free(&house_rules);
    SB_TRY(status);
    for (int player = 0; player < match->schedule.player_count; player++) {
        const sb_entrant *entrant = &match->players[player];
        snprintf(text, sizeof text, "%s %d %" PRIu64 " %" PRIu64, entrant->script.hex, entrant->api,
                 entrant->budget.instructions, entrant->budget.memory);
        hash_text(&hash, entrant->name);
        hash_text(&hash, text);
        crypto_generichash_update(&hash, (const unsigned char *)entrant->options,
                                  strlen(entrant->options));
    }
    if (match->schedule.gauntlet) {
        hash_text(&hash, "gauntlet");
    }
    crypto_generichash_final(&hash, digest, sizeof digest);
    sodium_bin2hex(match->hash, sizeof match->hash, digest, ID_HASH_BYTES);
    sb_match_reseed(match, match->seed);
    return SB_OK;
}

void sb_match_reseed(sb_match *match, uint64_t seed) {
    match->seed = seed;
    snprintf(match->id, sizeof match->id, "%" PRIu64 "-%s", seed, match->hash);
    if (match->schedule.series) {
        const size_t size = strlen(match->id);
        snprintf(match->id + size, sizeof match->id - size, "-series-%" PRIu64,
                 match->schedule.series);
    }
}

sb_status sb_match_start(sb_match *match, sb_error *error) {
    const int count = match->schedule.player_count;
    if (count < 2 || count > SB_MAX_PLAYERS) {
        return sb_fail(error, SB_LIMIT, "a match has 2 to %d players", SB_MAX_PLAYERS);
    }
    SB_TRY(sb_totals_start(&match->totals, count, error));
    for (int player = 0; player < count; player++) {
        name_apart(match, player);
        memcpy(match->totals.scores[player].name, match->players[player].name, SB_MAX_NAME + 1);
    }
    find_debuts(match);
    return hash_match(match, error);
}

void sb_match_finish(sb_match *match) {
    sb_totals_free(&match->totals);
}

bool sb_match_id_seed(const char *id, uint64_t *seed) {
    const size_t digits = strspn(id, "0123456789");
    errno = 0;
    *seed = strtoull(id, NULL, 10);
    return digits > 0 && errno == 0 && id[digits] == '-' &&
           strcspn(id + digits + 1, "-") == 2 * (size_t)ID_HASH_BYTES;
}

uint16_t sb_match_id_series(const char *id) {
    const char *suffix = strstr(id, "-series-");
    const unsigned long length = suffix ? strtoul(suffix + strlen("-series-"), NULL, 10) : 0;
    return length <= SB_MAX_SERIES ? (uint16_t)length : 0;
}

void sb_match_header(const sb_match *match, uint64_t number, sb_header *header) {
    const sb_outcome game = sb_schedule_numbered(&match->schedule, number);
    *header = (sb_header){.variant = match->variant};
    header->has_seed = true;
    header->seed = sb_schedule_seed(&match->schedule, match->seed, game.number);
    header->players[SB_SEAT_A] = match->players[game.players[SB_SEAT_A]];
    header->players[SB_SEAT_B] = match->players[game.players[SB_SEAT_B]];
    header->in_match = true;
    memcpy(header->match_id, match->id, sizeof header->match_id);
    header->match_game = game.number;
}

void sb_match_drop_sources(const sb_match *match, uint64_t position, sb_header *header) {
    const sb_outcome game = sb_schedule_game(&match->schedule, position);
    sb_entrant *players = header->players;
    for (int seat = 0; seat < 2; seat++) {
        if (match->no_source || match->debuts[game.players[seat]] != position ||
            (seat == SB_SEAT_B && same_script(&players[SB_SEAT_A], &players[SB_SEAT_B]))) {
            players[seat].source = (sb_source){0};
        }
    }
}

void sb_match_saved_header(const sb_match *match, uint64_t position, sb_header *header) {
    sb_match_header(match, sb_schedule_game(&match->schedule, position).number, header);
    sb_match_drop_sources(match, position, header);
}

bool sb_match_is_over(const sb_match *match) {
    return match->totals.games >= sb_schedule_length(&match->schedule) ||
           (match->sprt && match->totals.games % sb_group_size(match->schedule.series) == 0 &&
            sb_sprt_judge(match->sprt, sb_totals_head_to_head(&match->totals, 0, 1)).verdict !=
                SB_SPRT_OPEN);
}
