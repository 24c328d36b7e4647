/* The chances of every place, as tactics/survey.lua and tactics/suspicion.lua weigh them. */
#ifndef FIT_SURVEY_H
#define FIT_SURVEY_H

#include "census.h"

typedef struct survey {
    const family *rules;
    const census *studied; /* the enemy's fleets, or NULL */
    float crowding;
    float at_stake; /* roughly what a mine would cost the shooter */
    float odds;     /* that the enemy's ships share their berths */
    int afloat[LONGEST + 1];
    int ships, mines;
    bool is_wounded;
    unsigned alive;
    map unknown, open, untaken;
    map unfound[SHAPES], found[SHAPES];
    map beside;                 /* the berths of what this volley will find */
    float passed[ITEMS];        /* the chances that each cell has had to be drawn, summed */
    float gains[SHAPES][ITEMS]; /* what a ship sunk at each place would do to the odds */
} survey;

void survey_start(survey *seen, const sea *waters, float crowding, float odds,
                  const census *studied);

/* Before each volley. `own` is the shooter's sea. */
void survey_update(survey *seen, const sea *waters, const sea *own);

/* After each of its cells is chosen. */
void survey_cover(survey *seen, int cell);

#endif
