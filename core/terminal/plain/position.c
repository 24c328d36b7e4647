/* A position in words, and its grids in ASCII. */
#include "plain/game.h"

#include "console/locale.h"
#include "console/notices.h"
#include "text/story.h"

/* Pencil marks are shown as states beyond the cells' own. */
enum {
    PENCILLED = TEXT_STATE_COUNT - SB_PENCIL_SHIP,
    STATE_COUNT = PENCILLED + SB_PENCIL_WATER + 1
};

/* `pencils` may be NULL. */
static text_state with_pencil(text_state state, const uint8_t *pencils, sb_cell cell) {
    return pencils && pencils[cell] && sb_takes_pencil((sb_mark)state) ? PENCILLED + pencils[cell]
                                                                       : state;
}

void plain_tell_heading(const plain_game *game, const sb_named_rules *variant) {
    const text_players *players = &game->players;
    const char *name = CONSOLE_TOLD(console_tell_variant, variant);
    if (players->you == TEXT_NOBODY) {
        plain_say(_("The variant is %s. The players are %s and %s."), name,
                  players->names[SB_SEAT_A], players->names[SB_SEAT_B]);
    } else {
        plain_say(_("The variant is %s. Your opponent is %s."), name,
                  players->names[!players->you]);
    }
    PLAIN_TELL(text_rules, game->rules);
}

void plain_tell_event(const plain_game *game, int index) {
    PLAIN_TELL(text_event, &game->players, game->position, index);
}

void plain_tell_turn(const plain_game *game) {
    if (game->position->phase == SB_OVER) {
        PLAIN_TELL(text_why_ended, &game->players, game->position);
    }
    PLAIN_TELL(text_turn, &game->players, game->position);
}

void plain_tell_ships(const plain_game *game, const char *label, const sb_piece *ships, int count) {
    for (int i = 0; i < count; i++) {
        plain_add("%s %s", i == 0 ? label : ",", text_ship_name(game->rules, ships[i]).text);
        if (game->rules->kinds[ships[i].kind].name[0]) {
            plain_add(" (%s)", text_kind_name(game->rules, ships[i].kind).text);
        }
    }
    if (count > 0) {
        plain_say(".");
    }
}

void plain_tell_cells(const plain_game *game, const char *label, const sb_cell *cells, int count) {
    if (count > 0) {
        plain_add("%s ", label);
        text_cells(&plain_text, game->rules, cells, count);
        plain_say(".");
    }
}

enum { UNHURT, DAMAGED, SUNK, CONDITION_COUNT };

void plain_tell_layout(const plain_game *game, const sb_fleet *layout, const sb_board *board) {
    static const char *const labels[CONDITION_COUNT] = {N_("Unhurt ships:"), N_("Damaged ships:"),
                                                        N_("Sunk ships:")};
    if (!board) {
        plain_tell_ships(game, _("Ships:"), layout->ships, layout->ship_count);
    }
    for (int wanted = UNHURT; board && wanted < CONDITION_COUNT; wanted++) {
        sb_piece ships[SB_MAX_SHIPS];
        int count = 0;
        for (int i = 0; i < layout->ship_count; i++) {
            ships[count] = layout->ships[i];
            count += wanted == sb_cells_meet_piece(&board->shot, ships[count]) +
                                   sb_cells_cover_piece(&board->shot, ships[count]);
        }
        plain_tell_ships(game, _(labels[wanted]), ships, count);
    }
    plain_tell_cells(game, _("Mines:"), layout->mines, layout->mine_count);
}

static void tell_marked(const plain_game *game, const char *label, sb_seat owner,
                        text_state state) {
    const uint8_t *pencils =
        state > PENCILLED ? sb_controller_pencils(game->controller, sb_other_seat(owner)) : NULL;
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(game->rules, cell); cell = sb_next_cell(game->rules, cell)) {
        cells[count] = cell;
        count += with_pencil(game->position->boards[owner].marks[cell], pencils, cell) == state;
    }
    plain_tell_cells(game, label, cells, count);
}

void plain_tell_pencils(const plain_game *game) {
    const sb_seat enemy = sb_other_seat(plain_own_seat(game));
    tell_marked(game, _("Pencilled as ships:"), enemy, PENCILLED + SB_PENCIL_SHIP);
    tell_marked(game, _("Pencilled as water:"), enemy, PENCILLED + SB_PENCIL_WATER);
}

