#include "odds/odds.h"
#include "base/error.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/odds_board.h"
#include "cli/report.h"
#include "console/locale.h"
#include "console/notices.h"
#include "formats/drawing.h"
#include "formats/json.h"
#include "rules/placement/placement.h"
#include "text/figures.h"
#include "text/text.h"
#include "text/words.h"
#include "tui/tui.h"

#include <stdlib.h>
#include <string.h>

typedef struct cli_odds {
    cli_board board;
    sb_counts counts;
    bool exact; /* if not, only the ratios of the counts mean anything */
} cli_odds;

/* ---- What is printed ---- */

enum { WIDEST_WITH_TENTHS = 12, MOST_BEST_NAMED = 8 };

/* Of the 256 terminal colours, from dark to light, so that the order survives colour blindness. */
static const int heat_colours[] = {17, 54, 90, 126, 161, 167, 208, 214, 220, 228};
enum { HEAT_STEPS = SB_COUNT_OF(heat_colours), FIRST_LIGHT_STEP = 5 };

typedef struct table {
    sb_buffer *out;
    const sb_ruleset *rules;
    const cli_odds *odds;
    int colours;
    bool tenths;
    sb_count least; /* among the open cells that may hold a ship */
    sb_count most;
} table;

static sb_name in_thousands(sb_count count) {
    const sb_decimal digits = sb_count_decimal(count);
    sb_name name = {""};
    char *end = name.text;
    for (size_t i = 0, size = strlen(digits.text); i < size; i++) {
        if (i > 0 && (size - i) % 3 == 0) {
            *end++ = text_decimal_sign() == '.' ? ',' : ' ';
        }
        *end++ = digits.text[i];
    }
    return name;
}

/* 0 and 100 are kept for what is certain. */
static sb_name percent(const cli_odds *odds, sb_count count, bool tenths) {
    sb_name name;
    const double value = 100 * (double)count / (double)odds->counts.layouts;
    const double smallest = tenths ? 0.1 : 1;
    if (count == 0 || count == odds->counts.layouts) {
        snprintf(name.text, sizeof name.text, "%d", count == 0 ? 0 : 100);
    } else if (value < smallest || value > 100 - smallest) {
        snprintf(name.text, sizeof name.text, "%c%.*f", value < 50 ? '<' : '>', tenths,
                 value < 50 ? smallest : 100 - smallest);
    } else {
        snprintf(name.text, sizeof name.text, "%.*f", tenths, value);
    }
    char *point = strchr(name.text, '.');
    if (point) {
        *point = text_decimal_sign();
    }
    return name;
}

static bool is_candidate(const cli_odds *odds, sb_cell cell) {
    return sb_mark_is_open(sb_board_mark(&odds->board.marks, cell)) && odds->counts.cells[cell] > 0;
}

static void paint(const table *shown, int step) {
    static const int basic[HEAT_STEPS] = {4, 4, 5, 5, 1, 1, 3, 3, 7, 7};
    if (shown->colours < 256) {
        sb_buffer_printf(shown->out, "\033[3%d;4%dm", step <= FIRST_LIGHT_STEP ? 7 : 0,
                         basic[step]);
        return;
    }
    sb_buffer_printf(shown->out, "\033[38;5;%d;48;5;%dm", step < FIRST_LIGHT_STEP ? 231 : 16,
                     heat_colours[step]);
}

static void print_cell(const table *shown, sb_cell cell) {
    const sb_mark mark = sb_board_mark(&shown->odds->board.marks, cell);
    const sb_count count = shown->odds->counts.cells[cell];
    const bool painted = shown->colours && is_candidate(shown->odds, cell);
    if (painted) {
        const double span = (double)(shown->most - shown->least);
        paint(shown, span > 0 ? (int)((double)(count - shown->least) / span * (HEAT_STEPS - 1))
                              : HEAT_STEPS - 1);
    }
    const sb_name text = mark == SB_MARK_UNKNOWN ? percent(shown->odds, count, shown->tenths)
                                                 : (sb_name){{sb_board_file_sign(mark)}};
    sb_buffer_printf(shown->out, "%*s%s%s", shown->tenths ? 6 - (shown->colours > 0) : 4, text.text,
                     shown->colours && shown->tenths ? " " : "", painted ? "\033[0m" : "");
}

static void print_grid(const table *shown) {
    sb_buffer_printf(shown->out, "  ");
    for (int column = 0; column < shown->rules->width; column++) {
        sb_buffer_printf(shown->out, "%*s%s",
                         shown->tenths ? 5 - (shown->colours && column == 0) : 3, "",
                         text_column_name(shown->rules, column).text);
    }
    for (int row = 0; row < shown->rules->height; row++) {
        sb_buffer_printf(shown->out, "\n%2d", row + 1);
        for (int column = 0; column < shown->rules->width; column++) {
            print_cell(shown, sb_cell_at(column, row));
        }
    }
    sb_buffer_text(shown->out, "\n");
}

