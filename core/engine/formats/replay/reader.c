#include "formats/replay/reader.h"

#include "formats/limits.h"
#include "formats/replay/event.h"
#include "formats/replay/splitter.h"
#include "formats/replay/writer.h"
#include "formats/yaml/document.h"
#include "formats/yaml/text.h"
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

static sb_status check_format(const sb_node *node, const sb_header *header, sb_error *error) {
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        const int needed = sb_rule_format(rule, &header->variant.rules);
        if (needed > header->format) {
            const sb_node *value = sb_find_value(node, rule->key);
            return sb_fail_node(error, value ? value : node,
                                "format %d cannot say this variant's '%s'; write 'seabattle: %d'",
                                header->format, rule->key, SB_LATEST_FORMAT);
        }
    }
    return SB_OK;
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
    SB_TRY(check_format(node, header, error));
    sb_error fault;
    if (sb_find_conflict(&variant->rules, &fault).keys[0]) {
        const sb_text_place place = sb_place_of_misfit(node, &variant->rules);
        return sb_fail_at(error, SB_INVALID, place.line, place.column, "%s", fault.message);
    }
    return SB_OK;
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

static sb_status read_match_key(void *target, int key, const sb_node *value, sb_error *error) {
    sb_header *header = target;
    return key == 0 ? sb_read_text(value, "id", header->match_id, sizeof header->match_id, error)
                    : sb_read_number(value, "game", 1, UINT64_MAX, &header->match_game, error);
}

static sb_status read_match(const sb_node *node, sb_header *header, sb_error *error) {
    static const char *const keys[] = {"id", "game"};
    const sb_map_reader reader = {"match", SB_WORDS(keys), read_match_key, header, 0};
    SB_TRY(sb_read_both_keys(node, reader, error));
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
    long games;
    sb_document document;
    sb_played_move event;
    sb_buffer canonical;
    /* An earlier game's text up to the end of its variant, and what that said. */
    sb_buffer opening;
    long opening_lines;
    int opening_format;
    sb_named_rules opening_variant;
} workspace;

typedef struct game_text {
    const char *text;
    size_t size;
    long first_line;
    const sb_error *excess; /* a fault that follows the text, or NULL */
} game_text;

typedef struct game_check {
    workspace *work;
    sb_record *record;
    sb_map_reader reader;
    sb_notation notation;
    const sb_node *values[SB_COUNT_OF(keys)]; /* so far */
    bool partial;                             /* a fault in the YAML hides the rest */
} game_check;

/* A showing has proved an earlier event false, so the game stands only as far as that one. */
static sb_status refuse_earlier(game_check *check, const sb_node *showing, int event,
                                sb_error *fault) {
    sb_record *record = check->record;
    sb_referee_rewind(&record->game, event, &record->game);
    return sb_fail_node(fault, check->values[EVENTS] + 1 + event,
                        "%s, by the fleet shown on line %ld", fault->message, showing->line);
}

static sb_status play_event(game_check *check, const sb_node *node, sb_error *fault) {
    sb_played_move *claimed = &check->work->event;
    sb_referee *game = &check->record->game;
    const int index = sb_referee_event_count(game);
    SB_TRY(sb_read_event(node, &check->notation, check->record->header.format, claimed, fault));
    sb_refusal refusal;
    const sb_status status = sb_referee_accept(game, &claimed->action, claimed->shots, &refusal);
    if (status == SB_OK) {
        check->record->event_lines[index] = node->line;
        return SB_OK;
    }
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(fault);
    }
    sb_refusal_fail(&refusal, fault);
    const sb_move *move = &claimed->action;
    if (refusal.kind == SB_REFUSE_OUT_OF_TURN && sb_has_old_order(&game->position) &&
        (move->kind == SB_MOVE_RESIGN ||
         (move->kind == SB_MOVE_PLACE && !game->position.placed[move->seat]))) {
        sb_error_set(fault, fault->status, 0, 0, "%s; to allow that, write 'seabattle: 3'",
                     fault->message);
    }
    if (move->kind == SB_MOVE_SHOW && refusal.event > 0) {
        return refuse_earlier(check, node, refusal.event, fault);
    }
    return refusal.kind == SB_REFUSE_UNTRUE
               ? sb_fail_node(fault, node, "%s", fault->message)
               : sb_fail_node(fault, node, "'%.60s%s': %s", node->text,
                              node->size > 60 ? "..." : "", fault->message);
}

