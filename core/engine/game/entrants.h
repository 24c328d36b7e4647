/* Those who take a seat. */
#pragma once

#include "formats/replay/header.h"
#include "formats/script.h"

#define SB_DEFAULT_OPPONENT "density"

sb_entrant sb_person(const char *name);

typedef struct sb_opponent {
    sb_script script;
    sb_entrant entrant; /* borrows the script's source */
    sb_error fault;     /* unless its status is SB_OK: it fails as it loads, and so forfeits */
} sb_opponent;

/* Loads a shipped opponent or a file, with any ":key=value,key=value" after it, and refuses one
 * that could never play. */
sb_status sb_load_opponent(const char *typed, const sb_platform *platform, sb_engine *engine,
                           sb_budget budget, sb_opponent *opponent, sb_error *error);
/* The same for a contest's entry: just that file, which sees nothing beside it but `folders`. */
sb_status sb_load_entry(const char *path, sb_module_folders folders, const sb_platform *platform,
                        sb_engine *engine, sb_budget budget, sb_opponent *opponent,
                        sb_error *error);
/* The same for a text, whose own modules are as in sb_module_folders. `label` gives its name. */
sb_status sb_opponent_from_text(const char *label, const char *text, const json_t *modules,
                                sb_engine *engine, sb_budget budget, sb_opponent *opponent,
                                sb_error *error);
/* Also safe on a zeroed opponent, and after a failed load. */
void sb_opponent_free(sb_opponent *opponent);

/* These fill header->players, giving people their default names. */
void sb_seat_people(sb_header *header);
void sb_seat_person_against(sb_header *header, sb_seat person, const sb_opponent *opponent);
