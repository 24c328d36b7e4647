#include "arena/match.h"

#include "base/utf8.h"
#include "formats/lookup.h"
#include "formats/replay/reader.h"
#include "formats/replay/writer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 16 };

/* Each game reaches the system at once, and so survives the program. Waiting for the disk after
 * each would take longer than playing it, so a power cut may cost this many seconds' games. */
static const double SYNC_INTERVAL = 5;

/* ---- Names and ids ---- */

static bool same_script(const sb_entrant *first, const sb_entrant *second) {
    return strcmp(first->script.hex, second->script.hex) == 0;
}

/* `count` if none has that name. */
static int find_name(const sb_entrant *players, int count, const char *name) {
    int player = 0;
    while (player < count && strcmp(players[player].name, name) != 0) {
        player++;
    }
    return player;
}

/* Whether a name, up to any options, could be read as `word`. A character that is not ASCII may
 * look like any letter or like nothing, but a name of little else is in another alphabet. */
static bool looks_like(const char *name, const char *word) {
    uint64_t matched = 1; /* a bit for each length of `word` that the name so far may stand for */
    int letters = 0;
    for (; *name && *name != ':'; name++) {
        uint64_t next = 0;
        for (int at = 0; word[at]; at++) {
            const bool alike = sb_ascii_lower(*name) == word[at] || (uint8_t)*name >= 0xC0;
            next |= alike ? (matched >> at & 1) << (at + 1) : 0;
        }
        const bool is_plain = *name != ' ' && (uint8_t)*name < 0x80;
        matched = is_plain ? next : next | matched;
        letters += is_plain;
    }
    return letters >= 2 && matched >> strlen(word) & 1;
}

/* Whether the player has the name of a shipped opponent, but is another script, where that could
 * mislead: in a contest, or beside the real one. */
static bool passes_for_shipped(const sb_match *match, int player) {
    const sb_entrant *entrant = &match->players[player];
    const sb_embedded *shipped = sb_shipped_opponents;
    while (shipped->name && !looks_like(entrant->name, shipped->name)) {
        shipped++;
    }
    const sb_hex real = shipped->name ? sb_hash(shipped->text, shipped->size) : entrant->script;
    bool misleads = match->is_contest;
    for (int other = 0; other < match->schedule.player_count; other++) {
        misleads |= strcmp(match->players[other].script.hex, real.hex) == 0;
    }
    return misleads && strcmp(entrant->script.hex, real.hex) != 0;
}

static void name_apart(sb_match *match, int player) {
    sb_entrant *entrant = &match->players[player];
    const sb_entrant given = *entrant;
    for (int copy = 2; find_name(match->players, player, entrant->name) < player; copy++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "%d", copy);
        *entrant = given;
        sb_name_qualify(entrant->name, suffix);
    }
}

static sb_status make_id(sb_match *match, sb_error *error) {
    sb_auto_buffer text = {0};
    sb_write_variant(&text, &match->variant, match->schedule.gauntlet ? "gauntlet " : "");
    for (int player = 0; player < match->schedule.player_count; player++) {
        const sb_entrant *entrant = &match->players[player];
        sb_buffer_printf(&text, "%s\n%s %d %" PRIu64 " %" PRIu64 " %s\n", entrant->name,
                         entrant->script.hex, entrant->api, entrant->budget.instructions,
                         entrant->budget.memory, entrant->options);
    }
    const int size = snprintf(match->id, sizeof match->id, "%" PRIu64 "-%.*s%s", match->seed,
                              HASH_DIGITS, sb_hash(sb_buffer_string(&text), text.size).hex,
                              match->is_contest ? "-contest" : "");
    if (match->schedule.series) {
        snprintf(match->id + size, sizeof match->id - (size_t)size, "-series-%" PRIu64,
                 match->schedule.series);
    }
    return sb_buffer_status(&text, error);
}

