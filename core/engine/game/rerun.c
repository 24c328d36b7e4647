#include "game/rerun.h"

#include "game/session_state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What the script left to chance is taken from the file, so a better sampler breaks no old game. */
static bool agrees(const sb_move *proposed, const sb_move *recorded) {
    if (proposed->kind != recorded->kind) {
        return false;
    }
    switch (proposed->kind) {
    case SB_MOVE_PLACE:
        return sb_fleet_contains(&recorded->layout, &proposed->layout);
    case SB_MOVE_FIRE:
        return proposed->volley.count == recorded->volley.count &&
               memcmp(proposed->volley.cells, recorded->volley.cells,
                      (size_t)proposed->volley.count * sizeof(sb_cell)) == 0;
    case SB_MOVE_REVEAL:
        return proposed->revealed == SB_NO_CELL || proposed->revealed == recorded->revealed;
    case SB_MOVE_FORFEIT:
        return proposed->forfeit == recorded->forfeit;
    default:
        return true;
    }
}

static void describe(sb_buffer *out, const sb_move *action) {
    enum { LONGEST = 150 };
    const size_t start = out->size;
    sb_buffer_text(out, sb_move_words[action->kind]);
    if (action->kind == SB_MOVE_FORFEIT) {
        sb_buffer_printf(out, " %s", sb_forfeit_words[action->forfeit]);
    } else if (action->kind == SB_MOVE_REVEAL && action->revealed != SB_NO_CELL) {
        sb_buffer_printf(out, " %s", sb_cell_name(action->revealed).text);
    }
    const bool placing = action->kind == SB_MOVE_PLACE;
    const int count = placing                        ? sb_fleet_piece_count(&action->layout)
                      : action->kind == SB_MOVE_FIRE ? action->volley.count
                                                     : 0;
    for (int i = 0; i < count; i++) {
        if (out->size - start > LONGEST) {
            sb_buffer_text(out, " ...");
            return;
        }
        const sb_piece piece =
            placing ? sb_fleet_piece(&action->layout, i) : sb_one_cell(action->volley.cells[i]);
        sb_buffer_printf(out, "%s %s", placing && i == action->layout.ship_count ? " mines" : "",
                         sb_piece_name(piece).text);
    }
}

static sb_status note_difference(const sb_session *session, const sb_move *proposed,
                                 const sb_move *recorded, long line, sb_rerun *rerun,
                                 sb_error *error) {
    const bool out_of_budget =
        recorded->kind == SB_MOVE_FORFEIT &&
        (recorded->forfeit == SB_FORFEIT_BUDGET || recorded->forfeit == SB_FORFEIT_MEMORY);
    const bool timed_out = session->players[recorded->seat]->timed_out;
    rerun->outcome = out_of_budget ? SB_RERUN_FORFEIT_ACCEPTED
                     : timed_out   ? SB_RERUN_IMPOSSIBLE
                                   : SB_RERUN_DIFFERS;
    rerun->event = sb_referee_event_count(&session->game) + 1;
    sb_buffer text = {0};
    sb_buffer_printf(&text, "event %d: in the file %s ", rerun->event,
                     sb_seat_words[recorded->seat]);
    describe(&text, recorded);
    sb_buffer_printf(&text, ", but the script '%.64s' ",
                     session->header.players[recorded->seat].name);
    if (timed_out && !out_of_budget) {
        sb_buffer_text(&text, "was stopped for taking too long, so nothing can be compared");
    } else {
        describe(&text, proposed);
    }
    if (out_of_budget) {
        sb_buffer_text(&text,
                       "; the forfeit is accepted, as counts can differ between Lua releases");
    } else if (proposed->kind == SB_MOVE_FORFEIT) {
        const char *report = session->players[recorded->seat]->report.text;
        sb_buffer_printf(&text, " (%.*s)", (int)strcspn(report, "\n"), report);
    }
    sb_error_set(&rerun->note, SB_INVALID, line, 0, "%s", sb_buffer_string(&text));
    const sb_status status = sb_buffer_status(&text, error);
    sb_buffer_free(&text);
    return status;
}

/* Whether a script chose this event. The rest are made for it. */
static bool is_scripts_choice(const sb_session *session, const sb_move *move) {
    return session->players[move->seat] && move->kind != SB_MOVE_SHOW &&
           !(move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_UNPROVEN);
}

/* Takes the session through event `index` of `game`. `rerun` is NULL to compare nothing. */
static sb_status play_along(sb_session *session, const sb_referee *game, int index, long line,
                            sb_rerun *rerun, sb_error *error) {
    sb_played_move recorded;
    sb_referee_event(game, index, &recorded);
    sb_move *action = &recorded.action;
    const sb_view view = sb_referee_view(&session->game, action->seat);
    if (is_scripts_choice(session, action) && view.turn != view.seat) {
        /* Format 2 lets a seat resign out of turn, but no script does. */
        if (rerun) {
            rerun->outcome = SB_RERUN_DIFFERS;
            rerun->event = index + 1;
            sb_error_set(&rerun->note, SB_INVALID, line, 0,
                         "event %d: in the file %s resigns, but the script was not to act",
                         index + 1, sb_seat_words[view.seat]);
        }
    } else if (is_scripts_choice(session, action)) {
        /* Only completing a fleet shows whether the script left room for the rest of it. */
        sb_move proposed;
        SB_TRY(sb_session_decide(session, view.seat, action->kind == SB_MOVE_FORFEIT, &proposed,
                                 error));
        if (action->secrecy != SB_RECORDED) {
            action->layout = session->secrets[view.seat].fleet;
        }
        if (rerun && !agrees(&proposed, action)) {
            SB_TRY(note_difference(session, &proposed, action, line, rerun, error));
        }
    }
    sb_refusal refusal;
    return rerun && rerun->outcome >= SB_RERUN_DIFFERS
               ? SB_OK
               : sb_session_accept(session, action, recorded.shots, &refusal, error);
}

