#include "hider.h"

#include <string.h>

static int liking_for(const fleet *placed, int index) {
    const int size = size_of(placed->pieces[index]);
    return index >= placed->ships       ? MINE
           : index == placed->ships - 1 ? LAST_SHIP
           : size > 2                   ? LONG_SHIP
           : size == 2                  ? SHORT_SHIP
                                        : BOAT;
}

/* The maps that the traits are sums of, given the pieces in `laid`. */
static void map_traits(const fleet *placed, unsigned laid, map *untaken, map *maps) {
    cell_set by_others = 0;
    cell_set by_boats = 0;
    for (int other = 0; other < placed->count; other++) {
        const place piece = placed->pieces[other];
        const bool is_boat = size_of(piece) == 1 && other < placed->ships;
        *(is_boat ? &by_boats : &by_others) |= laid >> other & 1 ? claim_of(piece) : 0;
    }
    map_cells(untaken, board.whole & ~by_others & ~by_boats);
    maps[ON_CORNER] = board.corner;
    maps[ON_RIM] = board.rim;
    maps[ON_RING] = board.ring;
    maps[BERTH_UNTAKEN] = *untaken;
    map_cells(&maps[BERTH_SHARED], by_boats & ~by_others);
    sum_over(maps[SIDES_UNTAKEN].at, untaken, &board.sides);
    sum_over(maps[BERTH_ROOMY].at, untaken, &board.around);
    EACH_ITEM(i) {
        maps[BERTH_ROOMY].at[i] *= untaken->at[i] / 8;
    }
}

/* Draws a place of the size that the piece has. Fails if there is none. */
static bool lay(hider *habit, fleet *placed, unsigned laid, int index, sb_random *random,
                hiding *choices) {
    static map untaken;
    static map maps[TRAITS];
    weights *liking = &habit->likings[liking_for(placed, index)];
    const int size = size_of(placed->pieces[index]);
    float traits[TRAITS][2 * ITEMS] = {{0}};
    float scores[2 * ITEMS] = {0};
    float legal[2 * ITEMS] = {0};
    float chances[2 * ITEMS];
    map_traits(placed, laid, &untaken, maps);
    EACH_SHAPE(s, size) {
        const shape *form = &board.shapes[s];
        const int first = s % 2 * ITEMS;
        sum_over(legal + first, &untaken, &form->cells);
        for (int k = 0; k < TRAITS; k++) {
            sum_over(traits[k] + first, &maps[k], k < BERTH_UNTAKEN ? &form->cells : &form->berth);
        }
    }
    for (int i = 0; i < 2 * ITEMS; i++) {
        legal[i] = legal[i] == (float)size ? 1.0F : 0.0F;
        for (int k = 0; k < TRAITS; k++) {
            scores[i] += liking->of[k] * traits[k][i];
        }
    }
    const float down = highest(scores, legal);
    const float across = highest(scores + ITEMS, legal + ITEMS);
    soften(chances, scores, legal, down > across ? down : across);
    soften(chances + ITEMS, scores + ITEMS, legal + ITEMS, down > across ? down : across);
    const float sum = total(chances) + total(chances + ITEMS);
    if (sum == 0) {
        return false;
    }
    for (int i = 0; i < 2 * ITEMS; i++) {
        chances[i] /= sum;
    }
    const int drawn = draw(chances, 2 * ITEMS, random);
    placed->pieces[index] = (place){2 * size - 2 - drawn / ITEMS, drawn % ITEMS};
    for (int k = 0; k < TRAITS; k++) {
        choices->traits[choices->count][k] =
            traits[k][drawn] - dot(traits[k], chances) - dot(traits[k] + ITEMS, chances + ITEMS);
    }
    choices->rows[choices->count++] = liking;
    return true;
}

static void shuffle(fleet *placed, sb_random *random) {
    const int index = sb_random_below(random, placed->count);
    const int size = size_of(placed->pieces[index]);
    cell_set taken = 0;
    for (int other = 0; other < placed->count; other++) {
        taken |= other == index ? 0 : claim_of(placed->pieces[other]);
    }
    for (int tries = 0; tries < 8; tries++) {
        const int turned = size > 1 && sb_random_below(random, 2);
        const place piece = {2 * size - 2 - turned, sb_random_below(random, ITEMS)};
        if (board.shapes[piece.shape].fits.at[piece.at] > 0 && !(cells_of(piece) & taken)) {
            placed->pieces[index] = piece;
        }
    }
}

void hide(hider *habit, const family *rules, sb_random *random, fleet *placed, hiding *choices) {
    const int ships = (int)strlen(rules->sizes);
    *placed = (fleet){.ships = ships, .count = ships + rules->mines};
    for (int ship = 0; ship < ships; ship++) {
        placed->pieces[ship].shape = 2 * (rules->sizes[ship] - '1');
    }
    const int before_mines = habit->lays_mines_last ? ships : (int)strcspn(rules->sizes, "1");
    unsigned laid = 0;
    for (int turn = 0; turn < placed->count;) {
        if (turn == 0) {
            *choices = (hiding){0};
            laid = 0;
        }
        const int past = turn - before_mines;
        const int index = past < 0              ? turn
                          : past < rules->mines ? ships + past
                                                : turn - rules->mines;
        turn = lay(habit, placed, laid, index, random, choices) ? turn + 1 : 0;
        laid |= 1U << index;
    }
    for (int i = 0; i < habit->shuffles; i++) {
        shuffle(placed, random);
    }
}

void move_piece(hider *habit, sb_random *random, fleet *placed) {
    const int index = sb_random_below(random, placed->count);
    lay(habit, placed, ~(1U << index), index, random, &(hiding){0});
}

void learn_hiding(const hider *habit, const hiding *choices, float gain) {
    for (int i = 0; habit->variety > 0 && i < choices->count; i++) {
        observe(choices->rows[i], choices->traits[i],
                gain / habit->variety - predict(choices->rows[i], choices->traits[i]));
    }
}
