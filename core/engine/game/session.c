#include "game/session.h"

#include "base/utf8.h"
#include "formats/replay/writer.h"
#include "game/saved_games.h"
#include "rules/notation.h"
#include "rules/older_formats.h"

#include <inttypes.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static sb_random keyed_by(const char *text) {
    uint8_t key[32];
    crypto_generichash(key, sizeof key, (const unsigned char *)text, strlen(text), NULL, 0);
    return sb_random_from_key(key);
}

sb_random sb_stream(uint64_t seed, sb_seat seat, sb_purpose purpose, uint64_t index) {
    static const char *const purposes[] = {"placement", "reveal", "script", "helpers", "hint"};
    char text[96];
    snprintf(text, sizeof text, "seabattle %" PRIu64 " %s %s %" PRIu64, seed, sb_seat_words[seat],
             purposes[purpose], index);
    return keyed_by(text);
}

uint64_t sb_game_seed(uint64_t match_seed, uint64_t number) {
    char text[96];
    snprintf(text, sizeof text, "seabattle %" PRIu64 " game %" PRIu64, match_seed, number);
    return keyed_by(text).state[0];
}

/* ---- What scripts remember ---- */

int sb_lone_script(const sb_header *header) {
    const bool first_is_person = sb_is_person(&header->players[SB_SEAT_A]);
    return sb_is_person(&header->players[SB_SEAT_B]) == first_is_person ? -1 : first_is_person;
}

typedef struct memory_files {
    char memory[PATH_MAX];
    /* An empty file for each game in progress, since a replay does not say how it got its seed. */
    char awaited[PATH_MAX + 24];
} memory_files;

static sb_status name_files(const sb_platform *platform, const sb_header *header,
                            memory_files *files, sb_error *error) {
    const int script = sb_lone_script(header);
    sb_auto_buffer text = {0};
    sb_buffer_printf(&text, "%s\n%s\n", header->players[script].name,
                     header->players[!script].name);
    sb_write_canonical_rules(&text, &header->variant.rules);
    const sb_hex key = sb_hash(sb_buffer_string(&text), text.size);
    SB_TRY(sb_buffer_status(&text, error));
    sb_buffer_clear(&text);
    SB_TRY(sb_own_name(platform, "memory", &text, error));
    snprintf(files->memory, PATH_MAX, "%s/%.32s", sb_buffer_string(&text), key.hex);
    snprintf(files->awaited, sizeof files->awaited, "%s-%" PRIu64, files->memory, header->seed);
    return SB_OK;
}

/* Appends the memory, if `*found`, and notes that this game's end is to replace it. */
static sb_status recall_memory(const sb_session *session, sb_buffer *memory, bool *found,
                               sb_error *error) {
    const sb_platform *platform = session->services->platform;
    memory_files files;
    SB_TRY(name_files(platform, &session->header, &files, error));
    SB_TRY(sb_store_write(platform, files.awaited, SB_OPEN_REPLACE, "", 0, error));
    const sb_status status = sb_store_read(platform, files.memory, SB_MAX_MEMORY, memory, error);
    /* One that is too long is no script's writing. */
    *found = status == SB_OK;
    return status == SB_MISSING || status == SB_LIMIT ? SB_OK : status;
}

/* Does nothing unless the game was recalled for, in this run or an earlier one, and only once. */
static sb_status keep_memory(sb_session *session, sb_memory memory, sb_error *error) {
    const sb_platform *platform = session->services->platform;
    memory_files files;
    if (name_files(platform, &session->header, &files, NULL) != SB_OK ||
        !sb_store_has(platform, files.awaited)) {
        return SB_OK;
    }
    /* A resumed game has not known this till now, and its rematch must. */
    session->header.remembers = true;
    session->header.players[sb_lone_script(&session->header)].finishes = true;
    SB_TRY(memory.bytes ? sb_store_write(platform, files.memory, SB_OPEN_REPLACE, memory.bytes,
                                         memory.size, error)
                        : platform->remove(platform, files.memory, error));
    return platform->remove(platform, files.awaited, error);
}

