#include "cli/inputs.h"
#include "cli/report.h"
#include "console/locale.h"
#include "game/game_review.h"
#include "service/review.h"
#include "text/figures.h"
#include "text/review.h"
#include "text/text.h"

#include <math.h>

/* A column's width is negative to align it left, as in printf. */
enum { MOVE = 5, CELL = -6, ANSWER = -8, CHANCE = 6, GRADE = -10, FIGURE = 8 };

static void add_column(sb_buffer *out, int width, const char *text) {
    const int room = width < 0 ? -width : width;
    const int padding = room > console_width(text) ? room - console_width(text) : 0;
    sb_buffer_printf(out, "%*s%s%*s  ", width > 0 ? padding : 0, "", text, width < 0 ? padding : 0,
                     "");
}

static void end_line(sb_buffer *out) {
    while (out->size > 0 && out->bytes[out->size - 1] == ' ') {
        out->bytes[--out->size] = '\0';
    }
    sb_buffer_text(out, "\n");
}

static int widest(int width, const char *text) {
    return console_width(text) > width ? console_width(text) : width;
}

/* ---- One game ---- */

typedef struct listing {
    const sb_analysis *analysis;
    const sb_position *game;
    text_players players;
    int name_width;
    sb_buffer *out;
} listing;

static void add_heading(const listing *list) {
    add_column(list->out, MOVE, _("Move"));
    add_column(list->out, -list->name_width, _("Player"));
    add_column(list->out, CELL, _("Cell"));
    add_column(list->out, ANSWER, _("Answer"));
    add_column(list->out, CHANCE, C_("chance", "Win"));
    add_column(list->out, CHANCE, _("Chance"));
    add_column(list->out, GRADE, _("Grade"));
    add_column(list->out, MOVE, _("Cost"));
    add_column(list->out, CELL, _("Better"));
    end_line(list->out);
}

static void add_shot(const listing *list, int event, const sb_volley_review *volley, int index) {
    sb_buffer *out = list->out;
    const sb_reply *reply = &volley->replies[index];
    const sb_judgement *shot = &volley->shots[index];
    const double win = sb_analysis_win(list->analysis, volley->seat, event + 1);
    const sb_mark pooled = sb_pooled_mark(volley->replies, volley->shot_count);
    sb_buffer_printf(out, "%*d  ", MOVE, event + 1);
    add_column(out, -list->name_width, list->players.names[volley->seat]);
    add_column(out, CELL, text_cell_name(&list->game->rules, reply->cell).text);
    add_column(out, ANSWER,
               reply->pooled ? text_state_word((text_state)pooled)
                             : text_answer_word((sb_answer)reply->answer));
    add_column(out, CHANCE, isnan(win) ? "-" : text_percent(win, true).text);
    add_column(out, CHANCE,
               volley->graded ? text_cell_chance(shot->chance, volley->exact).text : "-");
    add_column(out, GRADE, volley->graded ? text_grade(shot->grade) : _("no estimate"));
    if (shot->cost > 0) {
        const int hundredths = (int)round(shot->cost * 100);
        sb_buffer_printf(out, "%2d%c%02d  %s %s  ", hundredths / 100, text_decimal_sign(),
                         hundredths % 100, text_cell_name(&list->game->rules, shot->better).text,
                         text_cell_chance(shot->better_chance, volley->exact).text);
    }
    if (reply->backfire != SB_UNFIRED) {
        sb_buffer_printf(out, _("backfires: %s"), text_answer_word((sb_answer)reply->backfire));
    }
    end_line(out);
}

static void add_event(const listing *list, int event) {
    const sb_volley_review *volley = sb_analysis_volley(list->analysis, event);
    for (int i = 0; volley && i < volley->shot_count; i++) {
        add_shot(list, event, volley, i);
    }
    /* A volley's totals belong to none of its cells. */
    if (volley ? list->game->rules.totals : list->game->log.entries[event].kind != SB_MOVE_PLACE) {
        sb_buffer_printf(list->out, "%*d  ", MOVE, event + 1);
        text_event(list->out, &list->players, list->game, event);
        end_line(list->out);
    }
}

static void add_figures(const listing *list) {
    const int width = list->name_width > FIGURE ? list->name_width : FIGURE;
    int label_width = 0;
    for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
        label_width = widest(label_width, text_review_label(row));
    }
    for (int row = -1; row < TEXT_REVIEW_ROWS; row++) {
        add_column(list->out, -label_width, row < 0 ? "" : text_review_label(row));
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const int events = list->game->log.entry_count;
            add_column(list->out, width,
                       row < 0 ? list->players.names[seat]
                               : text_review_figure(list->analysis, row, seat, events).text);
        }
        end_line(list->out);
    }
    sb_buffer_printf(list->out, "\n%s\n", text_review_note());
}

static void add_game(sb_buffer *out, const sb_record *record, const sb_analysis *analysis) {
    const sb_entrant *entrants = record->header.players;
    listing list = {analysis, &record->game.position,
                    text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY),
                    0, out};
    list.name_width =
        widest(widest(console_width(_("Player")), list.players.names[0]), list.players.names[1]);
    sb_buffer_printf(out, "%s: %s - %s\n\n", text_variant_name(&record->header.variant).text,
                     list.players.names[SB_SEAT_A], list.players.names[SB_SEAT_B]);
    add_heading(&list);
    for (int event = 0; event < list.game->log.entry_count; event++) {
        add_event(&list, event);
    }
    end_line(out);
    if (record->verdict.status == SB_REPLAY_FINISHED) {
        text_turn(out, &list.players, list.game);
        end_line(out);
    } else if (record->verdict.status == SB_REPLAY_UNFINISHED) {
        sb_buffer_printf(out, "%s\n", _("The game is not finished."));
    }
    text_summary(out, &list.players, analysis);
    sb_buffer_text(out, "\n\n");
    add_figures(&list);
}

static sb_status print(const sb_record *record, bool json, sb_error *error) {
    sb_buffer text = {0};
    sb_analysis *analysis = json ? NULL : sb_review_game(record);
    if (analysis) {
        add_game(&text, record, analysis);
    } else {
        sb_json_write(&text, json ? sb_review_json(record) : NULL, SB_JSON_LINE);
    }
    const sb_status status = cli_print_text(&text, error);
    sb_buffer_free(&text);
    sb_analysis_free(analysis);
    return status;
}

static int run(const cli_call *call) {
    const char *path = call->operands[0];
    sb_record *record = NULL;
    if (!cli_record(call, path, &record)) {
        return CLI_UNUSABLE;
    }
    sb_error error;
    const int status = print(record, cli_has(call, "json"), &error) == SB_OK
                           ? cli_judge_record(path, record)
                           : cli_report(NULL, &error);
    sb_record_free(record);
    return status;
}

const cli_command cli_analyze_command = {
    .name = "analyze",
    .operands = "FILE",
    .summary = "Review a game: what decided it, and how good each shot was",
    .details = "Lists every shot with its chance of hitting, its grade and the shooter's chance\n"
               "of winning. Ends with what decided the game, the costliest shots, and each\n"
               "player's hiding, aiming and luck. A figure with ~ is a rough estimate. A torn\n"
               "or invalid game is analysed up to its fault, and exits with 1.",
    .example = "seabattle analyze game.yaml\n"
               "seabattle analyze match.yaml --game 12 --json",
    .options = (const cli_option[]){CLI_OPTION_GAME, CLI_OPTION_JSON, {0}},
    .run = run,
};
