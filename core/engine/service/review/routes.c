/* The requests that take a replay file, for the page. The file is a stranger's: a server runs none
 * of its scripts, and reads it only for so long. */
#include "formats/replay/writer.h"
#include "game/verify.h"
#include "service/review.h"
#include "service/served_game.h"
#include "text/story.h"
#include "text/text.h"

enum { MOST_GAMES = 10000, MOST_BODY = 4 << 20, SERVER_MILLISECONDS = 2000 };

typedef struct reading reading;
struct reading {
    const sb_handling *asked;
    sb_status (*take)(reading *work, const sb_record *record, sb_error *error);
    long wanted; /* the game's number, or 0 for all */
    int64_t deadline;
    bool taken;
    bool cut_short;
    bool has_strangers; /* scripts that the service does not offer */
    sb_verifier verifier;
    json_t *answer;
};

static bool is_offered(const sb_service *service, const sb_entrant *player) {
    sb_service as_server = *service;
    as_server.is_private = false;
    return sb_may_run(&as_server, player);
}

static sb_status read_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    reading *work = context;
    const sb_service *service = work->asked->service;
    const long number = record->verdict.game;
    const bool late = !service->is_private && number > 1 &&
                      service->platform->now(service->platform) > work->deadline;
    work->cut_short = late || number > MOST_GAMES;
    *go_on = !work->cut_short && number != work->wanted;
    if (work->cut_short || number < work->wanted) {
        /* Only the first game of a script need hold its source. */
        return sb_sources_add_game(record, &work->verifier.sources, &(bool){true}, error);
    }
    work->taken = true;
    return work->take(work, record, error);
}

/* Hands `take` the game that the body names, or if it names none and `all` is set, each. */
static sb_status read_file(reading *work, bool all) {
    const sb_handling *asked = work->asked;
    const sb_platform *platform = asked->service->platform;
    const json_int_t game = json_integer_value(json_object_get(asked->body, "game"));
    work->wanted = game > MOST_GAMES ? MOST_GAMES + 1 : game > 0 ? (long)game : !all;
    work->deadline = platform->now(platform) + SERVER_MILLISECONDS;
    sb_auto_buffer file = {0};
    sb_status status = sb_body_file(asked, &file);
    if (status == SB_OK) {
        status = sb_read_games(sb_input_of_text(sb_buffer_string(&file), file.size), read_game,
                               work, asked->error);
        status = status == SB_OK || status == SB_NO_MEMORY
                     ? status
                     : sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
    }
    if (status == SB_OK && !work->taken) {
        status = sb_respond_no(asked->request, SB_HTTP_NOT_FOUND, _(SB_NO_SUCH_GAME));
    }
    sb_sources_free(&work->verifier.sources);
    if (status != SB_OK) {
        json_decref(work->answer);
    }
    return status;
}

static sb_status take_verdict(reading *work, const sb_record *record, sb_error *error) {
    const sb_service *service = work->asked->service;
    const sb_entrant *entrants = record->header.players;
    json_t *verdict = NULL;
    SB_TRY(sb_verify_record(&work->verifier, record, &verdict, error));
    if (record->has_game) {
        const text_players players =
            text_players_of(entrants[0].name, entrants[1].name, TEXT_NOBODY);
        sb_buffer result = {0};
        text_turn(&result, &players, &record->game.position);
        verdict = sb_json_merge(verdict, json_pack("{s[ss] so sb}", "names", players.names[0],
                                                   players.names[1], "result",
                                                   sb_json_take_text(&result), "scripted",
                                                   entrants[0].scripted || entrants[1].scripted));
        work->has_strangers |=
            !is_offered(service, &entrants[0]) || !is_offered(service, &entrants[1]);
    }
    work->answer = sb_json_append(work->answer, verdict);
    if (work->verifier.services && service->progress) {
        json_auto_t *done = json_integer(record->verdict.game);
        service->progress(service->context, done ? done : json_null());
    }
    return SB_OK;
}

static sb_status handle_verdicts(const sb_handling *asked) {
    const bool rerun = json_is_true(json_object_get(asked->body, "rerun"));
    if (rerun && !asked->service->is_private) {
        return sb_respond_no(asked->request, SB_HTTP_FORBIDDEN, "A server runs no file's scripts.");
    }
    reading work = {.asked = asked, .take = take_verdict, .answer = json_array()};
    work.verifier.services = rerun ? asked->services : NULL;
    work.verifier.allowed = asked->service->budget;
    SB_TRY(read_file(&work, true));
    return sb_respond(asked->request, SB_HTTP_OK,
                      json_pack("{so sb sb}", "games", work.answer, "more", work.cut_short,
                                "strangers", work.has_strangers),
                      asked->error);
}

static sb_status require_game(const sb_record *record, sb_error *error) {
    if (!record->has_game) {
        *error = record->verdict.fault;
    }
    return record->has_game ? SB_OK : SB_INVALID;
}

static sb_status take_review(reading *work, const sb_record *record, sb_error *error) {
    SB_TRY(require_game(record, error));
    work->answer = sb_review_screen_json(record);
    return SB_OK;
}

/* The digest covers neither sources, notes nor a report, so it still holds. */
static sb_status take_bare_game(reading *work, const sb_record *record, sb_error *error) {
    if (record->verdict.status != SB_REPLAY_FINISHED) {
        return sb_fail(error, SB_INVALID, "%s", _("The game is not finished."));
    }
    sb_header header = record->header;
    header.players[SB_SEAT_A].source.text = header.players[SB_SEAT_B].source.text = NULL;
    header.notes = NULL;
    header.report = NULL;
    sb_buffer text = {0};
    sb_write_game(&text, &header, &record->game);
    work->answer = json_pack("{so}", "text", sb_json_take_text(&text));
    return SB_OK;
}

static sb_status respond_with_one(reading work) {
    SB_TRY(read_file(&work, false));
    return sb_respond(work.asked->request, SB_HTTP_OK, work.answer, work.asked->error);
}

static sb_status handle_review(const sb_handling *asked) {
    return respond_with_one((reading){.asked = asked, .take = take_review});
}

static sb_status handle_share(const sb_handling *asked) {
    return respond_with_one((reading){.asked = asked, .take = take_bare_game});
}

#define TAKES_A_FILE SB_WORKLOAD_REVIEW, .posted = true, .most_body = MOST_BODY

const sb_route sb_replay_routes[] = {
    {"/api/replays", handle_verdicts, TAKES_A_FILE,
     .keys = {SB_FILE_KEYS, {"game", JSON_INTEGER}, {"rerun", JSON_TRUE}}},
    {"/api/replays/review", handle_review, TAKES_A_FILE,
     .keys = {SB_FILE_KEYS, {"game", JSON_INTEGER}}},
    {"/api/replays/share", handle_share, TAKES_A_FILE,
     .keys = {SB_FILE_KEYS, {"game", JSON_INTEGER}}},
    {0}};
