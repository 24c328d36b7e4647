#include "formats/replay/reader.h"

#include "formats/limits.h"
#include "formats/replay/splitter.h"
#include "formats/replay/writer.h"
#include "rules/older_formats.h"

#include <stdlib.h>
#include <string.h>

const char *const sb_replay_status_words[6] = {"finished", "unfinished", "torn",
                                               "invalid",  "finished",   "called_off"};

void sb_record_free(sb_record *record) {
    if (record) {
        sb_buffer_free(&record->notes.list);
        sb_buffer_free(&record->report);
        sb_buffer_free(&record->sources[SB_SEAT_A]);
        sb_buffer_free(&record->sources[SB_SEAT_B]);
        free(record);
    }
}

/* ---- The keys beside the players and the events ---- */

/* Refuses a later format by its number. */
static sb_status read_version(const sb_node *node, int *format, sb_error *error) {
    uint64_t version = 0;
    const size_t digits = sb_scan_number(node->text, node->size, &version);
    if (version > SB_LATEST_FORMAT) {
        return sb_fail_node(error, node,
                            "this game is in format version %.20s, and this release reads up to "
                            "version %d; it needs a newer Seabattle",
                            node->text, SB_LATEST_FORMAT);
    }
    *format = (int)version;
    return digits == node->size && version > 0
               ? SB_OK
               : sb_fail_value(node, "the format version", "1, 2 or 3", error);
}

/* A variant's keys, or a shipped variant's name. Never a path: a replay stands alone. */
static sb_status read_replay_variant(const sb_node *node, sb_header *header, sb_error *error) {
    sb_named_rules *variant = &header->variant;
    if (node->kind == SB_SCALAR && node->size > 0) {
        SB_TRY(sb_read_shipped_variant(node, variant, error));
    } else {
        sb_variant_start(variant, "Unnamed");
        SB_TRY(sb_read_variant(node, variant, error));
        sb_ruleset_simplify(&variant->rules);
    }
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (sb_rule_format(rule, &variant->rules) > header->format) {
            const sb_node *value = sb_find_value(node, rule->key);
            return sb_fail_node(error, value ? value : node,
                                "format %d cannot say this variant's '%s'; write 'seabattle: %d'",
                                header->format, rule->key, SB_LATEST_FORMAT);
        }
    }
    return sb_at_node(sb_find_misfit(node, &variant->rules),
                      sb_ruleset_check(&variant->rules, error), error);
}

static sb_status read_seed(const sb_node *node, sb_header *header, sb_error *error) {
    header->has_seed = true;
    const sb_status status = sb_read_number(node, "seed", 0, UINT64_MAX, &header->seed, error);
    const size_t digits = strspn(node->text, "0123456789");
    const bool as_double = digits > 0 && strspn(node->text, "0123456789.eE+") == node->size &&
                           (strpbrk(node->text, "eE") || (digits >= 16 && node->text[digits]) ||
                            strcmp(node->text, "18446744073709552000") == 0);
    return status != SB_OK && as_double
               ? sb_fail_node(
                     error, node,
                     "the seed %.40s has been rounded, likely by a tool that holds numbers "
                     "as doubles; put the original back, in quotes",
                     node->text)
               : status;
}

/* As a seed does once a tool has held it as a double. */
static bool seed_looks_rounded(uint64_t seed) {
    if (seed <= UINT64_C(1) << 53) {
        return false;
    }
    /* Tools print the double exactly, or in 17 digits or fewer and then zeros. */
    const int bits = 64 - __builtin_clzll(seed) - __builtin_ctzll(seed);
    uint64_t digits = seed;
    while (digits % 10 == 0) {
        digits /= 10;
    }
    return bits <= 53 || (digits < seed && digits < UINT64_C(100000000000000000));
}

static sb_status read_match(const sb_node *node, sb_header *header, sb_error *error) {
    static const char *const keys[] = {"id", "game"};
    const sb_node *values[2];
    SB_TRY(sb_read_keys(node, "match", SB_WORDS(keys), 2, values, error));
    SB_TRY(sb_read_text(values[0], "id", header->match_id, sizeof header->match_id, error));
    SB_TRY(sb_read_number(values[1], "game", 1, UINT64_MAX, &header->match_game, error));
    /* Only now: the header of an invalid game is used too, so it must never be half read. */
    header->in_match = true;
    return SB_OK;
}

