#include "tui/board/roster.h"

#include "base/buffer.h"

/* Returns the rows needed, so a box with no height measures. */
static int draw_ships(tui_box box, const sb_ruleset *rules, const uint8_t *present, int count) {
    int row = 0;
    int x = 0;
    for (int i = 0, found = 0; i < rules->ship_count; i++) {
        const int length = rules->fleet[i];
        const bool is_present = found < count && present[found] == length;
        found += is_present;
        if (x > 0 && x + length > box.width) {
            row++;
            x = 0;
        }
        for (int cell = 0; row < box.height && cell < length; cell++) {
            tui_put(box.y + row, box.x + x + cell, 1,
                    tui_style_of(is_present ? TUI_PLAIN : TUI_FAINT),
                    is_present ? tui_glyph("■", "@") : tui_glyph("·", "."));
        }
        x += length + 1;
    }
    return rules->fleet[0] > box.width ? SB_MAX_SHIPS : row + 1;
}

static void draw_counts(tui_box box, const uint8_t *present, int count) {
    sb_buffer text = {0};
    for (int i = 0, next = 0; i < count; i = next) {
        while (next < count && present[next] == present[i]) {
            next++;
        }
        sb_buffer_printf(&text, "%s%s%d", i > 0 ? " " : "", tui_glyph("■", "@"), present[i]);
        if (next - i > 1) {
            sb_buffer_printf(&text, "%s%d", tui_glyph("×", "x"), next - i);
        }
    }
    if (tui_wrap(box, 0, TUI_PLAIN, sb_buffer_string(&text)) > box.height) {
        tui_put_right(tui_cut_bottom(&box, 1), TUI_FAINT, tui_glyph("…", "..."));
    }
    sb_buffer_free(&text);
}

int tui_roster_height(const sb_ruleset *rules, int width) {
    return draw_ships((tui_box){.width = width}, rules, NULL, 0);
}

void tui_roster_draw(tui_box box, const sb_ruleset *rules, const uint8_t *present, int count) {
    if (tui_roster_height(rules, box.width) <= box.height) {
        draw_ships(box, rules, present, count);
    } else {
        draw_counts(box, present, count);
    }
}
