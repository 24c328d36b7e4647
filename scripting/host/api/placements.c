/* sea.placements, sea.places, sea.density and sea.votes: where one ship can lie under any rules,
 * from all that was told, whatever the other ships do. */
#include "host/api/api.h"

#include "odds/problem.h"

#include <string.h>

enum { CELL_PRICE = 4, CHECK_PRICE = 12 };

/* Of one view. It lasts until Lua code next runs. */
typedef struct place_search {
    const sb_ruleset *rules;
    const sb_board *board;
    sb_problem problem; /* of a plain search, which needs none of the rest */
    const sb_evidence *evidence;
    sb_cells open;               /* the cells that are not shot */
    sb_cells doubtful;           /* where something that was told may stand in a ship's way */
    sb_cells wrecked;            /* what surely belongs to a sunk ship that is not located */
    int named[SB_MAX_SHIPS + 1]; /* by label, the answers that named a ship which is not located */
} place_search;

/* The ships of one size, and of one label unless that is SB_NO_KIND. */
typedef struct ship_group {
    int size;
    int label;
    bool sunk; /* those that sank at cells that are not known; else those afloat */
    int count;
} ship_group;

static bool is_in_group(const sb_ruleset *rules, int kind, ship_group group) {
    return rules->kinds[kind].size == group.size &&
           (group.label == SB_NO_KIND || rules->kinds[kind].label == group.label);
}

static ship_group group_of(const place_search *search, int size, int label, bool sunk) {
    ship_group group = {size, label, sunk, 0};
    for (int i = 0; i < search->board->afloat_count; i++) {
        group.count += is_in_group(search->rules, search->board->afloat_kinds[i], group);
    }
    int left = 0;
    for (int kind = 1; sunk && search->evidence && kind <= search->rules->kind_count; kind++) {
        left += is_in_group(search->rules, kind, group) ? search->evidence->ships_left[kind] : 0;
    }
    group.count = sunk ? left - group.count : group.count;
    return group;
}

/* Those that have ships, by label. Returns how many. */
static int list_groups(const place_search *search, bool sunk, ship_group groups[SB_MAX_SHIPS]) {
    const sb_board *board = search->board;
    int count = 0;
    for (int label = 1; search->evidence && label <= search->rules->kind_count; label++) {
        const ship_group group = group_of(search, search->rules->kinds[label].size, label, sunk);
        if (group.count > 0) {
            groups[count++] = group;
        }
    }
    /* Under plain rules a view may have been given lengths that the fleet lacks. */
    for (int i = 0; !search->evidence && !sunk && i < board->afloat_count; i++) {
        if (i == 0 || board->afloat[i] != board->afloat[i - 1]) {
            groups[count++] = (ship_group){board->afloat[i], board->afloat_kinds[i], false, 0};
        }
        groups[count - 1].count++;
    }
    return count;
}

/* How many of the answers that named a label must fall on one of its ships, since the others of
 * that label cannot take them all. */
static int named_answers_due(const place_search *search, int kind, bool sunk) {
    const sb_kind *ship = &search->rules->kinds[kind];
    if (search->named[ship->label] == 0) {
        return 0;
    }
    const int afloat = group_of(search, ship->size, ship->label, false).count;
    const int wrecks = group_of(search, ship->size, ship->label, true).count;
    return search->named[ship->label] - (afloat - !sunk) * (ship->size - 1) -
           (wrecks - sunk) * ship->size;
}

static int named_answers_on(const sb_evidence *evidence, sb_piece ship,
                            const sb_quota_share *share) {
    int count = 0;
    for (int i = 0; i < ship.size; i++) {
        count += evidence->cells[sb_piece_cell(ship, i)].label != SB_NO_KIND;
    }
    for (int i = 0; i < share->count; i++) {
        count += evidence->quotas[share->quotas[i]].label != SB_NO_KIND;
    }
    return count;
}

