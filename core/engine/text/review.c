#include "text/review.h"

#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"

#include <math.h>
#include <string.h>

const char *text_grade(sb_grade grade) {
    static const char *const words[] = {NC_("grade", "best"), NC_("grade", "good"),
                                        NC_("grade", "inaccurate"), NC_("grade", "mistake"),
                                        NC_("grade", "blunder")};
    return text_translate_in("grade", words[grade]);
}

const char *text_review_label(text_review_row row) {
    static const char *const labels[TEXT_REVIEW_ROWS] = {N_("Hiding"), N_("Aiming"), N_("Luck")};
    return _(labels[row]);
}

/* NAN if it is not known. */
static double figure_of(const sb_review *review, text_review_row row) {
    return row == TEXT_AIMING   ? review->aiming
           : row == TEXT_HIDING ? (review->has_hiding ? review->hiding : NAN)
                                : (review->has_luck ? review->luck : NAN);
}

sb_name text_review_figure(const sb_review *review, text_review_row row) {
    const double figure = figure_of(review, row);
    return isnan(figure) ? (sb_name){"-"} : text_luck(figure, !review->rough);
}

const char *text_review_note(void) {
    return _(
        "Hiding, aiming and luck are shots gained, beside a random fleet and a steady shooter.");
}

/* "4.3", or "~4.3" */
static sb_name shots(double count, bool exact) {
    sb_name name = text_luck(fabs(count), exact);
    char *sign = strchr(name.text, '+');
    if (sign) {
        memmove(sign, sign + 1, strlen(sign));
    }
    return name;
}

/* Of those that are not NAN, and not `but`; TEXT_REVIEW_ROWS if none is a whole shot. */
static text_review_row largest(const double sizes[TEXT_REVIEW_ROWS], text_review_row but) {
    text_review_row found = TEXT_REVIEW_ROWS;
    for (text_review_row row = 0; row < TEXT_REVIEW_ROWS; row++) {
        if (row != but && sizes[row] >= (found == TEXT_REVIEW_ROWS ? 1 : sizes[found])) {
            found = row;
        }
    }
    return found;
}

static void tell_factor(sb_buffer *out, text_review_row row, bool decided, const char *name,
                        sb_name gain) {
    if (row == TEXT_HIDING) {
        sb_buffer_printf(out,
                         decided ? _("Hiding decided the game: it put %s ahead by %s shots.")
                                 : _("Hiding favoured %s, by %s shots."),
                         name, gain.text);
    } else if (row == TEXT_AIMING) {
        sb_buffer_printf(out,
                         decided ? _("Aiming decided the game: it put %s ahead by %s shots.")
                                 : _("Aiming favoured %s, by %s shots."),
                         name, gain.text);
    } else {
        sb_buffer_printf(out,
                         decided ? _("Luck decided the game: it put %s ahead by %s shots.")
                                 : _("Luck favoured %s, by %s shots."),
                         name, gain.text);
    }
}

/* The two largest differences; first the one that `seat` won by, if it sank the fleet. */
static void tell_factors(sb_buffer *out, const text_players *players, const sb_review reviews[2],
                         sb_seat seat, bool won) {
    double leads[TEXT_REVIEW_ROWS];
    double sizes[TEXT_REVIEW_ROWS];
    for (text_review_row row = 0; row < TEXT_REVIEW_ROWS; row++) {
        leads[row] = figure_of(&reviews[seat], row) - figure_of(&reviews[sb_other_seat(seat)], row);
        sizes[row] = fabs(leads[row]);
        won &= !isnan(leads[row]);
    }
    won &= largest(leads, TEXT_REVIEW_ROWS) != TEXT_REVIEW_ROWS;
    const text_review_row first = largest(won ? leads : sizes, TEXT_REVIEW_ROWS);
    const text_review_row rows[] = {first, largest(sizes, first)};
    if (first == TEXT_REVIEW_ROWS) {
        sb_buffer_text(
            out, _("As far as can be told, neither player gained a whole shot on the other."));
    }
    for (int i = 0; i < 2 && rows[i] != TEXT_REVIEW_ROWS; i++) {
        sb_buffer_text(out, i > 0 ? " " : "");
        tell_factor(out, rows[i], won && i == 0,
                    players->names[leads[rows[i]] > 0 ? seat : sb_other_seat(seat)],
                    shots(leads[rows[i]], !reviews[seat].rough));
    }
}

