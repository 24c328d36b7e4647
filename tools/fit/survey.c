#include "survey.h"

#include <string.h>

static const float same_ship = 12, huddling = 0.6F, most_telling = 5;

void survey_start(survey *seen, const sea *waters, float crowding, float odds,
                  const census *studied) {
    seen->studied = studied;
    seen->rules = waters->rules;
    seen->crowding = crowding;
    seen->odds = odds;
    seen->alive = waters->marks.alive;
    seen->untaken = board.grid;
    memset(seen->passed, 0, sizeof seen->passed);
}

static void count_ships(survey *seen, const sea *waters) {
    cell_set taken = 0;
    memset(seen->afloat, 0, sizeof seen->afloat);
    for (int ship = 0; ship < waters->fleet.ships; ship++) {
        const place piece = waters->fleet.pieces[ship];
        if (waters->marks.alive >> ship & 1) {
            seen->afloat[size_of(piece)]++;
            continue;
        }
        taken |= claim_of(piece);
        if (seen->alive >> ship & 1 && size_of(piece) > 1 && seen->odds > 0) {
            const float gain = seen->gains[piece.shape][piece.at];
            seen->odds *= gain > most_telling       ? most_telling
                          : gain * most_telling < 1 ? 1 / most_telling
                                                    : gain;
        }
    }
    if (seen->alive != waters->marks.alive) {
        map_cells(&seen->untaken, board.whole & ~taken);
    }
    seen->alive = waters->marks.alive;
    seen->ships = ships_afloat(waters, waters->marks);
    seen->mines = mines_left(waters, waters->marks);
}

static void suspect(survey *seen, int size) {
    static map gains;
    float before = 0;
    float after = 1e-30F;
    EACH_ITEM(i) {
        gains.at[i] = seen->untaken.at[i] * (huddling - 1);
    }
    EACH_SHAPE(s, size) {
        product_over(seen->gains[s], board.grid.at, &gains, &board.shapes[s].berth);
        before += total(seen->unfound[s].at);
        after += dot(seen->unfound[s].at, seen->gains[s]);
    }
    const float chance = seen->odds / (1 + seen->odds);
    EACH_SHAPE(s, size) {
        EACH_ITEM(i) {
            seen->gains[s][i] *= before / after;
            seen->unfound[s].at[i] *= seen->gains[s][i] * chance + 1 - chance;
        }
    }
}

/* Weighs by the census, and by how much of its berth a place shares with the sunk ships. */
static void apply_census(survey *seen, int size) {
    static map sharing;
    EACH_ITEM(i) {
        sharing.at[i] = (board.grid.at[i] - seen->untaken.at[i]) * (size > 1 ? 0.5F : -0.2F);
    }
    EACH_SHAPE(s, size) {
        float *unfound = seen->unfound[s].at;
        product_over(unfound, unfound, &seen->studied->gains[size], &board.shapes[s].cells);
        product_over(unfound, unfound, &sharing, &board.shapes[s].berth);
    }
}

/* What a place gains for each cell, less 1. */
typedef struct factors {
    map usable, clear, room, boost;
    float floor;
} factors;

static void weigh(survey *seen, int size, const factors *by) {
    EACH_SHAPE(s, size) {
        const shape *form = &board.shapes[s];
        float *unfound = seen->unfound[s].at;
        product_over(unfound, form->fits.at, &by->usable, &form->cells);
        product_over(unfound, unfound, seen->is_wounded ? &by->clear : &by->room, &form->berth);
    }
    if (seen->studied) {
        apply_census(seen, size);
    } else if (size > 1 && seen->odds > 0) {
        suspect(seen, size);
    }
    float sum = by->floor;
    EACH_SHAPE(s, size) {
        if (seen->is_wounded) {
            float gain[ITEMS];
            float open[ITEMS];
            product_over(gain, board.grid.at, &by->boost, &board.shapes[s].cells);
            sum_over(open, &seen->open, &board.shapes[s].cells);
            EACH_ITEM(i) {
                const float found = gain[i] > 1 ? seen->unfound[s].at[i] : 0;
                seen->unfound[s].at[i] -= found;
                seen->found[s].at[i] = open[i] > 0 ? found * gain[i] : 0;
            }
        }
        sum += total(seen->unfound[s].at);
    }
    EACH_SHAPE(s, size) {
        EACH_ITEM(i) {
            seen->unfound[s].at[i] *= 1 / sum;
            seen->found[s].at[i] *= (float)(seen->is_wounded * seen->afloat[size]) / sum;
        }
    }
}

