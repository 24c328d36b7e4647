/* A served game in its store: its facts, its opening and closing, and its clock. */
#include "service/served_game.h"

#include "formats/replay/writer.h"
#include "game/resume.h"
#include "service/page.h"

#include <sodium.h>
#include <stdio.h>

enum { LARGEST_TEXT = 32 << 20 };

/* ---- Tokens ---- */

sb_status sb_token_new(const sb_service *service, sb_token *token, sb_error *error) {
    unsigned char bytes[SB_TOKEN_SIZE / 2];
    SB_TRY(service->platform->random(service->platform, bytes, sizeof bytes, error));
    sodium_bin2hex(token->text, sizeof token->text, bytes, sizeof bytes);
    return SB_OK;
}

bool sb_game_id_read(const sb_service *service, const char *text, size_t size, sb_game_id *id) {
    const size_t prefix_size = strlen(service->id_prefix);
    if (size != prefix_size + SB_TOKEN_SIZE ||
        strncmp(text, service->id_prefix, prefix_size) != 0 ||
        strspn(text + prefix_size, "0123456789abcdef") < SB_TOKEN_SIZE) {
        return false;
    }
    *id = (sb_game_id){0};
    memcpy(id->text, text, size);
    return true;
}

/* ---- Texts in the store ---- */

sb_served_name sb_served_name_of(const sb_served_game *game, const char *ending) {
    sb_served_name name;
    snprintf(name.text, sizeof name.text, "%s/%s.%s", game->service->platform->folder,
             game->id.text, ending);
    return name;
}

sb_status sb_served_read(const sb_served_game *game, const char *ending, sb_buffer *text,
                         sb_error *error) {
    return sb_store_read(game->service->platform, sb_served_name_of(game, ending).text,
                         LARGEST_TEXT, text, error);
}

sb_status sb_served_write(const sb_served_game *game, const char *ending, sb_open_mode mode,
                          const sb_buffer *text, sb_error *error) {
    SB_TRY(sb_buffer_status(text, error));
    return sb_store_write(game->service->platform, sb_served_name_of(game, ending).text, mode,
                          text->bytes, text->size, error);
}

sb_status sb_served_write_header(const sb_served_game *game, const sb_header *header,
                                 sb_error *error) {
    sb_auto_buffer text = {0};
    sb_write_header(&text, header);
    return sb_served_write(game, "yaml", SB_OPEN_REPLACE, &text, error);
}

static sb_status write_facts(const sb_served_game *game, sb_open_mode mode, json_t *facts,
                             sb_error *error) {
    sb_auto_buffer line = {0};
    sb_json_write(&line, json_incref(facts), SB_JSON_COMPACT);
    return sb_served_write(game, "seats", mode, &line, error);
}

/* Moves `changed` up to when the text was last written. SB_MISSING if it is not there. */
static sb_status find_change(sb_served_game *game, const char *ending, sb_error *error) {
    const sb_platform *platform = game->service->platform;
    sb_auto_stored *text = NULL;
    SB_TRY(
        platform->open(platform, sb_served_name_of(game, ending).text, SB_OPEN_READ, &text, error));
    game->changed = text->changed > game->changed ? text->changed : game->changed;
    return SB_OK;
}

static sb_status name_game(sb_served_game *game, uint64_t *seed, sb_error *error) {
    const sb_service *service = game->service;
    sb_token token;
    SB_TRY(service->platform->random(service->platform, seed, sizeof *seed, error));
    SB_TRY(sb_token_new(service, &token, error));
    snprintf(game->id.text, sizeof game->id.text, "%s%s", service->id_prefix, token.text);
    return service->admit ? service->admit(error) : SB_OK;
}