sb_match_id sb_read_match_id(const char *id) {
    sb_hex hash = sb_hash(id, strlen(id));
    hash.hex[HASH_DIGITS] = '\0';
    const size_t digits = strspn(id, "0123456789");
    const char *suffix = strstr(id, "-series-");
    const unsigned long series = suffix ? strtoul(suffix + strlen("-series-"), NULL, 10) : 0;
    sb_match_id told = {.key = strtoull(hash.hex, NULL, 16),
                        .series = series <= SB_MAX_SERIES ? (uint16_t)series : 0};
    errno = 0;
    told.seed = strtoull(id, NULL, 10);
    told.has_seed = digits > 0 && errno == 0 && id[digits] == '-' &&
                    strcspn(id + digits + 1, "-") == HASH_DIGITS;
    return told;
}

/* The founders' games, or one late player's. Each part has an id, and numbers its games from 1. */
typedef struct part {
    sb_match *match;
    uint64_t *done;
    sb_schedule schedule;
    char id[SB_MAX_NAME + 1];
    uint64_t key;
    uint64_t seed;
    uint64_t debuts[SB_MAX_PLAYERS]; /* the game that is to embed each one's source, or 0 */
    double synced_at;
} part;

static int part_count(const sb_match *match) {
    return 1 + match->schedule.player_count - match->founders;
}

static void find_part(sb_match *match, int index, part *found) {
    *found = (part){.match = match, .done = &match->done[index], .schedule = match->schedule};
    found->schedule.player_count = match->founders + index;
    found->schedule.late = index > 0;
    /* A program lives on after a game, and in the pair's second would shoot at its own old fleet.
     */
    for (int player = 0; player < found->schedule.player_count; player++) {
        found->schedule.unshared |= match->players[player].is_program;
    }
    /* With the script's own digest in it, a late one cannot be written for its fleets. */
    snprintf(found->id, sizeof found->id, index > 0 ? "%.200s-late-%d-%.16s" : "%.200s", match->id,
             index, match->players[match->founders + index - 1].script.hex);
    found->key = sb_read_match_id(found->id).key;
    found->seed = index > 0 || strstr(match->id, "-contest") ? found->key : match->seed;
}

static void mark_embedded(sb_match *match, int player) {
    for (int other = 0; !match->embedded[player] && other < match->schedule.player_count; other++) {
        match->embedded[other] |=
            other != player && same_script(&match->players[other], &match->players[player]);
    }
    match->embedded[player] = true;
}

static void count_game(part *current, sb_outcome outcome) {
    outcome.match = current->key;
    sb_totals_add(&current->match->totals, &outcome);
    ++*current->done;
}

bool sb_match_is_over(const sb_match *match) {
    return match->totals.games >= match->length ||
           (match->sprt && match->totals.games % sb_group_size(match->schedule.series) == 0 &&
            sb_sprt_judge(match->sprt, sb_totals_head_to_head(&match->totals, 0, 1)).verdict !=
                SB_SPRT_OPEN);
}

/* ---- Resuming: one reading for the file's players, and another to count its games ---- */

typedef struct scan {
    sb_match *match;
    bool has_seed;
    int count;
    sb_entrant players[SB_MAX_PLAYERS]; /* the file's, as they first appear */
    int founders;                       /* of those, the ones that have not joined late */
    bool is_unchanged;                  /* the given players are those that the id was made from */
    bool lacks_line_end;
    part current;
} scan;

#define refuse(line, error, ...)                                                                   \
    sb_fail_at(error, SB_INVALID, line, 0, "cannot resume: " __VA_ARGS__)

/* A contest's list of players may grow. A shard's cannot, since it need not show them all. */
static bool admits_late_players(const sb_match *match) {
    return match->is_contest && match->schedule.shard_count == 1 && !match->sprt;
}

