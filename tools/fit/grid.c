#include "grid.h"

#include <string.h>

enum { LANES = 8, BLOCKS = ITEMS / LANES };
typedef float block __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

/* Unrolled, so that a whole grid stays in registers. */
#define EACH_BLOCK(b) _Pragma("GCC unroll 14") for (int(b) = 0; (b) < BLOCKS; (b)++)

geometry board;

static bool is_on_grid(int item) {
    return item >= 0 && item < SIDE * STRIDE && item % STRIDE < SIDE;
}

static cell_set cells_from(int item, const offsets *where) {
    cell_set cells = 0;
    for (int k = 0; k < where->count; k++) {
        cells |= is_on_grid(item + where->at[k]) ? only(item + where->at[k]) : 0;
    }
    return cells;
}

static void make_shape(shape *made, int size, bool is_down, bool may_touch) {
    made->size = size;
    for (int along = -1; along <= size; along++) {
        for (int beside = -1; beside <= 1; beside++) {
            const bool is_cell = beside == 0 && along >= 0 && along < size;
            offsets *list = is_cell ? &made->cells : &made->berth;
            if (is_cell || !may_touch) {
                list->at[list->count++] =
                    is_down ? along * STRIDE + beside : beside * STRIDE + along;
            }
        }
    }
    EACH_ITEM(i) {
        made->covers[i] = cells_from(i, &made->cells);
        made->claims[i] = made->covers[i] | cells_from(i, &made->berth);
        made->fits.at[i] = count_cells(made->covers[i]) == size ? 1.0F : 0.0F;
    }
}

static int from_edge(int line) {
    return line < SIDE / 2 ? line : SIDE - 1 - line;
}

void grid_start(bool may_touch) {
    static const offsets diagonals = {4, {-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1}};
    memset(&board, 0, sizeof board);
    board.sides = (offsets){4, {-STRIDE, -1, 1, STRIDE}};
    board.around = board.sides;
    for (int k = 0; k < diagonals.count; k++) {
        board.around.at[board.around.count++] = diagonals.at[k];
    }
    EACH_ITEM(i) {
        const int x = from_edge(i % STRIDE);
        const int y = from_edge(i / STRIDE);
        if (is_on_grid(i)) {
            board.whole |= only(i);
            board.grid.at[i] = 1;
            board.corner.at[i] = x == 0 && y == 0 ? 1.0F : 0.0F;
            board.rim.at[i] = x == 0 || y == 0 ? 1.0F : 0.0F;
            board.ring.at[i] = (x < y ? x : y) == 1 ? 1.0F : 0.0F;
            board.beside_hit[i] = may_touch ? 0 : cells_from(i, &diagonals);
        }
    }
    for (int s = 0; s < SHAPES; s++) {
        make_shape(&board.shapes[s], (s + 3) / 2, s % 2 == 0, may_touch);
    }
}

void map_cells(map *out, cell_set cells) {
    for (int first = 0; first < ITEMS; first += 16) {
        static const int bits[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                     256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        const int some = (int)(cells >> first & 0xFFFF);
        for (int k = 0; k < 16; k++) {
            out->at[first + k] = some & bits[k] ? 1.0F : 0.0F;
        }
    }
}

static const block *shifted(const map *values, int offset) {
    return (const block *)(values->all + MARGIN + offset);
}

void sum_over(float *out, const map *values, const offsets *where) {
    block sums[BLOCKS];
    EACH_BLOCK(b) {
        sums[b] = (block){0};
    }
    for (int k = 0; k < where->count; k++) {
        const block *more = shifted(values, where->at[k]);
        EACH_BLOCK(b) {
            sums[b] += more[b];
        }
    }
    EACH_BLOCK(b) {
        ((block *)out)[b] = sums[b];
    }
}

void product_over(float *out, const float *start, const map *gains, const offsets *where) {
    block products[BLOCKS];
    EACH_BLOCK(b) {
        products[b] = ((const block *)start)[b];
    }
    for (int k = 0; k < where->count; k++) {
        const block *more = shifted(gains, where->at[k]);
        EACH_BLOCK(b) {
            products[b] += products[b] * more[b];
        }
    }
    EACH_BLOCK(b) {
        ((block *)out)[b] = products[b];
    }
}

void spread_over(float *out, const map *weights, const offsets *where) {
    block sums[BLOCKS];
    EACH_BLOCK(b) {
        sums[b] = ((block *)out)[b];
    }
    for (int k = 0; k < where->count; k++) {
        const block *more = shifted(weights, -where->at[k]);
        EACH_BLOCK(b) {
            sums[b] += more[b];
        }
    }
    EACH_BLOCK(b) {
        ((block *)out)[b] = sums[b];
    }
}

float dot(const float *left, const float *right) {
    block sums[2] = {{0}, {0}};
    EACH_BLOCK(b) {
        sums[b % 2] += ((const block *)left)[b] * ((const block *)right)[b];
    }
    const block sum = sums[0] + sums[1];
    return ((sum[0] + sum[1]) + (sum[2] + sum[3])) + ((sum[4] + sum[5]) + (sum[6] + sum[7]));
}

float total(const float *values) {
    return dot(values, board.grid.at);
}

float highest(const float *values, const float *mask) {
    float masked[ITEMS];
    EACH_ITEM(i) {
        masked[i] = values[i] + (mask[i] - 1) * 1e30F;
    }
    for (int half = ITEMS / 2; half >= BLOCKS; half /= 2) {
        for (int i = 0; i < half; i++) {
            masked[i] = masked[i] > masked[half + i] ? masked[i] : masked[half + i];
        }
    }
    for (int i = 1; i < BLOCKS; i++) {
        masked[0] = masked[0] > masked[i] ? masked[0] : masked[i];
    }
    return masked[0];
}

void soften(float *weights, const float *scores, const float *mask, float best) {
    EACH_ITEM(i) {
        float weight = 1 + (scores[i] - best) * mask[i] / 16;
        weight = weight > 0.1F ? weight : 0;
        weight *= weight;
        weight *= weight;
        weight *= weight;
        weights[i] = weight * weight * mask[i];
    }
}

int draw(const float *weights, int count, sb_random *random) {
    float left = (float)(sb_random_next(random) >> 40) * 0x1p-24F;
    int drawn = -1;
    for (int i = 0; i < count && left >= 0; i++) {
        drawn = weights[i] > 0 ? i : drawn;
        left -= weights[i];
    }
    return drawn;
}
