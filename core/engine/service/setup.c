/* What the page asks for outside any game: the choices of its first screen, the rules that they
 * come to, and the record. */
#include "service/served_game.h"

#include "formats/variant/variant.h"
#include "game/results.h"
#include "review/analysis.h"
#include "service/page.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_NUMBERS = 20, /* a longer list is tiresome to choose from */
    MOST_SETTINGS = 64,
    MOST_RESULTS = 20000 /* more than a body can hold */
};

/* ---- What is offered ---- */

/* A rule's value for the seat that gets the handicap, and for the other. */
static const struct handicap {
    const char *word, *label, *key, *own, *other;
} handicaps[] = {
    {"two_shots", N_("Two shots a turn against one"), "salvo", "2", "off"},
    {"three_shots", N_("Three shots a turn against one"), "salvo", "3", "off"},
    {"shoots_again", N_("Only this player shoots again after a hit"), "shoot_again", "true",
     "false"},
};

static json_t *choice_json(json_t *value, const char *label) {
    return json_pack("{so ss}", "value", value, "label", label);
}

static json_t *handicaps_json(void) {
    json_t *list = json_array();
    for (size_t i = 0; i < SB_COUNT_OF(handicaps); i++) {
        list = sb_json_append(list,
                              choice_json(json_string(handicaps[i].word), _(handicaps[i].label)));
    }
    return list;
}

static json_t *paces_json(long usual) {
    static const struct {
        long seconds;
        const char *label;
    } paces[] = {{60, N_("A minute")}, {600, N_("Ten minutes")}, {259200, N_("Three days")}};
    json_t *list = json_array();
    bool listed = false;
    for (size_t i = 0; i < SB_COUNT_OF(paces); i++) {
        list = sb_json_append(list, choice_json(json_integer(paces[i].seconds), _(paces[i].label)));
        listed |= paces[i].seconds == usual;
    }
    char label[64];
    snprintf(label, sizeof label, text_plural("%ld second", "%ld seconds", usual), usual);
    return listed || usual > SB_MAX_PACE
               ? list
               : sb_json_append(list, choice_json(json_integer(usual), label));
}

static json_t *variant_json(const sb_offered_variant *offer) {
    json_t *keys = json_object();
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        sb_buffer value = {0};
        sb_write_rule(&value, rule, &offer->variant.rules);
        keys = sb_json_set(keys, rule->key, sb_json_take_text(&value));
    }
    return json_pack("{ss so so}", "id", offer->id, "rules", sb_page_rules(&offer->variant), "keys",
                     keys);
}

static json_t *option_json(const sb_rule *rule) {
    json_t *choices = json_array();
    if (rule->type == SB_RULE_SCALAR) {
        for (const sb_choice *choice = rule->choices; choice->word; choice++) {
            choices =
                sb_json_append(choices, choice_json(json_string(choice->word), _(choice->title)));
        }
        const int highest = rule->highest < MOST_NUMBERS ? rule->highest : MOST_NUMBERS;
        for (int number = rule->lowest; highest > 0 && number <= highest; number++) {
            char digits[16];
            snprintf(digits, sizeof digits, "%d", number);
            choices = sb_json_append(choices, choice_json(json_string(digits), digits));
        }
    }
    return json_pack("{ss ss ss so}", "key", rule->key, "label", _(rule->title), "help",
                     _(rule->help), "choices", choices);
}

sb_status sb_handle_setup(const sb_handling *asked) {
    const sb_service *service = asked->service;
    json_t *variants = json_array();
    json_t *options = json_array();
    json_t *opponents = json_array();
    for (size_t i = 0; i < service->variant_count; i++) {
        variants = sb_json_append(variants, variant_json(&service->variants[i]));
    }
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        options = sb_json_append(options, option_json(rule));
    }
    for (size_t i = 0; i < service->opponent_count; i++) {
        const sb_offered_opponent *offer = &service->opponents[i];
        opponents = sb_json_append(opponents, json_pack("{ssss}", "id", offer->id, "description",
                                                        C_("opponent", offer->description)));
    }
    // clang-format off
    json_t *setup = json_pack("{ss so ss so so so so ss so sI si}",
        "language", text_language(),
        "texts", sb_page_texts(),
        "base", asked->request->base,
        "variants", variants,
        "options", options,
        "handicaps", handicaps_json(),
        "opponents", opponents,
        "opponent", SB_DEFAULT_OPPONENT,
        "paces", paces_json(service->pace),
        "pace", (json_int_t)service->pace,
        "review_method", SB_REVIEW_METHOD);
    // clang-format on
    return sb_respond(asked->request, SB_HTTP_OK, setup, asked->error);
}

