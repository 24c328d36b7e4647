#include "support/twins.h"

#include "rules/hidden/layout_search.h"
#include "support/games.h"
#include "support/unit.h"

static bool find_other_fleet(const sb_referee *game, sb_seat seat, sb_random *random,
                             sb_fleet *other) {
    sb_evidence evidence;
    sb_evidence_of(&game->position, seat, &evidence);
    for (int i = 0; i < 4; i++) {
        long steps = SB_ANSWER_STEPS;
        sb_fleet_clear(other);
        const sb_status status = sb_repair_layout(&evidence, random, &steps, other);
        require(status != SB_INVALID, "no layout fits a game that was played");
        if (status == SB_OK && !sb_fleet_contains(other, &game->fleets[seat])) {
            return true;
        }
    }
    return false;
}

sb_referee *twin_game(const sb_referee *game, sb_seat seat, sb_random *random) {
    sb_fleet other;
    if (!game->position.placed[seat] || !find_other_fleet(game, seat, random, &other)) {
        return NULL;
    }
    sb_referee *twin = NULL;
    assert_ok(sb_referee_new(&game->position.rules, &twin, &error));
    sb_referee_start(twin, &game->position.rules, game->position.terms);
    for (int i = 0; i < sb_referee_event_count(game); i++) {
        sb_played_move event;
        sb_referee_event(game, i, &event);
        if (event.action.kind == SB_MOVE_PLACE && event.action.seat == seat) {
            event.action.layout = other;
        }
        sb_refusal refusal;
        require(sb_referee_accept(twin, &event.action, event.shots, &refusal) == SB_OK,
                "event %d: %s", i, sb_refusal_pattern(refusal.kind));
    }
    return twin;
}

bool random_twins(const sb_ruleset *rules, sb_seat seat, sb_random *random, sb_referee *twins[2]) {
    twins[0] = random_game(rules, random);
    const int events = sb_random_below(random, sb_referee_event_count(twins[0]));
    sb_referee_rewind(twins[0], events, twins[0]);
    twins[1] = twins[0]->position.phase == SB_FIRING ? twin_game(twins[0], seat, random) : NULL;
    if (!twins[1]) {
        sb_referee_free(twins[0]);
    }
    return twins[1] != NULL;
}
