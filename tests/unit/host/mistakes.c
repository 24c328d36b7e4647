/* A script's mistakes end in the right forfeit, with a report that teaches. */
#include "support/scripts.h"
#include "support/unit.h"

typedef struct mistake {
    const char *code;
    const char *report; /* how it begins, after "bots/my.lua:" */
} mistake;

static void expect_report(const trial *result, sb_forfeit reason, const mistake *made) {
    const char *report = result->report.text;
    require(result->action.kind == SB_MOVE_FORFEIT && result->action.forfeit == reason &&
                strncmp(report, "bots/my.lua:", 12) == 0 &&
                strncmp(report + 12, made->report, strlen(made->report)) == 0,
            "%s\ngave: %s", made->code, report);
}

static void expect_from_fire(sb_referee *game, sb_forfeit reason, const mistake *mistakes) {
    for (; mistakes->code; mistakes++) {
        const trial result = try_fire(mistakes->code, game, SB_DEFAULT_BUDGET);
        expect_report(&result, reason, mistakes);
    }
    sb_referee_free(game);
}

/* `code` is the body of the callback. */
static void expect_from(const char *callback, sb_referee *game, const mistake *mistakes) {
    for (; mistakes->code; mistakes++) {
        sb_buffer text = {0};
        sb_buffer_printf(&text, "return {fire = print,\n%s = function(view) %s end}", callback,
                         mistakes->code);
        const trial result = try_script(text.bytes, game, SB_DEFAULT_BUDGET);
        expect_report(&result, SB_FORFEIT_ILLEGAL, mistakes);
        sb_buffer_free(&text);
    }
    sb_referee_free(game);
}

static sb_referee *mined_game(int salvo, const char *actions) {
    sb_ruleset rules = rules_of(5, 4, "21");
    rules.mine_count = 1;
    set_rule(&rules, "salvo", salvo);
    return game_after(&rules, actions);
}

#define PLACED "A1-B1 D4 mines D2; A3-A4 C1 mines E4"
#define NO_CELL ", not a cell such as \"B7\""

TEST(what_fire_returns) {
    expect_from_fire(
        mined_game(0, PLACED "; B2; C3"), SB_FORFEIT_ILLEGAL,
        (const mistake[]){
            {"", "1: fire returned nil" NO_CELL "; nil comes from a missing return"},
            {"return 3, 4", "1: fire returned the number 3" NO_CELL "; sea.cell(x, y)"},
            {"return {3, 4}",
             "1: fire returned a list whose item 1 is the number 3" NO_CELL "; sea.cell(x, y)"},
            {"return {x = 3, y = 4}",
             "1: fire returned a table with named fields, not a list of cells; sea.cell(x, y)"},
            {"return {{3, 4}}", "1: fire returned a list whose item 1 is a table" NO_CELL "; sea."},
            {"return true", "1: fire returned true" NO_CELL},
            {"return print", "1: fire returned a function" NO_CELL},
            {"return 'A0'", "1: fire returned \"A0\"" NO_CELL "; columns are letters"},
            {"return 'A1.0'", "1: fire returned \"A1.0\"" NO_CELL},
            {"return 'A1\\0'", "1: fire returned \"A1"},
            {"return '\\27[2J\\n'", "1: fire returned \"?[2J \"" NO_CELL},
            {"return ('x'):rep(1e6)", "1: fire returned \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                                      "...\"" NO_CELL},
            {"return {}", "1: fire returned an empty list"},
            {"return view", "1: fire returned a table with named fields"},
            {"return {[2] = 'A1'}", "1: fire returned a list whose item 1 is nil"},
            {"local t = {} for i = 1, 677 do t[i] = 'A1' end return t",
             "1: fire returned a list of more than 676 cells"},
            {"return 'F1'", "1: fire made an illegal move: F1 is off the grid, which ends at E4"},
            {"return 'B2'", "1: fire made an illegal move: B2 has already been shot"},
            {"return {'A1', 'A2'}", "1: fire made an illegal move: too many cells: this volley "
                                    "takes at most 1"},
            {0}});
    expect_from_fire(
        mined_game(3, PLACED), SB_FORFEIT_ILLEGAL,
        (const mistake[]){
            {"return 'A1'", "1: fire made an illegal move: A1 is already in this volley"},
            {"return {view.targets[1], view.targets[2]}", "1: fire made an illegal move: too many"},
            {0}});
}

TEST(what_place_returns) {
    expect_from(
        "place", mined_game(0, ""),
        (const mistake[]){
            {"return 'A1-B1'", "2: place returned \"A1-B1\", not a list of ships"},
            {"return {ships = {'A1-B1'}}", "2: place returned one table with a field `ships`"},
            {"return {'A1-B2'}", "2: place returned a list whose item 1 is \"A1-B2\", not a ship"},
            {"return {{'A1', 'B1'}}", "2: place returned a list whose item 1 is a table, not a "
                                      "ship such as \"A1-A4\"; name its two ends"},
            {"return {}, 'A1'", "2: place returned as its mines \"A1\", not a list of cells"},
            {"return {'A1-B1', 'C2'}", "2: place made an illegal move: C2 touches A1-B1"},
            {"return {'A1-C1'}", "2: place made an illegal move: A1-C1 has length 3"},
            {"return {'Z25-Z26'}", "2: place made an illegal move: Z25-Z26 is off the grid"},
            {"return nil, {'A1', 'C3'}", "2: place made an illegal move: too many mines"},
            {0}});
}

