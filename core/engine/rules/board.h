/* What is told of one shot, and what both seats come to know of a grid. */
#pragma once

#include "rules/grid.h"
#include "rules/ruleset.h"

typedef enum sb_answer { SB_UNFIRED, SB_MISS, SB_HIT, SB_SUNK, SB_MINE } sb_answer;

/* In place of an sb_answer, in a call that still waits for it. */
enum { SB_UNANSWERED = SB_MINE + 1 };

/* `label` and `ship` are of whatever was struck: by the shot, or by its backfire. */
typedef struct sb_reply {
    sb_piece ship; /* the sunk ship where its cells are known, with its label as kind; else {0} */
    sb_cell cell;
    uint8_t answer;   /* an sb_answer */
    uint8_t backfire; /* the sb_answer on the shooter's own grid; SB_UNFIRED if there was none */
    uint8_t label;    /* in sb_ruleset.kinds; SB_NO_KIND where none is told */
    /* Under `totals`: the answer is one of the volley's, in their sorted order, and says nothing of
     * this cell. */
    bool pooled;
} sb_reply;

static inline bool sb_answer_strikes(int answer) {
    return answer == SB_HIT || answer == SB_SUNK;
}

/* The answer that `label` and `ship` belong to. */
static inline int sb_struck_answer(const sb_reply *reply) {
    return reply->answer == SB_MINE ? reply->backfire : reply->answer;
}

static inline bool sb_label_is_told(const sb_ruleset *rules, int answer) {
    return answer == SB_SUNK ? rules->tells != SB_TELLS_NOTHING
                             : answer == SB_HIT && rules->tells == SB_TELLS_HITS;
}

/* A backfire as a shot at the shooter's own grid. */
static inline sb_reply sb_backfire_of(const sb_reply *reply) {
    return (sb_reply){
        .ship = reply->ship, .cell = reply->cell, .answer = reply->backfire, .label = reply->label};
}

typedef enum sb_mark {
    SB_MARK_UNKNOWN,
    SB_MARK_WATER, /* not shot, but the touching rule keeps it empty */
    SB_MARK_MISS,
    SB_MARK_HIT,  /* of a ship that is not known to be sunk */
    SB_MARK_SUNK, /* all of a sunk ship if its cells are known; else the cell that sank it */
    SB_MARK_MINE,
    SB_MARK_REVEALED, /* a ship's cell, given away and not yet shot */
    SB_MARK_PENDING,  /* called but not yet fired: for players' use, never on a game's board */
    SB_MARK_SHOT,     /* in a volley whose totals had both misses and hits */
    SB_MARK_ISLAND
} sb_mark;

enum { SB_MARK_COUNT = SB_MARK_ISLAND + 1 };

typedef struct sb_board {
    uint8_t marks[SB_CELL_SLOTS]; /* an sb_mark for each sb_cell */
    sb_cells shot;
    int open_count;
    int revealed_count; /* cells that have that mark */
    int hit_count;      /* the fleet is sunk when this reaches sb_ruleset.ship_cells */
    int mines_found;
    /* The ships that have not been told to be sunk, in the fleet's order. Where kinds share a
     * label, only the labels are sure. */
    int afloat_count;
    uint8_t afloat[SB_MAX_SHIPS]; /* sizes */
    uint8_t afloat_kinds[SB_MAX_SHIPS];
    int sunk_count;
    sb_piece sunk[SB_MAX_SHIPS]; /* those whose cells are known, in the order they sank */
} sb_board;

static inline sb_mark sb_board_mark(const sb_board *board, sb_cell cell) {
    return (sb_mark)board->marks[cell];
}

/* Neither shot, known water nor an island. */
static inline bool sb_mark_is_open(sb_mark mark) {
    return mark == SB_MARK_UNKNOWN || mark == SB_MARK_REVEALED;
}

static inline bool sb_mark_is_shot(sb_mark mark) {
    return (mark >= SB_MARK_MISS && mark <= SB_MARK_MINE) || mark == SB_MARK_SHOT;
}

/* What the pooled answers of a volley say of each of their cells. */
sb_mark sb_pooled_mark(const sb_reply *replies, int count);

void sb_board_start(sb_board *board, const sb_ruleset *rules);

/* These note answers, and the known water that follows. A sinking has the label of a ship afloat.
 */

/* One answer, without its backfire. A pooled cell gets the mark `shot`. */
void sb_board_note(sb_board *board, const sb_ruleset *rules, const sb_reply *reply);
/* A volley at this grid. */
void sb_board_note_volley(sb_board *board, const sb_ruleset *rules, const sb_reply *replies,
                          int count);
/* The backfires of a volley that this grid's owner fired. */
void sb_board_note_backfires(sb_board *board, const sb_ruleset *rules, const sb_reply *replies,
                             int count);

void sb_board_reveal(sb_board *board, sb_cell cell);
