#include "odds/odds.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/odds_board.h"
#include "cli/odds_report.h"
#include "cli/report.h"
#include "rules/placement/placement.h"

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
    const sb_status status = cli_has(call, "json") ? cli_print_odds_json(&odds, &error)
                                                   : cli_print_odds(&variant, &odds, &error);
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
