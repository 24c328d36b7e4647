#include "rules/referee.h"

#include "base/error.h"
#include "rules/fleet.h"
#include "rules/ruleset.h"

#include <stdlib.h>
#include <string.h>

sb_status sb_game_new(const sb_rules *rules, sb_game **game, sb_error *error) {
    *game = NULL;
    SB_TRY(sb_rules_check(rules, error));
    *game = malloc(sizeof **game);
    if (!*game) {
        return sb_fail_memory(error);
    }
    sb_game_restart(*game, rules);
    return SB_OK;
}

void sb_game_free(sb_game *game) {
    free(game);
}

void sb_game_restart(sb_game *game, const sb_rules *rules) {
    const sb_rules kept = *rules; /* `rules` may be the game's own */
    memset(game, 0, offsetof(sb_game, log.entries));
    game->rules = kept;
    sb_board_start(&game->sides[SB_SEAT_A].board, &kept);
    sb_board_start(&game->sides[SB_SEAT_B].board, &kept);
}

void sb_game_sideline(sb_game *game, sb_seat seat) {
    /* The other seat has a turn for each cell at most, and skips one for each mine. */
    game->sides[seat].turns_owed = 2 * SB_MAX_CELLS;
}

sb_phase sb_game_phase(const sb_game *game) {
    return game->phase;
}

sb_seat sb_game_turn(const sb_game *game) {
    return game->turn;
}

sb_seat sb_game_winner(const sb_game *game) {
    return game->winner;
}

int sb_game_allowance(const sb_game *game) {
    return game->phase == SB_FIRING ? game->allowance : 0;
}

sb_view sb_game_view(const sb_game *game, sb_seat seat) {
    const sb_board *enemy = &game->sides[sb_other_seat(seat)].board;
    const int allowance = game->turn == seat ? sb_game_allowance(game) : 0;
    return (sb_view){
        .rules = &game->rules,
        .seat = seat,
        .layout = &game->sides[seat].layout,
        .own = &game->sides[seat].board,
        .enemy = enemy,
        .log = &game->log,
        .phase = game->phase,
        .turn = game->turn,
        .reason = game->reason,
        .required = allowance < enemy->open_count ? allowance : enemy->open_count,
        .allowance = allowance,
        .reveals_owed = game->reveals_owed,
        .turns_owed = {game->sides[SB_SEAT_A].turns_owed, game->sides[SB_SEAT_B].turns_owed},
    };
}

void sb_game_event(const sb_game *game, int index, sb_event *event) {
    const sb_entry *entry = &game->log.entries[index];
    sb_action *action = &event->action;
    action->kind = (sb_action_kind)entry->kind;
    action->seat = (sb_seat)entry->seat;
    switch (action->kind) {
    case SB_PLACE:
        action->layout = game->sides[action->seat].layout;
        break;
    case SB_FIRE:
        action->volley.count = entry->shot_count;
        for (int i = 0; i < entry->shot_count; i++) {
            event->shots[i] = game->log.shots[entry->first_shot + i];
            action->volley.cells[i] = event->shots[i].cell;
        }
        break;
    case SB_REVEAL:
        action->revealed = entry->revealed;
        break;
    case SB_FORFEIT:
        action->forfeit = (sb_forfeit)entry->forfeit;
        break;
    case SB_HINT:
    case SB_RESIGN:
        break;
    }
}

void sb_game_rewind(const sb_game *game, int events, sb_game *past) {
    sb_game_restart(past, &game->rules);
    for (int i = 0; i < events; i++) {
        sb_event event;
        sb_game_event(game, i, &event);
        sb_game_apply(past, &event.action, NULL, NULL);
    }
}