/* Adds the corners where `ship`, which has its form and kind, can lie. */
static void add_corners(lua_State *lua, const place_search *search, sb_piece ship, bool sunk,
                        sb_cells *found) {
    const sb_ruleset *rules = search->rules;
    const int due = named_answers_due(search, ship.kind, sunk);
    const sb_cells free = sb_form_corners(rules, &search->evidence->no_ship, ship);
    const sb_cells sure = sunk ? (sb_cells){{0}} : sb_form_corners(rules, &search->doubtful, ship);
    const sb_cells all_shot =
        sb_sinkings_are_told(rules) ? sb_form_corners(rules, &search->open, ship) : (sb_cells){{0}};
    sb_charge(lua, (uint64_t)rules->height * ship.size);
    for (int row = 0; row < rules->height; row++) {
        found->rows[row] |= due > 0 ? 0 : sure.rows[row];
        for (uint32_t left = free.rows[row] & (sunk ? all_shot.rows[row] : ~all_shot.rows[row]) &
                             ~sure.rows[row] & ~found->rows[row];
             left; left &= left - 1) {
            sb_quota_share share;
            ship.corner = sb_cell_at(__builtin_ctz(left), row);
            sb_charge(lua, CHECK_PRICE);
            if ((sunk || !sb_cells_meet_piece(&search->wrecked, ship)) &&
                sb_evidence_admits(search->evidence, ship, &share) &&
                (due <= 0 || named_answers_on(search->evidence, ship, &share) >= due)) {
                sb_cells_add(found, ship.corner);
            }
        }
    }
}

/* Where a ship of the group can have this form. */
static sb_cells find_corners(lua_State *lua, const place_search *search, ship_group group,
                             sb_piece form) {
    const sb_ruleset *rules = search->rules;
    if (!search->evidence) {
        return sb_problem_starts(&search->problem, form.size, form.height > 1);
    }
    sb_cells corners = {{0}};
    sb_charge(lua, (uint64_t)rules->kind_count + sb_grid_cells(rules) / 2);
    for (form.kind = 1; group.count > 0 && form.kind <= rules->kind_count; form.kind++) {
        if (is_in_group(rules, form.kind, group) && search->evidence->ships_left[form.kind] > 0 &&
            sb_kind_allows(rules, form.kind, form)) {
            add_corners(lua, search, form, group.sunk, &corners);
        }
    }
    return corners;
}

static const sb_places *push_ship_places(lua_State *lua, const place_search *search,
                                         ship_group group) {
    const sb_form *forms;
    const int form_count = sb_forms_of_size(lua, group.size, &forms);
    sb_cells few[SB_ORIENTATIONS];
    sb_cells *corners = form_count <= SB_ORIENTATIONS
                            ? few
                            : lua_newuserdatauv(lua, (size_t)form_count * sizeof *corners, 0);
    for (int form = 0; form < form_count; form++) {
        corners[form] = find_corners(lua, search, group, forms[form].piece);
    }
    sb_places *places = sb_push_places(lua, forms, corners, form_count);
    places->ships = group.count;
    places->label = group.label;
    if (corners != few) {
        lua_remove(lua, -2);
    }
    return places;
}

static void push_mine_places(lua_State *lua, const place_search *search) {
    const sb_form *forms;
    sb_forms_of_size(lua, 1, &forms);
    const int left = search->evidence ? search->evidence->mines_left : search->problem.mines;
    const sb_cells cells = left <= 0 ? (sb_cells){{0}}
                           : search->evidence
                               ? sb_evidence_mine_cells(search->evidence)
                               : sb_problem_starts(&search->problem, SB_MINE_LENGTH, false);
    sb_push_places(lua, forms, &cells, 1)->ships = left;
}

/* Adds the cells that all of the places have; or all of those through `through`, if it is a cell.
 */
