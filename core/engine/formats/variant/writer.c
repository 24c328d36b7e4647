#include "formats/variant/variant.h"

#include "base/utf8.h"
#include "formats/json.h"
#include "formats/lookup.h"
#include "rules/names.h"

#include <string.h>

static void write_value(sb_buffer *out, const sb_rule *rule, int value) {
    const sb_choice *choice = sb_rule_choice(rule, value);
    if (choice) {
        sb_buffer_text(out, choice->word);
    } else {
        sb_write_number(out, (uint64_t)value);
    }
}

static void write_scalar(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules) {
    if (!sb_rule_is_handicap(rule, rules)) {
        write_value(out, rule, sb_rule_get(rule, rules));
        return;
    }
    sb_buffer_text(out, "{a: ");
    write_value(out, rule, sb_rule_get_for(rule, rules, SB_SEAT_A));
    sb_buffer_text(out, ", b: ");
    write_value(out, rule, sb_rule_get_for(rule, rules, SB_SEAT_B));
    sb_buffer_text(out, "}");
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
            if (rule->group && !rule[-1].group) {
                write_key(out, indent, rule->group, ": {");
            }
            write_key(out, rule->group ? "" : indent, sb_rule_member(rule), ": ");
            sb_write_rule(out, rule, rules);
            sb_buffer_text(out, !rule->group ? "\n" : rule[1].group ? ", " : "}\n");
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
        if (!rule->group || !rule[-1].group) {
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
        sb_buffer_text(out, rule->group && rule[1].group ? " " : "\n");
    }
}

/* ---- The JSON Schema ---- */

#define SIDE "([1-9]|1[0-9]|2[0-6])"
#define CELL "[A-Za-z]" SIDE

static json_t *range(int lowest, int highest) {
    return json_pack("{ss si si}", "type", "integer", "minimum", lowest, "maximum", highest);
}

static json_t *pattern(const char *expression) {
    return json_pack("{ss ss}", "type", "string", "pattern", expression);
}

static json_t *mapping(json_t *properties) {
    return json_pack("{ss sb s{s{}} so}", "type", "object", "additionalProperties", false,
                     "patternProperties", "^x-", "properties", properties);
}

static json_t *shipped_names(void) {
    json_t *names = json_array();
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        names = sb_json_append(names, json_string(shipped->name));
    }
    return json_pack("{so}", "enum", names);
}

static json_t *value_of(const char *word) {
    const bool truth = strcmp(word, "true") == 0;
    return truth || strcmp(word, "false") == 0 ? json_boolean(truth) : json_string(word);
}

static json_t *scalar_forms(const sb_rule *rule) {
    json_auto_t *words = json_array();
    for (const sb_choice *choice = rule->choices; choice->word; choice++) {
        words = sb_json_append(words, value_of(choice->word));
    }
    if (rule->if_true && strcmp(rule->if_true, "true") != 0) {
        words = sb_json_append(words, json_true());
    }
    static const char *const truths[] = {"yes", "no", "on", "off"};
    for (size_t i = 0; rule->if_true && i < SB_COUNT_OF(truths); i++) {
        words = sb_json_append(words, json_string(truths[i]));
    }
    json_t *forms = rule->choices->word ? json_pack("[{sO}]", "enum", words) : json_array();
    return rule->highest > 0 ? sb_json_append(forms, range(rule->lowest, rule->highest)) : forms;
}

static json_t *handicap_form(const sb_rule *rule) {
    return mapping(json_pack("{s{so} s{so}}", "a", "anyOf", scalar_forms(rule), "b", "anyOf",
                             scalar_forms(rule)));
}

static json_t *ship_form(void) {
    json_t *keys =
        json_pack("{s{ss si} so s{ss so si} so}", "name", "type", "string", "maxLength",
                  SB_MAX_SHIP_NAME, "size", range(1, SB_MAX_SIDE), "shape", "type", "array",
                  "items", pattern("^[X.]+$"), "minItems", 1, "count", range(0, SB_MAX_SHIPS));
    return sb_json_set(mapping(keys), "anyOf",
                       json_pack("[{s[s]} {s[s]}]", "required", "size", "required", "shape"));
}

