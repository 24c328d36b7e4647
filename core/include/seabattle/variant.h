/* Named rules, read from a variant file. */
#ifndef SEABATTLE_VARIANT_H
#define SEABATTLE_VARIANT_H

#include "seabattle/rules.h"
#include "seabattle/status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The longest name and description, in bytes of UTF-8. */
enum { SB_MAX_NAME = 255, SB_MAX_DESCRIPTION = 4095 };

typedef struct sb_variant {
    char name[SB_MAX_NAME + 1];
    char description[SB_MAX_DESCRIPTION + 1];
    sb_rules rules;
} sb_variant;

/* Loads a shipped variant by name, or a file by path, and checks that its fleet fits. */
sb_status sb_variant_load(const char *name_or_path, sb_variant *variant, sb_error *error);

#ifdef __cplusplus
}
#endif

#endif
