#include "game/entrants.h"

#include "base/utf8.h"
#include "formats/modules.h"
#include "formats/options.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

sb_entrant sb_person(const char *name) {
    sb_entrant person = {0};
    sb_printable(name, person.name, sizeof person.name);
    return person;
}

/* The colon that options follow; the end of the text if a file has that whole name. */
static const char *find_options(const char *typed) {
    const char *colon = NULL;
    for (const char *at = typed; *at && (*at != '=' || !colon); at++) {
        colon = *at == ':' && at > typed ? at : *at == '/' ? NULL : colon;
    }
    return colon && access(typed, F_OK) != 0 ? colon : typed + strlen(typed);
}

/* Only a script of api 2 has modules, and only running it with them shows that it is one. */
static sb_status load_script(const char *name, sb_engine *engine, sb_budget budget,
                             sb_script *script, sb_declared *declared, sb_error *error) {
    SB_TRY(sb_script_load(name, script, error));
    sb_error cause;
    const sb_status gathered =
        script->is_shipped ? SB_OK : sb_script_gather_modules(script, name, &cause);
    sb_status status = engine->inspect(engine, &script->source, budget, declared, error);
    if (gathered != SB_OK &&
        (status != SB_OK || declared->api > SB_OLDEST_API || gathered == SB_NO_MEMORY)) {
        status = sb_fail(error, gathered, "%s", cause.message);
    } else if (status == SB_INVALID) {
        sb_script_explain(script, error);
    } else if (status == SB_OK && declared->api == SB_OLDEST_API) {
        sb_script_drop_modules(script);
    }
    return status;
}

static sb_status load_opponent(const char *typed, sb_engine *engine, sb_budget budget,
                               sb_opponent *opponent, sb_error *error) {
    const char *colon = find_options(typed);
    char name[PATH_MAX + 1];
    snprintf(name, sizeof name, "%.*s", (int)(colon - typed), typed);
    sb_script *script = &opponent->script;
    sb_declared declared;
    SB_TRY(load_script(name, engine, budget, script, &declared, error));
    opponent->fault = declared.fault;
    if (*colon && declared.fault.status != SB_OK) {
        return sb_fail_at(error, SB_INVALID, declared.fault.line, 0, "%s", declared.fault.message);
    }
    char options[SB_MAX_OPTIONS + 1];
    SB_TRY(sb_options_parse(*colon ? colon + 1 : "", &declared, options, error));
    const char *own = declared.name[0] ? declared.name : script->name;
    const size_t room = SB_MAX_NAME - (options[0] ? strlen(options) + 1 : 0);
    snprintf(name, sizeof name, "%.*s%s%s", (int)sb_utf8_valid_prefix(own, strnlen(own, room)), own,
             options[0] ? ":" : "", options);
    sb_entrant *entrant = &opponent->entrant;
    *entrant = sb_person(name);
    entrant->scripted = true;
    entrant->script = script->digest;
    entrant->api = declared.api;
    entrant->budget = budget;
    entrant->source = script->source;
    entrant->has_modules = script->source.modules_size > 0;
    entrant->finishes = declared.finishes;
    memcpy(entrant->options, options, strlen(options) + 1);
    return SB_OK;
}

sb_status sb_opponent_load(const char *name_or_path, sb_engine *engine, sb_budget budget,
                           sb_opponent *opponent, sb_error *error) {
    *opponent = (sb_opponent){0};
    const sb_status status = load_opponent(name_or_path, engine, budget, opponent, error);
    if (status != SB_OK) {
        sb_opponent_free(opponent);
    }
    return status;
}

void sb_opponent_free(sb_opponent *opponent) {
    sb_script_free(&opponent->script);
    *opponent = (sb_opponent){0};
}

void sb_seat_people(sb_header *header) {
    header->players[SB_SEAT_A] = sb_person("Player A");
    header->players[SB_SEAT_B] = sb_person("Player B");
}

void sb_seat_person_against(sb_header *header, sb_seat person, const sb_opponent *opponent) {
    header->players[person] = sb_person("Player");
    header->players[sb_other_seat(person)] = opponent->entrant;
}
