#include "support/scripted.h"

#include "rules/notation.h"
#include "support/games.h"
#include "support/unit.h"

sb_referee *placed_game(const sb_ruleset *rules, const char *fleet_a, const char *fleet_b) {
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(rules, &game, &error));
    sb_move action = {.kind = SB_MOVE_PLACE, .seat = SB_SEAT_A, .layout = layout_of(fleet_a)};
    assert_ok(sb_referee_apply(game, &action, NULL, &error));
    action = (sb_move){.kind = SB_MOVE_PLACE, .seat = SB_SEAT_B, .layout = layout_of(fleet_b)};
    assert_ok(sb_referee_apply(game, &action, NULL, &error));
    return game;
}

/* Returns where the move ends. */
static const char *read_move(const char *text, sb_phase phase, sb_move *action) {
    if (strncmp(text, "hint", strlen("hint")) == 0) {
        action->kind = SB_MOVE_HINT;
        return text + strlen("hint");
    }
    sb_volley volley = {0};
    while (*text && *text != ';') {
        const size_t size = sb_scan_cell(text, strlen(text), &volley.cells[volley.count++]);
        require(size > 0, "\"%s\" is not a move", text);
        text += size + strspn(text + size, " ");
    }
    if (phase == SB_REVEALING) {
        action->kind = SB_MOVE_REVEAL;
        action->revealed = volley.cells[0];
    } else {
        action->kind = SB_MOVE_FIRE;
        action->volley = volley;
    }
    return text;
}

void play_moves(sb_referee *game, const char *moves) {
    while (*moves) {
        sb_move action = {.seat = game->position.turn};
        moves = read_move(moves, game->position.phase, &action);
        moves += strspn(moves, "; ");
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
}
