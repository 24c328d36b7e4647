#include "formats/variant/spelling.h"

#include "base/utf8.h"
#include "formats/yaml/quoting.h"
#include "rules/names.h"

#include <string.h>

static void write_scalar(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    const int value = sb_rule_get(rule, rules);
    const sb_choice *choice = sb_rule_choice(rule, value);
    if (choice) {
        sb_buffer_text(out, choice->word);
    } else {
        sb_write_number(out, (uint64_t)value);
    }
}

static void write_shape(sb_buffer *out, sb_piece shape, const char *between_rows) {
    for (int bit = 0; bit < shape.width * shape.height; bit++) {
        sb_buffer_text(out, bit > 0 && bit % shape.width == 0 ? between_rows : "");
        sb_buffer_text(out, shape.mask >> bit & 1 ? "X" : ".");
    }
}

static void write_ship(sb_buffer *out, const sb_kind *kind) {
    if (kind->name[0]) {
        sb_buffer_text(out, "{name: ");
        sb_write_text(out, kind->name);
    }
    if (kind->shape.size > 0) {
        sb_buffer_text(out, kind->name[0] ? ", shape: [" : "{shape: [");
        write_shape(out, kind->shape, ", ");
        sb_buffer_text(out, "]}");
    } else if (kind->name[0]) {
        sb_buffer_printf(out, ", size: %d}", kind->size);
    } else {
        sb_write_number(out, kind->size);
    }
}

static const sb_kind *kind_of_ship(const sb_ruleset *rules, int ship) {
    return &rules->kinds[rules->fleet_kinds[ship]];
}

static void write_cells(sb_buffer *out, const sb_cells *cells, const char *between) {
    sb_cell list[SB_MAX_CELLS];
    for (int i = 0, count = sb_cells_list(cells, list); i < count; i++) {
        sb_buffer_text(out, i > 0 ? between : "");
        sb_buffer_text(out, sb_cell_name(list[i]).text);
    }
}

typedef struct column_word {
    char text[4 * SB_MAX_SIDE + 1];
} column_word;

static column_word word_of(const uint32_t *letters) {
    column_word word = {""};
    char *end = word.text;
    for (int i = 0; i < SB_MAX_SIDE && letters[i]; i++) {
        end = sb_utf8_encode(end, letters[i]);
    }
    return word;
}

void sb_write_rule(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    switch (rule->type) {
    case SB_RULE_SCALAR:
        write_scalar(out, rule, rules);
        break;
    case SB_RULE_GRID:
        sb_write_number(out, (uint64_t)rules->width);
        sb_buffer_text(out, "x");
        sb_write_number(out, (uint64_t)rules->height);
        break;
    case SB_RULE_FLEET:
        for (int i = 0; i < rules->ship_count; i++) {
            sb_buffer_text(out, i > 0 ? ", " : "[");
            write_ship(out, kind_of_ship(rules, i));
        }
        sb_buffer_text(out, "]");
        break;
    case SB_RULE_CELLS:
        sb_buffer_text(out, "[");
        write_cells(out, sb_rule_field(rule, rules), ", ");
        sb_buffer_text(out, "]");
        break;
    case SB_RULE_LETTERS:
        sb_write_text(out, word_of(sb_rule_field(rule, rules)).text);
        break;
    }
}

static bool shares_line(const sb_rule *rule, const sb_rule *next) {
    return rule->group && next->group && strcmp(rule->group, next->group) == 0;
}

static void write_key(sb_buffer *out, const char *before, const char *key, const char *after) {
    sb_buffer_text(out, before);
    sb_buffer_text(out, key);
    sb_buffer_text(out, after);
}

void sb_write_variant(sb_buffer *out, const sb_named_rules *variant, const char *indent) {
    const sb_ruleset *rules = &variant->rules;
    write_key(out, indent, "name", ": ");
    sb_write_text(out, variant->name);
    write_key(out, "\n", indent, "description: ");
    sb_write_text(out, variant->description);
    sb_buffer_text(out, "\n");
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (rule->type == SB_RULE_FLEET && sb_rule_format(rule, rules) > 1) {
            write_key(out, indent, rule->key, ":\n");
            for (int i = 0; i < rules->ship_count; i++) {
                write_key(out, indent, "  - ", "");
                write_ship(out, kind_of_ship(rules, i));
                sb_buffer_text(out, "\n");
            }
        } else if (sb_rule_is_written(rule, rules)) {
            const bool goes_on = rule > sb_rule_table && shares_line(rule - 1, rule);
            if (rule->group && !goes_on) {
                write_key(out, indent, rule->group, ": {");
            }
            write_key(out, rule->group ? "" : indent, sb_rule_member(rule), ": ");
            sb_write_rule(out, rule, rules);
            sb_buffer_text(out, shares_line(rule, rule + 1) ? ", " : rule->group ? "}\n" : "\n");
        }
    }
}

static void write_canonical_fleet(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    for (int i = 0; i < rules->ship_count; i++) {
        sb_buffer_text(out, i > 0 ? " " : "");
        sb_write_number(out, rules->fleet[i]);
    }
    for (int i = sb_rule_format(rule, rules) > 1 ? 0 : SB_MAX_SHIPS; i < rules->ship_count; i++) {
        const sb_kind *kind = kind_of_ship(rules, i);
        sb_buffer_printf(out, "\nship %zu:%s%s", strlen(kind->name), kind->name,
                         kind->shape.size > 0 ? " " : "");
        write_shape(out, kind->shape, "/");
    }
}

void sb_write_canonical_rules(sb_buffer *out, const sb_ruleset *rules) {
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (!sb_rule_is_written(rule, rules)) {
            continue;
        }
        if (rule == sb_rule_table || !shares_line(rule - 1, rule)) {
            write_key(out, "", rule->group ? rule->group : rule->key, " ");
        }
        if (rule->type == SB_RULE_FLEET) {
            write_canonical_fleet(out, rule, rules);
        } else if (rule->type == SB_RULE_CELLS) {
            write_cells(out, sb_rule_field(rule, rules), " ");
        } else if (rule->type == SB_RULE_LETTERS) {
            sb_buffer_text(out, word_of(sb_rule_field(rule, rules)).text);
        } else {
            sb_write_rule(out, rule, rules);
        }
        sb_buffer_text(out, shares_line(rule, rule + 1) ? " " : "\n");
    }
}
