#include "arena/schedule.h"

#include "play/streams.h"

static uint64_t pairs_in_a_round(const sb_schedule *schedule) {
    const uint64_t players = (uint64_t)schedule->player_count;
    return players * (players - 1) / 2;
}

/* How many of the first `rounds` rounds' pairs are this shard's. */
static uint64_t own_pairs(const sb_schedule *schedule, uint64_t rounds) {
    const uint64_t pairs = rounds * pairs_in_a_round(schedule);
    return (pairs + schedule->shard_count - 1 - schedule->shard) / schedule->shard_count;
}

uint64_t sb_schedule_length(const sb_schedule *schedule) {
    return schedule->only ? 1
                          : own_pairs(schedule, schedule->games / 2) +
                                own_pairs(schedule, (schedule->games + 1) / 2);
}

static uint64_t number_at(const sb_schedule *schedule, uint64_t position) {
    const uint64_t whole = own_pairs(schedule, schedule->games / 2);
    const bool paired = position < 2 * whole;
    const uint64_t own = paired ? position / 2 : position - whole;
    return 2 * (schedule->shard + own * schedule->shard_count) + 1 + (paired ? position % 2 : 0);
}

sb_outcome sb_schedule_game(const sb_schedule *schedule, uint64_t position) {
    sb_outcome game = {.number = schedule->only ? schedule->only : number_at(schedule, position)};
    const uint64_t per_round = pairs_in_a_round(schedule);
    const uint64_t pair = (game.number - 1) / 2;
    /* Later rounds start somewhere else in the list, or a shard could get only the slow players. */
    const uint64_t shift = sb_scramble(pair / per_round) % per_round;
    /* The list is 0-1, 0-2, 1-2, 0-3 and so on. */
    uint64_t earlier = (pair + shift) % per_round;
    uint64_t later = 1;
    while (earlier >= later) {
        earlier -= later++;
    }
    /* Alternating shares out the first move of a last round that has no second games. */
    const bool earlier_starts = (earlier + later) % 2 == game.number % 2;
    game.players[SB_SEAT_A] = (uint16_t)(earlier_starts ? earlier : later);
    game.players[SB_SEAT_B] = (uint16_t)(earlier_starts ? later : earlier);
    return game;
}

uint64_t sb_schedule_seed(uint64_t match_seed, uint64_t number) {
    return sb_game_seed(match_seed, (number + 1) / 2);
}
