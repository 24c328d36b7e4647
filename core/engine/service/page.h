/* What both pages are made of: their files, and the JSON that they draw, which
 * core/web/assets/types.d.ts describes. Texts are in the thread's language. */
#pragma once

#include "base/embedded.h"
#include "formats/json.h"
#include "review/heat.h"
#include "rules/fleet.h"
#include "text/story.h"

/* Compiled into the program. Each is named by its path, such as "assets/play/main.js". */
extern const sb_embedded sb_page_files[];

typedef struct sb_page_file {
    const char *type; /* for Content-Type */
    const char *bytes;
    size_t size;
} sb_page_file;

/* `path` is "index.html", or begins with "assets/". False if the playing page has no such file. */
bool sb_page_asset(const char *path, sb_page_file *file);

/* An object from English to the translation, for each text that `script` passes to _(). */
json_t *sb_page_texts_of(const char *script);
/* The same for all scripts. */
json_t *sb_page_texts(void);

/* The scripts number cells in reading order. */
static inline int sb_page_cell(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

json_t *sb_page_cells(const sb_ruleset *rules, const sb_cell *cells, int count);
/* Adds those of such a list. False if one is no cell of that grid. */
bool sb_page_read_cells(const json_t *list, int width, int height, sb_cells *cells);
json_t *sb_page_piece(const sb_ruleset *rules, sb_piece piece);
/* As a replay spells them: "A1-B1 D4", or null for NULL; and ["B7", "C3"]. */
json_t *sb_fleet_text_json(const sb_fleet *fleet);
json_t *sb_cell_names_json(const sb_cell *cells, int count);
/* The letters of the grid's columns. */
json_t *sb_page_columns(const sb_ruleset *rules);

/* `Rules` */
json_t *sb_page_rules(const sb_named_rules *variant);
/* A `Side`. `fleet` is whole and in canonical order, or NULL for only what has been told. */
json_t *sb_page_side(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet);
/* `Heat` */
json_t *sb_page_heat(const sb_ruleset *rules, const sb_heat *heat);
/* An `Entry` for event `index`, from 0. It holds only what both seats were told. */
json_t *sb_page_event(const sb_position *position, const text_players *players, int index);
