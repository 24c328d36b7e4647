#include "host/api/listing.h"

#include "host/api/edited_view.h"
#include "host/sandbox/meter.h"

enum { ROW = 32, CHECK_PRICE = 12 };

static bool is_wanted(const sb_ruleset *rules, int kind, sb_wanted wanted) {
    return rules->kinds[kind].size == wanted.size &&
           (wanted.label == SB_NO_KIND || rules->kinds[kind].label == wanted.label);
}

int sb_listing_count(const sb_listing *listing, sb_wanted wanted) {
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

/* Adds the corners where a ship of `kind` can have this form. */
static void add_corners(lua_State *lua, const sb_listing *listing, const sb_form *form, int kind,
                        bool sunk, sb_cells *found) {
    const sb_evidence *evidence = listing->evidence;
    const bool sinkings_show = evidence->rules->tells != SB_TELLS_NOTHING;
    sb_piece ship = form->piece;
    ship.kind = (uint8_t)kind;
    sb_charge(lua, (uint64_t)evidence->rules->height * ship.size);
    for (int row = 0; row + ship.height <= evidence->rules->height; row++) {
        const uint32_t plain = sunk ? 0 : corners_within(&listing->plain, form, row);
        const uint32_t all_shot = sinkings_show ? corners_within(&evidence->shot, form, row) : 0;
        const uint32_t free = corners_within(&listing->free, form, row);
        found->rows[row] |= plain;
        for (uint32_t left = free & (sunk ? all_shot : ~all_shot) & ~found->rows[row]; left;
             left &= left - 1) {
            sb_quota_share share;
            ship.corner = sb_cell_at(__builtin_ctz(left), row);
            sb_charge(lua, CHECK_PRICE);
            if ((sunk || !sb_cells_meet_piece(&listing->wrecked, ship)) &&
                sb_evidence_admits(evidence, ship, &share)) {
                sb_cells_add(found, ship.corner);
            }
        }
    }
}

/* `corners` has the places of each form. */
static sb_places *push_listed(lua_State *lua, const sb_form *forms, const sb_cells *corners,
                              int form_count) {
    const int height = sb_rules_of(lua)->height;
    size_t count = 0;
    for (int form = 0; form < form_count; form++) {
        for (int row = 0; row < height; row++) {
            count += (size_t)__builtin_popcount(corners[form].rows[row]);
        }
    }
    sb_charge(lua, sb_grid_cells(sb_rules_of(lua)) * (uint64_t)form_count / 2);
    sb_places *places =
        sb_push_object(lua, SB_SLOT_PLACES, sizeof *places, (count + 1) * sizeof(sb_place));
    *places = (sb_places){.object = places->object, .forms = forms, .count = (int)count};
    sb_place *next = places->object.block;
    for (int row = 0; row < height; row++) {
        uint32_t any = 0;
        for (int form = 0; form < form_count; form++) {
            any |= corners[form].rows[row];
        }
        for (; any; any &= any - 1) {
            const int column = __builtin_ctz(any);
            for (int form = 0; form < form_count; form++) {
                *next = (sb_place){sb_cell_at(column, row), (uint16_t)form};
                next += corners[form].rows[row] >> column & 1;
            }
        }
    }
    return places;
}

const sb_places *sb_push_ship_places(lua_State *lua, const sb_listing *listing, sb_wanted wanted) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_form *forms;
    const int form_count = sb_forms_of_size(lua, wanted.size, &forms);
    sb_cells *corners = lua_newuserdatauv(lua, (size_t)form_count * sizeof *corners, 0);
    const int ships = sb_listing_count(listing, wanted);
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
    sb_places *places = push_listed(lua, forms, corners, form_count);
    places->ships = ships;
    places->label = wanted.label;
    lua_remove(lua, -2);
    return places;
}

void sb_push_mine_places(lua_State *lua, const sb_listing *listing) {
    const sb_form *forms;
    sb_forms_of_size(lua, 1, &forms);
    const int left = listing->evidence->mines_left;
    const sb_cells cells = left > 0 ? sb_evidence_mine_cells(listing->evidence) : (sb_cells){{0}};
    push_listed(lua, forms, &cells, 1)->ships = left;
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
static void find_wrecked_cells(lua_State *lua, sb_listing *listing) {
    const sb_ruleset *rules = sb_rules_of(lua);
    for (int label = 1; label <= rules->kind_count; label++) {
        const sb_wanted wanted = {rules->kinds[label].size, label, true};
        if (sb_listing_count(listing, wanted) <= 0) {
            continue;
        }
        const sb_places *places = sb_push_ship_places(lua, listing, wanted);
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

sb_listing sb_start_listing(lua_State *lua, const sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_evidence *evidence = sb_gather_evidence(lua, board);
    sb_listing listing = {.board = board, .evidence = evidence};
    const uint32_t *ship = evidence->ship.rows;
    for (int row = 0; row < rules->height; row++) {
        const uint32_t near = ship[row] | (row > 0 ? ship[row - 1] : 0) |
                              (row + 1 < rules->height ? ship[row + 1] : 0);
        const uint32_t crowded =
            rules->touching == SB_TOUCHING_ANY ? 0 : near | near << 1 | near >> 1;
        listing.free.rows[row] = ~evidence->no_ship.rows[row] & ((1U << rules->width) - 1);
        listing.plain.rows[row] = listing.free.rows[row] & ~evidence->shot.rows[row] & ~crowded;
    }
    if (!sb_sunk_cells_are_known(rules)) {
        find_wrecked_cells(lua, &listing);
    }
    return listing;
}
