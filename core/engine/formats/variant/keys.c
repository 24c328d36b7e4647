#include "formats/variant/keys.h"

#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/shipped.h"
#include "formats/variant/values.h"
#include "formats/yaml/fields.h"

#include <string.h>

enum { NAME, DESCRIPTION, BASE, MOST_KEYS = 32 };

/* The keys of one mapping. */
typedef struct key_list {
    sb_named_rules *variant;
    size_t count;
    const char *words[MOST_KEYS];
    const sb_rule *rules[MOST_KEYS]; /* NULL for those that are no rule; a group's first */
    bool is_group[MOST_KEYS];
} key_list;

static void add_key(key_list *keys, const char *word, const sb_rule *rule, bool is_group) {
    keys->words[keys->count] = word;
    keys->rules[keys->count] = rule;
    keys->is_group[keys->count++] = is_group;
}

/* Only settings name a group's members from outside it. */
static key_list outer_keys(sb_named_rules *variant, bool with_members) {
    key_list keys = {.variant = variant, .count = 3, .words = {"name", "description", "base"}};
    const char *group = "";
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (rule->group && strcmp(rule->group, group) != 0) {
            group = rule->group;
            add_key(&keys, group, rule, true);
        }
        if (!rule->group || with_members) {
            add_key(&keys, rule->key, rule, false);
        }
    }
    return keys;
}

const char *sb_setting_key(size_t index) {
    const key_list keys = outer_keys(NULL, true);
    return index < keys.count ? keys.words[index] : NULL;
}

void sb_variant_start(sb_named_rules *variant, const char *name) {
    sb_printable(name, variant->name, sizeof variant->name);
    variant->description[0] = '\0';
    variant->sets_nothing = true;
    variant->rules = sb_ruleset_default();
}

/* Shipped files name no other, so this goes one level deep. */
// NOLINTBEGIN(misc-no-recursion)
sb_status sb_read_shipped_variant(const sb_node *node, sb_named_rules *variant, sb_error *error) {
    const sb_embedded *shipped = sb_find_shipped(sb_shipped_variants, node->text, node->size);
    if (!shipped) {
        return node->size == 0
                   ? sb_fail_value(node, "base", "the name of a shipped variant", error)
                   : sb_fail_node(error, node, "'%.60s' is not a shipped variant; %s", node->text,
                                  sb_suggest_shipped(sb_shipped_variants, node->text).text);
    }
    sb_document document = {0};
    sb_variant_start(variant, shipped->name);
    sb_status status = sb_document_read(&document, shipped->text, shipped->size, 1, error);
    if (status == SB_OK) {
        status = sb_read_variant(sb_document_root(&document), variant, error);
    }
    sb_document_free(&document);
    return status;
}

/* Takes a shipped variant's rules, or only its fleet. */
static sb_status borrow(const sb_node *node, bool only_fleet, sb_ruleset *rules, sb_error *error) {
    sb_named_rules lender;
    SB_TRY(sb_read_shipped_variant(node, &lender, error));
    const size_t from = only_fleet ? offsetof(sb_ruleset, ship_count) : 0;
    memcpy((char *)rules + from, (char *)&lender.rules + from, sizeof *rules - from);
    return SB_OK;
}

static sb_status read_key(void *target, int key, const sb_node *value, sb_error *error);

static sb_status read_keys(const sb_node *map, const char *what, key_list *keys, sb_error *error) {
    sb_map_reader reader = {what, {keys->words, keys->count}, read_key, keys, 0};
    SB_TRY(sb_read_map(map, &reader, error));
    keys->variant->sets_nothing &= reader.seen == 0;
    return SB_OK;
}

static sb_status read_group(const sb_rule *first, const sb_node *map, sb_named_rules *variant,
                            sb_error *error) {
    key_list members = {.variant = variant};
    for (const sb_rule *rule = first; rule->group && strcmp(rule->group, first->group) == 0;
         rule++) {
        add_key(&members, sb_rule_member(rule), rule, false);
    }
    return read_keys(map, first->group, &members, error);
}

