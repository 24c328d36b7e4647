/* Files that are cut, tampered with or overwritten. */
#include "formats/replay/writer.h"
#include "rules/notation.h"
#include "support/games.h"
#include "support/replays.h"
#include "support/unit.h"

static size_t start_of_line(const char *text, size_t offset) {
    while (offset > 0 && text[offset - 1] != '\n') {
        offset--;
    }
    return offset;
}

static size_t offset_after(const char *text, const char *part) {
    const char *at = strstr(text, part);
    require(at, "\"%s\" is not in the text", part);
    return (size_t)(at - text) + strlen(part);
}

/* What was accepted, written again, is the start of the whole file. */
static void assert_is_prefix(const sb_record *record, const sb_buffer *whole, size_t cut) {
    sb_buffer again = {0};
    sb_write_header(&again, &record->header);
    for (int i = 0; i < record->verdict.events; i++) {
        sb_buffer_text(&again, "  - ");
        sb_describe_event(&again, &record->game, i);
        sb_buffer_text(&again, "\n");
    }
    require(again.size <= cut + 1 && memcmp(again.bytes, whole->bytes, again.size) == 0,
            "cut at %zu, it reads as another game:\n%s", cut, again.bytes);
    require((off_t)again.size - 1 <= record->end, "an event lies after the end");
    sb_buffer_free(&again);
}

static void check_cut(const sb_buffer *whole, size_t cut) {
    const char *text = whole->bytes;
    const size_t events = offset_after(text, "\nevents:\n");
    const size_t result = offset_after(text, "\nresult:") - strlen("result:");
    sb_record *record = only_record(text, cut);
    const sb_replay_status status = record->verdict.status;
    require((status == SB_REPLAY_INVALID) == (cut < events), "cut at %zu: status %d: %s\n%s", cut,
            status, record->verdict.fault.message, text);
    if (cut >= events) {
        assert_is_prefix(record, whole, cut);
    }
    if (status == SB_REPLAY_TORN) {
        assert_int_equal(record->verdict.fault.line, line_at(text, cut));
        assert_int_equal(record->end, start_of_line(text, cut));
        assert_contains(record->verdict.fault.message, "line end may be all");
        assert_true(text[cut - 1] != '\n' && !(text[cut] == '\n' && cut > result));
    } else if (cut >= events) {
        assert_int_equal(record->end, cut);
        assert_int_equal(status == SB_REPLAY_FINISHED, cut + 1 >= result);
        assert_int_equal(record->lacks_line_end, text[cut - 1] != '\n');
        assert_true(text[cut - 1] == '\n' || (text[cut] == '\n' && cut + 1 >= result));
    }
    sb_record_free(record);
}

TEST(a_cut_at_any_byte_is_a_prefix_or_is_refused) {
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination += 7) {
        sb_buffer whole = {0};
        write_random_game(&whole, combination, 100 + (uint64_t)combination);
        for (size_t cut = 1; cut <= whole.size; cut++) {
            check_cut(&whole, cut);
        }
        sb_buffer_free(&whole);
    }
}

/* Showings that are not owed may follow the end, so a cut before them leaves a finished game. */
static void check_cut_in_format_2(const sb_buffer *whole, size_t cut) {
    const char *text = whole->bytes;
    const size_t result = offset_after(text, "\nresult:") - strlen("result:");
    if (cut < offset_after(text, "\nevents:\n") || cut > result) {
        check_cut(whole, cut);
        return;
    }
    sb_record *record = only_record(text, cut);
    assert_is_prefix(record, whole, cut);
    assert_int_equal(record->end, start_of_line(text, cut));
    assert_int_equal(record->verdict.status, text[cut - 1] != '\n' ? SB_REPLAY_TORN
                                             : sb_position_is_finished(&record->game.position)
                                                 ? SB_REPLAY_FINISHED
                                                 : SB_REPLAY_UNFINISHED);
    sb_record_free(record);
}

TEST(in_format_2_an_event_with_no_line_end_is_torn) {
    sb_random random = sb_random_from_seed(4);
    for (int i = 0; i < 20; i++) {
        sb_header header;
        sb_buffer whole = {0};
        sb_referee *game = random_secret_game(&header, &random);
        sb_write_game(&whole, &header, game);
        for (size_t cut = 1; cut <= whole.size; cut++) {
            check_cut_in_format_2(&whole, cut);
        }
        sb_buffer_free(&whole);
        sb_referee_free(game);
    }
}