static void print_scale(const table *shown) {
    sb_buffer_printf(shown->out, "%s%% ", percent(shown->odds, shown->least, true).text);
    for (int step = 0; step < HEAT_STEPS; step++) {
        paint(shown, step);
        sb_buffer_printf(shown->out, "  ");
    }
    sb_buffer_printf(shown->out, "\033[0m %s%%\n", percent(shown->odds, shown->most, true).text);
}

static void print_best(const table *shown) {
    sb_buffer_printf(shown->out, _("Likeliest, at %s%s%%:"), shown->odds->exact ? "" : "~",
                     percent(shown->odds, shown->most, true).text);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(shown->rules, cell);
         cell = sb_next_cell(shown->rules, cell)) {
        if (is_candidate(shown->odds, cell) && shown->odds->counts.cells[cell] == shown->most &&
            ++count <= MOST_BEST_NAMED) {
            sb_buffer_printf(shown->out, " %s", text_cell_name(shown->rules, cell).text);
        }
    }
    if (count > MOST_BEST_NAMED) {
        sb_buffer_text(shown->out, " ");
        sb_buffer_printf(shown->out, _("and %d more"), count - MOST_BEST_NAMED);
    }
    sb_buffer_text(shown->out, "\n");
}

static void print_heading(const table *shown, const sb_named_rules *variant) {
    const sb_count layouts = shown->odds->counts.layouts;
    console_tell_variant(shown->out, variant);
    sb_buffer_text(shown->out, ": ");
    if (shown->odds->exact) {
        /* Plural rules look at no more than the last two digits, and at whether it is just 1. */
        const long count = (long)(layouts < 100 ? layouts : 100 + layouts % 100);
        sb_buffer_printf(shown->out, text_plural("%s layout", "%s layouts", count),
                         in_thousands(layouts).text);
    } else {
        sb_buffer_text(shown->out, _("too many layouts to count; the chances are an estimate"));
    }
    sb_buffer_text(shown->out, "\n");
}

static void print_unfound(const table *shown) {
    const sb_board *board = &shown->odds->board.marks;
    if (shown->odds->board.afloat_known) {
        sb_buffer_text(shown->out, board->afloat_count == 0 ? _("Afloat: none") : _("Afloat:"));
        for (int i = 0; i < board->afloat_count; i++) {
            const int kind = board->afloat_kinds[i];
            sb_buffer_printf(shown->out, " %d", board->afloat[i]);
            if (shown->rules->kinds[kind].name[0]) {
                sb_buffer_printf(shown->out, " (%s)", text_kind_name(shown->rules, kind).text);
            }
        }
        sb_buffer_text(shown->out, "\n");
    }
    if (shown->rules->mine_count > 0) {
        sb_buffer_printf(shown->out, _("Mines not found: %d"),
                         shown->rules->mine_count - board->mines_found);
        sb_buffer_text(shown->out, "\n");
    }
}

static void print_chances(table *shown) {
    const sb_ruleset *rules = shown->rules;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_count count = shown->odds->counts.cells[cell];
        if (is_candidate(shown->odds, cell)) {
            shown->least = count < shown->least ? count : shown->least;
            shown->most = count > shown->most ? count : shown->most;
        }
    }
    print_unfound(shown);
    sb_buffer_printf(shown->out, "\n%s\n", _("Chance of a ship on each cell, in percent:"));
    print_grid(shown);
    if (shown->most > 0) {
        sb_buffer_text(shown->out, "\n");
        if (shown->colours) {
            print_scale(shown);
        }
        print_best(shown);
    }
}

/* A heat map, on a terminal that may have colour. */
static sb_status print_table(const sb_named_rules *variant, const cli_odds *odds, sb_error *error) {
    sb_buffer text = {0};
    table shown = {.out = &text,
                   .rules = &odds->board.rules,
                   .odds = odds,
                   .colours = tui_terminal_colours(),
                   .tenths = variant->rules.width <= WIDEST_WITH_TENTHS,
                   .least = ~(sb_count)0};
    print_heading(&shown, variant);
    if (odds->counts.layouts > 0) {
        print_chances(&shown);
    }
    const sb_status status = cli_print_text(&text, error);
    sb_buffer_free(&text);
    return status;
}

static sb_status print_json(const cli_odds *odds, sb_error *error) {
    const sb_ruleset *rules = &odds->board.rules;
    json_t *rows = json_array();
    for (int row = 0; row < rules->height; row++) {
        json_t *cells = json_array();
        for (int column = 0; column < rules->width; column++) {
            const sb_count count = odds->counts.cells[sb_cell_at(column, row)];
            cells = sb_json_append(cells, json_string(sb_count_decimal(count).text));
        }
        rows = sb_json_append(rows, cells);
    }
    sb_buffer text = {0};
    sb_json_write(&text,
                  json_pack("{ss so sb}", "layouts", sb_count_decimal(odds->counts.layouts).text,
                            "cells", rows, "exact", odds->exact),
                  SB_JSON_LINE);
    const sb_status status = cli_print_text(&text, error);
    sb_buffer_free(&text);
    return status;
}