sb_status sb_memory_forget(const sb_platform *platform, const sb_header *header, sb_error *error) {
    memory_files files;
    SB_TRY(name_files(platform, header, &files, error));
    return platform->remove(platform, files.memory, error);
}

/* ---- A session's life ---- */

static sb_status copy_source(sb_session *session, sb_seat seat, sb_error *error) {
    sb_entrant *entrant = &session->header.players[seat];
    sb_buffer *copy = &session->sources[seat];
    const size_t memory_at = entrant->source.size + entrant->source.modules_size;
    bool has_memory = entrant->memory.bytes;
    sb_buffer_add(copy, memory_at > 0 ? entrant->source.text : "", memory_at);
    if (session->header.remembers) {
        SB_TRY(recall_memory(session, copy, &has_memory, error));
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

/* Starts those that are not running. A program from a file has nothing to start it. */
static sb_status launch_scripts(sb_session *session, sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_entrant *entrant = &session->header.players[seat];
        sb_engine *engine = entrant->scripted ? session->services->engine : entrant->launcher;
        if (!engine || session->players[seat]) {
            continue;
        }
        const sb_launch launch = {
            .source = entrant->source,
            .api = entrant->api,
            .budget = entrant->budget,
            .margin = &session->header.margin,
            .rules = &session->game.position.rules,
            .seat = seat,
            .script_random = sb_stream(session->header.seed, seat, SB_FOR_SCRIPT, 0),
            .helper_random = sb_stream(session->header.seed, seat, SB_FOR_HELPERS, 0),
            .log = session->services->log,
            .keeps_notes = session->services->keeps_notes,
            .options = entrant->options,
            .memory = entrant->memory,
        };
        SB_TRY(engine->launch(engine, &launch, &session->players[seat], error));
    }
    return SB_OK;
}

static void free_scripts(sb_session *session) {
    for (int seat = 0; seat < 2; seat++) {
        if (session->players[seat]) {
            session->players[seat]->free(session->players[seat]);
            session->players[seat] = NULL;
        }
    }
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
    made->header.report = NULL;
    made->header.remembers &= sb_lone_script(header) >= 0 &&
                              header->players[sb_lone_script(header) == SB_SEAT_B].finishes;
    made->services = services;
    sb_status status = SB_OK;
    for (sb_seat seat = SB_SEAT_A; status == SB_OK && seat <= SB_SEAT_B; seat++) {
        status = sb_is_person(&header->players[seat]) ? SB_OK : copy_source(made, seat, error);
    }
    sb_referee_start(&made->game, &header->variant.rules, (sb_terms){.format = header->format});
    status = status == SB_OK ? launch_scripts(made, error) : status;
    if (status != SB_OK) {
        sb_session_free(made);
        return status;
    }
    *session = made;
    return SB_OK;
}

void sb_session_free(sb_session *session) {
    if (!session) {
        return;
    }
    free_scripts(session);
    sb_buffer_free(&session->sources[SB_SEAT_A]);
    sb_buffer_free(&session->sources[SB_SEAT_B]);
    sb_buffer_free(&session->notes.list);
    sb_buffer_free(&session->report);
    sb_stored_close(session->file);
    free(session);
}

void sb_session_move(sb_session *session, const sb_services *services) {
    session->services = services;
    for (int seat = 0; seat < 2; seat++) {
        if (session->players[seat] && session->header.players[seat].scripted) {
            services->engine->adopt(services->engine, session->players[seat]);
        }
    }
}

void sb_session_make_one_sided(sb_session *session) {
    sb_terms terms = session->game.position.terms;
    terms.one_sided = true;
    sb_referee_start(&session->game, &session->header.variant.rules, terms);
}

/* ---- Playing ---- */

bool sb_session_awaits_script(const sb_session *session) {
    const sb_position *position = &session->game.position;
    return position->phase != SB_OVER && !sb_is_person(&session->header.players[position->turn]);
}

sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error) {
    /* What is drawn for a script follows from the replay alone, so that a rerun can check it. */
    const bool person = sb_is_person(&session->header.players[seat]);
    if (person && session->unseeded) {
        const sb_platform *platform = session->services->platform;
        return platform->random(platform, random, sizeof *random, error);
    }
    const sb_log *log = &session->game.position.log;
    /* Hints are left out of the count, so that taking one changes nothing after it. */
    const uint64_t moves = (uint64_t)(log->entry_count - log->hint_count);
    const uint64_t index = purpose == SB_FOR_PLACEMENT ? person * session->draws : moves;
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
    session->draws += sb_is_person(&session->header.players[seat]);
    const sb_placer *placer = &session->services->placer;
    return placer->complete(placer->context, &placement, &random, layout, error);
}