static sb_replay_status status_of(const char *variant, const char *events) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "seabattle: 1\nvariant: {%s}\nplayers: {a: A, b: B}\nevents:\n%s",
                     variant, events);
    const sb_replay_status status = verdicts_of(text.bytes, text.size).of[0].status;
    sb_buffer_free(&text);
    return status;
}

TEST(a_cut_that_leaves_a_legal_event_is_torn) {
    assert_int_equal(status_of("fleet: 1", "- a places J1"), SB_REPLAY_TORN);
    assert_int_equal(status_of("fleet: 1", "- a places J1\n"), SB_REPLAY_UNFINISHED);
#define OPENING                                                                                    \
    "- a places A1 D1\n- b places A1 D1\n- a fires C1 miss, A1 sunk\n- b fires B1 miss, C1 miss\n"
    /* The last volley may also call B1, which is known water. */
    static const char salvo[] = "grid: 4x1, fleet: [1, 1], salvo: 2";
    assert_int_equal(status_of(salvo, OPENING "- a fires D1 sunk, B1 unfired"), SB_REPLAY_FINISHED);
    assert_int_equal(status_of(salvo, OPENING "- a fires D1 sunk"), SB_REPLAY_TORN);
    assert_int_equal(status_of(salvo, OPENING "- a fires D1 sunk\n"), SB_REPLAY_FINISHED);
    assert_int_equal(status_of("grid: 1x1, fleet: 1, salvo: 2",
                               "- a places A1\n- b places A1\n- a fires A1 sunk"),
                     SB_REPLAY_FINISHED);
}

/* The reader skips an opening that it has seen, which must change no verdict. */
TEST(a_game_reads_the_same_after_one_that_opens_alike) {
    static const char opening[] = "---\nseabattle: 1\nvariant:\n  grid: 2x1\n  fleet: [1]\n";
    static const char *const rests[] = {
        "players: {a: A, b: B}\nevents: [a places A1, b places B1, a fires B1 sunk]\n",
        "players: {a: A, b: B}\nevents: [a places C1]\n",
        "  grid: 3x1\nplayers: {a: A, b: B}\nevents: []\n",
        "  touching: any\n  mines: 1\nplayers: {a: A, b: B}\nevents: [a places A1 mines B1]\n",
        "variant: russian\nplayers: {a: A, b: B}\nevents: []\n",
        "events: []\n",
        "words\n"};
    for (size_t i = 0; i < SB_COUNT_OF(rests); i++) {
        sb_buffer text = {0};
        sb_buffer_printf(&text, "%s%s", opening, rests[0]);
        const size_t first = text.size;
        sb_buffer_printf(&text, "%s%s", opening, rests[i]);
        const sb_verdict alone = verdicts_of(text.bytes + first, text.size - first).of[0];
        const sb_verdict second = verdicts_of(text.bytes, text.size).of[1];
        assert_int_equal(alone.status == SB_REPLAY_INVALID, i != 0 && i != 3);
        assert_int_equal(second.status, alone.status);
        assert_int_equal(second.events, alone.events);
        assert_int_equal(second.fault.line, alone.fault.line > 0 ? alone.fault.line + 7 : 0);
        sb_buffer_free(&text);
    }
}

static sb_buffer game_with_script(void) {
    static const char source[] = "-----\nreturn {} ---\n";
    const sb_ruleset rules = rules_of(3, 3, "2");
    sb_random random = sb_random_from_seed(5);
    sb_header header = header_for(&rules, 5);
    seat_script(&header, SB_SEAT_B, source, strlen(source));
    sb_referee *game = random_game(&rules, &random);
    sb_buffer text = {0};
    sb_write_game(&text, &header, game);
    sb_referee_free(game);
    return text;
}

TEST(a_file_joined_on_after_any_cut_is_read_whole) {
    sb_buffer whole = game_with_script();
    for (size_t cut = 1; cut <= 2 * whole.size; cut++) {
        const size_t kept = (cut + 1) / 2;
        sb_buffer joined = {0};
        sb_buffer_add(&joined, whole.bytes, kept);
        sb_buffer_text(&joined, cut % 2 ? "\xEF\xBB\xBF" : "");
        sb_buffer_text(&joined, whole.bytes);
        const verdict_list alone = verdicts_of(whole.bytes, kept);
        const verdict_list both = verdicts_of(joined.bytes, joined.size);
        require(both.count == 2 && both.of[1].status == SB_REPLAY_FINISHED, "%s", joined.bytes);
        require(both.of[0].status == alone.of[0].status, "%s", joined.bytes);
        assert_int_equal(both.of[0].events, alone.of[0].events);
        sb_buffer_free(&joined);
    }
    sb_buffer_free(&whole);
}