/* The places through a hit share a chance of 1. Gives how many ships of this size are found. */
static float share_out_hits(survey *seen, int size, const map *claimed) {
    float found = 0;
    EACH_SHAPE(s, size) {
        float most[ITEMS];
        EACH_ITEM(i) {
            most[i] = 1e-12F;
        }
        for (int k = 0; k < size; k++) {
            const float *claims = claimed->all + MARGIN + board.shapes[s].cells.at[k];
            EACH_ITEM(i) {
                most[i] = claims[i] > most[i] ? claims[i] : most[i];
            }
        }
        EACH_ITEM(i) {
            seen->found[s].at[i] /= most[i];
        }
        found += total(seen->found[s].at);
    }
    return found;
}

/* As in tactics/mines.lua. */
static float at_stake(const sea *own) {
    float least = 3;
    for (int ship = 0; ship < own->fleet.ships; ship++) {
        const place piece = own->fleet.pieces[ship];
        if (cells_of(piece) & own->marks.unknown && size_of(piece) > 1) {
            least = cells_of(piece) & own->marks.owed || least == 0 ? 0 : 1;
        }
    }
    return least;
}

void survey_update(survey *seen, const sea *waters, const sea *own) {
    static factors by;
    static map owed;
    static map claimed;
    const marks now = waters->marks;
    count_ships(seen, waters);
    seen->at_stake = at_stake(own);
    map_cells(&seen->unknown, now.unknown);
    map_cells(&seen->open, now.unknown | now.revealed);
    map_cells(&owed, now.owed);
    seen->is_wounded = now.owed != 0;
    const float room = 1 / (1 + seen->crowding * (float)(seen->ships - 1) / total(seen->open.at));
    const float fifth = room * room * room * room * room;
    by.floor = fifth * fifth / 100;
    EACH_ITEM(i) {
        by.usable.at[i] = seen->unknown.at[i] + owed.at[i] - board.grid.at[i];
        by.room.at[i] = seen->unknown.at[i] * (room - 1);
        by.clear.at[i] = by.room.at[i] - owed.at[i];
        by.boost.at[i] = owed.at[i] * (same_ship - 1);
        claimed.at[i] = seen->beside.at[i] = 0;
    }
    for (int size = 1; size <= LONGEST; size++) {
        if (seen->afloat[size] > 0) {
            weigh(seen, size, &by);
        }
    }
    for (int s = 0; seen->is_wounded && s < SHAPES; s++) {
        if (seen->afloat[board.shapes[s].size] > 0) {
            spread_over(claimed.at, &seen->found[s], &board.shapes[s].cells);
        }
    }
    EACH_ITEM(i) {
        claimed.at[i] *= owed.at[i];
    }
    for (int size = 1; size <= LONGEST; size++) {
        if (seen->afloat[size] > 0) {
            const float found = seen->is_wounded ? share_out_hits(seen, size, &claimed) : 0;
            const float hidden = (float)seen->afloat[size] - found;
            EACH_SHAPE(s, size) {
                EACH_ITEM(i) {
                    seen->unfound[s].at[i] *= hidden > 0 ? hidden : 0;
                }
            }
        }
    }
}

void survey_cover(survey *seen, int cell) {
    seen->open.at[cell] = 0;
    for (int s = 0; s < SHAPES; s++) {
        const shape *form = &board.shapes[s];
        for (int k = 0; seen->afloat[form->size] > 0 && k < form->size; k++) {
            const int at = cell - form->cells.at[k];
            if (at < 0 || form->fits.at[at] == 0) {
                continue;
            }
            for (int j = 0; j < form->berth.count; j++) {
                const int beside = at + form->berth.at[j];
                if (beside >= 0 && beside < ITEMS) {
                    seen->beside.at[beside] += seen->unfound[s].at[at];
                }
            }
            seen->unfound[s].at[at] *= seen->rules->covered;
            seen->found[s].at[at] *= seen->rules->probed;
        }
    }
}
