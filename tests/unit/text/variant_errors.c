#include "formats/variant/variant.h"
#include "os/files.h"
#include "support/unit.h"
#include "text/text.h"

#include <glob.h>

static sb_named_rules variant;

static sb_error fault_in(const char *path, const char *language) {
    sb_error error = {0};
    assert_true(text_use_language(language));
    const sb_variant_request request = {.name = path, .platform = os_platform()};
    require(sb_load_variant(&request, &variant, &error) != SB_OK, "%s is valid", path);
    return error;
}

TEST(every_invalid_variant_is_refused_at_the_same_place_in_each_language) {
    static const char *const english[] = {" must ", " the ", " is ", " not ", " or ", " a "};
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/tests/invalid/variants/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < 2 * files.gl_pathc; i++) {
        const sb_error original = fault_in(files.gl_pathv[i / 2], NULL);
        const sb_error translated = fault_in(files.gl_pathv[i / 2], i % 2 ? "nb" : "ru");
        assert_string_not_equal(translated.message, original.message);
        assert_int_equal(translated.line, original.line);
        assert_int_equal(translated.column, original.column);
        for (size_t k = 0; k < SB_COUNT_OF(english); k++) {
            require(!strstr(translated.message, english[k]), "%s", translated.message);
        }
    }
    globfree(&files);
}

TEST(a_fault_names_its_key) {
    static const char *const cases[][2] = {{"grid: 99", "grid"},
                                           {"fleet: [{name: A1, size: 2}]", "fleet"},
                                           {"grid: 3", "fleet"},
                                           {"mines: {count: 1, effect: boom}", "mines.effect"},
                                           {"mines: many", "mines.count"},
                                           {"salvo: {a: 0}", "salvo"},
                                           {"{shots: 9, tells: nothing}", "tells"},
                                           {"islands: [Z9]", "islands"},
                                           {"columns: AA", "columns"},
                                           {"base: nowhere", "base"},
                                           {"{grid: 9, gird: 9}", "none"},
                                           {"grid: [", "none"}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        const sb_input text = sb_input_of_text(cases[i][0], strlen(cases[i][0]));
        assert_int_equal(
            sb_load_variant_from(text, &(sb_variant_request){.name = "x"}, &variant, NULL),
            SB_INVALID);
        assert_string_equal(variant.key_at_fault ? variant.key_at_fault : "none", cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_invalid_variant_is_refused_at_the_same_place_in_each_language),
        cmocka_unit_test(a_fault_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