TEST(a_cut_in_the_next_game_leaves_this_one_finished) {
    sb_buffer text = {0};
    write_random_game(&text, 0, 6);
    const size_t first = text.size;
    write_random_game(&text, 0, 7);
    for (size_t cut = first + 1; cut < first + 40; cut++) {
        const verdict_list list = verdicts_of(text.bytes, cut);
        assert_int_equal(list.count, 2);
        assert_int_equal(list.of[0].status, SB_REPLAY_FINISHED);
        assert_int_equal(list.of[1].status, SB_REPLAY_INVALID);
    }
    sb_buffer_free(&text);
}

/* The verdict on `whole` with `size` bytes at `at` replaced. */
static sb_verdict spliced(const sb_buffer *whole, size_t at, size_t size, const char *with) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "%.*s%s%s", (int)at, whole->bytes, with, whole->bytes + at + size);
    sb_record *record = only_record(text.bytes, text.size);
    const sb_verdict verdict = record->verdict;
    require(verdict.status == SB_REPLAY_INVALID, "not caught:\n%s", text.bytes);
    assert_int_equal(sb_referee_event_count(&record->game), verdict.events);
    sb_record_free(record);
    sb_buffer_free(&text);
    return verdict;
}

static void change_each_answer(const sb_buffer *whole) {
    const size_t events = offset_after(whole->bytes, "\nevents:\n");
    for (size_t at = events; at < whole->size; at++) {
        for (size_t old = 0; old < SB_COUNT_OF(sb_answer_words); old++) {
            const size_t size = strlen(sb_answer_words[old]);
            if (strncmp(whole->bytes + at, sb_answer_words[old], size) != 0 ||
                whole->bytes[at + size] == 's') {
                continue;
            }
            const long line = line_at(whole->bytes, at);
            const sb_verdict verdict =
                spliced(whole, at, size, sb_answer_words[(old + 1 + at % 4) % 5]);
            assert_int_equal(verdict.fault.line, line);
            assert_int_equal(verdict.events, line - line_at(whole->bytes, events));
        }
    }
}

static void drop_and_swap_each_event(const sb_buffer *whole) {
    const char *text = whole->bytes;
    for (size_t at = offset_after(text, "\nevents:\n"); text[at] == ' ';) {
        const size_t size = strcspn(text + at, "\n") + 1;
        const size_t next_size = strcspn(text + at + size, "\n") + 1;
        assert_true(spliced(whole, at, size, "").fault.line >= line_at(text, at));
        if (text[at + size] == ' ' && strncmp(text + at, text + at + size, size) != 0) {
            sb_buffer swapped = {0};
            sb_buffer_add(&swapped, text + at + size, next_size);
            sb_buffer_add(&swapped, text + at, size);
            const sb_verdict verdict = spliced(whole, at, swapped.size, swapped.bytes);
            assert_true(verdict.fault.line >= line_at(text, at));
            sb_buffer_free(&swapped);
        }
        at += size;
    }
}

TEST(changed_dropped_and_swapped_events_are_caught) {
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination += 2) {
        sb_buffer whole = {0};
        write_random_game(&whole, combination + combination / 48, 200 + (uint64_t)combination);
        change_each_answer(&whole);
        drop_and_swap_each_event(&whole);
        sb_buffer_free(&whole);
    }
}

/* Where no shot tells, only the digest can. */
TEST(a_moved_ship_is_caught_by_a_shot_or_the_digest) {
    const sb_ruleset rules = rules_of(8, 8, "1");
    const sb_header header = header_for(&rules, 0);
    sb_random random = sb_random_from_seed(8);
    int by_digest = 0;
    int by_shot = 0;
    for (int i = 0; i < 200; i++) {
        sb_referee *game = random_game(&rules, &random);
        sb_buffer whole = {0};
        sb_write_game(&whole, &header, game);
        const char *placing = strstr(whole.bytes, i % 2 ? "a places " : "b places ");
        if (placing) {
            const size_t at = (size_t)(placing - whole.bytes) + strlen("a places ");
            const sb_verdict verdict = spliced(&whole, at, 1, whole.bytes[at] == 'A' ? "B" : "A");
            const bool at_digest = verdict.fault.line == line_at(whole.bytes, whole.size - 1);
            assert_contains(verdict.fault.message, at_digest ? "digest is wrong" : "the answer at");
            by_digest += at_digest;
            by_shot += !at_digest;
        }
        sb_buffer_free(&whole);
        sb_referee_free(game);
    }
    assert_true(by_digest > 10 && by_shot > 10);
}

