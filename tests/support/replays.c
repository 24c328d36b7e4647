#include "support/replays.h"

#include "formats/replay/writer.h"
#include "rules/fleet.h"
#include "rules/placement/placement.h"
#include "support/games.h"
#include "support/unit.h"

sb_header header_for(const sb_ruleset *rules, uint64_t seed) {
    return (sb_header){.variant = {.name = "Test", .rules = *rules},
                       .has_seed = true,
                       .seed = seed,
                       .players = {{.name = "North"}, {.name = "South"}}};
}

void seat_script(sb_header *header, sb_seat seat, const char *source, size_t size) {
    header->players[seat] =
        (sb_entrant){.name = "script",
                     .scripted = true,
                     .script = sb_hash(source, size),
                     .api = SB_OLDEST_API,
                     .budget = SB_DEFAULT_BUDGET,
                     .source = {.text = source, .size = size, .label = "script"}};
}

void write_random_game(sb_buffer *out, int combination, uint64_t seed) {
    sb_random random = sb_random_from_seed(seed);
    const sb_ruleset rules = random_rules(combination, &random);
    const sb_header header = header_for(&rules, seed);
    sb_referee *game = random_game(&rules, &random);
    sb_write_game(out, &header, game);
    sb_referee_free(game);
    assert_false(out->failed);
}

static void place_secretly(sb_referee *game, sb_seat seat, sb_random *random) {
    const sb_ruleset *rules = &game->position.rules;
    const sb_hex salt = sb_hash((const char *)random, sizeof *random);
    sb_move move = {.seat = seat, .secrecy = (sb_secrecy)sb_random_below(random, 3)};
    assert_ok(sb_plain_placer().complete(NULL, &(sb_placement){.rules = rules}, random,
                                         &move.layout, &error));
    const bool sealed = move.secrecy == SB_SEALED;
    move.proof = sealed ? sb_seal(rules, seat, &salt, &move.layout) : move.proof;
    assert_ok(sb_referee_apply(game, &move, NULL, &error));
    assert_true(
        move.secrecy == SB_RECORDED ||
        sb_referee_confide(game, seat, &move.layout, sealed ? &salt : NULL, &(sb_refusal){0}));
}

static void show_or_not(sb_referee *game, sb_seat seat, sb_random *random) {
    const bool owes = sb_position_owes_showing(&game->position, seat);
    const int whim = sb_random_below(random, 8);
    const sb_move showing = {.kind = SB_MOVE_SHOW,
                             .seat = seat,
                             .proof = game->salts[seat],
                             .layout = game->fleets[seat]};
    const sb_move forfeit = {.kind = SB_MOVE_FORFEIT, .seat = seat, .forfeit = SB_FORFEIT_UNPROVEN};
    if (owes || (whim < 4 && sb_position_is_unshown(&game->position, seat))) {
        assert_ok(sb_referee_apply(game, owes && whim == 0 ? &forfeit : &showing, NULL, &error));
    }
}

sb_referee *random_secret_game(sb_header *header, sb_random *random) {
    const sb_ruleset rules = random_house_rules(6, random);
    *header = header_for(&rules, sb_random_next(random));
    header->format = 2;
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&rules, &game, &error));
    sb_referee_start(game, &rules, (sb_terms){.format = 2});
    const sb_seat first = (sb_seat)sb_random_below(random, 2);
    place_secretly(game, first, random);
    place_secretly(game, sb_other_seat(first), random);
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        random_action(&view, random, &action);
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
    show_or_not(game, first, random);
    show_or_not(game, sb_other_seat(first), random);
    return game;
}

FILE *stream_of(const char *text, size_t size) {
    FILE *stream = size > 0 ? fmemopen((void *)text, size, "r") : fopen("/dev/null", "r");
    require(stream, "cannot open a stream");
    return stream;
}

static sb_status copy_verdict(const sb_record *record, void *verdict, bool *go_on,
                              sb_error *error) {
    (void)error;
    *(sb_verdict *)verdict = record->verdict;
    *go_on = true;
    return SB_OK;
}

sb_record *only_record(const char *text, size_t size) {
    sb_record *record = NULL;
    sb_verdict verdict = {0};
    sb_read_game(sb_input_of_text(text, size), SB_LAST_GAME, copy_verdict, &verdict, &record, NULL);
    require(verdict.game == 1, "%ld games in:\n%.*s", verdict.game, (int)size, text);
    /* One that is invalid before its events is only a verdict. */
    record = record ? record : calloc(1, sizeof *record);
    require(record, "out of memory");
    record->verdict = verdict;
    return record;
}

static bool keep_verdict(const sb_verdict *verdict, void *context) {
    verdict_list *list = context;
    require(list->count < MOST_VERDICTS, "too many games");
    list->of[list->count++] = *verdict;
    return true;
}

verdict_list verdicts_of(const char *text, size_t size) {
    verdict_list list = {0};
    FILE *stream = stream_of(text, size);
    assert_ok(sb_verify(stream, keep_verdict, &list, &error));
    fclose(stream);
    return list;
}

long line_at(const char *text, size_t offset) {
    long line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
    }
    return line;
}

sb_buffer replaced(const char *text, const char *old, const char *with) {
    const char *at = strstr(text, old);
    require(at, "\"%s\" is not in the text", old);
    sb_buffer out = {0};
    sb_buffer_printf(&out, "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
    return out;
}
