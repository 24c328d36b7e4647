#include "odds/wrecks.h"

#include "rules/segment.h"

#include <string.h>

enum { MOST_STEPS = 4000000, SHAPES = 2 * SB_MAX_SIDE };

typedef struct divider {
    const sb_ruleset *rules;
    sb_cells sunk;
    sb_cells undivided;
    sb_size_counts fleet;
} divider;

sb_size_counts sb_size_counts_of(const uint8_t *lengths, int count) {
    sb_size_counts tally = {{0}};
    for (int i = 0; i < count; i++) {
        tally.of_length[lengths[i]]++;
    }
    return tally;
}

static sb_cells cells_marked(const sb_ruleset *rules, const uint8_t *marks, sb_mark mark) {
    sb_cells cells = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (marks[cell] == mark) {
            sb_cells_add(&cells, cell);
        }
    }
    return cells;
}

static sb_cell first_of(const sb_cells *cells) {
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        if (cells->rows[row]) {
            return sb_cell_at(__builtin_ctz(cells->rows[row]), row);
        }
    }
    return SB_NO_CELL;
}

/* Whether the piece's berth holds any of `cells` but its own. */
static bool crowds(const sb_ruleset *rules, sb_segment piece, const sb_cells *cells) {
    sb_cells berth = {{0}};
    sb_cells own = {{0}};
    sb_cells_add_segment_berth(&berth, rules, piece);
    sb_cells_add_segment(&own, piece);
    for (int row = 0; row < rules->height; row++) {
        if (berth.rows[row] & ~own.rows[row] & cells->rows[row]) {
            return true;
        }
    }
    return false;
}

static sb_segment shaped(sb_cell start, int shape) {
    return (sb_segment){start, (uint8_t)(SB_MAX_SIDE - shape / 2), shape % 2 == 1};
}

static bool could_be_wreck(const divider *work, sb_segment ship) {
    if (work->fleet.of_length[ship.length] == 0 || (ship.length == 1 && ship.down) ||
        !sb_segment_on_grid(work->rules, ship)) {
        return false;
    }
    for (int i = 0; i < ship.length; i++) {
        if (!sb_cells_has(&work->undivided, sb_segment_cell(ship, i))) {
            return false;
        }
    }
    return !crowds(work->rules, ship, &work->sunk);
}

/* `change` is -1 to take the ship out of the fleet and the undivided cells, 1 to put it back. */
static void move_wreck(divider *work, sb_segment ship, int change) {
    for (int i = 0; i < ship.length; i++) {
        const sb_cell cell = sb_segment_cell(ship, i);
        work->undivided.rows[sb_cell_row(cell)] ^= 1U << sb_cell_column(cell);
    }
    work->fleet.of_length[ship.length] = (uint8_t)(work->fleet.of_length[ship.length] + change);
}

static void note_division(const divider *work, sb_wrecks *wrecks) {
    if (wrecks->verdict == SB_WRECKS_IMPOSSIBLE) {
        wrecks->verdict = SB_WRECKS_SETTLED;
        wrecks->left[0] = work->fleet;
    } else if (memcmp(&wrecks->left[0], &work->fleet, sizeof work->fleet) != 0) {
        wrecks->verdict = SB_WRECKS_AMBIGUOUS;
        wrecks->left[1] = work->fleet;
    }
}

sb_wrecks sb_identify_wrecks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                             sb_size_counts fleet) {
    const sb_cells sunk = cells_marked(rules, marks, SB_MARK_SUNK);
    divider work = {rules, sunk, sunk, fleet};
    sb_wrecks wrecks = {.verdict = SB_WRECKS_IMPOSSIBLE};
    struct {
        sb_cell start;
        int shape;
    } path[SB_MAX_SHIPS + 1] = {{first_of(&sunk), 0}};
    int steps = 0;
    for (int depth = 0; depth >= 0 && wrecks.verdict != SB_WRECKS_AMBIGUOUS; steps++) {
        const sb_cell start = path[depth].start;
        if (steps == MOST_STEPS) {
            wrecks.verdict = SB_WRECKS_UNDECIDED;
            break;
        }
        if (start == SB_NO_CELL || path[depth].shape == SHAPES) {
            if (start == SB_NO_CELL) {
                note_division(&work, &wrecks);
            } else if (start > wrecks.culprit) {
                wrecks.culprit = start;
            }
            if (--depth >= 0) {
                move_wreck(&work, shaped(path[depth].start, path[depth].shape++), 1);
            }
        } else if (could_be_wreck(&work, shaped(start, path[depth].shape))) {
            move_wreck(&work, shaped(start, path[depth].shape), -1);
            path[++depth].start = first_of(&work.undivided);
            path[depth].shape = 0;
        } else {
            path[depth].shape++;
        }
    }
    return wrecks;
}

sb_cell sb_stray_mine(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS]) {
    sb_cells whole = cells_marked(rules, marks, SB_MARK_SUNK);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (marks[cell] == SB_MARK_MINE) {
            if (++count > rules->mine_count || crowds(rules, sb_segment_at(cell), &whole)) {
                return cell;
            }
            sb_cells_add(&whole, cell);
        }
    }
    return SB_NO_CELL;
}

sb_board sb_board_of_marks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                           sb_size_counts afloat) {
    sb_board board = {.open_count = 0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        board.marks[cell] = marks[cell];
        board.open_count += sb_mark_is_open((sb_mark)marks[cell]);
        board.mines_found += marks[cell] == SB_MARK_MINE;
    }
    for (int length = SB_MAX_SIDE; length >= 1; length--) {
        memset(board.afloat + board.afloat_count, length, afloat.of_length[length]);
        board.afloat_count += afloat.of_length[length];
    }
    return board;
}