/* With the player's name for its path, which is this machine's business. */
static void keep_report(sb_session *session, sb_seat seat) {
    const sb_entrant *entrant = &session->header.players[seat];
    const char *text = session->players[seat]->report.text;
    char label[PATH_MAX];
    sb_printable(entrant->source.label, label, sizeof label);
    sb_buffer_clear(&session->report);
    for (const char *at; label[0] && (at = strstr(text, label)); text = at + strlen(label)) {
        sb_buffer_printf(&session->report, "%.*s%s", (int)(at - text), text, entrant->name);
    }
    sb_buffer_text(&session->report, text);
    const bool kept = session->report.size > 0 && !session->report.failed;
    session->header.report = kept ? session->report.bytes : NULL;
}

sb_secret sb_secret_read(const char *fleet, const char *salt) {
    sb_secret secret = {0};
    sb_scan_layout(fleet, strlen(fleet), &secret.fleet);
    snprintf(secret.salt.hex, sizeof secret.salt.hex, "%s", salt);
    return secret;
}

bool sb_session_confide(sb_session *session, sb_seat seat, sb_refusal *refusal) {
    const sb_secret *secret = &session->secrets[seat];
    const sb_position *position = &session->game.position;
    return !secret->salt.hex[0] || position->secrecy[seat] != SB_SEALED || position->shown[seat] ||
           sb_referee_confide(&session->game, seat, &secret->fleet, &secret->salt, refusal);
}

sb_status sb_session_accept(sb_session *session, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal, sb_error *error) {
    sb_referee *game = &session->game;
    sb_status status = sb_referee_accept(game, move, claims, refusal);
    if (status == SB_OK && move->kind == SB_MOVE_PLACE &&
        !sb_session_confide(session, move->seat, refusal)) {
        sb_referee_rewind(game, sb_referee_event_count(game) - 1, game);
        status = SB_ILLEGAL;
    }
    if (status != SB_OK) {
        return status == SB_ILLEGAL ? sb_refusal_fail(refusal, error) : sb_fail_memory(error);
    }
    if (move->kind == SB_MOVE_FORFEIT && session->players[move->seat]) {
        keep_report(session, move->seat);
    }
    session->draws = 0;
    return SB_OK;
}

sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error) {
    sb_refusal refusal;
    SB_TRY(sb_session_accept(session, action, NULL, &refusal, error));
    return sb_session_save(session, error);
}

static void forfeit_as_illegal(sb_session *session, sb_move *action, const sb_error *cause) {
    sb_report *report = &session->players[action->seat]->report;
    char label[1024];
    sb_printable(session->header.players[action->seat].source.label, label, sizeof label);
    snprintf(report->text, sizeof report->text, "%s: %s", label, cause->message);
    action->kind = SB_MOVE_FORFEIT;
    action->forfeit = SB_FORFEIT_ILLEGAL;
}

