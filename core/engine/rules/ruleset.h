/* The rules of one game, the questions that they answer, and the table of their keys. */
#pragma once

#include "rules/piece.h"

#include <stddef.h>

enum {
    SB_MAX_NAME = 255, /* bytes, as are the next two */
    SB_MAX_DESCRIPTION = 4095,
    SB_MAX_SHIP_NAME = 80,
    SB_MAX_BENT = 6,   /* longer ships stay straight under `bent` */
    SB_MAX_FORMS = 216 /* the ways that one kind can lie at one corner: six cells, bent */
};

static inline sb_seat sb_other_seat(sb_seat seat) {
    return seat == SB_SEAT_A ? SB_SEAT_B : SB_SEAT_A;
}

enum { SB_SALVO_OFF, SB_SALVO_SHIPS = -1, SB_SALVO_LONGEST = -2, SB_SALVO_ENEMY_SHIPS = -3 };

typedef enum sb_touching { SB_TOUCHING_NONE, SB_TOUCHING_CORNERS, SB_TOUCHING_ANY } sb_touching;
typedef enum sb_mine_effect { SB_MINE_REVEAL, SB_MINE_SKIP_TURN, SB_MINE_BACKFIRE } sb_mine_effect;

typedef enum sb_tells {
    SB_TELLS_CELLS,
    SB_TELLS_SINKINGS,
    SB_TELLS_HITS,
    SB_TELLS_NOTHING
} sb_tells;

/* Ships with the same label and declared shape. */
typedef struct sb_kind {
    sb_piece shape;                  /* as declared, at A1; size 0 if none was */
    char name[SB_MAX_SHIP_NAME + 1]; /* or "" */
    uint8_t size;
    uint8_t count;
    /* The first kind with this name, or with this size and no name. Answers tell only that. */
    uint8_t label;
} sb_kind;

/* Free of pointers. The fleet's fields change only through the functions below. */
typedef struct sb_ruleset {
    int width;
    int height;
    sb_touching touching;
    int salvo[2]; /* arrays of two are by sb_seat */
    int shots[2];
    int mine_count;
    sb_mine_effect mine_effect;
    sb_tells tells;
    bool shoot_again[2];
    bool bent;
    bool totals;
    bool equal_turns;
    sb_cells islands;
    uint32_t columns[SB_MAX_SIDE]; /* a Unicode letter for each column; all 0 for the usual ones */

    /* The fleet comes last, so that it can be copied alone. */
    int ship_count;
    int ship_cells;
    uint8_t fleet[SB_MAX_SHIPS]; /* sizes in the fleet's order: largest first, then by kind */
    uint8_t fleet_kinds[SB_MAX_SHIPS];
    int kind_count;
    sb_kind kinds[SB_MAX_SHIPS + 1]; /* from 1, in the fleet's order; [SB_NO_KIND] is empty */
} sb_ruleset;

typedef struct sb_named_rules {
    char name[SB_MAX_NAME + 1];
    char description[SB_MAX_DESCRIPTION + 1];
    bool sets_nothing;        /* its file has no key, which may be a slip */
    const char *key_at_fault; /* after a failed reading: "fleet", "mines.count"; or NULL */
    uint32_t changed;         /* a bit for each row of sb_rule_table that settings have changed */
    sb_ruleset rules;
} sb_named_rules;

sb_ruleset sb_ruleset_default(void);

/* Replaces the fleet with plain ships, at most SB_MAX_SHIPS. `sizes` may be the rules' own. */
void sb_ruleset_set_sizes(sb_ruleset *rules, const uint8_t *sizes, int count);
/* Reads the name, size and shape of `ship`. The name's spaces have been collapsed. */
sb_status sb_ruleset_add_ship(sb_ruleset *rules, const sb_kind *ship, sb_error *error);
/* Once all keys are set: drops the declared shapes that say no more than the size does. */
void sb_ruleset_simplify(sb_ruleset *rules);

/* The keys go together. Whether the fleet fits is sb_ruleset_fit's job. */
sb_status sb_ruleset_check(const sb_ruleset *rules, sb_error *error);
/* As sb_named_rules.changed. */
uint32_t sb_rules_that_differ(const sb_ruleset *first, const sb_ruleset *second);
/* The lowest replay format that can say them. */
int sb_ruleset_format(const sb_ruleset *rules);

static inline bool sb_ruleset_equal(const sb_ruleset *first, const sb_ruleset *second) {
    return sb_rules_that_differ(first, second) == 0;
}

/* Others ask these questions, and so need not know the keys. */

/* SB_SALVO_OFF, another SB_SALVO_ constant, or a number of shots. */
static inline int sb_salvo(const sb_ruleset *rules, sb_seat seat) {
    return rules->salvo[seat];
}

/* A hit earns the seat another shot. */
static inline bool sb_shoots_again(const sb_ruleset *rules, sb_seat seat) {
    return rules->shoot_again[seat];
}

/* The seat's shots in the whole game; 0 for no limit. */
static inline int sb_shot_limit(const sb_ruleset *rules, sb_seat seat) {
    return rules->shots[seat];
}

/* A volley of this seat may have more than one cell. */
static inline bool sb_fires_volleys(const sb_ruleset *rules, sb_seat seat) {
    return sb_salvo(rules, seat) != SB_SALVO_OFF && sb_salvo(rules, seat) != 1;
}

