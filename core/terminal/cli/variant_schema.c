#include "cli/variant_schema.h"

#include "formats/shipped.h"
#include "formats/variant/spelling.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE "([1-9]|1[0-9]|2[0-6])"
#define CELL "[A-Za-z]" SIDE

/* Each builder gives NULL when memory lacks, and jansson passes that on to the root. */

static json_t *with(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *appended(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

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
        names = appended(names, json_string(shipped->name));
    }
    return json_pack("{so}", "enum", names);
}

static json_t *value_of(const char *word) {
    const bool truth = strcmp(word, "true") == 0;
    return truth || strcmp(word, "false") == 0 ? json_boolean(truth) : json_string(word);
}

static json_t *scalar_forms(const sb_rule *rule) {
    json_t *words = json_array();
    for (const sb_choice *choice = rule->choices; choice->word; choice++) {
        words = appended(words, value_of(choice->word));
    }
    if (rule->if_true && strcmp(rule->if_true, "true") != 0) {
        words = appended(words, json_true());
    }
    static const char *const truths[] = {"yes", "no", "on", "off"};
    for (size_t i = 0; rule->if_true && i < SB_COUNT_OF(truths); i++) {
        words = appended(words, json_string(truths[i]));
    }
    json_t *forms = rule->choices->word ? json_pack("[{sO}]", "enum", words) : json_array();
    json_decref(words);
    return rule->highest > 0 ? appended(forms, range(rule->lowest, rule->highest)) : forms;
}

static json_t *ship_form(void) {
    json_t *keys =
        json_pack("{s{ss si} so s{ss so si} so}", "name", "type", "string", "maxLength",
                  SB_MAX_SHIP_NAME, "size", range(1, SB_MAX_SIDE), "shape", "type", "array",
                  "items", pattern("^[X.]+$"), "minItems", 1, "count", range(0, SB_MAX_SHIPS));
    return with(mapping(keys), "anyOf",
                json_pack("[{s[s]} {s[s]}]", "required", "size", "required", "shape"));
}

static json_t *forms_of(const sb_rule *rule) {
    switch (rule->type) {
    case SB_RULE_SCALAR:
        return scalar_forms(rule);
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
    sb_buffer text = {0};
    sb_write_rule(&text, rule, &rules);
    json_t *value = json_loads(sb_buffer_string(&text), JSON_DECODE_ANY, NULL);
    value = value || text.failed ? value : json_string(text.bytes);
    sb_buffer_free(&text);
    return value;
}

static json_t *property_of(const sb_rule *rule) {
    return json_pack("{ss ss so so}", "title", rule->title, "description", rule->help, "default",
                     default_of(rule), "anyOf", forms_of(rule));
}

/* A value alone stands for the group's first member. Moves `*rule` to the last. */
static json_t *group_of(const sb_rule **rule) {
    const sb_rule *first = *rule;
    json_t *members = with(json_object(), sb_rule_member(first), property_of(first));
    while ((*rule)[1].group && strcmp((*rule)[1].group, first->group) == 0) {
        ++*rule;
        members = with(members, sb_rule_member(*rule), property_of(*rule));
    }
    return json_pack("{ss so}", "title", first->title, "anyOf",
                     appended(forms_of(first), mapping(members)));
}

static json_t *text_property(const char *description, int most) {
    return json_pack("{ss ss si}", "description", description, "type", "string", "maxLength", most);
}

sb_status cli_print_variant_schema(sb_error *error) {
    json_t *properties = json_pack(
        "{so so so}", "name", text_property("Default: the file's name.", SB_MAX_NAME),
        "description", text_property("A line for lists and menus.", SB_MAX_DESCRIPTION), "base",
        with(shipped_names(), "description", json_string("The shipped variant to start from.")));
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const char *key = rule->group ? rule->group : rule->key;
        json_t *property = rule->group ? group_of(&rule) : property_of(rule);
        properties = with(properties, key, property);
    }
    json_t *schema = json_pack(
        "{ss ss ss s[ss] sb s{s{}} so}", "$schema", "http://json-schema.org/draft-07/schema#",
        "title", "Seabattle variant", "description",
        "The rules of a Battleship game. Every key is optional. `seabattle check` also takes "
        "looser "
        "spellings, and checks that the fleet fits. Made by `seabattle variants --schema`.",
        "type", "object", "null", "additionalProperties", false, "patternProperties", "^x-",
        "properties", properties);
    char *text = json_dumps(schema, JSON_INDENT(1));
    json_decref(schema);
    if (!text) {
        return sb_fail_memory(error);
    }
    puts(text);
    free(text);
    return SB_OK;
}
