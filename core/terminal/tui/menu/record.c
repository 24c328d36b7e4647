#include "tui/menu/menu.h"

#include "game/saved_games.h"
#include "os/files.h"
#include "text/review.h"
#include "text/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BAR = 10, MAP_SIDE = 10, BANNER_ROWS = 1 + TUI_GRID_HEAD + MAP_SIDE + 1 };

typedef struct record {
    sb_saved_games saved;
    sb_results *results;
    int count;
    sb_trend *trend;
} record;

static tui_row describe(const void *context, int index) {
    const record *work = context;
    const sb_results *results = &work->results[index];
    const text_players players = text_players_of(results->person, results->opponent, TEXT_NOBODY);
    const int games = results->won + results->drawn + results->lost;
    const double share = (results->won + results->drawn / 2.0) / tui_max(1, games);
    sb_buffer *value = console_text();
    for (int i = 0; i < BAR; i++) {
        sb_buffer_text(value, i + 0.5 < share * BAR ? tui_glyph("■", "#") : tui_glyph("·", "."));
    }
    sb_buffer_printf(value, " %4s  ", games > 0 ? text_percent(share, true).text : "-");
    sb_buffer_printf(value, _("won %d, lost %d"), results->won, results->lost);
    if (results->drawn > 0) {
        sb_buffer_printf(value, ", %s", console_format(_("drawn %d"), results->drawn));
    }
    const char *detail = _("From the finished games among your saved ones.");
    if (results->won_with_hints > 0) {
        sb_buffer_printf(value, " (+%d)", results->won_with_hints);
        detail = console_format(
            "%s %s",
            console_format(_("Wins with hints are counted apart: %d."), results->won_with_hints),
            detail);
    }
    const bool alone = strcmp(work->results[0].person, work->results[work->count - 1].person) == 0;
    return (tui_row){
        alone ? console_format("%s", players.names[1])
              : console_format("%s %s %s", players.names[0], tui_glyph("–", "-"), players.names[1]),
        sb_buffer_string(value), .detail = detail};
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
    tui_put(box.y, box.x, box.width, TUI_STRONG,
            console_format(
                text_plural("Ships, in %% of %d game", "Ships, in %% of %d games", habits->games),
                habits->games));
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
        tui_put(y, box.x, 2, TUI_FAINT, console_format("%2d", i / columns * down + 1));
        tui_put(box.y - 1, x + 1, 1, TUI_FAINT,
                text_column_name(&rules, i % columns * across).text);
        tui_cell_draw(y, x, TUI_WIDE_CELL,
                      &(tui_cell){.has_chance = shares[i] > 0,
                                  .chance = shares[i],
                                  .share = shares[i] / most,
                                  .state = SB_MARK_UNKNOWN});
    }
}

/* A bar for each game, oldest first, under the latest figure and the mean. */
static void draw_trend(const sb_review *reviews, int count, sb_ledger_line row, tui_box box) {
    const sb_review *shown[SB_TREND_GAMES];
    bool rough = false;
    double sum = 0;
    double most = 1;
    int games = 0;
    for (int i = tui_max(0, count - box.width); i < count; i++) {
        if (!isnan(reviews[i].lines[row])) {
            shown[games++] = &reviews[i];
            sum += reviews[i].lines[row];
            most = fmax(most, fabs(reviews[i].lines[row]));
            rough |= reviews[i].rough;
        }
    }
    if (games == 0 || box.height == 0) {
        return;
    }
    tui_box title = tui_cut_top(&box, 1);
    const sb_review *last = shown[games - 1];
    tui_put_left(&title, TUI_STRONG, console_format("%s  ", text_review_label((int)row)));
    tui_put_left(&title, TUI_PLAIN,
                 console_format(_("last %s, mean %s"),
                                text_shots_gained(last->lines[row], last->rough).text,
                                text_shots_gained(sum / games, rough).text));
    const int step = tui_min(3, box.width / games);
    for (int x = 0; x < games * step; x++) {
        const double figure = shown[x / step]->lines[row];
        if (step == 1 || x % step < step - 1) {
            tui_chart_bar(box, x, figure / most, figure < 0 ? TUI_BAD : TUI_GOOD);
        }
    }
}

static void draw_trends(const record *work, const char *person, tui_box box) {
    sb_review reviews[SB_TREND_GAMES];
    int awaited = 0;
    const int count = sb_trend_list(work->trend, person, reviews, &awaited);
    tui_wrap(tui_cut_bottom(&box, 1), 0, awaited > 0 ? TUI_WARNING : TUI_FAINT,
             awaited > 0 ? console_format(_("Games still to review: %d"), awaited)
             : count > 0 ? _("Shots gained, game by game")
                         : "");
    const int rows = 1 + (box.height / 2 - 1) / 2 * 2;
    draw_trend(reviews, count, SB_AIMING, tui_cut_top(&box, rows));
    tui_cut_top(&box, box.height > rows);
    draw_trend(reviews, count, SB_HIDING, tui_cut_top(&box, rows));
}

/* Without memory, the games that are left stay unreviewed. */
static bool review_games(const void *context, int selected) {
    const record *work = context;
    const char *person = work->results[selected].person;
    sb_review reviews[SB_TREND_GAMES];
    int awaited = 0;
    if (sb_trend_step(work->trend, person, NULL) == SB_OK) {
        sb_trend_list(work->trend, person, reviews, &awaited);
    }
    return awaited > 0;
}

static void draw_banner(const void *context, int selected, tui_box *box) {
    const record *work = context;
    tui_box room = tui_cut_top(box, BANNER_ROWS);
    tui_cut_top(&room, 1);
    tui_cut_bottom(&room, 1);
    const int width = tui_min(tui_grid_width(MAP_SIDE, TUI_WIDE_CELL), room.width / 2);
    draw_trends(work, work->results[selected].person,
                (tui_box){room.y, room.x + 2, room.height, room.width - width - 4});
    sb_habits habits;
    sb_tally_habits(work->saved.rows, work->saved.row_count, work->results[selected].person,
                    &habits);
    if (habits.games > 0 && room.height > TUI_GRID_HEAD) {
        draw_habits(&habits, (tui_box){room.y, room.x + room.width - width, room.height, width});
    }
}

sb_status tui_show_record(sb_error *error) {
    record work = {0};
    sb_status status = tui_read_saved(&work.saved, error);
    if (status == SB_OK) {
        status = sb_tally_results(work.saved.rows, work.saved.row_count, &work.results, &work.count,
                                  error);
    }
    if (status == SB_OK) {
        status = sb_trend_new(os_platform(), &work.saved, &work.trend, error);
    }
    tui_list list = {.title = _("Your record"),
                     .draw_banner = draw_banner,
                     .banner_rows = BANNER_ROWS,
                     .only_shows = true,
                     .count = work.count,
                     .describe = describe,
                     .context = &work,
                     .work = review_games};
    if (status == SB_OK && list.count > 0) {
        tui_list_run(&list);
    } else if (status == SB_OK) {
        tui_page_tell(list.title, TUI_PLAIN, _("You have not yet finished a game."),
                      sb_buffer_string(&tui_note.text));
    }
    sb_trend_free(work.trend);
    free(work.results);
    sb_saved_games_free(&work.saved);
    return status;
}
