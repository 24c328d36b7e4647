/* A program's answers, a line each, to the calls of a game in which it has both seats. Whatever is
 * taken, the referee accepts. The first byte chooses the variant. */
#include "base/utf8.h"
#include "cli/programs.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"
#include "rules/placement/placement.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static void insist_printable(const char *text) {
    char safe[1024];
    insist(strcmp(sb_printable(text, safe, sizeof safe), text) == 0);
}

/* False if the lines run out, or one is refused. */
static bool choose(const sb_view *view, const char **lines, const char *end, sb_move *move) {
    sb_note note;
    cli_begin_move(view, move, &note);
    do {
        const char *line_end = memchr(*lines, '\n', (size_t)(end - *lines));
        json_t *answer =
            line_end ? cli_parse_answer(*lines, (size_t)(line_end - *lines), NULL) : NULL;
        sb_error why = {0};
        const bool taken = answer && cli_take_answer(answer, view, move, &note, &why) == SB_OK;
        json_decref(answer);
        insist_printable(why.message);
        insist_printable(note.text);
        if (!taken) {
            return false;
        }
        *lines = line_end + 1;
    } while (move->kind == SB_MOVE_FIRE && move->volley.count < view->required);
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        insist(note.heat[cell] <= SB_HOTTEST);
    }
    return true;
}

/* False for ships that leave no room for the rest. */
static bool fill_in(const sb_view *view, sb_move *move) {
    if (move->kind == SB_MOVE_REVEAL && move->revealed == SB_NO_CELL) {
        sb_cell cells[SB_MAX_CELLS];
        insist(sb_view_revealable(view, cells) > 0);
        move->revealed = cells[0];
    }
    sb_random random = sb_random_from_seed(1);
    return move->kind != SB_MOVE_PLACE ||
           sb_plain_placer().complete(NULL,
                                      &(sb_placement){.rules = view->rules, .kept = move->layout},
                                      &random, &move->layout, NULL) == SB_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const settings[][5] = {
        {"grid=5x5", "fleet=[2, 1]", "mines.count=2", "touching=any", "salvo=1"},
        {"grid=5x5", "fleet=[2, 1]", "mines.count=2", "touching=any", "salvo=3"},
        {"grid=5x4", "fleet=[3, 1]", "bent=true", "islands=[E1]", "salvo=ships"},
        {"grid=26x26", "fleet=[2, 1]", "totals=true", "tells=nothing", "salvo=3"}};
    static sb_referee game;
    sb_named_rules variant;
    if (size == 0) {
        return 0;
    }
    const sb_variant_request request = {"russian", NULL, settings[data[0] % SB_COUNT_OF(settings)],
                                        SB_COUNT_OF(settings[0]), false};
    insist(sb_load_variant(&request, &variant, NULL) == SB_OK);
    sb_referee_start(&game, &variant.rules, (sb_terms){0});
    for (const char *lines = (const char *)data + 1; game.position.phase != SB_OVER;) {
        const sb_view view = sb_referee_view(&game, game.position.turn);
        sb_move move;
        sb_refusal refusal;
        if (!choose(&view, &lines, (const char *)data + size, &move) || !fill_in(&view, &move)) {
            break;
        }
        insist(sb_referee_accept(&game, &move, NULL, &refusal) == SB_OK);
    }
    return 0;
}
