#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/odds_board.h"
#include "cli/odds_report.h"
#include "cli/report.h"
#include "odds/chances.h"
#include "rules/placement/placement.h"

static sb_status estimate(sb_odds *counter, const sb_ruleset *rules, cli_odds *odds,
                          sb_error *error) {
    sb_chances chances;
    SB_TRY(sb_find_chances(counter, rules, &odds->board, 0, 0, &chances, error));
    odds->exact = false;
    odds->counts.layouts = chances.total;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        odds->counts.cells[cell] = chances.cells[cell];
    }
    return SB_OK;
}

static sb_status find_odds(const cli_call *call, const sb_ruleset *rules, cli_odds *odds,
                           sb_error *error) {
    sb_odds *counter = NULL;
    SB_TRY(sb_odds_new(&counter, error));
    sb_status status =
        sb_count_layouts(counter, rules, &odds->board, SB_WORK_MOST, &odds->counts, error);
    if (status == SB_LIMIT && !cli_has(call, "afloat") &&
        sb_ruleset_fit(rules, NULL) == SB_INVALID) {
        status = SB_OK;
    } else if (status == SB_LIMIT) {
        status = cli_has(call, "estimate")
                     ? estimate(counter, rules, odds, error)
                     : sb_fail(error, SB_LIMIT, "%s; --estimate gives approximate chances",
                               error->message);
    }
    sb_odds_free(counter);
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
    if (!cli_has(call, "json")) {
        cli_print_odds(&variant, &odds);
    } else if (cli_print_odds_json(&variant.rules, &odds, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    return CLI_DONE;
}

const cli_command cli_odds_command = {
    .name = "odds",
    .operands = "VARIANT",
    .summary = "Count the layouts that fit a board, and those with a ship on each cell",
    .details = "A board file has a line for each row and a sign for each cell: . unknown,\n"
               "o water, x a hit on a ship afloat, # a sunk ship's cell, * a found mine,\n"
               "r a revealed cell. An impossible board has 0 layouts. One that is too large to\n"
               "count exits with 2, unless --estimate is given.",
    .example = "seabattle odds russian\n"
               "seabattle odds hasbro --board board.txt --afloat 5,3,2 --json",
    .options =
        (const cli_option[]){
            {"board", "FILE", "What is known (default: nothing); - is standard input"},
            {"afloat", "LENGTHS", "The ships left, such as 4,3,1, if # does not settle it"},
            {"estimate", NULL, "Estimate the chances if the board is too large to count"},
            CLI_OPTION_JSON,
            CLI_OPTION_SET,
            {0}},
    .run = run,
};