TEST(no_letter_or_digit_can_change_unnoticed) {
    sb_buffer text = game_with_script();
    for (size_t at = 0; at < text.size; at++) {
        const char old = text.bytes[at];
        if ((old >= '0' && old <= '9') || ((old | 0x20) >= 'a' && (old | 0x20) <= 'z')) {
            spliced(&text, at, 1,
                    old == '1'            ? "2"
                    : old <= '9'          ? "1"
                    : (old | 0x20) == 'c' ? "d"
                                          : "c");
        }
    }
    sb_buffer_free(&text);
}

typedef struct long_file {
    sb_buffer text;
    size_t starts[7];
} long_file;

/* Every game that the stretch did not touch is still found finished. */
static void check_stretch(const long_file *file, size_t from, size_t to, sb_random *garble) {
    sb_buffer text = {0};
    sb_buffer_add(&text, file->text.bytes, file->text.size);
    for (size_t at = from; at < to; at++) {
        text.bytes[at] = (char)(garble && at > from ? sb_random_below(garble, 256) : 0);
    }
    int before = 0;
    int after = 0;
    for (int game = 0; game < 6; game++) {
        before += file->starts[game + 1] <= from;
        after += file->starts[game] >= to;
    }
    const verdict_list list = verdicts_of(text.bytes, text.size);
    require(list.count > before + after, "%zu to %zu: %d games", from, to, list.count);
    for (int i = 0; i < list.count; i++) {
        require((i >= before && i < list.count - after) || list.of[i].status == SB_REPLAY_FINISHED,
                "%zu to %zu: game %d: %s", from, to, i + 1, list.of[i].fault.message);
    }
    assert_in_range(list.of[before].status, SB_REPLAY_TORN, SB_REPLAY_INVALID);
    require(list.of[before].fault.line == line_at(text.bytes, from), "%zu to %zu: line %ld: %s",
            from, to, list.of[before].fault.line, list.of[before].fault.message);
    sb_buffer_free(&text);
}

TEST(a_zeroed_or_garbled_stretch_is_reported_by_line_and_hides_nothing) {
    long_file file = {0};
    sb_random random = sb_random_from_seed(9);
    const sb_ruleset rules = rules_of(3, 3, "1");
    for (int i = 0; i < 6; i++) {
        const sb_header header = header_for(&rules, (uint64_t)i);
        sb_referee *game = random_game(&rules, &random);
        sb_write_game(&file.text, &header, game);
        file.starts[i + 1] = file.text.size;
        sb_referee_free(game);
    }
    for (size_t from = file.starts[1]; from < file.starts[2]; from++) {
        check_stretch(&file, from, from + 1, NULL);
        check_stretch(&file, from, file.starts[2], NULL);
        check_stretch(&file, from, from + 512, NULL);
        check_stretch(&file, from, from + 1 + (size_t)sb_random_below(&random, 800), &random);
    }
    sb_buffer_free(&file.text);
}

TEST(zeros_after_the_last_whole_line_are_a_torn_line) {
    sb_buffer text = {0};
    sb_buffer_text(&text, "seabattle: 1\nvariant: {fleet: 1}\nplayers: {a: A, b: B}\nevents:\n"
                          "- a places A1\n- b places A1\n");
    sb_buffer_add(&text, (char[4096]){0}, 4096);
    const sb_verdict verdict = verdicts_of(text.bytes, text.size).of[0];
    assert_int_equal(verdict.status, SB_REPLAY_TORN);
    assert_int_equal(verdict.events, 2);
    sb_buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_byte_is_a_prefix_or_is_refused),
        cmocka_unit_test(in_format_2_an_event_with_no_line_end_is_torn),
        cmocka_unit_test(a_game_reads_the_same_after_one_that_opens_alike),
        cmocka_unit_test(a_cut_that_leaves_a_legal_event_is_torn),
        cmocka_unit_test(a_file_joined_on_after_any_cut_is_read_whole),
        cmocka_unit_test(a_cut_in_the_next_game_leaves_this_one_finished),
        cmocka_unit_test(changed_dropped_and_swapped_events_are_caught),
        cmocka_unit_test(a_moved_ship_is_caught_by_a_shot_or_the_digest),
        cmocka_unit_test(no_letter_or_digit_can_change_unnoticed),
        cmocka_unit_test(a_zeroed_or_garbled_stretch_is_reported_by_line_and_hides_nothing),
        cmocka_unit_test(zeros_after_the_last_whole_line_are_a_torn_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
