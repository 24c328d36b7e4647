#include "cli/odds_report.h"

#include "base/error.h"
#include "base/utf8.h"
#include "formats/board/board_file.h"
#include "rules/notation.h"
#include "tui/terminal/terminal.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST_WITH_TENTHS = 12, MOST_BEST_NAMED = 8 };

/* Of the 256 terminal colours, from dark to light, so that the order survives colour blindness. */
static const int heat_colours[] = {17, 54, 90, 126, 161, 167, 208, 214, 220, 228};
enum { HEAT_STEPS = SB_COUNT_OF(heat_colours), FIRST_LIGHT_STEP = 5 };

typedef struct table {
    const sb_ruleset *rules;
    const cli_odds *odds;
    int colours;
    bool tenths;
    sb_count least; /* among the open cells that may hold a ship */
    sb_count most;
} table;

static void print_with_commas(sb_count count) {
    const sb_decimal digits = sb_count_decimal(count);
    for (size_t i = 0, size = strlen(digits.text); i < size; i++) {
        printf(i > 0 && (size - i) % 3 == 0 ? ",%c" : "%c", digits.text[i]);
    }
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
    return name;
}

static bool is_candidate(const cli_odds *odds, sb_cell cell) {
    return sb_mark_is_open(sb_board_mark(&odds->board, cell)) && odds->counts.cells[cell] > 0;
}

static void paint(const table *shown, int step) {
    static const int basic[HEAT_STEPS] = {4, 4, 5, 5, 1, 1, 3, 3, 7, 7};
    if (shown->colours < 256) {
        printf("\033[3%d;4%dm", step <= FIRST_LIGHT_STEP ? 7 : 0, basic[step]);
        return;
    }
    printf("\033[38;5;%d;48;5;%dm", step < FIRST_LIGHT_STEP ? 231 : 16, heat_colours[step]);
}

static void print_cell(const table *shown, sb_cell cell) {
    const sb_mark mark = sb_board_mark(&shown->odds->board, cell);
    const sb_count count = shown->odds->counts.cells[cell];
    const bool painted = shown->colours && is_candidate(shown->odds, cell);
    if (painted) {
        const double span = (double)(shown->most - shown->least);
        paint(shown, span > 0 ? (int)((double)(count - shown->least) / span * (HEAT_STEPS - 1))
                              : HEAT_STEPS - 1);
    }
    const sb_name text = mark == SB_MARK_UNKNOWN ? percent(shown->odds, count, shown->tenths)
                                                 : (sb_name){{sb_board_file_sign(mark)}};
    printf("%*s%s%s", shown->tenths ? 6 - (shown->colours > 0) : 4, text.text,
           shown->colours && shown->tenths ? " " : "", painted ? "\033[0m" : "");
}

static void print_grid(const table *shown) {
    printf("  ");
    for (int column = 0; column < shown->rules->width; column++) {
        printf("%*c", shown->tenths ? 6 - (shown->colours && column == 0) : 4, 'A' + column);
    }
    for (int row = 0; row < shown->rules->height; row++) {
        printf("\n%2d", row + 1);
        for (int column = 0; column < shown->rules->width; column++) {
            print_cell(shown, sb_cell_at(column, row));
        }
    }
    putchar('\n');
}

static void print_scale(const table *shown) {
    printf("%s%% ", percent(shown->odds, shown->least, true).text);
    for (int step = 0; step < HEAT_STEPS; step++) {
        paint(shown, step);
        printf("  ");
    }
    printf("\033[0m %s%%\n", percent(shown->odds, shown->most, true).text);
}

static void print_best(const table *shown) {
    printf("Likeliest, at %s%s%%:", shown->odds->exact ? "" : "~",
           percent(shown->odds, shown->most, true).text);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(shown->rules, cell);
         cell = sb_next_cell(shown->rules, cell)) {
        if (is_candidate(shown->odds, cell) && shown->odds->counts.cells[cell] == shown->most &&
            ++count <= MOST_BEST_NAMED) {
            printf(" %s", sb_cell_name(cell).text);
        }
    }
    if (count > MOST_BEST_NAMED) {
        printf(" and %d more", count - MOST_BEST_NAMED);
    }
    putchar('\n');
}

static void print_heading(const sb_named_rules *variant, const cli_odds *odds) {
    char name[sizeof variant->name];
    printf("%s: ", sb_printable(variant->name, name, sizeof name));
    if (odds->exact) {
        print_with_commas(odds->counts.layouts);
        puts(odds->counts.layouts == 1 ? " layout" : " layouts");
    } else {
        puts("too many layouts to count; the chances are an estimate");
    }
}

static void print_unfound(const sb_ruleset *rules, const sb_board *board) {
    printf("Afloat:%s", board->afloat_count == 0 ? " none" : "");
    for (int i = 0; i < board->afloat_count; i++) {
        printf(" %d", board->afloat[i]);
    }
    if (rules->mine_count > 0) {
        printf("\nMines not found: %d", rules->mine_count - board->mines_found);
    }
    putchar('\n');
}

void cli_print_odds(const sb_named_rules *variant, const cli_odds *odds) {
    const sb_ruleset *rules = &variant->rules;
    print_heading(variant, odds);
    if (odds->counts.layouts == 0) {
        return;
    }
    table shown = {rules,        odds, tui_terminal_colours(), rules->width <= WIDEST_WITH_TENTHS,
                   ~(sb_count)0, 0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_count count = odds->counts.cells[cell];
        if (is_candidate(odds, cell)) {
            shown.least = count < shown.least ? count : shown.least;
            shown.most = count > shown.most ? count : shown.most;
        }
    }
    print_unfound(rules, &odds->board);
    puts("\nChance of a ship on each cell, in percent:");
    print_grid(&shown);
    if (shown.most > 0) {
        putchar('\n');
        if (shown.colours) {
            print_scale(&shown);
        }
        print_best(&shown);
    }
}

sb_status cli_print_odds_json(const sb_ruleset *rules, const cli_odds *odds, sb_error *error) {
    json_t *root = json_pack("{ss s[] sb}", "layouts", sb_count_decimal(odds->counts.layouts).text,
                             "cells", "exact", odds->exact);
    int failed = !root;
    for (int row = 0; row < rules->height; row++) {
        json_t *cells = json_array();
        for (int column = 0; column < rules->width; column++) {
            const sb_count count = odds->counts.cells[sb_cell_at(column, row)];
            failed |= json_array_append_new(cells, json_string(sb_count_decimal(count).text));
        }
        failed |= json_array_append_new(json_object_get(root, "cells"), cells);
    }
    if (!failed) {
        json_dumpf(root, stdout, 0);
        putchar('\n');
    }
    json_decref(root);
    return failed ? sb_fail_memory(error) : SB_OK;
}
