#include "tui/board/log.h"

#include "game/volleys.h"
#include "text/text.h"
#include "text/words.h"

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
    sb_buffer_clear(out);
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
    const int inspected = tui_boards_inspected_volley(boards);
    /* One side's volley must leave room for the other's. */
    const int most_rows = tui_max(1, box.height / 2);
    sb_buffer text = {0};
    if (inspected >= 0 && inspected < fresh) {
        tell_volley(&text, boards, inspected);
        tui_flow(&box, TUI_WARNING, sb_buffer_string(&text));
    }
    for (int index = log->entry_count - 1; index >= 0 && box.height > 0; index--) {
        const sb_entry *entry = &log->entries[index];
        if (entry->kind == SB_MOVE_HINT || entry->kind == SB_MOVE_PLACE) {
            continue;
        }
        sb_buffer_clear(&text);
        text_event(&text, &boards->players, boards->position, index);
        if (entry->kind == SB_MOVE_FIRE &&
            (boards->position->rules.totals ||
             tui_height(box.width, sb_buffer_string(&text)) > most_rows)) {
            tell_volley(&text, boards, index);
        }
        if (index < fresh && tui_height(box.width, sb_buffer_string(&text)) > box.height) {
            break;
        }
        tui_flow(&box, index >= fresh ? role_of(boards, entry) : TUI_FAINT,
                 sb_buffer_string(&text));
    }
    sb_buffer_free(&text);
}
