#include "formats/variant/variant.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/lookup.h"
#include "rules/names.h"
#include "rules/notation.h"
#include "rules/placement/placement.h"

#include <stdio.h>
#include <string.h>

/* ---- A rule's value, by its type in the table of rules ---- */

enum { MOST_CHOICES = 8 };

static sb_status refuse_scalar(const sb_rule *rule, const sb_node *node, sb_words words,
                               sb_error *error) {
    char wanted[320] = "";
    char *end = wanted;
    for (size_t i = 0; i < words.count; i++) {
        const size_t left = words.count - 1 - i + (rule->highest > 0);
        end = stpcpy(stpcpy(end, words.words[i]), left > 1 ? ", " : left > 0 ? E_(" or ") : "");
    }
    if (rule->highest > 0) {
        snprintf(end, sizeof wanted - (size_t)(end - wanted),
                 E_("a whole number from %llu to %llu"), (unsigned long long)rule->lowest,
                 (unsigned long long)rule->highest);
    }
    if (words.count == 0 || !sb_is_letter(node->text[0]) || sb_truth_of(node) != SB_NO_WORD) {
        return sb_fail_value(node, rule->key, wanted, error);
    }
    return sb_fail_node(error, node, "%s cannot be '%.60s'; %s%s", rule->key, node->text,
                        sb_suggest(node->text, node->size, words).text,
                        rule->highest > 0 ? E_(", and a number will also do") : "");
}

static sb_status read_for_seat(const sb_rule *rule, sb_seat seat, const sb_node *node,
                               sb_ruleset *rules, sb_error *error) {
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
    sb_rule_set_for(rule, rules, seat, value);
    return SB_OK;
}

