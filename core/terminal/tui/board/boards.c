/* Both grids, with the fleets under them and the latest shots in words. */
#include "tui/board/board.h"

#include "console/notices.h"
#include "text/words.h"

/* ---- Fleets ---- */

tui_roster tui_roster_of(const sb_ruleset *rules, const uint8_t *kinds, int count, int mines) {
    tui_roster roster = {.rules = rules, .mines = mines};
    for (int i = 0; i < count; i++) {
        roster.left[kinds[i]]++;
    }
    return roster;
}

/* Lying down, so that it takes few rows. */
static sb_piece outline_of(const sb_kind *kind) {
    const sb_piece shape = kind->shape.size ? kind->shape : sb_straight_piece(0, kind->size, false);
    return shape.height > shape.width ? sb_piece_turned(shape) : shape;
}

/* Two rows of the shape to one of the screen. */
static void draw_shape(int y, int x, sb_piece shape, bool present) {
    static const char *const blocks[][2] = {{" ", " "}, {"▀", "\""}, {"▄", "a"}, {"█", "@"}};
    static const char *const dots[][2] = {{" ", " "}, {"'", "'"}, {".", "."}, {":", ":"}};
    for (int row = 0; row < shape.height; row += 2) {
        for (int column = 0; column < shape.width; column++) {
            const int halves = sb_piece_has(shape, sb_cell_at(column, row)) +
                               2 * sb_piece_has(shape, sb_cell_at(column, row + 1));
            const char *const *glyph = present ? blocks[halves] : dots[halves];
            tui_put(y + row / 2, x + column, 1, present ? TUI_PLAIN : TUI_FAINT,
                    tui_glyph(glyph[0], glyph[1]));
        }
    }
}

/* A ship with a name is the start of that name, underlined to the ship's length. */
static void draw_straight(int y, int x, const tui_roster *roster, int index, bool present) {
    const sb_kind *kind = &roster->rules->kinds[index];
    const int whole = kind->size - (present ? tui_min(roster->hits[index], kind->size - 1) : 0);
    for (int cell = 0; cell < kind->size; cell++) {
        tui_put(y, x + cell, 1,
                cell >= whole ? TUI_WARNING
                : present     ? TUI_PLAIN
                              : TUI_FAINT,
                cell >= whole ? "x"
                : present     ? tui_glyph("■", "@")
                              : tui_glyph("·", "."));
    }
    if (present && kind->name[0]) {
        const tui_style lettered = {-1, -1, TUI_UNDERLINE};
        sb_name name = text_kind_name(roster->rules, index);
        name.text[console_fit(name.text, whole)] = '\0';
        tui_put_styled(y, x, whole, lettered, name.text);
    }
}

/* Returns the rows needed, so a box with no height measures. */
static int draw_ships(tui_box box, const tui_roster *roster) {
    const sb_ruleset *rules = roster->rules;
    tui_shelf shelf = {.box = box, .gap = 1};
    int widest = rules->mine_count;
    for (int index = 1; index <= rules->kind_count; index++) {
        const sb_piece outline = outline_of(&rules->kinds[index]);
        widest = tui_max(widest, outline.width);
        for (int i = 0; i < rules->kinds[index].count; i++) {
            const tui_box at = tui_shelve(&shelf, outline.width, (outline.height + 1) / 2);
            if (at.height > 0 && outline.height > 1) {
                draw_shape(at.y, at.x, outline, i < roster->left[index]);
            } else if (at.height > 0) {
                draw_straight(at.y, at.x, roster, index, i < roster->left[index]);
            }
        }
    }
    const tui_box at =
        rules->mine_count > 0 ? tui_shelve(&shelf, rules->mine_count, 1) : (tui_box){0};
    for (int i = 0; at.height > 0 && i < rules->mine_count; i++) {
        const bool present = i < roster->mines;
        tui_put(at.y, at.x + i, 1, present ? TUI_WARNING : TUI_FAINT,
                present ? tui_glyph("¤", "+") : tui_glyph("·", "."));
    }
    return widest > box.width ? SB_MAX_CELLS : shelf.row + shelf.height;
}

