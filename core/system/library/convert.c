#include "library/convert.h"

#include "base/error.h"

#include <string.h>

sb_status sb_import_rules(const sb_rules *rules, sb_ruleset *inner, sb_error *error) {
    *inner = (sb_ruleset){.width = rules->width,
                          .height = rules->height,
                          .touching = rules->touching,
                          .mine_count = rules->mine_count,
                          .mine_effect = rules->mine_effect,
                          .ship_count = rules->ship_count};
    if (rules->ship_count <= SB_MAX_SHIPS && rules->ship_count > 0) {
        sb_ruleset_set_sizes(inner, rules->fleet, rules->ship_count);
    }
    if (rules->salvo < SB_SALVO_SHIPS || rules->salvo > SB_MAX_CELLS) {
        return sb_fail(error, SB_INVALID, "the salvo is %d, but must be %d to %d", rules->salvo,
                       SB_SALVO_SHIPS, SB_MAX_CELLS);
    }
    sb_rule_set(sb_find_rule("salvo"), inner, rules->salvo);
    sb_rule_set(sb_find_rule("shoot_again"), inner, rules->shoot_again);
    SB_TRY(sb_ruleset_check(inner, error));
    return memcmp(inner->fleet, rules->fleet, (size_t)rules->ship_count) == 0
               ? SB_OK
               : sb_fail(error, SB_INVALID, "the fleet must be listed longest first");
}

sb_rules sb_export_rules(const sb_ruleset *inner) {
    sb_rules rules = {.width = inner->width,
                      .height = inner->height,
                      .ship_count = inner->ship_count,
                      .touching = inner->touching,
                      .salvo = sb_salvo(inner, SB_SEAT_A),
                      .shoot_again = sb_shoots_again(inner, SB_SEAT_A),
                      .mine_count = inner->mine_count,
                      .mine_effect = inner->mine_effect};
    memcpy(rules.fleet, inner->fleet, (size_t)inner->ship_count);
    return rules;
}

static bool import_layout(const sb_layout *layout, sb_fleet *fleet) {
    if (layout->ship_count < 0 || layout->ship_count > SB_MAX_SHIPS) {
        return false;
    }
    fleet->ship_count = layout->ship_count;
    fleet->mine_count = layout->mine_count;
    for (int i = 0; i < layout->ship_count; i++) {
        const sb_ship ship = layout->ships[i];
        /* One that is too long for any grid stays so. */
        const int size = ship.length > SB_MAX_SIDE ? SB_MAX_SIDE + 1 : ship.length;
        fleet->ships[i] = sb_straight_piece(ship.start, size, ship.down);
    }
    memcpy(fleet->mines, layout->mines, sizeof fleet->mines);
    return true;
}

bool sb_import_action(const sb_action *action, sb_move *move) {
    /* The public kinds are the first of the inner ones. */
    sb_move_start(move, (sb_move_kind)action->kind, action->seat);
    switch (action->kind) {
    case SB_PLACE:
        return import_layout(&action->layout, &move->layout);
    case SB_FIRE:
        move->volley = action->volley;
        return true;
    case SB_REVEAL:
        move->revealed = action->revealed;
        return true;
    case SB_FORFEIT:
        move->forfeit = action->forfeit;
        return (unsigned)action->forfeit <= SB_FORFEIT_MEMORY;
    case SB_HINT:
    case SB_RESIGN:
        return true;
    }
    return false;
}

static sb_ship export_ship(sb_piece piece) {
    return (sb_ship){piece.corner, piece.size, piece.height > 1};
}

void sb_export_event(const sb_played_move *played, sb_event *event) {
    const sb_move *move = &played->action;
    sb_action *action = &event->action;
    action->kind = (sb_action_kind)move->kind;
    action->seat = move->seat;
    if (move->kind == SB_MOVE_PLACE) {
        action->layout.ship_count = move->layout.ship_count;
        action->layout.mine_count = move->layout.mine_count;
        for (int i = 0; i < move->layout.ship_count; i++) {
            action->layout.ships[i] = export_ship(move->layout.ships[i]);
        }
        memcpy(action->layout.mines, move->layout.mines, sizeof move->layout.mines);
    } else if (move->kind == SB_MOVE_FIRE) {
        action->volley = move->volley;
        for (int i = 0; i < move->volley.count; i++) {
            const sb_reply *reply = &played->shots[i];
            event->shots[i] =
                (sb_shot){reply->cell, reply->answer, reply->backfire, export_ship(reply->ship)};
        }
    } else if (move->kind == SB_MOVE_REVEAL) {
        action->revealed = move->revealed;
    } else if (move->kind == SB_MOVE_FORFEIT) {
        action->forfeit = move->forfeit;
    }
}
