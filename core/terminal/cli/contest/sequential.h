/* --sprt: its options and its verdict. */
#ifndef CLI_CONTEST_SEQUENTIAL_H
#define CLI_CONTEST_SEQUENTIAL_H

#include "arena/match.h"
#include "cli/command.h"

#include <jansson.h>

// clang-format off
#define CLI_OPTIONS_SPRT \
    {"sprt", NULL, "Stop as soon as it is settled whether the first script is stronger"}, \
    {"elo0", "ELO", "The hypothesis H0: it is ahead by this at most (default: 0)"}, \
    {"elo1", "ELO", "The hypothesis H1: it is ahead by this at least (default: 20)"}, \
    {"alpha", "P", "The chance of accepting H1 wrongly (default: 0.05)"}, \
    {"beta", "P", "The chance of accepting H0 wrongly (default: 0.05)"}
// clang-format on

/* False, having said why, if the options cannot be used. */
bool cli_read_sprt(const cli_call *call, sb_sprt *test);

/* These take a match that has the test. */
void cli_describe_sprt(const sb_match *match, char *text, size_t capacity);
void cli_print_sprt(const sb_match *match);
json_t *cli_sprt_json(const sb_match *match);

#endif
