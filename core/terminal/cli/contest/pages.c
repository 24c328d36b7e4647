/* The published table, and a page for each player. They have no script. */
#include "cli/contest/publish.h"

#include "cli/contest/run.h"
#include "rules/names.h"
#include "text/review.h"
#include "text/text.h"
#include "text/words.h"

#include <inttypes.h>

static const sb_player_totals *totals_at(const cli_publication *all, int place) {
    return &all->ranking->totals->scores[all->ranking->order[place]];
}

static const uint64_t *games_between(const cli_publication *all, int place, int other) {
    const sb_ranking *ranking = all->ranking;
    return sb_totals_head_to_head(ranking->totals, ranking->order[place], ranking->order[other])
        ->games;
}

/* Anybody's text, between two pieces of markup. */
static void add(sb_buffer *page, const char *before, const char *text, const char *after) {
    sb_buffer_text(page, before);
    sb_html_text(page, text);
    sb_buffer_text(page, after);
}

static void begin_page(sb_buffer *page, const char *title) {
    sb_buffer_printf(page,
                     "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'self' file: 'unsafe-inline'; img-src data:\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<link rel=\"icon\" href=\"data:,\">\n"
                     "<link rel=\"stylesheet\" href=\"style.css\">\n",
                     text_language());
    add(page, "<title>", title, " · Seabattle</title>\n<main class=\"stack\">\n");
}

static void begin_section(sb_buffer *page, const char *heading, const char *note) {
    add(page, "<section class=\"card stack\">\n<h2>", heading, "</h2>\n");
    add(page, "<p class=\"note\">", note, "</p>\n");
}

static void add_player(sb_buffer *page, const cli_publication *all, int place) {
    sb_buffer_printf(page, "<th scope=\"row\"><span>%d</span> <a href=\"player-%d.html\">",
                     place + 1, place + 1);
    add(page, "<bdi>", totals_at(all, place)->name, "</bdi></a>");
}

static const char *record_heading(const cli_publication *all) {
    return all->ranking->has_draws ? _("Won–drawn–lost") : _("Won–lost");
}

/* ---- The table ---- */

static void add_rating(sb_buffer *page, const sb_rating *rating) {
    const long low = lround(floor(rating->low.value));
    const long high = lround(ceil(rating->high.value));
    if (rating->elo.known) {
        sb_buffer_printf(page, low == high ? "<td>0" : "<td>%+ld <small>%+ld … %+ld</small>",
                         lround(rating->elo.value), low, high);
    } else {
        sb_buffer_printf(page,
                         rating->low.known    ? "<td>≥ %+ld"
                         : rating->high.known ? "<td>≤ %+ld"
                                              : "<td>–",
                         rating->low.known ? low : high);
    }
}

/* The rows from `place` up to `end`. */
static void add_table(sb_buffer *page, const cli_publication *all, int place, int end) {
    sb_buffer_printf(page,
                     "<div class=\"wide\" tabindex=\"0\"><table class=\"scores\">\n"
                     "<tr><th>%s<th>%s<td><th>Elo<th>%s<th>%s\n",
                     _("Player"), C_("contest", "Score"), record_heading(all), _("Forfeits"));
    for (; place < end; place++) {
        const int player = all->ranking->order[place];
        const double share = 100 * all->ranking->scores[player].share.value;
        const double low = floor(100 * all->ranking->scores[player].low);
        const double high = ceil(100 * all->ranking->scores[player].high);
        uint64_t forfeits = 0;
        for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
            forfeits += totals_at(all, place)->forfeits[kind];
        }
        sb_buffer_text(page, "<tr>");
        add_player(page, all, place);
        sb_buffer_printf(page,
                         "<td>%s%% <small>%.0f–%.0f</small><td><div class=\"interval\" "
                         "style=\"--low:%.0f%%;--at:%.0f%%;--high:%.0f%%\"></div>",
                         text_tenths(share, true, false).text, low, high, low, share, high);
        add_rating(page, &all->ranking->ratings[player]);
        sb_buffer_text(page, "<td>");
        cli_add_record(page, all->ranking, totals_at(all, place)->games, "–");
        sb_buffer_printf(
            page,
            forfeits ? "<td><a class=\"lost\" href=\"player-%d.html#forfeits\">%" PRIu64 "</a>\n"
                     : "<td>0\n",
            place + 1, forfeits);
    }
    sb_buffer_text(page, "</table></div>\n");
}

