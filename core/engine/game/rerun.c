#include "game/rerun.h"

#include "formats/lookup.h"
#include "formats/replay/writer.h"
#include "game/resume.h"
#include "game/session_state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Beyond these the oldest sources are forgotten, so that no file can fill the memory. */
enum { MOST_SCRIPTS = 1024, MOST_BYTES = 64 << 20 };

static const sb_script *find(const sb_sources *sources, const sb_hex *digest) {
    for (size_t i = sources->count; i-- > 0;) {
        if (strcmp(sources->scripts[i].digest.hex, digest->hex) == 0) {
            return &sources->scripts[i];
        }
    }
    return NULL;
}

/* Takes over `script`, whatever the outcome. */
static sb_status keep(sb_sources *sources, sb_script *script, sb_error *error) {
    if (find(sources, &script->digest)) {
        sb_script_free(script);
        return SB_OK;
    }
    sb_script *scripts = realloc(sources->scripts, (sources->count + 1) * sizeof *scripts);
    if (!scripts) {
        sb_script_free(script);
        return sb_fail_memory(error);
    }
    sources->scripts = scripts;
    scripts[sources->count++] = *script;
    sources->bytes += script->source.size + script->source.modules_size;
    return SB_OK;
}

sb_status sb_sources_add_file(sb_sources *sources, const sb_platform *platform, const char *path,
                              sb_error *error) {
    sb_script script;
    SB_TRY(sb_script_load(platform, path, &script, error));
    SB_TRY(keep(sources, &script, error));
    /* With its modules it has another digest. Whatever is wrong with them leaves that one missing.
     */
    SB_TRY(sb_script_load(platform, path, &script, error));
    if (sb_script_add_modules_beside(&script, platform, NULL) == SB_NO_MEMORY) {
        sb_script_free(&script);
        return sb_fail_memory(error);
    }
    return keep(sources, &script, error);
}

static void forget_oldest(sb_sources *sources) {
    sources->bytes -= sources->scripts[0].source.size + sources->scripts[0].source.modules_size;
    sb_script_free(&sources->scripts[0]);
    memmove(sources->scripts, sources->scripts + 1, --sources->count * sizeof *sources->scripts);
    sources->has_shipped = false;
}

sb_status sb_sources_add_game(const sb_record *record, void *context, bool *go_on,
                              sb_error *error) {
    sb_sources *sources = context;
    *go_on = true;
    for (int seat = 0; record->has_game && seat < 2; seat++) {
        const sb_entrant *entrant = &record->header.players[seat];
        if (entrant->scripted && entrant->source.text && !find(sources, &entrant->script)) {
            sb_source source = entrant->source;
            sb_script script;
            source.label = entrant->name;
            SB_TRY(sb_script_copy(&source, &script, error));
            SB_TRY(keep(sources, &script, error));
        }
    }
    while (sources->count > MOST_SCRIPTS || sources->bytes > MOST_BYTES) {
        forget_oldest(sources);
    }
    return SB_OK;
}

/* Gives each script that lacks its source one, which is good until the sources change. */
static sb_status supply_sources(sb_sources *sources, sb_header *header, sb_error *error) {
    for (const sb_embedded *file = sb_shipped_opponents; !sources->has_shipped && file->name;
         file++) {
        sb_script script;
        SB_TRY(sb_script_from_text(file->name, file->text, file->size, &script, error));
        SB_TRY(keep(sources, &script, error));
    }
    sources->has_shipped = true;
    for (int seat = 0; seat < 2; seat++) {
        sb_entrant *entrant = &header->players[seat];
        if (!entrant->scripted || entrant->source.text) {
            continue;
        }
        const sb_script *script = find(sources, &entrant->script);
        if (!script) {
            return sb_fail(error, SB_INVALID,
                           "the source of the script '%s' (%.12s) is missing; name its file with "
                           "--bot FILE",
                           entrant->name, entrant->script.hex);
        }
        entrant->source = script->source;
    }
    return SB_OK;
}

void sb_sources_free(sb_sources *sources) {
    for (size_t i = 0; i < sources->count; i++) {
        sb_script_free(&sources->scripts[i]);
    }
    free(sources->scripts);
    *sources = (sb_sources){0};
}

/* ---- Comparing ---- */

/* What is left open in `proposed` agrees with anything. A clock confirms nothing. */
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
        return proposed->forfeit == recorded->forfeit && recorded->forfeit != SB_FORFEIT_TIME;
    default:
        return true;
    }
}

/* Cut short, so that two fit in a message. */
static void describe(sb_buffer *out, const sb_move *move) {
    enum { LONGEST = 150 };
    const size_t end = out->size + LONGEST;
    sb_describe_action(out, move);
    if (out->size > end) {
        out->size = end;
        sb_buffer_text(out, "...");
    }
}

/* Lua releases count a little differently, so a script that ran out under one may just get by under
 * another. */
