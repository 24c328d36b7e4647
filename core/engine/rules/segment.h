/* A straight piece in four bytes, for the searches and counts that keep millions of them. */
#ifndef SB_RULES_SEGMENT_H
#define SB_RULES_SEGMENT_H

#include "rules/grid.h"

typedef struct sb_segment {
    sb_cell start; /* the top or left end */
    uint8_t length;
    bool down; /* false for one cell */
} sb_segment;

static inline sb_segment sb_segment_at(sb_cell cell) {
    return (sb_segment){cell, 1, false};
}

static inline sb_piece sb_segment_piece(sb_segment segment) {
    return sb_straight_piece(segment.start, segment.length, segment.down);
}

static inline sb_cell sb_segment_cell(sb_segment segment, int index) {
    return (sb_cell)(segment.start + index * (segment.down ? 32 : 1));
}

static inline sb_cell sb_segment_end(sb_segment segment) {
    return sb_segment_cell(segment, segment.length - 1);
}

/* These take segments that are on the grid. */
void sb_cells_add_segment(sb_cells *cells, sb_segment segment);
bool sb_cells_meet_segment(const sb_cells *cells, sb_segment segment);

/* All that a berth depends on. */
typedef struct sb_spacing {
    int width;
    int height;
    sb_touching touching;
} sb_spacing;

void sb_cells_add_spaced(sb_cells *cells, sb_spacing spacing, sb_segment segment);

static inline void sb_cells_add_segment_berth(sb_cells *cells, const sb_ruleset *rules,
                                              sb_segment segment) {
    sb_cells_add_spaced(cells, (sb_spacing){rules->width, rules->height, rules->touching}, segment);
}

#endif