/* `cat` puts the opening comment of one file straight after another's unended last line. */
static size_t size_before_comment(const sb_node *node) {
    const char *comment = node->bare ? memchr(node->text, '#', node->size) : NULL;
    return comment ? (size_t)(comment - node->text) : node->size;
}

/* ---- One game: its events are played again ---- */

enum { VERSION, VARIANT, PLAYERS, EVENTS, SEED, MATCH, NOTES, REPORT, RESULT, DIGEST };
static const char *const keys[] = {"seabattle", "variant", "players", "events", "seed",
                                   "match",     "notes",   "report",  "result", "digest"};

/* A text of this size is too short to pass the limit on nodes. */
enum { LONGEST_SHORTCUT = SB_MAX_NODES / 2 };

/* Working memory, kept from game to game. Starts as {0}. */
typedef struct workspace {
    sb_splitter splitter;
    sb_record *record;
    sb_document document;
    const sb_node *values[SB_COUNT_OF(keys)];
    sb_played_move event;
    sb_buffer canonical;
    /* The last game's text up to the end of its variant, which the record still holds; or empty. */
    sb_buffer opening;
    long opening_lines;
} workspace;

static sb_status refuse_event(workspace *work, const sb_node *node, const sb_refusal *refusal,
                              sb_error *fault) {
    const sb_move *move = &work->event.action;
    sb_referee *game = &work->record->game;
    sb_refusal_fail(refusal, fault);
    if (move->kind == SB_MOVE_SHOW && refusal->event > 0) {
        /* It has proved an earlier event false, so the game stands only as far as that one. */
        sb_referee_rewind(game, refusal->event, game);
        return sb_fail_node(fault, work->values[EVENTS] + 1 + refusal->event,
                            "%s, by the fleet shown on line %ld", fault->message, node->line);
    }
    const bool is_newer = refusal->kind == SB_REFUSE_OUT_OF_TURN &&
                          sb_has_old_order(&game->position) &&
                          (move->kind == SB_MOVE_RESIGN ||
                           (move->kind == SB_MOVE_PLACE && !game->position.placed[move->seat]));
    return refusal->kind == SB_REFUSE_UNTRUE
               ? sb_at_node(node, SB_INVALID, fault)
               : sb_fail_node(fault, node, "'%.60s%s': %s%s", node->text,
                              node->size > 60 ? "..." : "", fault->message,
                              is_newer ? "; to allow that, write 'seabattle: 3'" : "");
}

static sb_status play_events(workspace *work, const sb_node *list, sb_error *fault) {
    sb_record *record = work->record;
    const int format = record->header.format;
    sb_notation notation = {.rules = &record->header.variant.rules};
    sb_referee_start(&record->game, notation.rules, (sb_terms){.format = format});
    record->has_game = true;
    if (list->kind != SB_LIST && !sb_is_null(list)) {
        return sb_fail_value(list, "events", "a list, each event on a line after '- '", fault);
    }
    long *line = record->event_lines;
    for (const sb_node *node = list + 1; node < sb_after(list); node = sb_after(node)) {
        SB_TRY(sb_read_event(node, &notation, format, &work->event, fault));
        sb_refusal refusal;
        const sb_status status =
            sb_referee_accept(&record->game, &work->event.action, work->event.shots, &refusal);
        if (status != SB_OK) {
            return status == SB_ILLEGAL ? refuse_event(work, node, &refusal, fault)
                                        : sb_fail_memory(fault);
        }
        *line++ = node->line;
    }
    return SB_OK;
}

/* Reads those of the header's keys that are there. */
static sb_status read_header(const sb_node *const *values, sb_record *record, sb_error *fault) {
    sb_header *header = &record->header;
    SB_TRY(values[VARIANT] ? read_replay_variant(values[VARIANT], header, fault) : SB_OK);
    SB_TRY(values[SEED] ? read_seed(values[SEED], header, fault) : SB_OK);
    SB_TRY(values[MATCH] ? read_match(values[MATCH], header, fault) : SB_OK);
    if (values[PLAYERS]) {
        const sb_node *players[2];
        SB_TRY(
            sb_read_keys(values[PLAYERS], "players", SB_WORDS(sb_seat_words), 2, players, fault));
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            SB_TRY(sb_read_player(players[seat], seat, header, &record->sources[seat], fault));
        }
    }
    if (values[REPORT] && values[REPORT]->text[0]) {
        sb_buffer_text(&record->report, values[REPORT]->text);
        header->report = record->report.bytes;
    }
    return sb_buffer_status(&record->report, fault);
}

