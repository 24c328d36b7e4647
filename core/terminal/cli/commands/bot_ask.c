#include "arena/json.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/programs.h"
#include "cli/services.h"
#include "console/locale.h"
#include "formats/replay/writer.h"
#include "review/heat.h"
#include "text/words.h"

#include <string.h>

enum { WIDEST_SIDE_BY_SIDE = 12 };

typedef struct question {
    const sb_record *record;
    int event; /* from 0 */
    sb_seat seat;
    sb_session *session; /* just before that event, with the script in that seat */
    sb_buffer prints;    /* of the last action */
    int failed_event;    /* the earlier one at which it forfeited, or -1 */
    sb_move move;
    sb_heat odds;
} question;

static void keep_print(void *context, sb_seat seat, const char *text, size_t size) {
    (void)seat;
    sb_buffer_printf(&((question *)context)->prints, "%.*s\n", (int)size, text);
}

static sb_status watch_earlier(void *context, sb_session *session, sb_move *proposed,
                               sb_error *error) {
    (void)error;
    question *asked = context;
    if (proposed && proposed->kind == SB_MOVE_FORFEIT && asked->failed_event < 0) {
        asked->failed_event = sb_referee_event_count(&session->game);
    }
    sb_buffer_clear(&asked->prints);
    return SB_OK;
}

/* With the game's own seed and memory, the script that played it does as it did. */
static sb_status ask(question *asked, const sb_entrant *entrant, const sb_services *services,
                     sb_error *error) {
    const sb_referee *game = &asked->record->game;
    sb_header header = asked->record->header;
    const sb_entrant played = header.players[asked->seat];
    sb_seat_people(&header);
    header.has_seed = true;
    header.players[asked->seat] = *entrant;
    header.players[asked->seat].memory =
        strcmp(played.name, entrant->name) == 0 ? played.memory : (sb_memory){0};
    SB_TRY(sb_session_new(&header, services, &asked->session, error));
    sb_session_go_to(asked->session, game, asked->event);
    SB_TRY(sb_session_catch_up(asked->session, watch_earlier, asked, error));
    SB_TRY(sb_session_decide(asked->session, asked->seat, &asked->move, error));
    const sb_position *position = &asked->session->game.position;
    return position->phase != SB_FIRING
               ? SB_OK
               : sb_heat_find(services->placer.context, position, sb_other_seat(asked->seat),
                              SB_EFFORT_PLAY, 0, &asked->odds, error);
}

/* "fires B7, C2", as it was played or would be; null for a move that has not been made. */
static json_t *move_json(const sb_move *move) {
    return move ? json_string(CONSOLE_TOLD(sb_describe_action, move)) : json_null();
}

static json_t *answer_json(const question *asked, const sb_move *played) {
    const sb_ruleset *rules = &asked->record->header.variant.rules;
    const sb_player *player = asked->session->players[asked->seat];
    json_t *cells = json_array();
    json_t *heat = player->note.has_heat ? json_object() : json_null();
    json_t *odds = asked->odds.known ? json_object() : json_null();
    for (int i = 0; asked->move.kind == SB_MOVE_FIRE && i < asked->move.volley.count; i++) {
        cells = sb_json_append(cells, json_string(sb_cell_name(asked->move.volley.cells[i]).text));
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        json_object_set_new(heat, sb_cell_name(cell).text, json_integer(player->note.heat[cell]));
        json_object_set_new(odds, sb_cell_name(cell).text,
                            sb_figure_json(sb_known(asked->odds.chances[cell]), 4));
    }
    // clang-format off
    return json_pack("{si ss ss so so so ss? so so sb ss?}",
        "move", asked->event + 1,
        "seat", sb_seat_words[asked->seat],
        "name", asked->session->header.players[asked->seat].name,
        "played", move_json(played),
        "answer", move_json(&asked->move),
        "cells", cells,
        "note", player->note.text[0] ? player->note.text : NULL,
        "heat", heat,
        "odds", odds,
        "exact", asked->odds.exact,
        "report", asked->move.kind == SB_MOVE_FORFEIT ? player->report.text : NULL);
    // clang-format on
}

