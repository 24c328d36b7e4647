/* The shortcut past libyaml changes nothing but the speed. */
#include "fuzz/shortcut.h"
#include "support/games.h"
#include "support/replays.h"
#include "support/unit.h"

TEST(the_programs_own_games_take_the_shortcut) {
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        sb_buffer text = {0};
        bool taken = false;
        write_random_game(&text, combination, (uint64_t)combination);
        assert_true(shortcut_agrees(text.bytes, text.size, &taken));
        const int events = verdicts_of(text.bytes, text.size).of[0].events;
        assert_int_equal(taken, events > 2);
        sb_buffer_free(&text);
    }
}

/* Lines that put a run inside a quote, a block of text or brackets, or that go on with its items.
 */
static const char *const neighbours[] = {"key:\n",
                                         "key: \"\n",
                                         "\"\n",
                                         "key: '\n",
                                         "'\n",
                                         "key: |\n",
                                         "key: >+\n",
                                         "key: [\n",
                                         "]\n",
                                         "key: {\n",
                                         "}\n",
                                         "key: text\n",
                                         "key: &a\n",
                                         "other: *a\n",
                                         "key: | #:\n",
                                         "key: text:\n",
                                         "key: \"text:\n",
                                         "key: &a #:\n",
                                         "key: !!str #:\n",
                                         "key: [ #:\n",
                                         "? key:\n",
                                         ": value\n",
                                         "    more\n",
                                         "  more\n",
                                         "more\n",
                                         "\n",
                                         "# comment\n",
                                         "  - \n",
                                         "  -  wide\n",
                                         "  - end \n",
                                         "  - a: b\n",
                                         "  - a #b\n",
                                         "  - - a\n",
                                         "  - a = (b) *c + d\n",
                                         "    - deep\n",
                                         "- shallow\n",
                                         "  - \"a\n",
                                         "  - |\n",
                                         "\t\n",
                                         "---\n",
                                         "...\n",
                                         "  - unended",
                                         "  - ø\n"};

TEST(whatever_surrounds_a_run_the_tree_is_libyamls) {
    static const char *const items[] = {"  - a fires B7 mine/hit, C3 miss\n", "- b places A1-A4\n",
                                        " - x - y\n"};
    sb_random random = sb_random_from_seed(1);
    int shortcuts = 0;
    for (int i = 0; i < 30000; i++) {
        sb_buffer text = {0};
        for (int part = 0; part < 2; part++) {
            for (int left = sb_random_below(&random, 3); left > 0; left--) {
                sb_buffer_text(&text,
                               neighbours[sb_random_below(&random, SB_COUNT_OF(neighbours))]);
            }
            sb_buffer_text(&text, part == 0 && i % 2 ? "events:\n" : "");
            for (int left = part == 0 ? 2 + i % 5 : sb_random_below(&random, 2); left > 0; left--) {
                sb_buffer_text(&text, items[i % 3]);
            }
        }
        bool taken = false;
        require(shortcut_agrees(text.bytes, text.size, &taken), "%s", text.bytes);
        shortcuts += taken;
        sb_buffer_free(&text);
    }
    assert_in_range(shortcuts, 3000, 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_programs_own_games_take_the_shortcut),
        cmocka_unit_test(whatever_surrounds_a_run_the_tree_is_libyamls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
