#include "play/entrants.h"

#include "base/utf8.h"

sb_entrant sb_person(const char *name) {
    sb_entrant person = {0};
    sb_printable(name, person.name, sizeof person.name);
    return person;
}

sb_status sb_opponent_load(const char *name_or_path, sb_engine *engine, sb_budget budget,
                           sb_opponent *opponent, sb_error *error) {
    *opponent = (sb_opponent){0};
    sb_script *script = &opponent->script;
    sb_declared declared;
    sb_status status = sb_script_load(name_or_path, script, error);
    if (status == SB_OK) {
        status = engine->inspect(engine, &script->source, budget, &declared, error);
        if (status == SB_INVALID) {
            sb_script_explain(script, error);
        }
    }
    if (status != SB_OK) {
        sb_opponent_free(opponent);
        return status;
    }
    sb_entrant *entrant = &opponent->entrant;
    *entrant = sb_person(declared.name[0] ? declared.name : script->name);
    entrant->scripted = true;
    entrant->script = script->digest;
    entrant->api = declared.api;
    entrant->budget = budget;
    entrant->source = script->source;
    return SB_OK;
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