/* "¤×2 ■3×12": the mines come first, in the place of no kind. */
static void draw_counts(tui_box box, const tui_roster *roster) {
    const sb_ruleset *rules = roster->rules;
    sb_buffer *text = console_text();
    for (int kind = SB_NO_KIND; kind <= rules->kind_count; kind++) {
        const int count = kind ? roster->left[kind] : roster->mines;
        if (count > 0) {
            sb_buffer_printf(text, count > 1 ? "%s%s%s%d " : "%s%s ",
                             kind ? tui_glyph("■", "@") : tui_glyph("¤", "+"),
                             kind ? text_label_name(rules, kind).text : "", tui_glyph("×", "x"),
                             count);
        }
    }
    if (tui_wrap(box, 0, TUI_PLAIN, sb_buffer_string(text)) > box.height) {
        box = tui_cut_bottom(&box, 1);
        tui_put_right(&box, TUI_FAINT, tui_glyph("…", "..."));
    }
}

int tui_roster_height(const sb_ruleset *rules, int width) {
    return draw_ships((tui_box){.width = width}, &(tui_roster){.rules = rules});
}

void tui_roster_draw(tui_box box, const tui_roster *roster) {
    if (tui_roster_height(roster->rules, box.width) <= box.height) {
        draw_ships(box, roster);
    } else {
        draw_counts(box, roster);
    }
}

/* ---- Sharing out the window ---- */

enum {
    GAP = 2,
    WIDE_GAP = 6,
    LEAST_GRID = 20, /* for its title and fleet, however few its columns */
    LEAST_PANEL = 26,
    MOST_PANEL = 40,
    LEAST_TEXT = 72,
    MOST_FLEET_ROWS = 2,
    USUAL_TEXT_ROWS = 10
};

static int whole_width(const tui_needs *needs, int cell_width) {
    return tui_max(LEAST_GRID, tui_grid_width(needs->rules->width, cell_width));
}

/* The columns left over beside whole grids. */
static int spare_width(tui_box body, const tui_needs *needs, int cell_width) {
    return body.width + GAP - needs->grid_count * (whole_width(needs, cell_width) + GAP);
}

static int choose_cell_width(tui_box body, const tui_needs *needs) {
    const int spare = spare_width(body, needs, TUI_WIDE_CELL);
    const bool makes_room = needs->wants_panel && spare < LEAST_PANEL + GAP &&
                            spare_width(body, needs, TUI_NARROW_CELL) >= LEAST_PANEL + GAP;
    return spare < 0 || makes_room ? TUI_NARROW_CELL : TUI_WIDE_CELL;
}

static void share_columns(tui_box body, const tui_needs *needs, tui_arrangement *made) {
    const int whole = whole_width(needs, made->cell_width);
    const int spare = spare_width(body, needs, made->cell_width);
    const int panel = spare >= LEAST_PANEL + GAP ? tui_min(spare - GAP, MOST_PANEL) : 0;
    const int unused = spare - (panel > 0 ? panel + GAP : 0);
    const int gap = tui_clamp(GAP + unused / 3, GAP, WIDE_GAP);
    int widths[2] = {whole, whole};
    if (spare < 0) {
        const int others = needs->grid_count == 2 ? LEAST_GRID + GAP : 0;
        widths[needs->favoured] = tui_min(whole, body.width - others);
        widths[1 - needs->favoured] = body.width - GAP - widths[needs->favoured];
    }
    const int grids = widths[0] + (needs->grid_count == 2 ? gap + widths[1] : 0);
    const int total = grids + (panel > 0 ? gap + panel : 0);
    const int left = body.x + (body.width - total) / 2;
    made->grids[0] = (tui_box){.x = left, .width = widths[0]};
    made->grids[1] = (tui_box){.x = left + widths[0] + gap, .width = widths[1]};
    made->panel = (tui_box){.x = left + grids + gap, .width = panel};
    made->below.width = tui_min(body.width, tui_max(total, LEAST_TEXT));
    made->below.x = body.x + (body.width - made->below.width) / 2;
}