/* ---- Finding the odds ---- */

/* The sampler's, or for a board that says it all the random walk's. */
static sb_status estimate(sb_odds *counter, bool by_walking, cli_odds *odds, sb_error *error) {
    const cli_board *board = &odds->board;
    const sb_effort effort = {0, 4 * SB_WORK_SAMPLING};
    sb_chances chances;
    SB_TRY(by_walking
               ? sb_find_chances(counter, &board->rules, &board->marks, 0, 0, &chances, error)
               : sb_evidence_chances(counter, &board->evidence, effort, 0, &chances, error));
    if (chances.none) {
        return sb_fail(error, SB_LIMIT,
                       "there is no estimate for this board: a bounded search found no layout, or "
                       "the ships have too many places to list");
    }
    odds->exact = chances.exact;
    odds->counts.layouts = chances.total;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        odds->counts.cells[cell] = chances.cells[cell];
    }
    return SB_OK;
}

static sb_status count(const cli_call *call, const sb_ruleset *variant, sb_odds *counter,
                       cli_odds *odds, sb_error *error) {
    const sb_ruleset *rules = &odds->board.rules;
    const bool plain = sb_marks_tell_all(variant);
    sb_board board = odds->board.marks;
    sb_status status = plain ? SB_OK : sb_evidence_board(counter, &odds->board.evidence, &board);
    if (status != SB_OK) {
        return status == SB_NO_MEMORY ? sb_fail_memory(error)
                                      : estimate(counter, false, odds, error);
    }
    status = sb_count_layouts(counter, rules, &board, SB_WORK_MOST, &odds->counts, error);
    if (status != SB_LIMIT) {
        return status;
    }
    if (!cli_has(call, "afloat") && sb_ruleset_fit(rules, NULL) == SB_INVALID) {
        return SB_OK;
    }
    return cli_has(call, "estimate")
               ? estimate(counter, plain, odds, error)
               : sb_fail(error, SB_LIMIT, "%s; --estimate gives approximate chances",
                         error->message);
}

static sb_status find_odds(const cli_call *call, const sb_ruleset *variant, cli_odds *odds,
                           sb_error *error) {
    sb_odds *counter = NULL;
    SB_TRY(sb_odds_new(&counter, error));
    const sb_status status = count(call, variant, counter, odds, error);
    sb_odds_free(counter);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        if (odds->board.marks.marks[cell] == SB_MARK_SUNK) {
            odds->counts.cells[cell] = odds->counts.layouts;
        }
    }
    if (status == SB_OK && odds->counts.layouts == 0) {
        cli_say("the board is impossible: no layout of the ships afloat fits it");
    }
    return status;
}

static int run(const cli_call *call) {
    sb_named_rules variant;
    cli_odds odds = {.exact = true};
    sb_error error;
    if (!cli_unfitted_variant(call, call->operands[0], &variant)) {
        return CLI_UNUSABLE;
    }
    const cli_board_verdict verdict = cli_odds_board(call, &variant.rules, &odds.board);
    if (verdict == CLI_BOARD_UNUSABLE) {
        return CLI_UNUSABLE;
    }
    if (verdict == CLI_BOARD_READ && find_odds(call, &variant.rules, &odds, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    const sb_status status =
        cli_has(call, "json") ? print_json(&odds, &error) : print_table(&variant, &odds, &error);
    return status == SB_OK ? CLI_DONE : cli_report(NULL, &error);
}

const cli_command cli_odds_command = {
    .name = "odds",
    .operands = "VARIANT",
    .summary = "Count the layouts that fit a board, and those with a ship on each cell",
    .details = "A board file has a line for each row and a sign for each cell: . unknown,\n"
               "o water, x a hit on a ship afloat, # a sunk ship's cell, * a found mine,\n"
               "r a revealed cell, ^ an island, % shot in a volley with totals. An impossible\n"
               "board has 0 layouts. One that is too large to count exits with 2, unless\n"
               "--estimate is given. Ships that are not straight, and sinkings whose cells are\n"
               "not told, are estimated wherever they cannot be counted.",
    .example = "seabattle odds russian\n"
               "seabattle odds hasbro --board board.txt --afloat 5,3,2 --json",
    .options =
        (const cli_option[]){
            {"board", "FILE", "What is known (default: nothing); - is standard input"},
            {"afloat", "SHIPS", "The ships left, such as 4,3,1 or names, if # does not settle it"},
            {"estimate", NULL, "Estimate the chances if the board is too large to count"},
            CLI_OPTION_JSON,
            CLI_OPTION_SET,
            {0}},
    .run = run,
};