static void print_move(const question *asked, const char *name, const char *verb,
                       const sb_move *move) {
    sb_buffer *words = console_text();
    if (move->kind != SB_MOVE_FIRE || !asked->odds.known) {
        sb_describe_action(words, move);
    }
    for (int i = 0; move->kind == SB_MOVE_FIRE && asked->odds.known && i < move->volley.count;
         i++) {
        const sb_cell cell = move->volley.cells[i];
        sb_buffer_printf(words, "%s %s (%s%.0f%%)", i > 0 ? "," : "fires", sb_cell_name(cell).text,
                         asked->odds.exact ? "" : "~", 100 * asked->odds.chances[cell]);
    }
    cli_print_line("%s, %s: %s", verb, name, sb_buffer_string(words));
}

static bool is_chosen(const sb_move *move, sb_cell cell) {
    bool chosen = false;
    for (int i = 0; move->kind == SB_MOVE_FIRE && i < move->volley.count; i++) {
        chosen |= move->volley.cells[i] == cell;
    }
    return chosen;
}

/* Row -1 has the columns' letters. `heat` is NULL for the odds. */
static void add_row(sb_buffer *table, const question *asked, const uint8_t *heat, int row) {
    const sb_position *position = &asked->session->game.position;
    const sb_board *board = &position->boards[sb_other_seat(asked->seat)];
    sb_buffer_printf(table, row < 0 ? "  " : "%2d", row + 1);
    for (int column = 0; column < position->rules.width; column++) {
        const sb_cell cell = sb_cell_at(column, row < 0 ? 0 : row);
        const sb_mark mark = sb_board_mark(board, cell);
        if (row < 0 || !sb_mark_is_open(mark) || (!heat && !asked->odds.known)) {
            sb_buffer_printf(table, "%3c", row < 0 ? 'A' + column : text_glyph((text_state)mark));
        } else {
            const int figure =
                heat ? heat[cell] : (int)fmin(99, 100 * asked->odds.chances[cell] + 0.5);
            sb_buffer_printf(table, "%c%2d", is_chosen(&asked->move, cell) ? '>' : ' ', figure);
        }
    }
}

static void print_grids(const question *asked, const sb_note *note) {
    const sb_ruleset *rules = &asked->record->header.variant.rules;
    const bool beside = note->has_heat && rules->width <= WIDEST_SIDE_BY_SIDE;
    const char *odds = !asked->odds.known  ? "The odds: no estimate"
                       : asked->odds.exact ? "The odds, in percent"
                                           : "The odds, in percent, estimated";
    sb_buffer table = {0};
    for (int grid = note->has_heat ? 0 : 1; grid < (beside ? 1 : 2); grid++) {
        sb_buffer_printf(&table, "\n%s\t\t%s\n", grid == 0 ? "Its heat, up to 99" : odds,
                         beside ? odds : "");
        for (int row = -1; row < rules->height; row++) {
            add_row(&table, asked, grid == 0 ? note->heat : NULL, row);
            if (beside) {
                sb_buffer_text(&table, "\t\t");
                add_row(&table, asked, NULL, row);
            }
            sb_buffer_text(&table, "\n");
        }
    }
    cli_print_table(&table, "l");
    printf("> its choice  %c miss  %c hit  %c sunk  %c water\n", text_glyph(SB_MARK_MISS),
           text_glyph(SB_MARK_HIT), text_glyph(SB_MARK_SUNK), text_glyph(SB_MARK_WATER));
}

