/* Rules, layouts and random play for tests. */
#pragma once

#include "base/random.h"
#include "rules/referee.h"

/* `fleet` is a digit for each ship: "4332221111". */
sb_ruleset rules_of(int width, int height, const char *fleet);
/* A key that has a word or a number, for both seats. */
void set_rule(sb_ruleset *rules, const char *key, int value);
sb_cell cell_of(const char *text);
/* "A1-B1 D4 mines D2" */
sb_fleet layout_of(const char *text);

/* Every touching rule x 4 salvos x shoot again or not x (no mines or each effect). */
enum { OPTION_COMBINATIONS = 3 * 4 * 2 * 4 };
/* Those options, with a random small grid and a random fleet that fits it. */
sb_ruleset random_rules(int combination, sb_random *random);

/* Every key at random, on a grid of at most `longest_side` each way, with a fleet that fits. */
sb_ruleset random_house_rules(int longest_side, sb_random *random);

/* Draws each seat's `salvo`, `shoot_again` and `shots` afresh, as far as the other keys allow. */
void add_random_handicap(sb_ruleset *rules, sb_random *random);

/* A legal action. Now and then it shoots known water, takes a hint, resigns or forfeits. */
void random_action(const sb_view *view, sb_random *random, sb_move *action);

/* A game played to its end by random_action. The caller frees it. */
sb_referee *random_game(const sb_ruleset *rules, sb_random *random);

/* Field by field, since the padding may differ. */
void assert_same_reply(const sb_reply *first, const sb_reply *second);
