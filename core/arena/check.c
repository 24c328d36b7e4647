#include "arena/check.h"

#include "arena/ratings.h"
#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"
#include "rules/names.h"

#include <string.h>

/* Another position may well need twice what the worst one so far did. */
static const double WORRYING_SHARE = 0.5;

enum { MOST_SETTINGS = 6 };

/* Each breaks an assumption that the shipped variants let a script get away with. The grids are
 * small where they can be, so that a slow script is checked quickly. */
static const struct {
    const char *name;
    const char *settings[MOST_SETTINGS]; /* on top of `russian` */
} awkward[] = {
    {"one-cell", {"grid=1x1", "fleet=[1]"}},
    {"one-row", {"grid=26x1", "fleet=[4, 2, 1]"}},
    {"one-column", {"grid=1x26", "fleet=[4, 2, 1]"}},
    {"oblong", {"grid=5x12", "fleet=[7, 3, 2]"}},
    {"largest-grid", {"grid=26x26", "fleet=[26, 20, 14]"}},
    {"tight", {"grid=7x7"}},
    {"no-water", {"grid=4x4", "fleet=[4, 4, 3, 2, 2, 1]", "touching=any"}},
    {"only-boats", {"grid=5x5", "fleet=[1, 1, 1, 1, 1, 1]", "touching=corners"}},
    {"huge-salvo", {"grid=5x5", "fleet=[3, 2]", "salvo=100"}},
    {"salvo-again",
     {"grid=6x6", "fleet=[4, 3, 2, 1]", "touching=any", "salvo=3", "shoot_again=true"}},
    {"mines-reveal", {"grid=6x6", "fleet=[2, 1]", "touching=any", "salvo=4", "mines.count=14"}},
    {"mines-skip",
     {"grid=7x7", "fleet=[3, 2, 1]", "touching=corners", "shoot_again=true", "mines.count=6",
      "mines.effect=skip_turn"}},
    {"mines-backfire",
     {"grid=7x7", "fleet=[3, 2, 1]", "salvo=ships", "shoot_again=true", "mines.count=5",
      "mines.effect=backfire"}},
    {"islands", {"grid=5x5", "fleet=[2, 2, 1]", "islands=[A1, C1-C5, E5]"}},
    {"no-straight-ship", {"grid=6x6", "fleet=[{shape: [XX, XX]}, {shape: [.X., XXX, .X.]}]"}},
    {"only-bent-fits", {"grid=3x3", "fleet=[6, 2]", "bent=true", "touching=any"}},
    {"one-size-many-kinds",
     {"grid=6x6", "fleet=[3, {shape: [XX, X.]}, {name: Ёрш, size: 3}]", "touching=any",
      "tells=sinkings"}},
    {"blind-touching", {"grid=5x5", "fleet=[3, 2, 2, 1]", "touching=any", "tells=nothing"}},
    {"blind-totals", {"grid=5x5", "fleet=[3, 2]", "salvo=3", "totals=true", "tells=nothing"}},
    {"totals-backfire",
     {"grid=6x6", "fleet=[3, 2, 1]", "salvo=longest", "totals=true", "mines.count=3",
      "mines.effect=backfire"}},
    {"handicap", {"grid=6x6", "fleet=[3, 2, 1]", "salvo={a: 1, b: 3}", "shoot_again.a=true"}},
    {"few-shots", {"grid=6x6", "fleet=[3, 2, 1]", "salvo=enemy_ships", "shots={a: 7, b: 20}"}},
    {"last-word",
     {"grid=4x2", "fleet=[2, 1]", "salvo=longest", "equal_turns=true", "columns=БУКА"}},
};

/* `settings` are NULL for a shipped variant. */
static sb_status add_variant(sb_check *check, const char *name, const char *const *settings,
                             sb_error *error) {
    sb_checked_variant added = {0};
    sb_variant_request request = {settings ? "russian" : name, NULL, settings, 0, false};
    while (settings && request.setting_count < MOST_SETTINGS && settings[request.setting_count]) {
        request.setting_count++;
    }
    SB_TRY(sb_load_variant(&request, &added.variant, error));
    snprintf(added.variant.name, sizeof added.variant.name, "%s", name);
    if (settings) {
        added.variant.description[0] = '\0';
    }
    if (sb_api_knows(check->players[0].api, &added.variant.rules)) {
        sb_buffer_add(&check->variants, &added, sizeof added);
    }
    return SB_OK;
}

