#include "arena/tally.h"

#include "rules/error.h"
#include "rules/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

sb_status sb_tally_start(sb_tally *tally, int player_count, sb_error *error) {
    const size_t count = (size_t)player_count;
    /* One more than needed, since calloc may give NULL for nothing. */
    *tally = (sb_tally){.player_count = player_count,
                        .scores = calloc(count + 1, sizeof *tally->scores),
                        .meetings = calloc(count * count + 1, sizeof *tally->meetings)};
    return tally->scores && tally->meetings ? SB_OK : sb_fail_memory(error);
}

void sb_tally_free(sb_tally *tally) {
    free(tally->scores);
    free(tally->meetings);
    *tally = (sb_tally){0};
}

static bool form_a_pair(const sb_outcome *first, const sb_outcome *second) {
    return first->match == second->match && first->number % 2 == 1 &&
           second->number == first->number + 1 && first->players[0] == second->players[1] &&
           first->players[1] == second->players[0];
}

static void add_to_meeting(sb_tally *tally, const sb_outcome *outcome, int player, int other) {
    sb_meeting *meeting = sb_tally_meeting(tally, player, other);
    const int won = sb_outcome_winner(outcome) == player;
    if (form_a_pair(&tally->last, outcome)) {
        const int won_first = sb_outcome_winner(&tally->last) == player;
        meeting->singles[won_first]--;
        meeting->pairs[won_first + won]++;
    } else {
        meeting->singles[won]++;
    }
}

void sb_tally_add(sb_tally *tally, const sb_outcome *outcome) {
    const int winner = sb_outcome_winner(outcome);
    const int loser = sb_outcome_loser(outcome);
    tally->games++;
    tally->scores[winner].wins++;
    tally->scores[loser].losses++;
    if (outcome->finish == SB_FINISH_FORFEIT) {
        tally->scores[loser].forfeits[outcome->forfeit]++;
    } else if (outcome->finish == SB_FINISH_SUNK) {
        tally->scores[winner].sinkings++;
        tally->scores[winner].shots += outcome->shots;
    }
    add_to_meeting(tally, outcome, winner, loser);
    add_to_meeting(tally, outcome, loser, winner);
    tally->last = *outcome;
}

uint64_t sb_score_forfeits(const sb_score *score) {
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