static void add_cross_table(sb_buffer *page, const cli_publication *all) {
    const int count = all->ranking->totals->player_count;
    sb_buffer_text(page, "<div class=\"wide\" tabindex=\"0\"><table class=\"cross\">\n<tr><td>");
    for (int place = 0; place < count; place++) {
        add(page, "<th title=\"", totals_at(all, place)->name, "\">");
        sb_buffer_printf(page, "%d", place + 1);
    }
    for (int row = 0; row < count; row++) {
        sb_buffer_text(page, "\n<tr>");
        add_player(page, all, row);
        for (int column = 0; column < count; column++) {
            const uint64_t *games = games_between(all, row, column);
            if (sb_game_count(games) == 0) {
                sb_buffer_text(page, "<td>");
                continue;
            }
            const double share = 100 * sb_points(games) / (double)sb_game_count(games);
            sb_buffer_printf(
                page, "<td style=\"--share:%.0f%%\"><a href=\"player-%d.html#against-%d\" title=\"",
                share, row + 1, column + 1);
            add(page, "", totals_at(all, column)->name, ": ");
            cli_add_record(page, all->ranking, games, "–");
            sb_buffer_printf(page, "\">%.0f</a>", share);
        }
    }
    sb_buffer_text(page, "\n</table></div>\n");
}

void cli_write_index(sb_buffer *page, const cli_publication *all) {
    const sb_totals *totals = all->ranking->totals;
    begin_page(page, all->title);
    add(page, "<h1>", all->title, "</h1>\n<p>");
    sb_buffer_printf(page,
                     _("Players: %d. Games: %llu. Choose a name for its games and its review."),
                     totals->player_count, (unsigned long long)totals->games);
    begin_section(
        page, _("Standings"),
        /* xgettext:no-c-format */
        _("A win is a point, and a draw half. The small figures are 95% intervals: where two "
          "overlap, more games might change the order. 100 Elo ahead wins 64% of games."));
    add_table(page, all, 0, totals->player_count);
    sb_buffer_text(page, "</section>\n");
    begin_section(page, _("Each against each"),
                  _("The percent of the points that the row took from the column. Choose one for "
                    "those games."));
    add_cross_table(page, all);
    sb_buffer_text(page, "</section>\n</main>\n</html>\n");
}

/* ---- A player ---- */

/* One that the player forfeited in that way. */
static const cli_shown_game *find_forfeit(const cli_publication *all, int place, int kind) {
    const int player = cli_player_at(all, place);
    for (int other = 0; other < all->ranking->totals->player_count; other++) {
        for (const cli_shown_game *game = all->shown[player][cli_player_at(all, other)]; game;
             game = game->next) {
            if (sb_outcome_forfeit(&game->outcome, game->outcome.players[0] != player) == kind) {
                return game;
            }
        }
    }
    return NULL;
}

static void add_forfeits(sb_buffer *page, const cli_publication *all, int place) {
    int kinds = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        const cli_shown_game *game = find_forfeit(all, place, kind);
        if (!game) {
            continue;
        }
        if (kinds++ == 0) {
            add(page, "<section class=\"card stack\" id=\"forfeits\">\n<h2>", _("Forfeits"),
                "</h2>\n");
        }
        sb_buffer_printf(page,
                         "<p><b class=\"lost\">%" PRIu64
                         " ×</b> %s · <a href=\"viewer.html?%ld#%d\">%s</a></p>\n",
                         totals_at(all, place)->forfeits[kind],
                         text_forfeit_words((sb_forfeit)kind), game->number, game->events,
                         _("See one"));
        if (game->report.size > 0) {
            add(page, "<pre>", game->report.bytes, "</pre>\n");
        }
    }
    sb_buffer_text(page, kinds > 0 ? "</section>\n" : "");
}

static void add_map(sb_buffer *page, const cli_publication *all, const char *title,
                    const sb_review_sums *sums, const long *counts, long total) {
    long most = 1;
    long least = total;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        const bool is_on_grid = sb_cell_column((sb_cell)cell) < sums->width &&
                                sb_cell_row((sb_cell)cell) < sums->height;
        most = counts[cell] > most ? counts[cell] : most;
        least = is_on_grid && counts[cell] < least ? counts[cell] : least;
    }
    add(page, "<table class=\"map\">\n<caption>", title, "</caption>\n<tr><td>");
    for (int column = 0; column < sums->width; column++) {
        add(page, "<th>", text_column_name(&all->standings->variant.rules, column).text, "");
    }
    for (int row = 0; row < sums->height; row++) {
        sb_buffer_printf(page, "\n<tr><th>%d", row + 1);
        for (int column = 0; column < sums->width; column++) {
            const long count = counts[sb_cell_at(column, row)];
            sb_buffer_printf(page, "<td style=\"--heat:%ld%%\">%.0f",
                             100 * (count - least) / (most - least + 1),
                             100 * sb_ratio((double)count, (uint64_t)total).value);
        }
    }
    sb_buffer_text(page, "\n</table>\n");
}

