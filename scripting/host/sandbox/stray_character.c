#include "host/sandbox/stray_character.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first character outside ASCII on a line, strings aside; or 0. */
static uint32_t find_stray(const char *text, size_t size, long line) {
    char quote = 0;
    for (size_t at = 0; at < size && line > 0; at++) {
        uint32_t character = 0;
        line -= text[at] == '\n';
        if (line != 1) {
            continue;
        }
        if (quote) {
            quote = (char)(text[at] == quote ? 0 : quote);
            at += text[at] == '\\';
        } else if (text[at] == '"' || text[at] == '\'') {
            quote = text[at];
        } else if (sb_utf8_decode(text + at, size - at, &character) > 1) {
            return character;
        }
    }
    return 0;
}

static const char *describe(uint32_t character) {
    if (character == 0xA0 || character == 0x202F) {
        return "a no-break space; type a plain space";
    }
    if (character >= 0x2018 && character <= 0x201F) {
        return "a curly quote; type a straight one";
    }
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) {
        return "a dash; type a hyphen";
    }
    return "not ASCII, and so can only be in a string or a comment";
}

void sb_name_stray_character(lua_State *lua, const char *text, size_t size) {
    const char *message = lua_tostring(lua, -1);
    const char *position = message ? strchr(message, ':') : NULL;
    const uint32_t stray = position && strstr(message, " near '<\\")
                               ? find_stray(text, size, strtol(position + 1, NULL, 10))
                               : 0;
    if (stray) {
        char code[16];
        snprintf(code, sizeof code, "U+%04X", (unsigned)stray);
        lua_pushfstring(lua, "%s: %s is %s", message, code, describe(stray));
    }
}