void plain_tell_board(const plain_game *game, sb_seat owner) {
    const sb_board *board = &game->position->boards[owner];
    const bool sinkings_show = sb_sunk_cells_are_known(game->rules);
    PLAIN_TELL(text_afloat, &game->players, game->position, owner);
    tell_marked(game, sinkings_show ? _("Hit but not sunk:") : _("Hits:"), owner, SB_MARK_HIT);
    tell_marked(game, _("Revealed but not shot:"), owner, SB_MARK_REVEALED);
    plain_tell_ships(game, _("Sunk ships:"), board->sunk, board->sunk_count);
    if (!sinkings_show) {
        tell_marked(game, _("Shots that sank a ship:"), owner, SB_MARK_SUNK);
    }
    tell_marked(game, _("Mines found:"), owner, SB_MARK_MINE);
}

/* Three open cells in a row, or more, are told by their ends. */
static void tell_open_row(const sb_ruleset *rules, const sb_board *board, int row) {
    for (int column = 0; column < rules->width; column++) {
        int end = column;
        while (end < rules->width && sb_mark_is_open(sb_board_mark(board, sb_cell_at(end, row)))) {
            end++;
        }
        if (end > column) {
            plain_add(plain_text.size == 0 ? _("Open in row %d:") : ",", row + 1);
            plain_add(" ");
            plain_add(end > column + 2 ? C_("columns", "%s to %s") : "%s",
                      text_column_name(rules, column).text, text_column_name(rules, end - 1).text);
            column = end > column + 2 ? end : column;
        }
    }
    plain_say("%s", plain_text.size > 0 ? "." : "");
}

void plain_tell_open_cells(const plain_game *game) {
    const sb_board *board = &game->position->boards[sb_other_seat(plain_own_seat(game))];
    plain_say(text_plural("%d cell is neither shot nor known water.",
                          "%d cells are neither shot nor known water.", board->open_count),
              board->open_count);
    for (int row = 0; row < game->rules->height; row++) {
        tell_open_row(game->rules, board, row);
    }
}

/* ---- Grids ---- */

enum { PAGE_WIDTH = 80, GAP = 4, TITLE_ROW = -2, LETTERS_ROW = -1 };

typedef struct drawn_grid {
    sb_seat owner;
    const sb_fleet *layout;   /* NULL to keep it hidden */
    const sb_volley *pending; /* may be NULL */
    const uint8_t *pencils;   /* may be NULL */
    /* Worked out by draw_grids. */
    char title[2 * SB_MAX_NAME];
    uint16_t volleys[SB_CELL_SLOTS];
    int digits; /* of a volley's number; 0 if none is shown */
    int width;
} drawn_grid;

/* What the key must explain. */
typedef struct legend {
    bool states[STATE_COUNT];
    bool numbers;
} legend;

static char glyph_of(text_state state) {
    return (char)(state < TEXT_STATE_COUNT ? text_glyph(state) : "sw"[state - TEXT_STATE_COUNT]);
}

/* Under `totals`, a cell of an unknown fleet's grid has the number of its volley, while that may
 * still help to place a ship. A backfire is of no volley at this grid. */
static void add_cell(const plain_game *game, const drawn_grid *grid, sb_cell cell, legend *seen) {
    text_state state = text_state_at(&game->position->boards[grid->owner], grid->layout, cell);
    for (int i = 0; grid->pending && i < grid->pending->count; i++) {
        state = grid->pending->cells[i] == cell ? SB_MARK_PENDING : state;
    }
    const int number = grid->digits > 0 && (state == SB_MARK_SHOT || state == SB_MARK_HIT)
                           ? grid->volleys[cell]
                           : 0;
    state = with_pencil(state, grid->pencils, cell);
    seen->numbers |= number > 0;
    seen->states[state] = true;
    plain_add(" %*.0d%c", grid->digits, number, glyph_of(state));
}

static void add_row(const plain_game *game, const drawn_grid *grid, int row, legend *seen) {
    if (row == TITLE_ROW) {
        plain_add("%s", grid->title);
        return;
    }
    plain_add("%2.0d", row + 1);
    for (int column = 0; column < game->rules->width; column++) {
        if (row == LETTERS_ROW) {
            plain_add(" %*s%s", grid->digits, "", text_column_name(game->rules, column).text);
        } else {
            add_cell(game, grid, sb_cell_at(column, row), seen);
        }
    }
}

