/* Why the rules refuse an action, as data, so that a screen can say it in its own language. */
#pragma once

#include "rules/board.h"
#include "rules/names.h"
#include "seabattle/status.h"

typedef enum sb_refusal_kind {
#define REFUSAL(kind, pattern) kind,
#include "rules/refusal_list.h"
#undef REFUSAL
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

/* Fills `error` in English and returns SB_ILLEGAL, or SB_NO_MEMORY for that kind. */
sb_status sb_refusal_fail(const sb_refusal *refusal, sb_error *error);
