#include "service/page.h"

#include "game/draft.h"
#include "rules/answer.h"
#include "text/story.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

/* ---- Files and texts ---- */

bool sb_page_asset(const char *path, sb_page_file *file) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const bool is_index = strcmp(path, "index.html") == 0;
    const sb_embedded *found =
        sb_embedded_find(sb_page_files, is_index ? "assets/index.html" : path);
    /* Other HTML is a template, or would look for its files in the wrong place. */
    for (size_t i = is_index ? 0 : 1; found && i < SB_COUNT_OF(types); i++) {
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0) {
            *file = (sb_page_file){types[i][1], found->text, found->size};
            return true;
        }
    }
    return false;
}

/* A script's texts are in double quotes, and have no escapes. */
static json_t *with_texts_of(json_t *texts, const char *script) {
    for (const char *at = strstr(script, "_("); at; at = strstr(at, "_(")) {
        at += 2 + strspn(at + 2, " \r\n");
        if (*at == '"') {
            json_auto_t *english = json_stringn(at + 1, strcspn(at + 1, "\""));
            const char *key = json_string_value(english);
            texts = sb_json_set(texts, key, key ? json_string(text_translate(key)) : NULL);
        }
    }
    return texts;
}

json_t *sb_page_texts_of(const char *script) {
    return with_texts_of(json_object(), script);
}

json_t *sb_page_texts(void) {
    json_t *texts = json_object();
    for (const sb_embedded *file = sb_page_files; file->name; file++) {
        texts = with_texts_of(texts, file->text);
    }
    return texts;
}

/* ---- Rules ---- */

json_t *sb_page_cells(const sb_ruleset *rules, const sb_cell *cells, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        list = sb_json_append(list, json_integer(sb_page_cell(rules, cells[i])));
    }
    return list;
}

bool sb_page_read_cells(const json_t *list, int width, int height, sb_cells *cells) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const json_int_t cell = json_integer_value(item);
        if (!json_is_integer(item) || cell < 0 || cell >= width * height) {
            return false;
        }
        sb_cells_add(cells, sb_cell_at((int)cell % width, (int)cell / width));
    }
    return true;
}

json_t *sb_page_piece(const sb_ruleset *rules, sb_piece piece) {
    sb_cell cells[SB_MAX_SIDE];
    for (int i = 0; i < piece.size; i++) {
        cells[i] = sb_piece_cell(piece, i);
    }
    return sb_page_cells(rules, cells, piece.size);
}

json_t *sb_fleet_text_json(const sb_fleet *fleet) {
    char text[SB_LONGEST_FLEET];
    return fleet ? json_stringn(text, (size_t)(sb_spell_layout(text, fleet) - text)) : json_null();
}

json_t *sb_cell_names_json(const sb_cell *cells, int count) {
    json_t *names = json_array();
    for (int i = 0; i < count; i++) {
        names = sb_json_append(names, json_string(sb_cell_name(cells[i]).text));
    }
    return names;
}

json_t *sb_page_columns(const sb_ruleset *rules) {
    json_t *columns = json_array();
    for (int column = 0; column < rules->width; column++) {
        columns = sb_json_append(columns, json_string(text_column_name(rules, column).text));
    }
    return columns;
}

/* Empty for a kind that has no name. */
static sb_name ship_name(const sb_ruleset *rules, int kind) {
    return rules->kinds[kind].name[0] ? text_kind_name(rules, kind) : (sb_name){""};
}

static json_t *points_of(sb_piece shape) {
    json_t *points = json_array();
    for (int i = 0; i < shape.size; i++) {
        const sb_cell cell = sb_piece_cell(shape, i);
        points = sb_json_append(points, json_pack("[ii]", sb_cell_column(cell), sb_cell_row(cell)));
    }
    return points;
}

static json_t *shapes_of(const sb_ruleset *rules, int kind) {
    sb_piece shapes[SB_MAX_FORMS];
    json_t *list = json_array();
    for (int i = 0, count = sb_kind_shapes(rules, kind, shapes); i < count; i++) {
        list = sb_json_append(list, points_of(shapes[i]));
    }
    return list;
}

static json_t *fleet_of(const sb_ruleset *rules) {
    json_t *fleet = json_array();
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        json_auto_t *ship = json_pack("{ss so}", "name", ship_name(rules, kind).text, "shapes",
                                      shapes_of(rules, kind));
        for (int i = 0; i < rules->kinds[kind].count; i++) {
            fleet = sb_json_append(fleet, json_incref(ship));
        }
    }
    return fleet;
}

static json_t *sentences_of(const sb_ruleset *rules) {
    sb_auto_buffer text = {0};
    text_rules(&text, rules);
    json_t *sentences = text.failed ? NULL : json_array();
    for (const char *line = sb_buffer_string(&text); sentences && *line;) {
        const size_t size = strcspn(line, "\n");
        sentences = sb_json_append(sentences, json_stringn(line, size));
        line += size + (line[size] != '\0');
    }
    return sentences;
}

json_t *sb_page_rules(const sb_named_rules *variant) {
    const sb_ruleset *rules = &variant->rules;
    sb_cell islands[SB_MAX_CELLS];
    const int island_count = sb_cells_list(&rules->islands, islands);
    // clang-format off
    return json_pack("{ss ss so si si so so so si sb sb}",
        "name", text_variant_name(variant).text,
        "description", text_variant_description(variant).text,
        "sentences", sentences_of(rules),
        "width", rules->width,
        "height", rules->height,
        "columns", sb_page_columns(rules),
        "fleet", fleet_of(rules),
        "islands", sb_page_cells(rules, islands, island_count),
        "mines", rules->mine_count,
        "reveals", rules->mine_count > 0 && rules->mine_effect == SB_MINE_REVEAL,
        "totals", rules->totals);
    // clang-format on
}

