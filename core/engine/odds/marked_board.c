#include "odds/marked_board.h"

#include <string.h>

/* The bent forms of all sizes are fewer than twice those of the largest. */
enum { MOST_STEPS = 4000000, MOST_FORMS = 2 * SB_MAX_FORMS + SB_ORIENTATIONS * SB_MAX_SHIPS };

typedef struct divider {
    const sb_ruleset *rules;
    sb_cells sunk;
    sb_cells undivided;
    sb_kind_counts fleet;
    sb_fleet laid;
    int form_count;
    sb_piece forms[MOST_FORMS + SB_MAX_FORMS]; /* with their kinds */
} divider;

sb_kind_counts sb_whole_fleet(const sb_ruleset *rules) {
    sb_kind_counts fleet = {{0}};
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        fleet.of_kind[kind] = rules->kinds[kind].count;
    }
    return fleet;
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

/* Kinds that lie alike are pooled, or the search would try their ships in every order. */
static void list_forms(divider *work, const sb_kind_counts *fleet) {
    for (int kind = 1; kind <= work->rules->kind_count; kind++) {
        int alike = 1;
        while (!sb_kinds_are_alike(work->rules, alike, kind)) {
            alike++;
        }
        work->fleet.of_kind[alike] = (uint8_t)(work->fleet.of_kind[alike] + fleet->of_kind[kind]);
        if (alike == kind) {
            work->form_count += sb_kind_forms(work->rules, kind, work->forms + work->form_count);
        }
    }
}

/* Moves the form so that `start` is its first cell. False if no sunk ship can lie so. */
static bool lay_from(const divider *work, sb_cell start, sb_piece *ship) {
    const int indent = sb_piece_first(*ship);
    ship->corner = (sb_cell)(start - indent);
    return work->fleet.of_kind[ship->kind] > 0 && indent <= sb_cell_column(start) &&
           sb_piece_on_grid(work->rules, *ship) && sb_cells_cover_piece(&work->undivided, *ship) &&
           !sb_piece_crowds(work->rules->touching, *ship, &work->sunk);
}

/* `change` is -1 to take the ship out of the fleet and the undivided cells, 1 to put it back. */
static void move_ship(divider *work, sb_piece ship, int change) {
    for (int i = 0; i < ship.height; i++) {
        work->undivided.rows[sb_cell_row(ship.corner) + i] ^= sb_piece_row(ship, i);
    }
    work->fleet.of_kind[ship.kind] = (uint8_t)(work->fleet.of_kind[ship.kind] + change);
}

static void note_division(const divider *work, sb_difference difference, sb_division *division) {
    if (division->verdict == SB_DIVISION_IMPOSSIBLE) {
        *division = (sb_division){SB_DIVISION_SETTLED, {work->fleet}, work->laid, 0};
    } else if (difference == SB_DIFFER_IN_PLACES
                   ? !sb_fleet_contains(&division->ships, &work->laid)
                   : memcmp(&division->left[0], &work->fleet, sizeof work->fleet) != 0) {
        division->verdict = SB_DIVISION_AMBIGUOUS;
        division->left[1] = work->fleet;
    }
}

sb_division sb_divide_cells(const sb_ruleset *rules, sb_cells cells, sb_kind_counts fleet,
                            sb_difference difference) {
    divider work = {.rules = rules, .sunk = cells, .undivided = cells};
    sb_division division = {.verdict = SB_DIVISION_IMPOSSIBLE};
    struct {
        sb_cell start;
        int form;
        sb_piece ship;
    } path[SB_MAX_SHIPS + 1] = {{.start = first_of(&cells)}};
    list_forms(&work, &fleet);
    for (int depth = 0, steps = 0; depth >= 0 && division.verdict != SB_DIVISION_AMBIGUOUS;
         steps++) {
        const sb_cell start = path[depth].start;
        if (steps == MOST_STEPS) {
            division.verdict = SB_DIVISION_UNDECIDED;
            break;
        }
        if (start == SB_NO_CELL || path[depth].form == work.form_count) {
            if (start == SB_NO_CELL) {
                work.laid.ship_count = depth;
                note_division(&work, difference, &division);
            } else if (start > division.culprit) {
                division.culprit = start;
            }
            if (--depth >= 0) {
                move_ship(&work, path[depth].ship, 1);
            }
            continue;
        }
        path[depth].ship = work.forms[path[depth].form++];
        if (lay_from(&work, start, &path[depth].ship)) {
            move_ship(&work, path[depth].ship, -1);
            work.laid.ships[depth] = path[depth].ship;
            work.laid.ships[depth].kind = SB_NO_KIND;
            path[++depth].start = first_of(&work.undivided);
            path[depth].form = 0;
        }
    }
    return division;
}

sb_division sb_divide_sunk_cells(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                                 sb_kind_counts fleet) {
    return sb_divide_cells(rules, cells_marked(rules, marks, SB_MARK_SUNK), fleet,
                           SB_DIFFER_IN_KINDS);
}

sb_cell sb_stray_mine(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS]) {
    sb_cells whole = cells_marked(rules, marks, SB_MARK_SUNK);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (marks[cell] == SB_MARK_MINE) {
            if (++count > rules->mine_count ||
                sb_piece_crowds(rules->touching, sb_one_cell(cell), &whole)) {
                return cell;
            }
            sb_cells_add(&whole, cell);
        }
    }
    return SB_NO_CELL;
}

sb_board sb_board_of_marks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                           sb_kind_counts afloat) {
    sb_board board = {.open_count = 0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        board.marks[cell] = marks[cell];
        board.open_count += sb_mark_is_open((sb_mark)marks[cell]);
        board.mines_found += marks[cell] == SB_MARK_MINE;
    }
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        memset(board.afloat + board.afloat_count, rules->kinds[kind].size, afloat.of_kind[kind]);
        memset(board.afloat_kinds + board.afloat_count, kind, afloat.of_kind[kind]);
        board.afloat_count += afloat.of_kind[kind];
    }
    return board;
}
