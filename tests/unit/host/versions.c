/* Which api a script gets, and `require`, which only api 2 has. */
#include "support/scripts.h"
#include "support/unit.h"

#include <stdio.h>

/* As they follow a script's text. */
#define MODULE(name, text) "\xFF" name "\n" text
static const char modules[] = MODULE("broken", "\nreturn =") MODULE("circle", "require 'circle'")
    MODULE("count", "loads = (loads or 0) + 1 return {name = ...}") MODULE("silent", "");

static sb_status inspect(const char *text, sb_declared *declared, sb_error *error) {
    char whole[1024];
    snprintf(whole, sizeof whole, "%s%s", text, modules);
    const sb_source source = {.text = whole, .size = strlen(text), .modules_size = strlen(modules)};
    sb_engine *engine = untimed_engine();
    const sb_status status = engine->inspect(engine, &source, SB_DEFAULT_BUDGET, declared, error);
    engine->free(engine);
    return status;
}

static sb_declared declared_by(const char *text) {
    sb_declared declared;
    assert_ok(inspect(text, &declared, &error));
    return declared;
}

TEST(only_a_script_that_declares_api_2_gets_it) {
    assert_int_equal(declared_by("return {fire = print}").api, 1);
    assert_int_equal(declared_by("return {fire = print, api = 1}").api, 1);
    assert_int_equal(declared_by("return {fire = print, api = {}}").api, 1);
    assert_int_equal(declared_by("local api = 2 assert(not require) return {fire = print}").api, 1);
    assert_int_equal(declared_by("sea.map() return {fire = print, api = 2}").api, 2);
    assert_int_equal(declared_by("error() return {fire = print, api = 2}").api, 2);
    sb_declared declared;
    assert_fails(inspect("return {fire = print, api = 3}", &declared, &error), SB_INVALID,
                 "needs api 3");
}

TEST(api_1_has_nothing_of_api_2_under_the_old_rules) {
    const trial result = run_lua(
        "for _, t in ipairs{sea, view, view.rules} do local keys = {} "
        "  for key in pairs(t) do keys[#keys + 1] = key end print(table.concat(keys, ' ')) end "
        "print(require, view.afloat_labels, (pcall(sea.cells, 'A1+A2')))");
    assert_string_equal(
        result.printed,
        "cell cells copy density neighbours odds placements random_fleet sample xy\n"
        "afloat allowance enemy history own own_mines own_ships pending rules seat shots sunk "
        "targets\n"
        "fleet height mines salvo shoot_again touching width\n"
        "nil\tnil\tfalse\n");
}

TEST(a_module_runs_once) {
    assert_string_equal(
        declared_by("assert(require 'count' == require 'count' and require 'silent') "
                    "return {api = 2, fire = print, name = require('count').name .. loads}")
            .name,
        "count1");
}

TEST(a_script_without_its_modules_is_refused) {
    sb_declared declared;
    assert_fails(inspect("require 'lost' return {api = 2, fire = print}", &declared, &error),
                 SB_INVALID, "there is no module \"lost\"");
    assert_fails(inspect("require 'broken' return {api = 2, fire = print}", &declared, &error),
                 SB_INVALID, "broken.lua:2: unexpected symbol");
    assert_contains(declared_by("return {api = 2, fire = print, "
                                "name = select(2, pcall(require, 'circle'))}")
                        .name,
                    "\"circle\" requires itself");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_script_that_declares_api_2_gets_it),
        cmocka_unit_test(api_1_has_nothing_of_api_2_under_the_old_rules),
        cmocka_unit_test(a_module_runs_once),
        cmocka_unit_test(a_script_without_its_modules_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
