/* A volley that waits for answers from a seat whose fleet is not at hand. */
#ifndef SB_GAME_WAITING_CALL_H
#define SB_GAME_WAITING_CALL_H

#include "rules/referee.h"

enum { SB_MAX_CHOICES = SB_MAX_COMPLETIONS };

/* It is public, but not yet an event. */
typedef struct sb_call {
    sb_seat shooter;
    sb_volley volley;
    sb_reply claims[SB_MAX_CELLS]; /* the answers so far */
    sb_question question;          /* for SB_ASK_TOTALS, `count` is how many are still to come */
    /* Above 0 when an answer can mean several ships. The next answer says which, and replaces it.
     */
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

#endif
