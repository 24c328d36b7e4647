#include "server/tokens.h"

#include "base/error.h"

#include <sodium.h>
#include <string.h>

static server_token spell(const unsigned char bytes[SERVER_TOKEN_SIZE / 2]) {
    server_token token;
    sodium_bin2hex(token.text, sizeof token.text, bytes, SERVER_TOKEN_SIZE / 2);
    return token;
}

sb_status server_token_new(server_token *token, sb_error *error) {
    unsigned char bytes[SERVER_TOKEN_SIZE / 2];
    SB_TRY(sb_fresh_bytes(bytes, sizeof bytes, error));
    *token = spell(bytes);
    return SB_OK;
}

server_token server_token_derive(const char *salt, const char *secret, const char *nonce) {
    const char *const parts[] = {salt, secret, nonce};
    unsigned char bytes[SERVER_TOKEN_SIZE / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof bytes);
    for (size_t i = 0; i < SB_COUNT_OF(parts); i++) {
        crypto_generichash_update(&state, (const unsigned char *)parts[i], strlen(parts[i]) + 1);
    }
    crypto_generichash_final(&state, bytes, sizeof bytes);
    return spell(bytes);
}

sb_hex server_token_hash(const char *token) {
    return sb_hash(token, strlen(token));
}

bool server_hashes_equal(const sb_hex *first, const sb_hex *second) {
    return sodium_memcmp(first->hex, second->hex, sizeof first->hex) == 0;
}
