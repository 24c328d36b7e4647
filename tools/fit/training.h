/* Hiding and seeking as one game: admiral's two halves learn against enemies that learn too. */
#ifndef FIT_TRAINING_H
#define FIT_TRAINING_H

#include "duel.h"
#include "hider.h"

typedef struct mix {
    shooter shooter;
    hider hider;
} mix;

typedef struct lesson {
    family rules;
    int rounds;
    float variety; /* of its shooter. More is safer against a fixed fleet, and costs shots */
    /* How much its hider cares to fool the enemies that do not learn, beside the one that does. */
    float boldness;
} lesson;

/* Says on standard error how the result fares against each enemy. */
void train(const lesson *plan, uint64_t seed, mix *fitted);

#endif
