#include "arena/schedule.h"
#include "support/unit.h"

enum { MOST_PLAYERS = 7, MOST_GAMES = 7, NUMBERS = MOST_PLAYERS * MOST_PLAYERS * MOST_GAMES };

static void check_match(int players, uint64_t games, uint64_t shards) {
    uint64_t firsts[MOST_PLAYERS][MOST_PLAYERS] = {{0}};
    bool played[NUMBERS] = {false};
    for (uint64_t shard = 0; shard < shards; shard++) {
        const sb_schedule schedule = {
            .player_count = players, .games = games, .shard = shard, .shard_count = shards};
        sb_outcome last = {0};
        for (uint64_t position = 0; position < sb_schedule_length(&schedule); position++) {
            const sb_outcome game = sb_schedule_game(&schedule, position);
            const sb_schedule single = {
                .player_count = players, .games = 1, .shard_count = 1, .only = game.number};
            const sb_outcome alone = sb_schedule_game(&single, 0);
            require(game.number > last.number && game.number < NUMBERS, "out of order");
            assert_false(played[game.number]);
            assert_memory_equal(game.players, alone.players, sizeof game.players);
            if (game.number % 2 == 0) {
                assert_int_equal(last.number, game.number - 1);
                assert_true(last.players[0] == game.players[1] &&
                            last.players[1] == game.players[0]);
            }
            played[game.number] = true;
            firsts[game.players[SB_SEAT_A]][game.players[SB_SEAT_B]]++;
            last = game;
        }
    }
    for (int player = 0; player < players; player++) {
        int advantage = 0;
        for (int other = 0; other < players; other++) {
            assert_int_equal(firsts[player][other] + firsts[other][player],
                             player == other ? 0 : games);
            advantage += (int)firsts[player][other] - (int)firsts[other][player];
        }
        assert_true(abs(advantage) <= (int)(games % 2));
    }
}

TEST(shards_together_play_each_game_once_with_fair_seats) {
    for (int players = 2; players <= MOST_PLAYERS; players++) {
        for (uint64_t games = 1; games <= MOST_GAMES; games++) {
            for (uint64_t shards = 1; shards <= 9; shards++) {
                check_match(players, games, shards);
            }
        }
    }
}

TEST(a_shard_gets_its_share_of_every_pairing) {
    const sb_schedule schedule = {.player_count = 3, .games = 600, .shard_count = 3};
    int absences[3] = {0};
    for (uint64_t position = 0; position < sb_schedule_length(&schedule); position++) {
        const sb_outcome game = sb_schedule_game(&schedule, position);
        absences[3 - game.players[0] - game.players[1]]++;
    }
    for (int player = 0; player < 3; player++) {
        assert_in_range(absences[player], 150, 250);
    }
}

TEST(series_and_gauntlets_give_each_pairing_its_games_in_runs) {
    for (int form = 0; form < 2 * 4 * 9 * 3; form++) {
        sb_schedule schedule = {.player_count = 4,
                                .gauntlet = form % 2,
                                .series = 1 + (uint64_t)form / 2 % 4,
                                .games = 1 + (uint64_t)form / 8 % 9,
                                .shard_count = 1 + (uint64_t)form / 72};
        uint64_t games[4][4] = {{0}};
        for (; schedule.shard < schedule.shard_count; schedule.shard++) {
            for (uint64_t position = 0; position < sb_schedule_length(&schedule); position++) {
                const sb_outcome game = sb_schedule_game(&schedule, position);
                const sb_outcome next = sb_schedule_game(&schedule, position + 1);
                games[game.players[0]][game.players[1]]++;
                if (sb_schedule_group_left(&schedule, position) > 1) {
                    assert_true(next.number == game.number + 1 &&
                                next.players[0] == game.players[1] &&
                                next.players[1] == game.players[0]);
                    assert_true(sb_schedule_seed(&schedule, 7, game.number) !=
                                sb_schedule_seed(&schedule, 7, next.number));
                } else {
                    assert_int_equal((next.number - 1) % schedule.series, 0);
                }
            }
        }
        for (int later = 1; later < 4; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                assert_int_equal(games[earlier][later] + games[later][earlier],
                                 schedule.gauntlet && earlier > 0 ? 0 : schedule.games);
            }
        }
    }
}

TEST(only_a_pair_shares_a_seed) {
    assert_true(sb_schedule_seed(&(sb_schedule){0}, 7, 1) ==
                sb_schedule_seed(&(sb_schedule){0}, 7, 2));
    assert_true(sb_schedule_seed(&(sb_schedule){0}, 7, 2) !=
                sb_schedule_seed(&(sb_schedule){0}, 7, 3));
    assert_true(sb_schedule_seed(&(sb_schedule){0}, 7, 3) !=
                sb_schedule_seed(&(sb_schedule){0}, 8, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shards_together_play_each_game_once_with_fair_seats),
        cmocka_unit_test(a_shard_gets_its_share_of_every_pairing),
        cmocka_unit_test(series_and_gauntlets_give_each_pairing_its_games_in_runs),
        cmocka_unit_test(only_a_pair_shares_a_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