/* Leaves `base` to those who know that it comes first. */
static sb_status read_key(void *target, int key, const sb_node *value, sb_error *error) {
    const key_list *keys = target;
    sb_named_rules *variant = keys->variant;
    const sb_rule *rule = keys->rules[key];
    if (keys->is_group[key] && value->kind == SB_MAP) {
        return read_group(rule, value, variant, error);
    }
    if (rule) {
        return rule->type == SB_RULE_FLEET && sb_is_letter(value->text[0]) && !sb_is_null(value)
                   ? borrow(value, true, &variant->rules, error)
                   : sb_read_rule(rule, value, &variant->rules, error);
    }
    if (key == DESCRIPTION) {
        variant->description[0] = '\0';
        return sb_is_null(value) ? SB_OK
                                 : sb_read_text(value, "description", variant->description,
                                                sizeof variant->description, error);
    }
    return key == NAME ? sb_read_text(value, "name", variant->name, sizeof variant->name, error)
                       : SB_OK;
}

sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error) {
    const sb_node *base = sb_find_value(map, "base");
    if (base) {
        SB_TRY(borrow(base, false, &variant->rules, error));
    }
    /* Cells may be spelt in these letters, wherever the key stands. */
    const sb_node *columns = sb_find_value(map, "columns");
    if (columns) {
        SB_TRY(sb_read_rule(sb_find_rule("columns"), columns, &variant->rules, error));
    }
    key_list keys = outer_keys(variant, false);
    return read_keys(map, "the variant", &keys, error);
}
// NOLINTEND(misc-no-recursion)

static sb_status read_setting(const char *setting, sb_named_rules *variant, sb_error *error) {
    const size_t key_size = strcspn(setting, "=");
    if (!setting[key_size]) {
        return sb_fail(error, SB_INVALID, "a setting is KEY=VALUE, such as grid=12x12");
    }
    key_list keys = outer_keys(variant, true);
    const sb_words words = {keys.words, keys.count};
    const int key = sb_find_word(setting, key_size, words);
    if (key == SB_NO_WORD) {
        return sb_fail(error, SB_INVALID, "unknown key; %s",
                       sb_suggest(setting, key_size, words).text);
    }
    const char *text = setting + key_size + 1;
    sb_node value = {.kind = SB_SCALAR, .span = 1, .text = text, .size = strlen(text)};
    if (sb_utf8_valid_prefix(text, value.size) < value.size) {
        return sb_fail(error, SB_INVALID, "the value is not UTF-8");
    }
    /* These are taken as typed, so that they need no quotes but the shell's. */
    if (!keys.rules[key]) {
        return key == BASE ? borrow(&value, false, &variant->rules, error)
                           : read_key(&keys, key, &value, error);
    }
    sb_document document = {0};
    sb_status status = sb_document_read(&document, text, value.size, 1, error);
    if (status == SB_OK) {
        const sb_node *root = sb_document_root(&document);
        status = read_key(&keys, key, root ? root : &value, error);
    }
    sb_document_free(&document);
    return status;
}

sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error) {
    const sb_status status = read_setting(setting, variant, error);
    sb_ruleset_simplify(&variant->rules);
    return status;
}

sb_status sb_read_settings(const char *const *settings, size_t count, sb_named_rules *variant,
                           sb_error *error) {
    /* As in a file, the other keys go on top of `base` wherever it stands. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < count; i++) {
            sb_error fault;
            const bool is_base = sb_same_word(settings[i], strcspn(settings[i], "="), "base");
            const sb_status status =
                is_base == (round == 0) ? read_setting(settings[i], variant, &fault) : SB_OK;
            if (status != SB_OK) {
                return sb_fail(error, status, "--set %.60s: %s", settings[i], fault.message);
            }
        }
    }
    return SB_OK;
}

sb_text_place sb_place_of_misfit(const sb_node *map, const sb_ruleset *rules) {
    const sb_conflict conflict = sb_find_conflict(rules, NULL);
    const char *const suspects[] = {conflict.keys[0], conflict.keys[1], "fleet",   "mines",
                                    "islands",        "grid",           "touching"};
    for (size_t i = 0; i < SB_COUNT_OF(suspects); i++) {
        const sb_node *value = suspects[i] ? sb_find_value(map, suspects[i]) : NULL;
        if (value) {
            return (sb_text_place){value->line, value->column};
        }
    }
    return (sb_text_place){0};
}
