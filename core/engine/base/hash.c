#include "base/hash.h"

#include <sodium.h>

sb_hex sb_hex_of(const unsigned char bytes[32]) {
    sb_hex text;
    sodium_bin2hex(text.hex, sizeof text.hex, bytes, 32);
    return text;
}

sb_hex sb_hash(const char *bytes, size_t size) {
    unsigned char hash[32];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes, size, NULL, 0);
    return sb_hex_of(hash);
}