static sb_status check_result(const sb_node *node, const sb_position *position, sb_error *fault) {
    const int result =
        sb_find_word(node->text, size_before_comment(node), SB_WORDS(sb_result_names));
    if (result == SB_NO_WORD) {
        return sb_fail_value(node, "result", "'a wins', 'b wins', 'draw' or 'called off'", fault);
    }
    if (position->phase != SB_OVER) {
        return sb_fail_node(fault, node,
                            "there is a result, but the game is not over: %s is to act",
                            sb_seat_words[position->turn]);
    }
    if (!sb_position_is_finished(position)) {
        return sb_fail_node(fault, node, "there is a result, but %s has yet to show a sealed fleet",
                            sb_seat_words[!sb_position_owes_showing(position, SB_SEAT_A)]);
    }
    return result == (int)position->result
               ? SB_OK
               : sb_fail_node(fault, node, "the result is wrong: %s",
                              position->result == SB_DRAW         ? "it is a draw"
                              : position->result == SB_CALLED_OFF ? "it is called off"
                                                                  : sb_result_words(position));
}

static sb_status check_digest(const sb_node *node, sb_record *record, sb_error *fault) {
    sb_hex given;
    sb_node alone = *node;
    alone.size = size_before_comment(node);
    SB_TRY(sb_read_hex(&alone, "digest", &given, fault));
    if (!sb_position_is_finished(&record->game.position)) {
        return sb_fail_node(fault, node, "there is a digest, but the game is not over");
    }
    record->has_digest = strcmp(given.hex, record->digest.hex) == 0;
    return record->has_digest
               ? SB_OK
               : sb_fail_node(fault, node, "the digest is wrong: %s",
                              seed_looks_rounded(record->header.seed)
                                  ? "the seed has likely been rounded by a tool that holds numbers "
                                    "as doubles; put the original back, in quotes"
                                  : "the game was changed after it was saved");
}

/* A fault in a key comes after any in the keys before it. `opened`: `root` is the rest of a game
 * that has the opening that was kept. */
static sb_status play_game(workspace *work, const sb_node *root, bool opened, sb_error *fault) {
    const sb_node **values = work->values;
    const sb_status keyed = sb_read_keys(root, "a game", SB_WORDS(keys), 0, values, fault);
    if (opened && (values[VERSION] || values[VARIANT])) {
        return SB_INVALID;
    }
    SB_TRY(read_header(values, work->record, fault));
    const char *missing = !values[VARIANT] && !opened ? keys[VARIANT]
                          : !values[PLAYERS]          ? keys[PLAYERS]
                                                      : NULL;
    if (values[EVENTS] && !missing) {
        SB_TRY(play_events(work, values[EVENTS], fault));
        return keyed;
    }
    SB_TRY(keyed);
    return values[EVENTS] ? sb_fail_node(fault, values[EVENTS] - 1,
                                         "the key '%s' is missing from a game", missing)
                          : sb_fail_at(fault, SB_INVALID, sb_after(root)[-1].line, 0,
                                       "the game ends before 'events:'");
}

static void clear(sb_record *record) {
    record->has_game = record->has_digest = false;
    record->digest = (sb_hex){0};
    sb_header *header = &record->header;
    header->has_seed = header->in_match = false;
    header->seed = header->match_game = 0;
    header->match_id[0] = '\0';
    header->notes = &record->notes;
    header->report = NULL;
    sb_buffer_clear(&record->notes.list);
    sb_buffer_clear(&record->report);
}

/* Fills the record's header, game, event lines and digest from the document. `partial`: a fault in
 * the YAML hides the rest. */
static sb_status check_game(workspace *work, bool opened, bool partial, sb_error *fault) {
    sb_record *record = work->record;
    const sb_position *position = &record->game.position;
    const sb_node *const *values = work->values;
    const sb_status status = play_game(work, sb_document_root(&work->document), opened, fault);
    const bool finished = record->has_game && sb_position_is_finished(position);
    if (finished) {
        sb_buffer_clear(&work->canonical);
        sb_write_canonical(&work->canonical, &record->header, &record->game);
        SB_TRY(sb_buffer_status(&work->canonical, fault));
        record->digest = sb_hash(work->canonical.bytes, work->canonical.size);
    }
    SB_TRY(status);
    SB_TRY(values[NOTES] ? sb_read_notes(values[NOTES], position, &record->notes, fault) : SB_OK);
    if (partial && !finished) {
        return SB_OK;
    }
    SB_TRY(values[RESULT] ? check_result(values[RESULT], position, fault) : SB_OK);
    return values[DIGEST] ? check_digest(values[DIGEST], record, fault) : SB_OK;
}

