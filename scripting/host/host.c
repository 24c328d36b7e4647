#include "host/host.h"

#include "host/api/advice.h"
#include "host/api/modules.h"
#include "host/api/numbers.h"
#include "host/api/opponent.h"
#include "host/api/places.h"
#include "host/api/sea.h"
#include "host/api/unused.h"
#include "host/api/view.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/run.h"

#include <stdlib.h>
#include <string.h>

/* Enough for both seats of a small round robin; each holds two megabytes at most. */
enum { MOST_IDLE = 16 };

/* A sandbox whose heap may hold a saved state, with one script compiled for one grid. Putting that
 * back is a copy, and gives the very same state as building it again. */
typedef struct instance {
    sb_sandbox sandbox; /* first, so that a player is its instance */
    struct host *host;
    struct instance *next;
    char *text; /* of the saved script; NULL if none is saved */
    size_t size;
    int width;
    int height;
    int api;
    sb_budget budget;
    sb_meter meter;
} instance;

typedef struct host {
    sb_engine engine;
    sb_shared shared;
    sb_ruleset default_rules;
    instance *idle; /* the last used first */
    int idle_count;
} host;

static void free_instance(instance *doomed) {
    sb_heap_free(&doomed->sandbox.heap);
    free(doomed->text);
    free(doomed);
}

static void retire(sb_player *player) {
    instance *done = (instance *)player;
    host *owner = done->host;
    if (owner->idle_count == MOST_IDLE || !sb_heap_restore(&done->sandbox.heap)) {
        free_instance(done);
        return;
    }
    done->next = owner->idle;
    owner->idle = done;
    owner->idle_count++;
}

static bool suits(const instance *idle, const sb_launch *launch) {
    return idle->size == launch->source.size && idle->width == launch->rules->width &&
           idle->height == launch->rules->height && idle->api == launch->api &&
           idle->budget.instructions == launch->budget.instructions &&
           idle->budget.memory == launch->budget.memory &&
           memcmp(idle->text, launch->source.text, idle->size) == 0;
}

/* An idle instance that suits; else, if no more may be kept, the oldest, emptied; else NULL. */
static instance *take_idle(host *owner, const sb_launch *launch) {
    for (instance **link = &owner->idle; *link; link = &(*link)->next) {
        instance *idle = *link;
        const bool suited = suits(idle, launch);
        if (suited || (!idle->next && owner->idle_count == MOST_IDLE)) {
            *link = idle->next;
            owner->idle_count--;
            if (!suited) {
                free(idle->text);
                idle->text = NULL;
            }
            return idle;
        }
    }
    return NULL;
}

static bool save(instance *built) {
    const sb_launch *launch = &built->sandbox.launch;
    built->text = malloc(launch->source.size + 1);
    if (!built->text) {
        return false;
    }
    memcpy(built->text, launch->source.text, launch->source.size);
    built->size = launch->source.size;
    built->width = launch->rules->width;
    built->height = launch->rules->height;
    built->api = launch->api;
    built->budget = launch->budget;
    built->meter = built->sandbox.meter;
    return sb_heap_save(&built->sandbox.heap);
}

static int open_api(lua_State *lua) {
    sb_open_views(lua);
    sb_open_sea(lua);
    sb_open_places(lua);
    if (sb_sandbox_of(lua)->launch.api >= 2) {
        sb_open_numbers(lua);
        sb_open_modules(lua);
    }
    return 0;
}

static sb_status refuse_api(int api, sb_error *error) {
    return sb_fail(error, SB_INVALID, "the script needs api %d, and this release has api %d", api,
                   SB_API);
}

static sb_status launch_player(sb_engine *engine, const sb_launch *launch, sb_player **player,
                               sb_error *error) {
    if (launch->api < SB_OLDEST_API || launch->api > SB_API) {
        return refuse_api(launch->api, error);
    }
    host *owner = (host *)engine;
    instance *idle = take_idle(owner, launch);
    instance *chosen = idle ? idle : calloc(1, sizeof *chosen);
    if (!chosen) {
        return sb_fail_memory(error);
    }
    chosen->host = owner;
    sb_sandbox *sandbox = &chosen->sandbox;
    sandbox->player.act = sb_sandbox_act;
    sandbox->player.finish = sb_sandbox_finish;
    sandbox->player.finish_failed = false;
    sandbox->player.timed_out = false;
    sandbox->player.free = retire;
    sandbox->player.note.text[0] = '\0';
    sandbox->player.note.has_heat = false;
    sandbox->player.peak = (sb_budget){0};
    sandbox->player.report.text[0] = '\0';
    sandbox->shared = &owner->shared;
    sandbox->launch = *launch;
    sandbox->old_rules = sb_ruleset_format(launch->rules) == 1;
    sandbox->view = NULL;
    sandbox->memory = (sb_script_memory){0};
    sandbox->unplayable = false;
    sandbox->outcome = SB_RAN;
    if (!chosen->text) {
        sb_heap_clear(&sandbox->heap);
        sb_sandbox_build(sandbox, open_api);
        if (sandbox->outcome == SB_RAN && !save(chosen)) {
            sandbox->outcome = SB_OUT_OF_MEMORY;
        }
    }
    if (sandbox->outcome == SB_RAN) {
        sandbox->meter = chosen->meter;
        sb_meter_refill(sandbox, chosen->meter.used);
        sb_sandbox_load(sandbox);
    }
    if (sandbox->outcome == SB_OUT_OF_MEMORY) {
        free_instance(chosen);
        return sb_fail_memory(error);
    }
    if (sandbox->outcome == SB_FOREIGN_LUA) {
        free_instance(chosen);
        return sb_fail(error, SB_IO,
                       "scripts cannot run safely on this system's Lua, whose weak tables and "
                       "finalizers cannot be turned off; use a stock Lua 5.4");
    }
    *player = &sandbox->player;
    return SB_OK;
}

