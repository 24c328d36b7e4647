#include "game/verify.h"

#include "formats/lookup.h"
#include "formats/replay/writer.h"
#include "rules/older_formats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Beyond these the oldest embedded sources are forgotten, so that no file can fill the memory. */
enum { MOST_SCRIPTS = 1024, MOST_BYTES = 64 << 20 };

static sb_script *scripts_of(const sb_sources *sources) {
    return (void *)sources->scripts.bytes;
}

static size_t count_of(const sb_sources *sources) {
    return sources->scripts.size / sizeof(sb_script);
}

static const sb_script *find(const sb_sources *sources, const sb_hex *digest) {
    for (size_t i = count_of(sources); i-- > 0;) {
        if (strcmp(scripts_of(sources)[i].digest.hex, digest->hex) == 0) {
            return &scripts_of(sources)[i];
        }
    }
    return NULL;
}

static sb_status keep(sb_sources *sources, const sb_source *source, sb_error *error) {
    sb_script copy;
    SB_TRY(sb_script_copy(source, &copy, error));
    sb_buffer_add(&sources->scripts, &copy, sizeof copy);
    if (sources->scripts.failed) {
        sb_script_free(&copy);
        return sb_fail_memory(error);
    }
    return SB_OK;
}

sb_status sb_sources_add_file(sb_sources *sources, const sb_platform *platform, const char *path,
                              sb_error *error) {
    SB_AUTO(sb_script_free) sb_script script = {0};
    SB_TRY(sb_script_load(platform, path, &script, error));
    SB_TRY(keep(sources, &script.source, error));
    /* With its modules it has another digest. A fault in them leaves that one missing. */
    SB_TRY(sb_script_add_modules_beside(&script, platform, NULL) == SB_NO_MEMORY
               ? sb_fail_memory(error)
               : keep(sources, &script.source, error));
    sources->named = count_of(sources);
    return SB_OK;
}

static void forget_oldest(sb_sources *sources) {
    sb_script *oldest = &scripts_of(sources)[sources->named];
    sources->bytes -= oldest->source.size + oldest->source.modules_size;
    sb_script_free(oldest);
    sources->scripts.size -= sizeof *oldest;
    memmove(oldest, oldest + 1, (count_of(sources) - sources->named) * sizeof *oldest);
}

sb_status sb_sources_add_game(const sb_record *record, void *sources, bool *go_on,
                              sb_error *error) {
    sb_sources *kept = sources;
    *go_on = true;
    for (int seat = 0; record->has_game && seat < 2; seat++) {
        const sb_entrant *entrant = &record->header.players[seat];
        if (entrant->source.text && !find(kept, &entrant->script)) {
            SB_TRY(keep(kept, &entrant->source, error));
            kept->bytes += entrant->source.size + entrant->source.modules_size;
        }
    }
    while (count_of(kept) - kept->named > MOST_SCRIPTS || kept->bytes > MOST_BYTES) {
        forget_oldest(kept);
    }
    return SB_OK;
}

void sb_sources_free(sb_sources *sources) {
    for (size_t i = 0; i < count_of(sources); i++) {
        sb_script_free(&scripts_of(sources)[i]);
    }
    sb_buffer_free(&sources->scripts);
    *sources = (sb_sources){0};
}

