#include "game/draft.h"

#include <string.h>

static bool fits_grid(const sb_ruleset *rules, sb_piece shape) {
    return shape.width <= rules->width && shape.height <= rules->height;
}

/* A shape that would stick out of the grid is turned. */
static void hold(sb_draft *draft, sb_piece shape) {
    shape.corner = 0;
    draft->now.held = fits_grid(draft->rules, shape) ? shape : sb_piece_turned(shape);
}

/* The first kind from `first` on that is still to be laid, round to the start. Mines come last. */
static void hold_from(sb_draft *draft, int first) {
    const sb_ruleset *rules = draft->rules;
    uint8_t kinds[SB_MAX_SHIPS];
    const int count = sb_fleet_missing_kinds(rules, &draft->now.layout, kinds);
    int at = 0;
    while (at < count && kinds[at] < first) {
        at++;
    }
    const bool lacks_mines = draft->now.layout.mine_count < rules->mine_count;
    if (count == 0 || (at == count && lacks_mines)) {
        draft->now.held = lacks_mines ? sb_one_cell(0) : (sb_piece){0};
        return;
    }
    const sb_kind *kind = &rules->kinds[kinds[at % count]];
    sb_piece shape = kind->shape.size > 0 && !sb_piece_is_straight(kind->shape)
                         ? kind->shape
                         : sb_straight_piece(0, kind->size, draft->now.down);
    shape.kind = kinds[at % count];
    hold(draft, shape);
    /* A ship that may bend can be longer than either side. */
    if (!fits_grid(rules, draft->now.held)) {
        sb_draft_bend(draft);
    }
}

static void remember(sb_draft *draft) {
    sb_buffer_add(&draft->history, &draft->now, sizeof draft->now);
    if (draft->history.failed) {
        sb_buffer_clear(&draft->history);
    }
}

void sb_draft_start(sb_draft *draft, const sb_ruleset *rules) {
    sb_draft_free(draft);
    *draft = (sb_draft){.rules = rules};
    hold_from(draft, 0);
}

void sb_draft_free(sb_draft *draft) {
    sb_buffer_free(&draft->history);
}

static int at_most(int number, int limit) {
    return number < limit ? number : limit;
}

sb_piece sb_draft_preview(const sb_draft *draft, sb_cell cursor) {
    sb_piece piece = sb_draft_is_whole(draft) ? sb_one_cell(0) : draft->now.held;
    piece.corner = sb_cell_at(at_most(sb_cell_column(cursor), draft->rules->width - piece.width),
                              at_most(sb_cell_row(cursor), draft->rules->height - piece.height));
    return piece;
}

/* A layout has no room for more than the largest fleet, so what is spare is refused here. */
static bool add(const sb_draft *draft, sb_fleet *layout, sb_piece piece, bool is_mine,
                sb_refusal *refusal) {
    const int held = draft->now.held.kind;
    if (is_mine) {
        layout->mines[layout->mine_count++] = sb_piece_first(piece);
    } else if (layout->ship_count < SB_MAX_SHIPS) {
        if (piece.kind == SB_NO_KIND && held && sb_kind_allows(draft->rules, held, piece)) {
            piece.kind = (uint8_t)held;
        }
        layout->ships[layout->ship_count++] = piece;
    } else {
        return sb_refuse(
            refusal,
            (sb_refusal){.kind = SB_REFUSE_SPARE_SHIP, .place = piece, .number = piece.size});
    }
    return sb_fleet_check_part(draft->rules, layout, refusal);
}

bool sb_draft_fits(const sb_draft *draft, sb_piece piece, sb_refusal *refusal) {
    sb_fleet trial = draft->now.layout;
    return add(draft, &trial, piece, piece.size == 1 && sb_draft_holds_mine(draft), refusal);
}

static bool lay(sb_draft *draft, sb_piece piece, bool is_mine, sb_refusal *refusal) {
    sb_fleet trial = draft->now.layout;
    if (!add(draft, &trial, piece, is_mine, refusal)) {
        return false;
    }
    remember(draft);
    sb_fleet_fill_kinds(draft->rules, &trial);
    draft->now.layout = draft->now.by_hand = trial;
    hold_from(draft, sb_draft_holds_mine(draft) ? SB_MAX_SHIPS + 1 : draft->now.held.kind);
    return true;
}

bool sb_draft_lay(sb_draft *draft, sb_piece piece, sb_refusal *refusal) {
    return lay(draft, piece, piece.size == 1 && sb_draft_holds_mine(draft), refusal);
}

