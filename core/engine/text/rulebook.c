#include "text/story.h"

#include "text/text.h"
#include "text/words.h"

#include <limits.h>
#include <string.h>

/* Appends a sentence, and what follows it: a space or a line end. */
#define SAY(out, end, ...) (sb_buffer_printf(out, __VA_ARGS__), sb_buffer_text(out, end))

/* As it would be typed at the top left, and row by row: "A1+B1+A2 (XX / X.)". */
static void tell_shape(sb_buffer *out, const sb_ruleset *rules, int kind) {
    const sb_piece shape = rules->kinds[kind].shape;
    char spelt[sizeof(sb_name) + 4 * sizeof shape.mask * CHAR_BIT];
    char *end = stpcpy(stpcpy(spelt, text_ship_name(rules, shape).text), " (");
    for (int i = 0; i < shape.width * shape.height; i++) {
        end = stpcpy(end, i > 0 && i % shape.width == 0 ? " / " : "");
        end = stpcpy(end, shape.mask >> i & 1 ? "X" : ".");
    }
    stpcpy(end, ")");
    SAY(out, "\n", _("The shape of the %s is %s, turned or mirrored as you like."),
        text_kind_name(rules, kind).text, spelt);
}

static void tell_fleet(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const touching[] = {
        [SB_TOUCHING_NONE] = N_("Ships may not touch, not even at a corner."),
        [SB_TOUCHING_CORNERS] = N_("Ships may touch at their corners, but not along their sides."),
        [SB_TOUCHING_ANY] = N_("Ships may touch, but not overlap.")};
    const int ships = rules->ship_count;
    SAY(out, " ",
        text_plural("The fleet has %d ship, of length", "The fleet has %d ships, of lengths",
                    ships),
        ships);
    text_kinds(out, rules, rules->fleet_kinds, ships);
    sb_buffer_text(out, ".\n");
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        if (rules->kinds[kind].shape.size > 0) {
            tell_shape(out, rules, kind);
        }
    }
    if (rules->bent) {
        SAY(out, "\n",
            _("A ship of up to %d cells with no set shape may bend, as long as its cells join by "
              "their sides."),
            SB_MAX_BENT);
    }
    SAY(out, "\n", "%s", _(touching[rules->touching]));
}

static void tell_grid(sb_buffer *out, const sb_ruleset *rules) {
    SAY(out, "\n", _("Each player hides a fleet on a grid of %d by %d cells, %s to %s."),
        rules->width, rules->height, text_cell_name(rules, 0).text,
        text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1)).text);
    if (rules->columns[0]) {
        sb_buffer_text(out, _("The columns are lettered"));
        text_columns(out, rules);
        sb_buffer_text(out, "\n");
    }
    sb_cell islands[SB_MAX_CELLS];
    const int count = sb_cells_list(&rules->islands, islands);
    if (count > 0) {
        SAY(out, " ", _("Both grids have islands at"));
        text_cells(out, rules, islands, count);
        SAY(out, "\n", ". %s",
            _("Nothing lies on them and they cannot be shot, but ships may touch them."));
    }
}

/* Under a handicap, a seat's own rules stay on one line. */
static void tell_turn(sb_buffer *out, const sb_ruleset *rules, sb_seat seat) {
    const int salvo = sb_salvo(rules, seat);
    const int limit = sb_shot_limit(rules, seat);
    const bool volleys = sb_fires_volleys(rules, seat);
    const char *gap = sb_has_handicap(rules) ? " " : "\n";
    if (sb_has_handicap(rules)) {
        SAY(out, " ", seat == SB_SEAT_A ? _("If you fire first:") : _("If you fire second:"));
    }
    if (salvo == SB_SALVO_SHIPS) {
        SAY(out, " ", _("A turn is a volley of one shot for each of your ships afloat."));
    } else if (salvo == SB_SALVO_LONGEST) {
        SAY(out, " ",
            _("A turn is a volley of one shot for each cell of your largest ship afloat."));
    } else if (salvo == SB_SALVO_ENEMY_SHIPS) {
        SAY(out, " ", _("A turn is a volley of one shot for each enemy ship afloat."));
    } else if (volleys) {
        SAY(out, " ",
            text_plural("A turn is a volley of %d shot.", "A turn is a volley of %d shots.", salvo),
            salvo);
    }
    sb_buffer_text(out, volleys ? _("You call all its cells before you hear any answer.")
                        : sb_has_handicap(rules) ? _("A turn is one shot.")
                                                 : _("Players take turns to fire one shot."));
    if (sb_shoots_again(rules, seat)) {
        sb_buffer_text(out, gap);
        sb_buffer_text(out,
                       volleys ? _("After a volley that hits, you fire one more shot for each hit.")
                               : _("After a hit, you fire again."));
    }
    if (limit > 0) {
        sb_buffer_text(out, gap);
        sb_buffer_printf(
            out, text_plural("You have %d shot in all.", "You have %d shots in all.", limit),
            limit);
    }
    sb_buffer_text(out, "\n");
}

static bool earns_volleys(const sb_ruleset *rules, sb_seat seat) {
    return sb_shoots_again(rules, seat) && sb_fires_volleys(rules, seat);
}

static void tell_mines(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const effects[] = {
        [SB_MINE_REVEAL] = N_("If you strike one, you must reveal a cell of your own ships."),
        [SB_MINE_SKIP_TURN] = N_("If you strike one, you lose a turn."),
        [SB_MINE_BACKFIRE] = N_("If you strike one, the same cell of your own grid is shot.")};
    const bool earned = earns_volleys(rules, SB_SEAT_A) || earns_volleys(rules, SB_SEAT_B);
    SAY(out, " ",
        text_plural("Each player also hides %d mine, spaced like a ship.",
                    "Each player also hides %d mines, spaced like ships.", rules->mine_count),
        rules->mine_count);
    SAY(out, "\n", earned ? "%s %s" : "%s", _(effects[rules->mine_effect]),
        _("A volley that strikes a mine earns no more shots."));
}

void text_rules(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const told[] = {
        [SB_TELLS_SINKINGS] = N_("A sinking tells which ship it was, but not where it lay."),
        [SB_TELLS_HITS] = N_("Every hit tells which ship was struck, but not where it lies."),
        [SB_TELLS_NOTHING] = N_("Sinkings are not told: every answer is a hit or a miss.")};
    tell_grid(out, rules);
    tell_fleet(out, rules);
    if (sb_has_handicap(rules)) {
        tell_turn(out, rules, SB_SEAT_A);
    }
    tell_turn(out, rules, SB_SEAT_B);
    if (rules->tells != SB_TELLS_CELLS) {
        SAY(out, "\n", "%s", _(told[rules->tells]));
    }
    if (rules->totals) {
        SAY(out, "\n",
            _("A volley is answered by its totals, which do not say which cell had which answer."));
    }
    if (rules->mine_count > 0) {
        tell_mines(out, rules);
    }
    SAY(out, "\n", _("Whoever first sinks the whole enemy fleet wins."));
    if (sb_shot_limit(rules, SB_SEAT_A) > 0 && sb_shot_limit(rules, SB_SEAT_B) > 0) {
        SAY(out, "\n",
            _("When nobody has a shot left, whoever has more ships afloat wins, and else it is a "
              "draw."));
    }
    if (rules->equal_turns) {
        SAY(out, "\n",
            _("If the second player's fleet sinks first, that player has one last turn, and draws "
              "by sinking the other fleet."));
    }
}
