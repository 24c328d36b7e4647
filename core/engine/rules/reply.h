/* What is told of one shot. */
#ifndef SB_RULES_REPLY_H
#define SB_RULES_REPLY_H

#include "rules/ruleset.h"

/* In place of an sb_answer, in a call that still waits for it. */
enum { SB_UNANSWERED = SB_MINE + 1 };

/* `label` and `ship` are of whatever was struck: by the shot, or by its backfire. */
typedef struct sb_reply {
    sb_piece ship; /* the sunk ship where its cells are known, with its label as kind; else {0} */
    sb_cell cell;
    uint8_t answer;   /* an sb_answer */
    uint8_t backfire; /* the sb_answer on the shooter's own grid; SB_UNFIRED if there was none */
    uint8_t label;    /* in sb_ruleset.kinds; SB_NO_KIND where none is told */
    /* Under `totals`: the answer is one of the volley's, in their sorted order, and says nothing of
     * this cell. */
    bool pooled;
} sb_reply;

static inline bool sb_answer_strikes(int answer) {
    return answer == SB_HIT || answer == SB_SUNK;
}

/* The answer that `label` and `ship` belong to. */
static inline int sb_struck_answer(const sb_reply *reply) {
    return reply->answer == SB_MINE ? reply->backfire : reply->answer;
}

static inline bool sb_label_is_told(const sb_ruleset *rules, int answer) {
    return answer == SB_SUNK ? rules->tells != SB_TELLS_NOTHING
                             : answer == SB_HIT && rules->tells == SB_TELLS_HITS;
}

/* A backfire as a shot at the shooter's own grid. */
static inline sb_reply sb_backfire_of(const sb_reply *reply) {
    return (sb_reply){
        .ship = reply->ship, .cell = reply->cell, .answer = reply->backfire, .label = reply->label};
}

#endif
