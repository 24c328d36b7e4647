/* Variants as JSON: the choices that a page offers, what a request asks for, and its preview. */
#include "service/served_game.h"

#include "base/utf8.h"
#include "formats/variant/variant.h"
#include "service/page.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* ---- To JSON, with a variant file's keys ---- */

static json_t *value_json(const sb_rule *rule, int value) {
    const sb_choice *choice = sb_rule_choice(rule, value);
    return !choice                              ? json_integer(value)
           : strcmp(choice->word, "true") == 0  ? json_true()
           : strcmp(choice->word, "false") == 0 ? json_false()
                                                : json_string(choice->word);
}

static json_t *ship_json(const sb_kind *kind) {
    const sb_piece shape = kind->shape;
    json_t *rows = shape.size > 0 ? json_array() : NULL;
    for (int y = 0; rows && y < shape.height; y++) {
        char row[SB_MAX_SIDE];
        for (int x = 0; x < shape.width; x++) {
            row[x] = shape.mask >> (y * shape.width + x) & 1 ? 'X' : '.';
        }
        rows = sb_json_append(rows, json_stringn(row, shape.width));
    }
    json_t *ship =
        json_pack("{ss* si}", "name", kind->name[0] ? kind->name : NULL, "size", kind->size);
    return shape.size > 0 ? sb_json_set(ship, "shape", rows) : ship;
}

static json_t *rule_json(const sb_rule *rule, const sb_ruleset *rules) {
    if (rule->type == SB_RULE_SCALAR) {
        json_t *first = value_json(rule, sb_rule_get(rule, rules));
        return sb_rule_is_handicap(rule, rules)
                   ? json_pack("{so so}", "a", first, "b",
                               value_json(rule, sb_rule_get_for(rule, rules, SB_SEAT_B)))
                   : first;
    }
    if (rule->type == SB_RULE_GRID) {
        return json_sprintf("%dx%d", rules->width, rules->height);
    }
    if (rule->type == SB_RULE_LETTERS) {
        const uint32_t *letters = sb_rule_field(rule, rules);
        char word[4 * SB_MAX_SIDE];
        char *end = word;
        for (int i = 0; i < SB_MAX_SIDE && letters[i]; i++) {
            end = sb_utf8_encode(end, letters[i]);
        }
        return json_stringn(word, (size_t)(end - word));
    }
    if (rule->type == SB_RULE_CELLS) {
        sb_cell cells[SB_MAX_CELLS];
        return sb_cell_names_json(cells, sb_cells_list(sb_rule_field(rule, rules), cells));
    }
    json_t *ships = json_array();
    for (int i = 0; i < rules->ship_count; i++) {
        ships = sb_json_append(ships, ship_json(&rules->kinds[rules->fleet_kinds[i]]));
    }
    return ships;
}

static json_t *variant_json(const sb_named_rules *variant) {
    json_t *keys = json_pack("{ss ss}", "name", variant->name, "description", variant->description);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        json_t *value = rule_json(rule, &variant->rules);
        if (rule->group) {
            json_t *group = json_object_get(keys, rule->group);
            value = sb_json_set(group ? json_incref(group) : json_object(), sb_rule_member(rule),
                                value);
        }
        keys = sb_json_set(keys, rule->group ? rule->group : rule->key, value);
    }
    return keys;
}

json_t *sb_rules_json(const sb_service *service, const sb_named_rules *variant) {
    bool named = false;
    for (size_t i = 0; i < service->variant_count; i++) {
        const sb_named_rules *offered = &service->variants[i].variant;
        if (strcmp(offered->name, variant->name) == 0) {
            if (sb_ruleset_equal(&offered->rules, &variant->rules)) {
                return sb_page_rules(variant);
            }
            named = true;
        }
    }
    if (!named) {
        return sb_page_rules(variant);
    }
    json_t *name = json_sprintf(_("%s (house rules)"), text_variant_name(variant).text);
    return sb_json_set(sb_json_set(sb_page_rules(variant), "name", name), "description",
                       json_string(""));
}

/* ---- The choices ---- */

/* A rule's value for the seat that gets the handicap, and for the other. */
static const struct handicap {
    const char *word, *label, *key, *own, *other;
} handicaps[] = {
    {"two_shots", N_("Two shots a turn against one"), "salvo", "2", "off"},
    {"three_shots", N_("Three shots a turn against one"), "salvo", "3", "off"},
    {"shoots_again", N_("Only this player shoots again after a hit"), "shoot_again", "true",
     "false"},
};

