/* Who would win from a position, if the reference shooter took over both seats. */
#ifndef SB_REVIEW_RACE_H
#define SB_REVIEW_RACE_H

#include "review/outlook.h"

/* Seat a's chance, with a draw as half. Both arrays are by the grid's owner: `behind` is the shots
 * fired there since its outlook was found. */
double sb_race(const sb_position *position, const sb_outlook outlooks[2], const int behind[2]);

#endif