/* ---- A seat's grid ---- */

static json_t *marks_of(const sb_ruleset *rules, const sb_board *board) {
    /* As the scripts read them. */
    static const char characters[SB_MARK_COUNT] = {
        [SB_MARK_UNKNOWN] = '.',  [SB_MARK_WATER] = '~', [SB_MARK_MISS] = 'o',
        [SB_MARK_HIT] = 'x',      [SB_MARK_SUNK] = '#',  [SB_MARK_MINE] = '*',
        [SB_MARK_REVEALED] = '!', [SB_MARK_SHOT] = '?',  [SB_MARK_ISLAND] = '^'};
    char marks[SB_MAX_CELLS + 1] = "";
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        marks[sb_page_cell(rules, cell)] = characters[sb_board_mark(board, cell)];
    }
    return json_string(marks);
}

static json_t *ships_of(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    const sb_piece *ships = fleet ? fleet->ships : board->sunk;
    json_t *list = json_array();
    for (int i = 0; i < (fleet ? fleet->ship_count : board->sunk_count); i++) {
        list = sb_json_append(list, json_pack("{so ss sb}", "cells", sb_page_piece(rules, ships[i]),
                                              "name", ship_name(rules, ships[i].kind).text, "sunk",
                                              sb_cells_cover_piece(&board->shot, ships[i])));
    }
    return list;
}

static json_t *afloat_of(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    json_t *list = json_array();
    int told = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        const bool told_afloat =
            told < board->afloat_count && board->afloat_kinds[told] == rules->fleet_kinds[i];
        told += told_afloat;
        const bool afloat = fleet ? !sb_cells_cover_piece(&board->shot, fleet->ships[i])
                                  : told_afloat && board->hit_count < rules->ship_cells;
        list = sb_json_append(list, json_boolean(afloat));
    }
    return list;
}

json_t *sb_page_side(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    return json_pack("{so sb so so so}", "marks", marks_of(rules, board), "whole", fleet != NULL,
                     "ships", ships_of(rules, board, fleet), "mines",
                     fleet ? sb_page_cells(rules, fleet->mines, fleet->mine_count) : json_array(),
                     "afloat", afloat_of(rules, board, fleet));
}

json_t *sb_page_heat(const sb_ruleset *rules, const sb_heat *heat) {
    char percents[2 * SB_MAX_CELLS + 1] = "";
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        snprintf(&percents[2 * sb_page_cell(rules, cell)], 3, "%02x",
                 (unsigned)text_whole_percent(heat->chances[cell]));
    }
    return json_pack("{ss sb}", "percents", percents, "exact", heat->exact);
}

/* ---- Events ---- */

static sb_name label_of(const sb_ruleset *rules, const sb_reply *reply) {
    const bool plain_to_see = rules->tells == SB_TELLS_CELLS && !rules->kinds[reply->label].name[0];
    if (reply->label == SB_NO_KIND || plain_to_see) {
        return (sb_name){""};
    }
    return rules->kinds[reply->label].name[0] ? text_kind_name(rules, reply->label)
                                              : sb_label_name(rules, reply->label);
}

static json_t *shot_of(const sb_ruleset *rules, const sb_reply *reply, sb_mark pooled) {
    return json_pack("{si ss ss ss?}", "cell", sb_page_cell(rules, reply->cell), "answer",
                     reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer],
                     "label", reply->pooled ? "" : label_of(rules, reply).text, "backfire",
                     reply->backfire == SB_UNFIRED ? NULL : sb_answer_words[reply->backfire]);
}

/* What the shots' marks do not show. */
static json_t *note_on(const sb_position *position, const text_players *players, int index) {
    const sb_entry *entry = &position->log.entries[index];
    bool struck = false;
    for (int i = 0; i < entry->shot_count; i++) {
        struck |= position->log.shots[entry->first_shot + i].answer == SB_MINE;
    }
    if (!struck || position->rules.mine_effect != SB_MINE_SKIP_TURN) {
        return json_null();
    }
    return entry->seat == players->you
               ? json_string(_("You lose a turn for a mine."))
               : json_sprintf(_("%s loses a turn for a mine."), players->names[entry->seat]);
}

json_t *sb_page_event(const sb_position *position, const text_players *players, int index) {
    const sb_ruleset *rules = &position->rules;
    const sb_entry *entry = &position->log.entries[index];
    const sb_reply *replies = &position->log.shots[entry->first_shot];
    const sb_mark mark = sb_pooled_mark(replies, entry->shot_count);
    json_t *shots = json_array();
    json_t *pooled = json_array();
    for (const sb_reply *reply = replies; reply < replies + entry->shot_count; reply++) {
        shots = sb_json_append(shots, shot_of(rules, reply, mark));
        if (reply->pooled) {
            pooled = sb_json_append(pooled,
                                    json_pack("{ss ss}", "answer", sb_answer_words[reply->answer],
                                              "label", label_of(rules, reply).text));
        }
    }
    sb_buffer text = {0};
    text_event(&text, players, position, index);
    json_t *revealed = entry->kind == SB_MOVE_REVEAL
                           ? json_integer(sb_page_cell(rules, entry->revealed))
                           : json_null();
    return json_pack("{ss so so so so so}", "seat", sb_seat_words[entry->seat], "text",
                     sb_json_take_text(&text), "note", note_on(position, players, index), "shots",
                     shots, "pooled", pooled, "revealed", revealed);
}
