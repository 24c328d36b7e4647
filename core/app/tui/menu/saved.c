#include "tui/menu/saved.h"

#include "play/load.h"
#include "play/resume.h"
#include "text/figures.h"
#include "text/terminal.h"
#include "text/text.h"
#include "tui/game/play.h"
#include "tui/menu/history.h"
#include "tui/review/replay.h"
#include "tui/widgets/field.h"
#include "tui/widgets/files.h"
#include "tui/widgets/list.h"
#include "tui/widgets/page.h"

#include <stdlib.h>

static void tell_outcome(sb_buffer *out, const tui_saved_game *game) {
    if (game->status != SB_REPLAY_FINISHED) {
        sb_buffer_printf(out, text_plural("%d shot", "%d shots", game->shots), game->shots);
    } else if (game->players.you != TEXT_NOBODY) {
        sb_buffer_text(out, (int)game->winner == game->players.you ? _("won") : _("lost"));
    } else {
        sb_buffer_printf(out, _("%s wins"), game->players.names[game->winner]);
    }
}

/* The history's games, then a file. */
static void describe_game(const void *context, int index, tui_row *row) {
    const tui_history *history = context;
    if (index == history->count) {
        sb_buffer_text(&row->label, _("From a file..."));
        sb_buffer_text(&row->detail, index == 0 ? _("There are no such saved games yet.") : "");
        return;
    }
    const tui_saved_game *game = &history->games[index];
    char date[32] = "";
    struct tm local;
    if (localtime_r(&game->changed, &local)) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    }
    if (game->players.you != TEXT_NOBODY) {
        sb_buffer_printf(&row->label, "%s  %s", date,
                         game->players.names[sb_other_seat((sb_seat)game->players.you)]);
    } else {
        sb_buffer_printf(&row->label, "%s  %s, %s", date, game->players.names[0],
                         game->players.names[1]);
    }
    tell_outcome(&row->value, game);
    sb_buffer_printf(&row->value, ", %s", game->variant);
    text_from_terminal(&row->detail, game->path);
}

static void warn_of_faults(const tui_history *history, tui_note *note) {
    if (history->faults > 0) {
        sb_buffer_printf(tui_note_start(note, TUI_WARNING),
                         _("Saved games left out because they cannot be read: %d."),
                         history->faults);
    }
}

static tui_list list_games(const char *title, const tui_history *history) {
    tui_list list = {
        .title = title, .count = history->count + 1, .describe = describe_game, .context = history};
    warn_of_faults(history, &list.note);
    return list;
}

static bool choose_game(tui_list *list, sb_buffer *path) {
    const tui_history *history = list->context;
    while (tui_list_run(list) == TUI_ENTER) {
        if (list->selected < history->count) {
            sb_buffer_clear(path);
            sb_buffer_text(path, history->games[list->selected].path);
            return true;
        }
        if (tui_choose_file(list->title, TUI_YAML_FILE, path)) {
            return true;
        }
    }
    return false;
}

static void keep_unfinished(tui_history *history) {
    int kept = 0;
    for (int i = 0; i < history->count; i++) {
        if (history->games[i].last && history->games[i].status != SB_REPLAY_FINISHED) {
            history->games[kept++] = history->games[i];
        }
    }
    history->count = kept;
}

static sb_status resume(const char *path, const sb_services *services, sb_resumed *resumed,
                        sb_error *error) {
    sb_resume_options options = {.path = path, .allowed = SB_DEFAULT_BUDGET};
    SB_TRY(sb_fresh_seed(&options.seed, error));
    return sb_resume(&options, services, resumed, error);
}

static sb_status play_resumed(const sb_resumed *resumed, const sb_services *services,
                              sb_buffer *farewell, sb_error *error) {
    const tui_game game = {.session = resumed->session, .services = services, .resumed = resumed};
    const sb_status status = tui_run_game(&game, farewell, error);
    sb_session_free(resumed->session);
    return status;
}

