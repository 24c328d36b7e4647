#include "text/rulebook.h"

#include "text/cells.h"
#include "text/story.h"
#include "text/text.h"

static void tell_fleet(sb_buffer *out, const sb_ruleset *rules) {
    static const char *const touching[] = {
        [SB_TOUCHING_NONE] = N_("Ships may not touch, not even at a corner."),
        [SB_TOUCHING_CORNERS] = N_("Ships may touch at their corners, but not along their sides."),
        [SB_TOUCHING_ANY] = N_("Ships may touch, but not overlap.")};
    sb_buffer_printf(out, _("Each player hides a fleet on a grid of %d by %d cells, %s to %s."),
                     rules->width, rules->height, text_cell_name(0).text,
                     text_cell_name(sb_cell_at(rules->width - 1, rules->height - 1)).text);
    sb_buffer_text(out, "\n");
    sb_buffer_printf(out,
                     text_plural("The fleet has %d ship, of length",
                                 "The fleet has %d ships, of lengths", rules->ship_count),
                     rules->ship_count);
    sb_buffer_text(out, " ");
    text_lengths(out, rules->fleet, rules->ship_count);
    sb_buffer_printf(out, ".\n%s\n", _(touching[rules->touching]));
}

static void tell_shooting(sb_buffer *out, const sb_ruleset *rules) {
    const bool volleys = rules->salvo == SB_SALVO_SHIPS || rules->salvo > 1;
    if (rules->salvo == SB_SALVO_SHIPS) {
        sb_buffer_text(out, _("A turn is a volley of one shot for each of your ships afloat."));
    } else if (volleys) {
        sb_buffer_printf(out,
                         text_plural("A turn is a volley of %d shot.",
                                     "A turn is a volley of %d shots.", rules->salvo),
                         rules->salvo);
    } else {
        sb_buffer_text(out, _("Players take turns to fire one shot."));
    }
    if (volleys) {
        sb_buffer_printf(out, " %s", _("You call all its cells before you hear any answer."));
    }
    sb_buffer_text(out, "\n");
    if (rules->shoot_again) {
        sb_buffer_printf(out, "%s\n",
                         volleys
                             ? _("After a volley that hits, you fire one more shot for each hit.")
                             : _("After a hit, you fire again."));
    }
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
    if (rules->shoot_again && rules->salvo != SB_SALVO_OFF && rules->salvo != 1) {
        sb_buffer_printf(out, " %s", _("A volley that strikes a mine earns no more shots."));
    }
    sb_buffer_text(out, "\n");
}

void text_rules(sb_buffer *out, const sb_ruleset *rules) {
    tell_fleet(out, rules);
    tell_shooting(out, rules);
    if (rules->mine_count > 0) {
        tell_mines(out, rules);
    }
    sb_buffer_printf(out, "%s\n", _("Whoever first sinks the whole enemy fleet wins."));
}
