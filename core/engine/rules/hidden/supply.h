/* What a place gives towards the demands that a layout must meet. */
#ifndef SB_RULES_HIDDEN_SUPPLY_H
#define SB_RULES_HIDDEN_SUPPLY_H

#include <stdint.h>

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

#endif
