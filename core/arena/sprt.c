#include "arena/sprt.h"

#include <math.h>

/* How samples end is unknown, so each hypothesis gets the chances that suit it best. */
static double log_likelihood(const sb_head_to_head *pairing, double elo) {
    double chances[SB_SHARES];
    double sum = 0;
    sb_head_to_head_fit(pairing, sb_score_of_elo(elo), chances);
    for (int share = 0; share < SB_SHARES; share++) {
        if (pairing->shares[share] > 0) {
            sum += (double)pairing->shares[share] / SB_WHOLE_SAMPLE * log(chances[share]);
        }
    }
    return sum;
}

sb_sprt_state sb_sprt_judge(const sb_sprt *test, const sb_head_to_head *pairing) {
    sb_sprt_state state = {
        .ratio = log_likelihood(pairing, test->elo1) - log_likelihood(pairing, test->elo0),
        .lower = log(test->beta / (1 - test->alpha)),
        .upper = log((1 - test->beta) / test->alpha),
    };
    state.verdict = state.ratio >= state.upper   ? SB_SPRT_H1
                    : state.ratio <= state.lower ? SB_SPRT_H0
                                                 : SB_SPRT_OPEN;
    return state;
}
