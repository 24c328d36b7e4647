#include "text/review.h"

#include "text/text.h"
#include "text/words.h"

#include <math.h>
#include <stdio.h>

/* ---- The table ---- */

const char *text_review_label(int row) {
    static const char *const labels[TEXT_REVIEW_ROWS] = {
        N_("Hiding"), N_("Aiming"), N_("First move"), N_("Luck"),
        N_("In all"), N_("Hits"),   N_("Hints")};
    return _(labels[row]);
}

sb_name text_shots_gained(double shots, bool rough) {
    return text_tenths(shots, !rough, true);
}

/* Totals and leads are worked out from the figures as shown, so that a reader's sums come right. */
static double shown(const sb_ledger *ledger, sb_seat seat, int row) {
    double total = NAN;
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        const double figure = round(ledger->reviews[seat].lines[line] * 10) / 10;
        if (line == row) {
            return figure;
        }
        total = isnan(figure) ? total : isnan(total) ? figure : total + figure;
    }
    return total;
}

/* Seat a's. */
static double shown_lead(const sb_ledger *ledger, int row) {
    return shown(ledger, SB_SEAT_A, row) - shown(ledger, SB_SEAT_B, row);
}

sb_name text_review_figure(const sb_analysis *analysis, int row, sb_seat seat, int events) {
    if (row <= TEXT_TOTAL_ROW) {
        const sb_ledger *ledger = &analysis->ledger;
        return text_shots_gained(shown(ledger, seat, row), ledger->reviews[seat].rough);
    }
    const sb_score score = sb_score_after(analysis->game, seat, events);
    sb_name figure;
    if (row == TEXT_HITS_ROW) {
        snprintf(figure.text, sizeof figure.text, "%d/%d", score.hits, score.shots);
    } else {
        snprintf(figure.text, sizeof figure.text, "%d", score.hints);
    }
    return figure;
}

const char *text_review_note(void) {
    return _(
        "The figures are shots gained. Hiding is beside a random fleet, aiming beside the best "
        "shots, and luck is the rest. The first move includes any handicap. ~ marks a rough "
        "figure, and - one that is not known.");
}

void text_figures(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    const int events = analysis->game->log.entry_count;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_buffer_printf(out, "%s:", players->names[seat]);
        for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
            sb_buffer_printf(out, " %s %s%s", text_review_label(row),
                             text_review_figure(analysis, row, seat, events).text,
                             row + 1 < TEXT_REVIEW_ROWS ? ";" : ".\n");
        }
    }
    sb_buffer_text(out, text_review_note());
}

/* ---- The whole game ---- */

static void tell_line(sb_buffer *out, const text_players *players, const sb_analysis *analysis,
                      sb_ledger_line line) {
    const sb_ledger *ledger = &analysis->ledger;
    const bool decided = line == ledger->decided_by;
    const double lead = shown_lead(ledger, (int)line);
    sb_buffer_text(out, " ");
    sb_buffer_printf(
        out,
        line == SB_HIDING   ? (decided ? _("Hiding decided the game: it put %s ahead by %s shots.")
                                       : _("Hiding favoured %s, by %s shots."))
        : line == SB_AIMING ? (decided ? _("Aiming decided the game: it put %s ahead by %s shots.")
                                       : _("Aiming favoured %s, by %s shots."))
        : line == SB_LUCK   ? (decided ? _("Luck decided the game: it put %s ahead by %s shots.")
                                       : _("Luck favoured %s, by %s shots."))
        : sb_has_handicap(&analysis->game->rules)
            ? (decided ? _("The handicap decided the game: it put %s ahead by %s shots.")
                       : _("The handicap favoured %s, by %s shots."))
            : (decided ? _("The first move decided the game: it put %s ahead by %s shots.")
                       : _("The first move favoured %s, by %s shots.")),
        players->names[lead < 0], text_tenths(fabs(lead), !ledger->reviews->rough, false).text);
}

