#include "support/scripts.h"
#include "rules/notation.h"

#include "rules/fleet.h"
#include "support/unit.h"

#include <stdio.h>

static void note_line(void *context, sb_seat seat, const char *text, size_t size) {
    (void)seat;
    sb_buffer_add(context, text, size);
    sb_buffer_text(context, "\n");
}

sb_launch launch_of(const char *text, const sb_ruleset *rules, sb_seat seat, sb_buffer *printed) {
    return (sb_launch){.source = {.text = text, .size = strlen(text), .label = "bots/my.lua"},
                       .api = strstr(text, "api = 1")   ? 1
                              : strstr(text, "api = 2") ? 2
                                                        : SB_API,
                       .budget = SB_DEFAULT_BUDGET,
                       .rules = rules,
                       .seat = seat,
                       .script_random = sb_random_from_seed(1),
                       .helper_random = sb_random_from_seed(2),
                       .log = {printed ? note_line : NULL, printed}};
}

sb_referee *game_after(const sb_ruleset *rules, const char *actions) {
    sb_referee *game;
    assert_ok(sb_referee_new(rules, &game, &error));
    for (const char *at = actions; *at; at += *at == ';') {
        const size_t size = strcspn(at, ";");
        sb_fleet pieces = {0};
        assert_int_equal(sb_scan_layout(at, size, &pieces), size);
        at += size;
        sb_move action = {.kind = SB_MOVE_PLACE, .seat = game->position.turn, .layout = pieces};
        if (game->position.phase == SB_REVEALING) {
            action.kind = SB_MOVE_REVEAL;
            action.revealed = pieces.ships[0].corner;
        } else if (game->position.phase == SB_FIRING) {
            action.kind = SB_MOVE_FIRE;
            action.volley.count = pieces.ship_count;
            for (int i = 0; i < pieces.ship_count; i++) {
                action.volley.cells[i] = pieces.ships[i].corner;
            }
        }
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
    return game;
}

#define RUSSIAN_LAYOUT "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5"

sb_referee *russian_opening(void) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    return game_after(&rules, RUSSIAN_LAYOUT ";" RUSSIAN_LAYOUT);
}

sb_move action_of(sb_player *player, const sb_referee *game) {
    const sb_view view = sb_referee_view(game, game->position.turn);
    sb_move action = {0};
    assert_ok(player->act(player, &view, &action, &error));
    return action;
}

sb_engine *new_engine(void) {
    sb_engine *engine;
    assert_ok(sb_host_new(&engine, &error));
    return engine;
}

trial try_script(const char *text, const sb_referee *game, sb_budget budget) {
    sb_buffer printed = {0};
    sb_launch launch = launch_of(text, &game->position.rules, game->position.turn, &printed);
    launch.budget = budget;
    sb_engine *engine = new_engine();
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    trial result = {.action = action_of(player, game)};
    result.peak = player->peak;
    result.report = player->report;
    snprintf(result.printed, sizeof result.printed, "%s", sb_buffer_string(&printed));
    player->free(player);
    engine->free(engine);
    sb_buffer_free(&printed);
    return result;
}

trial try_fire(const char *body, const sb_referee *game, sb_budget budget) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "return { fire = function(view)\n%s\nend }", body);
    const trial result = try_script(sb_buffer_string(&text), game, budget);
    sb_buffer_free(&text);
    return result;
}

trial run_lua_in(const sb_referee *game, const char *body) {
    sb_buffer text = {0};
    sb_buffer_printf(&text,
                     "local first = true return { fire = function(view) local cell = "
                     "sea.copy(view).targets[1] if first then first = false\n%s\nend return cell "
                     "end }",
                     body);
    const trial result = try_script(sb_buffer_string(&text), game, SB_DEFAULT_BUDGET);
    sb_buffer_free(&text);
    require(result.action.kind == SB_MOVE_FIRE, "%s", result.report.text);
    return result;
}

trial run_lua(const char *body) {
    sb_referee *game = russian_opening();
    const trial result = run_lua_in(game, body);
    sb_referee_free(game);
    return result;
}

char *read_lua_file(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/unit/host/%s", SOURCE_DIR, name);
    FILE *file = fopen(path, "r");
    require(file, "cannot open %s", path);
    char *text = NULL;
    size_t capacity = 0;
    require(getdelim(&text, &capacity, '\0', file) > 0, "cannot read %s", path);
    fclose(file);
    return text;
}
