/* The table of rules: a row for each key of a variant. It drives reading, writing, `--set`, the
 * digest, equality, the schema, the Lua `rules` table and the menus. */
#ifndef SB_RULES_RULE_TABLE_H
#define SB_RULES_RULE_TABLE_H

#include "rules/ruleset.h"

typedef enum sb_rule_type {
    SB_RULE_SCALAR, /* one of its choices, or a number in its range */
    SB_RULE_GRID,
    SB_RULE_FLEET,
    SB_RULE_CELLS,  /* an sb_cells */
    SB_RULE_LETTERS /* a Unicode letter for each column */
} sb_rule_type;

/* A value that has a word. In YAML, JSON and Lua the words "false" and "true" are booleans. */
typedef struct sb_choice {
    const char *word;
    const char *title; /* for a menu; in the message catalogue */
    int value;
    int format; /* the first replay format that has it, if later than its rule's; else 0 */
} sb_choice;

typedef struct sb_rule {
    const char *key;   /* as `--set` spells it: "touching", "mines.count" */
    const char *group; /* "mines" for a key that files put in that mapping; else NULL */
    const char *title; /* for a menu; in the message catalogue */
    const char *help;  /* a sentence or two; likewise */
    sb_rule_type type;
    /* The first replay format that has it. From 2 on, it is left out of files at its default. */
    int format;
    size_t offset; /* of its field in sb_ruleset */
    size_t size;

    /* The rest is for SB_RULE_SCALAR, whose default is 0. */
    const sb_choice *choices; /* end with one that has no word; never NULL */
    int lowest;
    int highest; /* 0 if it takes no numbers */
    /* What `false` and `true`, or `no` and `yes`, are read as; NULL if they are refused. */
    const char *if_false;
    const char *if_true;
} sb_rule;

/* In the order of files and of the digest, so rows are only added at the end. It ends with a row
 * that has no key. */
extern const sb_rule sb_rule_table[];

/* By its exact key; NULL if there is none. */
const sb_rule *sb_find_rule(const char *key);
/* Its key within its group: "count". */
const char *sb_rule_member(const sb_rule *rule);

/* These take a rule of SB_RULE_SCALAR. */
int sb_rule_get(const sb_rule *rule, const sb_ruleset *rules);
void sb_rule_set(const sb_rule *rule, sb_ruleset *rules, int value);
/* The same for one of several changes, which sb_ruleset_simplify must follow. */
void sb_rule_store(const sb_rule *rule, sb_ruleset *rules, int value);
/* NULL for a number. */
const sb_choice *sb_rule_choice(const sb_rule *rule, int value);
/* The next value (`step` 1) or the one before (-1): the choices, then the numbers. It goes round
 * where there are no numbers, and else stops at the ends. */
int sb_rule_step(const sb_rule *rule, int value, int step);

/* Its field, for SB_RULE_CELLS and SB_RULE_LETTERS. */
static inline const void *sb_rule_field(const sb_rule *rule, const sb_ruleset *rules) {
    return (const char *)rules + rule->offset;
}

bool sb_rule_equal(const sb_rule *rule, const sb_ruleset *first, const sb_ruleset *second);
/* The lowest replay format that can say this rule's value. */
int sb_rule_format(const sb_rule *rule, const sb_ruleset *rules);
/* Files, the digest and an old script's `rules` have it: it is of format 1, or not at its default.
 */
static inline bool sb_rule_is_written(const sb_rule *rule, const sb_ruleset *rules) {
    return rule->format == 1 || sb_rule_format(rule, rules) > 1;
}

/* Two keys whose values do not go together, the likelier culprit first. */
typedef struct sb_conflict {
    const char *keys[2]; /* NULL if there is none */
} sb_conflict;

/* Fills `error` if there is one. */
sb_conflict sb_find_conflict(const sb_ruleset *rules, sb_error *error);

#endif