static sb_status take_definition(scan *at, const sb_record *record, sb_error *error) {
    sb_match *match = at->match;
    const sb_header *saved = &record->header;
    const sb_match_id id = sb_read_match_id(saved->match_id);
    const long line = record->first_line;
    if (!saved->in_match || !id.has_seed) {
        return refuse(line, error, "this game is not from a match");
    }
    if (at->has_seed && id.seed != match->seed) {
        return refuse(line, error, "a different match: it has --seed %" PRIu64, id.seed);
    }
    if (id.series != match->schedule.series) {
        return refuse(line, error, "a different match: it has another --series");
    }
    if (!sb_ruleset_equal(&saved->variant.rules, &match->variant.rules)) {
        return refuse(line, error, "a different match: its rules, named '%s', are not these",
                      saved->variant.name);
    }
    const sb_entrant *script = &saved->players[!saved->players[SB_SEAT_A].scripted];
    if (script->scripted && !script->source.text != match->no_source) {
        return refuse(line, error, "it was saved %s --no-source",
                      match->no_source ? "without" : "with");
    }
    match->seed = id.seed;
    const uint32_t changed = match->variant.changed; /* no file tells it */
    match->variant = saved->variant;
    match->variant.changed = changed;
    match->format = saved->format;
    at->is_unchanged = strcmp(strchr(match->id, '-'), strchr(saved->match_id, '-')) == 0;
    memcpy(match->id, saved->match_id, sizeof match->id);
    return SB_OK;
}

static sb_status take_players(const sb_record *record, void *context, bool *go_on,
                              sb_error *error) {
    scan *at = context;
    sb_match *match = at->match;
    const sb_header *saved = &record->header;
    SB_TRY(at->count == 0 && record->has_game ? take_definition(at, record, error) : SB_OK);
    if (!record->has_game || strncmp(saved->match_id, match->id, strlen(match->id)) != 0) {
        *go_on = false;
        return SB_OK;
    }
    for (int seat = 0; seat < 2 && at->count < SB_MAX_PLAYERS; seat++) {
        if (find_name(at->players, at->count, saved->players[seat].name) == at->count) {
            sb_entrant *added = &at->players[at->count];
            sb_script *copy = &match->saved[at->count++];
            *added = saved->players[seat];
            added->source.label = added->name;
            SB_TRY(added->source.text ? sb_script_copy(&added->source, copy, error) : SB_OK);
            added->source = copy->source;
            added->memory = (sb_memory){0};
            at->founders += strcmp(saved->match_id, match->id) == 0;
        }
    }
    match->format = saved->format < match->format ? saved->format : match->format;
    *go_on = admits_late_players(match) || at->count < match->schedule.player_count;
    return SB_OK;
}

/* Where the file leaves a player's source out, another with that digest has it. */
static void borrow_source(sb_entrant *player, const sb_entrant *others, int count) {
    for (int other = 0; other < count; other++) {
        if (others[other].source.text && same_script(player, &others[other])) {
            player->source = others[other].source;
            return;
        }
    }
}

/* The size of a name without its " (2)". */
static size_t bare_size(const char *name) {
    return strstr(name, " (") ? (size_t)(strstr(name, " (") - name) : strlen(name);
}

/* How surely a given player is the saved one; 0 if it is not. A newcomer may have pushed "anna" on
 * to "anna (2)", and a contest's entries have not always gone by their files' names. */
static int likeness(const scan *at, const sb_entrant *saved, const sb_entrant *given) {
    const bool same_name = strcmp(saved->name, given->name) == 0;
    const bool same_text = saved->source.text && given->source.text &&
                           strcmp(saved->options, given->options) == 0 &&
                           saved->source.size == given->source.size &&
                           !memcmp(saved->source.text, given->source.text, given->source.size);
    if (same_text && bare_size(saved->name) == bare_size(given->name) &&
        !strncmp(saved->name, given->name, bare_size(given->name))) {
        return 3 + same_name;
    }
    return same_name ? 2 : same_text && find_name(at->players, at->count, given->name) == at->count;
}