static void print_answer(const question *asked, const sb_move *played) {
    const sb_header *header = &asked->record->header;
    const sb_player *player = asked->session->players[asked->seat];
    printf("Move %d, seat %s\n", asked->event + 1, sb_seat_words[asked->seat]);
    if (played) {
        print_move(asked, header->players[asked->seat].name, "Played", played);
    }
    print_move(asked, asked->session->header.players[asked->seat].name, "Asked", &asked->move);
    if (asked->failed_event >= 0) {
        printf("It failed already at move %d, as it was taken through the game:\n",
               asked->failed_event + 1);
    }
    cli_write_lines(stdout, asked->move.kind == SB_MOVE_FORFEIT ? player->report.text : "");
    if (player->note.text[0]) {
        cli_print_line("Its note: %s", player->note.text);
    }
    if (asked->session->game.position.phase == SB_FIRING) {
        print_grids(asked, &player->note);
    }
}

/* Fills in the event and its seat. With no --move, it is the one that an unfinished game awaits. */
static void choose_move(const cli_call *call, question *asked, sb_played_move *played) {
    static sb_referee before;
    const sb_referee *game = &asked->record->game;
    const int events = sb_referee_event_count(game);
    const bool is_over = game->position.phase == SB_OVER;
    const uint64_t next = (uint64_t)events + 1;
    cli_insist(call, !is_over || cli_has(call, "move"),
               "the game is over, so choose one of its %d moves with --move", events);
    asked->event = (int)cli_number(call, "move", 1, next - is_over, next) - 1;
    sb_referee_rewind(game, asked->event, &before);
    asked->seat = before.position.turn;
    if (asked->event < events) {
        sb_referee_event(game, asked->event, played);
        asked->seat = played->action.kind == SB_MOVE_PLACE ? played->action.seat : asked->seat;
    }
    const sb_phase phase = before.position.phase;
    cli_insist(call,
               phase == SB_PLACING || phase == SB_FIRING ||
                   (phase == SB_REVEALING && sb_referee_fleet(game, asked->seat)),
               "at move %d a script has nothing to choose", asked->event + 1);
}

static int run_ask(const cli_call *call) {
    static question asked = {.failed_event = -1};
    static sb_opponent opponent;
    static sb_played_move event;
    const char *path = call->operands[1];
    const sb_record *record = asked.record = cli_record(call, path);
    choose_move(call, &asked, &event);
    cli_player(call, call->operands[0], &record->header.variant.rules, &opponent);
    cli_services()->log = (sb_print_log){keep_print, &asked};
    cli_services()->keeps_notes = true;
    const bool was_played = asked.event < sb_referee_event_count(&record->game);
    const sb_move *played = was_played && event.action.seat == asked.seat ? &event.action : NULL;
    CLI_MUST(NULL, ask, &asked, &opponent.entrant, cli_services());
    cli_write_lines(stderr, sb_buffer_string(&asked.prints));
    if (cli_has(call, "json")) {
        cli_print_json(answer_json(&asked, played));
    } else {
        print_answer(&asked, played);
    }
    sb_session_free(asked.session);
    return asked.move.kind == SB_MOVE_FORFEIT ? CLI_CHECK_FAILED : cli_judge_record(path, record);
}

const cli_command cli_bot_ask_command = {
    .name = "bot ask",
    .operands = "BOT FILE",
    .summary = "Show what a script would do in place of a saved move",
    .details = "The script takes the seat of whoever made the move, and is taken through the\n"
               "game up to there. Its note and heat map are shown beside the odds, and what it\n"
               "prints for that move goes to standard error. Exits 1 if it would forfeit.",
    .example = "seabattle bot ask mine.lua lost.yaml --move 31",
    .options =
        (const cli_option[]){
            {"move", "N", "As `analyze` numbers them (default: the next of an unfinished game)"},
            CLI_OPTION_GAME,
            CLI_OPTIONS_BUDGET,
            CLI_OPTION_MOVE_TIME,
            CLI_OPTION_JSON,
            {0}},
    .run = run_ask,
};