static void adopt(sb_engine *engine, sb_player *player) {
    instance *moved = (instance *)player;
    moved->host = (host *)engine;
    moved->sandbox.shared = &moved->host->shared;
}

/* For a look at the script outside any game. */
static sb_status launch_dry(sb_engine *engine, const sb_source *source, int api, sb_budget budget,
                            sb_player **player, sb_error *error) {
    const sb_launch launch = {.source = *source,
                              .api = api,
                              .budget = budget,
                              .rules = &((host *)engine)->default_rules,
                              .script_random = sb_random_from_seed(0),
                              .helper_random = sb_random_from_seed(1)};
    return launch_player(engine, &launch, player, error);
}

/* Gives an api of 0 for a script that does not load. */
static sb_status inspect_under(sb_engine *engine, const sb_source *source, int api,
                               sb_budget budget, sb_declared *declared, sb_error *error) {
    *declared = (sb_declared){0};
    sb_player *player;
    SB_TRY(launch_dry(engine, source, api, budget, &player, error));
    sb_sandbox *sandbox = (sb_sandbox *)player;
    sb_status status = SB_OK;
    if (sandbox->outcome == SB_RAN) {
        declared->api = SB_OLDEST_API;
        status = sb_sandbox_declared(sandbox, declared, error);
    } else if (sandbox->unplayable || sandbox->memory.lacks_module) {
        status =
            sb_fail_at(error, SB_INVALID, sandbox->fault.line, 0, "%s", sandbox->fault.message);
    } else {
        sb_error_set(&declared->fault, SB_INVALID, sandbox->fault.line, 0, "%s",
                     sandbox->fault.message);
    }
    free_instance((instance *)player);
    return status;
}

static bool mentions_api(const sb_source *source) {
    bool found = false;
    for (size_t at = 0; at + 3 <= source->size && !found; at++) {
        found = memcmp(source->text + at, "api", 3) == 0 &&
                (at == 0 || source->text[at - 1] < 'a' || source->text[at - 1] > 'z');
    }
    return found;
}

/* A script says which api it needs only by running, so it is tried under the latest first. One that
 * loads under neither is taken for a new one, and reported as such. */
static sb_status inspect(sb_engine *engine, const sb_source *source, sb_budget budget,
                         sb_declared *declared, sb_error *error) {
    sb_status latest = SB_OK;
    *declared = (sb_declared){.api = SB_OLDEST_API};
    if (source->modules_size > 0 || mentions_api(source)) {
        latest = inspect_under(engine, source, SB_API, budget, declared, error);
    }
    if (declared->api > SB_OLDEST_API || (latest != SB_OK && latest != SB_INVALID)) {
        return declared->api > SB_API ? refuse_api(declared->api, error) : latest;
    }
    const bool failed_to_load = declared->api == 0;
    const sb_error fault = declared->fault;
    sb_error cause;
    const sb_status oldest = inspect_under(engine, source, SB_OLDEST_API, budget, declared, &cause);
    const bool is_new = failed_to_load && declared->api != SB_OLDEST_API;
    declared->api = is_new ? SB_API : SB_OLDEST_API;
    declared->fault = is_new ? fault : declared->fault;
    if (oldest != SB_OK && !(is_new && oldest == SB_INVALID)) {
        return sb_fail_at(error, oldest, cause.line, 0, "%s", cause.message);
    }
    return is_new ? latest : SB_OK;
}

sb_status sb_host_find_unused(sb_engine *engine, const sb_source *source, int api, sb_budget budget,
                              sb_report *report, sb_error *error) {
    report->text[0] = '\0';
    sb_player *player;
    SB_TRY(launch_dry(engine, source, api, budget, &player, error));
    sb_sandbox *sandbox = (sb_sandbox *)player;
    if (sandbox->outcome == SB_RAN) {
        sb_sandbox_find_unused(sandbox);
    }
    const sb_call_result outcome = sandbox->outcome;
    if (outcome == SB_RAN) {
        *report = player->report;
    }
    free_instance((instance *)player);
    return outcome == SB_OUT_OF_MEMORY ? sb_fail_memory(error) : SB_OK;
}

void sb_host_interrupt(sb_engine *engine) {
    sb_sandbox *running = ((host *)engine)->shared.interruptible;
    if (running) {
        sb_meter_interrupt(running);
    }
}

void sb_host_use_clock(sb_engine *engine, sb_clock *clock) {
    ((host *)engine)->shared.clock = clock;
}

static void free_host(sb_engine *engine) {
    host *doomed = (host *)engine;
    while (doomed->idle) {
        instance *next = doomed->idle->next;
        free_instance(doomed->idle);
        doomed->idle = next;
    }
    if (doomed->shared.c_locale) {
        freelocale(doomed->shared.c_locale);
    }
    sb_odds_free(doomed->shared.odds);
    free(doomed);
}

sb_status sb_host_new(sb_engine **engine, sb_error *error) {
    host *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->engine =
        (sb_engine){.inspect = inspect, .launch = launch_player, .adopt = adopt, .free = free_host};
    made->default_rules = sb_ruleset_default();
    made->shared.seed_offset = sb_find_hash_seed();
    made->shared.advise = sb_advise;
    made->shared.clock = sb_system_clock;
    made->shared.c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!made->shared.c_locale || sb_odds_new(&made->shared.odds, error) != SB_OK) {
        free_host(&made->engine);
        return sb_fail_memory(error);
    }
    *engine = &made->engine;
    return SB_OK;
}
