/* The shipped opponents under random combinations of every rule. */
#include "formats/lookup.h"
#include "support/scripts.h"
#include "support/unit.h"

enum { ROUNDS = 150 };

/* One game against random moves. `memory` holds what the script kept from the game before. */
static void play(sb_engine *engine, sb_launch *launch, sb_buffer *memory, sb_random *random) {
    sb_referee *game = game_after(launch->rules, "");
    sb_player *player;
    launch->script_random = sb_random_from_seed(sb_random_next(random));
    launch->memory = (sb_memory){memory->bytes, memory->size};
    assert_ok(engine->launch(engine, launch, &player, &error));
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move move = {.kind = SB_MOVE_HINT};
        if (view.seat == launch->seat) {
            move = action_of(player, game);
            require(move.kind != SB_MOVE_FORFEIT, "%s", player->report.text);
        }
        for (int i = 0; move.kind == SB_MOVE_FIRE && i < move.volley.count; i++) {
            assert_true(sb_mark_is_open(sb_board_mark(view.enemy, move.volley.cells[i])));
        }
        /* That includes whatever the script left to chance. */
        while (!sb_view_check(&view, &move, &(sb_refusal){0}) || move.kind > SB_MOVE_REVEAL) {
            random_action(&view, random, &move);
        }
        assert_ok(sb_referee_apply(game, &move, NULL, &error));
    }
    const sb_view view = sb_referee_view(game, launch->seat);
    const sb_fleet *shown = sb_random_below(random, 2) ? &game->fleets[!launch->seat] : NULL;
    sb_memory kept;
    assert_ok(player->finish(player, &view, shown, &kept, &error));
    require(!player->finish_failed, "%s", player->report.text);
    sb_buffer_clear(memory);
    sb_buffer_add(memory, kept.bytes ? kept.bytes : "", kept.size);
    player->free(player);
    sb_referee_free(game);
}

static void play_every_rule(const char *name, const char *options, int games_each) {
    sb_engine *engine = new_engine();
    sb_buffer memory = {0}; /* goes on to other grids too, where it must do no harm */
    for (int round = 0; round < ROUNDS; round++) {
        sb_random random = sb_random_from_seed((uint64_t)round);
        const sb_ruleset rules = random_house_rules(7, &random);
        sb_launch launch = launch_of(sb_embedded_find(sb_shipped_opponents, name)->text, &rules,
                                     (sb_seat)(round % 2), NULL);
        launch.options = options;
        for (int game = 0; game < games_each; game++) {
            play(engine, &launch, &memory, &random);
        }
    }
    sb_buffer_free(&memory);
    engine->free(engine);
}

TEST(none_forfeits_or_shoots_at_known_water) {
    play_every_rule("hunter", NULL, 1);
    play_every_rule("density", NULL, 1);
    play_every_rule("admiral", "style=fewest", 1);
    play_every_rule("admiral", NULL, 3);
}

/* An answer on paper that was taken on trust can leave a board that no fleet fits. */
TEST(an_impossible_board_still_gets_a_shot) {
    sb_referee *game = russian_opening();
    for (const sb_embedded *script = sb_shipped_opponents; script->name; script++) {
        sb_buffer text = {0};
        sb_buffer_printf(&text,
                         "local bot = (function() %s end)() local fire = bot.fire "
                         "function bot.fire(view) for cell in pairs(view.enemy) do "
                         "  view.enemy[cell] = 'miss' end "
                         "view.enemy.E5, view.enemy.A1, view.targets = 'unknown', 'hit', {'E5'} "
                         "return fire(view) end return bot",
                         script->text);
        const trial result = try_script(text.bytes, game, SB_DEFAULT_BUDGET);
        require(result.action.kind == SB_MOVE_FIRE, "%s", result.report.text);
        assert_int_equal(result.action.volley.cells[0], cell_of("E5"));
        sb_buffer_free(&text);
    }
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(none_forfeits_or_shoots_at_known_water),
        cmocka_unit_test(an_impossible_board_still_gets_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