static void share_rows(tui_box body, const tui_needs *needs, tui_arrangement *made) {
    const int narrower = tui_min(made->grids[0].width, made->grids[1].width) - TUI_GRID_MARGIN;
    const int whole = TUI_GRID_HEAD + needs->rules->height;
    const int most = tui_clamp(body.height - whole - needs->rows_below, 1, MOST_FLEET_ROWS);
    const int fleet_rows =
        needs->grid_count == 2 ? tui_min(most, tui_roster_height(needs->rules, narrower)) : 0;
    const int spare = body.height - whole - fleet_rows - needs->rows_below;
    const int rows = tui_max(TUI_GRID_HEAD + 1, whole + tui_min(0, spare));
    /* A blank row under the grids, then one above, and in a tall window more. */
    tui_cut_top(&body, spare < 2 ? 0 : tui_max(1, (spare - USUAL_TEXT_ROWS) / 3));
    for (int i = 0; i < 2; i++) {
        tui_box *grid = &made->grids[i];
        grid->y = body.y;
        grid->height = rows;
        made->fleets[i] = (tui_box){body.y + rows, grid->x + TUI_GRID_MARGIN, fleet_rows,
                                    grid->width - TUI_GRID_MARGIN};
    }
    made->panel.y = body.y;
    made->panel.height = rows + fleet_rows;
    tui_cut_top(&body, rows + fleet_rows + (spare > 0));
    made->below.y = body.y;
    made->below.height = body.height;
}

tui_arrangement tui_arrange(tui_box body, const tui_needs *needs) {
    tui_arrangement made = {.cell_width = choose_cell_width(body, needs)};
    share_columns(body, needs, &made);
    share_rows(body, needs, &made);
    return made;
}

/* ---- Both grids ---- */

void tui_boards_start(tui_boards *boards, const sb_header *header, int you) {
    *boards = (tui_boards){.header = header, .players = text_players_in(header, you)};
}

const char *tui_boards_name(const tui_boards *boards, sb_seat seat) {
    return (int)seat == boards->players.you ? _("You") : boards->players.names[seat];
}

static void mark_latest(tui_grid *grid, const sb_log *log, sb_seat shooter) {
    const int index = sb_latest_volley(log, shooter);
    for (int i = 0; index >= 0 && i < log->entries[index].shot_count; i++) {
        const sb_reply *shot = &log->shots[log->entries[index].first_shot + i];
        if (shot->answer != SB_UNFIRED) {
            sb_cells_add(&grid->latest, shot->cell);
        }
        /* A miss is the least worth scrolling to. */
        if (i == 0 || shot->answer > SB_MISS) {
            grid->in_view = shot->cell;
        }
    }
}

/* Notes each hit on `owner`'s grid that named its ship without showing its cells. */
static void note_labels(tui_boards *boards, sb_seat owner) {
    const sb_log *log = &boards->position->log;
    const sb_ruleset *rules = &boards->position->rules;
    int ships[SB_MAX_SHIPS + 1] = {0}; /* by label */
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        ships[rules->kinds[kind].label] += rules->kinds[kind].count;
    }
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        for (int i = 0; i < entry->shot_count; i++) {
            const sb_reply *shot = &log->shots[entry->first_shot + i];
            if (!sb_answer_strikes(entry->seat == owner ? shot->backfire : shot->answer)) {
                continue;
            }
            boards->rosters[owner].hits[shot->label] += ships[shot->label] == 1;
            const sb_mark mark = sb_board_mark(boards->grids[owner].board, shot->cell);
            if (!shot->pooled && (mark == SB_MARK_HIT || !sb_sunk_cells_are_known(rules))) {
                boards->grids[owner].labels[shot->cell] = shot->label;
            }
        }
    }
}

void tui_boards_set(tui_boards *boards, const sb_position *position) {
    const sb_ruleset *rules = &position->rules;
    boards->position = position;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_board *board = &position->boards[seat];
        tui_grid *grid = &boards->grids[seat];
        *grid = (tui_grid){.title = (int)seat == boards->players.you ? _("Your fleet")
                                                                     : boards->players.names[seat],
                           .aside = !sb_position_is_unshown(position, seat) ? NULL
                                    : position->secrecy[seat] == SB_HIDDEN  ? _("on paper")
                                                                            : _("sealed"),
                           .rules = rules,
                           .board = board,
                           .cursor = SB_NO_CELL,
                           .in_view = SB_NO_CELL};
        boards->rosters[seat] = tui_roster_of(rules, board->afloat_kinds, board->afloat_count,
                                              rules->mine_count - board->mines_found);
        if (sb_shot_limit(rules, seat) > 0 && position->phase == SB_FIRING) {
            grid->aside = console_format("%s", text_shots_left(position, seat, 0).text);
        }
        mark_latest(grid, &position->log, sb_other_seat(seat));
        note_labels(boards, seat);
        if (rules->totals) {
            sb_number_volleys(&position->log, sb_other_seat(seat), grid->volleys);
        }
    }
}

