#include "cli/analysis_report.h"

#include "cli/report.h"
#include "game/game_review.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/review.h"
#include "text/scores.h"
#include "text/terminal.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>

/* A column's width is negative to align it left, as in printf. */
enum { MOVE = 5, CELL = -6, ANSWER = -14, CHANCE = 6, GRADE = -10, FIGURE = 8 };

typedef struct listing {
    const sb_referee *game;
    sb_analysis *analysis;
    text_players players;
    int name_width;
    sb_buffer text;
} listing;

static void add_column(listing *report, int width, const char *text) {
    const int room = width < 0 ? -width : width;
    const int padding = room > text_width(text) ? room - text_width(text) : 0;
    sb_buffer_printf(&report->text, "%*s%s%*s  ", width > 0 ? padding : 0, "", text,
                     width < 0 ? padding : 0, "");
}

static void add_number(listing *report, int width, int number) {
    sb_buffer_printf(&report->text, "%*d  ", width, number);
}

static sb_status end_line(listing *report, sb_error *error) {
    sb_buffer *text = &report->text;
    SB_TRY(sb_buffer_status(text, error));
    while (text->size > 0 && text->bytes[text->size - 1] == ' ') {
        text->bytes[--text->size] = '\0';
    }
    sb_buffer_text(text, "\n");
    return cli_print_text(text, error);
}

static sb_status print_heading(listing *report, const sb_named_rules *variant, sb_error *error) {
    sb_buffer_printf(&report->text, "%s: %s - %s\n\n", text_variant_name(variant).text,
                     report->players.names[SB_SEAT_A], report->players.names[SB_SEAT_B]);
    add_column(report, MOVE, _("Move"));
    add_column(report, -report->name_width, _("Player"));
    add_column(report, CELL, _("Cell"));
    add_column(report, ANSWER, _("Answer"));
    add_column(report, CHANCE, _("Chance"));
    add_column(report, CELL, _("Best"));
    add_column(report, CHANCE, _("Chance"));
    add_column(report, CHANCE, C_("chance", "Win"));
    add_column(report, GRADE, _("Grade"));
    return end_line(report, error);
}

static sb_status print_shot(listing *report, int move, const sb_volley_review *volley,
                            const sb_shot_review *review, sb_error *error) {
    const sb_reply *shot = &review->shot;
    const char *answer = shot->pooled ? text_state_word((text_state)volley->pooled)
                                      : text_answer_word((sb_answer)shot->answer);
    add_number(report, MOVE, move);
    add_column(report, -report->name_width, report->players.names[volley->seat]);
    add_column(report, CELL, text_cell_name(&report->game->position.rules, shot->cell).text);
    add_column(report, ANSWER, answer);
    add_column(report, CHANCE, text_percent(review->chance, volley->exact).text);
    add_column(report, CELL,
               review->best == shot->cell
                   ? "="
                   : text_cell_name(&report->game->position.rules, review->best).text);
    add_column(report, CHANCE, text_percent(review->best_chance, volley->exact).text);
    add_column(report, CHANCE, text_percent(volley->win, true).text);
    add_column(report, GRADE, text_grade(review->judged.grade));
    sb_buffer_text(&report->text, review->wasted ? _("wasted") : "");
    if (shot->backfire != SB_UNFIRED) {
        sb_buffer_text(&report->text, review->wasted ? "; " : "");
        sb_buffer_printf(&report->text, _("backfires: %s"),
                         text_answer_word((sb_answer)shot->backfire));
    }
    return end_line(report, error);
}

static sb_status print_event(listing *report, int index, sb_error *error) {
    const int move = index + 1;
    const sb_volley_review *volley = sb_analysis_volley(report->analysis, index);
    for (int i = 0; volley && i < volley->shot_count; i++) {
        SB_TRY(print_shot(report, move, volley, &volley->shots[i], error));
    }
    /* A volley's totals belong to none of its cells. */
    const sb_position *game = &report->game->position;
    if (volley ? !game->rules.totals : game->log.entries[index].kind == SB_MOVE_PLACE) {
        return SB_OK;
    }
    add_number(report, MOVE, move);
    text_event(&report->text, &report->players, game, index);
    return end_line(report, error);
}

