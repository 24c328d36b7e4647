/* sea.placements, sea.places and sea.density: where one ship can lie under any rules, from all
 * that was told, whatever the other ships do. */
#include "host/api/api.h"

enum { ROW = 32, CELL_PRICE = 4, CHECK_PRICE = 12 };

typedef struct place_search {
    const sb_board *board;
    const sb_evidence *evidence;
    sb_cells free;               /* where a ship that is not located may lie */
    sb_cells plain;              /* of those, where nothing that was told can stand in its way */
    sb_cells wrecked;            /* what surely belongs to a sunk ship that is not located */
    int named[SB_MAX_SHIPS + 1]; /* by label, the answers that named a ship which is not located */
} place_search;

/* Which ships to list the places of: those of one size, and of one label unless that is
 * SB_NO_KIND. */
typedef struct wanted_ships {
    int size;
    int label;
    bool sunk; /* those that sank at cells that are not known; else those afloat */
} wanted_ships;

static bool is_wanted(const sb_ruleset *rules, int kind, wanted_ships wanted) {
    return rules->kinds[kind].size == wanted.size &&
           (wanted.label == SB_NO_KIND || rules->kinds[kind].label == wanted.label);
}

static int count_wanted(const place_search *listing, wanted_ships wanted) {
    const sb_ruleset *rules = listing->evidence->rules;
    int afloat = 0;
    for (int i = 0; i < listing->board->afloat_count; i++) {
        afloat += is_wanted(rules, listing->board->afloat_kinds[i], wanted);
    }
    int left = 0;
    for (int kind = 1; wanted.sunk && kind <= rules->kind_count; kind++) {
        left += is_wanted(rules, kind, wanted) ? listing->evidence->ships_left[kind] : 0;
    }
    return wanted.sunk ? left - afloat : afloat;
}

/* The columns of `row` where the form can have its corner, and lie within `cells`. */
static uint32_t corners_within(const sb_cells *cells, const sb_form *form, int row) {
    uint32_t corners = ~0U;
    for (int i = 0; i < form->cells.count; i++) {
        corners &= cells->rows[row + form->cells.steps[i] / ROW] >> form->cells.steps[i] % ROW;
    }
    return corners;
}

/* How many of the answers that named a label must fall on one of its ships, since the others of
 * that label cannot take them all. */
static int named_answers_due(const place_search *listing, int kind, bool sunk) {
    const sb_kind *ship = &listing->evidence->rules->kinds[kind];
    if (listing->named[ship->label] == 0) {
        return 0;
    }
    const int afloat = count_wanted(listing, (wanted_ships){ship->size, ship->label, false});
    const int wrecks = count_wanted(listing, (wanted_ships){ship->size, ship->label, true});
    return listing->named[ship->label] - (afloat - !sunk) * (ship->size - 1) -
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

/* Adds the corners where a ship of `kind` can have this form. */
static void add_corners(lua_State *lua, const place_search *listing, const sb_form *form, int kind,
                        bool sunk, sb_cells *found) {
    const sb_evidence *evidence = listing->evidence;
    const bool sinkings_show = sb_sinkings_are_told(evidence->rules);
    const int due = named_answers_due(listing, kind, sunk);
    sb_piece ship = form->piece;
    ship.kind = (uint8_t)kind;
    sb_charge(lua, (uint64_t)evidence->rules->height * ship.size);
    for (int row = 0; row + ship.height <= evidence->rules->height; row++) {
        const uint32_t plain = sunk ? 0 : corners_within(&listing->plain, form, row);
        const uint32_t all_shot = sinkings_show ? corners_within(&evidence->shot, form, row) : 0;
        const uint32_t free = corners_within(&listing->free, form, row);
        found->rows[row] |= due > 0 ? 0 : plain;
        for (uint32_t left = free & (sunk ? all_shot : ~all_shot) & ~plain & ~found->rows[row];
             left; left &= left - 1) {
            sb_quota_share share;
            ship.corner = sb_cell_at(__builtin_ctz(left), row);
            sb_charge(lua, CHECK_PRICE);
            if ((sunk || !sb_cells_meet_piece(&listing->wrecked, ship)) &&
                sb_evidence_admits(evidence, ship, &share) &&
                (due <= 0 || named_answers_on(evidence, ship, &share) >= due)) {
                sb_cells_add(found, ship.corner);
            }
        }
    }
}

static const sb_places *push_ship_places(lua_State *lua, const place_search *listing,
                                         wanted_ships wanted) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_form *forms;
    const int form_count = sb_forms_of_size(lua, wanted.size, &forms);
    sb_cells *corners = lua_newuserdatauv(lua, (size_t)form_count * sizeof *corners, 0);
    const int ships = count_wanted(listing, wanted);
    for (int form = 0; form < form_count; form++) {
        corners[form] = (sb_cells){{0}};
        sb_charge(lua, (uint64_t)rules->kind_count);
        for (int kind = 1; ships > 0 && kind <= rules->kind_count; kind++) {
            if (is_wanted(rules, kind, wanted) && listing->evidence->ships_left[kind] > 0 &&
                sb_kind_allows(rules, kind, forms[form].piece)) {
                add_corners(lua, listing, &forms[form], kind, wanted.sunk, &corners[form]);
            }
        }
    }
    sb_places *places = sb_push_places(lua, forms, corners, form_count);
    places->ships = ships;
    places->label = wanted.label;
    lua_remove(lua, -2);
    return places;
}

