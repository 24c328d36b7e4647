/* A second referee, written from docs/rules.md as plainly as possible: it keeps only the list of
 * what happened, and works everything else out afresh each time. */
#include "rules/fleet.h"
#include "support/games.h"
#include "support/unit.h"

enum { MINE = -1, SEA = -2 };

typedef struct naive_grid {
    int piece[SB_MAX_SIDE][SB_MAX_SIDE]; /* a ship's number, MINE or SEA */
    bool shot[SB_MAX_SIDE][SB_MAX_SIDE];
    bool revealed[SB_MAX_SIDE][SB_MAX_SIDE];
    bool placed;
    int turns_owed;
} naive_grid;

typedef struct naive {
    sb_ruleset rules;
    naive_grid grids[2];
    int turn;
    int winner;     /* -1 while the game goes on */
    int extra;      /* a further volley's allowance, or 0 */
    int mines_owed; /* reveals */
} naive;

#define EACH_CELL(referee, x, y)                                                                   \
    for (int(y) = 0; (y) < (referee)->rules.height; (y)++)                                         \
        for (int(x) = 0; (x) < (referee)->rules.width; (x)++)

static int unshot_cells(const naive *referee, int seat, int ship) {
    int count = 0;
    EACH_CELL(referee, x, y) {
        count += referee->grids[seat].piece[x][y] == ship && !referee->grids[seat].shot[x][y];
    }
    return count;
}

static int ships_afloat(const naive *referee, int seat) {
    int count = 0;
    for (int ship = 0; ship < referee->rules.ship_count; ship++) {
        count += unshot_cells(referee, seat, ship) > 0;
    }
    return count;
}

static sb_mark shot_mark(const naive *referee, int seat, int x, int y) {
    const int piece = referee->grids[seat].piece[x][y];
    return piece == SEA                             ? SB_MARK_MISS
           : piece == MINE                          ? SB_MARK_MINE
           : unshot_cells(referee, seat, piece) > 0 ? SB_MARK_HIT
                                                    : SB_MARK_SUNK;
}

static sb_mark mark_of(const naive *referee, int seat, int x, int y) {
    const naive_grid *grid = &referee->grids[seat];
    if (grid->shot[x][y]) {
        return shot_mark(referee, seat, x, y);
    }
    EACH_CELL(referee, other_x, other_y) {
        if (abs(other_x - x) > 1 || abs(other_y - y) > 1 || !grid->shot[other_x][other_y]) {
            continue;
        }
        const sb_mark other = shot_mark(referee, seat, other_x, other_y);
        const bool whole = other == SB_MARK_SUNK || other == SB_MARK_MINE;
        const bool diagonal = other_x != x && other_y != y;
        const sb_touching touching = referee->rules.touching;
        if ((touching == SB_TOUCHING_NONE && (whole || (other == SB_MARK_HIT && diagonal))) ||
            (touching == SB_TOUCHING_CORNERS && whole && !diagonal)) {
            return SB_MARK_WATER;
        }
    }
    return grid->revealed[x][y] ? SB_MARK_REVEALED : SB_MARK_UNKNOWN;
}

static int allowance(const naive *referee) {
    if (referee->extra > 0) {
        return referee->extra;
    }
    if (referee->rules.salvo == SB_SALVO_SHIPS) {
        return ships_afloat(referee, referee->turn);
    }
    return referee->rules.salvo == SB_SALVO_OFF ? 1 : referee->rules.salvo;
}

static int required(const naive *referee) {
    int open = 0;
    EACH_CELL(referee, x, y) {
        const sb_mark mark = mark_of(referee, !referee->turn, x, y);
        open += mark == SB_MARK_UNKNOWN || mark == SB_MARK_REVEALED;
    }
    return open < allowance(referee) ? open : allowance(referee);
}

static bool can_give(const naive *referee, int x, int y) {
    const naive_grid *own = &referee->grids[referee->turn];
    return x < referee->rules.width && y < referee->rules.height && own->piece[x][y] >= 0 &&
           !own->shot[x][y] && !own->revealed[x][y];
}

static sb_phase phase_of(const naive *referee) {
    return referee->winner >= 0        ? SB_OVER
           : !referee->grids[1].placed ? SB_PLACING
           : referee->mines_owed > 0   ? SB_REVEALING
                                       : SB_FIRING;
}

static void finish_turn(naive *referee) {
    referee->extra = 0;
    EACH_CELL(referee, x, y) {
        if (referee->mines_owed > 0 && can_give(referee, x, y)) {
            return;
        }
    }
    referee->mines_owed = 0;
    for (referee->turn ^= 1; referee->grids[referee->turn].turns_owed > 0; referee->turn ^= 1) {
        referee->grids[referee->turn].turns_owed--;
    }
}

