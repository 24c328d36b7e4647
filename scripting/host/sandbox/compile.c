/* Turning text into a function. A script is compiled once for each engine, in a state apart, and
 * every game loads the bytecode, the first game too. So all games pay alike. */
#include "host/sandbox/sandbox.h"

#include "base/buffer.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE = 256, BYTE_PRICE = 8, MOST_KEPT = 128, MOST_KEPT_BYTES = 4 << 20 };

typedef struct sb_compiled {
    struct sb_compiled *next;
    char name[SB_LONGEST_CHUNK_NAME + 1];
    size_t text_size;
    bool is_error;
    sb_buffer bytes; /* the text, and then its bytecode or the message */
} sb_compiled;

typedef struct unread {
    const sb_meter *meter;
    const char *text;
    size_t size;
} unread;

/* Some constructs take quadratic time to compile, so the watchdog is heard between pieces. */
static const char *read_piece(lua_State *lua, void *context, size_t *size) {
    (void)lua;
    unread *rest = context;
    *size = rest->meter->out_of_time ? 0 : rest->size < PIECE ? rest->size : PIECE;
    rest->text += *size;
    rest->size -= *size;
    return rest->text - *size;
}

bool sb_compile(lua_State *lua, const char *text, size_t size, const char *name) {
    sb_charge(lua, size * BYTE_PRICE);
    unread rest = {&sb_sandbox_of(lua)->meter, text, size};
    return lua_load(lua, read_piece, &rest, name, "t") == LUA_OK;
}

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

static const char *describe_stray(uint32_t character) {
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

/* Lua's messages for the habits of other languages. */
static const char *const habits[][2] = {{"'then' expected near '!'", "for \"is not\", write ~="},
                                        {"'then' expected near '='", "to compare, write =="},
                                        {"unexpected symbol near '!'", "write not"},
                                        {"unexpected symbol near '&'", "write and"},
                                        {"unexpected symbol near '|'", "write or"},
                                        {"syntax error near '+'", "for n += 1, write n = n + 1"},
                                        {"unexpected symbol near '//'", "a comment starts with --"},
                                        {"unexpected symbol near '}'", "is an end missing above?"}};

/* Lua names only the first byte of a character that cannot be in code, such as those that come with
 * text pasted from a web page. */
static void add_message(sb_buffer *out, const char *message, const char *text, size_t size) {
    const char *position = strchr(message, ':');
    const uint32_t stray = position && strstr(message, " near '<\\")
                               ? find_stray(text, size, strtol(position + 1, NULL, 10))
                               : 0;
    sb_buffer_text(out, message);
    if (stray) {
        sb_buffer_printf(out, ": U+%04X is %s", (unsigned)stray, describe_stray(stray));
    }
    for (size_t i = 0; i < SB_COUNT_OF(habits); i++) {
        if (strstr(message, habits[i][0])) {
            sb_buffer_printf(out, "; %s", habits[i][1]);
        }
    }
}

static int add_bytecode(lua_State *lua, const void *bytes, size_t size, void *out) {
    (void)lua;
    sb_buffer_add(out, bytes, size);
    return 0;
}

static void free_list(sb_compiled *first) {
    for (sb_compiled *next; first; first = next) {
        next = first->next;
        sb_buffer_free(&first->bytes);
        free(first);
    }
}

/* NULL if memory or time runs out. */
static sb_compiled *compile_apart(const sb_meter *meter, const char *text, size_t size,
                                  const char *name) {
    sb_compiled *made = calloc(1, sizeof *made);
    lua_State *apart = made ? luaL_newstate() : NULL;
    if (!apart) {
        free(made);
        return NULL;
    }
    snprintf(made->name, sizeof made->name, "%s", name);
    made->text_size = size;
    sb_buffer_add(&made->bytes, text, size);
    const int status = lua_load(apart, read_piece, &(unread){meter, text, size}, name, "t");
    made->is_error = status != LUA_OK;
    if (made->is_error) {
        add_message(&made->bytes, lua_tostring(apart, -1), text, size);
    } else {
        lua_dump(apart, add_bytecode, &made->bytes, false);
    }
    lua_close(apart);
    if (status == LUA_ERRMEM || made->bytes.failed || meter->out_of_time) {
        free_list(made);
        return NULL;
    }
    return made;
}

/* Takes it out of the list. Where it is not there, makes room for it. */
static sb_compiled *take_kept(sb_shared *shared, const char *text, size_t size, const char *name) {
    size_t bytes = 0;
    sb_compiled **link = &shared->compiled;
    for (int count = 0; *link && count < MOST_KEPT && bytes < MOST_KEPT_BYTES; count++) {
        sb_compiled *kept = *link;
        if (kept->text_size == size && strcmp(kept->name, name) == 0 &&
            memcmp(kept->bytes.bytes, text, size) == 0) {
            *link = kept->next;
            return kept;
        }
        bytes += kept->bytes.size;
        link = &kept->next;
    }
    free_list(*link);
    *link = NULL;
    return NULL;
}

bool sb_compile_once(lua_State *lua, const char *text, size_t size, const char *name) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_charge(lua, size * BYTE_PRICE);
    sb_compiled *compiled = take_kept(sandbox->shared, text, size, name);
    if (!compiled && !(compiled = compile_apart(&sandbox->meter, text, size, name))) {
        sb_meter_review(lua); /* which ends a script that is out of time */
        sb_sandbox_leave(sandbox, SB_OUT_OF_MEMORY);
    }
    compiled->next = sandbox->shared->compiled;
    sandbox->shared->compiled = compiled;
    const char *result = compiled->bytes.bytes + size;
    if (compiled->is_error) {
        sb_push_text(lua, result);
        return false;
    }
    return luaL_loadbufferx(lua, result, compiled->bytes.size - size, name, "b") == LUA_OK;
}

void sb_forget_compiled(sb_shared *shared) {
    free_list(shared->compiled);
    shared->compiled = NULL;
}