static void add_review(sb_buffer *page, const sb_review_sums *sums) {
    static const sb_ledger_line lines[] = {SB_HIDING, SB_AIMING, SB_LUCK};
    char note[1024];
    snprintf(note, sizeof note,
             _("Shots gained in a game, with 95%% intervals. Hiding is beside a random fleet, and "
               "aiming beside the best shots. Games reviewed, drawn evenly from all its opponents: "
               "%ld."),
             sums->games);
    begin_section(page, _("Its review"), note);
    sb_buffer_text(page, "<dl class=\"figures\">");
    for (size_t i = 0; i < SB_COUNT_OF(lines); i++) {
        add(page, "<div><dt>", text_review_label((int)lines[i]), "</dt>");
        add(page, "<dd>", sb_sums_figure(sums, lines[i]).text, "</dd></div>");
    }
    sb_buffer_text(page, "</dl>\n");
    if (sums->costliest_count > 0) {
        add(page, "<h3>", _("Its costliest moves"), "</h3>\n<ul class=\"sentences\">\n");
    }
    for (const sb_costly_move *move = sums->costliest;
         move < sums->costliest + sums->costliest_count; move++) {
        sb_buffer_printf(page, "<li><a href=\"viewer.html?%ld#%d-heat\">", move->game, move->move);
        sb_buffer_printf(page, _("Game %ld, move %d"), move->game, move->move);
        add(page, "</a>: ", move->text, "\n");
    }
    if (sums->costliest_count > 0) {
        add(page, "</ul>\n<p class=\"note\">",
            _("To see what your next version does there, get this file:"),
            " <a href=\"games.yaml\" download>games.yaml</a></p>\n");
        sb_buffer_printf(page,
                         "<pre>seabattle bot ask mine.lua games.yaml --game %ld --move %d</pre>\n",
                         sums->costliest[0].game, sums->costliest[0].move);
    }
    sb_buffer_text(page, "</section>\n");
}

static void add_games(sb_buffer *page, const cli_publication *all, int place, int other) {
    static const char *const classes[] = {"lost", "drawn", "won"};
    static const char *const words[] = {NC_("game", "lost"), NC_("game", "drawn"),
                                        NC_("game", "won")};
    const int player = cli_player_at(all, place);
    sb_buffer_printf(page, "<tr id=\"against-%d\">", other + 1);
    add_player(page, all, other);
    sb_buffer_text(page, "<td>");
    cli_add_record(page, all->ranking, games_between(all, place, other), "–");
    sb_buffer_text(page, "<td class=\"games\">");
    for (int result = SB_WON; result >= SB_LOST; result--) {
        for (const cli_shown_game *game = all->shown[player][cli_player_at(all, other)]; game;
             game = game->next) {
            if (sb_half_points(&game->outcome, player) == result) {
                sb_buffer_printf(
                    page, "<a class=\"%s\" href=\"viewer.html?%ld\">%s <small>#%ld</small></a> ",
                    classes[result], game->number, text_translate_in("game", words[result]),
                    game->number);
            }
        }
    }
    sb_buffer_text(page, "\n");
}

void cli_write_player_page(sb_buffer *page, const cli_publication *all, int place) {
    const sb_review_sums *maps = &all->maps[cli_player_at(all, place)];
    begin_page(page, totals_at(all, place)->name);
    add(page, "<nav><a href=\"index.html\">← ", all->title, "</a></nav>\n");
    add(page, "<h1><bdi>", totals_at(all, place)->name, "</bdi></h1>\n<section class=\"card\">\n");
    add_table(page, all, place, place + 1);
    sb_buffer_text(page, "</section>\n");
    add_forfeits(page, all, place);
    add_review(page, &all->reviews[cli_player_at(all, place)]);
    begin_section(
        page, _("Its habits"),
        _("In percent of all its games. An enemy can learn any pattern that shows here."));
    sb_buffer_text(page, "<div class=\"maps\">\n");
    if (maps->fleets > 0) {
        add_map(page, all, _("Where its ships lay"), maps, maps->ships, maps->fleets);
    }
    add_map(page, all, _("Where its shots went"), maps, maps->shots, maps->mapped_games);
    sb_buffer_text(page, "</div>\n</section>\n");
    begin_section(page, _("Its games"),
                  _("A sample, with a win and a loss wherever there was one. Choose a game to step "
                    "through it."));
    sb_buffer_printf(page, "<table class=\"against\">\n<tr><th>%s<th>%s<td>\n", _("Against"),
                     record_heading(all));
    for (int other = 0; other < all->ranking->totals->player_count; other++) {
        if (sb_game_count(games_between(all, place, other)) > 0) {
            add_games(page, all, place, other);
        }
    }
    sb_buffer_text(page, "</table>\n</section>\n</main>\n</html>\n");
}
