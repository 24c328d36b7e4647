#include "support/replays.h"

#include "formats/replay/digest.h"
#include "formats/replay/writer.h"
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

FILE *stream_of(const char *text, size_t size) {
    FILE *stream = size > 0 ? fmemopen((void *)text, size, "r") : fopen("/dev/null", "r");
    require(stream, "cannot open a stream");
    return stream;
}

sb_record *only_record(const char *text, size_t size) {
    FILE *stream = stream_of(text, size);
    sb_reader *reader = NULL;
    sb_record *record = NULL;
    bool found = false;
    assert_ok(sb_reader_new(stream, &reader, &error));
    assert_ok(sb_record_new(&record, &error));
    assert_ok(sb_reader_next(reader, record, &found, &error));
    require(found, "no game in:\n%.*s", (int)size, text);
    assert_ok(sb_reader_next(reader, record, &found, &error));
    require(!found, "a second game in:\n%.*s", (int)size, text);
    sb_reader_free(reader);
    fclose(stream);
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
