#include "rules/referee.h"

#include "base/error.h"
#include "rules/older_formats.h"

#include <string.h>

static void forget_fleet(sb_referee *game, sb_seat seat) {
    sb_fleet_clear(&game->fleets[seat]);
    sb_fleet_clear(&game->fitting.layouts[seat]);
    game->seals[seat] = game->salts[seat] = (sb_hex){""};
}

void sb_referee_start(sb_referee *game, const sb_ruleset *rules, sb_terms terms) {
    forget_fleet(game, SB_SEAT_A);
    forget_fleet(game, SB_SEAT_B);
    game->fitting.steps = SB_GAME_STEPS;
    sb_position_start(&game->position, rules, terms);
}

sb_view sb_referee_view(const sb_referee *game, sb_seat seat) {
    return sb_position_view(&game->position, seat,
                            game->position.placed[seat] ? &game->fleets[seat] : NULL);
}

static void keep_fleet(sb_referee *game, sb_seat seat, const sb_fleet *fleet) {
    game->fleets[seat] = *fleet;
    sb_fleet_make_canonical(&game->position.rules, &game->fleets[seat]);
    game->occupied[seat] = sb_fleet_ship_cells(fleet);
    for (int i = 0; i < fleet->mine_count; i++) {
        sb_cells_add(&game->occupied[seat], fleet->mines[i]);
    }
}

bool sb_referee_confide(sb_referee *game, sb_seat seat, const sb_fleet *fleet, const sb_hex *salt,
                        sb_refusal *refusal) {
    const sb_ruleset *rules = &game->position.rules;
    const bool sealed = game->position.secrecy[seat] == SB_SEALED;
    const sb_hex given = salt ? *salt : (sb_hex){""};
    if (!sb_position_is_unshown(&game->position, seat)) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_NOT_HIDDEN});
    }
    if (!sb_fleet_check(rules, fleet, refusal)) {
        return false;
    }
    if (sealed != (given.hex[0] != '\0')) {
        return sb_refuse(
            refusal, (sb_refusal){.kind = sealed ? SB_REFUSE_NEEDS_SALT : SB_REFUSE_SPARE_SALT});
    }
    sb_fleet canonical = *fleet;
    sb_fleet_make_canonical(rules, &canonical);
    if (sealed && !sb_seal_fits(&game->seals[seat], seat, &given, &canonical)) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_BROKEN_SEAL});
    }
    if (!sb_fleet_bears_out(&game->position, seat, &canonical, refusal)) {
        return false;
    }
    keep_fleet(game, seat, &canonical);
    game->salts[seat] = given;
    return true;
}

/* Keeps a showing that has been refused, if it is what was sealed: the refusal is then a lie's. */
static bool keep_lie(sb_referee *game, const sb_move *showing) {
    const sb_seat seat = showing->seat;
    if (sb_has_old_endings(&game->position) || game->position.secrecy[seat] != SB_SEALED ||
        !showing->proof.hex[0]) {
        return false;
    }
    /* A fleet that breaks the rules may have no canonical order, so its own is tried too. */
    sb_fleet sealed = showing->layout;
    if (sb_fleet_check(&game->position.rules, &sealed, &(sb_refusal){0}) ||
        !sb_seal_fits(&game->seals[seat], seat, &showing->proof, &sealed)) {
        sb_fleet_make_canonical(&game->position.rules, &sealed);
    }
    if (!sb_seal_fits(&game->seals[seat], seat, &showing->proof, &sealed)) {
        return false;
    }
    game->lies[seat] = sealed;
    game->salts[seat] = showing->proof;
    return true;
}

static bool check_move(const sb_referee *game, const sb_move *move, sb_refusal *refusal) {
    const sb_view view = sb_referee_view(game, move->seat == SB_SEAT_B ? SB_SEAT_B : SB_SEAT_A);
    return sb_view_check(&view, move, refusal);
}

bool sb_referee_ask(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                    sb_question *question, sb_refusal *refusal) {
    sb_reply replies[SB_MAX_CELLS];
    sb_fitting_layouts found = game->fitting;
    const sb_position *position = &game->position;
    const sb_fleet *const *fleets = SB_FLEETS_AT_HAND(game);
    if (!check_move(game, move, refusal) ||
        !sb_resolve_call(position, fleets, &move->volley, claims, replies, question, refusal)) {
        return false;
    }
    const sb_entry entry = sb_call_entry(position, &move->volley, replies, question);
    const sb_status status =
        sb_check_consistency(position, fleets, entry, replies, &found, refusal);
    return status == SB_NO_MEMORY ? sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_NO_MEMORY})
                                  : status != SB_ILLEGAL;
}

/* Nearly every volley of nearly every game: at a fleet that is at hand, with no totals, mine or
 * unfired cell, and with no claim at fault. False for any other, which sb_resolve_call takes. */
