/* Continuing or watching a saved game. */
#include "tui/menu/menu.h"

#include "console/notices.h"
#include "os/files.h"
#include "tui/review/review.h"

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

static const char *outcome_of(const sb_saved_game *game, const text_players *players) {
    if (!game->finished) {
        return console_format(text_plural("%d shot", "%d shots", game->shots), game->shots);
    }
    if (game->result > SB_B_WINS) {
        return game->result == SB_DRAW ? _("draw") : _("called off");
    }
    return players->you == TEXT_NOBODY ? console_format(_("%s wins"), players->names[game->result])
           : players->you == (int)game->result ? _("won")
                                               : _("lost");
}

/* The saved games, then a file. */
static tui_row describe_game(const void *context, int index) {
    const sb_saved_games *saved = context;
    if (index == saved->count) {
        return (tui_row){_("From a file..."),
                         .detail = index == 0 ? _("There are no such saved games yet.") : ""};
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
    return (tui_row){
        players.you == TEXT_NOBODY
            ? console_format("%s  %s, %s", date, players.names[0], players.names[1])
            : console_format("%s  %s", date, players.names[!players.you]),
        console_format("%s, %s", outcome_of(game, &players), text_variant_name(&variant).text),
        .detail = CONSOLE_TOLD(console_decode, game->path)};
}

sb_status tui_read_saved(sb_saved_games *saved, sb_error *error) {
    SB_TRY(sb_list_saved_games(os_platform(), saved, tui_leaving, error));
    tui_note_say(TUI_WARNING,
                 saved->faults > 0
                     ? console_format(_("Saved games left out because they cannot be read: %d."),
                                      saved->faults)
                     : "");
    return SB_OK;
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
    tui_box body = tui_column(tui_frame(_("Continue a saved game"), "", &(tui_keys){0}));
    tui_flow(&body, TUI_PLAIN,
             console_format(_("The opponent is going through the game again: move %d of %d."), done,
                            total));
    tui_show();
}

/* The menu has no link to give a seat that is on another machine. */
static sb_status resume(const char *path, const sb_services *services, sb_resumed *resumed,
                        sb_controller **controller, sb_error *error) {
    sb_resume_options options = {.path = path,
                                 .allowed = SB_DEFAULT_BUDGET,
                                 .progress = {show_progress, NULL},
                                 .approve = console_refuse_sealed};
    if (client_has_seat(path)) {
        return sb_fail(
            error, SB_INVALID, "%s",
            _("This game is played through a server. Go on with: seabattle play --resume FILE"));
    }
    SB_TRY(os_platform()->random(os_platform(), &options.seed, sizeof options.seed, error));
    SB_TRY(sb_resume(&options, services, resumed, error));
    return sb_controller_new(resumed->session, &(sb_seating){0}, controller, error);
}

/* `game` is NULL for all the games of a file. */
static sb_status watch(const char *path, const sb_saved_game *game, sb_error *error) {
    sb_auto_record *record = NULL;
    SB_TRY(sb_load_stored_game(os_platform(), path, game ? game->number : 1, &record, error));
    return tui_watch(record, path, game ? 0 : console_count_games(path), error);
}

sb_status tui_choose_saved(const sb_services *services, sb_error *error) {
    sb_saved_games saved;
    sb_status status = tui_read_saved(&saved, error);
    if (services) {
        keep_unfinished(&saved);
    }
    tui_list list = {.title = services ? _("Continue a saved game") : _("Watch a replay"),
                     .count = saved.count + 1,
                     .describe = describe_game,
                     .context = &saved};
    sb_controller *controller = NULL;
    sb_resumed resumed = {0};
    char path[PATH_MAX];
    while (status == SB_OK && !controller && tui_list_run(&list) == TUI_ENTER) {
        const sb_saved_game *game =
            list.selected < saved.count ? &saved.games[list.selected] : NULL;
        const char *file = game ? game->path : tui_choose_file(list.title, TUI_YAML_FILE);
        snprintf(path, sizeof path, "%s", file ? file : "");
        if (file && (services ? resume(path, services, &resumed, &controller, error)
                              : watch(path, game, error)) != SB_OK) {
            tui_note_error(path, error);
        }
    }
    sb_saved_games_free(&saved);
    status = controller ? tui_run_game(controller, NULL, &resumed, error) : status;
    sb_controller_free(controller);
    return status;
}
