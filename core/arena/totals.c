#include "arena/totals.h"

#include "base/error.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sb_outcome_read(sb_outcome *outcome, const sb_position *game) {
    const sb_log *log = &game->log;
    outcome->result = (uint8_t)game->result;
    outcome->end = (uint8_t)game->end;
    outcome->shots = outcome->volleys = 0;
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        if (entry->kind == SB_MOVE_FIRE && entry->seat == outcome->result) {
            outcome->volleys++;
            for (int i = 0; i < entry->shot_count; i++) {
                if (log->shots[entry->first_shot + i].answer != SB_UNFIRED) {
                    outcome->shots++;
                }
            }
        }
    }
}

void sb_head_to_head_merge(sb_head_to_head *sum, const sb_head_to_head *pairing) {
    for (int result = SB_LOST; result <= SB_WON; result++) {
        sum->games[result] += pairing->games[result];
        sum->singles[result] += pairing->singles[result];
    }
    for (int share = 0; share < SB_SHARES; share++) {
        sum->shares[share] += pairing->shares[share];
    }
    sum->samples += pairing->samples;
    sum->squared_games += pairing->squared_games;
}

uint64_t sb_head_to_head_samples(const sb_head_to_head *pairing, int lowest, int highest) {
    uint64_t sum = SB_WHOLE_SAMPLE / 2;
    for (int share = lowest; share <= highest; share++) {
        sum += pairing->shares[share];
    }
    return sum / SB_WHOLE_SAMPLE;
}

sb_status sb_totals_start(sb_totals *totals, int player_count, sb_error *error) {
    const size_t count = (size_t)player_count;
    /* One more than needed, since calloc may give NULL for nothing. */
    *totals =
        (sb_totals){.player_count = player_count,
                    .scores = calloc(count + 1, sizeof *totals->scores),
                    .head_to_heads = calloc(count * count + 1, sizeof *totals->head_to_heads)};
    return totals->scores && totals->head_to_heads ? SB_OK : sb_fail_memory(error);
}

void sb_totals_free(sb_totals *totals) {
    free(totals->scores);
    free(totals->head_to_heads);
    *totals = (sb_totals){0};
}

static bool follows_in_group(const sb_outcome *first, const sb_outcome *second) {
    return first->match == second->match && first->number % sb_group_size(first->series) != 0 &&
           second->number == first->number + 1 && first->players[0] == second->players[1] &&
           first->players[1] == second->players[0];
}

/* `sign` is 1, or all ones to take the group out again. */
static void count_group(sb_head_to_head *pairing, uint64_t games, uint64_t half_points,
                        uint64_t sign) {
    if (games == 1) {
        pairing->singles[half_points] += sign;
    } else if (games > 1) {
        const uint64_t place = half_points * (SB_SHARES - 1) * SB_WHOLE_SAMPLE / (2 * games);
        const uint64_t above = place % SB_WHOLE_SAMPLE;
        pairing->samples += sign;
        pairing->squared_games += sign * games * games;
        pairing->shares[place / SB_WHOLE_SAMPLE] += sign * (SB_WHOLE_SAMPLE - above);
        pairing->shares[place / SB_WHOLE_SAMPLE + (above > 0)] += sign * above;
    }
}

void sb_totals_add(sb_totals *totals, const sb_outcome *outcome) {
    const uint64_t games = follows_in_group(&totals->last, outcome) ? totals->group_games : 0;
    /* The seats have been swapped since the last game. */
    const uint64_t of_b = games > 0 ? totals->group_half_points : 0;
    const uint64_t before[2] = {2 * games - of_b, of_b};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int player = outcome->players[seat];
        const int result = sb_half_points(outcome, player);
        sb_player_totals *score = &totals->scores[player];
        sb_head_to_head *pairing = sb_totals_head_to_head(totals, player, outcome->players[!seat]);
        score->games[result]++;
        pairing->games[result]++;
        count_group(pairing, games, before[seat], UINT64_MAX);
        count_group(pairing, games + 1, before[seat] + (uint64_t)result, 1);
        if (sb_outcome_forfeit(outcome, seat) >= 0) {
            score->forfeits[sb_outcome_forfeit(outcome, seat)]++;
        } else if (result == SB_WON && outcome->end == SB_END_SUNK) {
            score->sinkings++;
            score->shots += outcome->shots;
        }
    }
    totals->games++;
    totals->has_series |= outcome->series > 0;
    totals->last = *outcome;
    totals->group_games = games + 1;
    totals->group_half_points =
        before[SB_SEAT_A] + (uint64_t)sb_half_points(outcome, outcome->players[SB_SEAT_A]);
}

void sb_name_qualify(char name[SB_MAX_NAME + 1], const char *suffix) {
    const size_t room = SB_MAX_NAME - strlen(suffix) - strlen(" ()");
    const size_t kept = sb_utf8_valid_prefix(name, strnlen(name, room));
    snprintf(name + kept, SB_MAX_NAME + 1 - kept, " (%s)", suffix);
}
