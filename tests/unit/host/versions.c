/* Which api a script gets, what its table may hold, and `require`. */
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
    sb_engine *engine = new_engine();
    const sb_status status = engine->inspect(engine, &source, SB_DEFAULT_BUDGET, declared, error);
    engine->free(engine);
    return status;
}

static sb_declared declared_by(const char *text) {
    sb_declared declared;
    assert_ok(inspect(text, &declared, &error));
    return declared;
}

TEST(a_script_gets_the_newest_api_unless_it_declares_another) {
    assert_int_equal(declared_by("sea.map() return {fire = print}").api, 3);
    assert_int_equal(declared_by("return {fire = print, api = 3}").api, 3);
    assert_int_equal(declared_by("sea.map() return {fire = print, api = 2}").api, 2);
    assert_int_equal(declared_by("return {fire = print, api = 1, options = 5, finish = 5}").api, 1);
    assert_contains(declared_by("sea.map() return {fire = print, api = 1}").fault.message, "'map'");
    sb_declared declared;
    assert_fails(inspect("return {fire = print, api = 4}", &declared, &error), SB_INVALID,
                 "needs api 4");
}

TEST(a_field_of_the_wrong_type_is_refused) {
    static const char *const cases[][2] = {
        {"api = '2'", "`api` is \"2\", and must be a whole number from 1 to 3"},
        {"api = 2.5", "`api` is the number 2.5"},
        {"api = 0", "`api` is the number 0"},
        {"api = false", "`api` is false"},
        {"name = 7", "`name` is the number 7, and must be a string"},
        {"place = {}", "`place` is a table"},
        {"reveal = 'A1'", "`reveal` is \"A1\""},
        {"finish = true", "`finish` is true"},
        {"options = 'depth'", "`options` is \"depth\""},
        {"options = {'depth'}", "`options` may have"},
        {"options = {depth = {1, 2}}", "`options` may have"},
        {"options = {style = {'safe', default = 'wild'}}", "the option `style`"}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "return {fire = print, %s}", cases[i][0]);
        sb_declared declared;
        assert_fails(inspect(text, &declared, &error), SB_INVALID, cases[i][1]);
    }
}

TEST(a_habit_from_another_language_is_named) {
    static const char *const cases[][2] = {
        {"if a != 1 then end", "write ~="},
        {"if a = 1 then end", "write =="},
        {"if !a then end", "write not"},
        {"if a && b then end", "write and"},
        {"if a || b then end", "write or"},
        {"n += 1", "write n = n + 1"},
        {"// mine", "starts with --"},
        {"return {fire = function() if a then end}", "an end missing"}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        sb_declared declared;
        assert_fails(inspect(cases[i][0], &declared, &error), SB_INVALID, cases[i][1]);
    }
}

TEST(a_saved_games_script_runs_with_the_types_that_it_had) {
    sb_referee *game = russian_opening();
    const trial result =
        try_script(API_1 "return {api = '2', name = 7, fire = function() return 'A1' end}", game,
                   SB_DEFAULT_BUDGET);
    assert_int_equal(result.action.kind, SB_MOVE_FIRE);
    sb_referee_free(game);
}

TEST(api_1_has_nothing_of_api_2_under_the_old_rules) {
    const trial result = run_lua(
        API_1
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
                    "return {fire = print, name = require('count').name .. loads}")
            .name,
        "count1");
}

TEST(a_script_without_its_modules_is_refused) {
    sb_declared declared;
    assert_fails(inspect("require 'lost' return {fire = print}", &declared, &error), SB_INVALID,
                 "there is no module \"lost\"");
    assert_fails(inspect("require 'broken' return {fire = print}", &declared, &error), SB_INVALID,
                 "broken.lua:2: unexpected symbol");
    assert_contains(declared_by("return {fire = print, "
                                "name = select(2, pcall(require, 'circle'))}")
                        .name,
                    "\"circle\" requires itself");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_gets_the_newest_api_unless_it_declares_another),
        cmocka_unit_test(a_field_of_the_wrong_type_is_refused),
        cmocka_unit_test(a_habit_from_another_language_is_named),
        cmocka_unit_test(a_saved_games_script_runs_with_the_types_that_it_had),
        cmocka_unit_test(api_1_has_nothing_of_api_2_under_the_old_rules),
        cmocka_unit_test(a_module_runs_once),
        cmocka_unit_test(a_script_without_its_modules_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
