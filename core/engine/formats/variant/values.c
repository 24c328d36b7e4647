#include "formats/variant/values.h"

#include "base/utf8.h"
#include "formats/variant/ships.h"
#include "formats/yaml/characters.h"
#include "formats/yaml/fields.h"
#include "rules/letters.h"
#include "rules/notation.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CHOICES = 8 };

static sb_status refuse_scalar(const sb_rule *rule, const sb_node *node, sb_words words,
                               sb_error *error) {
    char wanted[160] = "";
    char *end = wanted;
    for (size_t i = 0; i < words.count; i++) {
        const bool last = i + 1 == words.count && rule->highest == 0;
        end = stpcpy(stpcpy(end, i == 0 ? "" : last ? " or " : ", "), words.words[i]);
    }
    if (rule->highest > 0) {
        snprintf(end, sizeof wanted - (size_t)(end - wanted), "%sa whole number from %d to %d",
                 words.count > 0 ? " or " : "", rule->lowest, rule->highest);
    }
    if (words.count == 0 || !sb_is_letter(node->text[0]) || sb_truth_of(node) != SB_NO_WORD) {
        return sb_fail_value(node, rule->key, wanted, error);
    }
    return sb_fail_node(error, node, "%s cannot be '%.60s'; %s%s", rule->key, node->text,
                        sb_suggest(node->text, node->size, words).text,
                        rule->highest > 0 ? ", and a number will also do" : "");
}

static sb_status read_scalar(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                             sb_error *error) {
    const char *words[MOST_CHOICES];
    size_t count = 0;
    for (; count < MOST_CHOICES && rule->choices[count].word; count++) {
        words[count] = rule->choices[count].word;
    }
    const int truth = sb_truth_of(node);
    const char *meant = truth == SB_NO_WORD ? NULL : truth ? rule->if_true : rule->if_false;
    const sb_node read = meant ? (sb_node){.text = meant, .size = strlen(meant)} : *node;
    int value = sb_find_word(read.text, read.size, (sb_words){words, count});
    if (value != SB_NO_WORD) {
        value = rule->choices[value].value;
    } else if (rule->highest == 0 ||
               sb_read_int(&read, rule->key, rule->lowest, rule->highest, &value, NULL) != SB_OK) {
        return refuse_scalar(rule, node, (sb_words){words, count}, error);
    }
    sb_rule_store(rule, rules, value);
    return SB_OK;
}

static sb_status read_grid(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    uint64_t width = 0;
    const char *end = node->text + node->size;
    const char *at = node->text + sb_scan_number(node->text, node->size, &width);
    const char *second = sb_after_times_sign(at);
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

/* A value that is a list or one text has these items: `first_item(node)` up to `sb_after(node)`. */
static const sb_node *first_item(const sb_node *node) {
    return node + (node->kind == SB_LIST);
}

static const char separators[] = " \t\n,;";

static sb_status add_cells(const sb_rule *rule, const sb_node *item, sb_notation *notation,
                           sb_cells *cells, sb_error *error) {
    size_t at = strspn(item->text, separators);
    do {
        sb_piece piece;
        const size_t size = sb_notation_ship(notation, item->text + at, item->size - at, &piece);
        if (size == 0) {
            sb_node rest = *item;
            rest.text += at;
            rest.size -= at;
            return sb_fail_value(&rest, rule->key, "cells or straight runs, such as [C3, E5-E7]",
                                 error);
        }
        sb_cells_add_piece(cells, piece);
        at += size + strspn(item->text + at + size, separators);
    } while (at < item->size);
    return notation->latin && notation->foreign
               ? sb_fail_node(error, item, "%s mixes Latin columns with another alphabet's",
                              rule->key)
               : SB_OK;
}

static sb_status read_cells(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                            sb_cells *cells, sb_error *error) {
    sb_notation notation = {.rules = rules};
    if (sb_truth_of(node) == false || sb_same_word(node->text, node->size, "none")) {
        return SB_OK;
    }
    for (const sb_node *item = first_item(node); item < sb_after(node); item = sb_after(item)) {
        SB_TRY(add_cells(rule, item, &notation, cells, error));
    }
    return SB_OK;
}

static sb_status read_letters(const sb_rule *rule, const sb_node *node, uint32_t *letters,
                              sb_error *error) {
    int count = 0;
    for (const sb_node *item = first_item(node); item < sb_after(node); item = sb_after(item)) {
        if (item->kind != SB_SCALAR) {
            return sb_fail_value(item, rule->key, "a word with a letter for each column", error);
        }
        for (size_t at = strspn(item->text, separators), size; at < item->size;
             at += size + strspn(item->text + at + size, separators)) {
            uint32_t letter = 0;
            size = sb_utf8_decode(item->text + at, item->size - at, &letter);
            const char *fault = !sb_is_any_letter(letter)              ? "is not a letter"
                                : sb_find_column(letters, letter) >= 0 ? "comes twice"
                                : count == SB_MAX_SIDE ? "is one more than any grid has"
                                                       : NULL;
            if (fault) {
                return sb_fail_node(error, item,
                                    "%s needs a different letter for each column, and '%.*s' %s",
                                    rule->key, (int)size, item->text + at, fault);
            }
            letters[count++] = sb_capital(letter);
        }
    }
    return SB_OK;
}

sb_status sb_read_rule(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                       sb_error *error) {
    void *field = (char *)rules + rule->offset;
    switch (rule->type) {
    case SB_RULE_SCALAR:
        return read_scalar(rule, node, rules, error);
    case SB_RULE_GRID:
        return read_grid(node, rules, error);
    case SB_RULE_FLEET:
        return sb_read_variant_fleet(node, rules, error);
    default:
        memset(field, 0, rule->size);
        if (sb_is_null(node) || (node->kind == SB_SCALAR && node->size == 0)) {
            return SB_OK;
        }
        return rule->type == SB_RULE_CELLS ? read_cells(rule, node, rules, field, error)
                                           : read_letters(rule, node, field, error);
    }
}
