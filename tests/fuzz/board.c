/* Board files, and all that is done with one. The first five bytes choose the rules. */
#include "base/utf8.h"
#include "formats/drawing.h"
#include "odds/marked_board.h"
#include "odds/odds.h"
#include "text/typing.h"

#include <stdlib.h>
#include <string.h>

enum { RULE_BYTES = 5, WORK_LIMIT = 1000000 };

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

/* In digits, as the seeds have them: width and height less one, touching, mines, which fleet. */
static sb_ruleset choose_rules(const uint8_t *bytes) {
    static const char *const fleets[] = {"4332221111", "54332", "21",     "322",
                                         "9",          "11111", "6322221"};
    sb_ruleset rules = {.width = 1 + (uint8_t)(bytes[0] - '0') % SB_MAX_SIDE,
                        .height = 1 + (uint8_t)(bytes[1] - '0') % SB_MAX_SIDE,
                        .touching = (sb_touching)(bytes[2] % 3),
                        .mine_count = bytes[3] % 4};
    for (const char *ship = fleets[(uint8_t)(bytes[4] - '0') % 7]; *ship; ship++) {
        rules.fleet[rules.ship_count++] = (uint8_t)(*ship - '0');
    }
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    return rules;
}

/* Every layout has as many ship cells as the fleet, and has one on each known cell. */
static void check_counts(const sb_ruleset *rules, const sb_board *board, const sb_counts *counts) {
    sb_count covered = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        const bool ship = mark == SB_MARK_HIT || mark == SB_MARK_SUNK || mark == SB_MARK_REVEALED;
        insist(mark == SB_MARK_UNKNOWN ? counts->cells[cell] <= counts->layouts
                                       : counts->cells[cell] == (ship ? counts->layouts : 0));
        covered += counts->cells[cell];
    }
    for (int i = 0; i < rules->ship_count; i++) {
        covered -= counts->layouts * rules->fleet[i];
    }
    insist(covered == 0);
}

static void count_board(const sb_ruleset *rules, const sb_board *board, bool estimate_too) {
    sb_odds *odds = NULL;
    sb_counts counts;
    sb_chances chances;
    insist(sb_odds_new(&odds, NULL) == SB_OK);
    const sb_status status = sb_count_layouts(odds, rules, board, WORK_LIMIT, &counts, NULL);
    insist(status == SB_OK || status == SB_LIMIT);
    if (status == SB_OK) {
        check_counts(rules, board, &counts);
    }
    if (estimate_too) {
        insist(sb_find_chances(odds, rules, board, 0, 0, &chances, NULL) == SB_OK);
        insist(counts.layouts == 0 || chances.total > 0 || chances.none);
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            insist(chances.cells[cell] <= chances.total);
        }
    }
    sb_odds_free(odds);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < RULE_BYTES) {
        return 0;
    }
    const sb_ruleset rules = choose_rules(data);
    sb_fleet fleet;
    if (text_fleet_file_read((const char *)data + RULE_BYTES, size - RULE_BYTES, &rules, &fleet,
                             NULL) == SB_OK) {
        insist(sb_fleet_check_part(&rules, &fleet, &(sb_refusal){0}));
    }
    sb_board_file file;
    sb_error error;
    if (sb_board_file_read((const char *)data + RULE_BYTES, size - RULE_BYTES, &rules, &file,
                           &error) != SB_OK) {
        insist(error.line > 0 || error.status == SB_LIMIT);
        insist(sb_utf8_valid_prefix(error.message, strlen(error.message)) == strlen(error.message));
        return 0;
    }
    const sb_division division = sb_divide_sunk_cells(&rules, file.marks, sb_whole_fleet(&rules));
    if (division.verdict == SB_DIVISION_IMPOSSIBLE) {
        insist(file.marks[division.culprit] == SB_MARK_SUNK);
    } else if (division.verdict != SB_DIVISION_UNDECIDED &&
               sb_stray_mine(&rules, file.marks) == SB_NO_CELL) {
        const sb_board board = sb_board_of_marks(&rules, file.marks, division.left[0]);
        count_board(&rules, &board, size % 64 == 0); /* estimates are slow */
    }
    return 0;
}
