#include "arena/head_to_head.h"

#include <math.h>

uint64_t sb_head_to_head_wins(const sb_head_to_head *pairing) {
    return pairing->pairs[1] + 2 * pairing->pairs[2] + pairing->singles[1];
}

uint64_t sb_head_to_head_pairs(const sb_head_to_head *pairing) {
    return pairing->pairs[0] + pairing->pairs[1] + pairing->pairs[2];
}

uint64_t sb_head_to_head_games(const sb_head_to_head *pairing) {
    return 2 * sb_head_to_head_pairs(pairing) + pairing->singles[0] + pairing->singles[1];
}

/* The score fixes lead = P(won both) - P(lost both), which leaves one unknown. Setting the
 * likelihood's derivative to zero gives a quadratic in the underdog's chance of winning both. */
void sb_head_to_head_fit(const sb_head_to_head *pairing, double score, double chances[3]) {
    const int favourite = score >= 0.5 ? 2 : 0;
    const double lead = fabs(2 * score - 1);
    const double pairs = (double)sb_head_to_head_pairs(pairing);
    const double expected = (double)pairing->pairs[favourite];
    const double upsets = (double)pairing->pairs[2 - favourite];
    const double linear = (2 * pairs - expected + upsets) * lead - expected - upsets;
    const double root = sqrt(linear * linear + 8 * pairs * upsets * lead * (1 - lead));
    const double upset = pairs > 0 ? (root - linear) / (4 * pairs) : 0;
    chances[2 - favourite] = upset;
    chances[favourite] = upset + lead;
    chances[1] = fmax(0, 1 - 2 * upset - lead);
}

double sb_head_to_head_variance(const sb_head_to_head *pairing, double score) {
    double chances[3];
    sb_head_to_head_fit(pairing, score, chances);
    double of_a_pair = 0;
    for (int wins = 0; wins < 3; wins++) {
        of_a_pair += chances[wins] * (wins - 2 * score) * (wins - 2 * score);
    }
    return (double)sb_head_to_head_pairs(pairing) * of_a_pair +
           (double)(pairing->singles[0] + pairing->singles[1]) * score * (1 - score);
}

double sb_score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}
