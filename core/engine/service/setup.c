#include "service/setup.h"

#include "formats/variant/spelling.h"
#include "service/rules.h"
#include "service/values.h"
#include "text/text.h"

/* A longer list is tiresome to choose from. */
enum { MOST_NUMBERS = 20 };

json_t *page_variant(const char *id, const sb_named_rules *variant) {
    json_t *keys = json_object();
    int failed = 0;
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        sb_buffer value = {0};
        sb_write_rule(&value, rule, &variant->rules);
        failed |= json_object_set_new(keys, rule->key, page_take_string(&value));
    }
    return page_unless(
        failed, json_pack("{ss so so}", "id", id, "rules", page_rules(variant), "keys", keys));
}

static json_t *choices_of(const sb_rule *rule) {
    json_t *choices = json_array();
    if (rule->type != SB_RULE_SCALAR) {
        return choices;
    }
    int failed = 0;
    for (const sb_choice *choice = rule->choices; choice->word; choice++) {
        failed |= json_array_append_new(
            choices, json_pack("{ss ss}", "value", choice->word, "label", _(choice->title)));
    }
    const int highest = rule->highest < MOST_NUMBERS ? rule->highest : MOST_NUMBERS;
    for (int number = rule->lowest; highest > 0 && number <= highest; number++) {
        failed |=
            json_array_append_new(choices, json_pack("{so so}", "value", json_sprintf("%d", number),
                                                     "label", json_sprintf("%d", number)));
    }
    return page_unless(failed, choices);
}

json_t *page_options(void) {
    json_t *options = json_array();
    int failed = 0;
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        failed |= json_array_append_new(
            options, json_pack("{ss ss ss so}", "key", rule->key, "label", _(rule->title), "help",
                               _(rule->help), "choices", choices_of(rule)));
    }
    return page_unless(failed, options);
}
