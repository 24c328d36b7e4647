#include "service/view.h"

#include "service/events.h"
#include "service/rules.h"
#include "service/sides.h"
#include "service/values.h"
#include "text/text.h"

static json_t *status_of(const page_game *game, const text_players *players) {
    const sb_position *position = game->position;
    if (game->owing >= 0) {
        return json_sprintf(_("%s is to answer."), players->names[game->owing]);
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (sb_position_owes_showing(position, seat)) {
            return json_sprintf(_("%s is to show the fleet."), players->names[seat]);
        }
    }
    sb_buffer text = {0};
    text_turn(&text, players, position);
    return page_take_string(&text);
}

/* The cells that the view's seat may fire at, or give away. */
static json_t *choices_of(const sb_view *view) {
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    if (view->phase == SB_REVEALING && view->turn == view->seat) {
        count = sb_view_revealable(view, cells);
    } else if (view->allowance > 0) {
        const sb_volley none = {0};
        sb_refusal refusal;
        for (sb_cell cell = 0; sb_on_grid(view->rules, cell);
             cell = sb_next_cell(view->rules, cell)) {
            if (sb_view_check_target(view, &none, cell, &refusal)) {
                cells[count++] = cell;
            }
        }
    }
    return page_cells(view->rules, cells, count);
}

static json_t *options_of(const page_game *game) {
    const bool may_act = game->reader >= 0 && game->owing < 0;
    const sb_view view = may_act ? sb_position_view(game->position, (sb_seat)game->reader,
                                                    game->fleets[game->reader])
                                 : (sb_view){0};
    return json_pack("{si si so}", "required", view.required, "allowance", view.allowance,
                     "choices", may_act ? choices_of(&view) : json_array());
}

static json_t *side_of(const page_game *game, sb_seat seat) {
    return page_side(&game->position->rules, &game->position->boards[seat], game->fleets[seat]);
}

json_t *page_view(const page_game *game, int since) {
    const sb_position *position = game->position;
    const text_players players =
        text_players_of(game->names[SB_SEAT_A], game->names[SB_SEAT_B], game->reader);
    const int first = since >= 0 && since <= position->log.entry_count ? since : 0;
    json_t *log = json_array();
    int failed = 0;
    for (int index = first; index < position->log.entry_count; index++) {
        failed |= json_array_append_new(log, page_event(position, &players, index));
    }
    json_t *view =
        json_pack("{so s{ss ss} s{so so} s{sb sb} so si so}", "rules", page_rules(game->variant),
                  "names", "a", players.names[SB_SEAT_A], "b", players.names[SB_SEAT_B], "sides",
                  "a", side_of(game, SB_SEAT_A), "b", side_of(game, SB_SEAT_B), "placed", "a",
                  position->placed[SB_SEAT_A], "b", position->placed[SB_SEAT_B], "log", log,
                  "since", first, "status", status_of(game, &players));
    failed |= json_object_update_new(view, options_of(game));
    return page_unless(failed, view);
}

json_t *page_hint(const sb_ruleset *rules, const sb_hint *hint, const sb_heat *heat) {
    return json_pack("{so so}", "cells", page_cells(rules, hint->cells, hint->count), "heat",
                     page_heat(rules, heat));
}
