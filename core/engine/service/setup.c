/* What is offered, and what else the page asks for outside any game: its first screen, and the
 * record. */
#include "service/served_game.h"

#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"
#include "game/results.h"
#include "review/analysis.h"
#include "service/page.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_RESULTS = 20000 }; /* more than a body can hold */

/* ---- What is offered ---- */

static sb_status refuse_name(const char *id, sb_error *error) {
    return sb_fail(error, SB_INVALID, "the name '%s' is taken; rename the file", id);
}

sb_status sb_offer_variant(sb_service *service, const char *name_or_path, sb_error *error) {
    sb_offered_variant *all =
        realloc(service->variants, (service->variant_count + 1) * sizeof *all);
    if (!all) {
        return sb_fail_memory(error);
    }
    service->variants = all;
    sb_offered_variant *offer = &all[service->variant_count];
    sb_name_from_path(name_or_path, offer->id);
    for (const sb_offered_variant *other = all; other < offer; other++) {
        if (strcasecmp(other->id, offer->id) == 0) {
            return strcasecmp(offer->id, name_or_path) == 0 ? SB_OK : refuse_name(offer->id, error);
        }
    }
    /* Shipped ones are known to fit, and checking that would slow the start. */
    const sb_variant_request request = {.name = name_or_path,
                                        .platform = service->platform,
                                        .may_not_fit =
                                            sb_embedded_find(sb_shipped_variants, name_or_path)};
    SB_TRY(sb_load_variant(&request, &offer->variant, error));
    service->variant_count++;
    return SB_OK;
}

static const sb_offered_opponent *find_opponent(const sb_service *service, const char *id) {
    for (size_t i = 0; i < service->opponent_count; i++) {
        if (strcasecmp(service->opponents[i].id, id) == 0) {
            return &service->opponents[i];
        }
    }
    return NULL;
}

sb_status sb_offer_opponent(sb_service *service, const char *name_or_path, sb_engine *engine,
                            sb_error *error) {
    sb_offered_opponent offer = {0};
    sb_name_from_path(name_or_path, offer.id);
    if (find_opponent(service, name_or_path)) {
        return SB_OK;
    }
    if (find_opponent(service, offer.id) || strcasecmp(offer.id, SB_FRIEND) == 0 ||
        strcasecmp(offer.id, SB_HERE) == 0) {
        return refuse_name(offer.id, error);
    }
    sb_offered_opponent *all =
        realloc(service->opponents, (service->opponent_count + 1) * sizeof *all);
    if (!all) {
        return sb_fail_memory(error);
    }
    service->opponents = all;
    SB_TRY(sb_load_opponent(name_or_path, service->platform, engine, service->budget,
                            &offer.opponent, error));
    all[service->opponent_count++] = offer;
    return SB_OK;
}

sb_status sb_offer_shipped(sb_service *service, sb_engine *engine, sb_error *error) {
    static const char *const ranks[][2] = {{"random", NC_("strength", "Beginner")},
                                           {"hunter", NC_("strength", "Medium")},
                                           {"density", NC_("strength", "Strong")},
                                           {"admiral", NC_("strength", "Expert")}};
    for (size_t i = 0; i < SB_COUNT_OF(ranks); i++) {
        SB_TRY(sb_offer_opponent(service, ranks[i][0], engine, error));
        service->opponents[service->opponent_count - 1].strength = ranks[i][1];
    }
    for (const sb_embedded *shipped = sb_shipped_opponents; shipped->name; shipped++) {
        SB_TRY(sb_offer_opponent(service, shipped->name, engine, error));
    }
    SB_TRY(sb_offer_variant(service, "russian", error));
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        SB_TRY(sb_offer_variant(service, shipped->name, error));
    }
    return SB_OK;
}

void sb_offers_free(sb_service *service) {
    for (size_t i = 0; i < service->opponent_count; i++) {
        sb_opponent_free(&service->opponents[i].opponent);
    }
    free(service->variants);
    free(service->opponents);
}

