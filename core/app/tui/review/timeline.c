#include "tui/review/timeline.h"

#include <stdio.h>

tui_box tui_timeline_draw(tui_box row, int event, int last) {
    char figure[32];
    snprintf(figure, sizeof figure, "%*d/%d ", snprintf(NULL, 0, "%d", last), event, last);
    const int used = tui_put(row.y, row.x, row.width, tui_style_of(TUI_STRONG), figure);
    const tui_box bar = {row.y, row.x + used, 1, row.width - used};
    const int knob = event * (bar.width - 1) / tui_max(1, last);
    for (int i = 0; i < bar.width; i++) {
        const char *glyph = i < knob    ? tui_glyph("━", "=")
                            : i == knob ? tui_glyph("●", "O")
                                        : tui_glyph("─", "-");
        tui_put(bar.y, bar.x + i, 1, tui_style_of(i <= knob ? TUI_ACCENT : TUI_FAINT), glyph);
    }
    return bar;
}

int tui_timeline_event(tui_box bar, tui_input click, int last) {
    const int span = tui_max(1, bar.width - 1);
    return tui_box_has(bar, click.y, click.x) ? ((click.x - bar.x) * last + span / 2) / span : -1;
}
