/* The variants and opponents that a client may choose among. */
#ifndef SERVER_API_OFFERS_H
#define SERVER_API_OFFERS_H

#include "server/options.h"
#include "server/request.h"

/* Answers with all of them, and the page's texts. */
void server_describe_offers(const server_options *options, server_request *request);

/* Whether a new game's body has rules that no fit check has passed yet. */
bool server_asks_own_rules(const json_t *body);

/* These read that body, and refuse what cannot be played. `*opponent` is NULL for a friend. */
bool server_choose_variant(const server_options *options, server_request *request,
                           const json_t *body, sb_named_rules *variant);
bool server_choose_opponent(const server_options *options, server_request *request,
                            const json_t *body, const sb_opponent **opponent);

#endif
