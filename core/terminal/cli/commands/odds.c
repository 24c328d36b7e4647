#include "odds/odds.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "console/locale.h"
#include "console/notices.h"
#include "formats/drawing.h"
#include "rules/placement/placement.h"
#include "text/text.h"
#include "text/words.h"
#include "tui/draw.h"

#include <string.h>

typedef struct cli_odds {
    cli_board board;
    sb_counts counts;
    bool exact;           /* if not, only the ratios of the counts mean anything */
    sb_count least, most; /* among the open cells that may hold a ship */
} cli_odds;

/* ---- What is printed ---- */

enum { WIDEST_WITH_TENTHS = 12, MOST_BEST_NAMED = 8, SCALE_STEPS = 10 };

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

static void paint(sb_buffer *out, double share, const char *text) {
    const tui_style style = tui_heat_style(share);
    sb_buffer_printf(
        out, style.background < 8 ? "\033[3%d;4%dm%s\033[0m" : "\033[38;5;%d;48;5;%dm%s\033[0m",
        style.foreground, style.background, text);
}

static void add_grid(sb_buffer *out, const cli_odds *odds, bool coloured) {
    const sb_ruleset *rules = &odds->board.rules;
    const bool tenths = rules->width <= WIDEST_WITH_TENTHS;
    const int margin = coloured && tenths; /* at the right of a figure */
    const int width = (tenths ? 6 : 4) - margin;
    const double span = (double)(odds->most - odds->least);
    sb_buffer_text(out, "  ");
    for (int column = 0; column < rules->width; column++) {
        sb_buffer_printf(out, "%*s%s%*s", width - 1, "", text_column_name(rules, column).text,
                         margin, "");
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(&odds->board.marks, cell);
        const sb_count count = odds->counts.cells[cell];
        const sb_name figure = mark == SB_MARK_UNKNOWN ? percent(odds, count, tenths)
                                                       : (sb_name){{sb_board_file_sign(mark)}};
        const char *text = console_format("%*s%*s", width, figure.text, margin, "");
        sb_buffer_text(
            out, sb_cell_column(cell) == 0 ? console_format("\n%2d", sb_cell_row(cell) + 1) : "");
        if (coloured && is_candidate(odds, cell)) {
            paint(out, span > 0 ? (double)(count - odds->least) / span : 1, text);
        } else {
            sb_buffer_text(out, text);
        }
    }
}

static void add_scale(sb_buffer *out, const cli_odds *odds) {
    sb_buffer_printf(out, "%s%% ", percent(odds, odds->least, true).text);
    for (int step = 0; step < SCALE_STEPS; step++) {
        paint(out, (step + 0.01) / (SCALE_STEPS - 1), "  ");
    }
    sb_buffer_printf(out, " %s%%\n", percent(odds, odds->most, true).text);
}

static void add_best(sb_buffer *out, const cli_odds *odds) {
    const sb_ruleset *rules = &odds->board.rules;
    sb_buffer_printf(out, _("Likeliest, at %s%s%%:"), odds->exact ? "" : "~",
                     percent(odds, odds->most, true).text);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (is_candidate(odds, cell) && odds->counts.cells[cell] == odds->most &&
            ++count <= MOST_BEST_NAMED) {
            sb_buffer_printf(out, " %s", text_cell_name(rules, cell).text);
        }
    }
    sb_buffer_printf(out, count > MOST_BEST_NAMED ? " %s\n" : "\n",
                     console_format(_("and %d more"), count - MOST_BEST_NAMED));
}

static void add_unfound(sb_buffer *out, const cli_board *board) {
    const sb_board *marks = &board->marks;
    if (board->afloat_known) {
        sb_buffer_text(out, marks->afloat_count == 0 ? _("Afloat: none") : _("Afloat:"));
        for (int i = 0; i < marks->afloat_count; i++) {
            const int kind = marks->afloat_kinds[i];
            sb_buffer_printf(out, board->rules.kinds[kind].name[0] ? " %d (%s)" : " %d",
                             marks->afloat[i], text_kind_name(&board->rules, kind).text);
        }
        sb_buffer_text(out, "\n");
    }
    if (board->rules.mine_count > 0) {
        sb_buffer_printf(out, _("Mines not found: %d"),
                         board->rules.mine_count - marks->mines_found);
        sb_buffer_text(out, "\n");
    }
}

/* A heat map, on a terminal that may have colour. */
static void add_table(sb_buffer *out, const sb_named_rules *variant, const cli_odds *odds) {
    const sb_count layouts = odds->counts.layouts;
    const bool coloured = tui_output_has_colours();
    /* Plural rules look at no more than the last two digits, and at whether it is just 1. */
    const long count = (long)(layouts < 100 ? layouts : 100 + layouts % 100);
    console_tell_variant(out, variant);
    sb_buffer_printf(out, ": %s\n",
                     odds->exact ? console_format(text_plural("%s layout", "%s layouts", count),
                                                  in_thousands(layouts).text)
                                 : _("too many layouts to count; the chances are an estimate"));
    if (layouts == 0) {
        return;
    }
    add_unfound(out, &odds->board);
    sb_buffer_printf(out, "\n%s\n", _("Chance of a ship on each cell, in percent:"));
    add_grid(out, odds, coloured);
    sb_buffer_text(out, odds->most > 0 ? "\n\n" : "\n");
    if (odds->most > 0 && coloured) {
        add_scale(out, odds);
    }
    if (odds->most > 0) {
        add_best(out, odds);
    }
}

static json_t *odds_json(const cli_odds *odds) {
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
    return json_pack("{ss so sb}", "layouts", sb_count_decimal(odds->counts.layouts).text, "cells",
                     rows, "exact", odds->exact);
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

static void find_odds(const cli_call *call, const sb_ruleset *variant, cli_odds *odds) {
    static sb_odds *counter;
    CLI_MUST(NULL, sb_odds_new, &counter);
    CLI_MUST(NULL, count, call, variant, counter, odds);
    for (sb_cell cell = 0; sb_on_grid(variant, cell); cell = sb_next_cell(variant, cell)) {
        if (odds->board.marks.marks[cell] == SB_MARK_SUNK) {
            odds->counts.cells[cell] = odds->counts.layouts;
        } else if (is_candidate(odds, cell)) {
            const sb_count found = odds->counts.cells[cell];
            odds->least = found < odds->least ? found : odds->least;
            odds->most = found > odds->most ? found : odds->most;
        }
    }
    if (odds->counts.layouts == 0) {
        cli_say("the board is impossible: no layout of the ships afloat fits it");
    }
}

static int run(const cli_call *call) {
    sb_named_rules variant;
    cli_odds odds = {.exact = true, .least = ~(sb_count)0};
    CLI_MUST(call->operands[0], cli_read_variant, call, call->operands[0], true, &variant);
    if (cli_odds_board(call, &variant.rules, &odds.board)) {
        find_odds(call, &variant.rules, &odds);
    }
    if (cli_has(call, "json")) {
        cli_print_json(odds_json(&odds));
    } else {
        sb_buffer text = {0};
        add_table(&text, &variant, &odds);
        cli_print_text(&text);
    }
    return CLI_DONE;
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
