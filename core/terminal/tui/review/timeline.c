#include "tui/review/timeline.h"

#include "tui/widgets/chart.h"

#include <stdio.h>

double tui_win_chance(const sb_analysis *analysis, int events) {
    if (sb_analysis_progress(analysis) < events) {
        return -1;
    }
    for (int index = events - 1; index >= 0; index--) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, index);
        if (volley) {
            return volley->seat == SB_SEAT_A ? volley->win : 1 - volley->win;
        }
    }
    return 0.5;
}

static int event_at(int column, int width, int last) {
    const int span = tui_max(1, width - 1);
    return (column * last + span / 2) / span;
}

tui_box tui_timeline_draw(tui_box box, const sb_analysis *analysis, int event, int last) {
    char figure[48];
    const tui_box row = tui_cut_bottom(&box, 1);
    snprintf(figure, sizeof figure, "%*d/%d ", snprintf(NULL, 0, "%d", last), event, last);
    int used = tui_put(row.y, row.x, row.width, tui_style_of(TUI_ACCENT), tui_glyph("←→ ", "<> "));
    tui_button((tui_box){row.y, row.x, 1, 1}, TUI_LEFT);
    tui_button((tui_box){row.y, row.x + 1, 1, 1}, TUI_RIGHT);
    used += tui_put(row.y, row.x + used, row.width - used, tui_style_of(TUI_STRONG), figure);
    const tui_box chart = {box.y, row.x + used, box.height, row.width - used};
    const int knob = event * (chart.width - 1) / tui_max(1, last);
    for (int i = 0; i < chart.width; i++) {
        const double chance =
            tui_win_chance(analysis, i == knob ? event : event_at(i, chart.width, last));
        const char *glyph = i < knob    ? tui_glyph("━", "=")
                            : i == knob ? tui_glyph("●", "O")
                                        : tui_glyph("─", "-");
        tui_put(row.y, chart.x + i, 1, tui_style_of(i <= knob ? TUI_ACCENT : TUI_FAINT), glyph);
        if (chance >= 0) {
            tui_chart_bar(chart, i, 2 * chance - 1,
                          i == knob  ? TUI_WARNING
                          : i < knob ? TUI_ACCENT
                                     : TUI_FAINT);
        }
    }
    return (tui_box){chart.y, chart.x, chart.height + 1, chart.width};
}

int tui_timeline_event(tui_box timeline, tui_input click, int last) {
    return tui_box_has(timeline, click.y, click.x)
               ? event_at(click.x - timeline.x, timeline.width, last)
               : -1;
}