static void push_mine_places(lua_State *lua, const place_search *listing) {
    const sb_form *forms;
    sb_forms_of_size(lua, 1, &forms);
    const int left = listing->evidence->mines_left;
    const sb_cells cells = left > 0 ? sb_evidence_mine_cells(listing->evidence) : (sb_cells){{0}};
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
static void find_wrecked_cells(lua_State *lua, place_search *listing) {
    const sb_ruleset *rules = sb_rules_of(lua);
    for (int label = 1; label <= rules->kind_count; label++) {
        const wanted_ships wanted = {rules->kinds[label].size, label, true};
        if (count_wanted(listing, wanted) <= 0) {
            continue;
        }
        const sb_places *places = push_ship_places(lua, listing, wanted);
        sb_charge(lua,
                  sb_grid_cells(rules) + (uint64_t)(places->count * places->ships) * CHECK_PRICE);
        if (places->ships == 1) {
            add_common_cells(places, SB_NO_CELL, &listing->wrecked);
        }
        for (sb_cell cell = 0; places->ships > 1 && sb_on_grid(rules, cell);
             cell = sb_next_cell(rules, cell)) {
            if (sb_board_mark(listing->board, cell) == SB_MARK_SUNK &&
                listing->evidence->cells[cell].label == label) {
                add_common_cells(places, cell, &listing->wrecked);
            }
        }
        lua_pop(lua, 1);
    }
}

static void count_named_answers(place_search *listing) {
    const sb_evidence *evidence = listing->evidence;
    for (int row = 0; row < evidence->rules->height; row++) {
        for (uint32_t left = evidence->ship.rows[row]; left; left &= left - 1) {
            listing->named[evidence->cells[sb_cell_at(__builtin_ctz(left), row)].label]++;
        }
    }
    for (int i = 0; i < evidence->quota_count; i++) {
        listing->named[evidence->quotas[i].label] += evidence->quotas[i].count;
    }
}

/* Of the view that sb_check_board has read into `board`. It lasts until Lua code next runs. */
static place_search start_listing(lua_State *lua, const sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_evidence *evidence = sb_gather_evidence(lua, board);
    place_search listing = {.board = board, .evidence = evidence};
    const uint32_t *ship = evidence->ship.rows;
    for (int row = 0; row < rules->height; row++) {
        const uint32_t near = ship[row] | (row > 0 ? ship[row - 1] : 0) |
                              (row + 1 < rules->height ? ship[row + 1] : 0);
        const uint32_t crowded =
            rules->touching == SB_TOUCHING_ANY ? 0 : near | near << 1 | near >> 1;
        listing.free.rows[row] = ~evidence->no_ship.rows[row] & ((1U << rules->width) - 1);
        listing.plain.rows[row] = listing.free.rows[row] & ~evidence->shot.rows[row] & ~crowded;
    }
    if (!sb_sandbox_of(lua)->older.places_ignore_named_hits) {
        count_named_answers(&listing);
    }
    if (!sb_sunk_cells_are_known(rules)) {
        find_wrecked_cells(lua, &listing);
    }
    return listing;
}

/* ---- The helpers. Under plain rules, two of them have quicker methods. ---- */

static SB_OWN_FRAME void push_straight_placements(lua_State *lua, const sb_board *board,
                                                  int length) {
    sb_segment ships[SB_MAX_PLACEMENTS];
    const int count = sb_placements(sb_rules_of(lua), board, length, ships);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        sb_push_ship_cells(lua, sb_segment_piece(ships[i]));
        lua_rawseti(lua, -2, i + 1);
    }
}

