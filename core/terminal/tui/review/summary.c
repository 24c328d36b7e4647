#include "tui/review/summary.h"

#include "text/terminal.h"
#include "text/text.h"
#include "tui/widgets/page.h"

enum { COLUMN = 14 };

/* `text` is to hold the row for the page. */
static void add_row(tui_page *page, const char *label, const char *const cells[2],
                    sb_buffer *text) {
    for (int seat = 0; seat < 2; seat++) {
        const size_t size = text_fit(cells[seat], COLUMN - 1);
        const int width = tui_min(tui_width(cells[seat]), COLUMN - 1);
        sb_buffer_printf(text, "%*s%.*s", COLUMN - width, "", (int)size, cells[seat]);
    }
    tui_page_add(page, *label ? TUI_PLAIN : TUI_STRONG, sb_buffer_string(text))->term = label;
}

static void add_figures(tui_page *page, const tui_report *report, int first, int end,
                        sb_buffer *texts) {
    const int events = report->game->log.entry_count;
    for (int row = first; row < end; row++) {
        const sb_name figures[] = {tui_report_figure(report, row, SB_SEAT_A, events),
                                   tui_report_figure(report, row, SB_SEAT_B, events)};
        add_row(page, tui_report_label(row), (const char *[]){figures[0].text, figures[1].text},
                &texts[row]);
    }
    tui_page_add(page, TUI_PLAIN, "");
}

int tui_show_summary(const tui_report *report, const text_players *players, int seat) {
    enum { NAMES = TUI_FIGURES, DECIDED, FIRST_SHOT, TEXTS = FIRST_SHOT + SB_COSTLIEST };
    sb_buffer texts[TEXTS] = {{0}};
    sb_costly_shot shots[SB_COSTLIEST];
    const int count = sb_costliest_shots(report->analysis, seat, shots);
    tui_page page = {.title = _("Summary")};
    add_row(&page, "", (const char *[]){players->names[0], players->names[1]}, &texts[NAMES]);
    add_figures(&page, report, 0, TEXT_REVIEW_ROWS, texts);
    text_what_decided(&texts[DECIDED], players, report->game, report->analysis, report->reviews);
    tui_page_add(&page, TUI_PLAIN, sb_buffer_string(&texts[DECIDED]));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_ACCENT,
                 count > 0 ? _("The costliest shots:") : _("No shot cost much."));
    for (int i = 0; i < count; i++) {
        sb_buffer *text = &texts[FIRST_SHOT + i];
        sb_buffer_printf(text, "%d. ", i + 1);
        text_costly_shot(text, players, &report->game->rules, report->analysis, &shots[i]);
        tui_page_add(&page, TUI_PLAIN, sb_buffer_string(text));
        tui_keys_add(&page.keys, '1' + i, _("go there"));
    }
    tui_page_add(&page, TUI_PLAIN, "");
    add_figures(&page, report, TEXT_REVIEW_ROWS, TUI_FIGURES, texts);
    tui_page_add(&page, TUI_FAINT, text_review_note());
    const int chosen = tui_page_read(&page) - '1';
    for (int i = 0; i < TEXTS; i++) {
        sb_buffer_free(&texts[i]);
    }
    return chosen >= 0 && chosen < count ? shots[chosen].event : SB_NO_EVENT;
}
