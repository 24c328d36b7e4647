#include "rules/ruleset.h"

#include "base/error.h"

#include <string.h>

#define FIELD(name) .offset = offsetof(sb_ruleset, name), .size = sizeof(((sb_ruleset *)0)->name)
#define CHOICES(...) .choices = ((const sb_choice[]){__VA_ARGS__, {0}})
#define SWITCH                                                                                     \
    CHOICES({"false", N_("no"), false, 0}, {"true", N_("yes"), true, 0}), .if_false = "false",     \
                                                                          .if_true = "true"

const sb_rule sb_rule_table[] = {
    {.key = "grid",
     .title = N_("Grid"),
     .help = N_("Columns by rows, each from 1 to 26."),
     .type = SB_RULE_GRID,
     .format = 1},
    {.key = "fleet",
     .title = N_("Fleet"),
     .help = N_("The ships' sizes. A ship may also have a name or a shape."),
     .type = SB_RULE_FLEET,
     .format = 1},
    {.key = "touching",
     .title = N_("Ships may touch"),
     .help = N_("How near each other ships may lie. Mines keep the same distance."),
     .format = 1,
     FIELD(touching),
     CHOICES({"none", N_("not at all"), SB_TOUCHING_NONE, 0},
             {"corners", N_("at corners"), SB_TOUCHING_CORNERS, 0},
             {"any", N_("anywhere"), SB_TOUCHING_ANY, 0}),
     .if_false = "none"},
    {.key = "salvo",
     .title = N_("Salvo"),
     .help = N_("Several shots a turn, all called before any is answered."),
     .format = 1,
     FIELD(salvo),
     .by_seat = true,
     CHOICES({"false", N_("no"), SB_SALVO_OFF, 0},
             {"ships", N_("a shot for each ship afloat"), SB_SALVO_SHIPS, 0},
             {"longest", N_("as the largest ship afloat"), SB_SALVO_LONGEST, 2},
             {"enemy_ships", N_("a shot for each enemy ship afloat"), SB_SALVO_ENEMY_SHIPS, 3}),
     .lowest = 1,
     .highest = SB_MAX_CELLS,
     .if_false = "false",
     .if_true = "ships"},
    {.key = "shoot_again",
     .title = N_("Shoot again"),
     .help = N_("Whether each hit earns another shot."),
     .format = 1,
     FIELD(shoot_again),
     .by_seat = true,
     SWITCH},
    {.key = "mines.count",
     .group = "mines",
     .title = N_("Mines"),
     .help = N_("How many each player hides."),
     .format = 1,
     FIELD(mine_count),
     .choices = (const sb_choice[]){{0}},
     .highest = SB_MAX_CELLS - 1,
     .if_false = "0"},
    {.key = "mines.effect",
     .group = "mines",
     .title = N_("Mine effect"),
     .help = N_("What happens to a player who strikes a mine."),
     .format = 1,
     FIELD(mine_effect),
     CHOICES({"reveal", N_("reveal a cell"), SB_MINE_REVEAL, 0},
             {"skip_turn", N_("lose a turn"), SB_MINE_SKIP_TURN, 0},
             {"backfire", N_("backfire"), SB_MINE_BACKFIRE, 0})},
    {.key = "bent",
     .title = N_("Bent ships"),
     .help = N_("Whether a ship of up to six cells may be any cells joined by their sides."),
     .format = 2,
     FIELD(bent),
     SWITCH},
    {.key = "islands",
     .title = N_("Islands"),
     .help = N_("Cells of both grids where nothing lies and nobody shoots."),
     .type = SB_RULE_CELLS,
     .format = 2,
     FIELD(islands)},
    {.key = "tells",
     .title = N_("Answers tell"),
     .help = N_("What an answer gives away of the ship that was struck."),
     .format = 2,
     FIELD(tells),
     CHOICES({"cells", N_("a sunk ship's cells"), SB_TELLS_CELLS, 0},
             {"sinkings", N_("which ship sank"), SB_TELLS_SINKINGS, 0},
             {"hits", N_("which ship was hit"), SB_TELLS_HITS, 0},
             {"nothing", N_("only hit or miss"), SB_TELLS_NOTHING, 0})},
    {.key = "totals",
     .title = N_("Totals only"),
     .help = N_("Whether a volley is answered as a whole, without saying which shot struck."),
     .format = 2,
     FIELD(totals),
     SWITCH},
    {.key = "equal_turns",
     .title = N_("Equal turns"),
     .help = N_("Whether the second player, once sunk, gets a last turn to draw."),
     .format = 2,
     FIELD(equal_turns),
     SWITCH},
    {.key = "columns",
     .title = N_("Column letters"),
     .help = N_("A different letter for each column, for screens and typing."),
     .type = SB_RULE_LETTERS,
     .format = 2,
     FIELD(columns)},
    {.key = "shots",
     .title = N_("Shots in all"),
     .help = N_("When both players have used theirs, whoever sank more ships wins."),
     .format = 3,
     FIELD(shots),
     .by_seat = true,
     CHOICES({"false", N_("no limit"), 0, 0}),
     .lowest = 1,
     .highest = SB_MAX_CELLS,
     .if_false = "false"},
    {0}};

