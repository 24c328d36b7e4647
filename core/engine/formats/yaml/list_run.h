/* A shortcut past libyaml for the bulk of a replay: lines that are alike, such as
 *
 *   events:
 *     - a fires B7 miss
 *     - b fires C3 hit
 *
 * libyaml is given only the first and the last of the run. If it reads the first as a list item of
 * just that line, each line between can only be one too. */
#ifndef SB_FORMATS_YAML_LIST_RUN_H
#define SB_FORMATS_YAML_LIST_RUN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct sb_list_run {
    size_t first_line; /* from 0 */
    size_t column;     /* where each item's text starts, from 0 */
    /* The lines between the first and the last. */
    size_t from;
    size_t to;
    size_t count;
} sb_list_run;

/* The first run that follows an unindented key. Its count is 0 if there is none. */
sb_list_run sb_find_list_run(const char *text, size_t size);

#endif
