/* One game, from which both sides learn. The loser shoots on, so that each fleet has a cost. */
#ifndef FIT_DUEL_H
#define FIT_DUEL_H

#include "critic.h"
#include "terms.h"

typedef struct shooter {
    weights rows[SITUATIONS]; /* a unit of score makes a cell about e times as likely */
    int terms;                /* how many of them it uses */
    float crowding, odds;
    float variety;         /* what a nat of entropy is worth, in shots; 0 if it does not learn */
    const census *studied; /* or NULL */
    bool is_greedy;
    bool reveals_at_random;
} shooter;

typedef struct side {
    shooter *shooter; /* NULL if it does not shoot */
    critic *critic;   /* of its shooting */
    fleet fleet;
    /* What its shooting took, less what was only the luck of the draws. In a salvo, where a fleet
     * is as strong as it has ships afloat, a shot counts by the share of the enemy's that are. */
    float cost;
} side;

/* Gives the winner's index. */
int duel(const family *rules, side sides[2], int starter, sb_random *random);

#endif
