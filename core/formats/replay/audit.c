#include "formats/replay/audit.h"

#include "formats/replay/digest.h"
#include "formats/replay/event.h"
#include "formats/replay/keys.h"
#include "formats/replay/spelling.h"
#include "formats/yaml/fields.h"
#include "formats/yaml/respacing.h"

#include <string.h>

enum { VERSION, VARIANT, PLAYERS, EVENTS, SEED, MATCH, NOTES, RESULT, DIGEST };
static const char *const keys[] = {"seabattle", "variant", "players", "events", "seed",
                                   "match",     "notes",   "result",  "digest"};

typedef struct audit {
    sb_auditor *auditor;
    sb_record *record;
    sb_map_reader reader;
    const sb_node *result;
    const sb_node *digest;
    bool partial; /* a fault in the YAML hides the rest */
} audit;

static sb_status play_event(audit *check, const sb_node *node, sb_error *fault) {
    sb_played_move *claimed = &check->auditor->event;
    sb_referee *game = &check->record->game;
    const int index = sb_referee_event_count(game);
    SB_TRY(sb_read_event(node, claimed, fault));
    sb_refusal refusal;
    const sb_status status = sb_referee_accept(game, &claimed->action, claimed->shots, &refusal);
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(fault);
    }
    if (status != SB_OK) {
        sb_refusal_fail(&refusal, fault);
        return refusal.kind == SB_REFUSE_UNTRUE
                   ? sb_fail_node(fault, node, "%s", fault->message)
                   : sb_fail_node(fault, node, "'%.60s%s': %s", node->text,
                                  node->size > 60 ? "..." : "", fault->message);
    }
    check->record->event_lines[index] = node->line;
    return SB_OK;
}

static sb_status play_events(audit *check, const sb_node *list, sb_error *fault) {
    sb_record *record = check->record;
    const sb_key_set missing = (SB_KEY(VARIANT) | SB_KEY(PLAYERS)) & ~check->reader.seen;
    if (missing) {
        return sb_fail_node(fault, list - 1, "'%s' must come before 'events'",
                            keys[__builtin_ctz(missing)]);
    }
    sb_referee_start(&record->game, &record->header.variant.rules, (sb_terms){0});
    record->has_game = true;
    if (list->kind != SB_LIST && !sb_is_null(list)) {
        return sb_fail_value(list, "events", "a list, each event on a line after '- '", fault);
    }
    for (const sb_node *node = list + 1; node < sb_after(list); node = sb_after(node)) {
        SB_TRY(play_event(check, node, fault));
    }
    return SB_OK;
}

static sb_status read_key(void *target, int key, const sb_node *value, sb_error *fault) {
    audit *check = target;
    sb_header *header = &check->record->header;
    switch (key) {
    case VARIANT:
        return sb_read_replay_variant(value, &header->variant, fault);
    case PLAYERS:
        return sb_read_players(value, header, check->record->sources, fault);
    case EVENTS:
        return play_events(check, value, fault);
    case SEED:
        header->has_seed = true;
        return sb_read_number(value, "seed", 0, UINT64_MAX, &header->seed, fault);
    case MATCH:
        return sb_read_match(value, header, fault);
    case RESULT:
        check->result = value;
        return SB_OK;
    case DIGEST:
        check->digest = value;
        return SB_OK;
    default:
        return SB_OK;
    }
}

static sb_status check_result(const sb_node *node, const sb_referee *game, sb_error *fault) {
    sb_seat winner = SB_SEAT_A;
    SB_TRY(sb_read_result(node, &winner, fault));
    if (game->position.phase != SB_OVER) {
        return sb_fail_node(fault, node,
                            "there is a result, but the game is not over: %s is to act",
                            sb_seat_words[game->position.turn]);
    }
    return winner == game->position.winner
               ? SB_OK
               : sb_fail_node(fault, node, "the result is wrong: %s wins",
                              sb_seat_words[game->position.winner]);
}

static sb_status check_digest(const sb_node *node, sb_record *record, sb_error *fault) {
    sb_hex given;
    SB_TRY(sb_read_digest(node, "digest", &given, fault));
    if (record->game.position.phase != SB_OVER) {
        return sb_fail_node(fault, node, "there is a digest, but the game is not over");
    }
    record->has_digest = strcmp(given.hex, record->digest.hex) == 0;
    return record->has_digest
               ? SB_OK
               : sb_fail_node(fault, node,
                              "the digest is wrong: the game was changed after it was saved");
}

static sb_status check_game(audit *check, const sb_node *root, sb_error *fault) {
    sb_record *record = check->record;
    const sb_status status = sb_read_map(root, &check->reader, fault);
    if (record->has_game && record->game.position.phase == SB_OVER) {
        record->digest = sb_game_digest(&record->header, &record->game);
    }
    SB_TRY(status);
    if (!record->has_game) {
        const sb_node *last = sb_after(root) - 1;
        return sb_fail_at(fault, SB_INVALID, last->line, 0, "the game ends before 'events:'");
    }
    if (check->partial && record->game.position.phase != SB_OVER) {
        return SB_OK;
    }
    if (check->result) {
        SB_TRY(check_result(check->result, &record->game, fault));
    }
    return check->digest ? check_digest(check->digest, record, fault) : SB_OK;
}

static sb_status refuse_versionless(const sb_node *root, long first_line, sb_error *fault) {
    if (!root || sb_is_null(root)) {
        return sb_fail_at(fault, SB_INVALID, first_line, 0, "no game follows this '---'");
    }
    return sb_fail_node(fault, root, "this is not a Seabattle replay: it lacks 'seabattle: 1'");
}

static void clear(sb_record *record) {
    record->has_game = record->has_digest = false;
    record->digest = (sb_hex){0};
    sb_header *header = &record->header;
    header->has_seed = header->in_match = false;
    header->seed = header->match_game = 0;
    header->match_id[0] = '\0';
}

static sb_status audit_text(sb_auditor *auditor, sb_audit_text text, sb_record *record,
                            sb_error *fault) {
    sb_error syntax;
    clear(record);
    sb_status read =
        sb_document_read(&auditor->document, text.text, text.size, text.first_line, &syntax);
    if (read == SB_NO_MEMORY) {
        return sb_fail_memory(fault);
    }
    if (read == SB_OK && text.excess) {
        syntax = *text.excess;
        read = syntax.status;
    }
    /* The version first: nothing else of a later format can be judged. */
    const sb_node *root = sb_document_root(&auditor->document);
    const sb_node *version = sb_find_value(root, keys[VERSION]);
    if (version) {
        SB_TRY(sb_read_version(version, fault));
    }
    sb_status status = SB_OK;
    if (read == SB_OK || (version && sb_find_value(root, keys[EVENTS]))) {
        audit check = {.auditor = auditor,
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
    return status;
}

typedef struct reading {
    sb_auditor *auditor;
    sb_audit_text text;
    sb_record *record;
} reading;

static sb_status read_game(void *target, const char *text, size_t size, sb_error *fault) {
    reading *into = target;
    into->text.text = text;
    into->text.size = size;
    return audit_text(into->auditor, into->text, into->record, fault);
}

sb_status sb_audit(sb_auditor *auditor, sb_audit_text text, sb_record *record, sb_error *fault) {
    return sb_read_respacing(read_game, &(reading){auditor, text, record}, text.text, text.size,
                             fault);
}