/* The games of a match all open with the same version and variant, and those take libyaml longer
 * than the events do. So an opening is kept if nothing after it can depend on its text, as
 * on an anchor or a no-break space. */
static void keep_opening(workspace *work, const char *text, size_t size, long first_line) {
    const sb_node *root = sb_document_root(&work->document);
    const sb_node *next = sb_after(work->values[VARIANT]);
    if (!root->bare || root->column != 1 || work->values[VERSION] != root + 2 ||
        work->values[VARIANT] != root + 4 || next->column != 1) {
        return;
    }
    work->opening_lines = next->line - first_line;
    size = sb_line_offset(text, size, work->opening_lines);
    if (size < LONGEST_SHORTCUT && !memchr(text, '&', size) && !memchr(text, '\xC2', size)) {
        sb_buffer_add(&work->opening, text, size);
    }
}

/* Any failure but SB_NO_MEMORY is the first fault of the passage's first `size` bytes. */
static sb_status check_text(workspace *work, const sb_passage *passage, size_t size,
                            sb_error *fault) {
    const char *text = passage->text + passage->start.at;
    const long line = passage->start.line;
    const size_t known = work->opening.size;
    sb_error syntax = passage->excess;
    clear(work->record);
    /* A fault is left to a full reading. */
    if (known > 0 && size > known && size <= LONGEST_SHORTCUT && syntax.status == SB_OK &&
        memcmp(text, work->opening.bytes, known) == 0 && sb_is_letter(text[known]) &&
        sb_document_read(&work->document, text + known, size - known, line + work->opening_lines,
                         NULL) == SB_OK &&
        check_game(work, true, false, &(sb_error){0}) == SB_OK) {
        return SB_OK;
    }
    clear(work->record);
    sb_buffer_clear(&work->opening);
    if (sb_document_read(&work->document, text, size, line, &syntax) == SB_NO_MEMORY) {
        return sb_fail_memory(fault);
    }
    /* The version first: nothing else of a later format can be judged. */
    const bool partial = syntax.status != SB_OK;
    const sb_node *root = sb_document_root(&work->document);
    const sb_node *version = sb_find_value(root, keys[VERSION]);
    if (!version && !partial) {
        return !root || sb_is_null(root)
                   ? sb_fail_at(fault, SB_INVALID, line, 0, "no game follows this '---'")
                   : sb_fail_node(fault, root,
                                  "this is not a Seabattle replay: it lacks 'seabattle: 3'");
    }
    SB_TRY(version ? read_version(version, &work->record->header.format, fault) : SB_OK);
    if (!partial || (version && sb_find_value(root, keys[EVENTS]) &&
                     sb_find_value(root, keys[VARIANT]) && sb_find_value(root, keys[PLAYERS]))) {
        SB_TRY(check_game(work, false, partial, fault));
    }
    if (partial) {
        *fault = syntax;
    } else {
        keep_opening(work, text, size, line);
    }
    return syntax.status;
}

/* ---- The file, and a last line that may be cut ---- */

/* Gives the verdict on the passage as far as `end`. */
static sb_status judge(workspace *work, const sb_passage *passage, sb_file_place end,
                       sb_error *error) {
    sb_record *record = work->record;
    const sb_position *position = &record->game.position;
    sb_verdict *verdict = &record->verdict;
    *verdict = (sb_verdict){.game = verdict->game};
    const sb_status status = check_text(work, passage, end.at - passage->start.at, &verdict->fault);
    const bool over = record->has_game && sb_position_is_finished(position);
    verdict->status = status != SB_OK                     ? SB_REPLAY_INVALID
                      : !over                             ? SB_REPLAY_UNFINISHED
                      : position->result == SB_CALLED_OFF ? SB_REPLAY_CALLED_OFF
                                                          : SB_REPLAY_FINISHED;
    verdict->winner = over && position->result == SB_B_WINS ? SB_SEAT_B : SB_SEAT_A;
    verdict->events = record->has_game ? position->log.entry_count : 0;
    record->first_line = passage->start.line;
    record->start = passage->start.offset;
    record->end = end.offset;
    return status == SB_NO_MEMORY ? sb_fail_memory(error) : SB_OK;
}

