#include "tui/menu/saved.h"

#include "console/locale.h"
#include "game/resume.h"
#include "game/saved_games.h"
#include "text/story.h"
#include "text/text.h"
#include "tui/game/play.h"
#include "tui/game/screen.h"
#include "tui/review/replay.h"
#include "tui/widgets/field.h"
#include "tui/widgets/files.h"
#include "tui/widgets/list.h"

#include <stdlib.h>
#include <string.h>

/* A person against a script or a sheet of paper; else TEXT_NOBODY. */
static int only_person(const sb_saved_game *game) {
    const sb_saved_seat *seats = game->seats;
    if (seats[0].scripted != seats[1].scripted) {
        return seats[0].scripted;
    }
    return seats[0].scripted || seats[0].recorded == seats[1].recorded ? TEXT_NOBODY
                                                                       : seats[1].recorded;
}

static void tell_outcome(sb_buffer *out, const sb_saved_game *game, const text_players *players) {
    if (!game->finished) {
        sb_buffer_printf(out, text_plural("%d shot", "%d shots", game->shots), game->shots);
    } else if (game->drawn) {
        sb_buffer_text(out, _("draw"));
    } else if (players->you != TEXT_NOBODY) {
        sb_buffer_text(out, (int)game->winner == players->you ? _("won") : _("lost"));
    } else {
        sb_buffer_printf(out, _("%s wins"), players->names[game->winner]);
    }
}

/* The saved games, then a file. */
static void describe_game(const void *context, int index, tui_row *row) {
    const sb_saved_games *saved = context;
    if (index == saved->count) {
        sb_buffer_text(&row->label, _("From a file..."));
        sb_buffer_text(&row->detail, index == 0 ? _("There are no such saved games yet.") : "");
        return;
    }
    const sb_saved_game *game = &saved->games[index];
    const text_players players =
        text_players_of(game->seats[0].name, game->seats[1].name, only_person(game));
    sb_named_rules variant = {0};
    memcpy(variant.name, game->variant, sizeof variant.name);
    char date[32] = "";
    struct tm local;
    if (localtime_r(&game->changed, &local)) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    }
    if (players.you != TEXT_NOBODY) {
        sb_buffer_printf(&row->label, "%s  %s", date,
                         players.names[sb_other_seat((sb_seat)players.you)]);
    } else {
        sb_buffer_printf(&row->label, "%s  %s, %s", date, players.names[0], players.names[1]);
    }
    tell_outcome(&row->value, game, &players);
    sb_buffer_printf(&row->value, ", %s", text_variant_name(&variant).text);
    console_decode(&row->detail, game->path);
}

void tui_warn_of_faults(const sb_saved_games *saved, tui_note *note) {
    if (saved->faults > 0) {
        sb_buffer_printf(tui_note_start(note, TUI_WARNING),
                         _("Saved games left out because they cannot be read: %d."), saved->faults);
    }
}

static tui_list list_games(const char *title, const sb_saved_games *saved) {
    tui_list list = {
        .title = title, .count = saved->count + 1, .describe = describe_game, .context = saved};
    tui_warn_of_faults(saved, &list.note);
    return list;
}

static bool choose_game(tui_list *list, sb_buffer *path) {
    const sb_saved_games *saved = list->context;
    while (tui_list_run(list) == TUI_ENTER) {
        if (list->selected < saved->count) {
            sb_buffer_clear(path);
            sb_buffer_text(path, saved->games[list->selected].path);
            return true;
        }
        if (tui_choose_file(list->title, TUI_YAML_FILE, path)) {
            return true;
        }
    }
    return false;
}

static void keep_unfinished(sb_saved_games *saved) {
    int kept = 0;
    for (int i = 0; i < saved->count; i++) {
        if (saved->games[i].last && !saved->games[i].finished) {
            saved->games[kept++] = saved->games[i];
        }
    }
    saved->count = kept;
}

static void show_progress(void *context, int done, int total) {
    (void)context;
    sb_buffer text = {0};
    sb_buffer_printf(&text, _("The opponent is going through the game again: move %d of %d."), done,
                     total);
    tui_box body = tui_column(tui_frame(_("Continue a saved game"), "", &(tui_keys){0}));
    tui_flow(&body, TUI_PLAIN, sb_buffer_string(&text));
    tui_show();
    sb_buffer_free(&text);
}

static sb_status resume(const char *path, const sb_services *services, sb_resumed *resumed,
                        sb_error *error) {
    sb_resume_options options = {
        .path = path, .allowed = SB_DEFAULT_BUDGET, .progress = {show_progress, NULL}};
    SB_TRY(sb_fresh_seed(&options.seed, error));
    return sb_resume(&options, services, resumed, error);
}

/* The menu has no link to give a seat that is on another machine. */
static sb_status play_resumed(const sb_resumed *resumed, tui_note *note, sb_buffer *farewell,
                              sb_error *error) {
    sb_controller *controller = NULL;
    sb_status status = sb_controller_new(resumed->session, &(sb_seating){0}, &controller, error);
    if (status == SB_OK && tui_has_role(controller, SB_ROLE_REMOTE)) {
        sb_buffer_text(
            tui_note_start(note, TUI_BAD),
            _("This game is played through a server. Go on with: seabattle play --resume FILE"));
    } else if (status == SB_OK) {
        status = tui_run_game(controller, tui_resume_notice(resumed), farewell, error);
    }
    sb_controller_free(controller);
    return status;
}

sb_status tui_continue_saved(const sb_services *services, sb_buffer *farewell, sb_error *error) {
    sb_saved_games saved;
    sb_status status = sb_saved_games_read(&saved, tui_leaving, error);
    keep_unfinished(&saved);
    tui_list list = list_games(_("Continue a saved game"), &saved);
    sb_buffer path = {0};
    bool played = false;
    while (status == SB_OK && !played && choose_game(&list, &path)) {
        sb_resumed resumed = {0};
        sb_error fault;
        if (resume(sb_buffer_string(&path), services, &resumed, &fault) == SB_OK) {
            status = play_resumed(&resumed, &list.note, farewell, error);
            played = list.note.text.size == 0;
        } else {
            tui_note_error(&list.note, sb_buffer_string(&path), &fault);
        }
    }
    sb_buffer_free(&path);
    tui_list_free(&list);
    sb_saved_games_free(&saved);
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
                        "", typed, sizeof typed)) {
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
    sb_saved_games saved;
    const sb_status status = sb_saved_games_read(&saved, tui_leaving, error);
    tui_list list = list_games(_("Watch a replay"), &saved);
    sb_buffer path = {0};
    while (status == SB_OK && choose_game(&list, &path)) {
        const char *file = sb_buffer_string(&path);
        const long number = list.selected < saved.count ? saved.games[list.selected].number
                                                        : choose_number(list.title, file);
        sb_error fault;
        if (number > 0 && watch(file, number, &fault) != SB_OK) {
            tui_note_error(&list.note, file, &fault);
        }
    }
    sb_buffer_free(&path);
    tui_list_free(&list);
    sb_saved_games_free(&saved);
    return status;
}
