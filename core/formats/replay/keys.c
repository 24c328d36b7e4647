#include "formats/replay/keys.h"

#include "formats/limits.h"
#include "formats/script.h"
#include "formats/variant/keys.h"
#include "formats/yaml/fields.h"
#include "rules/names.h"
#include "rules/rule_table.h"

#include <limits.h>
#include <string.h>

sb_status sb_read_version(const sb_node *node, int *format, sb_error *error) {
    uint64_t version = 0;
    const size_t digits = sb_scan_number(node->text, node->size, &version);
    if (version > SB_LATEST_FORMAT) {
        return sb_fail_node(error, node,
                            "this game is in format version %.20s, and this release reads up to "
                            "version %d; it needs a newer Seabattle",
                            node->text, SB_LATEST_FORMAT);
    }
    *format = (int)version;
    return digits == node->size && version > 0
               ? SB_OK
               : sb_fail_value(node, "the format version", "1 or 2", error);
}

static sb_status check_format(const sb_node *node, const sb_header *header, sb_error *error) {
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const int needed = sb_rule_format(rule, &header->variant.rules);
        if (needed > header->format) {
            const sb_node *value = sb_find_value(node, rule->key);
            return sb_fail_node(error, value ? value : node,
                                "format %d cannot say this variant's '%s'; write 'seabattle: %d'",
                                header->format, rule->key, needed);
        }
    }
    return SB_OK;
}

sb_status sb_read_replay_variant(const sb_node *node, sb_header *header, sb_error *error) {
    sb_named_rules *variant = &header->variant;
    if (node->kind == SB_SCALAR && node->size > 0) {
        SB_TRY(sb_read_shipped_variant(node, variant, error));
    } else {
        sb_variant_start(variant, "Unnamed");
        SB_TRY(sb_read_variant(node, variant, error));
        sb_ruleset_simplify(&variant->rules);
    }
    SB_TRY(check_format(node, header, error));
    sb_error fault;
    if (sb_find_conflict(&variant->rules, &fault).keys[0]) {
        const sb_place place = sb_place_of_misfit(node, &variant->rules);
        return sb_fail_at(error, SB_INVALID, place.line, place.column, "%s", fault.message);
    }
    return SB_OK;
}

sb_status sb_read_seed(const sb_node *node, sb_header *header, sb_error *error) {
    header->has_seed = true;
    const sb_status status = sb_read_number(node, "seed", 0, UINT64_MAX, &header->seed, error);
    const size_t digits = strspn(node->text, "0123456789");
    const bool as_double = digits > 0 && strspn(node->text, "0123456789.eE+") == node->size &&
                           (strpbrk(node->text, "eE") || (digits >= 16 && node->text[digits]) ||
                            strcmp(node->text, "18446744073709552000") == 0);
    return status != SB_OK && as_double
               ? sb_fail_node(
                     error, node,
                     "the seed %.40s has been rounded, likely by a tool that holds numbers "
                     "as doubles; put the original back, in quotes",
                     node->text)
               : status;
}

bool sb_seed_looks_rounded(uint64_t seed) {
    if (seed <= UINT64_C(1) << 53) {
        return false;
    }
    /* Tools print the double exactly, or in 17 digits or fewer and then zeros. */
    const int bits = 64 - __builtin_clzll(seed) - __builtin_ctzll(seed);
    uint64_t digits = seed;
    while (digits % 10 == 0) {
        digits /= 10;
    }
    return bits <= 53 || (digits < seed && digits < UINT64_C(100000000000000000));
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
    player->source =
        (sb_source){.text = source->bytes, .size = source->size, .label = player->name};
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

sb_status sb_read_result(const sb_node *node, const char **result, sb_error *error) {
    static const char *const results[] = {"a wins", "b wins", "draw"};
    const int index = sb_find_word(node->text, size_before_comment(node), SB_WORDS(results));
    if (index == SB_NO_WORD) {
        return sb_fail_value(node, "result", "'a wins', 'b wins' or 'draw'", error);
    }
    *result = results[index];
    return SB_OK;
}

sb_status sb_read_digest(const sb_node *node, const char *what, sb_hex *digest, sb_error *error) {
    return size_before_comment(node) == sizeof digest->hex - 1 && sb_scan_hex(node->text, digest)
               ? SB_OK
               : sb_fail_value(node, what, "64 hexadecimal digits", error);
}