static bool came_near(uint64_t used, uint64_t budget) {
    return used >= budget - budget / 10;
}

static bool is_forfeit(const sb_move *move, sb_forfeit cause) {
    return move->kind == SB_MOVE_FORFEIT && move->forfeit == cause;
}

/* Appends why the script's `proposed` does not confirm `recorded`, and returns what that means. */
static sb_rerun_outcome weigh(const sb_session *session, const sb_move *proposed,
                              const sb_move *recorded, sb_buffer *text) {
    const sb_player *player = session->players[recorded->seat];
    const sb_budget budget = session->header.players[recorded->seat].budget;
    const bool old = session->game.position.terms.format < 3;
    const bool claims_budget = is_forfeit(recorded, SB_FORFEIT_BUDGET);
    if (is_forfeit(proposed, SB_FORFEIT_TIME)) {
        const bool again = is_forfeit(recorded, SB_FORFEIT_TIME) || (old && claims_budget);
        sb_buffer_printf(text, "was stopped for taking too long, %s",
                         again ? "which depends on the machine; the forfeit is not confirmed"
                               : "so nothing can be compared");
        return again ? SB_RERUN_FORFEIT_ACCEPTED : SB_RERUN_IMPOSSIBLE;
    }
    describe(text, proposed);
    if (claims_budget || is_forfeit(recorded, SB_FORFEIT_MEMORY)) {
        const uint64_t used = claims_budget ? player->last.instructions : player->last.memory;
        const uint64_t most = claims_budget ? budget.instructions : budget.memory;
        const bool near = came_near(used, most);
        sb_buffer_printf(
            text, ", with %.1f%% of that budget%s", 100.0 * (double)used / (double)most,
            near ? "; the forfeit is accepted, as Lua releases count differently" : "");
        return near ? SB_RERUN_FORFEIT_ACCEPTED : SB_RERUN_DIFFERS;
    }
    if (proposed->kind == SB_MOVE_FORFEIT) {
        const char *report = player->report.text;
        sb_buffer_printf(text, " (%.*s)", (int)strcspn(report, "\n"), report);
    }
    return SB_RERUN_DIFFERS;
}

/* Says what the file has and what the script did. `proposed` is NULL if it was not to act. */
static sb_status note_difference(const sb_session *session, const sb_move *proposed,
                                 const sb_move *recorded, sb_rerun *rerun, sb_error *error) {
    rerun->event = sb_referee_event_count(&session->game) + 1;
    sb_buffer text = {0};
    sb_buffer_printf(&text, "event %d: in the file %s ", rerun->event,
                     sb_seat_words[recorded->seat]);
    describe(&text, recorded);
    sb_buffer_printf(&text, "; run again, the script '%.64s' %s",
                     session->header.players[recorded->seat].name, proposed ? "" : "is not to act");
    rerun->outcome = proposed ? weigh(session, proposed, recorded, &text) : SB_RERUN_DIFFERS;
    sb_error_set(&rerun->note, SB_INVALID, 0, 0, "%s", sb_buffer_string(&text));
    const sb_status status = sb_buffer_status(&text, error);
    sb_buffer_free(&text);
    return status;
}

/* Draws what a script leaves to chance, as the game did. Where a server of format 2 sealed the
 * script's fleet it drew without the seed, so the file's choice is accepted, and said to be. */
static sb_status redraw(sb_session *session, sb_move *proposed, const sb_move *recorded,
                        sb_rerun *rerun, sb_error *error) {
    const sb_position *position = &session->game.position;
    const bool unseeded =
        position->terms.format == 2 &&
        (recorded->secrecy == SB_SEALED || position->secrecy[recorded->seat] == SB_SEALED);
    const bool may_be_chance = unseeded && agrees(proposed, recorded);
    SB_TRY(sb_session_fill_in(session, proposed, error));
    if (may_be_chance && !agrees(proposed, recorded)) {
        *proposed = *recorded;
        rerun->outcome = SB_RERUN_FLEET_ACCEPTED;
        rerun->event = sb_referee_event_count(&session->game) + 1;
        sb_error_set(&rerun->note, SB_INVALID, 0, 0,
                     "event %d: what was drawn for %s's sealed fleet did not come from the seed, "
                     "and is not confirmed",
                     rerun->event, sb_seat_words[recorded->seat]);
    }
    return SB_OK;
}

