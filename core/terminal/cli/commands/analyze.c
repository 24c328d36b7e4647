#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "console/locale.h"
#include "console/notices.h"
#include "game/game_review.h"
#include "service/review.h"
#include "text/review.h"
#include "text/text.h"
#include "text/words.h"

#include <math.h>
#include <string.h>

/* ---- One game ---- */

static void add_shot(sb_buffer *table, const sb_ruleset *rules, const sb_volley_review *volley,
                     const sb_reply *reply, double win) {
    const sb_judgement *shot = sb_shot_at(volley, reply->cell);
    const sb_mark pooled = sb_pooled_mark(volley->replies, volley->shot_count);
    sb_buffer_printf(table, "%s\t%s\t%s\t%s\t%s\t", text_cell_name(rules, reply->cell).text,
                     reply->pooled ? text_state_word((text_state)pooled)
                                   : text_answer_word((sb_answer)reply->answer),
                     text_percent(win, true).text,
                     text_cell_chance(&volley->heat, reply->cell).text,
                     shot ? text_grade(shot->grade) : _("no estimate"));
    if (shot && shot->cost > 0) {
        const int hundredths = (int)round(shot->cost * 100);
        sb_buffer_printf(table, "%d%c%02d\t%s %s\t", hundredths / 100, text_decimal_sign(),
                         hundredths % 100, text_cell_name(rules, shot->better).text,
                         text_cell_chance(&volley->heat, shot->better).text);
    } else {
        sb_buffer_text(table, "\t\t");
    }
    if (reply->backfire != SB_UNFIRED) {
        sb_buffer_printf(table, _("backfires: %s"), text_answer_word((sb_answer)reply->backfire));
    }
    sb_buffer_text(table, "\n");
}

static void print_moves(const text_players *players, const sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    sb_buffer table = {0};
    sb_buffer_printf(&table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t\n", _("Move"), _("Player"),
                     _("Cell"), _("Answer"), C_("chance", "Win"), _("Chance"), _("Grade"),
                     _("Cost"), _("Better"));
    for (int event = 0; event < game->log.entry_count; event++) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, event);
        for (int i = 0; volley && i < volley->shot_count; i++) {
            sb_buffer_printf(&table, "%d\t%s\t", event + 1, players->names[volley->seat]);
            add_shot(&table, &game->rules, volley, &volley->replies[i],
                     sb_analysis_win(analysis, volley->seat, event + 1));
        }
        /* A volley's totals belong to none of its cells. */
        if (volley ? game->rules.totals : game->log.entries[event].kind != SB_MOVE_PLACE) {
            sb_buffer_printf(&table, "%d\t", event + 1);
            text_event(&table, players, game, event);
            sb_buffer_text(&table, "\n");
        }
    }
    cli_print_table(&table, "rlllrrlrl");
}

static void print_game(const sb_record *record, const sb_analysis *analysis) {
    const text_players players = text_players_in(&record->header, TEXT_NOBODY);
    const int events = analysis->game->log.entry_count;
    cli_print_line("%s: %s - %s", CONSOLE_TOLD(console_tell_variant, &record->header.variant),
                   players.names[SB_SEAT_A], players.names[SB_SEAT_B]);
    putchar('\n');
    print_moves(&players, analysis);
    sb_buffer table = {0};
    sb_buffer_text(&table, "\n");
    if (record->verdict.status == SB_REPLAY_FINISHED) {
        text_turn(&table, &players, analysis->game);
        sb_buffer_text(&table, "\n");
    } else if (record->verdict.status == SB_REPLAY_UNFINISHED) {
        sb_buffer_printf(&table, "%s\n", _("The game is not finished."));
    }
    text_summary(&table, &players, analysis);
    sb_buffer_printf(&table, "\n\n\t%s\t%s\t\n", players.names[SB_SEAT_A],
                     players.names[SB_SEAT_B]);
    for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
        sb_buffer_printf(&table, "%s\t%s\t%s\t\n", text_review_label(row),
                         text_review_figure(analysis, row, SB_SEAT_A, events).text,
                         text_review_figure(analysis, row, SB_SEAT_B, events).text);
    }
    sb_buffer_printf(&table, "\n%s\n", text_review_note());
    cli_print_table(&table, "lr");
}

static int review_game(const cli_call *call) {
    const sb_record *record = cli_record(call, call->operands[0]);
    sb_auto_analysis *analysis = sb_review_game(record);
    cli_need_memory(analysis);
    if (cli_has(call, "json")) {
        cli_print_json(sb_review_json(record, analysis));
    } else {
        print_game(record, analysis);
    }
    return cli_judge_record(call->operands[0], record);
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
    int count;
    player_sums *players[MOST_PLAYERS]; /* in the order that they came */
} summing;

