#include "game/session_state.h"

#include "base/utf8.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

static sb_status copy_source(sb_session *session, sb_seat seat, sb_error *error) {
    sb_entrant *entrant = &session->header.players[seat];
    sb_buffer *copy = &session->sources[seat];
    const size_t memory_at = entrant->source.size + entrant->source.modules_size;
    bool has_memory = entrant->memory.bytes;
    sb_buffer_add(copy, entrant->source.text, memory_at);
    if (session->header.remembers) {
        SB_TRY(sb_memory_recall(&session->header, copy, &has_memory, error));
    } else if (has_memory) {
        sb_buffer_add(copy, entrant->memory.bytes, entrant->memory.size);
    }
    const size_t end = copy->size;
    sb_buffer_add(copy, "", 1);
    sb_buffer_text(copy, entrant->source.label ? entrant->source.label : entrant->name);
    SB_TRY(sb_buffer_status(copy, error));
    entrant->source.text = copy->bytes;
    entrant->source.label = copy->bytes + end + 1;
    entrant->memory = (sb_memory){has_memory ? copy->bytes + memory_at : NULL, end - memory_at};
    return SB_OK;
}

static sb_status launch_script(sb_session *session, sb_seat seat, sb_error *error) {
    const sb_entrant *entrant = &session->header.players[seat];
    const sb_launch launch = {
        .source = entrant->source,
        .api = entrant->api,
        .budget = entrant->budget,
        .rules = &session->game.position.rules,
        .seat = seat,
        .script_random = sb_stream(session->header.seed, seat, SB_FOR_SCRIPT, 0),
        .helper_random = sb_stream(session->header.seed, seat, SB_FOR_HELPERS, 0),
        .log = session->services->log,
        .options = entrant->options,
        .memory = entrant->memory,
    };
    sb_engine *engine = session->services->engine;
    return engine->launch(engine, &launch, &session->players[seat], error);
}

static void free_scripts(sb_session *session) {
    for (int seat = 0; seat < 2; seat++) {
        if (session->players[seat]) {
            session->players[seat]->free(session->players[seat]);
            session->players[seat] = NULL;
        }
    }
}

void sb_session_rest(sb_session *session) {
    session->resting = session->players[SB_SEAT_A] || session->players[SB_SEAT_B];
    free_scripts(session);
}

sb_status sb_session_restart(sb_session *session, sb_error *error) {
    free_scripts(session);
    session->resting = false;
    sb_referee_start(&session->game, &session->header.variant.rules,
                     (sb_terms){.format = sb_header_format(&session->header)});
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (session->header.players[seat].scripted) {
            SB_TRY(launch_script(session, seat, error));
        }
    }
    return SB_OK;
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
    made->header.notes = &made->notes;
    made->header.remembers &= sb_lone_script(header) >= 0 &&
                              header->players[sb_lone_script(header) == SB_SEAT_B].finishes;
    made->services = services;
    sb_status status = SB_OK;
    for (sb_seat seat = SB_SEAT_A; status == SB_OK && seat <= SB_SEAT_B; seat++) {
        status = header->players[seat].scripted ? copy_source(made, seat, error) : SB_OK;
    }
    status = status == SB_OK ? sb_session_restart(made, error) : status;
    if (status != SB_OK) {
        sb_session_free(made);
        return status;
    }
    *session = made;
    return SB_OK;
}

sb_status sb_session_again(const sb_session *session, sb_session **next, sb_error *error) {
    sb_header header = session->header;
    header.in_match = false;
    header.players[SB_SEAT_A].memory = header.players[SB_SEAT_B].memory = (sb_memory){0};
    SB_TRY(sb_fresh_seed(&header.seed, error));
    return sb_session_new(&header, session->services, next, error);
}

void sb_session_free(sb_session *session) {
    if (!session) {
        return;
    }
    free_scripts(session);
    sb_buffer_free(&session->sources[SB_SEAT_A]);
    sb_buffer_free(&session->sources[SB_SEAT_B]);
    sb_buffer_free(&session->heading);
    sb_buffer_free(&session->notes.list);
    sb_save_file_close(session->file);
    free(session);
}

void sb_session_move(sb_session *session, const sb_services *services) {
    session->services = services;
    for (int seat = 0; seat < 2; seat++) {
        if (session->players[seat]) {
            services->engine->adopt(services->engine, session->players[seat]);
        }
    }
}

void sb_session_unseed(sb_session *session, sb_seat seat) {
    session->unseeded[seat] = true;
}

void sb_session_hold_secret(sb_session *session, sb_seat seat, const sb_secret *secret) {
    session->secrets[seat] = *secret;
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

sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error) {
    if (session->unseeded[seat]) {
        return sb_fresh_bytes(random, sizeof *random, error);
    }
    const sb_log *log = &session->game.position.log;
    /* Hints are left out of the count, so that taking one changes nothing after it. */
    const uint64_t moves = (uint64_t)(log->entry_count - log->hint_count);
    const uint64_t index = purpose == SB_FOR_PLACEMENT ? session->draws : moves;
    *random = sb_stream(session->header.seed, seat, purpose, index);
    return SB_OK;
}

