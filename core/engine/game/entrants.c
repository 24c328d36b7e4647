#include "game/entrants.h"

#include "base/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

sb_entrant sb_person(const char *name) {
    sb_entrant person = {0};
    sb_printable(name, person.name, sizeof person.name);
    return person;
}

/* The colon that options follow; the end of the text if a file has that whole name. */
static const char *find_options(const sb_platform *platform, const char *typed) {
    const char *colon = NULL;
    for (const char *at = typed; *at && (*at != '=' || !colon); at++) {
        colon = *at == ':' && at > typed ? at : *at == '/' ? NULL : colon;
    }
    return colon && !(platform && sb_store_has(platform, typed)) ? colon : typed + strlen(typed);
}

/* Makes the entrant of a script that has been read. `typed` is its options, or NULL. A script of
 * api 1 has no modules, and only running it shows that it is one. So a fault in gathering them,
 * `unfound`, waits until then. */
static sb_status make_entrant(sb_opponent *opponent, const sb_error *unfound, const char *typed,
                              sb_engine *engine, sb_budget budget, sb_error *error) {
    sb_script *script = &opponent->script;
    sb_declared declared;
    const sb_status status = engine->inspect(engine, &script->source, budget, &declared, error);
    const bool is_oldest = status == SB_OK && declared.api == SB_OLDEST_API;
    if (unfound->status == SB_NO_MEMORY || (unfound->status != SB_OK && !is_oldest)) {
        return sb_fail(error, unfound->status, "%s", unfound->message);
    }
    if (status == SB_INVALID) {
        sb_script_explain(script, error);
    } else if (is_oldest) {
        script->source.modules_size = 0;
        script->digest = sb_hash(script->source.text, script->source.size);
    }
    SB_TRY(status);
    opponent->fault = declared.fault;
    if (typed && declared.fault.status != SB_OK) {
        return sb_fail_at(error, SB_INVALID, declared.fault.line, 0, "%s", declared.fault.message);
    }
    char options[SB_MAX_OPTIONS + 1];
    SB_TRY(sb_options_parse(typed ? typed : "", &declared, options, error));
    char name[SB_MAX_NAME + 1];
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
    entrant->finishes = declared.finishes;
    memcpy(entrant->options, options, strlen(options) + 1);
    return SB_OK;
}

/* The same, and a failure frees the opponent. */
static sb_status enter(sb_opponent *opponent, const sb_error *unfound, const char *typed,
                       sb_engine *engine, sb_budget budget, sb_error *error) {
    const sb_status status = make_entrant(opponent, unfound, typed, engine, budget, error);
    if (status != SB_OK) {
        sb_opponent_free(opponent);
    }
    return status;
}

sb_status sb_load_opponent(const char *typed, const sb_platform *platform, sb_engine *engine,
                           sb_budget budget, sb_opponent *opponent, sb_error *error) {
    const char *colon = find_options(platform, typed);
    char name[PATH_MAX + 1];
    snprintf(name, sizeof name, "%.*s", (int)(colon - typed), typed);
    *opponent = (sb_opponent){0};
    SB_TRY(sb_script_load(platform, name, &opponent->script, error));
    sb_error unfound = {.status = SB_OK};
    sb_script_add_modules_beside(&opponent->script, platform, &unfound);
    return enter(opponent, &unfound, *colon ? colon + 1 : NULL, engine, budget, error);
}

sb_status sb_load_entry(const char *path, sb_module_folders folders, const sb_platform *platform,
                        sb_engine *engine, sb_budget budget, sb_opponent *opponent,
                        sb_error *error) {
    *opponent = (sb_opponent){0};
    SB_TRY(sb_script_load(platform, path, &opponent->script, error));
    sb_error unfound = {.status = SB_OK};
    sb_script_add_modules(&opponent->script, platform, folders, &unfound);
    return enter(opponent, &unfound, NULL, engine, budget, error);
}

sb_status sb_opponent_from_text(const char *label, const char *text, const json_t *modules,
                                sb_engine *engine, sb_budget budget, sb_opponent *opponent,
                                sb_error *error) {
    *opponent = (sb_opponent){0};
    SB_TRY(sb_script_from_text(label, text, strlen(text), &opponent->script, error));
    sb_error unfound = {.status = SB_OK};
    sb_script_add_modules(&opponent->script, NULL, (sb_module_folders){.texts = modules}, &unfound);
    return enter(opponent, &unfound, NULL, engine, budget, error);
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
