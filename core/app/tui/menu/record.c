#include "tui/menu/record.h"

#include "play/results.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/story.h"
#include "text/text.h"
#include "tui/board/grid.h"
#include "tui/menu/saved.h"
#include "tui/widgets/list.h"
#include "tui/widgets/page.h"

#include <stdlib.h>
#include <string.h>

enum { BAR = 10, MAP_SIDE = 10, BANNER_ROWS = 1 + TUI_GRID_HEAD + MAP_SIDE + 1 };

typedef struct record {
    sb_saved_games saved;
    sb_results *results;
    int count;
} record;

static void describe(const void *context, int index, tui_row *row) {
    const record *work = context;
    const sb_results *results = &work->results[index];
    const text_players players = text_players_of(results->person, results->opponent, TEXT_NOBODY);
    const int games = results->won + results->drawn + results->lost;
    const double share = (results->won + results->drawn / 2.0) / tui_max(1, games);
    if (strcmp(work->results[0].person, work->results[work->count - 1].person) != 0) {
        sb_buffer_printf(&row->label, "%s %s ", players.names[0], tui_glyph("–", "-"));
    }
    sb_buffer_text(&row->label, players.names[1]);
    for (int i = 0; i < BAR; i++) {
        sb_buffer_text(&row->value,
                       i + 0.5 < share * BAR ? tui_glyph("■", "#") : tui_glyph("·", "."));
    }
    sb_buffer_printf(&row->value, " %4s  ", games > 0 ? text_percent(share, true).text : "-");
    sb_buffer_printf(&row->value, _("won %d, lost %d"), results->won, results->lost);
    if (results->drawn > 0) {
        sb_buffer_text(&row->value, ", ");
        sb_buffer_printf(&row->value, _("drawn %d"), results->drawn);
    }
    if (results->won_with_hints > 0) {
        sb_buffer_printf(&row->value, " (+%d)", results->won_with_hints);
        sb_buffer_printf(&row->detail, _("Wins with hints are counted apart: %d."),
                         results->won_with_hints);
        sb_buffer_text(&row->detail, " ");
    }
    sb_buffer_text(&row->detail, _("From the finished games among your saved ones."));
}

/* The share of games with a ship on a cell of that block, on average. */
static double share_of(const sb_habits *habits, tui_box block) {
    int ships = 0;
    int cells = 0;
    for (int y = block.y; y < tui_min(block.y + block.height, habits->height); y++) {
        for (int x = block.x; x < tui_min(block.x + block.width, habits->width); x++, cells++) {
            ships += habits->ships[sb_cell_at(x, y)];
        }
    }
    return (double)ships / (cells * habits->games);
}

/* A grid that is too large for the box is drawn in blocks of cells. */
static void draw_habits(const sb_habits *habits, tui_box box) {
    const sb_ruleset rules = {.width = habits->width, .height = habits->height};
    sb_buffer text = {0};
    sb_buffer_printf(
        &text, text_plural("Ships, in %% of %d game", "Ships, in %% of %d games", habits->games),
        habits->games);
    tui_put(box.y, box.x, box.width, tui_style_of(TUI_STRONG), sb_buffer_string(&text));
    tui_cut_top(&box, TUI_GRID_HEAD);
    const int across = (habits->width - 1) / ((box.width - TUI_GRID_MARGIN) / TUI_WIDE_CELL) + 1;
    const int down = (habits->height - 1) / box.height + 1;
    const int columns = (habits->width - 1) / across + 1;
    const int count = columns * ((habits->height - 1) / down + 1);
    double shares[SB_MAX_CELLS];
    double most = 0;
    for (int i = 0; i < count; i++) {
        shares[i] =
            share_of(habits, (tui_box){i / columns * down, i % columns * across, down, across});
        most = shares[i] > most ? shares[i] : most;
    }
    for (int i = 0; i < count; i++) {
        const int y = box.y + i / columns;
        const int x = box.x + TUI_GRID_MARGIN + i % columns * TUI_WIDE_CELL;
        sb_buffer_clear(&text);
        sb_buffer_printf(&text, "%2d", i / columns * down + 1);
        tui_put(y, box.x, 2, tui_style_of(TUI_FAINT), sb_buffer_string(&text));
        tui_put(box.y - 1, x + 1, 1, tui_style_of(TUI_FAINT),
                text_column_name(&rules, i % columns * across).text);
        tui_cell_draw(y, x, TUI_WIDE_CELL,
                      &(tui_cell){.has_chance = shares[i] > 0,
                                  .chance = shares[i],
                                  .share = shares[i] / most,
                                  .state = SB_MARK_UNKNOWN});
    }
    sb_buffer_free(&text);
}

static void draw_banner(const void *context, int selected, tui_box *box) {
    const record *work = context;
    tui_box room = tui_cut_top(box, BANNER_ROWS);
    tui_cut_top(&room, 1);
    tui_cut_bottom(&room, 1);
    const int width = tui_min(tui_grid_width(MAP_SIDE, TUI_WIDE_CELL), room.width / 2);
    sb_habits habits;
    sb_sum_habits(&work->saved, work->results[selected].person, &habits);
    if (habits.games > 0 && room.height > TUI_GRID_HEAD) {
        draw_habits(&habits, (tui_box){room.y, room.x + room.width - width, room.height, width});
    }
}

sb_status tui_show_record(sb_error *error) {
    record work = {0};
    sb_status status = sb_saved_games_read(&work.saved, tui_leaving, error);
    if (status == SB_OK) {
        status = sb_sum_results(&work.saved, &work.results, &work.count, error);
    }
    tui_list list = {.title = _("Your record"),
                     .draw_banner = draw_banner,
                     .banner_rows = BANNER_ROWS,
                     .only_shows = true,
                     .count = work.count,
                     .describe = describe,
                     .context = &work};
    tui_warn_of_faults(&work.saved, &list.note);
    if (list.count > 0) {
        tui_list_run(&list);
    } else if (status == SB_OK) {
        tui_page page = {.title = list.title};
        tui_page_add(&page, TUI_PLAIN, _("You have not yet finished a game."));
        tui_page_add(&page, TUI_WARNING, sb_buffer_string(&list.note.text));
        tui_page_read(&page);
    }
    free(work.results);
    tui_list_free(&list);
    sb_saved_games_free(&work.saved);
    return status;
}
