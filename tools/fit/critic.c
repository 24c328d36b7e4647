#include "critic.h"

/* The features that a miss changes come first. */
enum { CHANGING = 4 + KINDS };

static float share(int count, int usual) {
    return (float)count * (1 / (float)usual);
}

static int kind_of(place piece, marks now) {
    return cells_of(piece) & now.owed ? FOUND
           : size_of(piece) > 2       ? LONG
           : size_of(piece) == 2      ? SHORT
                                      : SINGLE;
}

static int at_most_counted(int count) {
    return count < MOST_COUNTED ? count : MOST_COUNTED;
}

static void add_rule_features(float *next, const sea *waters, marks now, const sea *own,
                              int pending, int found) {
    const int allowance = ships_afloat(own, own->marks);
    const int mines = mines_left(waters, now);
    if (waters->rules->salvo) {
        *next++ = share(pending, 5);
        *next++ = share(allowance, 5);
        *next = share(found * allowance, 5);
    } else if (mines > 0 && allowance > 0) {
        /* A mine costs most when the shooter has only boats to give away. */
        const place longest = own->fleet.pieces[__builtin_ctz(own->marks.alive)];
        *next++ = (float)mines;
        *next++ = size_of(longest) == 1 ? (float)mines : 0;
        *next = share(mines * count_cells(own->marks.unknown), 50);
    }
}

outline outline_of(critic *judge, const sea *waters, marks now, const sea *own, int pending) {
    outline made = {0};
    if (ships_afloat(waters, now) == 0) {
        return made;
    }
    int counts[KINDS] = {0};
    cell_set ships = 0;
    for (unsigned left = now.alive; left; left &= left - 1) {
        const int index = __builtin_ctz(left);
        const place piece = waters->fleet.pieces[index];
        const int kind = kind_of(piece, now);
        made.berths[kind] |= claim_of(piece);
        counts[kind] += index < waters->fleet.ships;
        ships |= index < waters->fleet.ships ? cells_of(piece) : 0;
    }
    float *next = made.features + CHANGING;
    *next++ = 1;
    *next++ = share(count_cells(ships & (now.unknown | now.revealed)), 4);
    cell_set counted = ships;
    for (int kind = 0; kind < KINDS; kind++) {
        *next++ = kind == SINGLE ? 0 : (float)counts[kind];
        made.berths[kind] &= ~counted;
        counted |= made.berths[kind];
    }
    add_rule_features(next, waters, now, own, pending, counts[FOUND]);
    made.row = &judge->rows[at_most_counted(counts[SINGLE]) * (MOST_COUNTED + 1) +
                            at_most_counted(counts[LONG] + counts[SHORT])];
    made.fixed = predict(made.row, made.features);
    return made;
}

float foretell(outline *known, cell_set unknown) {
    if (!known->row) {
        return 0;
    }
    const cell_set across = unknown & unknown >> 1;
    const cell_set down = unknown & unknown >> STRIDE;
    const int open = count_cells(unknown);
    const int threes =
        count_cells(across & unknown >> 2) + count_cells(down & unknown >> 2 * STRIDE);
    float *next = known->features;
    *next++ = share(open, 10);
    *next++ = share(open * open, 500);
    *next++ = share(count_cells(across) + count_cells(down), 20);
    *next++ = share(threes, 20);
    for (int kind = 0; kind < KINDS; kind++) {
        *next++ = share(count_cells(unknown & known->berths[kind]), 5);
    }
    float sum = known->fixed;
    for (int k = 0; k < CHANGING; k++) {
        sum += known->row->of[k] * known->features[k];
    }
    return sum;
}