/* Takes the session through event `index` of `game`. `rerun` is NULL to compare nothing. */
static sb_status play_along(sb_session *session, const sb_referee *game, int index, bool redraws,
                            sb_rerun *rerun, sb_error *error) {
    sb_played_move event;
    sb_referee_event(game, index, &event);
    sb_move *recorded = &event.action;
    const sb_view view = sb_referee_view(&session->game, recorded->seat);
    /* A script's fleet is shown for it. All else in its name must be its own doing. */
    if (session->players[view.seat] && recorded->kind != SB_MOVE_SHOW) {
        const bool acts = view.phase != SB_OVER && view.turn == view.seat;
        sb_move proposed;
        SB_TRY(acts ? sb_session_ask(session, view.seat, &proposed, error) : SB_OK);
        if (recorded->secrecy != SB_RECORDED) {
            recorded->layout = session->secrets[view.seat].fleet;
        }
        /* Only completing a fleet shows whether the script left room for the rest of it. */
        if (rerun && acts && (redraws || !agrees(&proposed, recorded))) {
            SB_TRY(redraw(session, &proposed, recorded, rerun, error));
        }
        if (rerun && !(acts && agrees(&proposed, recorded))) {
            SB_TRY(note_difference(session, acts ? &proposed : NULL, recorded, rerun, error));
        }
    }
    sb_refusal refusal;
    return rerun && rerun->outcome >= SB_RERUN_DIFFERS
               ? SB_OK
               : sb_session_accept(session, recorded, event.shots, &refusal, error);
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
        status = play_along(session, later, i, false, NULL, error);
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
                              const sb_resume_options *options, sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_secrecy secrecy = game->position.secrecy[seat];
        if (options->secrets[seat] && secrecy == SB_SEALED) {
            sb_session_hold_secret(session, seat, options->secrets[seat]);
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

sb_status sb_session_follow(const sb_record *record, const sb_resume_options *options,
                            const sb_services *services, sb_session **session, sb_rerun *rerun,
                            sb_error *error) {
    *session = NULL;
    *rerun = (sb_rerun){.outcome = SB_RERUN_MISSING_SOURCE};
    sb_header header = record->header;
    sb_session *made = NULL;
    sb_status status = sb_sources_add_game(record, options->sources, &(bool){true}, &rerun->note);
    if (status == SB_OK) {
        status = supply_sources(options->sources, &header, &rerun->note);
    }
    if (status == SB_OK) {
        rerun->outcome = SB_RERUN_IMPOSSIBLE;
        status = check_runnable(&header, options->allowed, &rerun->note);
    }
    if (status == SB_OK) {
        status = sb_session_new(&header, services, &made, &rerun->note);
    }
    if (status == SB_OK) {
        status = hold_secrets(made, &record->game, options, &rerun->note);
    }
    if (status != SB_OK) {
        sb_session_free(made);
        rerun->note.line = record->first_line;
        return status == SB_NO_MEMORY ? sb_fail_memory(error) : SB_OK;
    }
    if (options->lazily) {
        sb_session_rest(made);
    }
    const bool scripted = header.players[SB_SEAT_A].scripted || header.players[SB_SEAT_B].scripted;
    const int events = sb_referee_event_count(&record->game);
    rerun->outcome = scripted ? SB_RERUN_SAME : SB_RERUN_NO_SCRIPTS;
    for (int i = 0; status == SB_OK && rerun->outcome < SB_RERUN_DIFFERS && i < events; i++) {
        status = play_along(made, &record->game, i, options->redraws, rerun, error);
        rerun->note.line = rerun->event > 0 ? record->event_lines[rerun->event - 1] : 0;
        if (options->progress.report) {
            options->progress.report(options->progress.context, i + 1, events);
        }
    }
    if (status == SB_OK && rerun->outcome < SB_RERUN_DIFFERS) {
        *session = made;
    } else {
        sb_session_free(made);
    }
    return status;
}

/* Any script runs out of a budget that is small enough, and the file states the budget. */
static void note_small_budget(const sb_record *record, sb_rerun *rerun) {
    const sb_position *position = &record->game.position;
    const sb_seat loser = position->result == SB_A_WINS ? SB_SEAT_B : SB_SEAT_A;
    const sb_entrant *entrant = &record->header.players[loser];
    const bool memory = position->end == SB_END_MEMORY;
    const uint64_t given = memory ? entrant->budget.memory : entrant->budget.instructions;
    const uint64_t usual = memory ? SB_DEFAULT_BUDGET.memory : SB_DEFAULT_BUDGET.instructions;
    if (entrant->scripted && (memory || position->end == SB_END_BUDGET) && given < usual) {
        sb_error_set(&rerun->note, SB_OK, record->first_line, 0,
                     "the script '%.64s' forfeits, but the file gives it only %" PRIu64
                     " %s, where %" PRIu64 " are usual",
                     entrant->name, given, memory ? "bytes" : "instructions", usual);
    }
}

sb_status sb_rerun_game(const sb_record *record, sb_sources *sources, const sb_services *services,
                        sb_budget allowed, sb_rerun *rerun, sb_error *error) {
    sb_session *session = NULL;
    const sb_resume_options options = {.sources = sources, .allowed = allowed, .redraws = true};
    const sb_status status = sb_session_follow(record, &options, services, &session, rerun, error);
    if (session && rerun->outcome == SB_RERUN_SAME) {
        note_small_budget(record, rerun);
    }
    sb_session_free(session);
    return status;
}
