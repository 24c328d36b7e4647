/* A game and its review as the page's scripts draw them, and those as one page that stands alone.
 */
#include "game/game_review.h"
#include "service/page.h"
#include "service/review.h"
#include "text/review.h"
#include "text/text.h"
#include "text/words.h"

#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Move by move ---- */

/* Arrays of two are by sb_seat. */
typedef struct framing {
    const sb_record *record;
    const sb_analysis *analysis; /* or NULL */
    text_players players;
    sb_position now;
    json_t *patterns;
    json_t *sides[2];   /* whole, as the frames so far leave them */
    sb_board boards[2]; /* which those are of */
} framing;

/* The chances that the next volley at `seat`'s grid met, unless the grid changes before that. */
static json_t *heat_now(const framing *work, sb_seat seat) {
    const sb_log *log = &work->record->game.position.log;
    const sb_heat *heat = work->analysis ? &work->analysis->last_heats[seat] : NULL;
    for (int index = work->now.log.entry_count; heat && index < log->entry_count; index++) {
        const sb_entry *entry = &log->entries[index];
        if (entry->seat == seat ? sb_gives_away(log, entry) : entry->shot_count > 0) {
            heat = entry->seat == seat ? NULL : &work->analysis->volleys[index].heat;
            break;
        }
    }
    return heat && heat->known ? sb_page_heat(&work->now.rules, heat) : json_null();
}

/* What differs on `seat`'s grid from the frame before. */
static json_t *changes_json(framing *work, sb_seat seat) {
    const sb_board *board = &work->now.boards[seat];
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding could only cost time
    if (work->now.log.shot_count > 0 && memcmp(board, &work->boards[seat], sizeof *board) == 0) {
        return json_object();
    }
    memcpy(&work->boards[seat], board, sizeof *board);
    const sb_fleet *fleet = work->now.placed[seat] ? sb_fleet_to_show(work->record, seat) : NULL;
    json_t *changes =
        sb_json_set(sb_page_side(&work->now.rules, board, fleet), "heat", heat_now(work, seat));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(work->sides[seat], key, value) {
        if (json_equal(value, json_object_get(changes, key))) {
            json_object_del(changes, key);
        }
    }
    if (json_object_update(work->sides[seat], changes) != 0) {
        json_decref(changes);
        return NULL;
    }
    return changes;
}

static json_t *notes_json(const sb_ruleset *rules, const sb_volley_review *volley) {
    if (!volley->heat.known) {
        return json_pack("[{ss}]", "text", text_no_estimate());
    }
    json_t *notes = json_array();
    for (const sb_judgement *shot = volley->shots; shot < volley->shots + volley->shot_count;
         shot++) {
        sb_buffer text = {0};
        text_judgement(&text, rules, volley, shot);
        notes = sb_json_append(
            notes, json_pack("{si si ss so}", "cell", sb_page_cell(rules, shot->cell), "better",
                             sb_page_cell(rules, shot->better), "grade",
                             sb_grade_words[shot->grade], "text", sb_json_take_text(&text)));
    }
    return notes;
}

/* Each cell's pattern, by its key. A sentence for every cell of every move would be megabytes. */
static json_t *tries_json(framing *work, const sb_volley_review *volley) {
    const sb_ruleset *rules = &work->now.rules;
    char keys[3 * SB_MAX_CELLS + 1];
    char *key = keys;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell), key += 3) {
        const sb_second_try tried =
            sb_try_shot(volley, &work->now.boards[sb_other_seat(volley->seat)], cell);
        snprintf(key, 4, "%03x", (unsigned)text_second_try_kind(&tried) % 4096);
        if (!json_object_get(work->patterns, key)) {
            sb_buffer text = {0};
            text_second_try_pattern(&text, &tried);
            work->patterns = sb_json_set(work->patterns, key, sb_json_take_text(&text));
        }
    }
    return json_string(keys);
}

static json_t *thought_json(const sb_ruleset *rules, const sb_note *note) {
    sb_heat heat = {.exact = true};
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        heat.chances[cell] = (float)note->heat[cell] / 100;
    }
    return json_pack("{ss so}", "text", note->text, "heat",
                     note->has_heat ? sb_page_heat(rules, &heat) : json_null());
}