sb_status tui_continue_saved(const sb_services *services, sb_buffer *farewell, sb_error *error) {
    tui_history history;
    sb_status status = tui_history_read(&history, error);
    keep_unfinished(&history);
    tui_list list = list_games(_("Continue a saved game"), &history);
    sb_buffer path = {0};
    sb_resumed resumed = {0};
    while (status == SB_OK && !resumed.session && choose_game(&list, &path)) {
        sb_error fault;
        if (resume(sb_buffer_string(&path), services, &resumed, &fault) == SB_OK) {
            status = play_resumed(&resumed, services, farewell, error);
        } else {
            tui_note_error(&list.note, sb_buffer_string(&path), &fault);
        }
    }
    sb_buffer_free(&path);
    tui_list_free(&list);
    tui_history_free(&history);
    return status;
}

/* Asks only if the file holds several games. 0 if the person backs out. */
static long choose_number(const char *title, const char *path) {
    sb_record *second = NULL;
    if (sb_load_game(path, 2, NULL, &second, NULL) != SB_OK) {
        return 1;
    }
    sb_record_free(second);
    char typed[10] = "1";
    while (tui_ask_text(title, _("This file holds several games. Type the number of one, from 1."),
                        typed, sizeof typed)) {
        char *end = NULL;
        const long number = strtol(typed, &end, 10);
        if (number > 0 && !*end) {
            return number;
        }
    }
    return 0;
}

static sb_status watch(const char *path, long number, sb_error *error) {
    sb_record *record = NULL;
    SB_TRY(sb_load_game(path, number, NULL, &record, error));
    const sb_status status = tui_watch(record, error);
    sb_record_free(record);
    return status;
}

sb_status tui_watch_saved(sb_error *error) {
    tui_history history;
    const sb_status status = tui_history_read(&history, error);
    tui_list list = list_games(_("Watch a replay"), &history);
    sb_buffer path = {0};
    while (status == SB_OK && choose_game(&list, &path)) {
        const char *file = sb_buffer_string(&path);
        const long number = list.selected < history.count ? history.games[list.selected].number
                                                          : choose_number(list.title, file);
        sb_error fault;
        if (number > 0 && watch(file, number, &fault) != SB_OK) {
            tui_note_error(&list.note, file, &fault);
        }
    }
    sb_buffer_free(&path);
    tui_list_free(&list);
    tui_history_free(&history);
    return status;
}

static void describe_tally(const void *context, int index, tui_row *row) {
    enum { BAR = 10 };
    const tui_tally *tally = (const tui_tally *)context + index;
    const double share = (double)tally->won / (tally->won + tally->lost);
    sb_buffer_text(&row->label, tally->opponent);
    for (int i = 0; i < BAR; i++) {
        sb_buffer_text(&row->value,
                       i + 0.5 < share * BAR ? tui_glyph("■", "#") : tui_glyph("·", "."));
    }
    sb_buffer_printf(&row->value, " %4s  ", text_percent(share, true).text);
    sb_buffer_printf(&row->value, _("won %d, lost %d"), tally->won, tally->lost);
    sb_buffer_text(&row->detail, _("From the finished games among your saved ones."));
}

sb_status tui_show_record(sb_error *error) {
    tui_history history;
    tui_tally *tallies = NULL;
    tui_list list = {.title = _("Your record"), .only_shows = true, .describe = describe_tally};
    sb_status status = tui_history_read(&history, error);
    if (status == SB_OK) {
        status = tui_history_tally(&history, &tallies, &list.count, error);
    }
    list.context = tallies;
    warn_of_faults(&history, &list.note);
    if (list.count > 0) {
        tui_list_run(&list);
    } else if (status == SB_OK) {
        tui_page page = {.title = list.title};
        tui_page_add(&page, TUI_PLAIN, _("You have not yet finished a game against an opponent."));
        tui_page_add(&page, TUI_WARNING, sb_buffer_string(&list.note.text));
        tui_page_read(&page);
    }
    free(tallies);
    tui_list_free(&list);
    tui_history_free(&history);
    return status;
}
