#include "text/words.h"

#include "support/unit.h"

#include <math.h>

TEST(only_certainty_reads_as_certain) {
    assert_string_equal(text_percent(0, true).text, "0%");
    assert_string_equal(text_percent(0.001, true).text, "<1%");
    assert_string_equal(text_percent(0.335, true).text, "34%");
    assert_string_equal(text_percent(0.999, true).text, ">99%");
    assert_string_equal(text_percent(1, true).text, "100%");
    assert_string_equal(text_percent(0.001, false).text, "~0%");
}

TEST(a_figure_has_a_sign_unless_it_rounds_to_nothing) {
    assert_string_equal(text_tenths(NAN, false, true).text, "-");
    assert_string_equal(text_percent(NAN, true).text, "-");
    assert_string_equal(text_tenths(1.26, true, true).text, "+1.3");
    assert_string_equal(text_tenths(-0.04, true, true).text, "0.0");
    assert_string_equal(text_tenths(-11.96, false, false).text, "~-12.0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_certainty_reads_as_certain),
        cmocka_unit_test(a_figure_has_a_sign_unless_it_rounds_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