/* A row for each figure, and a column for each seat. */
static sb_status print_figures(listing *report, const sb_review reviews[2], sb_error *error) {
    enum { ROWS = TEXT_REVIEW_ROWS + TEXT_SCORE_ROWS };
    const sb_score scores[] = {sb_analysis_score(report->analysis, SB_SEAT_A),
                               sb_analysis_score(report->analysis, SB_SEAT_B)};
    const char *labels[ROWS];
    int label_width = 0;
    for (int row = 0; row < ROWS; row++) {
        labels[row] = row < TEXT_REVIEW_ROWS
                          ? text_review_label((text_review_row)row)
                          : text_score_label((text_score_row)(row - TEXT_REVIEW_ROWS));
        label_width = text_width(labels[row]) > label_width ? text_width(labels[row]) : label_width;
    }
    const int width = report->name_width > FIGURE ? report->name_width : FIGURE;
    add_column(report, label_width, "");
    add_column(report, width, report->players.names[SB_SEAT_A]);
    add_column(report, width, report->players.names[SB_SEAT_B]);
    for (int row = 0; row < ROWS; row++) {
        SB_TRY(end_line(report, error));
        add_column(report, -label_width, labels[row]);
        for (int seat = 0; seat < 2; seat++) {
            const sb_name figure =
                row < TEXT_REVIEW_ROWS
                    ? text_review_figure(&reviews[seat], (text_review_row)row)
                    : text_score_figure(&scores[seat], (text_score_row)(row - TEXT_REVIEW_ROWS));
            add_column(report, width, figure.text);
        }
    }
    SB_TRY(end_line(report, error));
    sb_buffer_printf(&report->text, "\n%s", text_review_note());
    const bool exact = scores[0].exact && scores[1].exact && !reviews[0].rough;
    for (int i = 0; text_score_note(i, exact); i++) {
        sb_buffer_printf(&report->text, "\n%s", text_score_note(i, exact));
    }
    return end_line(report, error);
}

static sb_status print_review(listing *report, const sb_record *record, sb_error *error) {
    const sb_replay_status status = record->verdict.status;
    const sb_position *game = &report->game->position;
    sb_review reviews[2];
    SB_TRY(sb_review_game(record, report->analysis, reviews, error));
    sb_buffer_text(&report->text, "\n");
    if (status == SB_REPLAY_FINISHED) {
        text_turn(&report->text, &report->players, game);
        sb_buffer_text(&report->text, "\n");
    } else if (status == SB_REPLAY_UNFINISHED) {
        sb_buffer_printf(&report->text, "%s\n", _("The game is not finished."));
    }
    text_summary(&report->text, &report->players, game, report->analysis, reviews, SB_EITHER_SEAT);
    sb_buffer_text(&report->text, "\n\n");
    return print_figures(report, reviews, error);
}

sb_status cli_print_analysis(const sb_record *record, sb_analysis *analysis, sb_error *error) {
    const sb_entrant *entrants = record->header.players;
    listing report = {
        .game = &record->game,
        .analysis = analysis,
        .players = text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY),
        .name_width = text_width(_("Player"))};
    for (int seat = 0; seat < 2; seat++) {
        const int width = text_width(report.players.names[seat]);
        if (width > report.name_width) {
            report.name_width = width;
        }
    }
    sb_status status = print_heading(&report, &record->header.variant, error);
    for (int index = 0; status == SB_OK && index < sb_referee_event_count(report.game); index++) {
        status = sb_analysis_step(analysis, error);
        if (status == SB_OK) {
            status = print_event(&report, index, error);
        }
        fflush(stdout);
    }
    if (status == SB_OK) {
        status = print_review(&report, record, error);
    }
    sb_buffer_free(&report.text);
    return status;
}
