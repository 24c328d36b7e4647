#include "text/rulebook.h"

#include "text/text.h"
#include "text/words.h"

/* As it would be typed at the top left, and row by row: "A1+B1+A2 (XX / X.)". */
static void spell_shape(sb_buffer *out, const sb_ruleset *rules, sb_piece shape) {
    sb_buffer_printf(out, "%s (", text_ship_name(rules, shape).text);
    for (int i = 0; i < shape.width * shape.height; i++) {
        sb_buffer_printf(out, "%s%c", i > 0 && i % shape.width == 0 ? " / " : "",
                         shape.mask >> i & 1 ? 'X' : '.');
    }
    sb_buffer_text(out, ")");
}

static void tell_shapes(sb_buffer *out, const sb_ruleset *rules) {
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        const sb_piece shape = rules->kinds[kind].shape;
        if (shape.size > 0) {
            sb_buffer spelt = {0};
            spell_shape(&spelt, rules, shape);
            sb_buffer_printf(out, _("The shape of the %s is %s, turned or mirrored as you like."),
                             text_kind_name(rules, kind).text, sb_buffer_string(&spelt));
            sb_buffer_text(out, "\n");
            out->failed |= spelt.failed;
            sb_buffer_free(&spelt);
        }
    }
    if (rules->bent) {
        sb_buffer_printf(out,
                         _("A ship of up to %d cells with no set shape may bend, as long as its "
                           "cells join by their sides."),
                         SB_MAX_BENT);
        sb_buffer_text(out, "\n");
    }
}

static void tell_islands(sb_buffer *out, const sb_ruleset *rules) {
    sb_cell islands[SB_MAX_CELLS];
    const int count = sb_cells_list(&rules->islands, islands);
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(out, "%s %s", i == 0 ? _("Both grids have islands at") : ",",
                         text_cell_name(rules, islands[i]).text);
    }
    if (count > 0) {
        sb_buffer_printf(
            out, ". %s\n",
            _("Nothing lies on them and they cannot be shot, but ships may touch them."));
    }
}

static void tell_fleet(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const touching[] = {
        [SB_TOUCHING_NONE] = N_("Ships may not touch, not even at a corner."),
        [SB_TOUCHING_CORNERS] = N_("Ships may touch at their corners, but not along their sides."),
        [SB_TOUCHING_ANY] = N_("Ships may touch, but not overlap.")};
    sb_buffer_printf(out, _("Each player hides a fleet on a grid of %d by %d cells, %s to %s."),
                     rules->width, rules->height, text_cell_name(rules, 0).text,
                     text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1)).text);
    sb_buffer_text(out, "\n");
    if (rules->columns[0]) {
        sb_buffer_text(out, _("The columns are lettered"));
        for (int column = 0; column < rules->width; column++) {
            sb_buffer_printf(out, " %s", text_column_name(rules, column).text);
        }
        sb_buffer_text(out, ".\n");
    }
    tell_islands(out, rules);
    sb_buffer_printf(out,
                     text_plural("The fleet has %d ship, of length",
                                 "The fleet has %d ships, of lengths", rules->ship_count),
                     rules->ship_count);
    sb_buffer_text(out, " ");
    text_kinds(out, rules, rules->fleet_kinds, rules->ship_count);
    sb_buffer_text(out, ".\n");
    tell_shapes(out, rules);
    sb_buffer_printf(out, "%s\n", _(touching[rules->touching]));
}

static void tell_answers(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const told[] = {
        [SB_TELLS_SINKINGS] = N_("A sinking tells which ship it was, but not where it lay."),
        [SB_TELLS_HITS] = N_("Every hit tells which ship was struck, but not where it lies."),
        [SB_TELLS_NOTHING] = N_("Sinkings are not told: every answer is a hit or a miss.")};
    if (rules->tells != SB_TELLS_CELLS) {
        sb_buffer_printf(out, "%s\n", _(told[rules->tells]));
    }
    if (rules->totals) {
        sb_buffer_printf(out, "%s\n",
                         _("A volley is answered by its totals, which do not say which cell had "
                           "which answer."));
    }
}

