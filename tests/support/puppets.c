#include "support/puppets.h"

#include "base/error.h"
#include "formats/script.h"
#include "game/entrants.h"
#include "os/files.h"
#include "support/unit.h"

#include <stdatomic.h>
#include <stdio.h>

typedef struct puppet_player {
    sb_player player;
    sb_random random;
    bool sweeps;
    bool forfeits;
} puppet_player;

static void choose_volley(puppet_player *self, const sb_view *view, sb_volley *volley) {
    sb_cell *cells = volley->cells;
    int open = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        if (sb_mark_is_open(sb_board_mark(view->enemy, cell))) {
            cells[open++] = cell;
        }
    }
    volley->count = view->required;
    for (int i = 0; i < volley->count && !self->sweeps; i++) {
        const int chosen = i + sb_random_below(&self->random, open - i);
        const sb_cell cell = cells[chosen];
        cells[chosen] = cells[i];
        cells[i] = cell;
    }
}

static sb_status act(sb_player *player, const sb_view *view, sb_move *action, sb_error *error) {
    (void)error;
    puppet_player *self = (puppet_player *)player;
    if (view->phase == SB_PLACING) {
        action->kind = SB_MOVE_PLACE;
        sb_fleet_clear(&action->layout);
    } else if (view->phase == SB_REVEALING) {
        action->kind = SB_MOVE_REVEAL;
        action->revealed = SB_NO_CELL;
    } else if (self->forfeits) {
        action->kind = SB_MOVE_FORFEIT;
        action->forfeit = SB_FORFEIT_ERROR;
        snprintf(player->report.text, sizeof player->report.text, "clumsy:1: tripped");
    } else {
        action->kind = SB_MOVE_FIRE;
        choose_volley(self, view, &action->volley);
    }
    return SB_OK;
}

static void free_player(sb_player *player) {
    free(player);
}

static sb_status launch(sb_engine *engine, const sb_launch *given, sb_player **player,
                        sb_error *error) {
    static atomic_uint launches;
    (void)engine;
    const char *word = given->source.text;
    puppet_player *self = calloc(1, sizeof *self);
    if (!self) {
        return sb_fail_memory(error);
    }
    self->player.act = act;
    self->player.free = free_player;
    self->random = strcmp(word, "fickle") ? given->script_random : sb_random_from_seed(++launches);
    self->sweeps = strcmp(word, "sweeper") == 0;
    self->forfeits = strcmp(word, "clumsy") == 0 && sb_random_below(&self->random, 4) == 0;
    if (strcmp(word, "random") == 0 && given->log.line) {
        given->log.line(given->log.context, given->seat, "ready", strlen("ready"));
    }
    *player = &self->player;
    return SB_OK;
}

static void free_services(sb_services *services) {
    free(services);
}

sb_status puppet_services_new(sb_services **services, sb_error *error) {
    static sb_engine engine = {.launch = launch};
    *services = malloc(sizeof **services);
    if (!*services) {
        return sb_fail_memory(error);
    }
    **services = (sb_services){.engine = &engine,
                               .placer = sb_plain_placer(),
                               .platform = os_platform(),
                               .free = free_services};
    return SB_OK;
}

sb_entrant puppet(const char *word) {
    sb_entrant entrant = sb_person(word);
    sb_script script;
    assert_ok(sb_script_from_text(word, word, strlen(word), &script, &error));
    entrant.scripted = true;
    entrant.script = script.digest;
    entrant.api = SB_OLDEST_API;
    entrant.budget = SB_DEFAULT_BUDGET;
    entrant.source = (sb_source){.text = word, .size = strlen(word), .label = word};
    sb_script_free(&script);
    return entrant;
}
