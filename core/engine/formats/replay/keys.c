#include "formats/replay/keys.h"

#include "formats/variant/keys.h"
#include "formats/yaml/fields.h"
#include "rules/names.h"
#include "rules/rule_table.h"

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
               : sb_fail_value(node, "the format version", "1, 2 or 3", error);
}

static sb_status check_format(const sb_node *node, const sb_header *header, sb_error *error) {
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const int needed = sb_rule_format(rule, &header->variant.rules);
        if (needed > header->format) {
            const sb_node *value = sb_find_value(node, rule->key);
            return sb_fail_node(error, value ? value : node,
                                "format %d cannot say this variant's '%s'; write 'seabattle: %d'",
                                header->format, rule->key, SB_LATEST_FORMAT);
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
        const sb_text_place place = sb_place_of_misfit(node, &variant->rules);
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

sb_status sb_read_match(const sb_node *node, sb_header *header, sb_error *error) {
    static const char *const keys[] = {"id", "game"};
    const sb_map_reader reader = {"match", SB_WORDS(keys), read_match_key, header, 0};
    SB_TRY(sb_read_both_keys(node, reader, error));
    /* Only now: the header of an invalid game is used too, so it must never be half read. */
    header->in_match = true;
    return SB_OK;
}

/* `cat` puts the opening comment of one file straight after another's unended last line. */
static size_t size_before_comment(const sb_node *node) {
    const char *comment = node->bare ? memchr(node->text, '#', node->size) : NULL;
    return comment ? (size_t)(comment - node->text) : node->size;
}

sb_status sb_read_result(const sb_node *node, const char **result, sb_error *error) {
    const int index =
        sb_find_word(node->text, size_before_comment(node), SB_WORDS(sb_result_names));
    if (index == SB_NO_WORD) {
        return sb_fail_value(node, "result", "'a wins', 'b wins', 'draw' or 'called off'", error);
    }
    *result = sb_result_names[index];
    return SB_OK;
}

sb_status sb_read_digest(const sb_node *node, const char *what, sb_hex *digest, sb_error *error) {
    return size_before_comment(node) == sizeof digest->hex - 1 && sb_scan_hex(node->text, digest)
               ? SB_OK
               : sb_fail_value(node, what, "64 hexadecimal digits", error);
}