static const sb_key_set needed_for_events = SB_KEY(VARIANT) | SB_KEY(PLAYERS);

static sb_status play_events(game_check *check, sb_error *fault) {
    sb_record *record = check->record;
    const sb_node *list = check->values[EVENTS];
    sb_referee_start(&record->game, &record->header.variant.rules,
                     (sb_terms){.format = record->header.format});
    record->has_game = true;
    check->notation = (sb_notation){.rules = &record->header.variant.rules};
    if (list->kind != SB_LIST && !sb_is_null(list)) {
        return sb_fail_value(list, "events", "a list, each event on a line after '- '", fault);
    }
    for (const sb_node *node = list + 1; node < sb_after(list); node = sb_after(node)) {
        SB_TRY(play_event(check, node, fault));
    }
    return SB_OK;
}

static sb_status read_key(void *target, int key, const sb_node *value, sb_error *fault) {
    game_check *check = target;
    sb_header *header = &check->record->header;
    check->values[key] = value;
    switch (key) {
    case VARIANT:
        return read_replay_variant(value, header, fault);
    case PLAYERS:
        return sb_read_players(value, header, check->record->sources, fault);
    case EVENTS:
        return needed_for_events & ~check->reader.seen ? SB_OK : play_events(check, fault);
    case SEED:
        return read_seed(value, header, fault);
    case MATCH:
        return read_match(value, header, fault);
    case REPORT:
        sb_buffer_text(&check->record->report, value->text);
        header->report = value->text[0] ? check->record->report.bytes : NULL;
        return sb_buffer_status(&check->record->report, fault);
    default:
        return SB_OK;
    }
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

/* Tools that sort keys put the events first, and then they wait for the rest. */
static sb_status read_keys(game_check *check, const sb_node *root, sb_error *fault) {
    SB_TRY(sb_read_map(root, &check->reader, fault));
    if (check->record->has_game) {
        return SB_OK;
    }
    if (!check->values[EVENTS]) {
        const sb_node *last = sb_after(root) - 1;
        return sb_fail_at(fault, SB_INVALID, last->line, 0, "the game ends before 'events:'");
    }
    SB_TRY(sb_require_keys(&check->reader, needed_for_events, check->values[EVENTS] - 1, fault));
    return play_events(check, fault);
}

static sb_status check_game(game_check *check, const sb_node *root, sb_error *fault) {
    sb_record *record = check->record;
    const sb_status status = read_keys(check, root, fault);
    const bool finished = record->has_game && sb_position_is_finished(&record->game.position);
    if (finished) {
        sb_buffer *form = &check->work->canonical;
        sb_buffer_clear(form);
        sb_write_canonical(form, &record->header, &record->game);
        SB_TRY(sb_buffer_status(form, fault));
        record->digest = sb_hash(form->bytes, form->size);
    }
    SB_TRY(status);
    if (check->values[NOTES]) {
        SB_TRY(sb_read_notes(check->values[NOTES], &record->game.position, &record->notes, fault));
    }
    if (check->partial && !finished) {
        return SB_OK;
    }
    if (check->values[RESULT]) {
        SB_TRY(check_result(check->values[RESULT], &record->game.position, fault));
    }
    return check->values[DIGEST] ? check_digest(check->values[DIGEST], record, fault) : SB_OK;
}

static sb_status refuse_versionless(const sb_node *root, long first_line, sb_error *fault) {
    if (!root || sb_is_null(root)) {
        return sb_fail_at(fault, SB_INVALID, first_line, 0, "no game follows this '---'");
    }
    return sb_fail_node(fault, root, "this is not a Seabattle replay: it lacks 'seabattle: 3'");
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

/* The games of a match all open with the same version and variant, and those take libyaml longer
 * than the events do. So an opening is kept if nothing after it can depend on its text, as
 * on an anchor or a no-break space. */
static void keep_opening(workspace *work, game_text text, const sb_header *header) {
    const sb_node *root = sb_document_root(&work->document);
    const sb_node *variant = sb_find_value(root, keys[VARIANT]);
    const sb_node *next = sb_after(variant);
    sb_buffer_clear(&work->opening);
    if (!root->bare || root->column != 1 || sb_find_value(root, keys[VERSION]) != root + 2 ||
        variant != root + 4 || next->column != 1) {
        return;
    }
    work->opening_lines = next->line - text.first_line;
    const size_t size = sb_line_offset(text.text, text.size, work->opening_lines);
    if (size < LONGEST_SHORTCUT && !memchr(text.text, '&', size) &&
        !memchr(text.text, '\xC2', size)) {
        sb_buffer_add(&work->opening, text.text, size);
        work->opening_format = header->format;
        work->opening_variant = header->variant;
    }
}

/* Fills the record's header, game, event lines and digest. Any failure but SB_NO_MEMORY is the
 * game's first fault. */
static sb_status check_text(workspace *work, game_text text, sb_record *record, sb_error *fault) {
    sb_error syntax;
    clear(record);
    sb_status read =
        sb_document_read(&work->document, text.text, text.size, text.first_line, &syntax);
    if (read == SB_NO_MEMORY) {
        return sb_fail_memory(fault);
    }
    if (read == SB_OK && text.excess) {
        syntax = *text.excess;
        read = syntax.status;
    }
    /* The version first: nothing else of a later format can be judged. */
    const sb_node *root = sb_document_root(&work->document);
    const sb_node *version = sb_find_value(root, keys[VERSION]);
    if (version) {
        SB_TRY(read_version(version, &record->header.format, fault));
    }
    sb_status status = SB_OK;
    if (read == SB_OK ||
        (version && sb_find_value(root, keys[EVENTS]) && sb_find_value(root, keys[VARIANT]) &&
         sb_find_value(root, keys[PLAYERS]))) {
        game_check check = {.work = work,
                            .record = record,
                            .reader = {"a game", SB_WORDS(keys), read_key, &check, 0},
                            .partial = read != SB_OK};
        status = version ? check_game(&check, root, fault)
                         : refuse_versionless(root, text.first_line, fault);
    }
    if (status == SB_OK && read != SB_OK) {
        *fault = syntax;
        return read;
    }
    SB_TRY(status);
    keep_opening(work, text, &record->header);
    return SB_OK;
}

/* Whether the game has the opening that was kept, and is sound. A fault is left to a full reading.
 */
static bool check_after_opening(workspace *work, game_text text, sb_record *record) {
    const size_t known = work->opening.size;
    if (known == 0 || text.size <= known || text.size > LONGEST_SHORTCUT || text.excess ||
        memcmp(text.text, work->opening.bytes, known) != 0 || !sb_is_letter(text.text[known]) ||
        sb_document_read(&work->document, text.text + known, text.size - known,
                         text.first_line + work->opening_lines, NULL) != SB_OK) {
        return false;
    }
    clear(record);
    record->header.format = work->opening_format;
    record->header.variant = work->opening_variant;
    game_check check = {
        .work = work,
        .record = record,
        .reader = {"a game", SB_WORDS(keys), read_key, &check, SB_KEY(VERSION) | SB_KEY(VARIANT)}};
    return check_game(&check, sb_document_root(&work->document), &(sb_error){0}) == SB_OK;
}

/* ---- The file, and a last line that may be cut ---- */

/* Gives the verdict on the passage as far as `end`. */
static sb_status judge(workspace *work, const sb_passage *passage, sb_file_place end,
                       sb_record *record, sb_error *error) {
    const game_text text = {passage->text + passage->start.at, end.at - passage->start.at,
                            passage->start.line,
                            passage->excess.status == SB_OK ? NULL : &passage->excess};
    sb_verdict *verdict = &record->verdict;
    *verdict = (sb_verdict){.game = work->games};
    sb_status status = SB_OK;
    if (!check_after_opening(work, text, record)) {
        status = check_text(work, text, record, &verdict->fault);
    }
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(error);
    }
    const bool over = record->has_game && sb_position_is_finished(&record->game.position);
    verdict->status = status != SB_OK                                 ? SB_REPLAY_INVALID
                      : !over                                         ? SB_REPLAY_UNFINISHED
                      : record->game.position.result == SB_CALLED_OFF ? SB_REPLAY_CALLED_OFF
                                                                      : SB_REPLAY_FINISHED;
    verdict->winner = over && record->game.position.result == SB_B_WINS ? SB_SEAT_B : SB_SEAT_A;
    verdict->events = record->has_game ? sb_referee_event_count(&record->game) : 0;
    record->first_line = passage->start.line;
    record->start = passage->start.offset;
    record->end = end.offset;
    return SB_OK;
}

/* Whether a last line with no line end cannot have been cut from another. The record is of the game
 * with that line. */
static bool last_line_counts(const workspace *work, const sb_record *record, const char *line) {
    const sb_node *root = sb_document_root(&work->document);
    if (record->verdict.status == SB_REPLAY_INVALID) {
        return false;
    }
    /* A closing brace shows that the game is whole, and a comment is no part of it. */
    if (!root->bare || line[strspn(line, " \t")] == '#' || sb_is_yaml_trimming(line)) {
        return true;
    }
    if (record->verdict.status == SB_REPLAY_UNFINISHED) {
        return false;
    }
    const sb_node *last = sb_after(root) - 1;
    if (last == sb_find_value(root, "result") || last == sb_find_value(root, "digest")) {
        return true;
    }
    const sb_node *events = sb_find_value(root, "events");
    if (last == sb_after(events) - 1) {
        return sb_old_last_event_counts(&record->game.position);
    }
    /* Only another tool puts the variant last, and such a file is written in one go. */
    const sb_node *variant = sb_find_value(root, "variant");
    return variant && variant > events;
}

static sb_status judge_unended(workspace *work, const sb_passage *passage, sb_record *record,
                               sb_error *error) {
    const long line = passage->whole_end.line;
    sb_verdict *verdict = &record->verdict;
    SB_TRY(judge(work, passage, passage->end, record, error));
    record->lacks_line_end = last_line_counts(work, record, passage->text + passage->whole_end.at);
    const bool bad_header = !record->has_game && verdict->fault.line < line;
    if (record->lacks_line_end || bad_header || line == passage->start.line) {
        return SB_OK;
    }
    SB_TRY(judge(work, passage, passage->whole_end, record, error));
    if (verdict->status != SB_REPLAY_INVALID || !record->has_game) {
        verdict->status = record->has_game ? SB_REPLAY_TORN : SB_REPLAY_INVALID;
        sb_error_set(&verdict->fault, SB_INVALID, line, 0,
                     "the last line is cut off; a line end may be all that is missing");
    }
    return SB_OK;
}

static sb_status visit_games(workspace *work, long last, sb_record_handler *handler, void *context,
                             sb_record *record, sb_error *error) {
    for (bool go_on = true; go_on && (last == SB_LAST_GAME || work->games < last);) {
        sb_passage passage;
        SB_TRY(sb_splitter_next(&work->splitter, &passage, &go_on, error));
        if (go_on) {
            work->games++;
            record->lacks_line_end = false;
            SB_TRY(passage.whole_end.at < passage.end.at
                       ? judge_unended(work, &passage, record, error)
                       : judge(work, &passage, passage.end, record, error));
            SB_TRY(handler ? handler(record, context, &go_on, error) : SB_OK);
        }
    }
    if (work->games == 0) {
        return sb_fail(error, SB_INVALID, "the file holds no game");
    }
    return work->games < last
               ? sb_fail(error, SB_INVALID, "there is no game %ld: the file holds %ld", last,
                         work->games)
               : SB_OK;
}

sb_status sb_read_game(sb_input input, long number, sb_record_handler *handler, void *context,
                       sb_record **record, sb_error *error) {
    workspace work = {.splitter = {.lines.input = input, .next.line = 1}};
    sb_record *read = calloc(1, sizeof *read);
    sb_status status =
        read ? visit_games(&work, number, handler, context, read, error) : sb_fail_memory(error);
    if (status == SB_OK && record && !read->has_game) {
        const sb_error *fault = &read->verdict.fault;
        status = sb_fail_at(error, SB_INVALID, fault->line, fault->column, "%s", fault->message);
    }
    if (record) {
        *record = status == SB_OK ? read : NULL;
    }
    sb_record_free(record && *record ? NULL : read);
    sb_lines_free(&work.splitter.lines);
    sb_buffer_free(&work.splitter.text);
    sb_document_free(&work.document);
    sb_buffer_free(&work.canonical);
    sb_buffer_free(&work.opening);
    return status;
}

sb_status sb_load_stored_game(const sb_platform *platform, const char *name, long number,
                              sb_record **record, sb_error *error) {
    sb_stored *file = NULL;
    *record = NULL;
    SB_TRY(platform->open(platform, name, SB_OPEN_READ, &file, error));
    const sb_status status =
        sb_read_game(sb_input_of_stored(file), number, NULL, NULL, record, error);
    file->close(file);
    return status;
}
