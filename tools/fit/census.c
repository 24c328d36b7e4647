#include "census.h"

enum { FITTING_ROUNDS = 30 };
static const float fading = 0.8F;

void census_count(census *known, const fleet *placed) {
    for (int ship = 0; ship < placed->ships; ship++) {
        const place piece = placed->pieces[ship];
        const offsets *cells = &board.shapes[piece.shape].cells;
        for (int k = 0; k < cells->count; k++) {
            known->counts[size_of(piece)][piece.at + cells->at[k]]++;
        }
    }
}

static void improve_gains(census *known, int size, const map *room) {
    static map weights;
    float covered[ITEMS] = {0};
    float counts[ITEMS];
    EACH_SHAPE(s, size) {
        const shape *form = &board.shapes[s];
        product_over(weights.at, form->fits.at, room, &form->berth);
        product_over(weights.at, weights.at, &known->gains[size], &form->cells);
        spread_over(covered, &weights, &form->cells);
    }
    EACH_ITEM(i) {
        counts[i] = known->counts[size][i] + 1;
    }
    const float scale = total(covered) / total(counts);
    EACH_ITEM(i) {
        float *gain = &known->gains[size].at[i];
        const float wanted = covered[i] > 0 ? counts[i] * scale / covered[i] : 1;
        *gain += (*gain + 1) * (wanted - 1) / (float)(size + 1);
    }
}

void census_fit(census *known, const family *rules, float crowding) {
    static map room;
    const float others = (float)strlen(rules->sizes) - 1;
    EACH_ITEM(i) {
        room.at[i] = board.grid.at[i] * (1 / (1 + crowding * others / (SIDE * SIDE)) - 1);
    }
    memset(known->gains, 0, sizeof known->gains);
    for (int size = 1; size <= LONGEST; size++) {
        for (int round = 0; round < FITTING_ROUNDS; round++) {
            improve_gains(known, size, &room);
        }
        EACH_ITEM(i) {
            known->counts[size][i] *= fading;
        }
    }
}