/* ---- What is chosen ---- */

bool sb_asks_own_rules(const json_t *body) {
    return json_is_object(json_object_get(body, "variant")) ||
           json_object_size(json_object_get(body, "set")) > 0 || json_object_get(body, "handicap");
}

static sb_status find_variant(const sb_service *service, json_t *given, sb_named_rules *variant,
                              sb_error *error) {
    if (json_is_object(given)) {
        /* JSON is YAML, so the keys take the very path that a file's do. */
        sb_buffer text = {0};
        sb_json_write(&text, json_incref(given), SB_JSON_COMPACT);
        const sb_status status = text.failed
                                     ? sb_fail_memory(error)
                                     : sb_variant_read(sb_input_of_text(text.bytes, text.size),
                                                       "custom", variant, error);
        sb_buffer_free(&text);
        return status;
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

static sb_status apply_settings(json_t *settings, sb_named_rules *variant, sb_error *error) {
    if (json_object_size(settings) > MOST_SETTINGS) {
        return sb_fail(error, SB_INVALID, "'set' has more keys than a variant");
    }
    sb_buffer texts[MOST_SETTINGS] = {0};
    const char *list[MOST_SETTINGS];
    size_t count = 0;
    bool failed = false;
    const char *key;
    json_t *value;
    json_object_foreach(settings, key, value) {
        sb_buffer *text = &texts[count];
        sb_buffer_printf(text, "%s=", key);
        if (json_is_string(value)) {
            sb_buffer_text(text, json_string_value(value));
        } else {
            sb_json_write(text, json_incref(value), SB_JSON_COMPACT);
        }
        failed |= text->failed;
        list[count++] = text->bytes;
    }
    const sb_status status =
        failed ? sb_fail_memory(error) : sb_read_settings(list, count, variant, error);
    for (size_t i = 0; i < count; i++) {
        sb_buffer_free(&texts[i]);
    }
    return status;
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
            return sb_read_settings(&(const char *){setting}, 1, variant, error);
        }
    }
    return sb_fail(error, SB_INVALID,
                   "'handicap' needs a 'seat', and an offered one that it 'gets'");
}

static sb_status read_variant(const sb_service *service, const json_t *body,
                              sb_named_rules *variant, sb_error *error) {
    json_t *handicap = json_object_get(body, "handicap");
    SB_TRY(find_variant(service, json_object_get(body, "variant"), variant, error));
    if (!sb_asks_own_rules(body)) {
        return SB_OK;
    }
    SB_TRY(apply_settings(json_object_get(body, "set"), variant, error));
    SB_TRY(handicap ? apply_handicap(handicap, variant, error) : SB_OK);
    SB_TRY(sb_ruleset_check(&variant->rules, error));
    return sb_ruleset_fit(&variant->rules, error);
}

sb_status sb_choose_variant(const sb_handling *asked, sb_named_rules *variant) {
    const sb_status status = read_variant(asked->service, asked->body, variant, asked->error);
    return status == SB_OK || status == SB_NO_MEMORY
               ? status
               : sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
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
    return named ? sb_json_set(sb_page_rules(variant), "name",
                               json_sprintf(_("%s (house rules)"), text_variant_name(variant).text))
                 : sb_page_rules(variant);
}

sb_status sb_handle_rules(const sb_handling *asked) {
    sb_named_rules variant;
    SB_TRY(sb_choose_variant(asked, &variant));
    return sb_respond(asked->request, SB_HTTP_OK,
                      json_pack("{so}", "rules", sb_rules_json(asked->service, &variant)), asked->error);
}

/* ---- The record. A browser keeps its results, since the server may not keep their games. ---- */

static const char *const fate_words[] = {[SB_FATE_WON] = "won",
                                         [SB_FATE_WON_WITH_HINTS] = "hinted",
                                         [SB_FATE_DRAWN] = "drawn",
                                         [SB_FATE_LOST] = "lost"};