const sb_rule *sb_find_rule(const char *key) {
    const sb_rule *rule = sb_rule_table;
    while (rule->key && strcmp(rule->key, key) != 0 &&
           !(rule->group && strcmp(rule->group, key) == 0)) {
        rule++;
    }
    return rule->key ? rule : NULL;
}

const char *sb_rule_member(const sb_rule *rule) {
    return rule->group ? rule->key + strlen(rule->group) + 1 : rule->key;
}

/* Of one value: a bool or an int. */
static size_t value_size(const sb_rule *rule) {
    return rule->by_seat ? rule->size / 2 : rule->size;
}

static size_t offset_for(const sb_rule *rule, sb_seat seat) {
    return rule->offset + (rule->by_seat ? seat * value_size(rule) : 0);
}

int sb_rule_get_for(const sb_rule *rule, const sb_ruleset *rules, sb_seat seat) {
    const void *field = (const char *)rules + offset_for(rule, seat);
    return value_size(rule) == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

void sb_rule_set_for(const sb_rule *rule, sb_ruleset *rules, sb_seat seat, int value) {
    void *field = (char *)rules + offset_for(rule, seat);
    if (value_size(rule) == sizeof(bool)) {
        *(bool *)field = value;
    } else {
        *(int *)field = value;
    }
}

int sb_rule_get(const sb_rule *rule, const sb_ruleset *rules) {
    return sb_rule_get_for(rule, rules, SB_SEAT_A);
}

void sb_rule_set(const sb_rule *rule, sb_ruleset *rules, int value) {
    sb_rule_set_for(rule, rules, SB_SEAT_A, value);
    sb_rule_set_for(rule, rules, SB_SEAT_B, value);
    sb_ruleset_simplify(rules);
}

bool sb_rule_is_handicap(const sb_rule *rule, const sb_ruleset *rules) {
    return rule->by_seat && sb_rule_get(rule, rules) != sb_rule_get_for(rule, rules, SB_SEAT_B);
}

const sb_choice *sb_rule_choice(const sb_rule *rule, int value) {
    const sb_choice *choice = rule->choices;
    while (choice->word && choice->value != value) {
        choice++;
    }
    return choice->word ? choice : NULL;
}

int sb_rule_step(const sb_rule *rule, int value, int step) {
    int words = 0;
    while (rule->choices[words].word) {
        words++;
    }
    const sb_choice *choice = sb_rule_choice(rule, value);
    const int count = words + (rule->highest > 0 ? rule->highest - rule->lowest + 1 : 0);
    const int next = step + (choice ? (int)(choice - rule->choices) : words + value - rule->lowest);
    if (next < 0 || next >= count) {
        return rule->highest > 0 ? value : rule->choices[next < 0 ? words - 1 : 0].value;
    }
    return next < words ? rule->choices[next].value : next - words + rule->lowest;
}

static bool same_kinds(const sb_ruleset *first, const sb_ruleset *second) {
    bool same = first->kind_count == second->kind_count;
    for (int i = 1; same && i <= first->kind_count; i++) {
        const sb_kind *left = &first->kinds[i];
        const sb_kind *right = &second->kinds[i];
        same = left->size == right->size && left->count == right->count &&
               sb_pieces_equal(left->shape, right->shape) && strcmp(left->name, right->name) == 0;
    }
    return same;
}

bool sb_rule_equal(const sb_rule *rule, const sb_ruleset *first, const sb_ruleset *second) {
    switch (rule->type) {
    case SB_RULE_GRID:
        return first->width == second->width && first->height == second->height;
    case SB_RULE_FLEET:
        return same_kinds(first, second);
    default:
        return memcmp(sb_rule_field(rule, first), sb_rule_field(rule, second), rule->size) == 0;
    }
}

int sb_rule_format(const sb_rule *rule, const sb_ruleset *rules) {
    static const char zeros[sizeof(sb_cells)];
    _Static_assert(sizeof rules->columns <= sizeof zeros, "no field is larger");
    if (rule->type == SB_RULE_FLEET) {
        bool plain = true;
        for (int i = 1; i <= rules->kind_count; i++) {
            plain &= !rules->kinds[i].name[0] && rules->kinds[i].shape.size == 0;
        }
        return plain ? 1 : 2;
    }
    if (memcmp(sb_rule_field(rule, rules), zeros, rule->size) == 0) {
        return 1;
    }
    if (sb_rule_is_handicap(rule, rules)) {
        return 3;
    }
    const sb_choice *choice = rule->choices ? sb_rule_choice(rule, sb_rule_get(rule, rules)) : NULL;
    return choice && choice->format > 0 ? choice->format : rule->format;
}

sb_conflict sb_find_conflict(const sb_ruleset *rules, sb_error *error) {
    if (!sb_sinkings_are_told(rules) && sb_sinkings_change_volleys(rules)) {
        const int salvo = rules->salvo[rules->salvo[SB_SEAT_A] >= 0];
        sb_error_set(error, SB_INVALID, 0, 0,
                     E_("'tells: nothing' cannot go with 'salvo: %s', since the salvo's size would "
                        "tell of sinkings; give salvo a number"),
                     sb_rule_choice(sb_find_rule("salvo"), salvo)->word);
        return (sb_conflict){{"tells", "salvo"}};
    }
    if (!sb_sinkings_are_told(rules) && (rules->shots[SB_SEAT_A] || rules->shots[SB_SEAT_B])) {
        sb_error_set(error, SB_INVALID, 0, 0,
                     E_("'tells: nothing' cannot go with 'shots', since sinkings decide a game in "
                        "which the shots run out"));
        return (sb_conflict){{"tells", "shots"}};
    }
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        const uint32_t on_grid = row < rules->height ? (1U << rules->width) - 1 : 0;
        const uint32_t beyond = rules->islands.rows[row] & ~on_grid;
        if (beyond) {
            sb_error_set(error, SB_INVALID, 0, 0, E_("the island %c%d is off the %dx%d grid"),
                         'A' + __builtin_ctz(beyond), row + 1, rules->width, rules->height);
            return (sb_conflict){{"islands", "grid"}};
        }
    }
    int letters = 0;
    while (letters < SB_MAX_SIDE && rules->columns[letters]) {
        letters++;
    }
    if (letters > 0 && letters != rules->width) {
        sb_error_set(error, SB_INVALID, 0, 0,
                     E_("columns must have as many letters as the grid is wide, %d, and not %d"),
                     rules->width, letters);
        return (sb_conflict){{"columns", "grid"}};
    }
    return (sb_conflict){{NULL}};
}