/* The game is there once its seats are. */
sb_status sb_served_create(sb_served_game *game, sb_header header, json_t *facts, sb_error *error) {
    header.format = 0;
    header.has_seed = true;
    sb_status status = name_game(game, &header.seed, error);
    status = status == SB_OK ? sb_served_write_header(game, &header, error) : status;
    if (status == SB_OK && (status = write_facts(game, SB_OPEN_REPLACE, facts, error)) != SB_OK) {
        sb_served_delete(game, NULL, NULL);
    }
    json_decref(facts);
    return status;
}

sb_status sb_served_delete(sb_served_game *game, const sb_services *services, sb_error *error) {
    const sb_platform *platform = game->service->platform;
    sb_served_close(game, services);
    SB_TRY(platform->remove(platform, sb_served_name_of(game, "yaml").text, error));
    game->version = SB_NOT_GIVEN - 1; /* which no waiting request has */
    /* The game is gone, whatever becomes of this. */
    platform->remove(platform, sb_served_name_of(game, "seats").text, NULL);
    return SB_OK;
}

/* ---- Facts ---- */

sb_fact_name sb_seat_fact(const char *name, sb_seat seat) {
    sb_fact_name fact;
    memcpy(stpcpy(fact.text, name), seat == SB_SEAT_A ? " a" : " b", sizeof " a");
    return fact;
}

bool sb_served_has(const sb_served_game *game, const char *name, sb_seat seat) {
    const json_t *fact = json_object_get(game->facts, sb_seat_fact(name, seat).text);
    return json_is_true(fact) || json_is_string(fact);
}

const char *sb_served_fact(const sb_served_game *game, const char *name) {
    const char *text = json_string_value(json_object_get(game->facts, name));
    return text ? text : "";
}

static sb_status apply_facts(sb_served_game *game, json_t *facts, sb_error *error) {
    game->fact_lines++;
    return json_object_update(game->facts, facts) == 0 ? SB_OK : sb_fail_memory(error);
}

/* So that the next line is not added to half of one. */
static sb_status drop_torn_line(const sb_served_game *game, size_t kept, sb_error *error) {
    const sb_platform *platform = game->service->platform;
    sb_auto_stored *text = NULL;
    SB_TRY(platform->open(platform, sb_served_name_of(game, "seats").text, SB_OPEN_APPEND, &text,
                          error));
    return text->replace(text, (int64_t)kept, "", 0, error);
}

static sb_status read_facts(sb_served_game *game, sb_error *error) {
    sb_auto_buffer text = {0};
    SB_TRY(sb_served_read(game, "seats", &text, error));
    const char *start = sb_buffer_string(&text);
    const char *stop = start + text.size;
    const char *line = start;
    for (const char *end; (end = memchr(line, '\n', (size_t)(stop - line))); line = end + 1) {
        json_auto_t *facts = json_loadb(line, (size_t)(end - line), 0, NULL);
        SB_TRY(json_is_object(facts)
                   ? apply_facts(game, facts, error)
                   : sb_fail(error, SB_INVALID, "line %ld of its seats is damaged",
                             game->fact_lines + 1));
    }
    return line < stop ? drop_torn_line(game, (size_t)(line - start), error) : SB_OK;
}

static bool either_has(const sb_served_game *game, const char *name) {
    return sb_served_has(game, name, SB_SEAT_A) || sb_served_has(game, name, SB_SEAT_B);
}

sb_status sb_served_load(sb_served_game *game, sb_error *error) {
    if (game->facts) {
        return SB_OK;
    }
    game->facts = json_object();
    game->fact_lines = 0;
    SB_TRY(read_facts(game, error));
    snprintf(game->keys[SB_SEAT_A].hex, sizeof(sb_hex), "%s", sb_served_fact(game, "key a"));
    snprintf(game->keys[SB_SEAT_B].hex, sizeof(sb_hex), "%s", sb_served_fact(game, "key b"));
    game->scripted = either_has(game, "script");
    game->sealed = either_has(game, "sealed");
    const long pace = (long)json_integer_value(json_object_get(game->facts, "pace"));
    game->shared = json_is_true(json_object_get(game->facts, "shared"));
    game->pace = game->scripted || game->shared ? 0 : pace > 0 ? pace : game->service->pace;
    /* A next game that has expired, or been deleted, is offered no more. */
    sb_served_game next = {.service = game->service};
    snprintf(next.id.text, sizeof next.id.text, "%s", sb_served_fact(game, "rematch"));
    if (next.id.text[0] && find_change(&next, "yaml", NULL) == SB_MISSING) {
        json_object_del(game->facts, "rematch");
    }
    return SB_OK;
}