TEST(what_reveal_returns) {
    expect_from(
        "reveal", mined_game(0, PLACED "; E4"),
        (const mistake[]){{"return {'A1'}", "2: reveal returned a table" NO_CELL},
                          {"return 'C3'", "2: reveal made an illegal move: C3 is not a cell of"},
                          {"return 'J10'", "2: reveal made an illegal move: J10 is off the grid"},
                          {0}});
}

TEST(errors_name_their_line) {
    expect_from_fire(
        russian_opening(), SB_FORFEIT_ERROR,
        (const mistake[]){
            {"local function aim()\nerror 'lost' end\naim()",
             "3: lost\ntraceback:\n  in error\n  bots/my.lua:3: in aim\n  bots/my.lua:4: in fire"},
            {"error('bare', 0)", "2: bare\n"},
            {"error('two\\nlines\\27')", "2: two lines?\n"},
            {"error {}", "2: error raised with a table value\n"},
            {"error(setmetatable({}, {__tostring = function() return 'mine' end}))", "2: mine\n"},
            {"error(setmetatable({}, {__tostring = error}))", "2: error raised with a table"},
            {"error('not enough memory', 0)", "1: not enough memory"},
            {"coroutine.wrap(function()\nerror 'inside' end)()", "3: inside\n"},
            {"local function f(a, b, c, d, e) return 1 + f() end\nf()",
             "2: stack overflow\ntraceback:\n  bots/my.lua:2: in f\n  (again)\n"
             "  ... and thousands more: endless recursion?"},
            {"math.randomseed(os.time())",
             "2: attempt to index a nil value (global 'os')\nhint: scripts have no clock"},
            {API_1 "require 'x'",
             "2: attempt to call a nil value (global 'require')\nhint: remove api = 1"},
            {"return view.target[1]", "2: attempt to index a nil value (field 'target')\n"
                                      "hint: did you mean view.targets?"},
            {"return view.width + 1", "2: attempt to perform arithmetic on a nil value (field "
                                      "'width')\nhint: did you mean view.rules.width?"},
            {"sea.neighbors 'A1'", "2: attempt to call a nil value (field 'neighbors')\n"
                                   "hint: did you mean sea.neighbours?"},
            {0}});
}

TEST(a_modules_line_is_not_taken_for_the_scripts) {
    static const char *const cases[][2] = {
        {"return 5", "bots/my.lua: far.lua:3: fire returned the number 5"},
        {"\nerror 'lost'", "bots/my.lua: far.lua:4: lost\n"},
        {"while true do end", "bots/my.lua: the budget of 9000 instructions is spent\n"
                              "traceback:\n  far.lua:3: in fire"}};
    sb_referee *game = russian_opening();
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        sb_buffer text = {0};
        sb_buffer_printf(&text,
                         "return {fire = load([[ \n\nreturn function() %s end]], '=far.lua')()}",
                         cases[i][0]);
        const trial result = try_script(text.bytes, game, (sb_budget){9000, 100000});
        assert_contains(result.report.text, cases[i][1]);
        sb_buffer_free(&text);
    }
    sb_referee_free(game);
}

#define BAD(helper) "2: bad argument #1 to '" helper "' ("
#define EDIT "local v = sea.copy(view) "

TEST(helpers_explain_bad_arguments) {
    expect_from_fire(
        russian_opening(), SB_FORFEIT_ERROR,
        (const mistake[]){
            {"sea.xy(1, 2)", BAD("xy") "got the number 1" NO_CELL},
            {"sea.neighbours 'K1'", BAD("neighbours") "K1 is off the grid, which ends at J10"},
            {"sea.cells 'A1-B2'", BAD("cells") "got \"A1-B2\", not a ship"},
            {"sea.cells 'A9-A11'", BAD("cells") "A9-A11 is off the grid"},
            {"sea.cell(1.5, 1)", BAD("cell") "number has no integer representation"},
            {"sea.density()", BAD("density") "view expected, got no value"},
            {"sea.odds(view.enemy)", BAD("odds") "view.enemy is nil, not a table; pass the view"},
            {EDIT "v.enemy.B2 = 'ship' sea.odds(v)", BAD("odds") "view.enemy.B2 is \"ship\", not"},
            {EDIT "v.enemy.B2 = 'mine' sea.odds(v)", BAD("odds") "view.enemy shows 1 mines"},
            {EDIT "v.afloat[2] = 27 sea.density(v)", BAD("density") "view.afloat[2] is the number"},
            {EDIT "for i = 1, 101 do v.afloat[i] = 1 end sea.sample(v)",
             BAD("sample") "view.afloat has more than 100 ships"},
            {EDIT "v.sunk[1] = {'A1', 'A3'} sea.sample(v)",
             BAD("sample") "view.sunk[1] is not the cells of one ship"},
            {EDIT "v.sunk[1] = 'A1' sea.sample(v)", BAD("sample") "view.sunk[1] is \"A1\", not a"},
            {"sea.placements(view, 0)", "2: bad argument #2 to 'placements' (a ship's length"},
            {"sea.odds(view, -1)", "2: bad argument #2 to 'odds' (the limit cannot be negative"},
            {"sea.random_fleet(view)", BAD("random_fleet") "it takes no view"},
            {"sea.random_fleet {'A1-A4'}", BAD("random_fleet") "the number 1 is no option"},
            {"sea.random_fleet {avoid = {A1 = true}}",
             BAD("random_fleet") "`avoid` is a table with named fields"},
            {"sea.random_fleet {avoid = {'Z26'}}", BAD("random_fleet") "Z26 is off the grid"},
            {"sea.random_fleet {ships = {'A1', 'A2'}}", BAD("random_fleet") "A2 touches A1"},
            {0}});
}