static void add_common_cells(const sb_places *places, sb_cell through, sb_cells *cells) {
    sb_cells common = {{0}};
    bool first = true;
    for (int i = 0; i < places->count; i++) {
        const sb_piece piece = sb_places_piece(places, i);
        if (through == SB_NO_CELL || sb_piece_has(piece, through)) {
            sb_cells own = {{0}};
            sb_cells_add_piece(&own, piece);
            for (int row = 0; row < SB_MAX_SIDE; row++) {
                common.rows[row] = own.rows[row] & (first ? ~0U : common.rows[row]);
            }
            first = false;
        }
    }
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        cells->rows[row] |= common.rows[row];
    }
}

/* Where several ships of a label have sunk, the cells that sank them tell their places apart. */
static void find_wrecked_cells(lua_State *lua, place_search *search) {
    const sb_ruleset *rules = search->rules;
    ship_group groups[SB_MAX_SHIPS];
    for (int i = 0, count = list_groups(search, true, groups); i < count; i++) {
        const sb_places *places = push_ship_places(lua, search, groups[i]);
        sb_charge(lua,
                  sb_grid_cells(rules) + (uint64_t)(places->count * places->ships) * CHECK_PRICE);
        if (places->ships == 1) {
            add_common_cells(places, SB_NO_CELL, &search->wrecked);
        }
        for (sb_cell cell = 0; places->ships > 1 && sb_on_grid(rules, cell);
             cell = sb_next_cell(rules, cell)) {
            if (sb_board_mark(search->board, cell) == SB_MARK_SUNK &&
                search->evidence->cells[cell].label == groups[i].label) {
                add_common_cells(places, cell, &search->wrecked);
            }
        }
        lua_pop(lua, 1);
    }
}

static void count_named_answers(place_search *search) {
    const sb_evidence *evidence = search->evidence;
    sb_cell cells[SB_MAX_CELLS];
    for (int i = sb_cells_list(&evidence->ship, cells); i-- > 0;) {
        search->named[evidence->cells[cells[i]].label]++;
    }
    for (int i = 0; i < evidence->quota_count; i++) {
        search->named[evidence->quotas[i].label] += evidence->quotas[i].count;
    }
}

static void start_search(lua_State *lua, const sb_board *board, bool plain, place_search *search) {
    const sb_ruleset *rules = search->rules = sb_rules_of(lua);
    search->board = board;
    search->evidence = NULL;
    if (plain) {
        search->problem = sb_problem_of_board(rules, board);
        return;
    }
    const sb_evidence *evidence = sb_gather_evidence(lua, board);
    *search = (place_search){.rules = rules, .board = board, .evidence = evidence};
    const uint32_t *ship = evidence->ship.rows;
    for (int row = 0; row < rules->height; row++) {
        const uint32_t near = ship[row] | (row > 0 ? ship[row - 1] : 0) |
                              (row + 1 < rules->height ? ship[row + 1] : 0);
        const uint32_t crowded =
            rules->touching == SB_TOUCHING_ANY ? 0 : near | near << 1 | near >> 1;
        search->open.rows[row] = ~evidence->shot.rows[row];
        search->doubtful.rows[row] =
            evidence->no_ship.rows[row] | evidence->shot.rows[row] | crowded;
    }
    if (!sb_sandbox_of(lua)->older.places_ignore_named_hits) {
        count_named_answers(search);
    }
    if (!sb_sunk_cells_are_known(rules)) {
        find_wrecked_cells(lua, search);
    }
}

/* ---- The helpers that list places ---- */

