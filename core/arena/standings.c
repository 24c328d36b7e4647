#include "arena/standings.h"

#include "arena/match.h"
#include "rules/ruleset.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { DIGEST_BYTES = 16, SHOWN_DIGITS = 8, UNSEEN = -1 };

typedef struct filed_game {
    sb_outcome outcome;
    unsigned char digest[DIGEST_BYTES];
} filed_game;

typedef struct filed_player {
    char name[SB_MAX_NAME + 1];
    sb_hex script; /* empty for a person */
} filed_player;

struct sb_archive {
    sb_standings notes;
    filed_player players[SB_MAX_PLAYERS];
    int player_count;
    filed_game *games;
    size_t count;
    size_t capacity;
};

sb_status sb_archive_new(sb_archive **archive, sb_error *error) {
    *archive = calloc(1, sizeof **archive);
    return *archive ? SB_OK : sb_fail_memory(error);
}

void sb_archive_free(sb_archive *archive) {
    if (archive) {
        free(archive->games);
    }
    free(archive);
}

static sb_status find_player(sb_archive *archive, const sb_entrant *entrant, uint16_t *index,
                             sb_error *error) {
    const sb_hex script = entrant->scripted ? entrant->script : (sb_hex){""};
    for (*index = 0; *index < archive->player_count; ++*index) {
        const filed_player *known = &archive->players[*index];
        if (strcmp(known->name, entrant->name) == 0 && strcmp(known->script.hex, script.hex) == 0) {
            return SB_OK;
        }
    }
    if (archive->player_count == SB_MAX_PLAYERS) {
        return sb_fail(error, SB_LIMIT, "a table has at most %d players", SB_MAX_PLAYERS);
    }
    filed_player *added = &archive->players[archive->player_count++];
    memcpy(added->name, entrant->name, sizeof added->name);
    added->script = script;
    return SB_OK;
}

static uint64_t match_key(const char *id) {
    unsigned char hash[crypto_generichash_BYTES_MIN];
    uint64_t key = 0;
    crypto_generichash(hash, sizeof hash, (const unsigned char *)id, strlen(id), NULL, 0);
    for (size_t i = 0; i < sizeof key; i++) {
        key = key << 8 | hash[i];
    }
    return key;
}

static sb_status make_room(sb_archive *archive, sb_error *error) {
    if (archive->count < archive->capacity) {
        return SB_OK;
    }
    const size_t capacity = archive->capacity + archive->capacity / 2 + 64;
    filed_game *games = realloc(archive->games, capacity * sizeof *games);
    if (!games) {
        return sb_fail_memory(error);
    }
    archive->games = games;
    archive->capacity = capacity;
    return SB_OK;
}

sb_status sb_archive_add(sb_archive *archive, const sb_record *record, sb_error *error) {
    const sb_header *header = &record->header;
    sb_standings *notes = &archive->notes;
    filed_game game = {0};
    if (record->verdict.status != SB_REPLAY_FINISHED) {
        notes->unfinished++;
        return SB_OK;
    }
    for (int seat = 0; seat < 2; seat++) {
        SB_TRY(find_player(archive, &header->players[seat], &game.outcome.players[seat], error));
    }
    if (game.outcome.players[SB_SEAT_A] == game.outcome.players[SB_SEAT_B]) {
        notes->mirrored++;
        return SB_OK;
    }
    SB_TRY(make_room(archive, error));
    const bool is_first = archive->count == 0;
    if (!is_first && !sb_ruleset_equal(&notes->variant.rules, &header->variant.rules)) {
        notes->mixed_rules = true;
    }
    if (is_first || strcmp(header->variant.name, notes->variant.name) < 0) {
        notes->variant = header->variant;
    }
    if (header->in_match) {
        game.outcome.match = match_key(header->match_id);
        game.outcome.number = header->match_game;
        game.outcome.series = sb_match_id_series(header->match_id);
    }
    if (is_first) {
        notes->has_seed = header->in_match && sb_match_id_seed(header->match_id, &notes->seed);
    } else if (game.outcome.match != archive->games[0].outcome.match) {
        notes->has_seed = false;
    }
    sb_outcome_read(&game.outcome, &record->game.position);
    sodium_hex2bin(game.digest, DIGEST_BYTES, record->digest.hex, 2 * (size_t)DIGEST_BYTES, NULL,
                   NULL, NULL);
    archive->games[archive->count++] = game;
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

static void drop_copies(sb_archive *archive) {
    filed_game *games = archive->games;
    sb_standings *notes = &archive->notes;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < archive->count; first = end) {
        while (end < archive->count && claim_one_place(&games[first], &games[end])) {
            end++;
        }
        if (in_playing_order(&games[first], &games[end - 1]) == 0) {
            notes->duplicates += end - first - 1;
            games[kept++] = games[first];
        } else if (notes->conflicts++ == 0) {
            notes->first_conflict = games[first].outcome.number;
        }
    }
    archive->count = kept;
}

