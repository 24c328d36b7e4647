/* The search for a layout that fits the evidence, and the check of answers that rests on it. */
#pragma once

#include "base/random.h"
#include "rules/hidden/evidence.h"

/* Fills `rest` with the pieces left, or gives SB_INVALID if no layout fits. `random` varies which
 * is found, but not uniformly. Spends from `*steps`, each some nanoseconds, and gives SB_LIMIT when
 * they run out. */
sb_status sb_find_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                         sb_fleet *rest);

/* The same, but first keeps what it can of `layout`, a whole layout or an empty one, that fitted
 * earlier evidence. That becomes a whole layout that fits, or else stays as it is. */
sb_status sb_repair_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                           sb_fleet *layout);

/* ---- What a place gives towards the demands that a layout must meet ---- */

typedef struct sb_supply {
    uint16_t demand;
    uint16_t amount;
} sb_supply;

/* Gives the new count of the supplies, which must have room for one more. */
static inline int sb_supply_one(sb_supply *supplies, int count, uint16_t demand) {
    int at = 0;
    while (at < count && supplies[at].demand != demand) {
        at++;
    }
    if (at == count) {
        supplies[count++] = (sb_supply){demand, 0};
    }
    supplies[at].amount++;
    return count;
}

/* ---- Whether what is told of a grid whose fleet is not at hand can be true ---- */

/* A game starts with SB_GAME_STEPS and gains SB_EVENT_STEPS at each check, so that no game takes
 * long, and yet an easy check is always settled. */
enum { SB_ANSWER_STEPS = 16000000, SB_GAME_STEPS = 4 * SB_ANSWER_STEPS, SB_EVENT_STEPS = 20000 };

/* Made from what was told alone, and so no secret. */
typedef struct sb_fitting_layouts {
    sb_fleet layouts[2]; /* by sb_seat: the last that was found to fit, or empty */
    long steps;
} sb_fitting_layouts;

/* Judges a volley, whole or begun, or a reveal, as if it came next. `fleets` is by sb_seat, and
 * only grids where it is NULL are judged. SB_LIMIT: it could not be settled. SB_ILLEGAL fills
 * `refusal`, unless that is NULL. */
sb_status sb_check_consistency(const sb_position *position, const sb_fleet *const fleets[2],
                               sb_entry entry, const sb_reply *replies, sb_fitting_layouts *fitting,
                               sb_refusal *refusal);