tui_box tui_boards_frame(const tui_boards *boards, const tui_keys *keys) {
    return tui_frame(CONSOLE_TOLD(console_tell_variant, &boards->header->variant),
                     console_format("%s %s %s", boards->players.names[SB_SEAT_A],
                                    tui_glyph("–", "-"), boards->players.names[SB_SEAT_B]),
                     keys);
}

sb_seat tui_boards_seat_at(const tui_boards *boards, int place) {
    return (boards->players.you == SB_SEAT_B) == (place == 0) ? SB_SEAT_B : SB_SEAT_A;
}

/* The grid as it is drawn: looking takes the cursor away from the screen's own use. */
static tui_grid shown_grid(const tui_boards *boards, sb_seat seat) {
    tui_grid grid = boards->grids[seat];
    if (boards->looking) {
        grid.in_view = grid.cursor != SB_NO_CELL ? grid.cursor : grid.in_view;
        grid.cursor = seat == boards->looked_at ? boards->gaze : SB_NO_CELL;
    }
    return grid;
}

tui_arrangement tui_boards_draw(tui_boards *boards, const tui_keys *keys, int rows_below,
                                bool wants_panel) {
    const tui_keys looking_keys = {
        {{TUI_ARROWS, _("look around")}, {TUI_TAB, _("next")}, {TUI_ESCAPE, _("back")}}};
    const sb_seat seats[] = {tui_boards_seat_at(boards, 0), tui_boards_seat_at(boards, 1)};
    const tui_needs needs = {.rules = &boards->position->rules,
                             .grid_count = 2,
                             .favoured = shown_grid(boards, seats[0]).cursor == SB_NO_CELL,
                             .rows_below = rows_below,
                             .wants_panel = wants_panel};
    const tui_arrangement made =
        tui_arrange(tui_boards_frame(boards, boards->looking ? &looking_keys : keys), &needs);
    for (int i = 0; i < 2; i++) {
        const tui_grid grid = shown_grid(boards, seats[i]);
        tui_grid_draw(&grid, made.grids[i], made.cell_width, &boards->viewports[seats[i]]);
        tui_roster_draw(made.fleets[i], &boards->rosters[seats[i]]);
    }
    return made;
}

/* Looks at the first grid without a cursor from place `first` on, counting from the left. */
static void look_from(tui_boards *boards, int first) {
    boards->looking = false;
    for (int place = first; place < 2 && !boards->looking; place++) {
        const sb_seat seat = tui_boards_seat_at(boards, place);
        const tui_viewport *viewport = &boards->viewports[seat];
        boards->looking = boards->grids[seat].cursor == SB_NO_CELL;
        boards->looked_at = seat;
        boards->gaze = sb_cell_at(viewport->first_column, viewport->first_row);
    }
}

tui_input tui_boards_look(tui_boards *boards, tui_input input) {
    if (input.key == TUI_TAB) {
        look_from(boards, !boards->looking                                     ? 0
                          : boards->looked_at == tui_boards_seat_at(boards, 0) ? 1
                                                                               : 2);
    } else if (boards->looking && input.key != TUI_TIMEOUT) {
        input.key = tui_as_arrow(input.key);
        boards->looking =
            tui_grid_steer(&boards->position->rules, &boards->viewports[boards->looked_at], input,
                           &boards->gaze) ||
            !tui_is_deliberate(input.key);
    } else {
        return input;
    }
    return (tui_input){.key = TUI_NO_KEY};
}

const char *tui_boards_aimed(const tui_boards *boards) {
    sb_buffer *out = console_text();
    for (int seat = 0; seat < 2; seat++) {
        const tui_grid grid = shown_grid(boards, (sb_seat)seat);
        if (grid.cursor == SB_NO_CELL) {
            continue;
        }
        const text_state state = text_state_at(grid.board, grid.layout, grid.cursor);
        sb_buffer_text(out, text_cell_name(grid.rules, grid.cursor).text);
        if (state != SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s", text_state_word(state));
        }
        if (grid.labels[grid.cursor] != SB_NO_KIND) {
            sb_buffer_printf(out, " (%s)",
                             text_kind_name(grid.rules, grid.labels[grid.cursor]).text);
        }
        if (grid.heat && !grid.heat_is_map &&
            sb_board_mark(grid.board, grid.cursor) == SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s",
                             text_percent(grid.heat->chances[grid.cursor], grid.heat->exact).text);
        }
    }
    return sb_buffer_string(out);
}

