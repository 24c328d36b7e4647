/* Answers a server's questions from the fleet that is held here, and holds the server to them. An
 * answer tells only what the volley's event will, so a server learns nothing by asking. */
#ifndef CLIENT_ANSWERING_H
#define CLIENT_ANSWERING_H

#include "client/ticket.h"
#include "rules/view.h"

/* `call` is a view's, with a question for this seat, whose view is `own`. Appends "answers ..."
 * once the question is in the ticket. SB_ILLEGAL for one that no honest server asks. */
sb_status client_answer_call(client_ticket *ticket, const sb_view *own, const json_t *call,
                             sb_buffer *answer, sb_error *error);

/* The volley that a view's `call` holds. */
sb_status client_read_call(const json_t *call, const sb_ruleset *rules, sb_move *move,
                           sb_error *error);

/* Whether `event` may follow the first `index` events, given what this seat has sent and answered.
 * The rules are the referee's to check. */
sb_status client_check_event(const client_ticket *ticket, int index, const sb_played_move *event,
                             sb_error *error);

#endif