static inline bool sb_has_volleys(const sb_ruleset *rules) {
    return sb_fires_volleys(rules, SB_SEAT_A) || sb_fires_volleys(rules, SB_SEAT_B);
}

/* The size of some seat's volleys depends on the ships afloat. */
static inline bool sb_sinkings_change_volleys(const sb_ruleset *rules) {
    return sb_salvo(rules, SB_SEAT_A) < 0 || sb_salvo(rules, SB_SEAT_B) < 0;
}

/* The seats play by different rules. */
bool sb_has_handicap(const sb_ruleset *rules);

static inline bool sb_may_be_drawn(const sb_ruleset *rules) {
    return rules->equal_turns || (rules->shots[SB_SEAT_A] > 0 && rules->shots[SB_SEAT_B] > 0);
}

static inline bool sb_sinkings_are_told(const sb_ruleset *rules) {
    return rules->tells != SB_TELLS_NOTHING;
}

/* Every hit names its ship. */
static inline bool sb_hits_are_labelled(const sb_ruleset *rules) {
    return rules->tells == SB_TELLS_HITS;
}

/* A sinking is told with its cells, as against a label alone or not at all. */
static inline bool sb_sunk_cells_are_told(const sb_ruleset *rules) {
    return rules->tells == SB_TELLS_CELLS;
}

/* No ship can be anything but a straight line. */
bool sb_ships_are_straight(const sb_ruleset *rules);
/* More than one kind has this size. */
bool sb_size_is_shared(const sb_ruleset *rules, int size);

/* A sinking's cells become known: they are told, or they are the hits that join it. */
static inline bool sb_sunk_cells_are_known(const sb_ruleset *rules) {
    return rules->tells == SB_TELLS_CELLS || (rules->tells != SB_TELLS_NOTHING && !rules->totals &&
                                              rules->touching != SB_TOUCHING_ANY);
}

/* They are told, and nobody but the fleet's owner could work them out. */
static inline bool sb_sunk_cells_need_saying(const sb_ruleset *rules) {
    return rules->tells == SB_TELLS_CELLS && (rules->totals || rules->touching == SB_TOUCHING_ANY);
}

/* The label that a name or a size spells, in any ASCII case and spacing; else SB_NO_KIND. */
int sb_find_label(const sb_ruleset *rules, const char *text, size_t size);

bool sb_kind_is_straight(const sb_ruleset *rules, int kind);
/* However 2x2 blocks are laid over a ship of this kind, it takes at least so many. */
int sb_kind_least_blocks(const sb_ruleset *rules, int kind);
/* Both may have just the same shapes. */
bool sb_kinds_are_alike(const sb_ruleset *rules, int first, int second);
/* Whether a ship of this kind may have the shape of `piece`. */
bool sb_kind_allows(const sb_ruleset *rules, int kind, sb_piece piece);
/* Every shape that it may have, at A1; straight ones first, across before down. Returns how many.
 */
int sb_kind_forms(const sb_ruleset *rules, int kind, sb_piece forms[SB_MAX_FORMS]);

/* ---- The table of rules ---- */

/* A row for each key of a variant. It drives reading, writing, `--set`, the digest, equality, the
 * schema, the Lua `rules` table and the menus. */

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
    bool by_seat;             /* each seat may have a value of its own, as a handicap */
    int lowest;
    int highest; /* 0 if it takes no numbers */
    /* What `false` and `true`, or `no` and `yes`, are read as; NULL if they are refused. */
    const char *if_false;
    const char *if_true;
} sb_rule;

/* In the order of files and of the digest, so rows are only added at the end. A group's rows
 * stand together, between rows of no group. It ends with a row that has no key. */
extern const sb_rule sb_rule_table[];

/* By its exact key, or a group's first by the group's; NULL if there is none. */
const sb_rule *sb_find_rule(const char *key);
/* Its key within its group: "count". */
const char *sb_rule_member(const sb_rule *rule);

/* These take a rule of SB_RULE_SCALAR. */
int sb_rule_get_for(const sb_rule *rule, const sb_ruleset *rules, sb_seat seat);
/* It does not simplify the rules. Unless the rule is `by_seat`, it holds for both. */
void sb_rule_set_for(const sb_rule *rule, sb_ruleset *rules, sb_seat seat, int value);
/* Seat a's value. */
int sb_rule_get(const sb_rule *rule, const sb_ruleset *rules);
/* For both seats, and then it simplifies the rules. */
void sb_rule_set(const sb_rule *rule, sb_ruleset *rules, int value);
/* NULL for a number. */
const sb_choice *sb_rule_choice(const sb_rule *rule, int value);
/* The next value (`step` 1) or the one before (-1): the choices, then the numbers. It goes round
 * where there are no numbers, and else stops at the ends. */
int sb_rule_step(const sb_rule *rule, int value, int step);

/* Its field, for SB_RULE_CELLS and SB_RULE_LETTERS. */
static inline const void *sb_rule_field(const sb_rule *rule, const sb_ruleset *rules) {
    return (const char *)rules + rule->offset;
}

/* The seats have different values. It takes any rule. */
bool sb_rule_is_handicap(const sb_rule *rule, const sb_ruleset *rules);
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
