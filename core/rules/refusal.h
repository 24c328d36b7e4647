/* Why the rules refuse an action, as data, so that a screen can say it in its own language. */
#ifndef SB_RULES_REFUSAL_H
#define SB_RULES_REFUSAL_H

#include "rules/notation.h"
#include "seabattle/status.h"

typedef enum sb_refusal_kind {
    SB_REFUSE_MALFORMED,
    SB_REFUSE_GAME_OVER,
    SB_REFUSE_OUT_OF_TURN,
    SB_REFUSE_MUST_PLACE,
    SB_REFUSE_MUST_FIRE,
    SB_REFUSE_MUST_REVEAL,
    SB_REFUSE_OFF_GRID,
    SB_REFUSE_OVERLAP,
    SB_REFUSE_TOUCHING,
    SB_REFUSE_NO_SUCH_SHIP,
    SB_REFUSE_SPARE_SHIP,
    SB_REFUSE_MISSING_SHIP,
    SB_REFUSE_SPARE_MINE,
    SB_REFUSE_MISSING_MINE,
    SB_REFUSE_ALREADY_SHOT,
    SB_REFUSE_CALLED_TWICE,
    SB_REFUSE_VOLLEY_TOO_LONG,
    SB_REFUSE_VOLLEY_TOO_SHORT,
    SB_REFUSE_NOT_OWN_SHIP,
    SB_REFUSE_ALREADY_KNOWN,
    SB_REFUSE_TOO_MANY_HINTS
} sb_refusal_kind;

typedef struct sb_refusal {
    sb_refusal_kind kind;
    sb_ship place; /* the cell or ship at fault */
    sb_ship other; /* what it clashes with; for SB_REFUSE_OFF_GRID, the grid's last cell */
    int number;
} sb_refusal;

/* Fills `refusal` and returns false, for checks to end on. */
static inline bool sb_refuse(sb_refusal *refusal, sb_refusal reason) {
    *refusal = reason;
    return false;
}

sb_refusal sb_refusal_off_grid(const sb_rules *rules, sb_ship place);

/* English, with {place}, {other} and {number} to fill in. It is in the message catalogue. */
const char *sb_refusal_pattern(sb_refusal_kind kind);

/* Fills in `pattern`, or its translation, naming cells and ships with `name`. */
void sb_refusal_format(const sb_refusal *refusal, const char *pattern, sb_name (*name)(sb_ship),
                       char *out, size_t capacity);

/* Fills `error` in English and returns SB_ILLEGAL. */
sb_status sb_refusal_fail(const sb_refusal *refusal, sb_error *error);

#endif