/* The given player that a saved one is, of those not yet claimed; or -1. */
static int find_given(const scan *at, const sb_entrant *saved, const bool claimed[]) {
    int found = -1;
    for (int player = 0, best = 0; player < at->match->schedule.player_count; player++) {
        const int alike = claimed[player] ? 0 : likeness(at, saved, &at->match->players[player]);
        found = alike > best ? player : found;
        best = alike > best ? alike : best;
    }
    return found;
}

/* Puts the file's players in the places of the given ones. A contest takes the file's list, and
 * then the new entries. */
static sb_status seat_saved_players(scan *at, sb_error *error) {
    sb_match *match = at->match;
    const int given = match->schedule.player_count;
    sb_budget budget = {0};
    for (int player = 0; player < given; player++) {
        sb_raise_peak(&budget, match->players[player].budget);
    }
    sb_budget most = {0};
    int places[SB_MAX_PLAYERS];
    bool claimed[SB_MAX_PLAYERS] = {false};
    for (int i = 0; i < at->count; i++) {
        sb_entrant *saved = &at->players[i];
        borrow_source(saved, at->players, at->count);
        borrow_source(saved, match->players, given);
        places[i] = find_given(at, saved, claimed);
        if (places[i] >= 0) {
            claimed[places[i]] = true;
        } else if (!admits_late_players(match)) {
            return refuse(1, error, "a different match: it has the player '%s'", saved->name);
        }
        saved->launcher =
            saved->is_program && places[i] >= 0 ? match->players[places[i]].launcher : NULL;
        if (saved->is_program && !saved->launcher) {
            return refuse(1, error, "'%s' is a program; give it again as 'exec:COMMAND'",
                          saved->name);
        }
        if (saved->scripted && !saved->source.text) {
            return refuse(1, error, "the script of '%s' has changed, and the file does not hold it",
                          saved->name);
        }
        sb_raise_peak(&most, saved->budget);
    }
    if (!memchr(claimed, true, sizeof claimed)) {
        return refuse(1, error, "a different match: it has none of these players");
    }
    /* The file may hold only players whose budgets were cut. */
    if (!at->is_unchanged && most.memory > 0 && budget.memory > 0 &&
        memcmp(&most, &budget, sizeof most) != 0) {
        return refuse(1, error,
                      "a different match: it has --instructions %" PRIu64 " --memory %" PRIu64,
                      most.instructions, most.memory);
    }
    if (!admits_late_players(match)) {
        for (int i = 0; i < at->count; i++) {
            match->players[places[i]] = at->players[i];
            match->from_file[places[i]] = true;
        }
        return SB_OK;
    }
    /* A first round begins alike however many players follow. So if the list is not the one that
     * began the file, those who have yet to play can all join late. */
    match->founders = at->is_unchanged && at->founders == at->count ? given : at->founders;
    memset(match->from_file, true, (size_t)at->count);
    for (int player = 0; player < given; player++) {
        if (!claimed[player] && at->count == SB_MAX_PLAYERS) {
            return sb_fail(error, SB_LIMIT, "a match has at most %d players", SB_MAX_PLAYERS);
        }
        if (!claimed[player]) {
            at->players[at->count++] = match->players[player];
        }
    }
    memcpy(match->players, at->players, sizeof match->players);
    match->schedule.player_count = at->count;
    for (int player = 0; player < at->count; player++) {
        name_apart(match, player);
    }
    return SB_OK;
}

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    scan *at = context;
    sb_match *match = at->match;
    part *current = &at->current;
    const sb_header *saved = &record->header;
    const long line = record->first_line;
    match->has_stump = record->verdict.status != SB_REPLAY_FINISHED || !record->has_digest;
    match->stump_start = record->start;
    match->stump_line = line;
    at->lacks_line_end = !match->has_stump && record->lacks_line_end;
    *go_on = !match->has_stump;
    for (int i = 0; record->has_game && strcmp(saved->match_id, current->id) != 0; i++) {
        if (i == part_count(match)) {
            return refuse(line, error, "this game is from another match");
        }
        find_part(match, i, current);
    }
    if (sb_match_is_over(match) ||
        (*go_on && *current->done == sb_schedule_length(&current->schedule))) {
        return refuse(line, error, "it goes on past the %" PRIu64 " games of this run%s",
                      match->totals.games,
                      record->has_game ? "; give the same --games and --sprt as before" : "");
    }
    if (match->has_stump) {
        return SB_OK;
    }
    sb_outcome outcome = sb_schedule_game(&current->schedule, *current->done);
    bool is_expected =
        saved->match_game == outcome.number &&
        saved->seed == sb_schedule_seed(&current->schedule, current->seed, outcome.number) &&
        sb_ruleset_equal(&saved->variant.rules, &match->variant.rules);
    const sb_entrant *wanted[2];
    for (int seat = 0; seat < 2; seat++) {
        wanted[seat] = &match->players[outcome.players[seat]];
        is_expected &= strcmp(saved->players[seat].name, wanted[seat]->name) == 0 &&
                       same_script(&saved->players[seat], wanted[seat]);
        mark_embedded(match, outcome.players[seat]);
    }
    if (!is_expected) {
        return refuse(
            line, error,
            "a different match: this is not game %" PRIu64
            ", '%s' against '%s'; give the same scripts, --games, --shard and --gauntlet as before",
            outcome.number, wanted[0]->name, wanted[1]->name);
    }
    sb_outcome_read(&outcome, &record->game.position);
    count_game(current, outcome);
    return SB_OK;
}

