#include "sea.h"

void sea_start(sea *waters, const family *rules, const fleet *placed) {
    *waters = (sea){.rules = rules,
                    .fleet = *placed,
                    .marks = {.unknown = board.whole, .alive = (1U << placed->count) - 1}};
    EACH_ITEM(i) {
        waters->owners[i] = -1;
    }
    for (int piece = 0; piece < placed->count; piece++) {
        const offsets *cells = &board.shapes[placed->pieces[piece].shape].cells;
        for (int k = 0; k < cells->count; k++) {
            waters->owners[placed->pieces[piece].at + cells->at[k]] = piece;
        }
    }
}

int ships_afloat(const sea *waters, marks now) {
    return __builtin_popcount(now.alive & ((1U << waters->fleet.ships) - 1));
}

int mines_left(const sea *waters, marks now) {
    return __builtin_popcount(now.alive >> waters->fleet.ships);
}

marks after_shot(const sea *waters, int cell) {
    marks now = waters->marks;
    now.unknown &= ~only(cell);
    now.revealed &= ~only(cell);
    const int owner = waters->owners[cell];
    if (owner < 0) {
        return now;
    }
    const place piece = waters->fleet.pieces[owner];
    if (cells_of(piece) & (now.unknown | now.revealed)) {
        now.owed |= only(cell);
        now.unknown &= ~board.beside_hit[cell];
    } else {
        now.owed &= ~cells_of(piece);
        now.unknown &= ~claim_of(piece);
        now.alive &= ~(1U << owner);
    }
    return now;
}

/* Gives away the first of the cells, if there is one. */
static marks reveal_first(marks now, cell_set cells) {
    const cell_set first = cells & -cells;
    now.unknown &= ~first;
    now.owed |= first;
    now.revealed |= first;
    return now;
}

marks after_reveal(const sea *waters) {
    const marks now = waters->marks;
    cell_set chosen = 0;
    int least = 0;
    for (int ship = 0; ship < waters->fleet.ships; ship++) {
        const place piece = waters->fleet.pieces[ship];
        const cell_set secret = cells_of(piece) & now.unknown;
        const int water = count_cells(claim_of(piece) & ~cells_of(piece) & now.unknown);
        const int loss = cells_of(piece) & now.owed ? -100 : water - 4 * size_of(piece);
        if (secret && (!chosen || loss < least)) {
            chosen = secret;
            least = loss;
        }
    }
    return reveal_first(now, chosen);
}

marks after_random_reveal(const sea *waters, sb_random *random) {
    cell_set secret = 0;
    for (int ship = 0; ship < waters->fleet.ships; ship++) {
        secret |= cells_of(waters->fleet.pieces[ship]) & waters->marks.unknown;
    }
    for (int skips = secret ? sb_random_below(random, count_cells(secret)) : 0; skips > 0;
         skips--) {
        secret &= secret - 1;
    }
    return reveal_first(waters->marks, secret);
}