sb_status sb_check_add_usual_variants(sb_check *check, sb_error *error) {
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        SB_TRY(add_variant(check, shipped->name, NULL, error));
    }
    for (size_t i = 0; i < SB_COUNT_OF(awkward); i++) {
        SB_TRY(add_variant(check, awkward[i].name, awkward[i].settings, error));
    }
    return SB_OK;
}

static sb_checked_variant *variant_of(const sb_check *check, uint64_t number) {
    return sb_check_variant(check, (number - 1) / check->games);
}

static sb_seat seat_of_script(const sb_played *played) {
    return played->outcome.players[SB_SEAT_A] == 0 ? SB_SEAT_A : SB_SEAT_B;
}

static void set_variant(void *context, uint64_t number, sb_header *header) {
    header->variant = variant_of(context, number)->variant;
}

/* Reports the first event that differed the second time. */
static void compare(void *context, const sb_session *session, const sb_session *again,
                    sb_played *played) {
    const sb_check *check = context;
    const bool is_program = check->players[0].is_program;
    const sb_referee *game = sb_session_game(session);
    sb_write_game(&played->replay, sb_session_header(session), game);
    played->differs = false;
    /* Both are over, so neither can end before they differ. */
    for (int event = 0; again && event < sb_referee_event_count(game) && !played->differs;
         event++) {
        sb_buffer words[2] = {{0}, {0}};
        sb_describe_event(&words[0], game, event);
        sb_describe_event(&words[1], sb_session_game(again), event);
        played->replay.failed |= words[0].failed || words[1].failed;
        if (!played->replay.failed && strcmp(words[0].bytes, words[1].bytes) != 0) {
            played->differs = true;
            snprintf(played->report.text, sizeof played->report.text,
                     "%s: from the same seed, event %d was '%s' and then '%s'%s",
                     is_program ? check->players[0].name : check->players[0].source.label,
                     event + 1, words[0].bytes, words[1].bytes,
                     is_program ? "\nhint: seed its dice with the `seed` of each `start`, and its "
                                  "matches can be played again"
                                : "");
        }
        sb_buffer_free(&words[0]);
        sb_buffer_free(&words[1]);
    }
}

static sb_status note_findings(void *context, const sb_played *played, bool *enough,
                               sb_error *error) {
    sb_check *check = context;
    sb_checked_variant *under = variant_of(check, played->outcome.number);
    const sb_seat seat = seat_of_script(played);
    const int forfeit = sb_outcome_forfeit(&played->outcome, seat);
    /* Nobody reruns a program's games, so they need not repeat. */
    const bool strays = played->differs && check->players[0].is_program;
    const char *fault = forfeit >= 0                  ? sb_forfeit_words[forfeit]
                        : played->differs && !strays  ? "nondeterministic"
                        : played->finish_failed[seat] ? sb_forfeit_words[SB_FORFEIT_ERROR]
                                                      : NULL;
    const sb_budget budget = check->players[0].budget;
    const double memory = sb_ratio((double)played->peaks[seat].memory, budget.memory).value;
    const double work =
        sb_ratio((double)played->peaks[seat].instructions, budget.instructions).value;
    const double share = strays ? 1 : fmax(memory, work);
    check->played++;
    under->games++;
    under->fault = under->fault ? under->fault : fault;
    sb_raise_peak(&under->peak, played->peaks[seat]);
    if (!fault && share <= fmax(WORRYING_SHARE, check->warning_share)) {
        return SB_OK;
    }
    sb_report report = played->report;
    if (!fault) {
        check->warning_share = share;
        json_array_clear(check->warnings);
    }
    if (!fault && !strays) {
        snprintf(report.text, sizeof report.text, "it used %.0f%% of its %s", 100 * share,
                 share > memory ? "instructions in one action" : "memory");
    }
    // clang-format off
    const int failed = json_array_append_new(fault ? check->faults : check->warnings, json_pack(
        "{ss sI ss ss ss% ss}",
        "kind", fault ? fault : strays ? "nondeterministic" : "near_budget",
        "game", (json_int_t)played->outcome.number,
        "variant", under->variant.name,
        "seat", sb_seat_words[seat],
        "report", report.text, sb_utf8_valid_prefix(report.text, strlen(report.text)),
        "replay", played->replay.bytes));
    // clang-format on
    *enough = json_array_size(check->faults) == SB_CHECK_MOST_FAULTS;
    return failed ? sb_fail_memory(error) : SB_OK;
}