static json_t *forms_of(const sb_rule *rule) {
    switch (rule->type) {
    case SB_RULE_SCALAR:
        return rule->by_seat ? sb_json_append(scalar_forms(rule), handicap_form(rule))
                             : scalar_forms(rule);
    case SB_RULE_GRID:
        return json_pack("[oo]", pattern("^" SIDE "( *[xX×] *" SIDE ")?$"), range(1, SB_MAX_SIDE));
    case SB_RULE_FLEET:
        return json_pack("[{ss s{s[oo]} si si} {ss s{ss} so si} o]", "type", "array", "items",
                         "anyOf", range(1, SB_MAX_SIDE), ship_form(), "minItems", 1, "maxItems",
                         SB_MAX_SHIPS, "type", "object", "propertyNames", "pattern", "^" SIDE "$",
                         "additionalProperties", range(0, SB_MAX_SHIPS), "minProperties", 1,
                         shipped_names());
    case SB_RULE_CELLS:
        return json_pack("[{ss so}]", "type", "array", "items", pattern("^" CELL "(-" CELL ")?$"));
    case SB_RULE_LETTERS:
        return json_pack("[{ss si}]", "type", "string", "maxLength", SB_MAX_SIDE);
    }
    return NULL;
}

static json_t *default_of(const sb_rule *rule) {
    const sb_ruleset rules = sb_ruleset_default();
    sb_auto_buffer text = {0};
    sb_write_rule(&text, rule, &rules);
    json_t *value = json_loads(sb_buffer_string(&text), JSON_DECODE_ANY, NULL);
    return value || text.failed ? value : json_string(text.bytes);
}

static json_t *property_of(const sb_rule *rule) {
    return json_pack("{ss ss so so}", "title", rule->title, "description", rule->help, "default",
                     default_of(rule), "anyOf", forms_of(rule));
}

/* A value alone stands for the group's first member. Moves `*rule` to the last. */
static json_t *group_of(const sb_rule **rule) {
    const sb_rule *first = *rule;
    json_t *members = sb_json_set(json_object(), sb_rule_member(first), property_of(first));
    while ((*rule)[1].group) {
        ++*rule;
        members = sb_json_set(members, sb_rule_member(*rule), property_of(*rule));
    }
    return json_pack("{ss so}", "title", first->title, "anyOf",
                     sb_json_append(forms_of(first), mapping(members)));
}

static json_t *text_property(const char *description, int most) {
    return json_pack("{ss ss si}", "description", description, "type", "string", "maxLength", most);
}

void sb_write_variant_schema(sb_buffer *out) {
    json_t *properties = json_pack(
        "{so so so}", "name", text_property("Default: the file's name.", SB_MAX_NAME),
        "description", text_property("A line for lists and menus.", SB_MAX_DESCRIPTION), "base",
        json_pack("{ss s[oo]}", "description", "The shipped variant, or the file, to start from.",
                  "anyOf", shipped_names(), pattern("[./]")));
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const char *key = rule->group ? rule->group : rule->key;
        json_t *property = rule->group ? group_of(&rule) : property_of(rule);
        properties = sb_json_set(properties, key, property);
    }
    json_t *schema = json_pack(
        "{ss ss ss s[ss] sb s{s{}} so}", "$schema", "http://json-schema.org/draft-07/schema#",
        "title", "Seabattle variant", "description",
        "The rules of a Battleship game. Every key is optional. `seabattle check` also takes "
        "looser "
        "spellings, and checks that the fleet fits. Made by `seabattle variants --schema`.",
        "type", "object", "null", "additionalProperties", false, "patternProperties", "^x-",
        "properties", properties);
    sb_json_write(out, schema, SB_JSON_INDENTED);
}