/* Under `totals`, the volley that called the cell under the cursor, as an event's index; or -1. */
static int boards_inspected_volley(const tui_boards *boards) {
    const sb_log *log = &boards->position->log;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const tui_grid grid = shown_grid(boards, seat);
        int left = grid.cursor == SB_NO_CELL ? 0 : grid.volleys[grid.cursor];
        for (int index = 0; left > 0; index++) {
            left -= log->entries[index].kind == SB_MOVE_FIRE && log->entries[index].seat != seat;
            if (left == 0) {
                return index;
            }
        }
    }
    return -1;
}

/* ---- The latest shots ---- */

/* Good or bad news for the person, or else just news. */
static tui_role role_of(const tui_boards *boards, const sb_entry *entry) {
    tui_role role = TUI_PLAIN;
    for (int i = 0; i < entry->shot_count; i++) {
        const int answer = boards->position->log.shots[entry->first_shot + i].answer;
        if (answer == SB_MINE) {
            return TUI_WARNING;
        }
        if (sb_answer_strikes(answer)) {
            role = boards->players.you == (int)sb_other_seat(entry->seat) ? TUI_BAD : TUI_GOOD;
        }
    }
    return role;
}

void tui_log_tell_briefly(sb_buffer *out, const sb_ruleset *rules, const sb_reply *replies,
                          int count) {
    const size_t start = out->size;
    int misses = 0;
    for (const sb_reply *shot = replies; shot < replies + count; shot++) {
        misses += shot->answer == SB_MISS;
        if (sb_answer_strikes(shot->answer) || shot->answer == SB_MINE) {
            sb_buffer_text(out, out->size > start ? ", " : "");
            if (!shot->pooled) {
                sb_buffer_printf(out, "%s ", text_cell_name(rules, shot->cell).text);
            }
            text_reply(out, rules, shot);
        }
    }
    if (misses > 0) {
        sb_buffer_printf(out, "%s%s %s%d", out->size > start ? ", " : "", text_answer_word(SB_MISS),
                         tui_glyph("×", "x"), misses);
    }
}

static void tell_volley(sb_buffer *out, const tui_boards *boards, int index) {
    const sb_log *log = &boards->position->log;
    const sb_entry *entry = &log->entries[index];
    const sb_reply *replies = &log->shots[entry->first_shot];
    const int number = boards->grids[sb_other_seat(entry->seat)].volleys[replies->cell];
    sb_buffer_text(out, tui_boards_name(boards, (sb_seat)entry->seat));
    if (number > 0) {
        sb_buffer_text(out, ", ");
        sb_buffer_printf(out, _("volley %d"), number);
    }
    sb_buffer_text(out, ": ");
    tui_log_tell_briefly(out, &boards->position->rules, replies, entry->shot_count);
}

void tui_log_draw(const tui_boards *boards, tui_box box) {
    const sb_log *log = &boards->position->log;
    const int fresh = tui_min(sb_latest_volley(log, SB_SEAT_A), sb_latest_volley(log, SB_SEAT_B));
    const int inspected = boards_inspected_volley(boards);
    /* One side's volley must leave room for the other's. */
    const int most_rows = tui_max(1, box.height / 2);
    if (inspected >= 0 && inspected < fresh) {
        tui_flow(&box, TUI_WARNING, CONSOLE_TOLD(tell_volley, boards, inspected));
    }
    for (int index = log->entry_count - 1; index >= 0 && box.height > 0; index--) {
        const sb_entry *entry = &log->entries[index];
        if (entry->kind == SB_MOVE_HINT || entry->kind == SB_MOVE_PLACE) {
            continue;
        }
        const char *text = CONSOLE_TOLD(text_event, &boards->players, boards->position, index);
        if (entry->kind == SB_MOVE_FIRE &&
            (boards->position->rules.totals || tui_height(box.width, text) > most_rows)) {
            text = CONSOLE_TOLD(tell_volley, boards, index);
        }
        if (index < fresh && tui_height(box.width, text) > box.height) {
            break;
        }
        tui_flow(&box, index >= fresh ? role_of(boards, entry) : TUI_FAINT, text);
    }
}