sb_status sb_session_rewind(sb_session *session, int events, sb_error *error) {
    session->rewound = true;
    if (!session->players[SB_SEAT_A] && !session->players[SB_SEAT_B] && !session->resting) {
        sb_referee_rewind(&session->game, events, &session->game);
        return SB_OK;
    }
    sb_referee *later = malloc(sizeof *later);
    if (!later) {
        return sb_fail_memory(error);
    }
    *later = session->game;
    sb_status status = sb_session_restart(session, error);
    for (int i = 0; status == SB_OK && i < events; i++) {
        status = play_along(session, later, i, 0, NULL, error);
    }
    free(later);
    return status;
}

sb_status sb_session_wake(sb_session *session, sb_error *error) {
    if (!session->resting) {
        return SB_OK;
    }
    const bool rewound = session->rewound;
    SB_TRY(sb_session_rewind(session, sb_referee_event_count(&session->game), error));
    session->rewound = rewound;
    return SB_OK;
}

/* A script needs its own fleet. A sealed one is held here, or else known from its showing. */
static sb_status hold_secrets(sb_session *session, const sb_referee *game,
                              const sb_following *following, sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_secrecy secrecy = game->position.secrecy[seat];
        if (following->secrets[seat] && secrecy == SB_SEALED) {
            sb_session_hold_secret(session, seat, following->secrets[seat]);
        } else if (session->players[seat] && secrecy == SB_SEALED && game->position.shown[seat]) {
            sb_session_hold_secret(session, seat,
                                   &(sb_secret){game->fleets[seat], game->salts[seat]});
        } else if (session->players[seat] && secrecy != SB_RECORDED) {
            return sb_fail(error, SB_INVALID,
                           "the script '%s' cannot be run, as it has not shown a sealed fleet",
                           session->header.players[seat].name);
        }
    }
    return SB_OK;
}

static sb_status check_runnable(const sb_header *header, sb_budget allowed, sb_error *error) {
    for (int seat = 0; seat < 2; seat++) {
        const sb_entrant *entrant = &header->players[seat];
        if (!entrant->scripted) {
            continue;
        }
        if (!header->has_seed) {
            return sb_fail(error, SB_INVALID, "the game has no seed, so its scripts cannot be run");
        }
        if (entrant->budget.instructions > allowed.instructions ||
            entrant->budget.memory > allowed.memory) {
            return sb_fail(error, SB_LIMIT,
                           "the script '%s' asks for a larger budget than is allowed; to allow it, "
                           "add --instructions %" PRIu64 " --memory %" PRIu64,
                           entrant->name, entrant->budget.instructions, entrant->budget.memory);
        }
    }
    return SB_OK;
}

sb_status sb_session_follow(const sb_record *record, const sb_following *following,
                            const sb_services *services, sb_session **session, sb_rerun *rerun,
                            sb_error *error) {
    *session = NULL;
    *rerun = (sb_rerun){.outcome = SB_RERUN_MISSING_SOURCE};
    sb_header header = record->header;
    sb_session *made = NULL;
    sb_status status = sb_sources_add_game(following->sources, &header, &rerun->note);
    if (status == SB_OK) {
        status = sb_sources_supply(following->sources, &header, &rerun->note);
    }
    if (status == SB_OK) {
        rerun->outcome = SB_RERUN_IMPOSSIBLE;
        status = check_runnable(&header, following->allowed, &rerun->note);
    }
    if (status == SB_OK) {
        status = sb_session_new(&header, services, &made, &rerun->note);
    }
    if (status == SB_OK) {
        status = hold_secrets(made, &record->game, following, &rerun->note);
    }
    if (status != SB_OK) {
        sb_session_free(made);
        rerun->note.line = record->first_line;
        return status == SB_NO_MEMORY ? sb_fail_memory(error) : SB_OK;
    }
    if (following->lazily) {
        sb_session_rest(made);
    }
    const bool scripted = header.players[SB_SEAT_A].scripted || header.players[SB_SEAT_B].scripted;
    const int events = sb_referee_event_count(&record->game);
    rerun->outcome = scripted ? SB_RERUN_SAME : SB_RERUN_NO_SCRIPTS;
    for (int i = 0; status == SB_OK && rerun->outcome < SB_RERUN_DIFFERS && i < events; i++) {
        status = play_along(made, &record->game, i, record->event_lines[i], rerun, error);
        if (following->progress.report) {
            following->progress.report(following->progress.context, i + 1, events);
        }
    }
    if (status == SB_OK && rerun->outcome < SB_RERUN_DIFFERS) {
        *session = made;
    } else {
        sb_session_free(made);
    }
    return status;
}

sb_status sb_rerun_game(const sb_record *record, sb_sources *sources, const sb_services *services,
                        sb_budget allowed, sb_rerun *rerun, sb_error *error) {
    sb_session *session = NULL;
    const sb_following following = {.sources = sources, .allowed = allowed};
    const sb_status status =
        sb_session_follow(record, &following, services, &session, rerun, error);
    sb_session_free(session);
    return status;
}
