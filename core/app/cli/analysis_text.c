#include "cli/analysis_report.h"

#include "text/cells.h"
#include "text/figures.h"
#include "text/story.h"
#include "text/terminal.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>

/* A column's width is negative to align it left, as in printf. */
enum { MOVE = 5, CELL = -6, ANSWER = -14, CHANCE = 6, FIGURE = 10 };

typedef struct listing {
    const sb_referee *game;
    const sb_analysis *analysis;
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
    sb_buffer converted = {0};
    text_to_terminal(&converted, sb_buffer_string(text));
    puts(sb_buffer_string(&converted));
    const sb_status status = sb_buffer_status(&converted, error);
    sb_buffer_free(&converted);
    sb_buffer_clear(text);
    return status;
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
    return end_line(report, error);
}

static sb_status print_shot(listing *report, int move, const sb_volley_review *volley,
                            const sb_shot_review *review, sb_error *error) {
    const sb_reply *shot = &review->shot;
    const bool backfired = shot->backfire != SB_UNFIRED;
    char answer[128];
    snprintf(answer, sizeof answer, "%s%s%s", text_answer_word((sb_answer)shot->answer),
             backfired ? "/" : "", backfired ? text_answer_word((sb_answer)shot->backfire) : "");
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
    sb_buffer_text(&report->text, review->wasted ? _("wasted") : "");
    return end_line(report, error);
}

static sb_status print_event(listing *report, int index, sb_error *error) {
    const int move = index + 1;
    const sb_volley_review *volley = sb_analysis_volley(report->analysis, index);
    for (int i = 0; volley && i < volley->shot_count; i++) {
        SB_TRY(print_shot(report, move, volley, &volley->shots[i], error));
    }
    if (volley || report->game->position.log.entries[index].kind == SB_MOVE_PLACE) {
        return SB_OK;
    }
    add_number(report, MOVE, move);
    text_event(&report->text, &report->players, &report->game->position, index);
    return end_line(report, error);
}

static sb_status print_scores(listing *report, sb_replay_status status, sb_error *error) {
    sb_buffer_text(&report->text, "\n");
    if (status == SB_REPLAY_FINISHED) {
        text_turn(&report->text, &report->players, &report->game->position);
        sb_buffer_text(&report->text, "\n\n");
    } else if (status == SB_REPLAY_UNFINISHED) {
        sb_buffer_printf(&report->text, "%s\n\n", _("The game is not finished."));
    }
    add_column(report, -report->name_width, _("Player"));
    const char *const headings[] = {_("Shots"), _("Hits"),   _("Accuracy"),
                                    _("Luck"),  _("Wasted"), _("Hints")};
    for (size_t i = 0; i < SB_COUNT_OF(headings); i++) {
        add_column(report, FIGURE, headings[i]);
    }
    bool exact = true;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        SB_TRY(end_line(report, error));
        const sb_score score = sb_analysis_score(report->analysis, seat);
        exact = exact && score.exact;
        add_column(report, -report->name_width, report->players.names[seat]);
        add_number(report, FIGURE, score.shots);
        add_number(report, FIGURE, score.hits);
        add_column(report, FIGURE,
                   score.shots ? text_percent(score.accuracy, score.exact).text : "-");
        add_column(report, FIGURE, score.shots ? text_luck(score.luck, score.exact).text : "-");
        add_number(report, FIGURE, score.wasted);
        add_number(report, FIGURE, score.hints);
    }
    SB_TRY(end_line(report, error));
    sb_buffer_printf(&report->text, "\n%s\n%s%s%s",
                     _("Accuracy compares each shot's chance with the best one's."),
                     _("Luck is hits beyond those expected."), exact ? "" : "\n",
                     exact ? "" : _("Figures with ~ are estimates."));
    return end_line(report, error);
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
    }
    if (status == SB_OK) {
        status = print_scores(&report, record->verdict.status, error);
    }
    sb_buffer_free(&report.text);
    return status;
}