sb_status sb_session_complete(sb_session *session, sb_seat seat, const sb_fleet *kept,
                              sb_fleet *layout, sb_error *error) {
    const sb_placement placement = {.rules = &session->game.position.rules, .kept = *kept};
    sb_refusal refusal;
    if (!sb_fleet_check_part(placement.rules, kept, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    sb_random random;
    SB_TRY(sb_session_random(session, seat, SB_FOR_PLACEMENT, &random, error));
    session->draws++;
    const sb_placer *placer = &session->services->placer;
    return placer->complete(placer->context, &placement, &random, layout, error);
}

sb_status sb_session_choose_reveal(const sb_session *session, sb_seat seat, sb_cell *cell,
                                   sb_error *error) {
    const sb_view view = sb_referee_view(&session->game, seat);
    sb_cell cells[SB_MAX_CELLS];
    sb_random random;
    SB_TRY(sb_session_random(session, seat, SB_FOR_REVEAL, &random, error));
    *cell = cells[sb_random_below(&random, sb_view_revealable(&view, cells))];
    return SB_OK;
}

sb_status sb_session_accept(sb_session *session, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal, sb_error *error) {
    sb_referee *game = &session->game;
    const int events = sb_referee_event_count(game);
    sb_status status = sb_referee_accept(game, move, claims, refusal);
    if (status == SB_OK && move->kind == SB_MOVE_PLACE && move->secrecy == SB_SEALED) {
        const sb_secret *secret = &session->secrets[move->seat];
        if (secret->salt.hex[0] &&
            !sb_referee_confide(game, move->seat, &secret->fleet, &secret->salt, refusal)) {
            sb_referee_rewind(game, events, game);
            status = SB_ILLEGAL;
        }
    }
    if (status != SB_OK) {
        return status == SB_ILLEGAL ? sb_refusal_fail(refusal, error) : sb_fail_memory(error);
    }
    session->draws = 0;
    return SB_OK;
}

sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error) {
    sb_refusal refusal;
    SB_TRY(sb_session_accept(session, action, NULL, &refusal, error));
    return sb_session_save(session, error);
}

/* SB_ILLEGAL is the script's fault; any other failure is not. */
static sb_status vet(sb_session *session, const sb_view *view, bool fill_in, sb_move *action,
                     sb_error *error) {
    sb_refusal refusal;
    if (action->kind == SB_MOVE_REVEAL && view->phase == SB_REVEALING &&
        action->revealed == SB_NO_CELL) {
        return fill_in ? sb_session_choose_reveal(session, view->seat, &action->revealed, error)
                       : SB_OK;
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
    const sb_status status =
        sb_session_complete(session, view->seat, &action->layout, &action->layout, error);
    return chosen > 0 && (status == SB_INVALID || status == SB_LIMIT) ? SB_ILLEGAL : status;
}

sb_status sb_session_decide(sb_session *session, sb_seat seat, bool fill_in, sb_move *action,
                            sb_error *error) {
    const sb_view view = sb_referee_view(&session->game, seat);
    sb_player *player = session->players[view.seat];
    sb_move_start(action, SB_MOVE_PLACE, view.seat);
    SB_TRY(player->act(player, &view, action, error));
    action->seat = view.seat;
    if (session->services->keeps_notes && (player->note.text[0] || player->note.has_heat)) {
        player->note.event = view.log->entry_count;
        sb_notes_add(&session->notes, &player->note);
        SB_TRY(sb_buffer_status(&session->notes.list, error));
    }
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
    SB_TRY(sb_session_decide(session, session->game.position.turn, true, &action, error));
    return sb_session_submit(session, &action, error);
}

sb_status sb_session_finish(sb_session *session, sb_seat seat, sb_memory *memory, sb_error *error) {
    sb_player *player = session->players[seat];
    const sb_seat enemy = sb_other_seat(seat);
    const sb_view view = sb_referee_view(&session->game, seat);
    const bool shown = !sb_position_is_unshown(view.position, enemy);
    *memory = (sb_memory){0};
    return player && player->finish
               ? player->finish(player, &view,
                                shown ? sb_referee_fleet(&session->game, enemy) : NULL, memory,
                                error)
               : SB_OK;
}

sb_status sb_session_conclude(sb_session *session, const char **fault, sb_error *error) {
    const int seat = sb_lone_script(&session->header);
    *fault = NULL;
    if (seat < 0 || session->concluded || session->game.position.phase != SB_OVER) {
        return SB_OK;
    }
    sb_memory memory;
    session->concluded = true;
    SB_TRY(sb_session_finish(session, (sb_seat)seat, &memory, error));
    *fault = session->players[seat]->finish_failed ? session->players[seat]->report.text : NULL;
    return sb_memory_keep(&session->header, memory, error);
}

sb_status sb_session_run(sb_session *session, sb_error *error) {
    while (sb_session_awaits_script(session)) {
        SB_TRY(sb_session_step(session, error));
    }
    return SB_OK;
}