/* In "{a: 2}", the seat that is left out keeps its value. */
static sb_status read_scalar(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                             sb_error *error) {
    const sb_node *values[] = {node, node};
    if (rule->by_seat && node->kind == SB_MAP) {
        SB_TRY(sb_read_keys(node, rule->key, SB_WORDS(sb_seat_words), 0, values, error));
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        SB_TRY(values[seat] ? read_for_seat(rule, seat, values[seat], rules, error) : SB_OK);
    }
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
        return sb_fail_value(node, "grid", E_("columns x rows, each from 1 to 26, such as 10x10"),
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

static sb_status read_cells(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                            sb_cells *cells, sb_error *error) {
    sb_notation notation = {.rules = rules};
    if (sb_truth_of(node) == false || sb_same_word(node->text, node->size, "none")) {
        return SB_OK;
    }
    for (const sb_node *item = first_item(node); item < sb_after(node); item = sb_after(item)) {
        sb_node rest = *item;
        size_t size = 0;
        do {
            size += strspn(rest.text + size, separators);
            rest.text += size;
            rest.size -= size;
            sb_piece piece;
            size = sb_notation_ship(&notation, rest.text, rest.size, &piece);
            if (size == 0) {
                return sb_fail_value(&rest, rule->key,
                                     E_("cells or straight runs, such as [C3, E5-E7]"), error);
            }
            sb_cells_add_piece(cells, piece);
        } while (size + strspn(rest.text + size, separators) < rest.size);
    }
    return notation.latin && notation.foreign
               ? sb_fail_node(error, node, "%s mixes Latin columns with another alphabet's",
                              rule->key)
               : SB_OK;
}

static sb_status read_letters(const sb_rule *rule, const sb_node *node, uint32_t *letters,
                              sb_error *error) {
    int count = 0;
    for (const sb_node *item = first_item(node); item < sb_after(node); item = sb_after(item)) {
        if (item->kind != SB_SCALAR) {
            return sb_fail_value(item, rule->key, E_("a word with a letter for each column"),
                                 error);
        }
        for (size_t at = strspn(item->text, separators), size; at < item->size;
             at += size + strspn(item->text + at + size, separators)) {
            uint32_t letter = 0;
            size = sb_utf8_decode(item->text + at, item->size - at, &letter);
            const char *fault = !sb_is_any_letter(letter)              ? E_("is not a letter")
                                : sb_find_column(letters, letter) >= 0 ? E_("comes twice")
                                : count == SB_MAX_SIDE ? E_("is one more than any grid has")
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

static sb_status read_rule(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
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

/* ---- Keys ---- */

enum { MOST_KEYS = 32 };

/* Where keys stand, as far as a `base` that names a file needs to know. */
typedef struct origin {
    const sb_platform *platform; /* NULL where it may name none */
    const char *path;            /* "" for a setting */
    int depth;
} origin;

static const origin no_file = {.path = ""};

/* Only settings name a group's members from outside it. */
static sb_words list_keys(const char *words[MOST_KEYS], bool with_members) {
    size_t count = 0;
    words[count++] = "name";
    words[count++] = "description";
    words[count++] = "base";
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (rule->group && !rule[-1].group) {
            words[count++] = rule->group;
        }
        if (!rule->group || with_members) {
            words[count++] = rule->key;
        }
    }
    return (sb_words){words, count};
}

const char *sb_setting_key(size_t index) {
    const char *words[MOST_KEYS];
    return index < list_keys(words, true).count ? words[index] : NULL;
}

void sb_variant_start(sb_named_rules *variant, const char *name) {
    sb_printable(name, variant->name, sizeof variant->name);
    variant->description[0] = '\0';
    variant->sets_nothing = true;
    variant->key_at_fault = NULL;
    variant->changed = 0;
    variant->rules = sb_ruleset_default();
}

/* Shipped files name no other, and SB_MAX_BASES bounds the rest. */
// NOLINTBEGIN(misc-no-recursion)
static sb_status read_file(sb_input input, const origin *from, sb_named_rules *variant,
                           sb_node *misfit, sb_error *error);

sb_status sb_read_shipped_variant(const sb_node *node, sb_named_rules *variant, sb_error *error) {
    const sb_embedded *shipped = sb_find_shipped(sb_shipped_variants, node->text, node->size);
    if (!shipped) {
        return node->size == 0
                   ? sb_fail_value(node, "base", E_("the name of a shipped variant"), error)
                   : sb_fail_node(error, node, "'%.60s' is not a shipped variant; %s", node->text,
                                  sb_suggest_shipped(sb_shipped_variants, node->text).text);
    }
    sb_variant_start(variant, shipped->name);
    return read_file(sb_input_of_text(shipped->text, shipped->size), &no_file, variant,
                     &(sb_node){0}, error);
}

/* Takes a shipped variant's rules, or only its fleet. */
static sb_status borrow(const sb_node *node, bool only_fleet, sb_ruleset *rules, sb_error *error) {
    sb_named_rules lender;
    SB_TRY(sb_read_shipped_variant(node, &lender, error));
    const size_t from = only_fleet ? offsetof(sb_ruleset, ship_count) : 0;
    memcpy((char *)rules + from, (char *)&lender.rules + from, sizeof *rules - from);
    return SB_OK;
}

/* SB_MISSING if there is no such file. */
static sb_status read_base_file(const origin *base, sb_ruleset *rules, sb_error *error) {
    if (base->depth > SB_MAX_BASES) {
        return sb_fail(error, SB_LIMIT,
                       "the bases go round in a circle, or more than %d files deep", SB_MAX_BASES);
    }
    sb_auto_stored *file = NULL;
    sb_named_rules lender;
    SB_TRY(base->platform->open(base->platform, base->path, SB_OPEN_READ, &file, error));
    sb_variant_start(&lender, "");
    SB_TRY(read_file(sb_input_of_stored(file), base, &lender, &(sb_node){0}, error));
    *rules = lender.rules;
    return SB_OK;
}

/* As on the command line, a shipped name goes before a file, and a file before another spelling. */
static sb_status read_base(const sb_node *node, const origin *from, sb_ruleset *rules,
                           sb_error *error) {
    if (!from->platform || node->size == 0 || sb_embedded_find(sb_shipped_variants, node->text)) {
        return borrow(node, false, rules, error);
    }
    const char *slash = node->text[0] == '/' ? NULL : strrchr(from->path, '/');
    sb_auto_buffer path = {0};
    sb_buffer_printf(&path, "%.*s%s", slash ? (int)(slash + 1 - from->path) : 0, from->path,
                     node->text);
    sb_error fault;
    SB_TRY(sb_buffer_status(&path, error));
    sb_status status =
        read_base_file(&(origin){from->platform, path.bytes, from->depth + 1}, rules, &fault);
    if (status == SB_MISSING && !strpbrk(node->text, "./")) {
        status = borrow(node, false, rules, error);
    } else if (status != SB_OK) {
        /* Only the file at fault is named, so that the cause is never cut off. */
        const char *lead = E_("in the base ");
        char line[24] = "";
        snprintf(line, fault.line > 0 ? sizeof line : 0, ":%ld", fault.line);
        if (strncmp(fault.message, lead, strlen(lead)) != 0) {
            sb_error_set(&fault, status, 0, 0, "%s%.150s%s: %s", lead, sb_buffer_string(&path),
                         line, fault.message);
        }
        status = status == SB_NO_MEMORY || status == SB_LIMIT ? status : SB_INVALID;
        sb_error_set(error, status, node->line, node->column, "%s", fault.message);
    }
    return status;
}

/* A group's members follow its first. */
static sb_status read_group(const sb_rule *first, const sb_node *map, sb_named_rules *variant,
                            sb_error *error) {
    const char *words[MOST_KEYS];
    const sb_node *values[MOST_KEYS];
    size_t count = 0;
    for (; first[count].group; count++) {
        words[count] = sb_rule_member(&first[count]);
    }
    SB_TRY(sb_read_keys(map, first->group, (sb_words){words, count}, 0, values, error));
    for (size_t i = 0; i < count; i++) {
        variant->key_at_fault = first[i].key;
        SB_TRY(values[i] ? read_rule(&first[i], values[i], &variant->rules, error) : SB_OK);
    }
    return SB_OK;
}

/* A group's value that is no mapping is its first member's. */
static sb_status read_value(const char *key, const sb_node *value, const origin *from,
                            sb_named_rules *variant, sb_error *error) {
    const sb_rule *rule = sb_find_rule(key);
    sb_ruleset *rules = &variant->rules;
    variant->key_at_fault = rule ? rule->key : key;
    if (rule && key == rule->group && value->kind == SB_MAP) {
        SB_TRY(read_group(rule, value, variant, error));
    } else if (rule) {
        SB_TRY(rule->type == SB_RULE_FLEET && sb_is_letter(value->text[0]) && !sb_is_null(value)
                   ? borrow(value, true, rules, error)
                   : read_rule(rule, value, rules, error));
    } else if (strcmp(key, "base") == 0) {
        SB_TRY(read_base(value, from, rules, error));
    } else if (strcmp(key, "name") == 0) {
        SB_TRY(sb_read_text(value, key, variant->name, sizeof variant->name, error));
    } else if (sb_is_null(value)) {
        variant->description[0] = '\0';
    } else {
        SB_TRY(sb_read_text(value, key, variant->description, sizeof variant->description, error));
    }
    variant->key_at_fault = NULL;
    return SB_OK;
}

/* In the order of the table, but cells come last, as they may be spelt in the columns' letters. */
static sb_status read_variant(const sb_node *map, const origin *from, sb_named_rules *variant,
                              sb_error *error) {
    const char *words[MOST_KEYS];
    const sb_node *values[MOST_KEYS];
    const sb_words keys = list_keys(words, false);
    SB_TRY(sb_read_keys(map, E_("the variant"), keys, 0, values, error));
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < keys.count; i++) {
            const sb_rule *rule = values[i] ? sb_find_rule(words[i]) : NULL;
            if (values[i] && (rule && rule->type == SB_RULE_CELLS) == round) {
                variant->sets_nothing = false;
                SB_TRY(read_value(words[i], values[i], from, variant, error));
            }
        }
    }
    return SB_OK;
}

sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error) {
    return read_variant(map, &no_file, variant, error);
}

/* A block of text ends in a line end that its author did not mean as part of it. */
static void trim_line_ends(char *text) {
    for (size_t size = strlen(text); size > 0 && text[size - 1] == '\n'; size--) {
        text[size - 1] = '\0';
    }
}

/* `misfit` gets the place of sb_find_misfit. */
static sb_status read_file(sb_input input, const origin *from, sb_named_rules *variant,
                           sb_node *misfit, sb_error *error) {
    sb_auto_buffer text = {0};
    SB_AUTO(sb_document_free) sb_document document = {0};
    SB_TRY(sb_input_read_text(input, SB_MAX_VARIANT_BYTES / SB_MIB, E_("a variant"), &text, error));
    sb_status status = sb_document_read(&document, text.bytes, text.size, 1, error);
    const sb_node *root = sb_document_root(&document);
    /* A file of several games fails as YAML, but that is not the mistake. */
    if (status != SB_NO_MEMORY && sb_find_value(root, "seabattle")) {
        status = sb_fail_node(error, root,
                              "this is a replay, not a variant; play --resume goes on with one");
    } else if (status == SB_OK && root && !sb_is_null(root)) {
        status = read_variant(root, from, variant, error);
        trim_line_ends(variant->name);
        trim_line_ends(variant->description);
        *misfit = *sb_find_misfit(root, &variant->rules);
    }
    return status;
}
// NOLINTEND(misc-no-recursion)

/* ---- Settings ---- */

static sb_status read_setting(const char *setting, const origin *from, sb_named_rules *variant,
                              sb_error *error) {
    const size_t key_size = strcspn(setting, "=");
    if (!setting[key_size]) {
        return sb_fail(error, SB_INVALID, "a setting is KEY=VALUE, such as grid=12x12");
    }
    const char *words[MOST_KEYS];
    const sb_words keys = list_keys(words, true);
    /* "salvo.a" is that seat's. */
    const int seat = key_size > 2 && setting[key_size - 2] == '.'
                         ? sb_find_word(setting + key_size - 1, 1, SB_WORDS(sb_seat_words))
                         : SB_NO_WORD;
    const int key = sb_find_word(setting, key_size - (seat == SB_NO_WORD ? 0 : 2), keys);
    if (key == SB_NO_WORD) {
        return sb_fail(error, SB_INVALID, "unknown key; %s",
                       sb_suggest(setting, key_size, keys).text);
    }
    const sb_rule *rule = sb_find_rule(words[key]);
    if (seat != SB_NO_WORD && !(rule && rule->by_seat)) {
        return sb_fail(error, SB_INVALID, "'%s' is the same for both seats", words[key]);
    }
    const char *text = setting + key_size + 1;
    sb_node value = {.kind = SB_SCALAR, .span = 1, .text = text, .size = strlen(text)};
    if (sb_utf8_valid_prefix(text, value.size) < value.size) {
        return sb_fail(error, SB_INVALID, "the value is not UTF-8");
    }
    /* A text or a path is taken as typed, so that it needs no quotes but the shell's. */
    SB_AUTO(sb_document_free) sb_document document = {0};
    SB_TRY(rule ? sb_document_read(&document, text, value.size, 1, error) : SB_OK);
    const sb_node *node = sb_document_root(&document) ? sb_document_root(&document) : &value;
    return seat == SB_NO_WORD ? read_value(words[key], node, from, variant, error)
                              : read_for_seat(rule, (sb_seat)seat, node, &variant->rules, error);
}

sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error) {
    const sb_status status = read_setting(setting, &no_file, variant, error);
    sb_ruleset_simplify(&variant->rules);
    return status;
}

static sb_status read_settings(const char *const *settings, size_t count, const origin *from,
                               sb_named_rules *variant, sb_error *error) {
    /* As in a file, the other keys go on top of `base` wherever it stands. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < count; i++) {
            sb_error fault;
            const bool is_base = sb_same_word(settings[i], strcspn(settings[i], "="), "base");
            const sb_status status =
                is_base == (round == 0) ? read_setting(settings[i], from, variant, &fault) : SB_OK;
            if (status != SB_OK) {
                return sb_fail(error, status, "--set %.60s: %s", settings[i], fault.message);
            }
        }
    }
    return SB_OK;
}

/* ---- A whole variant ---- */

const sb_node *sb_find_misfit(const sb_node *map, const sb_ruleset *rules) {
    const sb_conflict conflict = sb_find_conflict(rules, NULL);
    const char *const suspects[] = {conflict.keys[0], conflict.keys[1], "fleet",   "mines",
                                    "islands",        "grid",           "touching"};
    const sb_node *value = NULL;
    for (size_t i = 0; i < SB_COUNT_OF(suspects) && !value; i++) {
        value = suspects[i] ? sb_find_value(map, suspects[i]) : NULL;
    }
    return value ? value : map;
}

static sb_status load(sb_input input, bool is_shipped, const sb_variant_request *request,
                      sb_named_rules *variant, sb_error *error) {
    sb_node misfit = {0};
    char name[SB_MAX_NAME + 1];
    sb_name_from_path(request->name, name);
    sb_variant_start(variant, name);
    SB_TRY(
        read_file(input, &(origin){request->platform, request->name, 0}, variant, &misfit, error));
    sb_ruleset own = variant->rules;
    SB_TRY(read_settings(request->settings, request->setting_count,
                         &(origin){request->platform, "", 0}, variant, error));
    sb_ruleset_simplify(&own);
    sb_ruleset_simplify(&variant->rules);
    variant->changed = sb_rules_that_differ(&own, &variant->rules);
    const char *conflict = sb_find_conflict(&variant->rules, error).keys[0];
    const sb_status status = conflict               ? SB_INVALID
                             : request->may_not_fit ? SB_OK
                                                    : sb_ruleset_fit(&variant->rules, error);
    variant->key_at_fault = conflict || status == SB_OK ? conflict : "fleet";
    return is_shipped || request->setting_count > 0 ? status : sb_at_node(&misfit, status, error);
}

sb_status sb_load_variant_from(sb_input input, const sb_variant_request *request,
                               sb_named_rules *variant, sb_error *error) {
    return load(input, false, request, variant, error);
}

sb_status sb_load_variant(const sb_variant_request *request, sb_named_rules *variant,
                          sb_error *error) {
    sb_found found;
    variant->key_at_fault = NULL;
    SB_TRY(sb_find_named(request->platform, request->name, sb_shipped_variants, "variant", &found,
                         error));
    const sb_status status = load(found.input, found.shipped, request, variant, error);
    sb_stored_close(found.stored);
    return status;
}
