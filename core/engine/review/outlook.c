#include "review/outlook.h"

#include "base/error.h"
#include "rules/hidden/witness.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_WORK = 400, SEARCH_STEPS = 200000, PRIOR_GAMES = 4 };

static int piece_count(const sb_ruleset *rules) {
    return rules->ship_count + rules->mine_count;
}

uint64_t sb_outlook_work(const sb_ruleset *rules, const sb_shooter *shooter) {
    return sb_shooter_work(shooter) + PIECE_WORK * (uint64_t)piece_count(rules);
}

bool sb_outlook_start(sb_outlook *outlook, const sb_ruleset *rules, int games) {
    *outlook = (sb_outlook){
        .room = games,
        .layouts = malloc((size_t)games * (size_t)piece_count(rules) * sizeof(sb_piece)),
        .courses = malloc((size_t)games * sizeof(sb_course))};
    return outlook->layouts && outlook->courses;
}

void sb_outlook_free(sb_outlook *outlook) {
    free(outlook->layouts);
    free(outlook->courses);
}

static void keep_layout(sb_outlook *outlook, int game, const sb_fleet *layout) {
    outlook->piece_count = sb_fleet_piece_count(layout);
    for (int i = 0; i < outlook->piece_count; i++) {
        outlook->layouts[game * outlook->piece_count + i] = sb_fleet_piece(layout, i);
    }
}

static sb_status find_layouts(sb_outlook *outlook, const sb_evidence *evidence, sb_general *sampler,
                              sb_random *random) {
    uint64_t work = 0;
    const sb_status status = sb_demands_make(&sampler->demands, evidence, &work);
    const uint64_t effort = PIECE_WORK * (uint64_t)(outlook->room * sampler->demands.piece_count);
    if (status == SB_NO_MEMORY ||
        (status == SB_OK && !sb_general_grow(sampler, effort, random, &work))) {
        return SB_NO_MEMORY;
    }
    const bool sampled = status == SB_OK && sampler->population.total > 0;
    sb_fleet layout;
    long steps = SEARCH_STEPS;
    if (!sampled && sb_find_layout(evidence, random, &steps, &layout) != SB_OK) {
        return SB_LIMIT;
    }
    for (int game = 0; game < outlook->room; game++) {
        if (sampled) {
            layout = sampler->demands.fixed;
            /* One from each equal stretch, which varies less than free draws. */
            const uint64_t total = sampler->population.total;
            const uint64_t point = (uint64_t)game * total + sb_random_up_to(random, total - 1);
            sb_population_pick(&sampler->population, &sampler->demands,
                               point / (uint64_t)outlook->room, &layout);
        }
        keep_layout(outlook, game, &layout);
    }
    outlook->games = outlook->room;
    return SB_OK;
}

static int water_cleared(const sb_evidence *evidence, sb_piece ship) {
    const int top = sb_cell_row(ship.corner);
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, evidence->rules, ship);
    int count = 0;
    for (int row = top - (top > 0); row <= top + ship.height && row < SB_MAX_SIDE; row++) {
        const uint32_t own =
            row >= top && row < top + ship.height ? sb_piece_row(ship, row - top) : 0;
        count += __builtin_popcount(berth.rows[row] & ~own & ~evidence->no_mine.rows[row]);
    }
    return count;
}

/* A cell that few layouts have a ship on leans on the mean of all. */
static void weigh_water(sb_outlook *outlook, const sb_evidence *evidence) {
    uint64_t ships[SB_CELL_SLOTS] = {0};
    uint64_t water[SB_CELL_SLOTS] = {0};
    double all_ships = 1;
    double all_water = 0;
    for (int i = 0; i < outlook->games * outlook->piece_count; i++) {
        const sb_piece ship = outlook->layouts[i];
        if (ship.kind != SB_NO_KIND && evidence->rules->touching != SB_TOUCHING_ANY) {
            const int cleared = water_cleared(evidence, ship);
            sb_add_to_cells(ships, ship, 1);
            sb_add_to_cells(water, ship, (uint64_t)cleared);
            all_ships += ship.size;
            all_water += ship.size * cleared;
        }
    }
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        outlook->cleared[cell] =
            (float)(((double)water[cell] + PRIOR_GAMES * all_water / all_ships) /
                    (double)(ships[cell] + PRIOR_GAMES));
    }
}

sb_status sb_outlook_find(sb_outlook *outlook, const sb_evidence *evidence, sb_general *sampler,
                          sb_shooter *shooter, sb_random *random) {
    SB_TRY(find_layouts(outlook, evidence, sampler, random));
    sb_shooter_face(shooter, evidence);
    long shots = 0;
    for (int game = 0; game < outlook->games; game++) {
        sb_course *course = &outlook->courses[game];
        sb_shooter_play(shooter, sb_outlook_layout(outlook, game), outlook->piece_count, NULL,
                        random, course);
        shots += course->count;
    }
    outlook->shots = (double)shots / outlook->games;
    weigh_water(outlook, evidence);
    return SB_OK;
}