static bool pieces_clash(const naive *referee, sb_piece first, sb_piece second) {
    for (int i = 0; i < first.size * second.size; i++) {
        const sb_cell one = sb_piece_cell(first, i / second.size);
        const sb_cell other = sb_piece_cell(second, i % second.size);
        const int across = abs(sb_cell_column(one) - sb_cell_column(other));
        const int down = abs(sb_cell_row(one) - sb_cell_row(other));
        const sb_touching touching = referee->rules.touching;
        if (across + down == 0 || (touching != SB_TOUCHING_ANY && across + down == 1) ||
            (touching == SB_TOUCHING_NONE && across == 1 && down == 1)) {
            return true;
        }
    }
    return false;
}

static bool place(naive *referee, const sb_fleet *layout) {
    int lengths[256] = {0};
    for (int i = 0; i < referee->rules.ship_count; i++) {
        lengths[referee->rules.fleet[i]]++;
    }
    if (layout->ship_count != referee->rules.ship_count ||
        layout->mine_count != referee->rules.mine_count) {
        return false;
    }
    naive_grid *grid = &referee->grids[referee->turn];
    for (int i = 0; i < sb_fleet_piece_count(layout); i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        if (i < layout->ship_count && lengths[piece.size]-- == 0) {
            return false;
        }
        for (int j = 0; j < i; j++) {
            if (pieces_clash(referee, piece, sb_fleet_piece(layout, j))) {
                return false;
            }
        }
        for (int j = 0; j < piece.size; j++) {
            const int x = sb_cell_column(sb_piece_first(piece)) + ((piece.height > 1) ? 0 : j);
            const int y = sb_cell_row(sb_piece_first(piece)) + ((piece.height > 1) ? j : 0);
            if (x >= referee->rules.width || y >= referee->rules.height) {
                return false;
            }
            grid->piece[x][y] = i < layout->ship_count ? i : MINE;
        }
    }
    grid->placed = true;
    referee->turn ^= 1;
    return true;
}

static sb_answer shoot(naive *referee, int seat, int x, int y) {
    referee->grids[seat].shot[x][y] = true;
    if (ships_afloat(referee, seat) == 0) {
        referee->winner = !seat;
    }
    const sb_mark mark = shot_mark(referee, seat, x, y);
    return mark == SB_MARK_MISS   ? SB_MISS
           : mark == SB_MARK_HIT  ? SB_HIT
           : mark == SB_MARK_SUNK ? SB_SUNK
                                  : SB_MINE;
}

static bool fire(naive *referee, const sb_volley *volley, sb_reply *shots) {
    const int me = referee->turn;
    if (volley->count > allowance(referee) || volley->count < required(referee)) {
        return false;
    }
    naive_grid called = referee->grids[!me];
    int hits = 0;
    int mines = 0;
    for (int i = 0; i < volley->count; i++) {
        const int x = sb_cell_column(volley->cells[i]);
        const int y = sb_cell_row(volley->cells[i]);
        if (x >= referee->rules.width || y >= referee->rules.height || called.shot[x][y]) {
            return false;
        }
        called.shot[x][y] = true;
        const sb_answer answer = referee->winner < 0 ? shoot(referee, !me, x, y) : SB_UNFIRED;
        const bool mine = answer == SB_MINE;
        const sb_mine_effect effect = referee->rules.mine_effect;
        shots[i] = (sb_reply){.answer = (uint8_t)answer};
        hits += answer == SB_HIT || answer == SB_SUNK;
        mines += mine;
        referee->mines_owed += mine && effect == SB_MINE_REVEAL;
        referee->grids[me].turns_owed += mine && effect == SB_MINE_SKIP_TURN;
        if (mine && effect == SB_MINE_BACKFIRE && !referee->grids[me].shot[x][y]) {
            shots[i].backfire = (uint8_t)shoot(referee, me, x, y);
        }
    }
    referee->extra = referee->rules.shoot_again && mines == 0 ? hits : 0;
    if (referee->extra == 0) {
        finish_turn(referee);
    }
    return true;
}

static bool reveal(naive *referee, sb_cell cell) {
    if (!can_give(referee, sb_cell_column(cell), sb_cell_row(cell))) {
        return false;
    }
    referee->grids[referee->turn].revealed[sb_cell_column(cell)][sb_cell_row(cell)] = true;
    referee->mines_owed--;
    finish_turn(referee);
    return true;
}

/* An illegal action may leave the referee spoilt. */
static bool act(naive *referee, const sb_move *action, sb_reply *shots) {
    const sb_phase phase = phase_of(referee);
    if (phase == SB_OVER || (int)action->seat != referee->turn) {
        return false;
    }
    switch (action->kind) {
    case SB_MOVE_PLACE:
        return phase == SB_PLACING && place(referee, &action->layout);
    case SB_MOVE_FIRE:
        return phase == SB_FIRING && fire(referee, &action->volley, shots);
    case SB_MOVE_REVEAL:
        return phase == SB_REVEALING && reveal(referee, action->revealed);
    case SB_MOVE_HINT:
        return true;
    default:
        referee->winner = !referee->turn;
        return true;
    }
}