/* The rest is what ruleset.h says of the rules as a whole. */

sb_ruleset sb_ruleset_default(void) {
    static const uint8_t classic[] = {5, 4, 3, 3, 2};
    sb_ruleset rules = {.width = 10, .height = 10};
    sb_ruleset_set_sizes(&rules, classic, SB_COUNT_OF(classic));
    return rules;
}

sb_status sb_ruleset_check(const sb_ruleset *rules, sb_error *error) {
    return sb_find_conflict(rules, error).keys[0] ? SB_INVALID : SB_OK;
}

uint32_t sb_rules_that_differ(const sb_ruleset *first, const sb_ruleset *second) {
    uint32_t rows = 0;
    for (int row = 0; sb_rule_table[row].key; row++) {
        rows |= (uint32_t)!sb_rule_equal(&sb_rule_table[row], first, second) << row;
    }
    return rows;
}

bool sb_has_handicap(const sb_ruleset *rules) {
    const sb_rule *rule = sb_rule_table;
    while (rule->key && !sb_rule_is_handicap(rule, rules)) {
        rule++;
    }
    return rule->key;
}

int sb_ruleset_format(const sb_ruleset *rules) {
    int format = 1;
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const int needed = sb_rule_format(rule, rules);
        format = needed > format ? needed : format;
    }
    return format;
}
