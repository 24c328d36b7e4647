/* A row of weights that learns by least squares: it steps towards what best explains the errors. */
#ifndef FIT_WEIGHTS_H
#define FIT_WEIGHTS_H

enum { MOST_WEIGHTS = 24 };

typedef struct weights {
    float of[MOST_WEIGHTS];
    float mean[MOST_WEIGHTS]; /* over the steps that were kept */
    int kept;
    int seen; /* since the last step, like the two below */
    float products[MOST_WEIGHTS][MOST_WEIGHTS];
    float pulls[MOST_WEIGHTS];
} weights;

/* A step goes `rate` of the way, but changes a prediction by no more than `stride` on average. */
typedef struct pace {
    double rate, stride;
} pace;

/* `features` has MOST_WEIGHTS items. */
float predict(const weights *row, const float *features);
void observe(weights *row, const float *features, float error);
void step(weights *row, pace speed);

/* Two sides that answer each other go in circles, and the middle of the circle is their balance. */
void keep(weights *row);
void settle(weights *row);

#endif
