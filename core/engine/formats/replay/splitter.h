/* Cuts a replay file into its games before any YAML is parsed, so that no fault crosses over. */
#pragma once

#include "base/input.h"

#include <sys/types.h>

/* A place in the text that the splitter holds, and the same place in the file. */
typedef struct sb_file_place {
    size_t at;
    long line;
    off_t offset;
} sb_file_place;

/* One game: `text` from `start` to `end`. Valid until the next is asked for. */
typedef struct sb_passage {
    const char *text;
    sb_file_place start;
    sb_file_place whole_end; /* after the last line that has a line end */
    sb_file_place end;
    sb_error excess; /* its status is SB_LIMIT if the game goes on past a limit after `end` */
} sb_passage;

/* Starts as {.lines.input = ..., .next.line = 1}. Its `lines.raw` and `text` are to be freed. */
typedef struct sb_splitter {
    sb_lines lines;
    sb_buffer text;
    off_t text_end; /* in the file, before the end of the line last read */
    /* The text from `next` on has been read already, and belongs to the next game. */
    sb_file_place next;
    sb_file_place last_line; /* of that text; it has yet to be looked at */
    bool must_skip;
} sb_splitter;

sb_status sb_splitter_next(sb_splitter *splitter, sb_passage *passage, bool *found,
                           sb_error *error);
