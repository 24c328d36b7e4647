#include "formats/variant/keys.h"

#include "base/utf8.h"
#include "formats/variant/variant.h"
#include "formats/yaml/characters.h"
#include "formats/yaml/fields.h"
#include "rules/notation.h"
#include "rules/ruleset.h"

#include <string.h>

enum { NAME, DESCRIPTION, GRID, FLEET, TOUCHING, SALVO, SHOOT_AGAIN, MINES, COUNT, EFFECT };
const char *const sb_setting_keys[] = {"name",        "description",  "grid",        "fleet",
                                       "touching",    "salvo",        "shoot_again", "mines",
                                       "mines.count", "mines.effect", NULL};
static const sb_words file_keys = {sb_setting_keys, MINES + 1};
static const sb_words setting_keys = {sb_setting_keys, EFFECT + 1};

void sb_variant_start(sb_named_rules *variant, const char *name) {
    sb_printable(name, variant->name, sizeof variant->name);
    variant->description[0] = '\0';
    variant->rules = sb_ruleset_default();
}

static const char *after_times_sign(const char *text) {
    /* A Russian keyboard offers the Cyrillic letter. */
    static const char *const signs[] = {"x", "X", "×", "х", "Х", "*", "by"};
    text += strspn(text, " \t");
    for (size_t i = 0; i < SB_COUNT_OF(signs); i++) {
        if (strncmp(text, signs[i], strlen(signs[i])) == 0) {
            text += strlen(signs[i]);
            return text + strspn(text, " \t");
        }
    }
    return NULL;
}

static sb_status read_grid(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    uint64_t width = 0;
    const char *end = node->text + node->size;
    const char *at = node->text + sb_scan_number(node->text, node->size, &width);
    const char *second = after_times_sign(at);
    uint64_t height = width;
    if (second) {
        at = second + sb_scan_number(second, (size_t)(end - second), &height);
    }
    if (at != end || width < 1 || width > SB_MAX_SIDE || height < 1 || height > SB_MAX_SIDE) {
        return sb_fail_value(node, "grid", "columns x rows, each from 1 to 26, such as 10x10",
                             error);
    }
    rules->width = (int)width;
    rules->height = (int)height;
    return SB_OK;
}

static sb_status add_ship(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    int length = 0;
    SB_TRY(sb_read_int(node, "a ship's length", 1, SB_MAX_SIDE, &length, error));
    sb_error fault;
    const sb_status status =
        sb_ruleset_add_ship(rules, &(sb_kind){.size = (uint8_t)length}, &fault);
    return status == SB_OK
               ? SB_OK
               : sb_fail_at(error, status, node->line, node->column, "%s", fault.message);
}

/* "4, 3, 3" or "4 3 3": a list without its brackets. */
static sb_status add_ships_of_text(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    static const char separators[] = " \t\n,;";
    for (size_t at = strspn(node->text, separators); at < node->size;) {
        char word[72] = "";
        const size_t size = strcspn(node->text + at, separators);
        strncat(word, node->text + at, size < sizeof word ? size : sizeof word - 1);
        sb_node length = *node;
        length.text = word;
        length.size = strlen(word);
        length.column += (long)at;
        SB_TRY(add_ship(&length, rules, error));
        at += size + strspn(node->text + at + size, separators);
    }
    return SB_OK;
}

static sb_status read_fleet(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    if (node->kind == SB_MAP) {
        return sb_fail_value(node, "fleet", "a list of lengths, such as [4, 3, 3]", error);
    }
    sb_ruleset_set_sizes(rules, NULL, 0);
    SB_TRY(add_ships_of_text(node, rules, error));
    for (const sb_node *item = node + 1; item < sb_after(node); item = sb_after(item)) {
        SB_TRY(add_ship(item, rules, error));
    }
    return rules->ship_count > 0
               ? SB_OK
               : sb_fail_node(error, node, "the fleet needs at least one ship, as in [4, 3, 3]");
}

static sb_status read_touching(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    int choice = SB_TOUCHING_NONE;
    if (sb_truth_of(node) == true) {
        return sb_fail_value(node, "touching", "'corners' or 'any' to let ships touch", error);
    }
    if (sb_truth_of(node) != false) {
        SB_TRY(sb_read_choice(node, "touching", SB_WORDS(sb_touching_words), &choice, error));
    }
    rules->touching = (sb_touching)choice;
    return SB_OK;
}

