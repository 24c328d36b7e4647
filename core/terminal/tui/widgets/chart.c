#include "tui/widgets/chart.h"

#include <math.h>

void tui_chart_bar(tui_box box, int column, double value, tui_role role) {
    static const char *const lower[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int half = box.height / 2;
    /* Even a bar of nothing shows, so that the middle line does. */
    int eighths = tui_clamp((int)(fabs(value) * half * 8 + 0.5), 1, half * 8);
    for (int row = 0; eighths > 0 && half > 0; row++, eighths -= 8) {
        const int part = tui_min(eighths, 8);
        /* There are no upper eighths, but the lower ones reversed. */
        const char *glyph =
            tui_glyph(lower[value >= 0 || part == 8 ? part : 8 - part], part > 4     ? "|"
                                                                        : value >= 0 ? "."
                                                                                     : "'");
        tui_style style = tui_style_of(role);
        style.emphasis = value < 0 && part < 8 && glyph[1] ? TUI_REVERSE : 0;
        tui_put(box.y + (value >= 0 ? half - 1 - row : half + row), box.x + column, 1, style,
                glyph);
    }
}
