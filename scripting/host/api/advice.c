#include "host/api/advice.h"

#include "base/error.h"
#include "base/nearest.h"
#include "host/api/sea.h"
#include "host/sandbox/words.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *global;
    const char *advice;
} absent[] = {
    {"os", "scripts have no clock or system; math.random is already seeded by the game"},
    {"io", "scripts have no files; use print to write to the log"},
    {"require", "add api = 2 to the script's table to use modules"},
    {"package", "there is no package library; require \"name\" loads a module"},
    {"dofile", "scripts have no files; require \"name\" loads a module"},
    {"loadfile", "scripts have no files; require \"name\" loads a module"},
    {"debug", "there is no debug library; an error shows its traceback anyway"},
    {"collectgarbage", "there is no collectgarbage; memory is freed when it is needed"},
    {"unpack", "in Lua 5.4 it is table.unpack"},
    {"loadstring", "in Lua 5.4 it is load"},
    {"view", "the view is an argument: write fire = function(view)"},
};

/* Those of `view.rules` that are looked for in `view`. */
static const char *const rules[] = {"width", "height", "fleet", "mines"};

static void suggest(sb_advice *advice, const char *typed, const char *table, const char *word) {
    const int distance = sb_edit_distance(typed, word);
    if (!advice->text[0] && strcmp(typed, word) != 0 && distance <= (strlen(word) > 6 ? 2 : 1)) {
        snprintf(advice->text, sizeof advice->text, "did you mean %s.%s?", table, word);
    }
}

sb_advice sb_advise(const char *message, int api) {
    sb_advice advice = {""};
    char kind[8];
    char name[32];
    const char *nil = strstr(message, "a nil value (");
    if (!nil || sscanf(nil, "a nil value (%7s '%31[^']", kind, name) != 2) {
        return advice;
    }
    for (size_t i = 0; i < SB_COUNT_OF(absent) && strcmp(kind, "global") == 0; i++) {
        if (strcmp(name, absent[i].global) == 0) {
            snprintf(advice.text, sizeof advice.text, "%s", absent[i].advice);
        }
    }
    if (strcmp(kind, "field") == 0 && strstr(message, "attempt to call")) {
        for (const luaL_Reg *helper = sb_sea_helpers; helper->name; helper++) {
            suggest(&advice, name, "sea", helper->name);
        }
        for (const luaL_Reg *helper = sb_sea_helpers_2; helper->name; helper++) {
            if (api >= 2) {
                suggest(&advice, name, "sea", helper->name);
            } else if (strcmp(name, helper->name) == 0) {
                snprintf(advice.text, sizeof advice.text,
                         "add api = 2 to the script's table to use sea.%s", name);
            }
        }
    } else if (strcmp(kind, "field") == 0) {
        for (int field = 0; field < SB_FIELD_COUNT; field++) {
            suggest(&advice, name, "view", sb_word_text((sb_word)field));
        }
        for (size_t i = 0; i < SB_COUNT_OF(rules); i++) {
            if (strcmp(name, rules[i]) == 0) {
                snprintf(advice.text, sizeof advice.text, "did you mean view.rules.%s?", name);
            }
        }
    }
    return advice;
}
