#include "review/search_style.h"

#include <math.h>

/* These three are fitted to simulated games. The usual shot is that far from the reference
 * shooter's towards a random one. */
#define SHOTS_FOR_A_CELL 0.09
#define USUAL_RANDOMNESS 0.25
#define SPARED_FOR_A_CELL 0.016
#define MOST_HUDDLING 2.0

bool sb_follows_up(const sb_ruleset *rules, const sb_board *board, sb_cell cell) {
    static const int steps[5][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool beside = false;
    for (int i = 0; i < 5; i++) {
        const int column = sb_cell_column(cell) + steps[i][0];
        const int row = sb_cell_row(cell) + steps[i][1];
        if (column >= 0 && column < rules->width && row >= 0 && row < rules->height) {
            const sb_mark mark = sb_board_mark(board, sb_cell_at(column, row));
            beside |= mark == SB_MARK_HIT || mark == SB_MARK_REVEALED;
        }
    }
    return beside;
}

void sb_search_style_note(sb_search_style *style, const sb_shooter *shooter,
                          const sb_outlook *outlook, const sb_ruleset *rules, const sb_board *board,
                          sb_cell cell) {
    int cells_afloat = 0;
    for (int i = 0; i < board->afloat_count; i++) {
        cells_afloat += board->afloat[i];
    }
    if (board->hit_count + cells_afloat > rules->ship_cells) {
        style->wounded++;
        style->ignored += !sb_follows_up(rules, board, cell);
        return;
    }
    const sb_cell choice = sb_shooter_search_cell(shooter);
    if (choice == SB_NO_CELL) {
        return;
    }
    if (board->afloat[0] == 1) {
        style->boat_openness += outlook->cleared[cell] - outlook->cleared[choice];
        return;
    }
    double sum = 0;
    for (sb_cell open = 0; sb_on_grid(rules, open); open = sb_next_cell(rules, open)) {
        sum += sb_mark_is_open(sb_board_mark(board, open)) ? outlook->cleared[open] : 0;
    }
    style->openness += outlook->cleared[cell] - (1 - USUAL_RANDOMNESS) * outlook->cleared[choice] -
                       USUAL_RANDOMNESS * sum / board->open_count;
}

/* Boats and mines aside. */
static double area_taken(const sb_ruleset *rules, const sb_piece *pieces, int count) {
    sb_cells berths = {{0}};
    for (int i = 0; i < count; i++) {
        if (pieces[i].size > 1) {
            sb_cells_add_berth(&berths, rules, pieces[i]);
        }
    }
    return sb_cells_count(&berths);
}

double sb_huddling(const sb_ruleset *rules, const sb_fleet *fleet, const sb_outlook *uniform) {
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < uniform->games; game++) {
        const double area =
            area_taken(rules, sb_outlook_layout(uniform, game), uniform->piece_count);
        sum += area;
        squares += area * area;
    }
    const double mean = sum / uniform->games;
    const double variance = squares / uniform->games - mean * mean;
    const double saved = mean - area_taken(rules, fleet->ships, fleet->ship_count);
    return variance < 1 ? 0 : fmin(fmax(saved / variance, -MOST_HUDDLING), MOST_HUDDLING);
}

/* A search matters only as far as its finds are followed up. */
double sb_search_hindrance(const sb_search_style *style, double huddling, double hiding) {
    const double spared = fmin(fmax(SPARED_FOR_A_CELL * style->boat_openness, -0.5), 1);
    return SHOTS_FOR_A_CELL * huddling * style->openness *
               (1 - style->ignored / fmax(style->wounded, 1)) -
           spared * hiding;
}