static void tell_margin(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    const sb_ledger *ledger = &analysis->ledger;
    const double lead = shown_lead(ledger, TEXT_TOTAL_ROW);
    const char *name = players->names[lead > 0 ? SB_SEAT_A : SB_SEAT_B];
    const sb_name margin = text_tenths(fabs(lead), !ledger->reviews[0].rough, false);
    if (isnan(ledger->margin)) {
        sb_buffer_text(out, _("There is no estimate of hiding and luck under these rules."));
    } else if (fabs(ledger->margin) < 0.5) {
        sb_buffer_text(out, _("The game was even."));
    } else if (sb_was_played_out(game)) {
        sb_buffer_printf(out, _("The margin was %s shots."), margin.text);
        if (ledger->decided_by == SB_LEDGER_LINES) {
            sb_buffer_printf(out, " %s", _("No one thing clearly decided the game."));
        }
    } else {
        sb_buffer_printf(out, _("Played out many times, it goes to %s, by %s shots on average."),
                         name, margin.text);
    }
}

void text_ledger(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    const sb_ledger *ledger = &analysis->ledger;
    if (game->log.shot_count == 0) {
        sb_buffer_text(out, _("No shot has been fired."));
        return;
    }
    tell_margin(out, players, analysis);
    if (ledger->decided_by != SB_LEDGER_LINES) {
        tell_line(out, players, analysis, ledger->decided_by);
    }
    for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
        const double lead = fabs(sb_ledger_lead(ledger, SB_SEAT_A, line));
        if (line != ledger->decided_by && lead >= 1 && lead > ledger->errors[line]) {
            tell_line(out, players, analysis, line);
        }
    }
    const sb_afloat *afloat = game->turns.afloat;
    /* A handicap or a limit would be another cause of these figures. */
    if (sb_sinkings_change_volleys(&game->rules) && !sb_has_handicap(&game->rules) &&
        game->turns.end != SB_END_OUT_OF_SHOTS &&
        afloat[SB_SEAT_A].ships + afloat[SB_SEAT_B].ships < 2 * game->rules.ship_count) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(out, _("Volleys shrank as ships sank: %s got to fire %d, and %s %d."),
                         players->names[SB_SEAT_A], game->turns.shots_fired[SB_SEAT_A],
                         players->names[SB_SEAT_B], game->turns.shots_fired[SB_SEAT_B]);
    }
}

void text_swing(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    const int swing = analysis->swing;
    const double last = sb_analysis_win(analysis, SB_SEAT_A, game->log.entry_count);
    const bool open = game->turns.end == SB_END_NONE && game->log.shot_count > 0 && !isnan(last);
    sb_buffer_text(out, out->size > 0 && (open || swing != SB_NO_EVENT) ? " " : "");
    if (swing != SB_NO_EVENT) {
        const sb_seat winner = (sb_seat)game->result;
        sb_buffer_printf(
            out, _("The biggest swing was move %d, which took the winner's chance from %s to %s."),
            swing + 1, text_percent(sb_analysis_win(analysis, winner, swing), true).text,
            text_percent(sb_analysis_win(analysis, winner, swing + 1), true).text);
    } else if (open) {
        sb_buffer_printf(out, _("By what both had been told, the chance of winning for %s was %s."),
                         players->names[last >= 0.5 ? SB_SEAT_A : SB_SEAT_B],
                         text_percent(fmax(last, 1 - last), true).text);
    }
}

void text_what_decided(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    text_ledger(out, players, analysis);
    text_swing(out, players, analysis);
}

void text_summary(sb_buffer *out, const text_players *players, const sb_analysis *analysis) {
    const sb_costliest costliest = sb_costliest_volleys(analysis, SB_EITHER_SEAT);
    text_what_decided(out, players, analysis);
    if (costliest.count > 0) {
        sb_buffer_printf(out, "\n\n%s", _("The costliest moves:"));
    }
    for (int i = 0; i < costliest.count; i++) {
        sb_buffer_text(out, "\n");
        text_costly_move(out, players, analysis, costliest.events[i]);
    }
}

/* ---- Moves ---- */

const char *text_grade(sb_grade grade) {
    static const char *const words[] = {NC_("grade", "best"), NC_("grade", "good"),
                                        NC_("grade", "inaccurate"), NC_("grade", "mistake"),
                                        NC_("grade", "blunder")};
    return text_translate_in("grade", words[grade]);
}

sb_name text_cell_chance(const sb_heat *heat, sb_cell cell) {
    sb_name name;
    snprintf(name.text, sizeof name.text, heat->known ? "%s%d%%" : "-", heat->exact ? "" : "~",
             text_whole_percent(heat->chances[cell]));
    return name;
}

const char *text_no_estimate(void) {
    return _("There is no estimate of the chances here, so the move has no grade.");
}

