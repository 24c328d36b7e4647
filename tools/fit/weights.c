#include "weights.h"

#include <math.h>
#include <string.h>

/* Keeps weights still whose features are rare, or nearly the same as others. */
static const double ridge = 10, swelling = 1.002;

float predict(const weights *row, const float *features) {
    float sums[4] = {0};
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        sums[i % 4] += row->of[i] * features[i];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void observe(weights *row, const float *features, float error) {
    float copy[MOST_WEIGHTS]; /* which the compiler knows to be apart from `row` */
    memcpy(copy, features, sizeof copy);
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        for (int j = 0; copy[i] != 0 && j < MOST_WEIGHTS; j++) {
            row->products[i][j] += copy[i] * copy[j];
        }
        row->pulls[i] += copy[i] * error;
    }
    row->seen++;
}

/* By Gauss and Jordan. The matrix is positive definite, so it needs no pivoting. */
static void solve(const weights *row, double *change) {
    double matrix[MOST_WEIGHTS][MOST_WEIGHTS + 1];
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        for (int j = 0; j < MOST_WEIGHTS; j++) {
            matrix[i][j] = (double)row->products[i][j];
        }
        matrix[i][i] = matrix[i][i] * swelling + ridge;
        matrix[i][MOST_WEIGHTS] = (double)row->pulls[i];
    }
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        for (int other = 0; other < MOST_WEIGHTS; other++) {
            const double factor = other == i ? 0 : matrix[other][i] / matrix[i][i];
            for (int j = i; j <= MOST_WEIGHTS; j++) {
                matrix[other][j] -= factor * matrix[i][j];
            }
        }
    }
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        change[i] = matrix[i][MOST_WEIGHTS] / matrix[i][i];
    }
}

void step(weights *row, pace speed) {
    double change[MOST_WEIGHTS];
    double square = 1e-12;
    solve(row, change);
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        square += change[i] * (double)row->pulls[i] / (row->seen + 1);
    }
    const double rate = fmin(speed.rate, speed.stride / sqrt(square));
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        row->of[i] += (float)(rate * change[i]);
    }
    memset(row->products, 0, sizeof row->products);
    memset(row->pulls, 0, sizeof row->pulls);
    row->seen = 0;
}

void keep(weights *row) {
    row->kept++;
    for (int i = 0; i < MOST_WEIGHTS; i++) {
        row->mean[i] += (row->of[i] - row->mean[i]) / (float)row->kept;
    }
}

void settle(weights *row) {
    memcpy(row->of, row->mean, sizeof row->of);
}
