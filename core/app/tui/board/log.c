#include "tui/board/log.h"

#include "text/cells.h"
#include "text/text.h"

/* Good or bad news for the person, or else just news. */
static tui_role role_of(const tui_boards *boards, const sb_entry *entry) {
    tui_role role = TUI_PLAIN;
    for (int i = 0; i < entry->shot_count; i++) {
        const sb_answer answer = boards->game->position.log.shots[entry->first_shot + i].answer;
        if (answer == SB_MINE) {
            return TUI_WARNING;
        }
        if (answer == SB_HIT || answer == SB_SUNK) {
            role = boards->players.you == (int)sb_other_seat(entry->seat) ? TUI_BAD : TUI_GOOD;
        }
    }
    return role;
}

/* "You: A3 hit, D2 mine/sunk, miss x8". The grid shows where the misses fell. */
static void tell_briefly(sb_buffer *out, const tui_boards *boards, const sb_entry *entry) {
    const char *separator = ": ";
    int misses = 0;
    sb_buffer_text(out, tui_boards_name(boards, (sb_seat)entry->seat));
    for (int i = 0; i < entry->shot_count; i++) {
        const sb_reply *shot = &boards->game->position.log.shots[entry->first_shot + i];
        misses += shot->answer == SB_MISS;
        if (shot->answer == SB_MISS || shot->answer == SB_UNFIRED) {
            continue;
        }
        sb_buffer_printf(out, "%s%s %s", separator,
                         text_cell_name(&boards->game->position.rules, shot->cell).text,
                         text_answer_word((sb_answer)shot->answer));
        if (shot->backfire != SB_UNFIRED) {
            sb_buffer_printf(out, "/%s", text_answer_word((sb_answer)shot->backfire));
        }
        separator = ", ";
    }
    if (misses > 0) {
        sb_buffer_printf(out, "%s%s %s%d", separator, text_answer_word(SB_MISS),
                         tui_glyph("×", "x"), misses);
    }
}

void tui_log_draw(const tui_boards *boards, tui_box box) {
    const sb_log *log = &boards->game->position.log;
    const int fresh = tui_min(tui_latest_volley(log, SB_SEAT_A), tui_latest_volley(log, SB_SEAT_B));
    /* One side's volley must leave room for the other's. */
    const int most_rows = tui_max(1, box.height / 2);
    sb_buffer text = {0};
    for (int index = log->entry_count - 1; index >= 0 && box.height > 0; index--) {
        const sb_entry *entry = &log->entries[index];
        if (entry->kind == SB_MOVE_HINT || entry->kind == SB_MOVE_PLACE) {
            continue;
        }
        sb_buffer_clear(&text);
        text_event(&text, &boards->players, &boards->game->position, index);
        if (entry->kind == SB_MOVE_FIRE &&
            tui_height(box.width, sb_buffer_string(&text)) > most_rows) {
            sb_buffer_clear(&text);
            tell_briefly(&text, boards, entry);
        }
        if (index < fresh && tui_height(box.width, sb_buffer_string(&text)) > box.height) {
            break;
        }
        tui_flow(&box, index >= fresh ? role_of(boards, entry) : TUI_FAINT,
                 sb_buffer_string(&text));
    }
    sb_buffer_free(&text);
}
