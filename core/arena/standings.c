#include "arena/standings.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { DIGEST_BYTES = 16, SHOWN_DIGITS = 8 };

typedef struct filed_game {
    sb_outcome outcome;
    unsigned char digest[DIGEST_BYTES];
} filed_game;

static sb_status find_player(sb_standings *standings, const sb_entrant *entrant, uint16_t *index,
                             sb_error *error) {
    const sb_hex script = entrant->scripted ? entrant->script : (sb_hex){""};
    for (*index = 0; *index < standings->player_count; ++*index) {
        const sb_filed_player *known = &standings->players[*index];
        if (strcmp(known->name, entrant->name) == 0 && strcmp(known->script.hex, script.hex) == 0) {
            return SB_OK;
        }
    }
    if (standings->player_count == SB_MAX_PLAYERS) {
        return sb_fail(error, SB_LIMIT, "a table has at most %d players", SB_MAX_PLAYERS);
    }
    sb_filed_player *added = &standings->players[standings->player_count++];
    memcpy(added->name, entrant->name, sizeof added->name);
    added->script = script;
    return SB_OK;
}

sb_status sb_standings_add(sb_standings *standings, const sb_record *record,
                           const sb_outcome **taken, sb_error *error) {
    const sb_header *header = &record->header;
    *taken = NULL;
    if (record->verdict.status != SB_REPLAY_FINISHED) {
        standings->unfinished++;
        return SB_OK;
    }
    const sb_match_id id = header->in_match ? sb_read_match_id(header->match_id) : (sb_match_id){0};
    filed_game game = {.outcome = {.match = id.key,
                                   .number = header->in_match ? header->match_game : 0,
                                   .series = id.series}};
    for (int seat = 0; seat < 2; seat++) {
        SB_TRY(find_player(standings, &header->players[seat], &game.outcome.players[seat], error));
    }
    if (game.outcome.players[SB_SEAT_A] == game.outcome.players[SB_SEAT_B]) {
        standings->mirrored++;
        return SB_OK;
    }
    const bool is_first = standings->games.size == 0;
    standings->mixed_rules |=
        !is_first && !sb_ruleset_equal(&standings->variant.rules, &header->variant.rules);
    if (is_first || strcmp(header->variant.name, standings->variant.name) < 0) {
        standings->variant = header->variant;
    }
    standings->match = is_first ? id : standings->match;
    standings->match.has_seed &= id.key == standings->match.key;
    sb_outcome_read(&game.outcome, &record->game.position);
    sodium_hex2bin(game.digest, DIGEST_BYTES, record->digest.hex, 2 * (size_t)DIGEST_BYTES, NULL,
                   NULL, NULL);
    sb_buffer_add(&standings->games, &game, sizeof game);
    SB_TRY(sb_buffer_status(&standings->games, error));
    *taken = (void *)(standings->games.bytes + standings->games.size - sizeof game);
    return SB_OK;
}

static int in_playing_order(const void *left, const void *right) {
    const filed_game *first = left;
    const filed_game *second = right;
    if (first->outcome.match != second->outcome.match) {
        return first->outcome.match < second->outcome.match ? -1 : 1;
    }
    if (first->outcome.number != second->outcome.number) {
        return first->outcome.number < second->outcome.number ? -1 : 1;
    }
    return memcmp(first->digest, second->digest, DIGEST_BYTES);
}

static bool claim_one_place(const filed_game *first, const filed_game *second) {
    return first->outcome.number == 0 ? in_playing_order(first, second) == 0
                                      : first->outcome.match == second->outcome.match &&
                                            first->outcome.number == second->outcome.number;
}

/* Returns how many are left. */
static size_t drop_copies(filed_game *games, size_t count, sb_standings *standings) {
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && claim_one_place(&games[first], &games[end])) {
            end++;
        }
        if (in_playing_order(&games[first], &games[end - 1]) == 0) {
            standings->duplicates += end - first - 1;
            games[kept++] = games[first];
        } else if (standings->conflicts++ == 0) {
            standings->first_conflict = games[first].outcome.number;
        }
    }
    return kept;
}

static uint64_t count_missing_pairs(const filed_game *games, size_t count) {
    uint64_t missing = 0;
    uint64_t last_pair = 0;
    for (size_t i = 0; i < count; i++) {
        const sb_outcome *game = &games[i].outcome;
        const uint64_t size = sb_group_size(game->series);
        const uint64_t pair = game->number / size + (game->number % size > 0);
        last_pair = i > 0 && game->match == games[i - 1].outcome.match ? last_pair : 0;
        missing += pair > last_pair ? pair - last_pair - 1 : 0;
        last_pair = pair;
    }
    return missing;
}

/* Numbers the players as they first appear in the sorted games, so that nothing depends on the
 * order of the files. Returns how many have a game that counts. */
static int renumber_players(filed_game *games, size_t count, int places[SB_MAX_PLAYERS]) {
    int seen = 0;
    for (size_t i = 0; i < count; i++) {
        for (int seat = 0; seat < 2; seat++) {
            uint16_t *player = &games[i].outcome.players[seat];
            places[*player] = places[*player] ? places[*player] : ++seen;
            *player = (uint16_t)(places[*player] - 1);
        }
    }
    return seen;
}

/* Versions of a script that share a name are told apart by their digests. */
static void name_player(const sb_standings *standings, const int places[], int player, char *name) {
    const sb_filed_player *named = &standings->players[player];
    memcpy(name, named->name, sizeof named->name);
    for (int other = 0; other < standings->player_count && named->script.hex[0]; other++) {
        if (other != player && places[other] > 0 &&
            strcmp(standings->players[other].name, named->name) == 0) {
            char digits[SHOWN_DIGITS + 1] = "";
            memcpy(digits, named->script.hex, SHOWN_DIGITS);
            sb_name_qualify(name, digits);
            return;
        }
    }
}

sb_status sb_standings_finish(sb_standings *standings, sb_error *error) {
    int places[SB_MAX_PLAYERS] = {0}; /* from 1; 0 for a player with no game that counts */
    size_t count = standings->games.size / sizeof(filed_game);
    filed_game *games = (void *)standings->games.bytes;
    if (count > 0) {
        qsort(games, count, sizeof *games, in_playing_order);
    }
    count = drop_copies(games, count, standings);
    standings->missing_pairs = count_missing_pairs(games, count);
    SB_TRY(sb_totals_start(&standings->totals, renumber_players(games, count, places), error));
    for (int player = 0; player < standings->player_count; player++) {
        if (places[player] > 0) {
            standings->filed[places[player] - 1] = player;
            name_player(standings, places, player,
                        standings->totals.scores[places[player] - 1].name);
        }
    }
    for (size_t i = 0; i < count; i++) {
        sb_totals_add(&standings->totals, &games[i].outcome);
    }
    return SB_OK;
}

void sb_standings_free(sb_standings *standings) {
    sb_buffer_free(&standings->games);
    sb_totals_free(&standings->totals);
}