bool sb_draft_lay_mine(sb_draft *draft, sb_cell cell, sb_refusal *refusal) {
    return lay(draft, sb_one_cell(cell), true, refusal);
}

sb_cell sb_draft_next_room(const sb_draft *draft, sb_cell cursor) {
    sb_cell cell = cursor;
    sb_refusal refusal;
    while (!sb_draft_is_whole(draft) &&
           !sb_draft_fits(draft, sb_draft_preview(draft, cell), &refusal)) {
        cell = sb_next_cell(draft->rules, cell);
        cell = sb_on_grid(draft->rules, cell) ? cell : 0;
        if (cell == cursor) {
            break;
        }
    }
    return cell;
}

bool sb_draft_pick_up(sb_draft *draft, sb_cell *cursor) {
    sb_fleet *layout = &draft->now.layout;
    const int index = sb_fleet_piece_at(layout, *cursor);
    if (index < 0) {
        return false;
    }
    remember(draft);
    const sb_piece piece = sb_fleet_piece(layout, index);
    if (index < layout->ship_count) {
        layout->ships[index] = layout->ships[--layout->ship_count];
    } else {
        layout->mines[index - layout->ship_count] = layout->mines[--layout->mine_count];
    }
    hold(draft, piece);
    draft->now.down = piece.size > 1 ? piece.width == 1 : draft->now.down;
    draft->now.by_hand = *layout;
    *cursor = piece.corner;
    return true;
}

void sb_draft_hold_next(sb_draft *draft) {
    hold_from(draft, draft->now.held.kind + 1);
}

void sb_draft_turn(sb_draft *draft) {
    if (draft->now.held.size > 1) {
        hold(draft, sb_piece_turned(draft->now.held));
        draft->now.down = draft->now.held.width == 1;
    }
}

void sb_draft_mirror(sb_draft *draft) {
    if (draft->now.held.size > 1) {
        hold(draft, sb_piece_mirrored(draft->now.held));
    }
}

/* The index of the one that is `shape`, however it is turned or mirrored; else `count`. */
static int find_shape(const sb_piece *shapes, int count, sb_piece shape) {
    int at = 0;
    while (at < count && !sb_pieces_congruent(shapes[at], shape)) {
        at++;
    }
    return at;
}

int sb_kind_shapes(const sb_ruleset *rules, int kind, sb_piece shapes[SB_MAX_FORMS]) {
    const int forms = sb_kind_forms(rules, kind, shapes);
    int count = 0;
    for (int i = 0; i < forms; i++) {
        shapes[count] = shapes[i];
        count += find_shape(shapes, count, shapes[i]) == count;
    }
    return count;
}

void sb_draft_bend(sb_draft *draft) {
    if (draft->now.held.kind == SB_NO_KIND) {
        return;
    }
    sb_piece shapes[SB_MAX_FORMS];
    const int count = sb_kind_shapes(draft->rules, draft->now.held.kind, shapes);
    const int now = find_shape(shapes, count, draft->now.held);
    for (int step = 1; step < count; step++) {
        const sb_piece next = shapes[(now + step) % count];
        if (fits_grid(draft->rules, next) || fits_grid(draft->rules, sb_piece_turned(next))) {
            hold(draft, next);
            return;
        }
    }
}

const sb_fleet *sb_draft_kept(const sb_draft *draft) {
    static const sb_fleet nothing;
    const int all = draft->rules->ship_count + draft->rules->mine_count;
    return sb_fleet_piece_count(&draft->now.by_hand) < all ? &draft->now.by_hand : &nothing;
}

void sb_draft_fill(sb_draft *draft, const sb_fleet *whole) {
    remember(draft);
    draft->now.by_hand = *sb_draft_kept(draft);
    draft->now.layout = *whole;
    sb_fleet_fill_kinds(draft->rules, &draft->now.layout);
    draft->now.held = (sb_piece){0};
}

bool sb_draft_undo(sb_draft *draft, sb_piece *lifted) {
    *lifted = (sb_piece){0};
    if (draft->history.size == 0) {
        return false;
    }
    const sb_fleet later = draft->now.layout;
    draft->history.size -= sizeof draft->now;
    memcpy(&draft->now, draft->history.bytes + draft->history.size, sizeof draft->now);
    if (sb_fleet_piece_count(&later) == sb_fleet_piece_count(&draft->now.layout) + 1) {
        *lifted = later.ship_count > draft->now.layout.ship_count
                      ? later.ships[later.ship_count - 1]
                      : sb_one_cell(later.mines[later.mine_count - 1]);
    }
    return true;
}
