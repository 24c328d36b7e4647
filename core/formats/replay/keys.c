#include "formats/replay/keys.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/script.h"
#include "formats/shipped.h"
#include "formats/variant/keys.h"
#include "formats/variant/variant.h"
#include "formats/yaml/fields.h"
#include "rules/notation.h"

#include <limits.h>
#include <string.h>

sb_status sb_read_version(const sb_node *node, sb_error *error) {
    uint64_t version = 0;
    const size_t digits = sb_scan_number(node->text, node->size, &version);
    if (digits > 0 && digits == node->size && version == SB_FORMAT_VERSION) {
        return SB_OK;
    }
    if (version > SB_FORMAT_VERSION) {
        return sb_fail_node(error, node,
                            "this game is in format version %.20s, and this release reads "
                            "version %d; it needs a newer Seabattle",
                            node->text, SB_FORMAT_VERSION);
    }
    return sb_fail_value(node, "the format version", "1", error);
}

sb_status sb_read_replay_variant(const sb_node *node, sb_named_rules *variant, sb_error *error) {
    if (node->kind != SB_SCALAR || node->size == 0) {
        sb_variant_start(variant, "Unnamed");
        return sb_read_variant(node, variant, error);
    }
    const sb_embedded *shipped = sb_find_shipped(sb_shipped_variants, node->text, node->size);
    return shipped ? sb_variant_shipped(shipped, variant, error)
                   : sb_fail_node(error, node, "'%.60s' is not a shipped variant; %s", node->text,
                                  sb_suggest_shipped(sb_shipped_variants, node->text).text);
}

static sb_status read_match_key(void *target, int key, const sb_node *value, sb_error *error) {
    sb_header *header = target;
    return key == 0 ? sb_read_text(value, "id", header->match_id, sizeof header->match_id, error)
                    : sb_read_number(value, "game", 1, UINT64_MAX, &header->match_game, error);
}

static sb_status read_both_keys(const sb_node *node, sb_map_reader reader, sb_error *error) {
    SB_TRY(sb_read_map(node, &reader, error));
    return sb_require_keys(&reader, SB_KEY(0) | SB_KEY(1), node, error);
}

sb_status sb_read_match(const sb_node *node, sb_header *header, sb_error *error) {
    static const char *const keys[] = {"id", "game"};
    const sb_map_reader reader = {"match", SB_WORDS(keys), read_match_key, header, 0};
    SB_TRY(read_both_keys(node, reader, error));
    /* Only now: the header of an invalid game is used too, so it must never be half read. */
    header->in_match = true;
    return SB_OK;
}

static sb_status read_budget_key(void *target, int key, const sb_node *value, sb_error *error) {
    sb_budget *budget = target;
    return sb_read_number(value, key == 0 ? "instructions" : "memory", 1, INT64_MAX,
                          key == 0 ? &budget->instructions : &budget->memory, error);
}

static sb_status read_budget(const sb_node *node, sb_budget *budget, sb_error *error) {
    static const char *const keys[] = {"instructions", "memory"};
    return read_both_keys(
        node, (sb_map_reader){"budget", SB_WORDS(keys), read_budget_key, budget, 0}, error);
}

enum { NAME, SCRIPT, API, BUDGET, SOURCE };

typedef struct seating {
    sb_entrant *players;
    sb_buffer *sources;
    sb_entrant *player; /* the one being read */
    const sb_node *source;
} seating;

static sb_status read_player_key(void *target, int key, const sb_node *value, sb_error *error) {
    seating *seats = target;
    sb_entrant *player = seats->player;
    switch (key) {
    case NAME:
        return sb_read_text(value, "name", player->name, sizeof player->name, error);
    case SCRIPT:
        return sb_read_digest(value, "script", &player->script, error);
    case API:
        return sb_read_int(value, "api", 1, INT_MAX, &player->api, error);
    case BUDGET:
        return read_budget(value, &player->budget, error);
    default:
        seats->source = value;
        return value->kind == SB_SCALAR ? SB_OK : sb_fail_value(value, "source", "text", error);
    }
}

/* The game's digest leaves the source out, so the script's own is what guards it. */
static sb_status adopt_source(const sb_node *node, sb_entrant *player, sb_buffer *source,
                              sb_error *error) {
    if (node->size > SB_MAX_SCRIPT_BYTES) {
        return sb_fail_at(error, SB_LIMIT, node->line, node->column,
                          "the script is past the limit of %d MiB", SB_MAX_SCRIPT_BYTES / SB_MIB);
    }
    sb_buffer_clear(source);
    sb_script_normalise(source, node->text, node->size);
    SB_TRY(sb_buffer_status(source, error));
    if (strcmp(sb_hash(source->bytes, source->size).hex, player->script.hex) != 0) {
        return sb_fail_node(error, node,
                            "this source does not have the digest that 'script' gives; it has "
                            "been changed or cut");
    }
    player->source = (sb_source){source->bytes, source->size, player->name};
    return SB_OK;
}

static sb_status read_player(void *target, int seat, const sb_node *node, sb_error *error) {
    static const char *const keys[] = {"name", "script", "api", "budget", "source"};
    seating *seats = target;
    sb_entrant *player = seats->player = &seats->players[seat];
    *player = (sb_entrant){0};
    seats->source = NULL;
    if (node->kind == SB_SCALAR) {
        return read_player_key(seats, NAME, node, error);
    }
    sb_map_reader reader = {seat == SB_SEAT_A ? "player a" : "player b", SB_WORDS(keys),
                            read_player_key, seats, 0};
    SB_TRY(sb_read_map(node, &reader, error));
    player->scripted = reader.seen & ~SB_KEY(NAME);
    const sb_key_set of_scripts = SB_KEY(SCRIPT) | SB_KEY(API) | SB_KEY(BUDGET);
    SB_TRY(
        sb_require_keys(&reader, SB_KEY(NAME) | (player->scripted ? of_scripts : 0), node, error));
    return seats->source ? adopt_source(seats->source, player, &seats->sources[seat], error)
                         : SB_OK;
}

sb_status sb_read_players(const sb_node *node, sb_header *header, sb_buffer sources[2],
                          sb_error *error) {
    seating seats = {.players = header->players, .sources = sources};
    return read_both_keys(
        node, (sb_map_reader){"players", SB_WORDS(sb_seat_words), read_player, &seats, 0}, error);
}

/* `cat` puts the opening comment of one file straight after another's unended last line. */
static size_t size_before_comment(const sb_node *node) {
    const char *comment = node->bare ? memchr(node->text, '#', node->size) : NULL;
    return comment ? (size_t)(comment - node->text) : node->size;
}

sb_status sb_read_result(const sb_node *node, sb_seat *winner, sb_error *error) {
    static const char *const results[] = {"a wins", "b wins"};
    const int seat = sb_find_word(node->text, size_before_comment(node), SB_WORDS(results));
    *winner = seat == SB_SEAT_A ? SB_SEAT_A : SB_SEAT_B;
    return seat != SB_NO_WORD ? SB_OK
                              : sb_fail_value(node, "result", "'a wins' or 'b wins'", error);
}

sb_status sb_read_digest(const sb_node *node, const char *what, sb_hex *digest, sb_error *error) {
    const size_t size = sizeof digest->hex - 1;
    if (size_before_comment(node) != size || strspn(node->text, "0123456789abcdefABCDEF") != size) {
        return sb_fail_value(node, what, "64 hexadecimal digits", error);
    }
    for (size_t i = 0; i < size; i++) {
        digest->hex[i] = sb_ascii_lower(node->text[i]);
    }
    digest->hex[size] = '\0';
    return SB_OK;
}