sb_status sb_check_run(sb_check *check, const sb_runner *runner, sb_error *error) {
    check->faults = json_array();
    check->warnings = json_array();
    SB_TRY(check->faults && check->warnings ? sb_buffer_status(&check->variants, error)
                                            : sb_fail_memory(error));
    const sb_games games = {.schedule = sb_single_games(sb_check_length(check)),
                            .variant = &sb_check_variant(check, 0)->variant,
                            .players = check->players,
                            .seed = check->seed,
                            .adjust = set_variant,
                            .examine = compare,
                            .twice = true,
                            .take = note_findings,
                            .context = check};
    return sb_run_games(runner, &games, error);
}

void sb_check_free(sb_check *check) {
    json_decref(check->faults);
    json_decref(check->warnings);
    sb_buffer_free(&check->variants);
}

/* ---- Before a contest ---- */

enum { TRIAL_GAMES = 40, MOST_OVERRUNS = 3, HEADROOM = 10 };

typedef struct trial {
    sb_budget budget;
    sb_budget needed; /* by the actions that kept within it */
    double spent;     /* instructions in all, roughly */
    int overruns[SB_FORFEIT_KINDS];
    int overrun_count;
} trial;

static sb_status note_overruns(void *context, const sb_played *played, bool *enough,
                               sb_error *error) {
    (void)error;
    trial *so_far = context;
    const sb_seat seat = seat_of_script(played);
    int kind = sb_outcome_forfeit(&played->outcome, seat);
    if (kind < SB_FORFEIT_BUDGET && played->finish_failed[seat] &&
        played->peaks[seat].instructions > so_far->budget.instructions / 2) {
        kind = SB_FORFEIT_BUDGET;
    }
    const bool overran = kind >= SB_FORFEIT_BUDGET;
    if (overran) {
        so_far->overruns[kind]++;
        so_far->overrun_count++;
    }
    const sb_budget used = overran ? played->early_peaks[seat] : played->peaks[seat];
    sb_raise_peak(&so_far->needed, used);
    so_far->spent += (double)used.instructions * played->outcome.volleys;
    /* A script that thinks long gains little by a cut, and its trial would cost much. */
    *enough = so_far->overrun_count == MOST_OVERRUNS ||
              so_far->spent > 2 * (double)so_far->budget.instructions;
    return SB_OK;
}

static uint64_t cut(uint64_t budget, uint64_t needed, uint64_t least) {
    return needed >= budget / HEADROOM ? budget
                                       : (uint64_t)fmax((double)(needed * HEADROOM), (double)least);
}

sb_status sb_find_fit_budget(const sb_named_rules *variant, const sb_entrant players[2],
                             uint64_t seed, const sb_runner *runner, sb_budget *budget,
                             sb_error *error) {
    trial result = {.budget = players[0].budget};
    const sb_games games = {.schedule = sb_single_games(TRIAL_GAMES),
                            .variant = variant,
                            .players = players,
                            .seed = ~seed,
                            .take = note_overruns,
                            .context = &result};
    const sb_runner unwatched = {runner->jobs, runner->make_services, runner->interrupted, NULL,
                                 NULL};
    SB_TRY(sb_run_games(&unwatched, &games, error));
    *budget = result.budget;
    if (result.overrun_count < MOST_OVERRUNS) {
        return SB_OK;
    }
    if (result.overruns[SB_FORFEIT_MEMORY] > 0) {
        budget->memory = cut(budget->memory, result.needed.memory, budget->memory / 64);
    }
    if (result.overruns[SB_FORFEIT_TIME] > MOST_OVERRUNS / 2) {
        budget->instructions = 1;
    } else if (result.overruns[SB_FORFEIT_BUDGET] > 0) {
        budget->instructions = cut(budget->instructions, result.needed.instructions,
                                   (budget->instructions + 999) / 1000);
    }
    return SB_OK;
}