static bool wants_game(void *context, const sb_record *record, bool *go_on) {
    summing *work = context;
    work->seen = record->verdict.game;
    *go_on = work->seen < work->last;
    const bool faulty =
        work->seen >= work->first && cli_judge_record(work->path, record) != CLI_DONE;
    work->faulty |= faulty;
    return work->seen >= work->first && !faulty;
}

static void take_game(void *context, const sb_record *record, const sb_analysis *analysis) {
    summing *work = context;
    work->reviewed++;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const char *name = record->header.players[seat].name;
        int at = 0;
        while (at < work->count && strcmp(work->players[at]->name, name) != 0) {
            at++;
        }
        if (at == MOST_PLAYERS) {
            cli_fail("%s: there are more than %d players", work->path, MOST_PLAYERS);
        }
        if (at == work->count) {
            cli_need_memory(work->players[work->count++] = calloc(1, sizeof(player_sums)));
            memcpy(work->players[at]->name, name, sizeof work->players[at]->name);
        }
        sb_sums_add(&work->players[at]->sums, record, analysis, seat, record->verdict.game);
    }
}

static void add_map(sb_buffer *out, const char *title, const sb_review_sums *sums,
                    const long *counts, long total) {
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
    sb_buffer_text(out, "\n");
}

static void print_player(const char *name, const sb_review_sums *sums) {
    sb_buffer *out = console_text();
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
    cli_print_text(out);
}

/* The table comes last, so that it stays on the screen. */
static void print_sums(const summing *work) {
    sb_buffer table = {0};
    sb_buffer_printf(&table, "\n%s\t%s\t", _("Player"), _("Wins"));
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        sb_buffer_printf(&table, "%s\t", text_review_label(line));
    }
    for (int i = 0; i < work->count; i++) {
        const sb_review_sums *sums = &work->players[i]->sums;
        char name[SB_MAX_NAME + 1];
        print_player(sb_printable(work->players[i]->name, name, sizeof name), sums);
        sb_buffer_printf(&table, "\n%s\t%ld/%ld\t", name, sums->wins, sums->games);
        for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
            sb_buffer_printf(&table, "%s\t", sb_sums_figure(sums, line).text);
        }
    }
    sb_buffer_printf(&table, "\n\n%s %s\n",
                     _("Each is a game's mean, with its 95 per cent interval."),
                     text_review_note());
    cli_print_table(&table, "lr");
}

static json_t *sums_json(const summing *work) {
    json_t *list = json_array();
    for (int i = 0; i < work->count; i++) {
        list = sb_json_append(list, sb_sums_json(&work->players[i]->sums, work->players[i]->name));
    }
    return json_pack("{sI so}", "games", (json_int_t)work->reviewed, "players", list);
}

static bool read_range(const char *range, summing *work) {
    char *end = NULL;
    range = strcmp(range, "all") == 0 ? console_format("1-%ld", LONG_MAX) : range;
    work->first = strtol(range, &end, 10);
    work->last = *end == '-' ? strtol(end + 1, &end, 10) : 0;
    return *end == '\0' && work->first >= 1 && work->last >= work->first;
}

static int sum_games(const cli_call *call, const char *range) {
    static summing work;
    work.path = call->operands[0];
    cli_insist(call, read_range(range, &work),
               "--game takes a number, a range such as 1-50, or all");
    cli_review_games(work.path,
                     &(cli_reviewing){wants_game, take_game, &work,
                                      work.last == LONG_MAX ? 0 : work.last - work.first + 1});
    if (work.seen < work.first) {
        cli_fail("%s: there is no game %ld; the file has %ld", work.path, work.first, work.seen);
    } else if (cli_has(call, "json")) {
        cli_print_json(sums_json(&work));
    } else if (work.reviewed > 0) {
        print_sums(&work);
    }
    return work.faulty ? CLI_CHECK_FAILED : CLI_DONE;
}

static int run(const cli_call *call) {
    const char *games = cli_value(call, "game");
    return games && games[strspn(games, "0123456789")] ? sum_games(call, games) : review_game(call);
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
    .options =
        (const cli_option[]){{"game", "N", "Which game, from 1; or a range such as 1-50, or all"},
                             CLI_OPTION_JSON,
                             {0}},
    .run = run,
};