/* Whether a last line with no line end cannot have been cut from another. The record is of the game
 * with that line. */
static bool last_line_counts(const workspace *work, const char *line) {
    const sb_record *record = work->record;
    const sb_node *const *values = work->values;
    const sb_node *root = sb_document_root(&work->document);
    if (record->verdict.status == SB_REPLAY_INVALID) {
        return false;
    }
    /* A closing brace shows that the game is whole, and a comment is no part of it. */
    if (!root->bare || line[strspn(line, " \t")] == '#' ||
        sb_is_yaml_trimming(line, strlen(line))) {
        return true;
    }
    if (record->verdict.status == SB_REPLAY_UNFINISHED) {
        return false;
    }
    const sb_node *last = sb_after(root) - 1;
    if (last == sb_after(values[EVENTS]) - 1) {
        return sb_old_last_event_counts(&record->game.position);
    }
    /* Only another tool puts the variant last, and such a file is written in one go. */
    return last == values[RESULT] || last == values[DIGEST] ||
           (values[VARIANT] && values[VARIANT] > values[EVENTS]);
}

static sb_status judge_passage(workspace *work, const sb_passage *passage, sb_error *error) {
    const long line = passage->whole_end.line;
    const bool unended = passage->whole_end.at < passage->end.at;
    sb_record *record = work->record;
    sb_verdict *verdict = &record->verdict;
    verdict->game++;
    SB_TRY(judge(work, passage, passage->end, error));
    record->lacks_line_end =
        unended && last_line_counts(work, passage->text + passage->whole_end.at);
    const bool bad_header = !record->has_game && verdict->fault.line < line;
    if (!unended || record->lacks_line_end || bad_header || line == passage->start.line) {
        return SB_OK;
    }
    SB_TRY(judge(work, passage, passage->whole_end, error));
    if (verdict->status != SB_REPLAY_INVALID || !record->has_game) {
        verdict->status = record->has_game ? SB_REPLAY_TORN : SB_REPLAY_INVALID;
        sb_error_set(&verdict->fault, SB_INVALID, line, 0,
                     "the last line is cut off; a line end may be all that is missing");
    }
    return SB_OK;
}

static sb_status visit_games(workspace *work, long last, sb_record_handler *handler, void *context,
                             sb_error *error) {
    const long *games = &work->record->verdict.game;
    for (bool go_on = true; go_on && (last == SB_LAST_GAME || *games < last);) {
        sb_passage passage;
        SB_TRY(sb_splitter_next(&work->splitter, &passage, &go_on, error));
        if (go_on) {
            SB_TRY(judge_passage(work, &passage, error));
            SB_TRY(handler ? handler(work->record, context, &go_on, error) : SB_OK);
        }
    }
    if (*games == 0) {
        return sb_fail(error, SB_INVALID, "the file holds no game");
    }
    return *games < last ? sb_fail(error, SB_INVALID, "there is no game %ld: the file holds %ld",
                                   last, *games)
                         : SB_OK;
}

sb_status sb_read_game(sb_input input, long number, sb_record_handler *handler, void *context,
                       sb_record **record, sb_error *error) {
    sb_record *read = calloc(1, sizeof *read);
    workspace work = {.splitter = {.lines.input = input, .next.line = 1}, .record = read};
    sb_status status =
        read ? visit_games(&work, number, handler, context, error) : sb_fail_memory(error);
    if (status == SB_OK && record && !read->has_game) {
        const sb_error *fault = &read->verdict.fault;
        status = sb_fail_at(error, SB_INVALID, fault->line, fault->column, "%s", fault->message);
    }
    if (record) {
        *record = status == SB_OK ? read : NULL;
    }
    sb_record_free(record && *record ? NULL : read);
    sb_buffer_free(&work.splitter.lines.raw);
    sb_buffer_free(&work.splitter.text);
    sb_document_free(&work.document);
    sb_buffer_free(&work.canonical);
    sb_buffer_free(&work.opening);
    return status;
}

sb_status sb_load_stored_game(const sb_platform *platform, const char *name, long number,
                              sb_record **record, sb_error *error) {
    sb_auto_stored *file = NULL;
    *record = NULL;
    SB_TRY(platform->open(platform, name, SB_OPEN_READ, &file, error));
    return sb_read_game(sb_input_of_stored(file), number, NULL, NULL, record, error);
}
