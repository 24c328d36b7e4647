/* BLAKE2b-256. */
#pragma once

#include "seabattle/status.h"

#include <stddef.h>

/* 256 bits in lower-case hex, or "" for none. */
typedef struct sb_hex {
    char hex[65];
} sb_hex;

sb_hex sb_hex_of(const unsigned char bytes[32]);
sb_hex sb_hash(const char *bytes, size_t size);