/* Moves `now` past event `index`, and gives its frame. The first frame is of SB_NO_EVENT. */
static json_t *frame_json(framing *work, int index) {
    const sb_ruleset *rules = &work->now.rules;
    const sb_log *log = &work->record->game.position.log;
    const sb_volley_review *volley = sb_analysis_volley(work->analysis, index);
    const sb_note *note = sb_note_to_show(work->record, index);
    const double win = sb_analysis_win(work->analysis, SB_SEAT_A, index + 1);
    json_t *frame = json_pack("{so}", "notes", volley ? notes_json(rules, volley) : json_array());
    if (volley && volley->cost > 0) {
        frame = sb_json_set(frame, "tries", tries_json(work, volley));
    }
    if (note) {
        frame = sb_json_set(frame, "thought", thought_json(rules, note));
    }
    if (!isnan(win)) {
        frame = sb_json_set(frame, "win",
                            json_pack("{si ss ss}", "percent", text_whole_percent(win), "a",
                                      text_percent(win, true).text, "b",
                                      text_percent(1 - win, true).text));
    }
    if (index != SB_NO_EVENT) {
        const sb_entry *entry = &log->entries[index];
        sb_position_advance(&work->now, entry, &log->shots[entry->first_shot]);
        frame = sb_json_set(frame, "entry", sb_page_event(&work->now, &work->players, index));
    }
    sb_buffer status = {0};
    text_turn(&status, &work->players, &work->now);
    return sb_json_merge(frame, json_pack("{so s{so so}}", "status", sb_json_take_text(&status),
                                          "changes", "a", changes_json(work, SB_SEAT_A), "b",
                                          changes_json(work, SB_SEAT_B)));
}

/* ---- The whole game ---- */

static json_t *summary_json(const framing *work) {
    const sb_analysis *analysis = work->analysis;
    const int seat = sb_reviewed_seat(&work->record->header);
    const int last = analysis->game->log.entry_count;
    const sb_costliest list = sb_costliest_volleys(analysis, seat);
    sb_buffer text = {0};
    json_t *costliest = json_array();
    for (const int *event = list.events; event < list.events + list.count; event++) {
        text_costly_move(&text, &work->players, analysis, *event);
        costliest = sb_json_append(
            costliest, json_pack("{si so}", "move", *event + 1, "text", sb_json_take_text(&text)));
    }
    json_t *mistakes = json_array();
    for (int event = -1; (event = sb_next_mistake(analysis, seat, event, 1)) != SB_NO_EVENT;) {
        mistakes = sb_json_append(mistakes, json_integer(event + 1));
    }
    json_t *rows = json_array();
    for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
        rows = sb_json_append(rows,
                              json_pack("[sss]", text_review_label(row),
                                        text_review_figure(analysis, row, SB_SEAT_A, last).text,
                                        text_review_figure(analysis, row, SB_SEAT_B, last).text));
    }
    json_t *grades = json_object();
    for (sb_grade grade = SB_GRADE_BEST; grade < SB_GRADES; grade++) {
        grades = sb_json_set(grades, sb_grade_words[grade], json_string(text_grade(grade)));
    }
    sb_buffer swing = {0};
    text_ledger(&text, &work->players, analysis);
    text_swing(&swing, &work->players, analysis);
    return json_pack("{so s{si so} so so so ss so}", "decided", sb_json_take_text(&text), "swing",
                     "move", analysis->swing + 1, "text", sb_json_take_text(&swing), "costliest",
                     costliest, "mistakes", mistakes, "rows", rows, "note", text_review_note(),
                     "grades", grades);
}

static json_t *verdict_json(const sb_record *record, const text_players *players) {
    const sb_verdict *verdict = &record->verdict;
    const bool sound = verdict->status != SB_REPLAY_TORN && verdict->status != SB_REPLAY_INVALID;
    sb_buffer result = {0};
    if (record->game.position.phase == SB_OVER) {
        text_turn(&result, players, &record->game.position);
    } else if (sound) {
        sb_buffer_text(&result, _("The game is not finished."));
    }
    json_t *fault = sound ? json_null()
                          : json_pack("{sI ss}", "line", (json_int_t)verdict->fault.line, "message",
                                      verdict->fault.message);
    return json_pack("{ss so so ss}", "status", sb_replay_status_words[verdict->status], "result",
                     sb_json_take_text(&result), "fault", fault, "digest",
                     verdict->status == SB_REPLAY_FINISHED ? record->digest.hex : "");
}

json_t *sb_screen_json_of(const sb_record *record, const sb_analysis *analysis) {
    framing *work = calloc(1, sizeof *work);
    if (!work) {
        return NULL;
    }
    work->record = record;
    work->analysis = analysis;
    work->players = text_players_in(&record->header, TEXT_NOBODY);
    work->patterns = json_object();
    work->sides[SB_SEAT_A] = json_object();
    work->sides[SB_SEAT_B] = json_object();
    sb_position_rewind(&record->game.position, 0, &work->now);
    json_t *frames = json_array();
    for (int index = SB_NO_EVENT; frames && index < record->game.position.log.entry_count;
         index++) {
        frames = sb_json_append(frames, frame_json(work, index));
    }
    // clang-format off
    json_t *screen = json_pack("{so s{ss ss} so so so so}",
        "rules", sb_page_rules(&record->header.variant),
        "names", "a", work->players.names[SB_SEAT_A], "b", work->players.names[SB_SEAT_B],
        "verdict", verdict_json(record, &work->players),
        "summary", analysis ? summary_json(work) : json_null(),
        "patterns", work->patterns,
        "frames", frames);
    // clang-format on
    json_decref(work->sides[SB_SEAT_A]);
    json_decref(work->sides[SB_SEAT_B]);
    free(work);
    return screen;
}

