/* Ids, keys and invitations: 128 random bits in lower-case hex. */
#ifndef SERVER_TOKENS_H
#define SERVER_TOKENS_H

#include "base/hash.h"

#include <stdbool.h>

enum { SERVER_TOKEN_SIZE = 32 };

typedef struct server_token {
    char text[SERVER_TOKEN_SIZE + 1];
} server_token;

sb_status server_token_new(server_token *token, sb_error *error);

/* The same for the same three, and as unguessable as the best of them. */
server_token server_token_derive(const char *salt, const char *secret, const char *nonce);

/* What is stored in its place. */
sb_hex server_token_hash(const char *token);

/* In constant time. An empty hash equals no token's. */
bool server_hashes_equal(const sb_hex *first, const sb_hex *second);

#endif
