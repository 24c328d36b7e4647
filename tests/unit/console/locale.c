#include "console/locale.h"

#include "support/unit.h"
#include "text/text.h"

#include <errno.h>
#include <locale.h>

TEST(only_the_character_type_of_the_locale_is_set) {
    assert_true(console_start("ru"));
    assert_string_equal(_("miss"), "мимо");
    assert_string_equal(setlocale(LC_NUMERIC, NULL), "C");
    assert_string_equal(setlocale(LC_COLLATE, NULL), "C");
    assert_string_equal(setlocale(LC_MESSAGES, NULL), "C");
    assert_string_equal(strerror(ENOENT), "No such file or directory");
    assert_string_equal(_(""), "");
}

TEST(text_is_measured_in_columns) {
    assert_true(console_start("en"));
    assert_int_equal(console_width("Морской бой"), 11);
    assert_int_equal(console_width("海戦e\u0301"), 5);
    assert_int_equal(console_fit("海戦", 3), 3);
    assert_int_equal(console_wrap("один два три", 8), strlen("один два"));
    assert_int_equal(console_wrap("one two\nthree", 80), 7);
    assert_int_equal(console_wrap("unbroken", 3), 3);
    assert_int_equal(console_wrap("海", 1), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_character_type_of_the_locale_is_set),
        cmocka_unit_test(text_is_measured_in_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
