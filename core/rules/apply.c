/* What each accepted action does to a game. */
#include "rules/referee.h"

#include "rules/fleet.h"

static void end_game(sb_game *game, sb_seat winner) {
    game->phase = SB_OVER;
    game->winner = winner;
    game->reveals_owed = 0;
}

static void pass_turn(sb_game *game) {
    const sb_seat previous = game->turn;
    game->turn = sb_other_seat(previous);
    while (game->sides[game->turn].turns_owed > 0) {
        game->sides[game->turn].turns_owed--;
        game->turn = sb_other_seat(game->turn);
    }
    game->phase = SB_FIRING;
    game->reason = game->turn == previous ? SB_TURN_ENEMY_SKIPPED : SB_TURN_USUAL;
    const int salvo = game->rules.salvo;
    game->allowance = salvo == SB_SALVO_SHIPS ? game->sides[game->turn].board.afloat_count
                      : salvo == SB_SALVO_OFF ? 1
                                              : salvo;
}

/* Reveals still owed come before the turn passes, as far as there are cells to give. */
static void end_turn(sb_game *game) {
    const int secret_cells = game->sides[game->turn].secret_cells;
    if (game->reveals_owed > secret_cells) {
        game->reveals_owed = secret_cells;
    }
    if (game->reveals_owed > 0) {
        game->phase = SB_REVEALING;
    } else {
        pass_turn(game);
    }
}

static void place(sb_game *game, const sb_layout *layout) {
    sb_side *side = &game->sides[game->turn];
    side->layout = *layout;
    sb_layout_sort(&side->layout);
    for (int index = 0; index < layout->ship_count; index++) {
        const sb_ship ship = side->layout.ships[index];
        for (int i = 0; i < ship.length; i++) {
            side->occupant[sb_ship_cell(ship, i)] = (uint8_t)(index + 1);
        }
        side->unhit[index] = ship.length;
        side->secret_cells += ship.length;
    }
    for (int i = 0; i < layout->mine_count; i++) {
        side->occupant[layout->mines[i]] = SB_MINE_HERE;
    }
    if (game->turn == SB_SEAT_A) {
        game->turn = SB_SEAT_B;
    } else {
        pass_turn(game);
    }
}

/* Shoots an unshot cell of `target`'s grid, for the enemy or for a backfire. */
static sb_answer strike(sb_game *game, sb_seat target, sb_shot *shot) {
    sb_side *side = &game->sides[target];
    const int occupant = side->occupant[shot->cell];
    sb_answer answer = occupant == SB_MINE_HERE ? SB_MINE : SB_MISS;
    if (occupant != SB_EMPTY_SEA && occupant != SB_MINE_HERE) {
        side->secret_cells -= sb_board_mark(&side->board, shot->cell) == SB_MARK_UNKNOWN;
        answer = --side->unhit[occupant - 1] > 0 ? SB_HIT : SB_SUNK;
    }
    if (answer == SB_SUNK) {
        shot->ship = side->layout.ships[occupant - 1];
    }
    sb_board_note(&side->board, &game->rules, shot->cell, answer, shot->ship);
    if (side->board.afloat_count == 0) {
        end_game(game, sb_other_seat(target));
    }
    return answer;
}

static void explode_mine(sb_game *game, sb_shot *shot) {
    sb_side *shooter = &game->sides[game->turn];
    switch (game->rules.mine_effect) {
    case SB_MINE_REVEAL:
        game->reveals_owed++;
        break;
    case SB_MINE_SKIP_TURN:
        shooter->turns_owed++;
        break;
    case SB_MINE_BACKFIRE:
        if (!sb_mark_is_shot(sb_board_mark(&shooter->board, shot->cell))) {
            shot->backfire = (uint8_t)strike(game, game->turn, shot);
        }
        break;
    }
}

static void fire(sb_game *game, const sb_volley *volley) {
    int hits = 0;
    bool struck_mine = false;
    for (int i = 0; i < volley->count; i++) {
        sb_shot *shot = &game->log.shots[game->log.shot_count++];
        *shot = (sb_shot){.cell = volley->cells[i]};
        if (game->phase != SB_OVER) {
            shot->answer = (uint8_t)strike(game, sb_other_seat(game->turn), shot);
        }
        hits += shot->answer == SB_HIT || shot->answer == SB_SUNK;
        if (shot->answer == SB_MINE) {
            struck_mine = true;
            explode_mine(game, shot);
        }
    }
    if (game->phase == SB_OVER) {
        return;
    }
    if (game->rules.shoot_again && hits > 0 && !struck_mine) {
        game->allowance = hits;
        game->reason = SB_TURN_SHOOT_AGAIN;
    } else {
        end_turn(game);
    }
}

static void reveal(sb_game *game, sb_cell cell) {
    sb_side *side = &game->sides[game->turn];
    sb_board_reveal(&side->board, cell);
    side->secret_cells--;
    game->reveals_owed--;
    end_turn(game);
}

sb_status sb_game_apply(sb_game *game, const sb_action *action, sb_event *event, sb_error *error) {
    const sb_view view = sb_game_view(game, game->turn);
    sb_refusal refusal;
    if (!sb_view_check(&view, action, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    sb_entry *entry = &game->log.entries[game->log.entry_count++];
    *entry = (sb_entry){.kind = (uint8_t)action->kind, .seat = (uint8_t)action->seat};
    switch (action->kind) {
    case SB_PLACE:
        place(game, &action->layout);
        break;
    case SB_FIRE:
        entry->first_shot = (uint16_t)game->log.shot_count;
        entry->shot_count = (uint16_t)action->volley.count;
        fire(game, &action->volley);
        break;
    case SB_REVEAL:
        entry->revealed = action->revealed;
        reveal(game, action->revealed);
        break;
    case SB_HINT:
        game->log.hint_count++;
        break;
    case SB_FORFEIT:
        entry->forfeit = (uint8_t)action->forfeit;
        end_game(game, sb_other_seat(action->seat));
        break;
    case SB_RESIGN:
        end_game(game, sb_other_seat(action->seat));
        break;
    }
    if (event) {
        sb_game_event(game, game->log.entry_count - 1, event);
    }
    return SB_OK;
}