static sb_status read_salvo(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    static const char *const words[] = {"false", "ships", "true"};
    const int truth = sb_same_word(node->text, node->size, "ships") ? true : sb_truth_of(node);
    if (truth != SB_NO_WORD) {
        rules->salvo = truth ? SB_SALVO_SHIPS : SB_SALVO_OFF;
        return SB_OK;
    }
    if (sb_read_int(node, "salvo", 1, SB_MAX_CELLS, &rules->salvo, NULL) == SB_OK) {
        return SB_OK;
    }
    if (!sb_is_letter(node->text[0])) {
        return sb_fail_value(node, "salvo", "false, ships or a number from 1 to 676", error);
    }
    return sb_fail_node(error, node, "salvo cannot be '%.60s'; %s, and a number will also do",
                        node->text, sb_suggest(node->text, node->size, SB_WORDS(words)).text);
}

static sb_status read_shoot_again(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    static const char *const words[] = {"true", "false", "yes", "no", "on", "off"};
    int choice = 0;
    SB_TRY(sb_read_choice(node, "shoot_again", SB_WORDS(words), &choice, error));
    rules->shoot_again = sb_truth_of(node);
    return SB_OK;
}

static sb_status read_mine_key(void *target, int key, const sb_node *value, sb_error *error) {
    sb_ruleset *rules = target;
    if (key == 0) {
        rules->mine_count = 0;
        return sb_truth_of(value) == false
                   ? SB_OK
                   : sb_read_int(value, "the count of mines", 0, SB_MAX_CELLS - 1,
                                 &rules->mine_count, error);
    }
    int choice = 0;
    SB_TRY(sb_read_choice(value, "effect", SB_WORDS(sb_mine_effect_words), &choice, error));
    rules->mine_effect = (sb_mine_effect)choice;
    return SB_OK;
}

static sb_status read_mines(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    static const char *const mine_keys[] = {"count", "effect"};
    sb_map_reader reader = {"mines", SB_WORDS(mine_keys), read_mine_key, rules, 0};
    return node->kind == SB_MAP ? sb_read_map(node, &reader, error)
                                : read_mine_key(rules, 0, node, error);
}

static sb_status read_key(void *target, int key, const sb_node *value, sb_error *error) {
    sb_named_rules *variant = target;
    switch (key) {
    case NAME:
        return sb_read_text(value, "name", variant->name, sizeof variant->name, error);
    case DESCRIPTION:
        variant->description[0] = '\0';
        return sb_is_null(value) ? SB_OK
                                 : sb_read_text(value, "description", variant->description,
                                                sizeof variant->description, error);
    case GRID:
        return read_grid(value, &variant->rules, error);
    case FLEET:
        return read_fleet(value, &variant->rules, error);
    case TOUCHING:
        return read_touching(value, &variant->rules, error);
    case SALVO:
        return read_salvo(value, &variant->rules, error);
    case SHOOT_AGAIN:
        return read_shoot_again(value, &variant->rules, error);
    case MINES:
        return read_mines(value, &variant->rules, error);
    default:
        return read_mine_key(&variant->rules, key - COUNT, value, error);
    }
}

sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error) {
    sb_map_reader reader = {"the variant", file_keys, read_key, variant, 0};
    return sb_read_map(map, &reader, error);
}

sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error) {
    const size_t key_size = strcspn(setting, "=");
    if (!setting[key_size]) {
        return sb_fail(error, SB_INVALID, "a setting is KEY=VALUE, such as grid=12x12");
    }
    const int key = sb_find_word(setting, key_size, setting_keys);
    if (key == SB_NO_WORD) {
        return sb_fail(error, SB_INVALID, "unknown key; %s",
                       sb_suggest(setting, key_size, setting_keys).text);
    }
    const char *text = setting + key_size + 1;
    sb_node value = {.kind = SB_SCALAR, .span = 1, .text = text, .size = strlen(text)};
    if (sb_utf8_valid_prefix(text, value.size) < value.size) {
        return sb_fail(error, SB_INVALID, "the value is not UTF-8");
    }
    /* A name or description is taken as typed, so that it needs no quotes but the shell's. */
    if (key == NAME || key == DESCRIPTION) {
        return read_key(variant, key, &value, error);
    }
    sb_document document = {0};
    sb_status status = sb_document_read(&document, text, value.size, 1, error);
    if (status == SB_OK) {
        const sb_node *root = sb_document_root(&document);
        status = read_key(variant, key, root ? root : &value, error);
    }
    sb_document_free(&document);
    return status;
}
