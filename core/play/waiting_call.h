/* A volley that waits for answers from a seat whose fleet is not at hand. */
#ifndef SB_PLAY_WAITING_CALL_H
#define SB_PLAY_WAITING_CALL_H

#include "rules/referee.h"

enum { SB_MAX_CHOICES = 64 };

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

#endif
