/* Why the rules refuse an action, as data, so that a screen can say it in its own language. */
#ifndef SB_RULES_REFUSAL_H
#define SB_RULES_REFUSAL_H

#include "rules/board.h"
#include "rules/names.h"
#include "seabattle/status.h"

typedef enum sb_refusal_kind {
    SB_REFUSE_MALFORMED,
    SB_REFUSE_GAME_OVER,
    SB_REFUSE_OUT_OF_TURN,
    SB_REFUSE_MUST_PLACE,
    SB_REFUSE_PLACED,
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
    SB_REFUSE_TOO_MANY_HINTS,
    SB_REFUSE_WRONG_SHAPE,
    SB_REFUSE_ON_ISLAND,
    SB_REFUSE_ISLAND,
    SB_REFUSE_NEEDS_FORMAT,
    /* Of answers */
    SB_REFUSE_UNANSWERED,
    SB_REFUSE_UNTRUE,
    SB_REFUSE_UNTRUE_TOTALS,
    SB_REFUSE_NOT_IN_TOTALS,
    SB_REFUSE_NOT_POOLED,
    SB_REFUSE_BACKFIRE_UNTOLD,
    SB_REFUSE_SINKING_UNTOLD,
    SB_REFUSE_WHICH_SHIP,
    SB_REFUSE_WHICH_CELLS,
    SB_REFUSE_NOT_ITS_CELLS,
    SB_REFUSE_NOT_OVER,
    SB_REFUSE_KNOWN_WATER,
    SB_REFUSE_KNOWN_SHIP,
    SB_REFUSE_NO_MINE_LEFT,
    SB_REFUSE_NONE_LEFT,
    SB_REFUSE_LABEL_SUNK,
    SB_REFUSE_SIZE_SUNK,
    SB_REFUSE_TOO_LONG,
    SB_REFUSE_MUST_SINK,
    SB_REFUSE_ONLY_BOATS,
    SB_REFUSE_LAST_CELL,
    SB_REFUSE_NO_SHIP_THERE,
    SB_REFUSE_OUT_OF_REACH,
    SB_REFUSE_CRAMPED_HIT,
    SB_REFUSE_NO_ROOM,
    SB_REFUSE_NO_ROOM_NAMED,
    SB_REFUSE_NO_ROOM_FOR_MINES,
    SB_REFUSE_NO_ROOM_FOR_ALL,
    SB_REFUSE_NO_LAYOUT,
    /* Of showings */
    SB_REFUSE_EARLY_SHOWING,
    SB_REFUSE_NOT_HIDDEN,
    SB_REFUSE_BROKEN_SEAL,
    SB_REFUSE_NEEDS_SALT,
    SB_REFUSE_SPARE_SALT,
    SB_REFUSE_OWES_NOTHING,
    SB_REFUSE_NOT_AWAITED,
    /* Of a controller's commands */
    SB_REFUSE_DEAD_END,
    SB_REFUSE_ON_PAPER,
    SB_REFUSE_NO_HINTS,
    SB_REFUSE_NO_PENCIL,
    SB_REFUSE_NO_CALL,
    SB_REFUSE_NOT_CALLED,
    SB_REFUSE_LATE_MINE,
    SB_REFUSE_SPARE_ANSWER
} sb_refusal_kind;

typedef struct sb_refusal {
    sb_refusal_kind kind;
    sb_piece place; /* the cell or ship at fault */
    sb_piece other; /* what it clashes with; for SB_REFUSE_OFF_GRID, the grid's last cell */
    int number;
    /* Where an answer is at fault. The rules name its labels, and must still be there. */
    const sb_ruleset *rules;
    sb_reply claim;
    sb_reply truth;
    int event; /* from 0: the earlier event that a showing proves false; else 0 */
} sb_refusal;

/* Fills `refusal` and returns false, for checks to end on. */
static inline bool sb_refuse(sb_refusal *refusal, sb_refusal reason) {
    *refusal = reason;
    return false;
}

static inline bool sb_refuse_cell(sb_refusal *refusal, sb_refusal_kind kind, sb_cell cell) {
    return sb_refuse(refusal, (sb_refusal){.kind = kind, .place = sb_one_cell(cell)});
}

sb_refusal sb_refusal_untrue(const sb_ruleset *rules, const sb_reply *claim, const sb_reply *truth);
sb_refusal sb_refusal_off_grid(const sb_ruleset *rules, sb_piece place);

/* English, with {place}, {other}, {number}, {size}, {label}, {claim} and {truth} to fill in. It is
 * in the message catalogue. */
const char *sb_refusal_pattern(sb_refusal_kind kind);

/* How one language names things. */
typedef struct sb_namer {
    sb_name (*piece)(const void *context, sb_piece piece);
    const char *(*answer)(sb_answer answer);
    sb_name (*label)(const sb_ruleset *rules, int kind);
    const void *context;
} sb_namer;

/* Fills in `pattern`, or its translation. */
void sb_refusal_format(const sb_refusal *refusal, const char *pattern, sb_namer namer, char *out,
                       size_t capacity);

/* Fills `error` in English and returns SB_ILLEGAL. */
sb_status sb_refusal_fail(const sb_refusal *refusal, sb_error *error);

#endif