json_t *sb_result_json(const sb_served_game *game, sb_seat seat, const char *against) {
    const sb_position *position = sb_served_position(game);
    const sb_referee *ended = sb_controller_ended_game(game->controller);
    sb_result_row row;
    if (!ended || !sb_result_row_of(sb_controller_header(game->controller), ended, seat, &row)) {
        return json_null();
    }
    sb_cell ships[SB_MAX_CELLS];
    const int count = sb_cells_list(&row.ships, ships);
    // clang-format off
    return json_pack("{ss ss ss so si so sb}",
        "seat", sb_seat_words[seat],
        "against", against,
        "outcome", fate_words[row.fate],
        "columns", sb_page_columns(&position->rules),
        "height", row.height,
        "ships", sb_page_cells(&position->rules, ships, count),
        "fired", sb_cells_count(&position->boards[sb_other_seat(seat)].shot) > 0);
    // clang-format on
}

/* Sets `*columns` to the result's if it has ships. */
static bool read_result(json_t *given, sb_result_row *row, json_t **columns) {
    const char *against;
    const char *outcome;
    json_t *own_columns;
    json_t *ships;
    if (json_unpack(given, "{ss ss so si so}", "against", &against, "outcome", &outcome, "columns",
                    &own_columns, "height", &row->height, "ships", &ships) != 0) {
        return false;
    }
    while (row->fate < SB_FATE_LOST && strcmp(outcome, fate_words[row->fate]) != 0) {
        row->fate++;
    }
    memcpy(row->opponent, sb_person(against).name, sizeof row->opponent);
    row->width = (int)json_array_size(own_columns);
    bool sound = strcmp(outcome, fate_words[row->fate]) == 0 && row->width <= SB_MAX_SIDE &&
                 row->height > 0 && row->height <= SB_MAX_SIDE;
    for (size_t i = 0; sound && i < json_array_size(ships); i++) {
        const json_int_t cell = json_integer_value(json_array_get(ships, i));
        sound = cell >= 0 && cell < row->width * row->height;
        if (sound) {
            sb_cells_add(&row->ships, sb_cell_at((int)cell % row->width, (int)cell / row->width));
        }
        *columns = own_columns;
    }
    return sound;
}

static json_t *opponents_json(const sb_result_row *rows, int row_count) {
    sb_results *sums = NULL;
    int count = 0;
    json_t *list =
        sb_tally_results(rows, row_count, &sums, &count, NULL) == SB_OK ? json_array() : NULL;
    for (int i = 0; i < count; i++) {
        list = sb_json_append(list, json_pack("{ss si si si si}", "name", sums[i].opponent, "won",
                                              sums[i].won, "hinted", sums[i].won_with_hints, "drawn",
                                              sums[i].drawn, "lost", sums[i].lost));
    }
    free(sums);
    return list;
}

static json_t *habits_json(const sb_result_row *rows, int row_count, json_t *columns) {
    sb_habits habits;
    sb_tally_habits(rows, row_count, "", &habits);
    if (habits.games == 0) {
        return json_null();
    }
    sb_buffer percents = {0};
    for (int i = 0; i < habits.width * habits.height; i++) {
        const int ships = habits.ships[sb_cell_at(i % habits.width, i / habits.width)];
        sb_buffer_printf(&percents, "%02x", (200 * ships + habits.games) / (2 * habits.games));
    }
    return json_pack("{sO si si so}", "columns", columns, "height", habits.height, "games",
                     habits.games, "percents", sb_json_take_text(&percents));
}

/* The body has the oldest result first. */
sb_status sb_handle_record(const sb_handling *asked) {
    const json_t *results = json_object_get(asked->body, "results");
    const int count = (int)json_array_size(results);
    sb_result_row *rows = count <= MOST_RESULTS ? calloc((size_t)count + 1, sizeof *rows) : NULL;
    if (!rows && count <= MOST_RESULTS) {
        return sb_fail_memory(asked->error);
    }
    json_t *columns = NULL;
    bool sound = rows;
    for (int i = 0; sound && i < count; i++) {
        sound = read_result(json_array_get(results, (size_t)i), &rows[count - 1 - i], &columns);
    }
    const sb_status status =
        sound ? sb_respond(asked->request, SB_HTTP_OK,
                           json_pack("{so so}", "opponents", opponents_json(rows, count), "habits",
                                     habits_json(rows, count, columns)),
                           asked->error)
              : sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE,
                              "'results' must list the results of finished games.");
    free(rows);
    return status;
}