static sb_status ask(sb_session *session, sb_seat seat, sb_move *action, sb_error *error) {
    const sb_view view = sb_referee_view(&session->game, seat);
    sb_player *player = session->players[seat];
    sb_move_start(action, SB_MOVE_PLACE, seat);
    SB_TRY(player->act(player, &view, action, error));
    action->seat = seat;
    if (session->services->keeps_notes && (player->note.text[0] || player->note.has_heat)) {
        player->note.event = view.log->entry_count;
        sb_notes_add(&session->notes, &player->note);
        SB_TRY(sb_buffer_status(&session->notes.list, error));
    }
    const bool places = action->kind == SB_MOVE_PLACE && view.phase == SB_PLACING;
    const bool unchosen = action->kind == SB_MOVE_REVEAL && view.phase == SB_REVEALING &&
                          action->revealed == SB_NO_CELL;
    /* In any format, the watchdog may stop a script. */
    const bool stopped = action->kind == SB_MOVE_FORFEIT && action->forfeit == SB_FORFEIT_TIME;
    sb_refusal refusal;
    if (places ? !sb_fleet_check_part(view.rules, &action->layout, &refusal)
               : !unchosen && !stopped && !sb_view_check(&view, action, &refusal)) {
        sb_error cause;
        sb_refusal_fail(&refusal, &cause);
        forfeit_as_illegal(session, action, &cause);
    }
    return SB_OK;
}

void sb_session_go_to(sb_session *session, const sb_referee *game, int events) {
    if (sb_referee_event_count(&session->game) > 0) {
        free_scripts(session);
    }
    sb_referee_rewind(game, events, &session->game);
    session->header.report = NULL;
    session->behind = session->rewrites = true;
    session->saved_events = -1;
}

/* The position is started again in place, and advances through its own log. */
sb_status sb_session_catch_up(sb_session *session, sb_move_watcher *watcher, void *context,
                              sb_error *error) {
    if (!session->behind) {
        return SB_OK;
    }
    sb_position *position = &session->game.position;
    const int events = position->log.entry_count;
    sb_position_start(position, &position->rules, position->terms);
    session->header.margin = watcher ? session->header.margin : (sb_margin){1, 1};
    sb_status status = launch_scripts(session, error);
    for (int i = 0; i < events; i++) {
        const sb_entry entry = position->log.entries[i];
        /* A script's fleet is shown for it. All else in its name must be its own doing. */
        if (status == SB_OK && session->header.players[entry.seat].scripted &&
            entry.kind != SB_MOVE_SHOW) {
            const sb_view view = sb_referee_view(&session->game, (sb_seat)entry.seat);
            const bool acts = view.phase != SB_OVER && view.turn == view.seat;
            sb_move proposed;
            status = acts ? ask(session, view.seat, &proposed, error) : SB_OK;
            if (status == SB_OK && watcher) {
                status = watcher(context, session, acts ? &proposed : NULL, error);
            }
        }
        sb_position_advance(position, &entry, position->log.shots + entry.first_shot);
    }
    session->header.margin = (sb_margin){0};
    session->behind = status != SB_OK;
    if (session->behind) {
        free_scripts(session);
    }
    return status;
}

