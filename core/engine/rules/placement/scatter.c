/* Exactly uniform placement by rejection.
 *
 * Each piece in turn draws a number below a bound that does not depend on where earlier pieces
 * went. Distinct numbers mean distinct positions, and a number that means no legal position starts
 * the whole fleet again. So every layout has the same chance. */
#include "rules/placement/placement.h"

/* A ship as four bytes: left, top, 31 - right, 31 - bottom. One subtraction compares all four. */
typedef uint32_t box;

/* Every position of every length from 2 up, on the largest grid. */
enum { MOST_POSITIONS = SB_MAX_SIDE * SB_MAX_SIDE * (SB_MAX_SIDE - 1) };

typedef struct plan {
    const sb_ruleset *rules;
    sb_cells blocked;
    uint32_t margins[2]; /* two boxes clash if one, grown by either margin, meets the other */
    int ship_count;      /* straight, of length 2 and more */
    uint8_t kinds[SB_MAX_SHIPS];
    const box *choices[SB_MAX_SHIPS];
    int choice_count[SB_MAX_SHIPS];
    int bent_count; /* ships that need not be straight */
    uint8_t bent_kinds[SB_MAX_SHIPS];
    sb_form_table table; /* filled only for those */
    int single_count;    /* boats, then mines */
    int single_bound[SB_MAX_SHIPS + SB_MAX_CELLS];
    box positions[MOST_POSITIONS];
} plan;

static box box_of(int left, int top, int width, int height) {
    return (box)(left | top << 8 | (32 - left - width) << 16 | (32 - top - height) << 24);
}

static sb_piece ship_of(box bounds) {
    const int left = (int)(bounds & 31);
    const int top = (int)(bounds >> 8 & 31);
    const int across = 31 - (int)(bounds >> 16 & 31) - left;
    const int down = 31 - (int)(bounds >> 24) - top;
    return sb_straight_piece(sb_cell_at(left, top), across + down + 1, down > 0);
}

#define BYTE_SIGNS 0x80808080U

/* Right, bottom, 31 - left, 31 - top, ready to have another box subtracted. */
static uint32_t reach_of(box bounds) {
    return (0x1F1F1F1FU - (bounds << 16 | bounds >> 16)) | BYTE_SIGNS;
}

static bool meets(uint32_t reach, box other) {
    return ((reach - other) & BYTE_SIGNS) == BYTE_SIGNS;
}

static int list_positions(const plan *work, uint8_t length, box *positions) {
    int count = 0;
    for (int row = 0; row < work->rules->height; row++) {
        const uint32_t vacant = sb_vacant_in(work->rules, &work->blocked, row);
        uint32_t across = vacant;
        uint32_t down = vacant;
        for (int i = 1; i < length; i++) {
            across &= vacant >> i;
            down &= sb_vacant_in(work->rules, &work->blocked, row + i);
        }
        for (uint32_t starts = across | down; starts; starts &= starts - 1) {
            const int column = __builtin_ctz(starts);
            if (across >> column & 1) {
                positions[count++] = box_of(column, row, length, 1);
            }
            if (down >> column & 1) {
                positions[count++] = box_of(column, row, 1, length);
            }
        }
    }
    return count;
}

/* With `touching: none`, a piece and its right and lower margin is a rectangle on a grid one larger
 * each way. F free cells with their margins cover at least (sqrt(F) + 1)^2 of what those leave
 * (Brunn-Minkowski). That bound, in place of the grid's size, saves nine draws in ten. */
static bool could_be_free(int free_cells, int area_left) {
    const int spare = area_left - free_cells - 1;
    return spare >= 0 && spare * spare >= 4 * free_cells;
}

/* False if some piece has nowhere to go. */
static bool bound_singles(plan *work, int bound, int area_left) {
    for (int i = 0; i < work->single_count; i++, bound--, area_left -= 4) {
        while (work->rules->touching == SB_TOUCHING_NONE && bound > 0 &&
               !could_be_free(bound, area_left)) {
            bound--;
        }
        if (bound <= 0) {
            return false;
        }
        work->single_bound[i] = bound;
    }
    return true;
}

static bool make_plan(const sb_placement *placement, plan *work) {
    static const uint32_t margins[3][2] = {[SB_TOUCHING_NONE] = {0x01010101, 0x01010101},
                                           [SB_TOUCHING_CORNERS] = {0x00010001, 0x01000100}};
    const sb_ruleset *rules = placement->rules;
    work->rules = rules;
    work->blocked = sb_placement_blocked(placement);
    work->margins[0] = margins[rules->touching][0];
    work->margins[1] = margins[rules->touching][1];

    int free_cells = rules->width * rules->height - sb_cells_count(&work->blocked);
    int area_left = (rules->width + 1) * (rules->height + 1);
    for (int i = 0; i < sb_fleet_piece_count(&placement->kept); i++) {
        area_left -= sb_footprint_area(sb_fleet_piece(&placement->kept, i));
    }
    uint8_t kinds[SB_MAX_SHIPS];
    const int missing = sb_fleet_missing_kinds(rules, &placement->kept, kinds);
    box *positions = work->positions;
    uint8_t listed = 0;
    int count = 0;
    int ship = 0;
    work->ship_count = work->bent_count = 0;
    for (; ship < missing && rules->kinds[kinds[ship]].size > 1; ship++) {
        const uint8_t size = rules->kinds[kinds[ship]].size;
        free_cells -= size;
        if (!sb_kind_is_straight(rules, kinds[ship])) {
            if (work->bent_count == 0) {
                sb_form_table_fill(&work->table, rules);
            }
            work->bent_kinds[work->bent_count++] = kinds[ship];
            area_left -= work->table.kinds[kinds[ship]].least_footprint;
            continue;
        }
        if (size != listed) {
            positions += count;
            count = list_positions(work, size, positions);
            listed = size;
        }
        if (count == 0) {
            return false;
        }
        work->kinds[work->ship_count] = kinds[ship];
        work->choices[work->ship_count] = positions;
        work->choice_count[work->ship_count++] = count;
        area_left -= 2 * (size + 1);
    }
    work->single_count = missing - ship + rules->mine_count - placement->kept.mine_count;
    return bound_singles(work, free_cells, area_left);
}

