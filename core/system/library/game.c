#include "seabattle/game.h"

#include "base/error.h"
#include "library/convert.h"
#include "rules/referee.h"

#include <stdlib.h>

struct sb_game {
    sb_referee referee;
};

sb_rules sb_rules_default(void) {
    const sb_ruleset rules = sb_ruleset_default();
    return sb_export_rules(&rules);
}

sb_status sb_game_new(const sb_rules *rules, sb_game **game, sb_error *error) {
    sb_ruleset inner;
    *game = NULL;
    SB_TRY(sb_import_rules(rules, &inner, error));
    *game = malloc(sizeof **game);
    if (!*game) {
        return sb_fail_memory(error);
    }
    sb_referee_start(&(*game)->referee, &inner, (sb_terms){.format = 1});
    return SB_OK;
}

void sb_game_free(sb_game *game) {
    free(game);
}

sb_status sb_game_apply(sb_game *game, const sb_action *action, sb_event *event, sb_error *error) {
    sb_played_move played;
    if (!sb_import_action(action, &played.action)) {
        return sb_refusal_fail(&(sb_refusal){.kind = SB_REFUSE_MALFORMED}, error);
    }
    SB_TRY(sb_referee_apply(&game->referee, &played.action, event ? &played : NULL, error));
    if (event) {
        sb_export_event(&played, event);
    }
    return SB_OK;
}

sb_phase sb_game_phase(const sb_game *game) {
    return game->referee.position.phase;
}

sb_seat sb_game_turn(const sb_game *game) {
    return game->referee.position.turn;
}

sb_seat sb_game_winner(const sb_game *game) {
    return game->referee.position.winner;
}

int sb_game_allowance(const sb_game *game) {
    return sb_game_phase(game) == SB_FIRING ? game->referee.position.allowance : 0;
}
