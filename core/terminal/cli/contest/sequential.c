#include "cli/contest/sequential.h"

#include "cli/contest/columns.h"
#include "cli/contest/json.h"
#include "cli/report.h"

#include <stdlib.h>

static bool read_real(const cli_call *call, const char *name, double lowest, double highest,
                      double *number) {
    const char *text = cli_value(call, name);
    char *rest = NULL;
    if (!text) {
        return true;
    }
    if (!cli_has(call, "sprt")) {
        cli_misuse(call->command, "--%s needs --sprt", name);
        return false;
    }
    *number = strtod(text, &rest);
    if (rest > text && !*rest && *number >= lowest && *number <= highest) {
        return true;
    }
    cli_misuse(call->command, "--%s takes a number from %g to %g, not '%s'", name, lowest, highest,
               text);
    return false;
}

bool cli_read_sprt(const cli_call *call, sb_sprt *test) {
    *test = SB_DEFAULT_SPRT;
    if (!read_real(call, "elo0", -1000, 1000, &test->elo0) ||
        !read_real(call, "elo1", -1000, 1000, &test->elo1) ||
        !read_real(call, "alpha", 0.0001, 0.4, &test->alpha) ||
        !read_real(call, "beta", 0.0001, 0.4, &test->beta)) {
        return false;
    }
    if (test->elo0 >= test->elo1) {
        cli_misuse(call->command, "--elo1 (%g) must be above --elo0 (%g)", test->elo1, test->elo0);
        return false;
    }
    return true;
}

static sb_sprt_state state_of(const sb_match *match) {
    return sb_sprt_judge(match->sprt, sb_totals_head_to_head(&match->totals, 0, 1));
}

void cli_describe_sprt(const sb_match *match, char *text, size_t capacity) {
    const sb_sprt_state state = state_of(match);
    snprintf(text, capacity, "LLR %.2f (H0 at %.2f, H1 at %.2f)", state.ratio, state.lower,
             state.upper);
}

void cli_print_sprt(const sb_match *match) {
    const sb_sprt *test = match->sprt;
    const char *first = match->players[0].name;
    char ratio[64];
    cli_describe_sprt(match, ratio, sizeof ratio);
    cli_print_line("%s", "");
    cli_print_line("Sequential test of %s against %s", first, match->players[1].name);
    cli_print_line("H0: Elo at most %+g, H1: Elo at least %+g; alpha %g, beta %g", test->elo0,
                   test->elo1, test->alpha, test->beta);
    cli_print_line("%s", ratio);
    switch (state_of(match).verdict) {
    case SB_SPRT_H1:
        cli_print_line("H1 accepted: %s is ahead by more than %g Elo.", first, test->elo0);
        break;
    case SB_SPRT_H0:
        cli_print_line("H0 accepted: %s is not ahead by as much as %g Elo.", first, test->elo1);
        break;
    case SB_SPRT_OPEN:
        cli_print_line("Not settled: it needs more games.");
        break;
    }
}

json_t *cli_sprt_json(const sb_match *match) {
    static const char *const verdicts[] = {NULL, "H0", "H1"};
    const sb_sprt *test = match->sprt;
    const sb_sprt_state state = state_of(match);
    // clang-format off
    return json_pack("{ss? sf sf sf sf so so so}",
                     "accepted", verdicts[state.verdict],
                     "elo0", test->elo0,
                     "elo1", test->elo1,
                     "alpha", test->alpha,
                     "beta", test->beta,
                     "llr", cli_json_figure(sb_known(state.ratio), 4),
                     "llr_low", cli_json_figure(sb_known(state.lower), 4),
                     "llr_high", cli_json_figure(sb_known(state.upper), 4));
    // clang-format on
}
