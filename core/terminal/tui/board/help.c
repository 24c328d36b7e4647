#include "tui/board/board.h"

#include "text/review.h"
#include "text/rulebook.h"

static void add_key(tui_page *page, const char *keys, const char *text) {
    tui_page_add(page, TUI_PLAIN, text)->term = keys;
}

static void add_heading(tui_page *page, const char *text) {
    tui_page_add(page, TUI_PLAIN, "");
    tui_page_add(page, TUI_ACCENT, text);
}

static void add_aiming(tui_page *page) {
    add_key(page, _("Arrows, hjkl"), _("Move. The mouse does too."));
    add_key(page, _("b7"), _("Type a cell to go there. Nothing happens until Enter."));
    add_key(page, "Home End PgUp PgDn", _("Go to an edge."));
}

static void add_placing(tui_page *page, const sb_ruleset *rules) {
    add_aiming(page);
    add_key(page, _("Enter, click"), _("Put the ship down. With all in place, Enter starts."));
    add_key(page, _("a1-a4"), _("Type both ends to place any ship."));
    add_key(page, "r  /", _("Rotate. Space and a right click do too."));
    if (!sb_ships_are_straight(rules)) {
        add_key(page, "v  \\", _("Mirror."));
        add_key(page, "t  :", _("Give a ship that may bend another shape."));
        add_key(page, _("a1+b1+a2"), _("Type its cells to place any ship."));
    }
    add_key(page, "Tab", _("Take another ship, or a mine."));
    add_key(page, "p  =", _("Pick up the ship at the cursor. A click on it does too."));
    add_key(page, "s  *", _("Place the rest at random. Press again for another draw."));
    add_key(page, "u  Bksp", _("Undo."));
}

static void add_firing(tui_page *page) {
    add_aiming(page);
    add_key(page, _("Enter, click"),
            _("Fire. In a salvo they mark a cell, and Enter fires once all are marked."));
    add_key(page, _("Space"), _("Mark or unmark a cell of a salvo."));
    add_key(page, "u  Bksp", _("Unmark the last cell. In a game on paper, take back a move."));
    add_key(page, _("d4,f4"), _("Mark several cells of a salvo."));
    add_key(page,
            "p  =", _("Pencil in a guess: a ship, water or nothing. A right click does too."));
    add_key(page, "s  *", _("Mark the rest of a salvo at random."));
    add_key(page, "o  %", _("Show or hide the odds. Each time you fire with them, it is a hint."));
}

static void add_answering(tui_page *page) {
    add_key(page, "1-9", _("Give that answer. A click on it does too, or the arrows and Enter."));
    add_key(page, text_answer_word(SB_HIT),
            _("Type answers, with commas between them, and press Enter."));
    add_key(page, "u  Bksp",
            _("Take back an answer or a move. Against a script, only the latest answer."));
}

static void add_replaying(tui_page *page) {
    add_key(page, _("Left, Right"), _("One move back or on. The wheel does too."));
    add_key(page, "PgUp PgDn", _("Ten moves back or on."));
    add_key(page, "Home End", _("Go to the start or the end."));
    add_key(page, "12 Enter", _("Go to that move. So does a click on the timeline."));
    add_key(page, _("Space"), _("Play or pause; + and - change the speed."));
    add_key(page, "v", _("See everything, or only what one player knew."));
    add_key(page, "o  %", _("Show or hide the odds that each player's latest volley faced."));
    add_key(page, "a", _("List every shot of the latest volley."));
    add_key(page, "s", _("Sum up the game, with its costliest shots."));
    add_key(page, "n  b", _("Go to the next mistake, or back to the one before."));
    add_key(page, "t", _("Try this shot again, and hear how the new one compares."));
    add_key(page, "m", _("Show or hide a script's own map, where it has noted one."));
}

static void add_keys(tui_page *page, const sb_ruleset *rules, tui_topic topic) {
    add_heading(page, _("Keys"));
    if (topic == TUI_ON_PLACING) {
        add_placing(page, rules);
    } else if (topic == TUI_ON_FIRING) {
        add_firing(page);
    } else if (topic == TUI_ON_ANSWERING) {
        add_answering(page);
    } else if (topic == TUI_ON_REPLAYING) {
        add_replaying(page);
    }
    if (topic != TUI_ON_PLACING) {
        add_key(page, "Tab", _("Look around a grid, and scroll one that does not fit."));
    }
    const bool playing = topic < TUI_ON_ENDING;
    add_key(page, "q  Esc", playing ? _("Leave or resign. Every move is saved.") : _("Leave."));
    if (playing) {
        tui_page_add(page, TUI_FAINT,
                     _("Where the letters are needed for columns, use the other key."));
    }
}

static void add_figures(tui_page *page) {
    add_heading(page, _("Analysis"));
    tui_page_add(page, TUI_PLAIN, text_review_note());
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
    sb_buffer *rules = tui_text();
    sb_buffer *afloat = tui_text();
    text_rules(rules, &variant->rules);
    for (int seat = 0; seat < 2; seat++) {
        text_afloat(afloat, &boards->players, boards->position, (sb_seat)seat);
        sb_buffer_text(afloat, "\n");
    }
    const text_phrase name = text_variant_name(variant);

    tui_page page = {.title = _("Help")};
    tui_page_add(&page, TUI_ACCENT, name.text);
    tui_page_add(&page, TUI_PLAIN, sb_buffer_string(rules));
    add_keys(&page, &variant->rules, topic);
    if (topic == TUI_ON_ENDING || topic == TUI_ON_REPLAYING) {
        add_figures(&page);
    }
    add_legend(&page, &variant->rules);
    if (topic != TUI_ON_PLACING) {
        add_heading(&page, _("Ships afloat"));
        tui_page_add(&page, TUI_PLAIN, sb_buffer_string(afloat));
    }
    tui_page_read(&page);
}
