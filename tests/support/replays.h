/* Writing replays to memory, and reading them back. */
#pragma once

#include "formats/replay/reader.h"

/* Two people, North and South, with a seed. */
sb_header header_for(const sb_ruleset *rules, uint64_t seed);

/* Makes `seat` a script that embeds `source`, which it borrows. */
void seat_script(sb_header *header, sb_seat seat, const char *source, size_t size);

/* A random game of that combination of options, appended to `out`. */
void write_random_game(sb_buffer *out, int combination, uint64_t seed);

/* A finished game of format 2 under random house rules, with each fleet recorded, hidden or sealed.
 * The referee has been given both. The caller frees it. */
sb_referee *random_secret_game(sb_header *header, sb_random *random);

/* The caller closes it. */
FILE *stream_of(const char *text, size_t size);

/* The one game that `text` must hold. The caller frees it. */
sb_record *only_record(const char *text, size_t size);

enum { MOST_VERDICTS = 16 };
typedef struct verdict_list {
    int count;
    sb_verdict of[MOST_VERDICTS];
} verdict_list;

verdict_list verdicts_of(const char *text, size_t size);

/* The line, from 1, that holds byte `offset`. */
long line_at(const char *text, size_t offset);

/* `text` with the first `old`, which must be there, replaced. The caller frees it. */
sb_buffer replaced(const char *text, const char *old, const char *with);
