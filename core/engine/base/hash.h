/* BLAKE2b-256, and the system's randomness. */
#ifndef SB_BASE_HASH_H
#define SB_BASE_HASH_H

#include "seabattle/status.h"

#include <stddef.h>

/* 256 bits in lower-case hex, or "" for none. */
typedef struct sb_hex {
    char hex[65];
} sb_hex;

sb_hex sb_hex_of(const unsigned char bytes[32]);
sb_hex sb_hash(const char *bytes, size_t size);

/* From the operating system, so that no seed tells of them. */
sb_status sb_fresh_bytes(void *bytes, size_t size, sb_error *error);

#endif
