/* The signs on one line of a drawn grid, and the filler between them. */
#ifndef SB_FORMATS_BOARD_SIGNS_H
#define SB_FORMATS_BOARD_SIGNS_H

#include "seabattle/rules.h"

enum {
    SB_NO_SIGN = 0x110000, /* the line has ended */
    SB_BROKEN_SIGN,        /* not UTF-8 */
    SB_NO_DIGITS = -1,
    SB_MAX_FIELDS = 2 * SB_MAX_SIDE
};

/* What is left of a line. */
typedef struct sb_sign_cursor {
    const char *at;
    const char *end;
    long line;
    int column;
} sb_sign_cursor;

/* `signs` ends with a 0. */
bool sb_is_among_signs(uint32_t sign, const uint32_t *signs);
/* Spaces, what a spreadsheet puts between fields, and the lines of a drawn table. */
bool sb_is_filler(uint32_t sign);

static inline bool sb_is_digit_sign(uint32_t sign) {
    return sign >= '0' && sign <= '9';
}

uint32_t sb_peek_sign(const sb_sign_cursor *text);
void sb_skip_sign(sb_sign_cursor *text);
/* Returns the sign after the filler. */
uint32_t sb_skip_filler(sb_sign_cursor *text);
/* The number that up to three of them spell, or SB_NO_DIGITS. */
int sb_take_digits(sb_sign_cursor *text);

/* The signs of a line, from some place on. */
typedef struct sb_sign_counts {
    int all;
    int leading_cells;
    bool ends_in_hash; /* those do, and words follow: it starts a comment */
    int strangers;     /* that are no cell */
    int unknowns;      /* dots after the first stranger */
    int rules;         /* of a drawn line */
    int delimiters;
    bool garbled;
} sb_sign_counts;

sb_sign_counts sb_count_signs(sb_sign_cursor text, bool (*is_cell)(uint32_t sign));

/* Those before the first sign. */
int sb_count_empty_fields(sb_sign_cursor line);
/* Each field starts at its first sign. Returns how many, or 0 for too many. */
int sb_split_fields(sb_sign_cursor line, sb_sign_cursor fields[SB_MAX_FIELDS]);

#endif
