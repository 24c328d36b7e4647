#include "arena/schedule.h"

#include "game/session.h"

static uint64_t groups_in_round(const sb_schedule *schedule) {
    const uint64_t players = (uint64_t)schedule->player_count;
    if (schedule->late) {
        return schedule->gauntlet ? 1 : players - 1;
    }
    return schedule->gauntlet ? players - 1 : players * (players - 1) / 2;
}

/* How many of the first `rounds` rounds' groups are this shard's. */
static uint64_t own_groups(const sb_schedule *schedule, uint64_t rounds) {
    const uint64_t groups = rounds * groups_in_round(schedule);
    return (groups + schedule->shard_count - 1 - schedule->shard) / schedule->shard_count;
}

uint64_t sb_schedule_length(const sb_schedule *schedule) {
    const uint64_t size = sb_group_size(schedule->series);
    const uint64_t whole = own_groups(schedule, schedule->games / size);
    const uint64_t cut = own_groups(schedule, schedule->games / size + 1) - whole;
    return schedule->only ? 1 : whole * size + cut * (schedule->games % size);
}

typedef struct group_place {
    uint64_t group; /* among the shard's own */
    uint64_t index;
    uint64_t size;
} group_place;

static group_place place_of(const sb_schedule *schedule, uint64_t position) {
    const uint64_t size = sb_group_size(schedule->series);
    const uint64_t whole = own_groups(schedule, schedule->games / size);
    const uint64_t rest = schedule->games % size;
    if (position < whole * size || rest == 0) {
        return (group_place){position / size, position % size, size};
    }
    position -= whole * size;
    return (group_place){whole + position / rest, position % rest, rest};
}

uint64_t sb_schedule_group_left(const sb_schedule *schedule, uint64_t position) {
    const group_place place = place_of(schedule, position);
    return schedule->only ? 1 : place.size - place.index;
}

sb_outcome sb_schedule_game(const sb_schedule *schedule, uint64_t position) {
    const group_place place = place_of(schedule, position);
    const uint64_t group = schedule->shard + place.group * schedule->shard_count;
    const uint64_t number = group * sb_group_size(schedule->series) + place.index + 1;
    return sb_schedule_numbered(schedule, schedule->only ? schedule->only : number);
}

sb_outcome sb_schedule_numbered(const sb_schedule *schedule, uint64_t number) {
    sb_outcome game = {.number = number, .series = (uint16_t)schedule->series};
    const uint64_t per_round = groups_in_round(schedule);
    const uint64_t group = (number - 1) / sb_group_size(schedule->series);
    /* Later rounds start somewhere else in the list, or a shard could get only the slow players. */
    const uint64_t shift = sb_scramble(group / per_round) % per_round;
    /* The list is 0-1, 0-2, 1-2, 0-3 and so on; a gauntlet's is 0-1, 0-2, 0-3. */
    const uint64_t listed = (group + shift) % per_round;
    uint64_t earlier = schedule->gauntlet ? 0 : listed;
    uint64_t later = schedule->late       ? (uint64_t)schedule->player_count - 1
                     : schedule->gauntlet ? listed + 1
                                          : 1;
    while (earlier >= later) {
        earlier -= later++;
    }
    /* Alternating shares out the first move of a last round that has no second games. */
    const bool earlier_starts = (earlier + later) % 2 == game.number % 2;
    game.players[SB_SEAT_A] = (uint16_t)(earlier_starts ? earlier : later);
    game.players[SB_SEAT_B] = (uint16_t)(earlier_starts ? later : earlier);
    return game;
}

uint64_t sb_schedule_seed(const sb_schedule *schedule, uint64_t match_seed, uint64_t number) {
    return sb_game_seed(match_seed,
                        schedule->series || schedule->unshared ? number : (number + 1) / 2);
}