/* ---- Who is waited for ---- */

bool sb_served_has_joined(const sb_served_game *game, sb_seat seat) {
    const sb_position *position = sb_served_position(game);
    if (sb_served_has(game, "offered", seat)) {
        /* It has taken the rematch by acting in it. */
        return position->placed[seat] || position->phase == SB_OVER;
    }
    return game->keys[seat].hex[0] || sb_served_has(game, "script", seat);
}

bool sb_served_is_full(const sb_served_game *game) {
    return sb_served_has_joined(game, SB_SEAT_A) && sb_served_has_joined(game, SB_SEAT_B);
}

static bool is_awaited(const sb_served_game *game, sb_seat seat) {
    const sb_position *position = sb_served_position(game);
    const sb_call *call = sb_controller_call(game->controller);
    if (call) {
        return call->question.seat == seat;
    }
    if (position->phase == SB_OVER) {
        return sb_position_owes_showing(position, seat) && sb_served_has(game, "sealed", seat);
    }
    return position->phase == SB_PLACING ? !position->placed[seat] : position->turn == seat;
}

static void sum_up(sb_served_game *game) {
    const sb_position *position = sb_served_position(game);
    game->version = game->fact_lines + sb_served_events(game);
    game->needs_step = sb_controller_task(game->controller, SB_SEAT_A) == SB_TASK_STEP ||
                       sb_controller_task(game->controller, SB_SEAT_B) == SB_TASK_STEP;
    game->finished = sb_position_is_finished(position) && !game->needs_step;
    const bool timed = game->pace > 0 && sb_served_is_full(game);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        game->on_clock[seat] = timed && is_awaited(game, seat);
    }
    /* After a draw, a seat shows its own fleet before it claims the other's. */
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        game->may_claim[seat] = game->on_clock[sb_other_seat(seat)] &&
                                (!game->on_clock[seat] || position->phase == SB_PLACING);
    }
}

/* The clock starts again with each change. */
static void sum_up_change(sb_served_game *game) {
    const long before = game->version;
    sum_up(game);
    if (game->version != before) {
        game->changed = game->service->platform->now(game->service->platform);
    }
}

sb_status sb_served_note(sb_served_game *game, json_t *facts, sb_error *error) {
    json_auto_t *change = facts;
    SB_TRY(write_facts(game, SB_OPEN_APPEND, change, error));
    SB_TRY(apply_facts(game, change, error));
    if (game->controller) {
        sum_up_change(game);
    }
    return SB_OK;
}

sb_status sb_served_settle(sb_served_game *game, sb_error *error) {
    SB_TRY(sb_served_keep_call(game, error));
    sum_up_change(game);
    return SB_OK;
}

long sb_served_time_left(const sb_served_game *game) {
    const sb_service *service = game->service;
    const int64_t pace = (int64_t)game->pace * 1000;
    const int64_t deadline =
        service->deadline ? service->deadline(game->changed, pace) : game->changed + pace;
    const int64_t left = deadline - service->platform->now(service->platform);
    return left <= 0 ? 0 : left >= pace ? game->pace : (long)((left + 999) / 1000);
}

/* ---- Opening and closing ---- */