int sb_sea_placements(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const bool plain_rules = sb_sandbox_of(lua)->plain_rules;
    sb_board scratch;
    const sb_board *board = sb_check_board(lua, &scratch, plain_rules);
    int label = SB_NO_KIND;
    if (lua_type(lua, 2) == LUA_TSTRING && !plain_rules) {
        size_t size;
        const char *text = lua_tolstring(lua, 2, &size);
        sb_charge(lua, (uint64_t)rules->kind_count * (CELL_PRICE + size));
        label = sb_find_label(rules, text, size);
        luaL_argcheck(lua, label != SB_NO_KIND, 2, "no ship has that label");
    }
    const lua_Integer length = label ? rules->kinds[label].size : luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, length >= 1, 2, "a ship's length is at least 1");
    sb_charge(lua, sb_grid_cells(rules) * CELL_PRICE);
    place_search search;
    start_search(lua, board, plain_rules, &search);
    if (length > SB_MAX_SIDE) {
        lua_newtable(lua);
        return 1;
    }
    const sb_places *places =
        push_ship_places(lua, &search, group_of(&search, (int)length, label, false));
    lua_createtable(lua, places->count, 0);
    for (int i = 0; i < places->count; i++) {
        sb_push_place(lua, places, i);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static SB_OWN_FRAME void push_by_label(lua_State *lua, const place_search *search, bool sunk) {
    ship_group groups[SB_MAX_SHIPS];
    const int count = list_groups(search, sunk, groups);
    sb_charge(lua, (uint64_t)search->rules->kind_count * (uint64_t)search->rules->ship_count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_ship_places(lua, search, groups[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

int sb_sea_places(lua_State *lua) {
    sb_board scratch;
    place_search search;
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    start_search(lua, sb_check_board(lua, &scratch, false),
                 sandbox->plain_rules && !sandbox->older.places_are_dearer, &search);
    sb_charge(lua, sb_grid_cells(search.rules) * (search.evidence ? 1 : 2 * CELL_PRICE) / 2);
    push_by_label(lua, &search, false);
    push_by_label(lua, &search, true);
    push_mine_places(lua, &search);
    return 3;
}

/* ---- The helpers that add places up by cell ---- */

/* How a place is weighed. */
typedef struct weighing {
    const double *weights; /* a map, or NULL */
    const double *boosts;  /* likewise */
    /* By the unknown cells in its berth. */
    double by_berth[SB_COUNT_OF((sb_offsets){0}.steps) + 1];
    uint8_t unknown[SB_ROW + 1 + SB_CELL_SLOTS + 2 * SB_ROW]; /* by sb_cell, within a border */
} weighing;

static void start_weighing(const place_search *search, double crowding, weighing *how) {
    const sb_ruleset *rules = search->rules;
    const sb_board *board = search->board;
    const int open = board->open_count > 0 ? board->open_count : 1;
    const double room = 1 / (1 + crowding * (board->afloat_count - 1) / open);
    how->by_berth[0] = 1;
    for (int i = 1; board->afloat_count > 0 && i <= 2 * board->afloat[0] + 6; i++) {
        how->by_berth[i] = how->by_berth[i - 1] * room;
    }
    memset(how->unknown, 0, sizeof how->unknown);
    for (int row = 0; row < rules->height; row++) {
        uint8_t *line = how->unknown + SB_ROW + 1 + row * SB_ROW;
        for (int column = 0; column < SB_ROW; column++) {
            line[column] = board->marks[row * SB_ROW + column] == SB_MARK_UNKNOWN;
        }
        memset(line + rules->width, 0, (size_t)(SB_ROW - rules->width));
    }
}

/* For each corner in a row, sixteen at a time: no byte's sum can carry into the next. */
static void count_berths(const uint8_t *row, const sb_offsets *berth, int width, uint8_t *counts) {
    typedef uint64_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
    for (int column = 0; column < width; column += (int)sizeof(bytes)) {
        bytes sums = {0};
        for (int i = 0; i < berth->count; i++) {
            sums += *(const bytes *)(row + column + berth->steps[i]);
        }
        *(bytes *)(counts + column) = sums;
    }
}

/* Adds each place's weight to its cells in `map`. Returns the sum of the weights before any boost.
 */
static inline __attribute__((always_inline)) double
spread_form(const sb_ruleset *rules, const sb_form *form, int size, const sb_cells *corners,
            const weighing *how, double *restrict map) {
    const int16_t *steps = form->offsets[SB_BODY].steps;
    double sum = 0;
    for (int row = 0; row < rules->height; row++) {
        uint8_t counts[SB_ROW];
        uint32_t left = corners->rows[row];
        count_berths(how->unknown + SB_ROW + 1 + row * SB_ROW, &form->offsets[SB_BERTH],
                     left ? rules->width : 0, counts);
        for (; left; left &= left - 1) {
            const ptrdiff_t item = row * rules->width + __builtin_ctz(left);
            double weight = how->by_berth[counts[__builtin_ctz(left)]];
            for (int i = 0; how->weights && i < size; i++) {
                weight *= how->weights[item + steps[i]];
            }
            sum += weight;
            for (int i = 0; how->boosts && i < size; i++) {
                weight *= how->boosts[item + steps[i]];
            }
            for (int i = 0; i < size; i++) {
                map[item + steps[i]] += weight;
            }
        }
    }
    return sum;
}

static double spread_group(lua_State *lua, const place_search *search, ship_group group,
                           const weighing *how, double *map) {
    const sb_ruleset *rules = search->rules;
    const sb_form *forms;
    double sum = 0;
    sb_charge(lua, search->evidence ? (uint64_t)rules->ship_count
                                    : sb_grid_cells(rules) * (uint64_t)(CELL_PRICE + group.size));
    for (int i = sb_forms_of_size(lua, group.size, &forms); i-- > 0;) {
        const sb_cells corners = find_corners(lua, search, group, forms[i].piece);
        if (search->evidence) {
            sb_charge_values(lua,
                             (uint64_t)sb_cells_count(&corners) * (4 * (uint64_t)group.size + 1));
        }
        /* The usual sizes get code of their own, with the loops over cells unrolled. */
        sum += group.size == 1   ? spread_form(rules, &forms[i], 1, &corners, how, map)
               : group.size == 2 ? spread_form(rules, &forms[i], 2, &corners, how, map)
               : group.size == 3 ? spread_form(rules, &forms[i], 3, &corners, how, map)
                                 : spread_form(rules, &forms[i], group.size, &corners, how, map);
    }
    return sum;
}

/* Pushes a map of the places of the ships afloat. With `shared`, each ship's weights sum to 1. */
static SB_OWN_FRAME const double *push_votes(lua_State *lua, const sb_board *board, double crowding,
                                             const double *weights, const double *boosts,
                                             bool shared) {
    const size_t cells = (size_t)sb_grid_cells(sb_rules_of(lua));
    place_search search;
    start_search(lua, board, sb_sandbox_of(lua)->plain_rules, &search);
    weighing how;
    how.weights = weights;
    how.boosts = boosts;
    start_weighing(&search, crowding, &how);
    double *votes = memset(sb_push_numbers(lua, SB_MAP), 0, cells * sizeof *votes);
    ship_group groups[SB_MAX_SHIPS];
    for (int i = 0, count = list_groups(&search, false, groups); i < count; i++) {
        double own[SB_MAX_CELLS];
        const double sum =
            spread_group(lua, &search, groups[i], &how, memset(own, 0, cells * sizeof *own));
        const double share = !shared ? groups[i].count : sum > 0 ? groups[i].count / sum : 0;
        for (size_t item = 0; item < cells; item++) {
            votes[item] += own[item] * share;
        }
    }
    return votes;
}

int sb_sea_votes(lua_State *lua) {
    const double crowding = luaL_optnumber(lua, 2, 0);
    luaL_argcheck(lua, crowding >= 0, 2, "the crowding cannot be negative");
    const double *weights = lua_isnoneornil(lua, 3) ? NULL : sb_check_numbers(lua, 3, SB_MAP);
    const double *boosts = lua_isnoneornil(lua, 4) ? NULL : sb_check_numbers(lua, 4, SB_MAP);
    sb_board scratch;
    push_votes(lua, sb_check_board(lua, &scratch, false), crowding, weights, boosts, true);
    return 1;
}

int sb_sea_density(lua_State *lua) {
    sb_board scratch;
    const sb_board *board = sb_check_board(lua, &scratch, sb_sandbox_of(lua)->plain_rules);
    sb_push_by_cell(lua, push_votes(lua, board, 0, NULL, NULL, false));
    return 1;
}
