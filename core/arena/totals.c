#include "arena/totals.h"

#include "base/error.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static int result_for(const sb_outcome *outcome, int player) {
    return outcome->finish == SB_FINISH_DRAWN     ? SB_DRAWN
           : sb_outcome_winner(outcome) == player ? SB_WON
                                                  : SB_LOST;
}

static void add_result(sb_totals *totals, const sb_outcome *outcome, int seat, sb_group group) {
    const int player = outcome->players[seat];
    sb_head_to_head *pairing = sb_totals_head_to_head(totals, player, outcome->players[!seat]);
    sb_player_totals *score = &totals->scores[player];
    const int result = result_for(outcome, player);
    score->wins += result == SB_WON;
    score->draws += result == SB_DRAWN;
    score->losses += result == SB_LOST;
    sb_head_to_head_add(pairing, &group, result);
    totals->groups[seat] = group;
}

void sb_totals_add(sb_totals *totals, const sb_outcome *outcome) {
    const int winner = sb_outcome_winner(outcome);
    const int loser = sb_outcome_loser(outcome);
    totals->games++;
    if (outcome->finish == SB_FINISH_FORFEIT) {
        totals->scores[loser].forfeits[outcome->forfeit]++;
    } else if (outcome->finish == SB_FINISH_SUNK) {
        totals->scores[winner].sinkings++;
        totals->scores[winner].shots += outcome->shots;
    }
    const bool follows = follows_in_group(&totals->last, outcome);
    const sb_group before[2] = {totals->groups[SB_SEAT_B], totals->groups[SB_SEAT_A]};
    for (int seat = 0; seat < 2; seat++) {
        add_result(totals, outcome, seat, follows ? before[seat] : (sb_group){0});
    }
    totals->has_series |= outcome->series > 0;
    totals->last = *outcome;
}

double sb_score_share(const sb_player_totals *score) {
    const uint64_t games = score->wins + score->draws + score->losses;
    return games > 0 ? ((double)score->wins + (double)score->draws / 2) / (double)games : 0;
}

uint64_t sb_score_forfeits(const sb_player_totals *score) {
    uint64_t sum = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        sum += score->forfeits[kind];
    }
    return sum;
}

void sb_name_qualify(char name[SB_MAX_NAME + 1], const char *suffix) {
    const size_t room = SB_MAX_NAME - strlen(suffix) - strlen(" ()");
    const size_t kept = sb_utf8_valid_prefix(name, strnlen(name, room));
    snprintf(name + kept, SB_MAX_NAME + 1 - kept, " (%s)", suffix);
}