static bool resolve_quickly(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                            sb_reply *replies) {
    const sb_ruleset *rules = &game->position.rules;
    const sb_seat target = sb_other_seat(move->seat);
    const sb_board *board = &game->position.boards[target];
    sb_cells shot = board->shot;
    int unhit = rules->ship_cells - board->hit_count;
    bool usual = sb_referee_fleet(game, target) && !rules->totals;
    for (int i = 0; usual && i < move->volley.count; i++) {
        const sb_cell cell = move->volley.cells[i];
        usual = unhit > 0;
        replies[i] = (sb_reply){.cell = cell, .answer = SB_MISS};
        if (sb_cells_has(&game->occupied[target], cell)) {
            replies[i] = sb_fleet_answer(rules, &game->fleets[target], &shot, cell);
            sb_reply_withhold(rules, &replies[i]);
            usual &= replies[i].answer != SB_MINE;
            unhit--;
        }
        usual &= !claims || claims[i].answer == SB_UNANSWERED ||
                 (!claims[i].pooled && claims[i].backfire == SB_UNFIRED &&
                  sb_reply_is_true(&claims[i], &replies[i]));
    }
    return usual;
}

/* Takes in the move's secrets, and fills in what is public of it. */
static bool admit(sb_referee *game, const sb_move *move, const sb_reply *claims, sb_entry *entry,
                  sb_reply *replies, sb_refusal *refusal) {
    sb_question question;
    switch (move->kind) {
    case SB_MOVE_PLACE:
        entry->secrecy = (uint8_t)move->secrecy;
        if (move->secrecy == SB_RECORDED) {
            keep_fleet(game, move->seat, &move->layout);
        } else if (move->secrecy == SB_SEALED) {
            game->seals[move->seat] = move->proof;
        }
        return true;
    case SB_MOVE_FIRE:
        entry->shot_count = (uint16_t)move->volley.count;
        if (resolve_quickly(game, move, claims, replies)) {
            return true;
        }
        return sb_resolve_call(&game->position, SB_FLEETS_AT_HAND(game), &move->volley, claims,
                               replies, &question, refusal) &&
               (question.kind == SB_ASK_NOTHING ||
                sb_refuse_cell(refusal, SB_REFUSE_UNANSWERED, move->volley.cells[question.index]));
    case SB_MOVE_REVEAL:
        entry->revealed = move->revealed;
        return true;
    case SB_MOVE_FORFEIT:
        entry->forfeit = (uint8_t)move->forfeit;
        return true;
    case SB_MOVE_SHOW:
        entry->lie = !sb_referee_confide(game, move->seat, &move->layout, &move->proof, refusal);
        return !entry->lie || keep_lie(game, move);
    default:
        return true;
    }
}

sb_status sb_referee_accept(sb_referee *game, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal) {
    sb_entry entry = {.kind = (uint8_t)move->kind, .seat = (uint8_t)move->seat};
    sb_reply replies[SB_MAX_CELLS];
    if (!check_move(game, move, refusal) || !admit(game, move, claims, &entry, replies, refusal)) {
        return SB_ILLEGAL;
    }
    if ((entry.kind == SB_MOVE_FIRE || entry.kind == SB_MOVE_REVEAL) &&
        !(sb_referee_fleet(game, SB_SEAT_A) && sb_referee_fleet(game, SB_SEAT_B))) {
        sb_fitting_layouts found = game->fitting;
        const sb_status status = sb_check_consistency(&game->position, SB_FLEETS_AT_HAND(game),
                                                      entry, replies, &found, refusal);
        if (status != SB_OK && status != SB_LIMIT) {
            return status;
        }
        entry.unsettled = status == SB_LIMIT;
        game->fitting = found;
    }
    sb_position_advance(&game->position, &entry, replies);
    return SB_OK;
}

void sb_referee_event(const sb_referee *game, int index, sb_played_move *event) {
    const sb_entry *entry = &game->position.log.entries[index];
    sb_move *move = &event->action;
    sb_move_start(move, (sb_move_kind)entry->kind, (sb_seat)entry->seat);
    move->secrecy = (sb_secrecy)entry->secrecy;
    if (move->kind == SB_MOVE_PLACE && move->secrecy != SB_RECORDED) {
        move->proof = game->seals[move->seat];
    } else if (move->kind == SB_MOVE_PLACE || move->kind == SB_MOVE_SHOW) {
        move->layout = entry->lie ? game->lies[move->seat] : game->fleets[move->seat];
        move->proof = game->salts[move->seat];
    } else if (move->kind == SB_MOVE_FIRE) {
        move->volley.count = entry->shot_count;
        for (int i = 0; i < entry->shot_count; i++) {
            event->shots[i] = game->position.log.shots[entry->first_shot + i];
            move->volley.cells[i] = event->shots[i].cell;
        }
    } else if (move->kind == SB_MOVE_REVEAL) {
        move->revealed = entry->revealed;
    } else if (move->kind == SB_MOVE_FORFEIT) {
        move->forfeit = (sb_forfeit)entry->forfeit;
    }
}

void sb_referee_rewind(const sb_referee *game, int events, sb_referee *past) {
    memmove(past, game, offsetof(sb_referee, position));
    past->fitting.steps = SB_GAME_STEPS;
    sb_position_rewind(&game->position, events, &past->position);
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (!past->position.placed[seat]) {
            forget_fleet(past, (sb_seat)seat);
        }
    }
}
