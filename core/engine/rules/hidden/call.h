/* A volley that waits for answers from a seat whose fleet is not at hand. */
#pragma once

#include "rules/referee.h"

enum { SB_MAX_CHOICES = 64 };

/* It is public, but not yet an event. */
typedef struct sb_call {
    sb_seat shooter;
    sb_volley volley;
    sb_reply claims[SB_MAX_CELLS]; /* the answers so far */
    sb_question question;          /* for SB_ASK_TOTALS, `count` is how many are still to come */
    /* Above 0 when an answer can mean several ships. The next answer says which. */
    int choice_count;
    sb_reply choices[SB_MAX_CHOICES];
    int vague; /* that answer's index in `claims` */
} sb_call;

/* Both find the next question, which is SB_ASK_NOTHING once the referee can accept the claims.
 * After a refusal `call` holds nothing of use. */

/* `move` is a volley. `claims` are those given with it, or NULL. */
bool sb_call_open(sb_call *call, const sb_referee *game, const sb_move *move,
                  const sb_reply *claims, sb_refusal *refusal);
/* `answers` are as for sb_controller_answer. */
bool sb_call_answer(sb_call *call, const sb_referee *game, const sb_reply *answers, int count,
                    sb_refusal *refusal);

void sb_call_move(const sb_call *call, sb_move *move);

/* ---- The ships that a bare `hit` or `sunk` can mean ---- */

typedef struct sb_completions {
    int count;
    bool more; /* there are others, for which there is no room */
    sb_reply of[SB_MAX_CHOICES];
} sb_completions;

/* Both take a volley and its claims, as for sb_referee_ask. */

/* The first claim, about a fleet not at hand, that lacks a label or cells that the rules tell; or
 * -1. */
int sb_first_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims);

/* Each way to fill in claims[index] that some layout fits, along with some way to fill in the other
 * claims. One that cannot be settled is listed. False if there is none. */
bool sb_complete_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                             int index, sb_completions *completions, sb_refusal *refusal);
