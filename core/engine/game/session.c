#include "game/session_state.h"

#include "base/utf8.h"
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"
#include "game/saved_games.h"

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

sb_status sb_fresh_seed(uint64_t *seed, sb_error *error) {
    return sb_fresh_bytes(seed, sizeof *seed, error);
}

/* ---- What scripts remember ---- */

int sb_lone_script(const sb_header *header) {
    const bool second = header->players[SB_SEAT_B].scripted;
    return header->players[SB_SEAT_A].scripted == second ? -1 : second;
}

typedef struct memory_files {
    char memory[PATH_MAX];
    /* An empty file for each game in progress, since a replay does not say how it got its seed. */
    char awaited[PATH_MAX + 24];
} memory_files;

static sb_status name_files(const sb_platform *platform, const sb_header *header,
                            memory_files *files, sb_error *error) {
    const int script = sb_lone_script(header);
    sb_buffer text = {0};
    sb_buffer_printf(&text, "%s\n%s\n", header->players[script].name,
                     header->players[!script].name);
    sb_write_canonical_rules(&text, &header->variant.rules);
    const sb_hex key = sb_hash(sb_buffer_string(&text), text.size);
    sb_status status = sb_buffer_status(&text, error);
    sb_buffer_clear(&text);
    status = status == SB_OK ? sb_own_name(platform, "memory", &text, error) : status;
    snprintf(files->memory, PATH_MAX, "%s/%.32s", sb_buffer_string(&text), key.hex);
    snprintf(files->awaited, sizeof files->awaited, "%s-%" PRIu64, files->memory, header->seed);
    sb_buffer_free(&text);
    return status;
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
static sb_status keep_memory(const sb_session *session, sb_memory memory, sb_error *error) {
    const sb_platform *platform = session->services->platform;
    memory_files files;
    if (name_files(platform, &session->header, &files, NULL) != SB_OK ||
        !sb_store_has(platform, files.awaited)) {
        return SB_OK;
    }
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
    sb_buffer_add(copy, entrant->source.text, memory_at);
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

void sb_session_free(sb_session *session) {
    if (!session) {
        return;
    }
    free_scripts(session);
    sb_buffer_free(&session->sources[SB_SEAT_A]);
    sb_buffer_free(&session->sources[SB_SEAT_B]);
    sb_buffer_free(&session->notes.list);
    sb_stored_close(session->file);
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

void sb_session_hold_secret(sb_session *session, sb_seat seat, const sb_secret *secret) {
    session->secrets[seat] = *secret;
}

void sb_session_make_one_sided(sb_session *session) {
    sb_terms terms = session->game.position.terms;
    terms.one_sided = true;
    sb_referee_start(&session->game, &session->header.variant.rules, terms);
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

/* ---- Playing ---- */

sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error) {
    /* What is drawn for a script follows from the replay alone, so that a rerun can check it. */
    const bool person = !session->header.players[seat].scripted;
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
    session->draws += !session->header.players[seat].scripted;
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

static void forfeit_as_illegal(sb_session *session, sb_move *action, const sb_error *cause) {
    sb_report *report = &session->players[action->seat]->report;
    char label[1024];
    sb_printable(session->header.players[action->seat].source.label, label, sizeof label);
    snprintf(report->text, sizeof report->text, "%s: %s", label, cause->message);
    action->kind = SB_MOVE_FORFEIT;
    action->forfeit = SB_FORFEIT_ILLEGAL;
}

sb_status sb_session_ask(sb_session *session, sb_seat seat, sb_move *action, sb_error *error) {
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

sb_status sb_session_fill_in(sb_session *session, sb_move *action, sb_error *error) {
    const sb_ruleset *rules = &session->game.position.rules;
    if (action->kind == SB_MOVE_REVEAL && action->revealed == SB_NO_CELL) {
        return sb_session_choose_reveal(session, action->seat, &action->revealed, error);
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
    SB_TRY(sb_session_ask(session, seat, action, error));
    /* A game that began in an older format has only this word for the watchdog's forfeit. */
    if (action->kind == SB_MOVE_FORFEIT && action->forfeit == SB_FORFEIT_TIME &&
        session->game.position.terms.format < 3) {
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
    if (seat < 0 || session->concluded || session->game.position.phase != SB_OVER ||
        session->game.position.result == SB_CALLED_OFF) {
        return SB_OK;
    }
    sb_memory memory;
    session->concluded = true;
    SB_TRY(sb_session_finish(session, (sb_seat)seat, &memory, error));
    *fault = session->players[seat]->finish_failed ? session->players[seat]->report.text : NULL;
    return keep_memory(session, memory, error);
}

/* ---- Keeping the file level with the game ---- */

static void note_saved(sb_session *session) {
    session->saved_events = sb_referee_event_count(&session->game);
    session->saved_ending = sb_position_is_finished(&session->game.position);
    session->rewound = false;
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
    if (!file || (session->saved_events == events && !session->rewound)) {
        return SB_OK;
    }
    /* A showing that nobody owed comes after the result was written, and belongs before it. */
    const bool anew = session->rewound || session->saved_ending;
    sb_buffer text = {0};
    if (anew) {
        const sb_header header = header_without(session, session->omits);
        sb_write_header(&text, &header);
    }
    for (int i = anew ? 0 : session->saved_events; i < events; i++) {
        sb_write_event(&text, &session->game, i);
    }
    if (sb_position_is_finished(&session->game.position)) {
        sb_write_ending(&text, &session->header, &session->game);
    }
    sb_status status = sb_buffer_status(&text, error);
    if (status == SB_OK) {
        status =
            file->replace(file, anew ? session->start : file->size, text.bytes, text.size, error);
    }
    sb_buffer_free(&text);
    if (status == SB_OK) {
        note_saved(session);
    }
    return status;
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
    sb_buffer text = {0};
    sb_write_game(&text, &header, &session->game);
    const sb_status status = sb_start_save(session->services->platform, options->path,
                                           options->force, &text, &file, error);
    sb_buffer_free(&text);
    if (status == SB_OK) {
        sb_session_use_file(session, file, 0, &header);
    }
    return status;
}

bool sb_session_is_unlocked(const sb_session *session) {
    return session->file && session->file->unlocked;
}

const char *sb_session_path(const sb_session *session) {
    return session->file ? session->file->name : NULL;
}