sb_status sb_session_fill_in(sb_session *session, sb_move *action, sb_error *error) {
    const sb_ruleset *rules = &session->game.position.rules;
    if (action->kind == SB_MOVE_REVEAL && action->revealed == SB_NO_CELL) {
        const sb_view view = sb_referee_view(&session->game, action->seat);
        sb_cell cells[SB_MAX_CELLS];
        sb_random random;
        SB_TRY(sb_session_random(session, view.seat, SB_FOR_REVEAL, &random, error));
        action->revealed = cells[sb_random_below(&random, sb_view_revealable(&view, cells))];
    }
    if (action->kind != SB_MOVE_PLACE ||
        sb_fleet_piece_count(&action->layout) == rules->ship_count + rules->mine_count) {
        return SB_OK;
    }
    const bool chose_some = sb_fleet_piece_count(&action->layout) > 0;
    sb_error cause;
    const sb_status status =
        sb_session_complete(session, action->seat, &action->layout, &action->layout, &cause);
    if (chose_some && (status == SB_INVALID || status == SB_LIMIT)) {
        forfeit_as_illegal(session, action, &cause);
        return SB_OK;
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s", cause.message);
}

sb_status sb_session_decide(sb_session *session, sb_seat seat, sb_move *action, sb_error *error) {
    SB_TRY(sb_session_catch_up(session, NULL, NULL, error));
    SB_TRY(ask(session, seat, action, error));
    if (action->kind == SB_MOVE_FORFEIT && action->forfeit == SB_FORFEIT_TIME &&
        sb_has_old_endings(&session->game.position)) {
        action->forfeit = SB_FORFEIT_BUDGET;
    }
    return sb_session_fill_in(session, action, error);
}

sb_status sb_session_step(sb_session *session, sb_error *error) {
    sb_move action;
    SB_TRY(sb_session_decide(session, session->game.position.turn, &action, error));
    return sb_session_submit(session, &action, error);
}

sb_status sb_session_finish(sb_session *session, sb_seat seat, sb_memory *memory, sb_error *error) {
    *memory = (sb_memory){0};
    SB_TRY(sb_session_catch_up(session, NULL, NULL, error));
    sb_player *player = session->players[seat];
    const sb_seat enemy = sb_other_seat(seat);
    const sb_view view = sb_referee_view(&session->game, seat);
    const bool shown = !sb_position_is_unshown(view.position, enemy);
    return player && player->finish
               ? player->finish(player, &view,
                                shown ? sb_referee_fleet(&session->game, enemy) : NULL, memory,
                                error)
               : SB_OK;
}

sb_status sb_session_conclude(sb_session *session, const char **fault, sb_error *error) {
    const int seat = sb_lone_script(&session->header);
    *fault = NULL;
    if (seat < 0 || session->concluded || session->game.position.phase != SB_OVER ||
        session->game.position.result == SB_CALLED_OFF) {
        return SB_OK;
    }
    sb_memory memory;
    session->concluded = true;
    SB_TRY(sb_session_finish(session, (sb_seat)seat, &memory, error));
    const sb_player *player = session->players[seat];
    *fault = player && player->finish_failed ? player->report.text : NULL;
    return keep_memory(session, memory, error);
}

/* ---- Keeping the file level with the game ---- */

static void note_saved(sb_session *session) {
    session->saved_events = sb_referee_event_count(&session->game);
    /* A showing that nobody owes comes after the result is written, and belongs before it. */
    session->rewrites = sb_position_is_finished(&session->game.position);
}

static sb_header header_without(const sb_session *session, const bool sources[2]) {
    sb_header header = session->header;
    for (int seat = 0; seat < 2; seat++) {
        header.players[seat].source.text = sources[seat] ? NULL : header.players[seat].source.text;
    }
    return header;
}

sb_status sb_session_save(sb_session *session, sb_error *error) {
    sb_stored *file = session->file;
    const int events = sb_referee_event_count(&session->game);
    const bool anew = session->rewrites;
    if (!file || session->saved_events == events) {
        return SB_OK;
    }
    sb_auto_buffer text = {0};
    if (anew) {
        const sb_header header = header_without(session, session->omits);
        sb_write_game(&text, &header, &session->game);
    } else {
        sb_write_events(&text, &session->header, &session->game, session->saved_events);
    }
    SB_TRY(sb_buffer_status(&text, error));
    SB_TRY(file->replace(file, anew ? session->start : file->size, text.bytes, text.size, error));
    note_saved(session);
    return SB_OK;
}

void sb_session_use_file(sb_session *session, sb_stored *file, int64_t start,
                         const sb_header *header) {
    sb_stored_close(session->file);
    session->file = file;
    session->start = start;
    session->omits[SB_SEAT_A] = !header->players[SB_SEAT_A].source.text;
    session->omits[SB_SEAT_B] = !header->players[SB_SEAT_B].source.text;
    note_saved(session);
}

sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error) {
    const sb_entrant *players = session->header.players;
    const bool same_script =
        strcmp(players[SB_SEAT_A].script.hex, players[SB_SEAT_B].script.hex) == 0;
    const sb_header header =
        header_without(session, (bool[]){options->no_source, options->no_source || same_script});
    sb_stored *file = NULL;
    sb_auto_buffer text = {0};
    sb_write_game(&text, &header, &session->game);
    SB_TRY(sb_start_save(session->services->platform, options->path, options->force, &text, &file,
                         error));
    sb_session_use_file(session, file, 0, &header);
    return SB_OK;
}
