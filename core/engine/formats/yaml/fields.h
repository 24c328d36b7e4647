/* Typed values out of YAML nodes. `what` is the key, or words for the value, to name in errors. */
#ifndef SB_FORMATS_YAML_FIELDS_H
#define SB_FORMATS_YAML_FIELDS_H

#include "base/words.h"
#include "formats/yaml/document.h"

/* A set of keys, by their indexes in a list of words. */
typedef unsigned sb_key_set;
#define SB_KEY(index) (1U << (index))

typedef struct sb_map_reader {
    const char *what;
    sb_words keys;
    sb_status (*read)(void *target, int key, const sb_node *value, sb_error *error);
    void *target;
    sb_key_set seen; /* so far */
} sb_map_reader;

/* Calls reader->read for each key in turn. Skips those that start with "x-", and refuses any other
 * that is unknown or repeated. */
sb_status sb_read_map(const sb_node *map, sb_map_reader *reader, sb_error *error);

/* Names the first of `required` that was not seen, as a fault at `where`. */
sb_status sb_require_keys(const sb_map_reader *reader, sb_key_set required, const sb_node *where,
                          sb_error *error);

/* Reads a map of two keys, and requires both. */
sb_status sb_read_both_keys(const sb_node *map, sb_map_reader reader, sb_error *error);

/* NULL if `map` is no map, or has no such key. */
const sb_node *sb_find_value(const sb_node *map, const char *key);

/* Nothing, `~` or `null`. */
bool sb_is_null(const sb_node *node);

/* 1 for true, yes or on; 0 for false, no or off; else SB_NO_WORD. */
int sb_truth_of(const sb_node *node);

/* "WHAT must be WANTED, not 'VALUE'". Returns SB_INVALID. */
sb_status sb_fail_value(const sb_node *node, const char *what, const char *wanted, sb_error *error);

/* Takes any scalar as it is spelt, so a name may be `No` or `007`. */
sb_status sb_read_text(const sb_node *node, const char *what, char *text, size_t capacity,
                       sb_error *error);
sb_status sb_read_number(const sb_node *node, const char *what, uint64_t lowest, uint64_t highest,
                         uint64_t *number, sb_error *error);
sb_status sb_read_int(const sb_node *node, const char *what, int lowest, int highest, int *number,
                      sb_error *error);
sb_status sb_read_hex(const sb_node *node, const char *what, sb_hex *hex, sb_error *error);

#endif