static uint64_t count_missing_pairs(const sb_archive *archive) {
    uint64_t missing = 0;
    uint64_t last_pair = 0;
    for (size_t i = 0; i < archive->count; i++) {
        const sb_outcome *game = &archive->games[i].outcome;
        const uint64_t size = sb_group_size(game->series);
        const uint64_t pair = game->number / size + (game->number % size > 0);
        if (i > 0 && game->match != archive->games[i - 1].outcome.match) {
            last_pair = 0;
        }
        missing += pair > last_pair ? pair - last_pair - 1 : 0;
        last_pair = pair;
    }
    return missing;
}

/* Numbers the players as they first appear in the sorted games, so that nothing depends on the
 * order of the files. Returns how many have a game that counts. */
static int renumber_players(sb_archive *archive, int places[SB_MAX_PLAYERS]) {
    int count = 0;
    for (int player = 0; player < SB_MAX_PLAYERS; player++) {
        places[player] = UNSEEN;
    }
    for (size_t i = 0; i < archive->count; i++) {
        for (int seat = 0; seat < 2; seat++) {
            uint16_t *player = &archive->games[i].outcome.players[seat];
            if (places[*player] == UNSEEN) {
                places[*player] = count++;
            }
            *player = (uint16_t)places[*player];
        }
    }
    return count;
}

/* Versions of a script that share a name are told apart by their digests. */
static void name_player(const sb_archive *archive, const int places[], int player, char *name) {
    const filed_player *named = &archive->players[player];
    memcpy(name, named->name, sizeof named->name);
    for (int other = 0; other < archive->player_count && named->script.hex[0]; other++) {
        if (other != player && places[other] != UNSEEN &&
            strcmp(archive->players[other].name, named->name) == 0) {
            char digits[SHOWN_DIGITS + 1] = "";
            memcpy(digits, named->script.hex, SHOWN_DIGITS);
            sb_name_qualify(name, digits);
            return;
        }
    }
}

sb_status sb_archive_standings(sb_archive *archive, sb_standings *standings, sb_error *error) {
    int places[SB_MAX_PLAYERS];
    if (archive->count > 0) {
        qsort(archive->games, archive->count, sizeof *archive->games, in_playing_order);
    }
    drop_copies(archive);
    *standings = archive->notes;
    standings->missing_pairs = count_missing_pairs(archive);
    SB_TRY(sb_totals_start(&standings->totals, renumber_players(archive, places), error));
    for (int player = 0; player < archive->player_count; player++) {
        if (places[player] != UNSEEN) {
            name_player(archive, places, player, standings->totals.scores[places[player]].name);
        }
    }
    for (size_t i = 0; i < archive->count; i++) {
        sb_totals_add(&standings->totals, &archive->games[i].outcome);
    }
    return SB_OK;
}
