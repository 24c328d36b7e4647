/* Hiding and seeking as one game: admiral's two halves learn against enemies that learn too. */
#ifndef FIT_TRAINING_H
#define FIT_TRAINING_H

#include "duel.h"
#include "hider.h"

typedef struct mix {
    shooter shooter;
    hider hider;
} mix;

/* Admiral's enemies. */
enum {
    RIVAL,   /* huddles its ships, and always takes the best cell */
    DENSITY, /* places uniformly */
    STUDENT, /* learns to shoot at admiral's fleets, and to hide from its shots */
    COUNTER, /* hides as admiral does, and shoots by a census of its fleets */
    FIXED,   /* keeps to one fleet that was searched for */
    ENEMIES
};

typedef struct lesson {
    family rules;
    int rounds;
    float variety;     /* of its shooter. More is safer against a fixed fleet, and costs shots */
    int games[FIXED];  /* in a round */
    float care[FIXED]; /* how much one such game counts for its hider */
    int searches;      /* steps of each line of fixed fleets in a round */
} lesson;

/* Says on standard error how the result fares against each enemy. */
void train(const lesson *plan, uint64_t seed, mix *fitted);

#endif