static json_t *option_json(const sb_rule *rule) {
    json_t *choices = json_array();
    for (const sb_choice *it = rule->choices; it && it->word; it++) {
        choices = sb_json_append(choices, json_pack("{so ss}", "json", value_json(rule, it->value),
                                                    "label", _(it->title)));
    }
    return json_pack("{ss ss ss so sb si si}", "key", rule->key, "label", _(rule->title), "help",
                     _(rule->help), "choices", choices, "by_seat", rule->by_seat, "lowest",
                     rule->lowest, "highest", rule->highest);
}

json_t *sb_variant_choices_json(const sb_service *service) {
    json_t *variants = json_array();
    json_t *options = json_array();
    json_t *helps = json_array();
    for (size_t i = 0; i < service->variant_count; i++) {
        const sb_offered_variant *offer = &service->variants[i];
        variants = sb_json_append(variants, json_pack("{ss so so}", "id", offer->id, "rules",
                                                      sb_page_rules(&offer->variant), "variant",
                                                      variant_json(&offer->variant)));
    }
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        options = sb_json_append(options, option_json(rule));
    }
    for (size_t i = 0; i < SB_COUNT_OF(handicaps); i++) {
        helps = sb_json_append(helps, json_pack("{ss ss}", "value", handicaps[i].word, "label",
                                                _(handicaps[i].label)));
    }
    return json_pack("{so so so}", "variants", variants, "options", options, "handicaps", helps);
}

/* ---- From a request ---- */

bool sb_asks_own_rules(const json_t *body) {
    return json_is_object(json_object_get(body, "variant")) ||
           json_object_size(json_object_get(body, "set")) > 0 || json_object_get(body, "handicap");
}

/* JSON is YAML, so the keys take the very path that a file's do. */
static sb_status read_object(json_t *keys, sb_named_rules *variant, sb_error *error) {
    sb_auto_buffer text = {0};
    SB_AUTO(sb_document_free) sb_document document = {0};
    sb_json_write(&text, json_incref(keys), SB_JSON_COMPACT);
    SB_TRY(sb_buffer_status(&text, error));
    SB_TRY(sb_document_read(&document, text.bytes, text.size, 1, error));
    SB_TRY(sb_read_variant(sb_document_root(&document), variant, error));
    sb_ruleset_simplify(&variant->rules);
    return SB_OK;
}

static sb_status find_variant(const sb_service *service, json_t *given, sb_named_rules *variant,
                              sb_error *error) {
    sb_variant_start(variant, "custom");
    if (json_is_object(given)) {
        return read_object(given, variant, error);
    }
    const char *id = given ? json_string_value(given) : service->variants[0].id;
    for (size_t i = 0; id && i < service->variant_count; i++) {
        if (strcasecmp(service->variants[i].id, id) == 0) {
            *variant = service->variants[i].variant;
            return SB_OK;
        }
    }
    return id ? sb_fail(error, SB_INVALID, "this server offers no variant '%.80s'", id)
              : sb_fail(error, SB_INVALID, "'variant' must be a name, or an object of keys");
}

/* A string is what `--set` would take. */
static sb_status apply_setting(const char *key, json_t *value, sb_named_rules *variant,
                               sb_error *error) {
    sb_auto_buffer text = {0};
    sb_buffer_printf(&text, "%s=", key);
    if (json_is_string(value)) {
        sb_buffer_text(&text, json_string_value(value));
    } else {
        sb_json_write(&text, json_incref(value), SB_JSON_COMPACT);
    }
    return text.failed ? sb_fail_memory(error) : sb_apply_setting(text.bytes, variant, error);
}

static sb_status apply_handicap(json_t *given, sb_named_rules *variant, sb_error *error) {
    const char *seat = "";
    const char *gets = "";
    const bool read = json_unpack(given, "{ss ss !}", "seat", &seat, "gets", &gets) == 0;
    const bool first = strcmp(seat, "a") == 0;
    for (size_t i = 0; read && (first || strcmp(seat, "b") == 0) && i < SB_COUNT_OF(handicaps);
         i++) {
        const struct handicap *it = &handicaps[i];
        if (strcmp(gets, it->word) == 0) {
            char setting[64];
            snprintf(setting, sizeof setting, "%s={a: %s, b: %s}", it->key,
                     first ? it->own : it->other, first ? it->other : it->own);
            return sb_apply_setting(setting, variant, error);
        }
    }
    return sb_fail(error, SB_INVALID,
                   "'handicap' needs a 'seat', and an offered one that it 'gets'");
}