json_t *sb_review_screen_json(const sb_record *record) {
    sb_auto_analysis *analysis = sb_review_game(record);
    return analysis ? sb_screen_json_of(record, analysis) : NULL;
}

/* ---- The page that stands alone ---- */

#define NEEDS_SCRIPTS                                                                              \
    N_("To see the grids and the moves, open this page in a browser with JavaScript.")

void sb_html_text(sb_buffer *page, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            sb_buffer_printf(page, "&#%d;", *text);
        } else {
            sb_buffer_add(page, text, 1);
        }
    }
}

/* Appends a script or a style sheet, after all that it imports. Imports stand between its first
 * comment and its code, and use the exported names, so they can simply be left out. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the imports
static void bundle(sb_buffer *out, const char *path, const char *import) {
    char heading[160];
    snprintf(heading, sizeof heading, "\n/* %s */\n", path);
    if (strstr(sb_buffer_string(out), heading) || out->failed) {
        return;
    }
    const char *code = sb_embedded_find(sb_page_files, path)->text;
    for (const char *at = strstr(code, import); at; at = strstr(code, import)) {
        const char *relative = strchr(at, '"') + 1; /* "./dom.js" or "../shared/dom.js" */
        const char *folder_end = relative[1] == '/' ? strrchr(path, '/') : strchr(path, '/');
        const char *rest = strchr(relative, '/');
        char imported[128];
        snprintf(imported, sizeof imported, "%.*s%.*s", (int)(folder_end - path), path,
                 (int)strcspn(rest, "\""), rest);
        bundle(out, imported, import);
        code = strchr(at, ';') + 1;
    }
    sb_buffer_text(out, heading);
    for (; *code; code++) {
        sb_buffer_add(out, code, *code != '\r'); /* browsers hash it without */
    }
}

/* By this the content security policy admits the text, and nothing else. */
static sb_hex policy_hash(const sb_buffer *text) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    sb_hex base64;
    crypto_hash_sha256(hash, (const unsigned char *)sb_buffer_string(text), text->size);
    sodium_bin2base64(base64.hex, sizeof base64.hex, hash, sizeof hash,
                      sodium_base64_VARIANT_ORIGINAL);
    return base64;
}

/* Takes over `game`: a `Replay`, or an empty object if it is to come from a file beside the page.
 * `plain` is for a reader in which no script runs. */
static void write_page(sb_buffer *page, const char *title, const char *plain, json_t *game) {
    sb_auto_buffer script = {0};
    sb_auto_buffer style = {0};
    bundle(&script, "assets/replay/alone.js", "\nimport ");
    bundle(&style, "assets/replay/alone.css", "\n@import ");
    sb_buffer_printf(
        page,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "script-src 'sha256-%s'%s; style-src 'sha256-%s'; img-src data:; base-uri 'none'; "
        "form-action 'none'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta name=\"color-scheme\" content=\"light dark\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>",
        text_language(), policy_hash(&script).hex,
        json_object_size(game) > 0 ? "" : " 'self' file:", policy_hash(&style).hex);
    sb_html_text(page, title);
    sb_buffer_printf(page, "</title>\n<style>%s</style>\n<main><noscript><p>",
                     sb_buffer_string(&style));
    sb_html_text(page, plain);
    sb_buffer_text(page, "</p></noscript></main>\n<script id=\"game\" type=\"application/json\">");
    sb_json_write(page, sb_json_set(game, "texts", sb_page_texts_of(sb_buffer_string(&script))),
                  SB_JSON_IN_HTML);
    sb_buffer_printf(page, "</script>\n<script type=\"module\">%s</script>\n</html>\n",
                     sb_buffer_string(&script));
    page->failed |= script.failed || style.failed;
}

sb_status sb_review_page(const sb_record *record, sb_buffer *page, sb_error *error) {
    sb_auto_analysis *analysis = sb_review_game(record);
    if (!analysis) {
        return sb_fail_memory(error);
    }
    const text_players players = text_players_in(&record->header, TEXT_NOBODY);
    char title[sizeof players.names + 32];
    snprintf(title, sizeof title, "%s – %s · Seabattle", players.names[0], players.names[1]);
    sb_auto_buffer plain = {0};
    sb_buffer_printf(&plain, "%s\n", title);
    text_turn(&plain, &players, &record->game.position);
    sb_buffer_printf(&plain, "\n\n%s\n\n", _(NEEDS_SCRIPTS));
    text_summary(&plain, &players, analysis);
    sb_buffer_text(&plain, "\n\n");
    text_figures(&plain, &players, analysis);
    write_page(page, title, sb_buffer_string(&plain), sb_screen_json_of(record, analysis));
    page->failed |= plain.failed;
    return sb_buffer_status(page, error);
}

sb_status sb_review_viewer(sb_buffer *page, sb_error *error) {
    write_page(page, "Seabattle", _(NEEDS_SCRIPTS), json_object());
    return sb_buffer_status(page, error);
}
