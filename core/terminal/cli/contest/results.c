#include "cli/contest/run.h"

#include "cli/output.h"
#include "console/locale.h"
#include "console/notices.h"
#include "rules/notation.h"
#include "text/text.h"

#include <inttypes.h>

void cli_print_heading(const char *start, const sb_named_rules *variant, uint64_t games,
                       const uint64_t *seed) {
    /* In English, like all of these results. */
    text_use_language("en");
    cli_print_line("%s%s%s: %" PRIu64 " game%s%s", start, *start && variant ? ", " : "",
                   variant ? CONSOLE_TOLD(console_tell_variant, variant) : "", games,
                   cli_plural(games), seed ? console_format(", seed %" PRIu64, *seed) : "");
    text_use_language(NULL);
}

static void add_amount(sb_buffer *table, uint64_t amount, double step) {
    static const char *const prefixes[] = {"", "K", "M", "G"};
    double scaled = (double)amount;
    size_t prefix = 0;
    for (; scaled >= step && prefix + 1 < SB_COUNT_OF(prefixes); prefix++) {
        scaled /= step;
    }
    sb_buffer_printf(table, "%.*f%s\t", prefix > 0 && scaled < 10, scaled, prefixes[prefix]);
}

void cli_add_budget(sb_buffer *table, sb_budget amounts) {
    add_amount(table, amounts.instructions, 1000);
    add_amount(table, amounts.memory, 1024);
}

void cli_add_record(sb_buffer *out, const sb_ranking *all, const uint64_t *games,
                    const char *dash) {
    for (int result = SB_WON; result >= SB_LOST; result -= all->has_draws ? 1 : 2) {
        sb_buffer_printf(out, "%" PRIu64 "%s", games[result], result > SB_LOST ? dash : "");
    }
}

static void add_figure(sb_buffer *table, sb_figure figure, double scale, const char *unit) {
    sb_buffer_printf(table, figure.known ? "%.1f%s\t" : "-\t", figure.value * scale, unit);
}

static void add_rating(sb_buffer *table, const sb_rating *rating) {
    /* Rounded outwards, so that the interval shown holds the one computed. */
    const long low = lround(floor(rating->low.value));
    const long high = lround(ceil(rating->high.value));
    if (rating->elo.known) {
        sb_buffer_printf(table, low == high ? "0\t(reference)\t" : "%+ld\t%+ld to %+ld\t",
                         lround(rating->elo.value), low, high);
    } else if (rating->low.known) {
        sb_buffer_printf(table, "-\tat least %+ld\t", low);
    } else {
        sb_buffer_printf(table, rating->high.known ? "-\tat most %+ld\t" : "-\t-\t", high);
    }
}

static void add_forfeits(sb_buffer *table, const sb_player_totals *score) {
    int kinds = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        if (score->forfeits[kind] > 0) {
            sb_buffer_printf(table, "%s%" PRIu64 " %s", kinds++ ? ", " : "", score->forfeits[kind],
                             sb_forfeit_words[kind]);
        }
    }
    sb_buffer_text(table, kinds ? "\t\n" : "0\t\n");
}

static void print_scores(const sb_ranking *all, bool with_cost) {
    static const char *const alignments[] = {"rlrrrrrrrl", "rlrrrrrrrrl", "rlrrrrrrrrrl",
                                             "rlrrrrrrrrrrl"};
    sb_buffer table = {0};
    sb_buffer_printf(&table,
                     "\tPlayer\tWins\t%sLosses\tScore\t95%% interval\tElo\t95%% interval\tShots\t"
                     "%sForfeits\t\n",
                     all->has_draws ? "Draws\t" : "", with_cost ? "Instructions\tMemory\t" : "");
    for (int place = 0; place < all->totals->player_count; place++) {
        const int player = all->order[place];
        const sb_player_totals *score = &all->totals->scores[player];
        sb_buffer_printf(&table, "%d\t", place + 1);
        cli_add_cell(&table, score->name);
        cli_add_record(&table, all, score->games, "\t");
        sb_buffer_text(&table, "\t");
        add_figure(&table, all->scores[player].share, 100, "%");
        sb_buffer_printf(&table, "%.0f-%.0f%%\t", floor(100 * all->scores[player].low),
                         ceil(100 * all->scores[player].high));
        add_rating(&table, &all->ratings[player]);
        add_figure(&table, sb_ratio((double)score->shots, score->sinkings), 1, "");
        if (with_cost) {
            cli_add_budget(&table, score->peak);
        }
        add_forfeits(&table, score);
    }
    sb_buffer_text(&table, "\n");
    cli_print_table(&table, alignments[all->has_draws + 2 * with_cost]);
}

static void print_cross_table(const sb_ranking *all) {
    const int count = all->totals->player_count;
    sb_buffer table = {0};
    sb_buffer_text(&table, "\tAgainst\t");
    for (int place = 0; place < count; place++) {
        sb_buffer_printf(&table, "%d\t", place + 1);
    }
    for (int row = 0; row < count; row++) {
        sb_buffer_printf(&table, "\n%d\t", row + 1);
        cli_add_cell(&table, all->totals->scores[all->order[row]].name);
        for (int column = 0; column < count; column++) {
            const uint64_t *games =
                sb_totals_head_to_head(all->totals, all->order[row], all->order[column])->games;
            if (sb_game_count(games) > 0) {
                cli_add_record(&table, all, games, "-");
            }
            sb_buffer_text(&table, sb_game_count(games) > 0 ? "\t" : ".\t");
        }
    }
    sb_buffer_text(&table, "\n\n");
    cli_print_table(&table, "rlr");
}

static void print_notes(const sb_ranking *all, bool with_cost) {
    const sb_totals *totals = all->totals;
    const char *against =
        totals->player_count == 2 ? "the other player" : "the rated players' mean";
    bool has_sweep = false;
    for (int player = 0; player < totals->player_count; player++) {
        const sb_rating *rating = &all->ratings[player];
        has_sweep |= !rating->elo.known;
        if (rating->elo.known && rating->low.value == rating->high.value) {
            against = totals->scores[player].name;
        }
    }
    cli_print_line("Elo is against %s. Shots is the mean of the games won.", against);
    if (with_cost) {
        puts("Instructions is the most for one action, and Memory the most held.");
    }
    if (has_sweep) {
        puts("A clean sweep has no finite Elo, so its interval is one-sided.");
    }
    const sb_head_to_head *pairing = sb_totals_head_to_head(totals, all->order[0], all->order[1]);
    const int even = SB_SHARES / 2;
    if (totals->player_count == 2 && pairing->samples > 0) {
        cli_print_line("%s for %s: %" PRIu64 " won, %" PRIu64 " split, %" PRIu64 " lost.",
                       totals->has_series ? "Series" : "Pairs of games",
                       totals->scores[all->order[0]].name,
                       sb_head_to_head_samples(pairing, even + 1, SB_SHARES - 1),
                       sb_head_to_head_samples(pairing, even, even),
                       sb_head_to_head_samples(pairing, 0, even - 1));
    }
}

void cli_print_results(const sb_ranking *all, bool with_cost) {
    if (all->totals->games == 0) {
        return;
    }
    putchar('\n');
    print_scores(all, with_cost);
    if (all->totals->player_count > 2) {
        print_cross_table(all);
    }
    print_notes(all, with_cost);
}
