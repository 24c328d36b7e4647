/* What both pages are made of: their files, and the JSON that they draw, which
 * core/web/assets/types.d.ts describes. Texts are in the thread's language. */
#ifndef SB_SERVICE_PAGE_H
#define SB_SERVICE_PAGE_H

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
json_t *sb_page_piece(const sb_ruleset *rules, sb_piece piece);
/* Each ship, and then each mine. */
json_t *sb_page_pieces(const sb_ruleset *rules, const sb_fleet *fleet);
/* For other clients than the page: ["B7", "C3"]. */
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

#define page_files sb_page_files /* RENAMED */
#define page_file sb_page_file /* RENAMED */
#define page_asset sb_page_asset /* RENAMED */
#define page_texts_of sb_page_texts_of /* RENAMED */
#define page_texts sb_page_texts /* RENAMED */
#define page_cell sb_page_cell /* RENAMED */
#define page_cells sb_page_cells /* RENAMED */
#define page_piece sb_page_piece /* RENAMED */
#define page_rules sb_page_rules /* RENAMED */
#define page_side sb_page_side /* RENAMED */
#define page_heat sb_page_heat /* RENAMED */
#define page_event sb_page_event /* RENAMED */
#define page_take_string sb_json_take_text /* RENAMED */

/* Goes when service/replay has moved to sb_json_append. */
static inline json_t *page_unless(int failed, json_t *value) {
    if (failed) {
        json_decref(value);
        return NULL;
    }
    return value;
}

#endif