TEST(a_script_that_can_never_play_is_refused) {
    static const mistake mistakes[] = {
        {"", " the script returns nothing, not a table; end it with return { fire ="},
        {"function fire(view) end", " the script returns nothing, not a table"},
        {"return function() end", " the script returns a function, not a table"},
        {"return {}", " the script's table has no `fire`; write return {"},
        {"return {Fire = print}", " the script's table has no `fire`; should `Fire` be spelt"},
        {"return {\nfrie = function() end}", "2: the script's table has no `fire`; should `frie`"},
        {"return {fire = 'A1'}", " `fire` is \"A1\", and must be a function(view)"},
        {"return {fire = print, place = {}}", " `place` is a table, and must be a function"},
        {"return {fire = print,\nfinish = function() end, options = 1}",
         " `options` is the number"},
        {"local bot = {}\nfunction bot:fire(view) end return bot", "2: `fire` is called with the"},
        {"#!/usr/bin/lua\n\nreturn {fire = }", "3: unexpected symbol near '}'"},
        {"return {fire = function(\n)\n", "3: 'end' expected (to close 'function' at line 1)"},
        {"return {\n\u00A0 fire = print}",
         "2: unexpected symbol near '<\\194>': U+00A0 is a no-break space"},
        {"return {name = 'é\\'', fire = “A1”}",
         "1: unexpected symbol near '<\\226>': U+201C is a curly quote"},
        {"\x1bLua", " attempt to load a binary chunk"}};
    sb_referee *game = russian_opening();
    sb_engine *engine = new_engine();
    for (const mistake *made = mistakes; made < mistakes + SB_COUNT_OF(mistakes); made++) {
        const trial result = try_script(made->code, game, SB_DEFAULT_BUDGET);
        expect_report(&result, SB_FORFEIT_ERROR, made);
        const sb_source source = {.text = made->code, .size = strlen(made->code)};
        sb_declared declared;
        sb_error why;
        assert_int_equal(engine->inspect(engine, &source, SB_DEFAULT_BUDGET, &declared, &why),
                         SB_INVALID);
        assert_int_equal(why.line, strtol(made->report, NULL, 10));
        assert_contains(result.report.text, why.message);
    }
    engine->free(engine);
    sb_referee_free(game);
}

TEST(a_callback_that_no_game_would_call_is_found) {
    static const mistake mistakes[] = {
        {"return {fire = print,\nplcae = function() end}",
         "my.lua:2: the game never calls \"plcae\"; should it be spelt `place`?"},
        {"return {fire = print, placeShips = print, Reveal = print}",
         "my.lua: the game never calls \"placeShips\"; should it be spelt `place`?\n"
         "my.lua: the game never calls \"Reveal\"; should it be spelt `reveal`?"},
        {"\nfunction reveal() end return {fire = print}",
         "my.lua:2: the game never calls the global `reveal`; add `reveal = reveal` to the table "
         "that the script returns"},
        {"return {fire = print, place = print, place_boats = print}", ""},
        {"return {fire = print, placed = {}, replace = print, print}", ""},
        {"return {fire = print, plcae = load('\\nreturn function() end', '=far.lua')()}",
         "far.lua:2: the game never calls \"plcae\"; should it be spelt `place`?"},
        {"error 'early'", ""}};
    sb_engine *engine = new_engine();
    for (const mistake *made = mistakes; made < mistakes + SB_COUNT_OF(mistakes); made++) {
        const sb_source source = {
            .text = made->code, .size = strlen(made->code), .label = "my.lua"};
        sb_report report;
        assert_ok(sb_host_find_unused(engine, &source, SB_API, SB_DEFAULT_BUDGET, &report, &error));
        assert_string_equal(report.text, made->report);
    }
    engine->free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_fire_returns),
        cmocka_unit_test(what_place_returns),
        cmocka_unit_test(what_reveal_returns),
        cmocka_unit_test(errors_name_their_line),
        cmocka_unit_test(a_modules_line_is_not_taken_for_the_scripts),
        cmocka_unit_test(helpers_explain_bad_arguments),
        cmocka_unit_test(a_script_that_can_never_play_is_refused),
        cmocka_unit_test(a_callback_that_no_game_would_call_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
