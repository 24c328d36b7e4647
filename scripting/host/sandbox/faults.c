/* Ending a script with a forfeit, and the report that tells its author why. */
#include "host/sandbox/sandbox.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 16, LINE_SIZE = 1024, DEEPEST_SEARCH = 250, RUNAWAY_DEPTH = 5000 };

static bool is_script(const lua_Debug *frame) {
    return strcmp(frame->short_src, SB_CHUNK_NAME) == 0;
}

static const char *label_of(const sb_sandbox *sandbox) {
    return sandbox->launch.source.label ? sandbox->launch.source.label : SB_CHUNK_NAME;
}

static SB_PRINTF(2, 3) void add_line(sb_report *report, const char *pattern, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(line, sizeof line, pattern, arguments);
    va_end(arguments);
    size_t used = strlen(report->text);
    if (used + 2 < sizeof report->text) {
        if (used > 0) {
            report->text[used++] = '\n';
        }
        sb_printable(line, report->text + used, sizeof report->text - used);
    }
}

/* The innermost line of the script that is running, or 0. */
static long running_line(const sb_sandbox *sandbox) {
    for (const sb_thread *thread = sandbox->running; thread; thread = thread->resumer) {
        lua_Debug frame;
        for (int level = 0; level < DEEPEST_SEARCH && lua_getstack(thread->lua, level, &frame);
             level++) {
            lua_getinfo(thread->lua, "Sl", &frame);
            if (is_script(&frame) && frame.currentline > 0) {
                return frame.currentline;
            }
        }
    }
    return 0;
}

static void add_frame(sb_sandbox *sandbox, const lua_Debug *frame, const char *name) {
    sb_report *report = &sandbox->player.report;
    const char *file = is_script(frame) ? label_of(sandbox) : frame->short_src;
    if (frame->what[0] == 'C') {
        add_line(report, "  in %s", name);
    } else if (frame->what[0] == 'm') {
        add_line(report, "  %s:%d: in the main chunk", file, frame->currentline);
    } else if (name) {
        add_line(report, "  %s:%d: in %s", file, frame->currentline, name);
    } else {
        add_line(report, "  %s:%d: in the function at line %d", file, frame->currentline,
                 frame->linedefined);
    }
    if (frame->istailcall) {
        add_line(report, "  (tail calls)");
    }
}

static bool is_same_call(const lua_Debug *first, const lua_Debug *second) {
    return first->source == second->source && first->currentline == second->currentline &&
           first->name == second->name;
}

/* False when the report has frames enough. */
static bool add_thread(sb_sandbox *sandbox, const sb_thread *thread, int first, int *shown) {
    sb_report *report = &sandbox->player.report;
    lua_Debug frame;
    lua_Debug last = {0};
    int repeats = 0;
    for (int level = first; lua_getstack(thread->lua, level, &frame); level++) {
        lua_getinfo(thread->lua, "Slnt", &frame);
        if (frame.what[0] == 'C' && !frame.name) {
            continue;
        }
        if (*shown == MOST_FRAMES || level >= DEEPEST_SEARCH) {
            lua_Debug deep;
            const bool runaway = lua_getstack(thread->lua, RUNAWAY_DEPTH, &deep);
            add_line(report, "  ...%s", runaway ? " and thousands more: endless recursion?" : "");
            return false;
        }
        repeats = is_same_call(&frame, &last) ? repeats + 1 : 0;
        last = frame;
        if (repeats == 1) {
            add_line(report, "  (again)");
        } else if (repeats == 0) {
            if ((*shown)++ == 0) {
                add_line(report, "traceback:");
            }
            lua_Debug beyond_host;
            const bool host_called = !thread->resumer && !frame.name && !frame.istailcall &&
                                     !lua_getstack(thread->lua, level + 2, &beyond_host);
            add_frame(sandbox, &frame, host_called ? sandbox->callback : frame.name);
        }
    }
    return true;
}

static void add_traceback(sb_sandbox *sandbox, int first) {
    int shown = 0;
    const sb_thread *thread = sandbox->running;
    while (thread && add_thread(sandbox, thread, first, &shown)) {
        first = 0;
        thread = thread->resumer;
    }
}

