#include "formats/yaml/document.h"

#include "base/utf8.h"
#include "formats/yaml/text.h"

#include <stdio.h>
#include <string.h>

static bool lacks_space_after_colon(const sb_node *node) {
    const char *colon = strchr(node->text, ':');
    return node->bare && colon && colon[1] != ' ';
}

static sb_status refuse_key(const sb_node *key, const char *what, sb_words keys, sb_error *error) {
    if (key->kind != SB_SCALAR) {
        return sb_fail_value(key, E_("a key"), E_("a word"), error);
    }
    if (lacks_space_after_colon(key)) {
        return sb_fail_node(error, key, "'%.60s' needs a space after its colon", key->text);
    }
    return sb_fail_node(error, key, "unknown key '%.60s' in %s; %s", key->text, what,
                        sb_suggest(key->text, key->size, keys).text);
}

sb_status sb_read_keys(const sb_node *map, const char *what, sb_words keys, size_t required,
                       const sb_node **values, sb_error *error) {
    memset(values, 0, keys.count * sizeof(const sb_node *));
    if (map->kind != SB_MAP) {
        return lacks_space_after_colon(map)
                   ? refuse_key(map, what, keys, error)
                   : sb_fail_value(map, what, E_("made of 'key: value' pairs"), error);
    }
    for (const sb_node *key = NULL; (key = sb_next_key(map, key));) {
        if (sb_ascii_lower(key->text[0]) == 'x' && key->text[1] == '-') {
            continue;
        }
        const int index = sb_find_word(key->text, key->size, keys);
        if (index == SB_NO_WORD) {
            return refuse_key(key, what, keys, error);
        }
        if (values[index]) {
            return sb_fail_node(error, key, "the key '%s' is repeated; it is also on line %ld",
                                keys.words[index], values[index][-1].line);
        }
        values[index] = sb_after(key);
    }
    for (size_t i = 0; i < required; i++) {
        if (!values[i]) {
            return sb_fail_node(error, map, "the key '%s' is missing from %s", keys.words[i], what);
        }
    }
    return SB_OK;
}

const sb_node *sb_find_value(const sb_node *map, const char *key) {
    for (const sb_node *at = NULL; map && map->kind == SB_MAP && (at = sb_next_key(map, at));) {
        if (sb_same_word(at->text, at->size, key)) {
            return sb_after(at);
        }
    }
    return NULL;
}

static bool is_absent(const sb_node *node) {
    return node->kind == SB_SCALAR && node->bare && node->size == 0;
}

bool sb_is_null(const sb_node *node) {
    static const char *const nulls[] = {"~", "null"};
    return is_absent(node) ||
           (node->bare && sb_find_word(node->text, node->size, SB_WORDS(nulls)) != SB_NO_WORD);
}

int sb_truth_of(const sb_node *node) {
    static const char *const truths[] = {"false", "true", "no", "yes", "off", "on"};
    const int index = sb_find_word(node->text, node->size, SB_WORDS(truths));
    return index == SB_NO_WORD ? SB_NO_WORD : index % 2;
}

sb_status sb_fail_value(const sb_node *node, const char *what, const char *wanted,
                        sb_error *error) {
    if (node->kind != SB_SCALAR) {
        return sb_fail_node(error, node, "%s must be %s, not %s", what, wanted,
                            node->kind == SB_LIST ? E_("a list") : E_("a mapping"));
    }
    if (node->size == 0) {
        return sb_fail_node(error, node, "%s has no value; it must be %s", what, wanted);
    }
    return sb_fail_node(error, node, "%s must be %s, not '%.70s%s'", what, wanted, node->text,
                        node->size > 70 ? "..." : "");
}

sb_status sb_read_text(const sb_node *node, const char *what, char *text, size_t capacity,
                       sb_error *error) {
    if (node->kind != SB_SCALAR || is_absent(node)) {
        return sb_fail_value(node, what, E_("text (in quotes, if it starts with a sign)"), error);
    }
    if (node->size >= capacity) {
        return sb_fail_at(error, SB_LIMIT, node->line, node->column,
                          "%s is past the limit of %zu bytes", what, capacity - 1);
    }
    if (strlen(node->text) != node->size) {
        return sb_fail_node(error, node, "%s may not hold the character U+0000", what);
    }
    memcpy(text, node->text, node->size + 1);
    return SB_OK;
}

sb_status sb_read_number(const sb_node *node, const char *what, uint64_t lowest, uint64_t highest,
                         uint64_t *number, sb_error *error) {
    const size_t digits = sb_scan_number(node->text, node->size, number);
    if (digits > 0 && digits == node->size && *number >= lowest && *number <= highest) {
        return SB_OK;
    }
    char wanted[120];
    snprintf(wanted, sizeof wanted, E_("a whole number from %llu to %llu"),
             (unsigned long long)lowest, (unsigned long long)highest);
    sb_fail_value(node, what, wanted, error);
    return SB_INVALID;
}

sb_status sb_read_int(const sb_node *node, const char *what, int lowest, int highest, int *number,
                      sb_error *error) {
    uint64_t wide = 0;
    /* Some JSON tools write 5 as 5.0. */
    sb_node whole = *node;
    const size_t digits = strspn(node->text, "0123456789");
    whole.size =
        digits + 2 == node->size && strcmp(node->text + digits, ".0") == 0 ? digits : node->size;
    SB_TRY(sb_read_number(&whole, what, (uint64_t)lowest, (uint64_t)highest, &wide, error));
    *number = (int)wide;
    return SB_OK;
}

sb_status sb_read_hex(const sb_node *node, const char *what, sb_hex *hex, sb_error *error) {
    return node->size == sizeof hex->hex - 1 && sb_scan_hex(node->text, hex)
               ? SB_OK
               : sb_fail_value(node, what, "64 hexadecimal digits", error);
}
