#include "tui/board/board.h"

#include "text/review.h"
#include "text/story.h"

/* As bits, the topics that a key is listed under; and placing ships that are not straight. */
enum {
    PLACING = 1 << TUI_ON_PLACING,
    FIRING = 1 << TUI_ON_FIRING,
    ANSWERING = 1 << TUI_ON_ANSWERING,
    ENDING = 1 << TUI_ON_ENDING,
    REPLAYING = 1 << TUI_ON_REPLAYING,
    SHAPING = REPLAYING << 1
};

static const struct {
    int topics;
    const char *keys;
    const char *text;
} key_list[] = {
    {PLACING | FIRING, N_("Arrows, hjkl"), N_("Move. The mouse does too.")},
    {PLACING | FIRING, N_("b7"), N_("Type a cell to go there. Nothing happens until Enter.")},
    {PLACING | FIRING, "Home End PgUp PgDn", N_("Go to an edge.")},
    {PLACING, N_("Enter, click"), N_("Put the ship down. With all in place, Enter starts.")},
    {PLACING, N_("a1-a4"), N_("Type both ends to place any ship.")},
    {PLACING, "r  /", N_("Rotate. Space and a right click do too.")},
    {SHAPING, "v  \\", N_("Mirror.")},
    {SHAPING, "t  :", N_("Give a ship that may bend another shape.")},
    {SHAPING, N_("a1+b1+a2"), N_("Type its cells to place any ship.")},
    {PLACING, "Tab", N_("Take another ship, or a mine.")},
    {PLACING, "p  =", N_("Pick up the ship at the cursor. A click on it does too.")},
    {PLACING, "s  *", N_("Place the rest at random. Press again for another draw.")},
    {PLACING, "u  Bksp", N_("Undo.")},
    {FIRING, N_("Enter, click"),
     N_("Fire. In a salvo they mark a cell, and Enter fires once all are marked.")},
    {FIRING, N_("Space"), N_("Mark or unmark a cell of a salvo.")},
    {FIRING, "u  Bksp", N_("Unmark the last cell. In a game on paper, take back a move.")},
    {FIRING, N_("d4,f4"), N_("Mark several cells of a salvo.")},
    {FIRING, "p  =", N_("Pencil in a guess: a ship, water or nothing. A right click does too.")},
    {FIRING, "s  *", N_("Mark the rest of a salvo at random.")},
    {FIRING, "o  %", N_("Show or hide the odds. Each time you fire with them, it is a hint.")},
    {ANSWERING, "1-9", N_("Give that answer. A click on it does too, or the arrows and Enter.")},
    {ANSWERING, N_("hit"), N_("Type answers, with commas between them, and press Enter.")},
    {ANSWERING, "u  Bksp",
     N_("Take back an answer or a move. Against a script, only the latest answer.")},
    {REPLAYING, N_("Left, Right"), N_("One move back or on. The wheel does too.")},
    {REPLAYING, "PgUp PgDn", N_("Ten moves back or on.")},
    {REPLAYING, "Home End", N_("Go to the start or the end.")},
    {REPLAYING, "12 Enter", N_("Go to that move. So does a click on the timeline.")},
    {REPLAYING, N_("Space"), N_("Play or pause; + and - change the speed.")},
    {REPLAYING, "v", N_("See everything, or only what one player knew.")},
    {REPLAYING, "o  %", N_("Show or hide the odds that each player's latest volley faced.")},
    {REPLAYING, "a", N_("List every shot of the latest volley.")},
    {REPLAYING, "s", N_("Sum up the game, with its costliest shots.")},
    {REPLAYING, "n  b", N_("Go to the next mistake, or back to the one before.")},
    {REPLAYING, "t", N_("Try this shot again, and hear how the new one compares.")},
    {REPLAYING, "m", N_("Show or hide a script's own map, where it has noted one.")},
    {REPLAYING, "<  >", N_("Go to the file's previous or next game.")},
    {~(PLACING | SHAPING), "Tab", N_("Look around a grid, and scroll one that does not fit.")},
    {PLACING | FIRING | ANSWERING, "q  Esc", N_("Leave or resign. Every move is saved.")},
    {ENDING | REPLAYING, "q  Esc", N_("Leave.")}};

static void add_heading(tui_page *page, const char *text) {
    tui_page_add(page, TUI_PLAIN, "");
    tui_page_add(page, TUI_ACCENT, text);
}

static void add_keys(tui_page *page, const sb_ruleset *rules, tui_topic topic) {
    add_heading(page, _("Keys"));
    const int topics =
        1 << topic | (topic == TUI_ON_PLACING && !sb_ships_are_straight(rules) ? SHAPING : 0);
    for (size_t i = 0; i < SB_COUNT_OF(key_list); i++) {
        if (key_list[i].topics & topics) {
            tui_page_add(page, TUI_PLAIN, _(key_list[i].text))->term = _(key_list[i].keys);
        }
    }
    if (topic < TUI_ON_ENDING) {
        tui_page_add(page, TUI_FAINT,
                     _("Where the letters are needed for columns, use the other key."));
    }
}

static void add_sample(tui_page *page, text_state state, const char *text) {
    tui_paragraph *paragraph = tui_page_add(page, TUI_PLAIN, text);
    paragraph->draw_sample = tui_cell_draw_sample;
    paragraph->sample = state;
}

static void add_legend(tui_page *page, const sb_ruleset *rules) {
    add_heading(page, _("Cells"));
    for (text_state state = 0; state < TEXT_STATE_COUNT; state++) {
        if (state != SB_MARK_SHOT) {
            add_sample(page, state, text_state_word(state));
        } else if (rules->totals) {
            add_sample(page, state,
                       _("called in the third volley; point at it for that volley's answers"));
        }
    }
    add_sample(page, TUI_PENCILLED_SHIP, _("pencilled in as a ship"));
    add_sample(page, TUI_PENCILLED_WATER, _("pencilled in as water"));
    tui_page_add(page, TUI_FAINT,
                 _("The cursor is [ ], and the latest shots are ( ) or >. Under each grid are its "
                   "ships afloat and the mines not yet found. Odds are in percent, or in narrow "
                   "cells from 0 up to 9 for the "
                   "likeliest."));
}

void tui_help(const tui_boards *boards, tui_topic topic) {
    const sb_named_rules *variant = &boards->header->variant;
    const text_phrase name = text_variant_name(variant);
    tui_page page = {.title = _("Help")};
    tui_page_add(&page, TUI_ACCENT, name.text);
    tui_page_add(&page, TUI_PLAIN, CONSOLE_TOLD(text_rules, &variant->rules));
    add_keys(&page, &variant->rules, topic);
    if (topic >= TUI_ON_ENDING) {
        add_heading(&page, _("Analysis"));
        tui_page_add(&page, TUI_PLAIN, text_review_note());
    }
    add_legend(&page, &variant->rules);
    if (topic != TUI_ON_PLACING) {
        add_heading(&page, _("Ships afloat"));
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            tui_page_add(&page, TUI_PLAIN,
                         CONSOLE_TOLD(text_afloat, &boards->players, boards->position, seat));
        }
    }
    tui_page_read(&page);
}