static sb_status read_file(scan *at, sb_record_handler *handler, sb_error *error) {
    at->match->file->offset = 0;
    return sb_read_games(sb_input_of_stored(at->match->file), handler, at, error);
}

sb_status sb_match_start(sb_match *match, bool seed_is_given, sb_error *error) {
    scan at = {.match = match, .has_seed = seed_is_given};
    match->founders = match->schedule.player_count;
    for (int player = 0; player < match->founders; player++) {
        if (passes_for_shipped(match, player)) {
            sb_name_qualify(match->players[player].name, "not shipped");
        }
        name_apart(match, player);
    }
    SB_TRY(make_id(match, error));
    match->has_stump = match->file && match->file->size > 0;
    match->stump_line = 1;
    SB_TRY(match->has_stump ? read_file(&at, take_players, error) : SB_OK);
    SB_TRY(at.count > 0 ? seat_saved_players(&at, error) : SB_OK);
    const int count = match->schedule.player_count;
    SB_TRY(match->founders < 2 ? sb_fail(error, SB_INVALID, "a match needs two scripts") : SB_OK);
    SB_TRY(sb_totals_start(&match->totals, count, error));
    for (int player = 0; player < count; player++) {
        memcpy(match->totals.scores[player].name, match->players[player].name, SB_MAX_NAME + 1);
    }
    for (int i = 0; i < part_count(match); i++) {
        find_part(match, i, &at.current);
        match->length += sb_schedule_length(&at.current.schedule);
    }
    SB_TRY(match->has_stump ? read_file(&at, take_game, error) : SB_OK);
    return at.lacks_line_end ? match->file->append(match->file, "\n", 1, error) : SB_OK;
}

/* The file could hold anything, so only what is about to be written again may be dropped. */
static sb_status drop_stump(sb_match *match, const sb_buffer *game, sb_error *error) {
    sb_stored *file = match->file;
    long line = match->stump_line;
    size_t same = 0;
    bool zeros = false; /* after a power cut, what was never written may read as those */
    file->offset = match->stump_start;
    for (size_t got = 1; got > 0;) {
        char block[4096];
        SB_TRY(file->read(file, block, sizeof block, &got, error));
        for (size_t i = 0; i < got; i++) {
            zeros |= block[i] == 0 && (same > 0 || match->stump_start > 0);
            if (zeros ? block[i] != 0 : same == game->size || block[i] != game->bytes[same++]) {
                return refuse(line, error,
                              "this is not what the match writes next; start a note's lines with "
                              "#, or take out all from line %ld on%s",
                              match->stump_line,
                              match->format ? "" : ", or give the same --seed as before");
            }
            line += block[i] == '\n';
        }
    }
    match->has_stump = false;
    return file->replace(file, match->stump_start, "", 0, error);
}

