#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/reviewing.h"
#include "console/locale.h"
#include "console/notices.h"
#include "game/game_review.h"
#include "service/review.h"
#include "text/figures.h"
#include "text/review.h"
#include "text/text.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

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
    console_tell_variant(out, &record->header.variant);
    sb_buffer_printf(out, ": %s - %s\n\n", list.players.names[SB_SEAT_A], list.players.names[SB_SEAT_B]);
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

/* ---- Many games ---- */

enum { MOST_PLAYERS = 2000 };

typedef struct player_sums {
    char name[SB_MAX_NAME + 1];
    sb_review_sums sums;
} player_sums;

typedef struct summing {
    const char *path;
    long first, last;
    long seen, reviewed;
    bool faulty;
    sb_buffer players; /* of player_sums, in the order that they came */
} summing;

static player_sums *players_of(const summing *work, size_t *count) {
    *count = work->players.size / sizeof(player_sums);
    return (void *)work->players.bytes;
}

static bool wants_game(void *context, const sb_record *record, bool *go_on) {
    summing *work = context;
    work->seen = record->verdict.game;
    *go_on = work->seen < work->last;
    const bool faulty = work->seen >= work->first && cli_judge_record(work->path, record) != CLI_DONE;
    work->faulty |= faulty;
    return work->seen >= work->first && !faulty;
}

static sb_status take_game(void *context, const sb_record *record, const sb_analysis *analysis,
                           sb_error *error) {
    summing *work = context;
    work->reviewed++;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const char *name = record->header.players[seat].name;
        size_t count = 0;
        size_t at = 0;
        for (const player_sums *known = players_of(work, &count);
             at < count && strcmp(known[at].name, name) != 0;) {
            at++;
        }
        if (at == MOST_PLAYERS) {
            return sb_fail(error, SB_LIMIT, "there are more than %d players", MOST_PLAYERS);
        }
        if (at == count) {
            player_sums fresh = {0};
            memcpy(fresh.name, name, sizeof fresh.name);
            sb_buffer_add(&work->players, (const char *)&fresh, sizeof fresh);
            SB_TRY(sb_buffer_status(&work->players, error));
        }
        sb_sums_add(&players_of(work, &count)[at].sums, record, analysis, seat, record->verdict.game);
    }
    return SB_OK;
}

static void add_map(sb_buffer *out, const char *title, const sb_review_sums *sums, const long *counts,
                    long total) {
    const sb_ruleset rules = {.width = sums->width, .height = sums->height};
    if (total == 0) {
        return;
    }
    sb_buffer_printf(out, "\n%s\n  ", title);
    for (int x = 0; x < sums->width; x++) {
        sb_buffer_printf(out, "   %s", text_column_name(&rules, x).text);
    }
    for (int y = 0; y < sums->height; y++) {
        sb_buffer_printf(out, "\n%2d", y + 1);
        for (int x = 0; x < sums->width; x++) {
            sb_buffer_printf(out, "%4d",
                             text_whole_percent((double)counts[sb_cell_at(x, y)] / (double)total));
        }
    }
    end_line(out);
}

static void add_player(sb_buffer *out, const char *name, const sb_review_sums *sums) {
    sb_buffer_printf(out, "\n== %s ==\n", name);
    add_map(out, _("Where its ships lay, in per cent of games:"), sums, sums->ships, sums->fleets);
    add_map(out, _("Where it fired, in per cent of games:"), sums, sums->shots, sums->mapped_games);
    sb_buffer_printf(out, "\n%s\n",
                     sums->costliest_count ? _("The costliest moves:") : _("No shot cost much."));
    for (int i = 0; i < sums->costliest_count; i++) {
        const sb_costly_move *move = &sums->costliest[i];
        sb_buffer_printf(out, _("Game %ld, move %d:"), move->game, move->move);
        sb_buffer_printf(out, " %s\n", move->text);
    }
}