static void assert_same_position(const naive *referee, const sb_referee *game) {
    assert_int_equal(game->position.phase, phase_of(referee));
    if (game->position.phase == SB_OVER) {
        assert_int_equal(game->position.winner, referee->winner);
    } else {
        assert_int_equal(game->position.turn, referee->turn);
    }
    if (game->position.phase == SB_FIRING) {
        assert_int_equal(game->position.allowance, allowance(referee));
        assert_int_equal(sb_referee_view(game, game->position.turn).required, required(referee));
    }
    for (int seat = 0; seat < 2 && referee->grids[1].placed; seat++) {
        assert_int_equal(game->position.boards[seat].afloat_count, ships_afloat(referee, seat));
        EACH_CELL(referee, x, y) {
            assert_int_equal(sb_board_mark(&game->position.boards[seat], sb_cell_at(x, y)),
                             mark_of(referee, seat, x, y));
        }
    }
}

static void assert_same_shot(const naive *referee, sb_seat shooter, sb_reply shot,
                             sb_reply wanted) {
    assert_int_equal(shot.answer, wanted.answer);
    assert_int_equal(shot.backfire, wanted.backfire);
    const bool sank = shot.answer == SB_SUNK || shot.backfire == SB_SUNK;
    const naive_grid *grid = &referee->grids[shot.answer == SB_SUNK ? !shooter : shooter];
    const int piece = grid->piece[sb_cell_column(shot.cell)][sb_cell_row(shot.cell)];
    sb_cells told = {{0}};
    if (shot.ship.size > 0) {
        sb_cells_add_piece(&told, shot.ship);
    }
    EACH_CELL(referee, x, y) {
        assert_int_equal(sb_cells_has(&told, sb_cell_at(x, y)), sank && grid->piece[x][y] == piece);
    }
}

/* Changes one thing in a legal action, which mostly makes it illegal. */
static void tamper(const sb_ruleset *rules, sb_random *random, sb_move *action) {
    const int column = sb_random_below(random, rules->width + 1);
    const sb_cell cell = sb_cell_at(column, sb_random_below(random, rules->height + 1));
    const int choice = sb_random_below(random, 6);
    if (choice == 0) {
        action->seat = sb_other_seat(action->seat);
    } else if (choice == 1 || action->kind == SB_MOVE_REVEAL) {
        action->kind = SB_MOVE_REVEAL;
        action->revealed = cell;
    } else if (action->kind == SB_MOVE_FIRE) {
        action->volley.count += choice == 2 ? -1 : choice == 3;
        if (choice > 2) {
            action->volley.cells[action->volley.count - 1] = cell;
        }
    } else if (action->kind == SB_MOVE_PLACE) {
        sb_piece *ship = &action->layout.ships[sb_random_below(random, action->layout.ship_count)];
        ship->size = (uint8_t)(ship->size + (choice == 2));
        ship->corner = choice > 3 ? cell : ship->corner;
        action->layout.ship_count -= choice == 3;
    }
}

typedef struct tally {
    long refused;
    long answers[5];
    long backfires[5];
    long reveals;
} tally;

static void compare_action(naive *referee, sb_referee *game, const sb_move *action, tally *seen) {
    const naive before = *referee;
    sb_reply wanted[SB_MAX_CELLS] = {{.cell = 0}};
    sb_played_move event;
    const bool legal = act(referee, action, wanted);
    const int events = sb_referee_event_count(game);
    assert_int_equal(sb_referee_apply(game, action, &event, NULL), legal ? SB_OK : SB_ILLEGAL);
    assert_int_equal(sb_referee_event_count(game), events + legal);
    if (!legal) {
        *referee = before;
        seen->refused++;
    }
    for (int i = 0; legal && action->kind == SB_MOVE_FIRE && i < action->volley.count; i++) {
        assert_same_shot(referee, action->seat, event.shots[i], wanted[i]);
        seen->answers[wanted[i].answer]++;
        seen->backfires[wanted[i].backfire]++;
    }
    seen->reveals += legal && action->kind == SB_MOVE_REVEAL;
    assert_same_position(referee, game);
}

static void compare_game(const sb_ruleset *rules, sb_random *random, tally *seen) {
    naive referee = {.rules = *rules, .winner = -1};
    EACH_CELL(&referee, x, y) {
        referee.grids[0].piece[x][y] = referee.grids[1].piece[x][y] = SEA;
    }
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(rules, &game, &error));
    sb_move action = {0};
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        random_action(&view, random, &action);
        if (sb_random_below(random, 3) == 0) {
            tamper(rules, random, &action);
        }
        compare_action(&referee, game, &action, seen);
    }
    compare_action(&referee, game, &action, seen);
    sb_referee_free(game);
}

TEST(both_referees_agree_over_all_options) {
    sb_random random = sb_random_from_seed(2026);
    tally seen = {0};
    for (int i = 0; i < 12 * OPTION_COMBINATIONS; i++) {
        const sb_ruleset rules = random_rules(i % OPTION_COMBINATIONS, &random);
        compare_game(&rules, &random, &seen);
    }
    assert_true(seen.refused > 1000 && seen.reveals > 100);
    for (int answer = 0; answer < 5; answer++) {
        assert_true(seen.answers[answer] > 100 && seen.backfires[answer] > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_referees_agree_over_all_options)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
