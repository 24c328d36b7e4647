/* Scripts and variants, as the library loads them. */
#include "formats/limits.h"
#include "formats/script.h"
#include "os/files.h"
#include "support/allocations.h"
#include "support/unit.h"
#include "support/variants.h"

#define FROM_TEXT(text, script)                                                                    \
    sb_script_from_text("bots/my.bot.lua", text, sizeof(text) - 1, script, &error)

TEST(a_script_is_the_same_however_it_was_saved) {
    sb_script clean;
    sb_script saved;
    assert_ok(FROM_TEXT("a\n\nb\nc\n", &clean));
    assert_ok(FROM_TEXT("\xEF\xBB\xBF"
                        "a\r\n\r\nb\rc\n",
                        &saved));
    assert_string_equal(saved.source.text, clean.source.text);
    assert_string_equal(saved.digest.hex, clean.digest.hex);
    assert_string_equal(saved.name, "my.bot");
    assert_string_equal(saved.source.label, "bots/my.bot.lua");
    sb_script_free(&saved);
    assert_ok(FROM_TEXT("\xFF\xFE"
                        "a\0\r\0\n\0\n\0b\0\n\0c\0\n\0",
                        &saved));
    assert_string_equal(saved.digest.hex, clean.digest.hex);
    sb_script_free(&clean);
    sb_script_free(&saved);
}

TEST(a_scripts_digest_is_blake2b_256) {
    sb_script script;
    assert_ok(FROM_TEXT("abc", &script));
    assert_string_equal(script.digest.hex,
                        "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
    sb_script_free(&script);
}

TEST(a_script_that_is_not_utf8_is_refused_by_line) {
    sb_script script;
    assert_fails(FROM_TEXT("\x1BLuaT", &script), SB_INVALID, "bytecode");
    sb_error error;
    assert_int_equal(FROM_TEXT("\r\n-- ø \xF8", &script), SB_INVALID);
    assert_int_equal(error.line, 2);
    assert_int_equal(error.column, 6);
    sb_script_free(&script);
}

TEST(a_script_has_a_limit) {
    sb_script script;
    char *text = calloc(SB_MAX_SCRIPT_BYTES + 1, 1);
    require(text, "out of memory");
    assert_ok(sb_script_from_text("x", text, SB_MAX_SCRIPT_BYTES, &script, &error));
    sb_script_free(&script);
    assert_fails(sb_script_from_text("x", text, SB_MAX_SCRIPT_BYTES + 1, &script, &error), SB_LIMIT,
                 "limit of 1 MiB");
    assert_fails(sb_script_load(os_platform(), "/dev/zero", &script, &error), SB_LIMIT,
                 "limit of 1 MiB");
    free(text);
}

static sb_status gather_modules(void *context, sb_error *error) {
    static const char text[] = "require[[require[[hunter]] require 'nowhere' require('hunter')\n"
                               "-- require 'admiral'\nrequire [[density[1] ]] require 'random'";
    (void)context;
    sb_script script;
    SB_TRY(sb_script_from_text("x", text, strlen(text), &script, error));
    const sb_status status = sb_script_add_modules(&script, NULL, (sb_module_folders){0}, error);
    char names[64] = "";
    sb_module module;
    for (size_t offset = 0; sb_next_module(&script.source, &offset, &module);) {
        strncat(names, module.name, module.name_size + 1);
    }
    assert_string_equal(names, status == SB_OK ? "hunter\nrandom\n" : "");
    sb_script_free(&script);
    return status;
}

TEST(each_module_that_is_named_and_there_is_gathered_once) {
    assert_true(fail_each_allocation(gather_modules, NULL) > 3);
}

TEST(an_unknown_opponent_suggests_the_nearest) {
    sb_script script;
    assert_fails(sb_script_load(os_platform(), "huntr", &script, &error), SB_IO,
                 "the nearest is 'hunter'");
    assert_fails(sb_script_load(os_platform(), "nelson", &script, &error), SB_IO,
                 "; choose from admiral");
    assert_fails(sb_script_load(os_platform(), SOURCE_DIR, &script, &error), SB_IO,
                 "Is a directory");
}

TEST(a_script_in_another_language_is_named) {
    static const char *const cases[][3] = {
        {"bot.PY", "def fire(view):", "this is Python"},
        {"bot", "#!/usr/bin/env node\n", "this is JavaScript"},
        {"py.d/bot.lua", "-- python\nretrun {}", "syntax error"}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        sb_script script;
        sb_error fault = {.message = "syntax error"};
        assert_ok(
            sb_script_from_text(cases[i][0], cases[i][1], strlen(cases[i][1]), &script, &error));
        sb_script_explain(&script, &fault);
        assert_contains(fault.message, cases[i][2]);
        sb_script_free(&script);
    }
}

TEST(the_fit_check_can_be_left_out) {
    static const char *const settings[] = {"grid=6"};
    sb_named_rules variant;
    assert_fails(sb_variant_load_with("russian", settings, 1, &variant, &error), SB_INVALID, "fit");
    assert_ok(sb_load_variant(&(sb_variant_request){"russian", NULL, settings, 1, true}, &variant,
                              &error));
    assert_int_equal(variant.rules.width, 6);
}

static sb_status load_script(void *path, sb_error *error) {
    sb_script script;
    const sb_status status = sb_script_load(os_platform(), path, &script, error);
    sb_script_free(&script);
    return status;
}

static sb_status load_variant(void *path, sb_error *error) {
    static const char *const settings[] = {"fleet=[3, 2]", "mines.count=1", "base=hasbro"};
    sb_named_rules variant;
    SB_TRY(sb_load_variant(&(sb_variant_request){path, os_platform(), settings, 3, false}, &variant,
                           error));
    assert_int_equal(variant.rules.ship_count + variant.rules.mine_count, 3);
    return SB_OK;
}

static sb_status read_pasted_variant(void *context, sb_error *error) {
    char *text = context;
    sb_named_rules variant;
    const sb_status status =
        sb_load_variant_from(sb_input_of_text(text, strlen(text)),
                             &(sb_variant_request){.name = "pasted"}, &variant, error);
    assert_true(status != SB_OK || variant.rules.mine_count == 3);
    return status;
}

TEST(each_allocation_may_fail) {
    assert_true(fail_each_allocation(read_pasted_variant, (char[]){"mines:\n\tcount: 3\n"}) > 0);
    assert_true(fail_each_allocation(read_pasted_variant,
                                     (char[]){"{\"name\": \"\\ud83d\\udea2\", \"mines\": 3}"}) > 0);
    assert_true(fail_each_allocation(load_script, (char[]){"hunter"}) > 0);
    assert_true(fail_each_allocation(load_script, (char[]){SOURCE_DIR "/CMakeLists.txt"}) > 0);
    assert_true(fail_each_allocation(load_variant, (char[]){"russian"}) > 0);
    assert_true(fail_each_allocation(load_variant, (char[]){SOURCE_DIR "/variants/german.yaml"}) >
                0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_is_the_same_however_it_was_saved),
        cmocka_unit_test(a_scripts_digest_is_blake2b_256),
        cmocka_unit_test(a_script_that_is_not_utf8_is_refused_by_line),
        cmocka_unit_test(a_script_has_a_limit),
        cmocka_unit_test(each_module_that_is_named_and_there_is_gathered_once),
        cmocka_unit_test(an_unknown_opponent_suggests_the_nearest),
        cmocka_unit_test(a_script_in_another_language_is_named),
        cmocka_unit_test(the_fit_check_can_be_left_out),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
