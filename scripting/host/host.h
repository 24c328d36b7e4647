/* Opponents written in Lua 5.4, run in a sandbox.
 *
 *   sandbox/  one script's Lua state: its memory, its budgets, and how a fault ends it
 *   library/  Lua's standard library, with a price on each function and nothing that varies
 *   api/      the script's table, its view, and the helpers in `sea` */
#pragma once

#include "base/buffer.h"
#include "rules/player.h"

sb_status sb_host_new(sb_engine **engine, sb_error *error);

/* The functions below take an engine that sb_host_new made. */

/* The watchdog. A few slow instructions cannot be counted, so only time shows them, and the host
 * has no clock. Call this on the engine's thread a few times in each second of its work, with the
 * processor time that the thread has used. A script that is far too slow then forfeits for `time`.
 * It is safe in a signal handler, and always returns. An embedder that cannot interrupt the engine
 * must be ready to end it instead. */
void sb_host_watch(sb_engine *engine, int64_t nanoseconds);

/* Finds a `place` or `reveal` that the script's author seems to have meant, and that no game would
 * call. The report is empty if there is none, or if the script does not load. */
sb_status sb_host_find_unused(sb_engine *engine, const sb_source *source, int api, sb_budget budget,
                              sb_report *report, sb_error *error);

/* Gives a note its heat, as sea.heat does, from a value for each cell in reading order. */
void sb_note_heat(sb_note *note, const sb_ruleset *rules, const double *values);

/* What a script would see, as JSON with no line end. The view has no rules, options or memory, and
 * in place of its history has `news`: what came after the log's first `told` entries. `called` is
 * the volley so far, or NULL; `shown` is as for sb_player.finish. */
void sb_write_rules_json(sb_buffer *json, const sb_ruleset *rules, sb_seat seat);
void sb_write_view_json(sb_buffer *json, const sb_view *view, const sb_volley *called, int told,
                        const sb_fleet *shown);