/* Gives a script that lacks its source one, which is good until the sources change. */
static sb_status supply_source(const sb_sources *sources, sb_entrant *entrant, sb_error *error) {
    const sb_script *kept = find(sources, &entrant->script);
    entrant->source = kept && !entrant->source.text ? kept->source : entrant->source;
    for (const sb_embedded *file = sb_shipped_opponents; !entrant->source.text && file->name;
         file++) {
        if (strcmp(sb_hash(file->text, file->size).hex, entrant->script.hex) == 0) {
            entrant->source = (sb_source){file->text, file->size, file->name, 0};
        }
    }
    return entrant->source.text
               ? SB_OK
               : sb_fail(error, SB_INVALID,
                         "the source of the script '%s' (%.12s) is missing; name its file with "
                         "--bot FILE",
                         entrant->name, entrant->script.hex);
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

static bool is_forfeit(const sb_move *move, sb_forfeit cause) {
    return move->kind == SB_MOVE_FORFEIT && move->forfeit == cause;
}

/* Appends why the script's `proposed` does not confirm `recorded`, and returns what that means. */
static sb_rerun_outcome weigh(const sb_session *session, const sb_move *proposed,
                              const sb_move *recorded, sb_rerun *rerun, sb_buffer *text) {
    const sb_player *player = session->players[recorded->seat];
    const sb_budget budget = session->header.players[recorded->seat].budget;
    const bool old = sb_has_old_endings(&session->game.position);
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
        const bool busy =
            claims_budget && player->last + SB_TICK >= sb_with_margin(budget.instructions, -1);
        /* Near the memory budget, collections cost instructions too. */
        rerun->by_memory = !busy && session->header.margin.memory >= 0 &&
                           player->peak.memory >= sb_with_margin(budget.memory, -1);
        if (claims_budget) {
            sb_buffer_printf(text, ", with %.1f%% of that budget",
                             100.0 * (double)player->last / (double)budget.instructions);
        }
        sb_buffer_text(text, busy ? "; the forfeit is accepted, as releases count differently"
                             : rerun->by_memory
                                 ? "; the forfeit is accepted, as the script is short of memory"
                                 : "");
        return busy || rerun->by_memory ? SB_RERUN_FORFEIT_ACCEPTED : SB_RERUN_DIFFERS;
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
    sb_auto_buffer text = {0};
    sb_buffer_printf(&text, "event %d: in the file %s ", rerun->event,
                     sb_seat_words[recorded->seat]);
    describe(&text, recorded);
    sb_buffer_printf(&text, "; run again, the script '%.64s' %s",
                     session->header.players[recorded->seat].name, proposed ? "" : "is not to act");
    rerun->outcome = proposed ? weigh(session, proposed, recorded, rerun, &text) : SB_RERUN_DIFFERS;
    if (proposed && rerun->outcome == SB_RERUN_DIFFERS) {
        rerun->lacked = (sb_margin){is_forfeit(proposed, SB_FORFEIT_BUDGET),
                                    is_forfeit(proposed, SB_FORFEIT_MEMORY)};
    }
    sb_error_set(&rerun->note, SB_INVALID, 0, 0, "%s", sb_buffer_string(&text));
    return sb_buffer_status(&text, error);
}

/* Draws what a script leaves to chance, as the game did. What did not come from the seed is
 * accepted, and said to be. */
static sb_status redraw(sb_session *session, sb_move *proposed, const sb_move *recorded,
                        sb_rerun *rerun, sb_error *error) {
    const bool may_be_chance =
        sb_was_drawn_unseeded(&session->game.position, recorded) && agrees(proposed, recorded);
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

typedef struct comparison {
    const sb_record *record;
    const sb_following *how;
    sb_rerun *rerun;
} comparison;

static void report_progress(const comparison *work, int done) {
    const sb_progress progress = work->how->progress;
    if (progress.report) {
        progress.report(progress.context, done, work->record->verdict.events);
    }
}

/* An sb_move_watcher. It fails at a difference. */
static sb_status compare(void *context, sb_session *session, sb_move *proposed, sb_error *error) {
    const comparison *work = context;
    const int index = sb_referee_event_count(&session->game);
    report_progress(work, index);
    sb_played_move event;
    sb_referee_event(&work->record->game, index, &event);
    sb_move *recorded = &event.action;
    if (recorded->secrecy != SB_RECORDED) {
        recorded->layout = session->game.fleets[recorded->seat];
    }
    /* Only completing a fleet shows whether the script left room for the rest of it. */
    if (proposed && (work->how->redraws || !agrees(proposed, recorded))) {
        SB_TRY(redraw(session, proposed, recorded, work->rerun, error));
    }
    if (!proposed || !agrees(proposed, recorded)) {
        SB_TRY(note_difference(session, proposed, recorded, work->rerun, error));
    }
    return work->rerun->outcome < SB_RERUN_DIFFERS ? SB_OK : SB_ILLEGAL;
}

/* ---- Following a recorded game ---- */

/* A script needs its own fleet. A sealed one is held here, or else known from its showing. */
static sb_status check_runnable(const sb_record *record, sb_seat seat, const sb_following *how,
                                sb_error *error) {
    const sb_position *position = &record->game.position;
    const sb_entrant *entrant = &record->header.players[seat];
    if (!record->header.has_seed) {
        return sb_fail(error, SB_INVALID, "the game has no seed, so its scripts cannot be run");
    }
    if (entrant->budget.instructions > how->allowed.instructions ||
        entrant->budget.memory > how->allowed.memory) {
        return sb_fail(error, SB_LIMIT,
                       "the script '%s' asks for a larger budget than is allowed; to allow it, "
                       "add --instructions %" PRIu64 " --memory %" PRIu64,
                       entrant->name, entrant->budget.instructions, entrant->budget.memory);
    }
    const bool known = position->shown[seat] || (how->secrets && how->secrets[seat].salt.hex[0]);
    return position->secrecy[seat] == SB_RECORDED || (position->secrecy[seat] == SB_SEALED && known)
               ? SB_OK
               : sb_fail(error, SB_INVALID,
                         "the script '%s' cannot be run, as it has not shown a sealed fleet",
                         entrant->name);
}

/* A failure is the rerun's outcome and note. */
static sb_status take_up(const sb_record *record, const sb_following *how,
                         const sb_services *services, sb_session **session, sb_rerun *rerun) {
    sb_header header = record->header;
    header.margin = how->margin;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_entrant *entrant = &header.players[seat];
        entrant->launcher = entrant->is_program ? how->launcher : NULL;
        rerun->outcome = SB_RERUN_MISSING_SOURCE;
        SB_TRY(entrant->scripted ? supply_source(how->sources, entrant, &rerun->note) : SB_OK);
        rerun->outcome = SB_RERUN_IMPOSSIBLE;
        SB_TRY(entrant->scripted ? check_runnable(record, seat, how, &rerun->note) : SB_OK);
    }
    SB_TRY(sb_session_new(&header, services, session, &rerun->note));
    sb_session_go_to(*session, &record->game, sb_referee_event_count(&record->game));
    for (sb_seat seat = SB_SEAT_A; how->secrets && seat <= SB_SEAT_B; seat++) {
        sb_refusal refusal;
        /* It is kept even before its seal is placed, as the far end of a link may have that. */
        (*session)->secrets[seat] = how->secrets[seat];
        if (!sb_session_confide(*session, seat, &refusal)) {
            return sb_refusal_fail(&refusal, &rerun->note);
        }
    }
    const bool scripted = header.players[SB_SEAT_A].scripted || header.players[SB_SEAT_B].scripted;
    rerun->outcome = scripted ? SB_RERUN_SAME : SB_RERUN_NO_SCRIPTS;
    return SB_OK;
}

static sb_status follow(const sb_record *record, const sb_following *how,
                        const sb_services *services, sb_session **session, sb_rerun *rerun,
                        sb_error *error) {
    *session = NULL;
    *rerun = (sb_rerun){0};
    sb_status status = take_up(record, how, services, session, rerun);
    if (status == SB_OK && !how->lazily) {
        comparison work = {record, how, rerun};
        status = sb_session_catch_up(*session, compare, &work, error);
        report_progress(&work, record->verdict.events);
        rerun->note.line = rerun->event > 0 ? record->event_lines[rerun->event - 1] : 0;
    } else if (status != SB_OK) {
        rerun->note.line = record->first_line;
    }
    if (status != SB_OK) {
        sb_session_free(*session);
        *session = NULL;
    }
    return status == SB_NO_MEMORY               ? sb_fail_memory(error)
           : rerun->outcome >= SB_RERUN_DIFFERS ? SB_OK
                                                : status;
}

sb_status sb_follow_record(const sb_record *record, const sb_following *how,
                           const sb_services *services, sb_session **session, sb_rerun *rerun,
                           sb_error *error) {
    SB_TRY(follow(record, how, services, session, rerun, error));
    const sb_rerun first = *rerun;
    sb_following again = *how;
    while (rerun->lacked.instructions > again.margin.instructions ||
           rerun->lacked.memory > again.margin.memory) {
        again.margin.instructions |= rerun->lacked.instructions;
        again.margin.memory |= rerun->lacked.memory;
        SB_TRY(follow(record, &again, services, session, rerun, error));
    }
    if (first.outcome == SB_RERUN_DIFFERS && rerun->outcome == SB_RERUN_SAME) {
        sb_error_set(&rerun->note, SB_OK, first.note.line, 0,
                     "event %d: the script needs up to a tenth more than its budget, which is "
                     "accepted, as releases count differently",
                     first.event);
    }
    return SB_OK;
}

/* ---- The verdict ---- */

/* Garbage fills any budget. So a script is short of memory only if it runs out of a tenth less. */
static sb_status check_shortage(const sb_record *record, sb_following how,
                                const sb_services *services, sb_rerun *rerun, sb_error *error) {
    sb_session *session;
    sb_rerun tighter;
    how.margin.memory = -1;
    SB_TRY(follow(record, &how, services, &session, &tighter, error));
    sb_session_free(session);
    if (tighter.outcome >= SB_RERUN_DIFFERS && !tighter.lacked.instructions &&
        !tighter.lacked.memory) {
        *rerun = tighter;
    }
    return SB_OK;
}

/* Any script runs out of a budget that is small enough, and the file states the budget. */
static void note_small_budget(const sb_record *record, sb_rerun *rerun) {
    const sb_position *position = &record->game.position;
    const sb_seat loser = position->result == SB_A_WINS ? SB_SEAT_B : SB_SEAT_A;
    const sb_entrant *entrant = &record->header.players[loser];
    const bool memory = position->end == SB_END_MEMORY || rerun->by_memory;
    const uint64_t given = memory ? entrant->budget.memory : entrant->budget.instructions;
    const uint64_t usual = memory ? SB_DEFAULT_BUDGET.memory : SB_DEFAULT_BUDGET.instructions;
    if (entrant->scripted && (memory || position->end == SB_END_BUDGET) && given < usual) {
        const sb_error earlier = rerun->note;
        sb_error_set(&rerun->note, SB_OK, rerun->event > 0 ? earlier.line : record->first_line, 0,
                     "the script '%.64s' forfeits, but the file gives it only %" PRIu64
                     " %s, where %" PRIu64 " are usual%s%s",
                     entrant->name, given, memory ? "bytes" : "instructions", usual,
                     earlier.message[0] ? "; " : "", earlier.message);
    }
}

static json_t *number_or_null(long number) {
    return number > 0 ? json_integer(number) : json_null();
}

static json_t *seat_list(bool first, bool second) {
    return json_pack("[s*s*]", first ? "a" : NULL, second ? "b" : NULL);
}

static json_t *player_as_json(const sb_entrant *player) {
    return json_pack("{ss ss}", "name", player->name, "kind",
                     player->scripted     ? "script"
                     : player->is_program ? "program"
                                          : "person");
}

static json_t *verdict_as_json(const sb_record *record, bool passes) {
    static const sb_position none;
    const sb_verdict *verdict = &record->verdict;
    const sb_position *position = record->has_game ? &record->game.position : &none;
    const sb_entrant *players = record->header.players;
    json_t *unsettled = json_array();
    for (int i = 0; i < verdict->events; i++) {
        if (position->log.entries[i].unsettled) {
            unsettled = sb_json_append(unsettled, json_integer(record->event_lines[i]));
        }
    }
    const bool ended =
        verdict->status == SB_REPLAY_FINISHED || verdict->status == SB_REPLAY_CALLED_OFF;
    return json_pack("{sI ss sb ss? ss? si so ss? so so so so}", "game", (json_int_t)verdict->game,
                     "status", sb_replay_status_words[verdict->status], "passes", passes, "winner",
                     ended && sb_position_is_won(position) ? sb_seat_words[position->result] : NULL,
                     "ending", ended ? sb_end_words[position->end] : NULL, "events",
                     verdict->events, "line", number_or_null(verdict->fault.line), "error",
                     verdict->fault.message[0] ? verdict->fault.message : NULL, "players",
                     record->has_game
                         ? json_pack("{so so}", "a", player_as_json(&players[SB_SEAT_A]), "b",
                                     player_as_json(&players[SB_SEAT_B]))
                         : json_null(),
                     "unshown",
                     seat_list(sb_position_is_unshown(position, SB_SEAT_A),
                               sb_position_is_unshown(position, SB_SEAT_B)),
                     "lied", seat_list(position->lied[SB_SEAT_A], position->lied[SB_SEAT_B]),
                     "unsettled", unsettled);
}

static json_t *rerun_as_json(const sb_rerun *rerun, const sb_entrant players[2]) {
    static const char *const outcomes[] = {
        NULL,      "same",           "no_scripts", "forfeit_accepted", "fleet_accepted",
        "differs", "missing_source", "impossible"};
    const bool valid = rerun->outcome != SB_RERUN_NONE;
    const bool ran = valid && rerun->outcome <= SB_RERUN_DIFFERS;
    return json_pack(
        "{ss? so so ss? so so}", "rerun", outcomes[rerun->outcome], "rerun_event",
        number_or_null(rerun->event), "rerun_line", number_or_null(rerun->note.line), "rerun_note",
        rerun->note.message[0] ? rerun->note.message : NULL, "rerun_seats",
        seat_list(ran && players[SB_SEAT_A].scripted, ran && players[SB_SEAT_B].scripted),
        "rerun_left_out",
        seat_list(valid && players[SB_SEAT_A].is_program, valid && players[SB_SEAT_B].is_program));
}

sb_status sb_verify_record(sb_verifier *verifier, const sb_record *record, json_t **json,
                           sb_error *error) {
    const sb_replay_status status = record->verdict.status;
    const sb_services *services = verifier->services;
    sb_rerun *rerun = &verifier->rerun;
    *rerun = (sb_rerun){0};
    /* An invalid game's source has its own digest, and may be the only copy. */
    SB_TRY(services ? sb_sources_add_game(record, &verifier->sources, &(bool){true}, error)
                    : SB_OK);
    if (services && status != SB_REPLAY_INVALID) {
        const sb_following how = {&verifier->sources, verifier->allowed, .redraws = true};
        sb_session *session = NULL;
        SB_TRY(sb_follow_record(record, &how, services, &session, rerun, error));
        sb_session_free(session);
        SB_TRY(rerun->by_memory ? check_shortage(record, how, services, rerun, error) : SB_OK);
    }
    if (rerun->outcome == SB_RERUN_SAME || rerun->outcome == SB_RERUN_FORFEIT_ACCEPTED) {
        note_small_budget(record, rerun);
    }
    verifier->passes = status != SB_REPLAY_TORN && status != SB_REPLAY_INVALID &&
                       rerun->outcome < SB_RERUN_DIFFERS;
    if (json) {
        *json = verdict_as_json(record, verifier->passes);
        *json =
            services ? sb_json_merge(*json, rerun_as_json(rerun, record->header.players)) : *json;
    }
    return json && !*json ? sb_fail_memory(error) : SB_OK;
}