/* A fault has no place, since the client wrote no file. */
static sb_status read_variant(const sb_handling *asked, sb_named_rules *variant) {
    sb_error *error = asked->error;
    sb_status status =
        find_variant(asked->service, json_object_get(asked->body, "variant"), variant, error);
    /* `base` replaces all the rules, and which of a fleet's shapes matter depends on the others. */
    for (int round = 0; round < 3; round++) {
        const char *key;
        json_t *value;
        json_object_foreach(json_object_get(asked->body, "set"), key, value) {
            const int turn = strcasecmp(key, "base") == 0    ? 0
                             : strcasecmp(key, "fleet") == 0 ? 2
                                                             : 1;
            if (status == SB_OK && turn == round) {
                status = apply_setting(key, value, variant, error);
            }
        }
    }
    json_t *handicap = json_object_get(asked->body, "handicap");
    status = status == SB_OK && handicap ? apply_handicap(handicap, variant, error) : status;
    error->line = error->column = 0;
    return status;
}

/* What is offered has been checked. */
static sb_status check_variant(const sb_handling *asked, sb_named_rules *variant) {
    if (!sb_asks_own_rules(asked->body)) {
        return SB_OK;
    }
    variant->key_at_fault = sb_find_conflict(&variant->rules, asked->error).keys[0];
    if (variant->key_at_fault) {
        return SB_INVALID;
    }
    const sb_status status = sb_ruleset_fit(&variant->rules, asked->error);
    variant->key_at_fault = status == SB_OK ? NULL : "fleet";
    return status;
}

sb_status sb_choose_variant(const sb_handling *asked, sb_named_rules *variant) {
    return read_variant(asked, variant) == SB_OK && check_variant(asked, variant) == SB_OK
               ? SB_OK
               : sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
}

/* ---- The preview ---- */

static sb_status read_file(const sb_handling *asked, sb_named_rules *variant) {
    const sb_variant_request request = {.name = sb_body_text(asked, "name", "custom")};
    sb_auto_buffer file = {0};
    SB_TRY(sb_body_file(asked, &file));
    SB_TRY(sb_load_variant_from(sb_input_of_text(sb_buffer_string(&file), file.size), &request,
                                variant, asked->error));
    return variant->sets_nothing
               ? sb_fail(asked->error, SB_INVALID, "%s", _("That file has no rules in it."))
               : SB_OK;
}

static json_t *preview_json(const sb_service *service, sb_named_rules *variant, bool fits) {
    sb_ruleset *rules = &variant->rules;
    sb_buffer text = {0};
    sb_write_variant(&text, variant, "");
    json_t *keys = variant_json(variant);
    /* Islands and letters that do not suit the grid cannot be drawn. */
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        rules->islands.rows[row] &= row < rules->height ? (1U << rules->width) - 1 : 0;
    }
    if (!rules->columns[rules->width - 1]) {
        memset(rules->columns, 0, sizeof rules->columns);
    }
    json_auto_t *example =
        fits ? sb_random_arrangement(rules, sb_plain_placer(), sb_random_from_seed(1)) : NULL;
    return json_pack("{so so so sO}", "variant", keys, "text", sb_json_take_text(&text), "rules",
                     sb_rules_json(service, variant), "pieces",
                     fits ? json_object_get(example, "pieces") : json_null());
}

/* Rules that cannot be played are no refusal: the page shows them, with their fault. */
sb_status sb_handle_rules(const sb_handling *asked) {
    sb_named_rules variant = {0};
    const bool of_file = sb_body_text(asked, "text", NULL) || sb_body_text(asked, "base64", NULL);
    const sb_status read = of_file ? read_file(asked, &variant) : read_variant(asked, &variant);
    const sb_status status = read == SB_OK && !of_file ? check_variant(asked, &variant) : read;
    if (status == SB_NO_MEMORY || asked->request->status) {
        return status;
    }
    json_t *fault = json_null();
    if (status != SB_OK) {
        fault = json_pack("{ss? sn sn}", "key", variant.key_at_fault, "line", "column");
        fault = sb_json_merge(fault, sb_error_json(asked->error));
    }
    json_t *preview = read == SB_OK
                          ? preview_json(asked->service, &variant, status == SB_OK)
                          : json_pack("{sn sn sn sn}", "variant", "text", "rules", "pieces");
    return sb_respond(asked->request, SB_HTTP_OK, sb_json_set(preview, "fault", fault),
                      asked->error);
}
