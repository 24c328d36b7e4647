/* bench-verify write GAMES: random Russian games, on standard output.
 * bench-verify parse FILE:  all that libyaml does merely to parse the file.
 * bench-verify writer:      microseconds to write one Russian game. */
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"
#include "rules/placement/placement.h"
#include "support/referees.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <yaml.h>

static sb_cell random_open_cell(const sb_view *view, sb_random *random) {
    for (;;) {
        const int column = sb_random_below(random, view->rules->width);
        const sb_cell cell = sb_cell_at(column, sb_random_below(random, view->rules->height));
        if (sb_mark_is_open(sb_board_mark(view->enemy, cell))) {
            return cell;
        }
    }
}

static sb_status play(sb_referee *game, sb_header *header) {
    sb_random random = sb_random_from_seed(header->match_game);
    const sb_placement placement = {.rules = &header->variant.rules};
    header->seed = sb_random_next(&random);
    sb_referee_start(game, placement.rules, (sb_terms){0});
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        sb_move_start(&action, view.phase == SB_PLACING ? SB_MOVE_PLACE : SB_MOVE_FIRE, view.seat);
        if (action.kind == SB_MOVE_PLACE) {
            SB_TRY(sb_plain_placer().complete(NULL, &placement, &random, &action.layout, NULL));
        } else {
            action.volley.count = 1;
            action.volley.cells[0] = random_open_cell(&view, &random);
        }
        SB_TRY(sb_referee_apply(game, &action, NULL, NULL));
    }
    return SB_OK;
}

static sb_status write_games(sb_referee *game, sb_header *header, uint64_t count, sb_buffer *text) {
    for (header->match_game = 1; header->match_game <= count; header->match_game++) {
        SB_TRY(play(game, header));
        sb_buffer_clear(text);
        sb_write_game(text, header, game);
        fwrite(text->bytes, 1, text->size, stdout);
    }
    return sb_buffer_status(text, NULL);
}

static sb_status time_writer(sb_referee *game, sb_header *header, sb_buffer *text) {
    enum { GAMES = 200, REPEATS = 100 };
    clock_t spent = 0;
    for (header->match_game = 1; header->match_game <= GAMES; header->match_game++) {
        SB_TRY(play(game, header));
        const clock_t start = clock();
        for (int i = 0; i < REPEATS; i++) {
            sb_buffer_clear(text);
            sb_write_game(text, header, game);
        }
        spent += clock() - start;
    }
    printf("%.1f\n", 1e6 * (double)spent / CLOCKS_PER_SEC / GAMES / REPEATS);
    return SB_OK;
}

static bool parse(const char *path) {
    yaml_parser_t parser;
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event);) {
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    fclose(file);
    return ended;
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "parse") == 0) {
        return !parse(argv[2]);
    }
    /* As a match between two scripts writes it. */
    sb_entrant script = {.name = "random", .scripted = true, .api = 1, .budget = SB_DEFAULT_BUDGET};
    memset(script.script.hex, 'a', sizeof script.script.hex - 1);
    sb_header header = {
        .has_seed = true, .players = {script, script}, .in_match = true, .match_id = "bench"};
    sb_referee *game = NULL;
    sb_buffer text = {0};
    if (sodium_init() < 0 ||
        sb_variant_load_with("russian", NULL, 0, &header.variant, NULL) != SB_OK ||
        sb_referee_new(&header.variant.rules, &game, NULL) != SB_OK) {
        return 1;
    }
    const sb_status status = argc == 3
                                 ? write_games(game, &header, strtoull(argv[2], NULL, 10), &text)
                                 : time_writer(game, &header, &text);
    sb_buffer_free(&text);
    sb_referee_free(game);
    return status != SB_OK;
}
