#include "rules/hidden/vague_claims.h" /* FORWARD */