void text_what_decided(sb_buffer *out, const text_players *players, const sb_position *game,
                       const sb_analysis *analysis, const sb_review reviews[2]) {
    const sb_volley_review *last = NULL;
    for (int event = sb_analysis_progress(analysis); !last && event-- > 0;) {
        last = sb_analysis_volley(analysis, event);
    }
    if (!last) {
        sb_buffer_text(out, _("No shot has been fired."));
        return;
    }
    const bool won = game->phase == SB_OVER && !game->drawn &&
                     game->boards[sb_other_seat(game->winner)].hit_count == game->rules.ship_cells;
    const sb_seat seat = won                ? game->winner
                         : last->win >= 0.5 ? last->seat
                                            : sb_other_seat(last->seat);
    const bool exact = !reviews[seat].rough;
    tell_factors(out, players, reviews, seat, won);
    const sb_turning_point turn = sb_find_turning_point(analysis, seat);
    if (won && turn.event != SB_NO_EVENT) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(
            out, _("The biggest swing was move %d, which took the winner's chance from %s to %s."),
            turn.event + 1, text_percent(turn.before, exact).text,
            text_percent(turn.after, exact).text);
    } else if (!game->drawn) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(out, _("After the last shot, the chance of winning for %s was %s."),
                         players->names[seat],
                         text_percent(fmax(last->win, 1 - last->win), exact).text);
    }
}

static void tell_reason(sb_buffer *out, const sb_ruleset *rules, const sb_judgement *judged,
                        bool exact) {
    const sb_name better = text_cell_name(rules, judged->better);
    const sb_name high = text_percent(judged->better_chance, exact);
    const sb_name low = text_percent(judged->chance, exact);
    if (judged->reason == SB_REASON_EMPTY) {
        sb_buffer_printf(out, _("No ship could be there, while %s had %s."), better.text,
                         high.text);
    } else if (judged->reason == SB_REASON_CLEARS) {
        sb_buffer_printf(out, _("A ship at %s would clear more water around it."), better.text);
    } else if (strcmp(high.text, low.text) == 0) {
        sb_buffer_printf(out, _("%s was a little likelier to hit."), better.text);
    } else {
        sb_buffer_printf(out,
                         judged->reason == SB_REASON_FOLLOWS
                             ? _("%s follows up a ship already found: %s against %s.")
                             : _("%s was likelier to hit: %s against %s."),
                         better.text, high.text, low.text);
    }
}

void text_judgement(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                    const sb_judgement *judged) {
    const sb_name cell = text_cell_name(rules, judged->cell);
    const sb_name cost = shots(judged->cost, true);
    switch (judged->grade) {
    case SB_GRADE_BEST:
        sb_buffer_printf(out, _("%s is among the best shots."), cell.text);
        return;
    case SB_GRADE_GOOD:
        sb_buffer_printf(out, _("%s is a good shot."), cell.text);
        break;
    case SB_GRADE_INACCURATE:
        sb_buffer_printf(out, _("%s is inaccurate, and costs %s shots."), cell.text, cost.text);
        break;
    case SB_GRADE_MISTAKE:
        sb_buffer_printf(out, _("%s is a mistake, and costs %s shots."), cell.text, cost.text);
        break;
    case SB_GRADE_BLUNDER:
        sb_buffer_printf(out, _("%s is a blunder, and costs %s shots."), cell.text, cost.text);
        break;
    }
    sb_buffer_text(out, " ");
    tell_reason(out, rules, judged, volley->exact);
}

void text_costly_shot(sb_buffer *out, const text_players *players, const sb_ruleset *rules,
                      const sb_analysis *analysis, const sb_costly_shot *shot) {
    const sb_volley_review *volley = sb_analysis_volley(analysis, shot->event);
    sb_buffer_printf(out, _("Move %d, %s:"), shot->event + 1, players->names[volley->seat]);
    sb_buffer_text(out, " ");
    text_judgement(out, rules, volley, &shot->judged);
}

void text_second_try(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                     sb_cell cell) {
    const sb_judgement *played = sb_worst_shot(volley);
    const sb_judgement tried = sb_try_shot(volley, cell);
    const double gain = played->cost - tried.cost;
    bool called = false;
    for (int i = 0; i < volley->shot_count; i++) {
        called |= volley->shots[i].judged.cell == cell;
    }
    if (called) {
        sb_buffer_text(out, _("That cell was called in the game."));
    } else {
        sb_buffer_printf(out,
                         fabs(gain) < SB_LEAST_COST ? _("That is about as good as %s.")
                         : gain > 0                 ? _("That is better than %s.")
                                                    : _("That is worse than %s."),
                         text_cell_name(rules, played->cell).text);
    }
    sb_buffer_text(out, " ");
    text_judgement(out, rules, volley, &tried);
}

void text_summary(sb_buffer *out, const text_players *players, const sb_position *game,
                  const sb_analysis *analysis, const sb_review reviews[2], int seat) {
    sb_costly_shot costly[SB_COSTLIEST];
    const int count = sb_costliest_shots(analysis, seat, costly);
    text_what_decided(out, players, game, analysis, reviews);
    if (count > 0) {
        sb_buffer_printf(out, "\n\n%s", _("The costliest shots:"));
    }
    for (int i = 0; i < count; i++) {
        sb_buffer_text(out, "\n");
        text_costly_shot(out, players, &game->rules, analysis, &costly[i]);
    }
}