static SB_OWN_FRAME void push_placements(lua_State *lua, const sb_board *board,
                                         wanted_ships wanted) {
    const place_search listing = start_listing(lua, board);
    const sb_places *places = push_ship_places(lua, &listing, wanted);
    lua_createtable(lua, places->count, 0);
    for (int i = 0; i < places->count; i++) {
        sb_push_ship_cells(lua, sb_places_piece(places, i));
        lua_rawseti(lua, -2, i + 1);
    }
}

/* Argument 2 is a length, or a ship's name. A size of 0 stands for any that is too long. */
static wanted_ships check_wanted(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    if (lua_type(lua, 2) == LUA_TSTRING && !sb_sandbox_of(lua)->plain_rules) {
        size_t size;
        const char *text = lua_tolstring(lua, 2, &size);
        sb_charge(lua, (uint64_t)rules->kind_count * (CELL_PRICE + size));
        const int label = sb_find_label(rules, text, size);
        luaL_argcheck(lua, label != SB_NO_KIND, 2, "no ship has that label");
        return (wanted_ships){.size = rules->kinds[label].size, .label = label};
    }
    const lua_Integer length = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, length >= 1, 2, "a ship's length is at least 1");
    return (wanted_ships){.size = length > SB_MAX_SIDE ? 0 : (int)length};
}

int sb_sea_placements(lua_State *lua) {
    const bool plain_rules = sb_sandbox_of(lua)->plain_rules;
    sb_board board;
    sb_check_board(lua, &board, plain_rules);
    const wanted_ships wanted = check_wanted(lua);
    sb_charge(lua, sb_grid_cells(sb_rules_of(lua)) * CELL_PRICE);
    if (plain_rules) {
        push_straight_placements(lua, &board, wanted.size);
    } else {
        push_placements(lua, &board, wanted);
    }
    return 1;
}

/* A list with the places of each label that has such ships. */
static void push_by_label(lua_State *lua, const place_search *listing, bool sunk) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_charge(lua, (uint64_t)rules->kind_count * (uint64_t)rules->ship_count);
    lua_createtable(lua, sunk ? 0 : 4, 0);
    for (int label = 1, count = 0; label <= rules->kind_count; label++) {
        const wanted_ships wanted = {rules->kinds[label].size, label, sunk};
        if (count_wanted(listing, wanted) > 0) {
            push_ship_places(lua, listing, wanted);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

int sb_sea_places(lua_State *lua) {
    sb_board board;
    sb_check_board(lua, &board, false);
    const place_search listing = start_listing(lua, &board);
    push_by_label(lua, &listing, false);
    push_by_label(lua, &listing, true);
    push_mine_places(lua, &listing);
    return 3;
}

static SB_OWN_FRAME void push_straight_density(lua_State *lua, const sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    for (int i = 0; i < board->afloat_count; i++) {
        const bool is_new = i == 0 || board->afloat[i] != board->afloat[i - 1];
        sb_charge(lua, is_new ? sb_grid_cells(rules) * (CELL_PRICE + board->afloat[i]) : 1);
    }
    uint32_t density[SB_CELL_SLOTS];
    uint64_t counts[SB_CELL_SLOTS];
    sb_density(rules, board, density);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        counts[cell] = density[cell];
    }
    sb_push_by_cell(lua, counts);
}

static SB_OWN_FRAME void push_density(lua_State *lua, const sb_board *board) {
    const place_search listing = start_listing(lua, board);
    uint64_t counts[SB_CELL_SLOTS] = {0};
    push_by_label(lua, &listing, false);
    for (int number = 1; lua_rawgeti(lua, -1, number) != LUA_TNIL; number++) {
        const sb_places *places = lua_touserdata(lua, -1);
        for (int i = 0; i < places->count; i++) {
            const sb_piece ship = sb_places_piece(places, i);
            sb_charge(lua, ship.size);
            for (int n = 0; n < ship.size; n++) {
                counts[sb_piece_cell(ship, n)] += (uint64_t)places->ships;
            }
        }
        lua_pop(lua, 1);
    }
    sb_push_by_cell(lua, counts);
}

int sb_sea_density(lua_State *lua) {
    const bool plain_rules = sb_sandbox_of(lua)->plain_rules;
    sb_board board;
    sb_check_board(lua, &board, plain_rules);
    (plain_rules ? push_straight_density : push_density)(lua, &board);
    return 1;
}
