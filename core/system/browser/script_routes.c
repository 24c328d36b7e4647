/* The request of the page's editor. It runs a visitor's script, so only the browser has it.
 *
 * It plays the games that `match` and `bot bench` play from the same seed, and stops at the first
 * fault of either script. The answer, and each report of progress, is a `Trial` of
 * core/web/assets/types.d.ts. */
#include "arena/json.h"
#include "formats/replay/writer.h"
#include "service/served_game.h"

enum { AUTHOR, OTHER };
enum { MOST_LOST_LISTED = 12, PROGRESS_MILLISECONDS = 100 };

typedef struct trial {
    sb_bench bench; /* a match has its variant, players, seed and games here too */
    sb_opponent own[2];
    sb_totals totals; /* of a match */
    sb_played played; /* the latest game */
    json_t *lost;     /* numbers of games */
} trial;

static sb_status read_number(const sb_handling *asked, const char *key, uint64_t most,
                             uint64_t *number) {
    const json_int_t given = json_integer_value(json_object_get(asked->body, key));
    *number = (uint64_t)given;
    if (given < 0 || *number > most) {
        sb_error_set(asked->error, SB_INVALID, 0, 0, "'%s' is out of range", key);
        return sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
    }
    return SB_OK;
}

static sb_status add_player(const sb_handling *asked, const char *key, trial *run, int player) {
    json_t *given = json_object_get(asked->body, key);
    const char *name = json_string_value(json_object_get(given, "name"));
    const sb_error *error = asked->error;
    const sb_opponent *chosen;
    const sb_status status = sb_choose_opponent(asked, given, &run->own[player], &chosen);
    if (status == SB_OK) {
        run->bench.players[player] = chosen->entrant;
    } else if (status == SB_ILLEGAL && player == OTHER && name) {
        /* A refusal's `line` is the author's, so this one is named in the sentence. */
        return error->line > 0 ? sb_respond_printf(asked->request, SB_HTTP_UNPROCESSABLE,
                                                   "%s:%ld: %s", name, error->line, error->message)
                               : sb_respond_printf(asked->request, SB_HTTP_UNPROCESSABLE, "%s: %s",
                                                   name, error->message);
    }
    return status;
}

static void write_replay(void *context, const sb_session *session, const sb_session *again,
                         sb_played *played) {
    (void)context, (void)again;
    sb_write_game(&played->replay, sb_session_header(session), sb_session_game(session));
}

static sb_status count_game(void *context, const sb_played *played, bool *enough, sb_error *error) {
    (void)enough;
    trial *run = context;
    sb_totals_add(&run->totals, &played->outcome);
    if (sb_half_points(&played->outcome, AUTHOR) == SB_LOST &&
        json_array_size(run->lost) < MOST_LOST_LISTED) {
        run->lost = sb_json_append(run->lost, json_integer((json_int_t)played->outcome.number));
    }
    return run->lost ? SB_OK : sb_fail_memory(error);
}

/* With `game`, only the one of that number is played, and the answer has its replay. */
static sb_status define_match(const sb_handling *asked, trial *run, sb_games *games) {
    games->one_sided = false;
    games->take = count_game;
    games->context = run;
    SB_TRY(read_number(asked, "series", SB_MAX_SERIES, &games->schedule.series));
    SB_TRY(read_number(asked, "game", SB_MAX_GAMES, &games->schedule.only));
    games->keeps_notes = games->schedule.only > 0;
    games->examine = games->keeps_notes ? write_replay : NULL;
    SB_TRY(add_player(asked, "opponent", run, OTHER));
    return sb_totals_start(&run->totals, 2, asked->error);
}

static json_t *results_json(const trial *run) {
    sb_ranking ranking;
    if (!run->totals.scores) {
        return json_pack("{so}", "bench", sb_bench_json(&run->bench, SB_SEAT_A));
    }
    return sb_rate(&run->totals, &ranking, NULL) == SB_OK
               ? json_pack("{so sO}", "match", sb_ranking_json(&ranking, NULL, false), "lost",
                           run->lost)
               : NULL;
}

/* Each game's prints take the place of the last one's. */
static json_t *answer_json(const trial *run) {
    const sb_played *last = &run->played;
    // clang-format off
    return sb_json_merge(results_json(run), json_pack("{sI ss ss ss* ss*}",
        "game", (json_int_t)last->outcome.number,
        "name", run->bench.players[AUTHOR].name,
        "prints", sb_buffer_string(&last->prints),
        "fault", last->report.text[0] ? last->report.text : NULL,
        "replay", last->replay.bytes));
    // clang-format on
}

static sb_status play_games(const sb_handling *asked, trial *run, sb_worker *worker) {
    const sb_service *service = asked->service;
    const sb_games *games = worker->games;
    const uint64_t length = sb_schedule_length(&games->schedule);
    int64_t told = 0;
    for (uint64_t position = 0; position < length && !run->played.report.text[0]; position++) {
        SB_TRY(sb_play_game(worker, position, &run->played, asked->error));
        SB_TRY(games->take(games->context, &run->played, &(bool){false}, asked->error));
        const int64_t now = service->platform->now(service->platform);
        if (service->progress && now - told >= PROGRESS_MILLISECONDS) {
            json_auto_t *news = results_json(run);
            service->progress(service->context, news);
            told = now;
        }
    }
    return sb_respond(asked->request, SB_HTTP_OK, answer_json(run), asked->error);
}

static sb_status run_trial(const sb_handling *asked, trial *run) {
    sb_bench *bench = &run->bench;
    bench->players[OTHER] = sb_person("target");
    SB_TRY(read_number(asked, "seed", UINT64_MAX, &bench->seed));
    SB_TRY(read_number(asked, "games", SB_MAX_GAMES, &bench->games));
    bench->games += bench->games == 0;
    SB_TRY(sb_choose_variant(asked, &bench->variant));
    SB_TRY(add_player(asked, "script", run, AUTHOR));
    sb_games games = sb_bench_games(bench);
    SB_TRY(json_object_get(asked->body, "opponent") ? define_match(asked, run, &games) : SB_OK);
    sb_services services = *asked->services;
    sb_worker worker = {.games = &games, .services = &services};
    const sb_status status = play_games(asked, run, &worker);
    sb_buffer_free(&worker.memories[SB_SEAT_A]);
    sb_buffer_free(&worker.memories[SB_SEAT_B]);
    return status;
}

/* A match against `opponent`; with none, a bench. */
static sb_status handle_trial(const sb_handling *asked) {
    trial run = {.lost = json_array()};
    const sb_status status = run_trial(asked, &run);
    json_decref(run.lost);
    sb_buffer_free(&run.played.prints);
    sb_buffer_free(&run.played.replay);
    sb_totals_free(&run.totals);
    sb_opponent_free(&run.own[AUTHOR]);
    sb_opponent_free(&run.own[OTHER]);
    return status;
}

const sb_route browser_script_routes[] = {{"/api/trial", handle_trial, SB_WORKLOAD_REVIEW,
                                           .posted = true,
                                           .keys = {SB_VARIANT_KEYS,
                                                    {"script", JSON_OBJECT},
                                                    {"opponent", JSON_NULL},
                                                    {"seed", JSON_INTEGER},
                                                    {"games", JSON_INTEGER},
                                                    {"series", JSON_INTEGER},
                                                    {"game", JSON_INTEGER}}},
                                          {0}};