/* The table comes last, so that it stays on the screen. */
static void add_sums(sb_buffer *out, const summing *work) {
    enum { WINS = 11, MEAN = 13 };
    size_t count = 0;
    const player_sums *players = players_of(work, &count);
    int width = console_width(_("Player"));
    char name[SB_MAX_NAME + 1];
    for (size_t i = 0; i < count; i++) {
        width = widest(width, sb_printable(players[i].name, name, sizeof name));
        add_player(out, name, &players[i].sums);
    }
    end_line(out);
    add_column(out, -width, _("Player"));
    add_column(out, WINS, _("Wins"));
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        add_column(out, MEAN, text_review_label(line));
    }
    for (const player_sums *player = players; player < players + count; player++) {
        char wins[48];
        snprintf(wins, sizeof wins, "%ld/%ld", player->sums.wins, player->sums.games);
        end_line(out);
        add_column(out, -width, sb_printable(player->name, name, sizeof name));
        add_column(out, WINS, wins);
        for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
            add_column(out, MEAN, sb_sums_figure(&player->sums, line).text);
        }
    }
    end_line(out);
    sb_buffer_printf(out, "\n%s %s\n", _("Each is a game's mean, with its 95 per cent interval."),
                     text_review_note());
}

static json_t *sums_json(const summing *work) {
    size_t count = 0;
    const player_sums *players = players_of(work, &count);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        list = sb_json_append(list, sb_sums_json(&players[i].sums, players[i].name));
    }
    return json_pack("{sI so}", "games", (json_int_t)work->reviewed, "players", list);
}

static bool read_range(const char *range, summing *work) {
    char *end = NULL;
    if (strcmp(range, "all") == 0) {
        return true;
    }
    work->first = strtol(range, &end, 10);
    work->last = *end == '-' ? strtol(end + 1, &end, 10) : 0;
    return *end == '\0' && work->first >= 1 && work->last >= work->first;
}

static int sum_games(const cli_call *call, const char *range) {
    summing work = {.path = call->operands[0], .first = 1, .last = LONG_MAX};
    if (!read_range(range, &work)) {
        return cli_misuse(call->command, "--game takes a number, a range such as 1-50, or all");
    }
    const cli_reviewing how = {wants_game, take_game, &work,
                               work.last == LONG_MAX ? 0 : work.last - work.first + 1};
    sb_error error;
    sb_buffer text = {0};
    sb_status status = cli_review_games(work.path, &how, &error);
    if (status == SB_OK && work.seen < work.first) {
        status = sb_fail(&error, SB_INVALID, "there is no game %ld; the file has %ld", work.first,
                         work.seen);
    } else if (status == SB_OK && cli_has(call, "json")) {
        sb_json_write(&text, sums_json(&work), SB_JSON_LINE);
    } else if (status == SB_OK && work.reviewed > 0) {
        add_sums(&text, &work);
    }
    status = status == SB_OK ? cli_print_text(&text, &error) : status;
    sb_buffer_free(&text);
    sb_buffer_free(&work.players);
    return status != SB_OK ? cli_report(work.path, &error) : work.faulty ? CLI_CHECK_FAILED : CLI_DONE;
}

static int run(const cli_call *call) {
    const char *path = call->operands[0];
    const char *games = cli_value(call, "game");
    if (games && games[strspn(games, "0123456789")] != '\0') {
        return sum_games(call, games);
    }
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
    .details = "Lists every shot with its chance of hitting, its grade and its cost. Ends with\n"
               "what decided the game, the costliest moves, and each player's hiding, aiming\n"
               "and luck. A torn or invalid game is analysed up to its fault, and exits with 1.\n"
               "For several games it sums those by player, with maps of ships and shots.",
    .example = "seabattle analyze game.yaml\n"
               "seabattle analyze match.yaml --game 12 --json\n"
               "seabattle analyze match.yaml --game all",
    .options = (const cli_option[]){{"game", "N", "Which game, from 1; or a range such as 1-50, or all"},
                                    CLI_OPTION_JSON,
                                    {0}},
    .run = run,
};