/* ---- Playing ---- */

static void find_debuts(part *current) {
    sb_match *match = current->match;
    const int count = current->schedule.player_count;
    const uint64_t length = sb_schedule_length(&current->schedule);
    for (uint64_t position = *current->done;
         position < length && memchr(match->embedded, false, (size_t)count); position++) {
        const sb_outcome game = sb_schedule_game(&current->schedule, position);
        for (int seat = 0; seat < 2; seat++) {
            if (!match->embedded[game.players[seat]] && !match->no_source) {
                current->debuts[game.players[seat]] = game.number;
            }
            mark_embedded(match, game.players[seat]);
        }
    }
}

static void name_game(void *context, uint64_t number, sb_header *header) {
    const part *current = context;
    header->in_match = true;
    header->match_game = number;
    memcpy(header->match_id, current->id, sizeof header->match_id);
    /* An old match goes on in its own format, but format 1 has no options or modules, and only the
     * latest has programs. */
    header->format = current->match->format;
    for (int seat = 0; seat < 2 && header->format == 1; seat++) {
        const sb_entrant *entrant = &header->players[seat];
        header->format += entrant->options[0] || entrant->source.modules_size > 0;
    }
    header->format *=
        !header->players[SB_SEAT_A].is_program && !header->players[SB_SEAT_B].is_program;
}

static void write_game(void *context, const sb_session *session, const sb_session *again,
                       sb_played *played) {
    (void)again;
    const part *current = context;
    sb_header header = *sb_session_header(session);
    for (int seat = 0; seat < 2; seat++) {
        if (current->debuts[played->outcome.players[seat]] != played->outcome.number) {
            header.players[seat].source = (sb_source){0};
        }
    }
    sb_write_game(&played->replay, &header, sb_session_game(session));
}

static sb_status save_and_count(void *context, const sb_played *played, bool *enough,
                                sb_error *error) {
    part *current = context;
    sb_match *match = current->match;
    if (match->file) {
        SB_TRY(match->has_stump ? drop_stump(match, &played->replay, error) : SB_OK);
        const double now = sb_seconds();
        match->file->unsynced = now - current->synced_at < SYNC_INTERVAL;
        current->synced_at = match->file->unsynced ? current->synced_at : now;
        SB_TRY(match->file->append(match->file, played->replay.bytes, played->replay.size, error));
    }
    count_game(current, played->outcome);
    for (int seat = 0; seat < 2; seat++) {
        sb_raise_peak(&match->totals.scores[played->outcome.players[seat]].peak,
                      played->peaks[seat]);
    }
    *enough = sb_match_is_over(match);
    return SB_OK;
}

sb_status sb_match_run(sb_match *match, const sb_runner *runner, sb_error *error) {
    for (int i = 0; i < part_count(match) && !sb_match_is_over(match); i++) {
        part current;
        find_part(match, i, &current);
        find_debuts(&current);
        current.synced_at = sb_seconds();
        const sb_games games = {.schedule = current.schedule,
                                .first = *current.done,
                                .variant = &match->variant,
                                .players = match->players,
                                .seed = current.seed,
                                .keeps_notes = match->keeps_notes,
                                .adjust = name_game,
                                .examine = match->file ? write_game : NULL,
                                .take = save_and_count,
                                .context = &current};
        SB_TRY(sb_run_games(runner, &games, error));
    }
    if (!match->file) {
        return SB_OK;
    }
    /* This also makes the file of a shard that has no game. */
    match->file->unsynced = false;
    return match->file->append(match->file, "", 0, error);
}

void sb_match_free(sb_match *match) {
    sb_totals_free(&match->totals);
    for (int player = 0; player < SB_MAX_PLAYERS; player++) {
        sb_script_free(&match->saved[player]);
    }
}