sb_status sb_choose_opponent(const sb_handling *asked, json_t *given, sb_opponent *own,
                             const sb_opponent **chosen) {
    const sb_service *service = asked->service;
    const char *name = given ? json_string_value(given) : SB_DEFAULT_OPPONENT;
    const char *source = NULL;
    json_t *modules = NULL;
    if (service->is_private && json_unpack(given, "{ss ss s?o !}", "name", &name, "source", &source,
                                           "modules", &modules) == 0) {
        *chosen = own;
        return sb_opponent_from_text(name, source, modules, asked->services->engine,
                                     service->budget, own, asked->error) == SB_OK
                   ? SB_OK
                   : sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
    }
    const sb_offered_opponent *offer =
        name && !json_is_object(given) ? find_opponent(service, name) : NULL;
    *chosen = offer ? &offer->opponent : NULL;
    return offer ? SB_OK
                 : sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE,
                                 _("This server offers no such opponent."));
}

bool sb_may_run(const sb_service *service, const sb_entrant *entrant) {
    bool may = service->is_private || !entrant->scripted;
    for (size_t i = 0; i < service->opponent_count; i++) {
        may |= strcmp(service->opponents[i].opponent.entrant.script.hex, entrant->script.hex) == 0;
    }
    return may;
}

/* ---- The first screen ---- */

static json_t *paces_json(long usual) {
    static const struct {
        long seconds;
        const char *label;
    } paces[] = {{60, N_("A minute")}, {600, N_("Ten minutes")}, {259200, N_("Three days")}};
    json_t *list = json_array();
    bool listed = usual < 1 || usual > SB_MAX_PACE;
    for (size_t i = 0; i < SB_COUNT_OF(paces); i++) {
        list = sb_json_append(list, json_pack("{sI ss}", "value", (json_int_t)paces[i].seconds,
                                              "label", _(paces[i].label)));
        listed |= paces[i].seconds == usual;
    }
    return listed
               ? list
               : sb_json_append(
                     list, json_pack("{sI so}", "value", (json_int_t)usual, "label",
                                     json_sprintf(text_plural("%ld second", "%ld seconds", usual),
                                                  usual)));
}

/* A comment on a script's first line describes it. */
static json_t *opponent_json(const sb_offered_opponent *offer) {
    const char *text = offer->opponent.script.source.text;
    const char *comment = strncmp(text, "-- ", 3) == 0 ? text + 3 : "";
    char line[2 * SB_MAX_DESCRIPTION];
    char description[SB_MAX_DESCRIPTION + 1];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(comment, "\n"), comment);
    sb_printable(line, description, sizeof description);
    return json_pack("{ss ss ss?}", "id", offer->id, "description", C_("opponent", description),
                     "strength", offer->strength ? C_("strength", offer->strength) : NULL);
}

sb_status sb_handle_setup(const sb_handling *asked) {
    const sb_service *service = asked->service;
    json_t *opponents = json_array();
    for (size_t i = 0; i < service->opponent_count; i++) {
        opponents = sb_json_append(opponents, opponent_json(&service->opponents[i]));
    }
    // clang-format off
    json_t *setup = json_pack("{ss so ss? so ss so sI sb sb si}",
        "language", text_language(),
        "texts", sb_page_texts(),
        "base", asked->request->base,
        "opponents", opponents,
        "opponent", SB_DEFAULT_OPPONENT,
        "paces", paces_json(service->pace),
        "pace", (json_int_t)service->pace,
        "friends", !service->is_private,
        "engine", service->has_engine || service->is_private,
        "review_method", SB_REVIEW_METHOD);
    // clang-format on
    return sb_respond(asked->request, SB_HTTP_OK,
                      sb_json_merge(setup, sb_variant_choices_json(service)), asked->error);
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
    if (!ended || game->shared ||
        !sb_result_row_of(sb_controller_header(game->controller), ended, seat, &row)) {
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
    *columns = json_array_size(ships) > 0 ? own_columns : *columns;
    return strcmp(outcome, fate_words[row->fate]) == 0 && row->width <= SB_MAX_SIDE &&
           row->height > 0 && row->height <= SB_MAX_SIDE &&
           sb_page_read_cells(ships, row->width, row->height, &row->ships);
}

static json_t *opponents_json(const sb_result_row *rows, int row_count) {
    sb_results *sums = NULL;
    int count = 0;
    json_t *list =
        sb_tally_results(rows, row_count, &sums, &count, NULL) == SB_OK ? json_array() : NULL;
    for (int i = 0; i < count; i++) {
        list = sb_json_append(list, json_pack("{ss si si si si}", "name", sums[i].opponent, "won",
                                              sums[i].won, "hinted", sums[i].won_with_hints,
                                              "drawn", sums[i].drawn, "lost", sums[i].lost));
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