static sb_status keep_secret(void *game, sb_seat seat, const sb_secret *secret, sb_error *error) {
    return sb_served_note(game,
                          json_pack("{soss}", sb_seat_fact("fleet", seat).text,
                                    sb_fleet_text_json(&secret->fleet),
                                    sb_seat_fact("salt", seat).text, secret->salt.hex),
                          error);
}

static sb_status resume(sb_served_game *game, const sb_services *services, sb_error *error) {
    const sb_served_name name = sb_served_name_of(game, "yaml");
    sb_secret secrets[2];
    const sb_resume_options options = {.path = name.text,
                                       .secrets = secrets,
                                       .allowed = game->service->budget,
                                       .in_place = true,
                                       .upgrades = true,
                                       .lazily = true};
    sb_seating seating = {
        .unseeded = true, .keep = game->sealed ? keep_secret : NULL, .context = game};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        secrets[seat] = sb_secret_read(sb_served_fact(game, sb_seat_fact("fleet", seat).text),
                                       sb_served_fact(game, sb_seat_fact("salt", seat).text));
        seating.roles[seat] = sb_served_has(game, "sealed", seat) ? SB_ROLE_REMOTE : SB_ROLE_PERSON;
    }
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, services, &resumed, error));
    return sb_controller_new(resumed.session, &seating, &game->controller, error);
}

sb_status sb_served_open(sb_served_game *game, const sb_services *services, sb_error *error) {
    if (game->controller) {
        sb_session_move(sb_controller_session(game->controller), services);
        return SB_OK;
    }
    SB_TRY(sb_served_load(game, error));
    game->changed = 0;
    SB_TRY(find_change(game, "yaml", error));
    SB_TRY(find_change(game, "seats", error));
    SB_TRY(resume(game, services, error));
    /* A script places before anyone looks, so that a new game's first view is always the same. */
    SB_TRY(sb_served_events(game) == 0 ? sb_controller_step(game->controller, 0, error)
                                       : sb_served_restore_call(game, error));
    sum_up(game);
    return SB_OK;
}

void sb_served_forget_views(sb_served_game *game) {
    for (size_t i = 0; i < SB_COUNT_OF(game->views); i++) {
        sb_buffer_free(&game->views[i].text);
    }
}

void sb_served_close(sb_served_game *game, const sb_services *services) {
    if (game->controller) {
        sb_session_move(sb_controller_session(game->controller), services);
        sb_controller_free(game->controller);
    }
    json_decref(game->facts);
    game->controller = NULL;
    game->facts = NULL;
    sb_served_forget_views(game);
}

/* What is in memory may be ahead of the store, so nobody may see it. */
void sb_served_give_up(sb_served_game *game, const sb_services *services, const sb_error *fault) {
    if (game->service->report && fault->status != SB_NO_MEMORY && fault->status != SB_MISSING) {
        game->service->report(sb_served_name_of(game, "yaml").text, fault);
    }
    sb_served_close(game, services);
}

sb_status sb_served_step(sb_served_game *game, const sb_services *services, sb_error *error) {
    sb_status status = sb_served_open(game, services, error);
    status = status == SB_OK ? sb_controller_step(game->controller, 0, error) : status;
    status = status == SB_OK ? sb_served_settle(game, error) : status;
    if (status != SB_OK) {
        sb_served_give_up(game, services, error);
    }
    return status;
}

void sb_served_expire(sb_served_game *game, const sb_services *services) {
    sb_error error;
    /* Most games can be told from their facts, and are not worth opening. */
    const bool untaken = sb_served_load(game, &error) == SB_OK && !game->scripted &&
                         (!game->keys[SB_SEAT_A].hex[0] || !game->keys[SB_SEAT_B].hex[0] ||
                          either_has(game, "offered")) &&
                         sb_served_open(game, services, &error) == SB_OK &&
                         !sb_served_is_full(game);
    if (untaken && sb_served_delete(game, services, &error) != SB_OK) {
        sb_served_give_up(game, services, &error);
    }
    sb_served_close(game, services);
}