/* All in the sentences on a shot that is not the same for every shot of its kind. */
typedef struct shot_names {
    sb_name cell, chance, better, other, played;
} shot_names;

static shot_names names_of(const sb_ruleset *rules, const sb_volley_review *volley,
                           const sb_judgement *shot) {
    return (shot_names){
        text_cell_name(rules, shot->cell), text_cell_chance(&volley->heat, shot->cell),
        text_cell_name(rules, shot->better), text_cell_chance(&volley->heat, shot->better),
        text_cell_name(rules, volley->shots->cell)};
}

static void tell_shot(sb_buffer *out, const sb_judgement *shot, shot_names names) {
    if (shot->grade <= SB_GRADE_GOOD) {
        sb_buffer_printf(out,
                         shot->grade == SB_GRADE_BEST ? _("%s is among the best shots.")
                                                      : _("%s is a good shot."),
                         names.cell.text);
    } else {
        sb_buffer_printf(out,
                         shot->grade == SB_GRADE_BLUNDER ? _("%s is a blunder, and costs %s shots.")
                         : shot->grade == SB_GRADE_MISTAKE
                             ? _("%s is a mistake, and costs %s shots.")
                             : _("%s is inaccurate, and costs %s shots."),
                         names.cell.text, text_tenths(shot->cost, true, false).text);
    }
    sb_buffer_text(out, " ");
    if (shot->reason == SB_REASON_NONE) {
        sb_buffer_printf(out, _("Its chance is %s."), names.chance.text);
        return;
    }
    sb_buffer_printf(out,
                     shot->reason == SB_REASON_EMPTY ? _("No ship could be there, while %s had %s.")
                     : shot->reason == SB_REASON_OVERLAPS
                         ? _("Other shots may well make it needless; %s would add more.")
                     : shot->reason == SB_REASON_CLOSE ? _("%s was a little likelier to hit.")
                     : shot->reason == SB_REASON_FOLLOWS
                         ? _("%s follows up a ship already found: %s against %s.")
                         : _("%s was likelier to hit: %s against %s."),
                     names.better.text, names.other.text, names.chance.text);
}

void text_judgement(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                    const sb_judgement *shot) {
    tell_shot(out, shot, names_of(rules, volley, shot));
}

void text_volley_cost(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley) {
    if (volley->cost > volley->shots->cost) {
        sb_buffer_printf(out, _("The volley costs %s shots."),
                         text_tenths(volley->cost, true, false).text);
        sb_buffer_text(out, " ");
    }
    text_judgement(out, rules, volley, volley->shots);
}

void text_costly_move(sb_buffer *out, const text_players *players, const sb_analysis *analysis,
                      int event) {
    const sb_volley_review *volley = sb_analysis_volley(analysis, event);
    sb_buffer_printf(out, _("Move %d, %s:"), event + 1, players->names[volley->seat]);
    sb_buffer_text(out, " ");
    text_volley_cost(out, &analysis->game->rules, volley);
}

static void tell_try(sb_buffer *out, const sb_second_try *tried, shot_names names) {
    if (tried->outcome == SB_TRY_SHOT_BEFORE) {
        sb_buffer_printf(out, _("%s has already been shot."), names.cell.text);
        return;
    }
    sb_buffer_printf(out,
                     tried->outcome == SB_TRY_CALLED   ? _("That cell was called in the game.")
                     : tried->outcome == SB_TRY_EQUAL  ? _("That is about as good as %s.")
                     : tried->outcome == SB_TRY_BETTER ? _("That is better than %s.")
                                                       : _("That is worse than %s."),
                     names.played.text);
    sb_buffer_text(out, " ");
    tell_shot(out, &tried->shot, names);
}

void text_second_try(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                     const sb_second_try *tried) {
    tell_try(out, tried, names_of(rules, volley, &tried->shot));
}

void text_second_try_pattern(sb_buffer *out, const sb_second_try *tried) {
    tell_try(out, tried,
             (shot_names){{"{cell}"}, {"{chance}"}, {"{better}"}, {"{other}"}, {"{played}"}});
}

int text_second_try_kind(const sb_second_try *tried) {
    const int kind = ((int)tried->outcome * SB_GRADES + (int)tried->shot.grade) * SB_REASONS;
    return (kind + (int)tried->shot.reason) * 11 + (int)round(tried->shot.cost * 10);
}
