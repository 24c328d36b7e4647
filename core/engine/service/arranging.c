/* Shuffling and judging the fleet that the playing page is arranging. */
#include "service/served_game.h"

#include "service/page.h"

static bool read_fleet(const sb_ruleset *rules, const json_t *pieces, sb_fleet *fleet) {
    fleet->ship_count = rules->ship_count;
    fleet->mine_count = rules->mine_count;
    bool sound = json_array_size(pieces) == (size_t)sb_fleet_piece_count(fleet);
    for (int i = 0; sound && i < sb_fleet_piece_count(fleet); i++) {
        sb_piece piece = {0};
        sb_cells cells = {{0}};
        sound = sb_page_read_cells(json_array_get(pieces, (size_t)i), rules->width, rules->height,
                                   &cells) &&
                sb_cells_count(&cells) > 0 && sb_piece_of_cells(&cells, &piece);
        if (i < fleet->ship_count) {
            piece.kind = rules->fleet_kinds[i];
            fleet->ships[i] = piece;
            sound = sound && sb_kind_allows(rules, piece.kind, piece);
        } else {
            fleet->mines[i - fleet->ship_count] = piece.corner;
            sound = sound && piece.size == 1;
        }
    }
    return sound;
}

/* The rules stop at a fleet's first fault, so each piece is tried beside each other one. */
static bool piece_is_legal(const sb_ruleset *rules, const sb_fleet *fleet, int index,
                           sb_refusal *refusal) {
    sb_fleet pair;
    sb_fleet_clear(&pair);
    sb_fleet_add(&pair, sb_fleet_piece(fleet, index));
    bool legal = sb_fleet_check_part(rules, &pair, refusal);
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, rules, sb_fleet_piece(fleet, index));
    for (int other = 0; legal && other < sb_fleet_piece_count(fleet); other++) {
        if (other != index && sb_cells_meet_piece(&berth, sb_fleet_piece(fleet, other))) {
            sb_fleet_clear(&pair);
            sb_fleet_add(&pair, sb_fleet_piece(fleet, other));
            sb_fleet_add(&pair, sb_fleet_piece(fleet, index));
            legal = sb_fleet_check_part(rules, &pair, refusal);
        }
    }
    return legal;
}

static json_t *arrangement_of(const sb_ruleset *rules, const sb_fleet *fleet) {
    json_t *pieces = json_array();
    json_t *faults = json_array();
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        pieces = sb_json_append(pieces, sb_page_piece(rules, sb_fleet_piece(fleet, i)));
        sb_refusal refusal;
        if (!piece_is_legal(rules, fleet, i, &refusal)) {
            sb_buffer why = {0};
            text_refusal(&why, rules, &refusal);
            faults = sb_json_append(
                faults, json_pack("{si so}", "piece", i, "why", sb_json_take_text(&why)));
        }
    }
    json_t *places = json_array_size(faults) == 0 ? sb_fleet_text_json(fleet) : json_null();
    return json_pack("{so so so}", "pieces", pieces, "faults", faults, "places", places);
}

json_t *sb_random_arrangement(const sb_ruleset *rules, sb_placer placer, sb_random random) {
    sb_fleet fleet;
    if (placer.complete(placer.context, &(sb_placement){.rules = rules}, &random, &fleet, NULL) !=
        SB_OK) {
        return NULL;
    }
    sb_fleet_fill_kinds(rules, &fleet);
    sb_fleet_sort(&fleet);
    return arrangement_of(rules, &fleet);
}

/* Responds with an `Arrangement` of the body's `pieces`, or if it has none, of a random fleet. */
sb_status sb_handle_fleet(const sb_handling *asked) {
    const sb_ruleset *rules = &sb_served_position(asked->game)->rules;
    const json_t *pieces = json_object_get(asked->body, "pieces");
    if (!pieces) {
        const sb_platform *platform = asked->service->platform;
        uint8_t key[32];
        SB_TRY(platform->random(platform, key, sizeof key, asked->error));
        return sb_respond(
            asked->request, SB_HTTP_OK,
            sb_random_arrangement(rules, asked->services->placer, sb_random_from_key(key)),
            asked->error);
    }
    sb_fleet fleet;
    if (!read_fleet(rules, pieces, &fleet)) {
        return sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE,
                             "'pieces' must list the cells of each ship, in the fleet's order, and "
                             "then of each mine.");
    }
    return sb_respond(asked->request, SB_HTTP_OK, arrangement_of(rules, &fleet), asked->error);
}
