#include "play/session_state.h"

#include "base/utf8.h"
#include "rules/ruleset.h"

#include <stdlib.h>
#include <string.h>

static sb_status launch_script(sb_session *session, sb_seat seat, sb_error *error) {
    sb_entrant *entrant = &session->header.players[seat];
    sb_buffer *copy = &session->sources[seat];
    sb_buffer_add(copy, entrant->source.text, entrant->source.size);
    sb_buffer_add(copy, "", 1);
    sb_buffer_text(copy, entrant->source.label ? entrant->source.label : entrant->name);
    SB_TRY(sb_buffer_status(copy, error));
    entrant->source.text = copy->bytes;
    entrant->source.label = copy->bytes + entrant->source.size + 1;

    const sb_launch launch = {
        .source = entrant->source,
        .api = entrant->api,
        .budget = entrant->budget,
        .rules = &session->game.position.rules,
        .seat = seat,
        .script_random = sb_stream(session->header.seed, seat, SB_FOR_SCRIPT, 0),
        .helper_random = sb_stream(session->header.seed, seat, SB_FOR_HELPERS, 0),
        .log = session->services->log,
    };
    sb_engine *engine = session->services->engine;
    return engine->launch(engine, &launch, &session->players[seat], error);
}

sb_status sb_session_new(const sb_header *header, const sb_services *services, sb_session **session,
                         sb_error *error) {
    *session = NULL;
    SB_TRY(sb_ruleset_check(&header->variant.rules, error));
    sb_session *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    memset(made, 0, offsetof(sb_session, game));
    made->header = *header;
    made->services = services;
    sb_referee_start(&made->game, &header->variant.rules, (sb_terms){0});
    for (int seat = 0; seat < 2; seat++) {
        const sb_status status =
            header->players[seat].scripted ? launch_script(made, (sb_seat)seat, error) : SB_OK;
        if (status != SB_OK) {
            sb_session_free(made);
            return status;
        }
    }
    *session = made;
    return SB_OK;
}

void sb_session_free(sb_session *session) {
    if (!session) {
        return;
    }
    for (int seat = 0; seat < 2; seat++) {
        if (session->players[seat]) {
            session->players[seat]->free(session->players[seat]);
        }
        sb_buffer_free(&session->sources[seat]);
    }
    sb_save_file_close(session->file);
    free(session);
}

void sb_session_make_one_sided(sb_session *session) {
    session->game.position.terms.one_sided = true;
}

const sb_header *sb_session_header(const sb_session *session) {
    return &session->header;
}

const sb_referee *sb_session_game(const sb_session *session) {
    return &session->game;
}

const sb_player *sb_session_player(const sb_session *session, sb_seat seat) {
    return session->players[seat];
}

bool sb_session_awaits_script(const sb_session *session) {
    return session->game.position.phase != SB_OVER && session->players[session->game.position.turn];
}

sb_random sb_session_stream(const sb_session *session, sb_purpose purpose) {
    const sb_log *log = &session->game.position.log;
    /* Hints are left out of the count, so that taking one changes nothing after it. */
    const uint64_t moves = (uint64_t)(log->entry_count - log->hint_count);
    const uint64_t index = purpose == SB_FOR_PLACEMENT ? session->draws : moves;
    return sb_stream(session->header.seed, session->game.position.turn, purpose, index);
}

sb_status sb_session_complete(sb_session *session, const sb_fleet *kept, sb_fleet *layout,
                              sb_error *error) {
    const sb_placement placement = {.rules = &session->game.position.rules, .kept = *kept};
    sb_refusal refusal;
    if (!sb_fleet_check_part(placement.rules, kept, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    sb_random random = sb_session_stream(session, SB_FOR_PLACEMENT);
    session->draws++;
    const sb_placer *placer = &session->services->placer;
    return placer->complete(placer->context, &placement, &random, layout, error);
}

sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error) {
    SB_TRY(sb_referee_apply(&session->game, action, NULL, error));
    session->draws = 0;
    return sb_session_save(session, error);
}

/* SB_ILLEGAL is the script's fault; any other failure is not. */
static sb_status vet(sb_session *session, const sb_view *view, bool fill_in, sb_move *action,
                     sb_error *error) {
    sb_refusal refusal;
    if (action->kind == SB_MOVE_REVEAL && view->phase == SB_REVEALING &&
        action->revealed == SB_NO_CELL) {
        if (fill_in) {
            sb_cell cells[SB_MAX_CELLS];
            sb_random random = sb_session_stream(session, SB_FOR_REVEAL);
            action->revealed = cells[sb_random_below(&random, sb_view_revealable(view, cells))];
        }
        return SB_OK;
    }
    if (action->kind != SB_MOVE_PLACE || view->phase != SB_PLACING) {
        return sb_view_check(view, action, &refusal) ? SB_OK : sb_refusal_fail(&refusal, error);
    }
    if (!sb_fleet_check_part(view->rules, &action->layout, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    const int chosen = sb_fleet_piece_count(&action->layout);
    if (!fill_in || chosen == view->rules->ship_count + view->rules->mine_count) {
        return SB_OK;
    }
    const sb_status status = sb_session_complete(session, &action->layout, &action->layout, error);
    return chosen > 0 && (status == SB_INVALID || status == SB_LIMIT) ? SB_ILLEGAL : status;
}

sb_status sb_session_decide(sb_session *session, bool fill_in, sb_move *action, sb_error *error) {
    const sb_view view = sb_referee_view(&session->game, session->game.position.turn);
    sb_player *player = session->players[view.seat];
    sb_move_start(action, SB_MOVE_PLACE, view.seat);
    SB_TRY(player->act(player, &view, action, error));
    action->seat = view.seat;
    sb_error cause;
    const sb_status status = vet(session, &view, fill_in, action, &cause);
    if (status == SB_ILLEGAL) {
        char label[1024];
        sb_printable(session->header.players[view.seat].source.label, label, sizeof label);
        snprintf(player->report.text, sizeof player->report.text, "%s: %s", label, cause.message);
        action->kind = SB_MOVE_FORFEIT;
        action->forfeit = SB_FORFEIT_ILLEGAL;
        return SB_OK;
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s", cause.message);
}

sb_status sb_session_step(sb_session *session, sb_error *error) {
    sb_move action;
    SB_TRY(sb_session_decide(session, true, &action, error));
    return sb_session_submit(session, &action, error);
}

sb_status sb_session_run(sb_session *session, sb_error *error) {
    while (sb_session_awaits_script(session)) {
        SB_TRY(sb_session_step(session, error));
    }
    return SB_OK;
}