/* `line` is 0 if it is unknown. */
static void add_remark(sb_sandbox *sandbox, const char *file, long line, const char *text) {
    if (line > 0) {
        add_line(&sandbox->player.report, "%s:%ld: %s", file, line, text);
    } else {
        add_line(&sandbox->player.report, "%s: %s", file, text);
    }
}

void sb_remark(sb_sandbox *sandbox, const lua_Debug *function, const char *text) {
    const bool elsewhere = function->linedefined > 0 && !is_script(function);
    add_remark(sandbox, elsewhere ? function->short_src : label_of(sandbox), function->linedefined,
               text);
}

static void begin_report(sb_sandbox *sandbox, sb_forfeit forfeit, long line, const char *cause) {
    sandbox->shared->watched = NULL;
    if (sandbox->meter.out_of_time) { /* whatever went wrong then was the watchdog's doing */
        forfeit = SB_FORFEIT_TIME;
        cause = "stopped for instructions that are far too slow, such as lookups among keys that "
                "collide, or an endless chain of __call";
        sandbox->unplayable = false;
    }
    if (line == 0 && sandbox->callback && is_script(&sandbox->callback_source)) {
        line = sandbox->callback_source.linedefined;
    }
    sandbox->forfeit = forfeit;
    sb_error_set(&sandbox->fault, SB_INVALID, line, 0, "%s", cause);
    sandbox->player.report.text[0] = '\0';
    add_remark(sandbox, label_of(sandbox), line, sandbox->fault.message);
}

_Noreturn void sb_fault(sb_sandbox *sandbox, sb_forfeit forfeit, sb_trace trace,
                        const char *pattern, ...) {
    char cause[LINE_SIZE] = "";
    const lua_Debug *called = &sandbox->callback_source;
    /* A module's place goes before the cause, as it does in an error of Lua's. */
    if (trace == SB_NO_TRACE && sandbox->callback && called->linedefined > 0 &&
        !is_script(called)) {
        snprintf(cause, sizeof cause, "%s:%d: ", called->short_src, called->linedefined);
    }
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(cause + strlen(cause), sizeof cause - strlen(cause), pattern, arguments);
    va_end(arguments);
    begin_report(sandbox, forfeit, trace == SB_TRACE ? running_line(sandbox) : 0, cause);
    if (trace == SB_TRACE) {
        add_traceback(sandbox, 0);
    }
    sb_sandbox_leave(sandbox, SB_FORFEITED);
}

/* Takes "script:12: " from the start of a message; an error that passed through coroutines has
 * several, the innermost last. Returns that line, or 0. */
static long take_position(const char **message) {
    static const char prefix[] = SB_CHUNK_NAME ":";
    long line = 0;
    while (strncmp(*message, prefix, sizeof prefix - 1) == 0) {
        char *end;
        const long number = strtol(*message + sizeof prefix - 1, &end, 10);
        if (number <= 0 || strncmp(end, ": ", 2) != 0) {
            break;
        }
        line = number;
        *message = end + 2;
    }
    return line;
}

static _Noreturn void report_error(lua_State *lua, sb_trace trace) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const char *message = lua_tostring(lua, -1);
    if (!message) {
        message = lua_pushfstring(lua, "error raised with a %s value", luaL_typename(lua, -1));
    }
    long line = take_position(&message);
    if (line == 0 && trace == SB_TRACE) {
        line = running_line(sandbox);
    }
    begin_report(sandbox, SB_FORFEIT_ERROR, line, message);
    const sb_advice advice = sandbox->shared->advise(sandbox->launch.api, sandbox->fault.message);
    if (advice.text[0]) {
        add_line(&sandbox->player.report, "hint: %s", advice.text);
    }
    if (trace == SB_TRACE) {
        add_traceback(sandbox, 1); /* past the handler */
    }
    sb_sandbox_leave(sandbox, SB_FORFEITED);
}

int sb_fault_uncaught(lua_State *lua) {
    if (lua_istable(lua, 1) && luaL_getmetafield(lua, 1, "__tostring") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        if (lua_pcall(lua, 1, 1, 0) != LUA_OK || !lua_isstring(lua, -1)) {
            lua_pop(lua, 1);
        }
    }
    report_error(lua, SB_TRACE);
}

_Noreturn void sb_fault_unwound(lua_State *lua) {
    report_error(lua, SB_NO_TRACE);
}