/* Draws until all the ships fit, or the steps run out. */
static bool draw_ships(const plan *work, sb_random *random, long *steps, box *drawn) {
    /* Copies, which the compiler can keep in registers. */
    sb_random stream = *random;
    long left = *steps;
    uint32_t reaches[2 * SB_MAX_SHIPS];
    const bool one_margin = work->margins[0] == work->margins[1];
    int reach_count = 0;
    int ship = 0;
    while (ship < work->ship_count && (ship > 0 || left > 0)) {
        const box bounds = work->choices[ship][sb_random_below(&stream, work->choice_count[ship])];
        bool clash = false;
        for (int i = 0; i < reach_count; i++) {
            clash |= meets(reaches[i], bounds);
        }
        left--;
        if (clash) {
            ship = reach_count = 0;
            continue;
        }
        drawn[ship++] = bounds;
        reaches[reach_count] = reach_of(bounds) + work->margins[0];
        reaches[reach_count + 1] = reach_of(bounds) + work->margins[1];
        reach_count += one_margin ? 1 : 2;
    }
    *random = stream;
    *steps = left - (ship == work->ship_count);
    return ship == work->ship_count;
}

/* SB_NO_CELL if there are not so many. */
static sb_cell nth_free_cell(const sb_ruleset *rules, const sb_cells *blocked, int index) {
    for (int row = 0; row < rules->height; row++) {
        uint32_t vacant = sb_vacant_in(rules, blocked, row);
        const int count = __builtin_popcount(vacant);
        if (index < count) {
            for (; index > 0; index--) {
                vacant &= vacant - 1;
            }
            return sb_cell_at(__builtin_ctz(vacant), row);
        }
        index -= count;
    }
    return SB_NO_CELL;
}

/* Draws again while a ship is off the grid or blocked, which no other new piece has a part in. */
static bool draw_bent_ships(const plan *work, sb_random *random, long *steps, sb_cells *blocked,
                            sb_fleet *layout) {
    for (int i = 0; i < work->bent_count;) {
        sb_piece ship = sb_draw_place(work->rules, &work->table, work->bent_kinds[i], random);
        *steps -= 3;
        if (sb_piece_on_grid(work->rules, ship) && !sb_cells_meet_piece(&work->blocked, ship)) {
            if (sb_cells_meet_piece(blocked, ship)) {
                return false;
            }
            ship.kind = work->bent_kinds[i++];
            layout->ships[layout->ship_count++] = ship;
            sb_cells_add_berth(blocked, work->rules, ship);
        } else if (*steps <= 0) {
            return false;
        }
    }
    return true;
}

static bool draw_rest(const plan *work, sb_random *random, long *steps, const box *ships,
                      sb_fleet *layout) {
    sb_cells blocked = work->blocked;
    for (int i = 0; i < work->ship_count; i++) {
        layout->ships[layout->ship_count] = ship_of(ships[i]);
        layout->ships[layout->ship_count++].kind = work->kinds[i];
        sb_cells_add_berth(&blocked, work->rules, ship_of(ships[i]));
    }
    if (work->bent_count > 0 && !draw_bent_ships(work, random, steps, &blocked, layout)) {
        return false;
    }
    for (int i = 0; i < work->single_count; i++) {
        *steps -= 4; /* about four times a ship's work */
        const int index = sb_random_below(random, work->single_bound[i]);
        const sb_cell cell = nth_free_cell(work->rules, &blocked, index);
        if (cell == SB_NO_CELL) {
            return false;
        }
        sb_cells_add_berth(&blocked, work->rules, sb_one_cell(cell));
        sb_fleet_add_single(layout, work->rules, cell);
    }
    return true;
}

bool sb_scatter(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout) {
    plan work;
    if (!make_plan(placement, &work)) {
        return false;
    }
    *layout = placement->kept;
    while (*steps > 0) {
        box ships[SB_MAX_SHIPS];
        if (draw_ships(&work, random, steps, ships)) {
            layout->ship_count = placement->kept.ship_count;
            layout->mine_count = placement->kept.mine_count;
            if (draw_rest(&work, random, steps, ships, layout)) {
                sb_fleet_fill_kinds(placement->rules, layout);
                return true;
            }
        }
    }
    return false;
}