static void tell_turn(sb_buffer *out, const sb_ruleset *rules, sb_seat seat) {
    const int salvo = sb_salvo(rules, seat);
    const bool volleys = sb_fires_volleys(rules, seat);
    if (salvo == SB_SALVO_SHIPS) {
        sb_buffer_text(out, _("A turn is a volley of one shot for each of your ships afloat."));
    } else if (salvo == SB_SALVO_LONGEST) {
        sb_buffer_text(
            out, _("A turn is a volley of one shot for each cell of your largest ship afloat."));
    } else if (salvo == SB_SALVO_ENEMY_SHIPS) {
        sb_buffer_text(out, _("A turn is a volley of one shot for each enemy ship afloat."));
    } else if (volleys) {
        sb_buffer_printf(
            out,
            text_plural("A turn is a volley of %d shot.", "A turn is a volley of %d shots.", salvo),
            salvo);
    } else {
        sb_buffer_text(out, sb_has_handicap(rules) ? _("A turn is one shot.")
                                                   : _("Players take turns to fire one shot."));
    }
    if (volleys) {
        sb_buffer_printf(out, " %s", _("You call all its cells before you hear any answer."));
    }
    /* A seat's own rules stay on its line. */
    const char *gap = sb_has_handicap(rules) ? " " : "\n";
    if (sb_shoots_again(rules, seat)) {
        sb_buffer_printf(out, "%s%s", gap,
                         volleys
                             ? _("After a volley that hits, you fire one more shot for each hit.")
                             : _("After a hit, you fire again."));
    }
    const int limit = sb_shot_limit(rules, seat);
    if (limit > 0) {
        sb_buffer_text(out, gap);
        sb_buffer_printf(
            out, text_plural("You have %d shot in all.", "You have %d shots in all.", limit),
            limit);
    }
    sb_buffer_text(out, "\n");
}

static void tell_shooting(sb_buffer *out, const sb_ruleset *rules) {
    if (sb_has_handicap(rules)) {
        sb_buffer_printf(out, "%s ", _("If you fire first:"));
        tell_turn(out, rules, SB_SEAT_A);
        sb_buffer_printf(out, "%s ", _("If you fire second:"));
    }
    tell_turn(out, rules, SB_SEAT_B);
}

static bool earns_volleys(const sb_ruleset *rules, sb_seat seat) {
    return sb_shoots_again(rules, seat) && sb_fires_volleys(rules, seat);
}

static void tell_mines(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const effects[] = {
        [SB_MINE_REVEAL] = N_("If you strike one, you must reveal a cell of your own ships."),
        [SB_MINE_SKIP_TURN] = N_("If you strike one, you lose a turn."),
        [SB_MINE_BACKFIRE] = N_("If you strike one, the same cell of your own grid is shot.")};
    sb_buffer_printf(out,
                     text_plural("Each player also hides %d mine, spaced like a ship.",
                                 "Each player also hides %d mines, spaced like ships.",
                                 rules->mine_count),
                     rules->mine_count);
    sb_buffer_printf(out, " %s", _(effects[rules->mine_effect]));
    if (earns_volleys(rules, SB_SEAT_A) || earns_volleys(rules, SB_SEAT_B)) {
        sb_buffer_printf(out, " %s", _("A volley that strikes a mine earns no more shots."));
    }
    sb_buffer_text(out, "\n");
}

void text_rules(sb_buffer *out, const sb_ruleset *rules) {
    tell_fleet(out, rules);
    tell_shooting(out, rules);
    tell_answers(out, rules);
    if (rules->mine_count > 0) {
        tell_mines(out, rules);
    }
    sb_buffer_printf(out, "%s\n", _("Whoever first sinks the whole enemy fleet wins."));
    if (sb_shot_limit(rules, SB_SEAT_A) > 0 && sb_shot_limit(rules, SB_SEAT_B) > 0) {
        sb_buffer_printf(out, "%s\n",
                         _("When nobody has a shot left, whoever has more ships afloat wins, and "
                           "else it is a draw."));
    }
    if (rules->equal_turns) {
        sb_buffer_printf(out, "%s\n",
                         _("If the second player's fleet sinks first, that player has one last "
                           "turn, and draws by sinking the other fleet."));
    }
}