static void tell_legend(const legend *seen) {
    const char *separator = C_("of glyphs", "Key:");
    for (text_state state = 0; state < STATE_COUNT; state++) {
        if (seen->states[state]) {
            plain_add("%s %c %s", separator, glyph_of(state),
                      state < TEXT_STATE_COUNT              ? text_state_word(state)
                      : state == PENCILLED + SB_PENCIL_SHIP ? _("pencilled ship")
                                                            : _("pencilled water"));
            separator = ",";
        }
    }
    plain_say(seen->numbers ? ". %s" : ".",
              _("A number is the cell's volley; type volleys for their answers."));
}

/* One or two, side by side if they fit, and what their glyphs mean. */
static void draw_grids(const plain_game *game, drawn_grid *grids, int count) {
    const int you = game->players.you;
    for (drawn_grid *grid = grids; grid < grids + count; grid++) {
        const int last =
            sb_number_volleys(&game->position->log, sb_other_seat(grid->owner), grid->volleys);
        snprintf(grid->title, sizeof grid->title,
                 you == TEXT_NOBODY        ? _("Grid of %s")
                 : you == (int)grid->owner ? _("Your grid")
                                           : _("Enemy grid"),
                 game->players.names[grid->owner]);
        grid->digits = game->rules->totals && !grid->layout ? snprintf(NULL, 0, "%.0d", last) : 0;
        grid->width = 2 + (2 + grid->digits) * game->rules->width;
        grid->width =
            console_width(grid->title) > grid->width ? console_width(grid->title) : grid->width;
    }
    const bool abreast = count == 2 && grids[0].width + GAP + grids[1].width < PAGE_WIDTH;
    legend seen = {0};
    for (int i = 0; i < count - abreast; i++) {
        for (int row = TITLE_ROW; row < game->rules->height; row++) {
            add_row(game, &grids[i], row, &seen);
            if (abreast) {
                plain_add("%*s",
                          grids[0].width + GAP - console_width(sb_buffer_string(&plain_text)), "");
                add_row(game, &grids[1], row, &seen);
            }
            plain_end();
        }
    }
    tell_legend(&seen);
}

void plain_draw_game(const plain_game *game) {
    if (plain_is_placing(game)) {
        const sb_fleet *draft = &sb_controller_draft(game->controller, game->task.seat)->now.layout;
        draw_grids(game, &(drawn_grid){.owner = game->task.seat, .layout = draft}, 1);
        return;
    }
    const sb_call *call = sb_controller_call(game->controller);
    const sb_seat own = plain_own_seat(game);
    drawn_grid grids[] = {
        {.owner = own},
        {.owner = sb_other_seat(own), .pencils = sb_controller_pencils(game->controller, own)}};
    for (drawn_grid *grid = grids; grid < grids + 2; grid++) {
        const sb_seat shooter = sb_other_seat(grid->owner);
        grid->layout = sb_controller_fleet(game->controller, grid->owner, game->players.you);
        grid->pending = call && call->shooter == shooter
                            ? &call->volley
                            : sb_controller_marked(game->controller, shooter);
    }
    draw_grids(game, grids, 2);
    PLAIN_TELL(text_afloat, &game->players, game->position, own);
    PLAIN_TELL(text_afloat, &game->players, game->position, sb_other_seat(own));
}

static void tell_fleet(const plain_game *game, sb_seat owner, const sb_fleet *fleet) {
    const int shots = game->position->turns.shots_fired[owner];
    TEXT_SAYF(&plain_text, text_name_of(&game->players, owner),
              text_plural("You fired %d shot.", "You fired %d shots.", shots),
              text_plural("%s fired %d shot.", "%s fired %d shots.", shots), shots);
    plain_say(" %s", fleet ? _("This is the fleet.") : _("The fleet has not been shown."));
    if (fleet) {
        plain_tell_layout(game, fleet, &game->position->boards[owner]);
    } else {
        plain_tell_board(game, owner);
    }
}

void plain_show_fleets(const plain_game *game, const sb_fleet *const fleets[2]) {
    sb_seat owner = game->players.you == SB_SEAT_B ? SB_SEAT_B : SB_SEAT_A;
    drawn_grid grids[2];
    int count = 0;
    for (int i = 0; i < 2; i++, owner = sb_other_seat(owner)) {
        if (game->position->placed[owner]) {
            grids[count++] = (drawn_grid){.owner = owner, .layout = fleets[owner]};
        }
    }
    if (count > 0) {
        draw_grids(game, grids, count);
    }
    for (int i = 0; i < count; i++) {
        tell_fleet(game, grids[i].owner, grids[i].layout);
    }
}
