/* One YAML document as a tree, built from libyaml's events within the limits of limits.h. */
#pragma once

#include "base/buffer.h"
#include "base/words.h"

typedef enum sb_node_kind { SB_SCALAR, SB_LIST, SB_MAP } sb_node_kind;

/* Nodes lie in one array in the order of the text. A map's children are key, value, key, value. */
typedef struct sb_node {
    sb_node_kind kind;
    bool bare;   /* a scalar without quotes, or a list or map without brackets */
    size_t span; /* this node and all below it */
    long line;
    long column;
    const char *text; /* a scalar's, which may hold NULs and has one more after it; else "" */
    size_t size;
    size_t text_offset; /* private */
} sb_node;

/* The next sibling, or the end of the parent: `node + 1` to `sb_after(node)` are its children. */
static inline const sb_node *sb_after(const sb_node *node) {
    return node + node->span;
}

/* The map's first key after `key`, or with NULL its first, that has a value; else NULL. */
static inline const sb_node *sb_next_key(const sb_node *map, const sb_node *key) {
    key = key ? sb_after(sb_after(key)) : map + 1;
    return key < sb_after(map) && sb_after(key) < sb_after(map) ? key : NULL;
}

/* Starts as {0}, and may be read into again and again. */
typedef struct sb_document {
    sb_node *nodes;
    size_t count;
    size_t capacity;
    sb_buffer texts;
    /* For comparing the shortcut for runs of list items with libyaml. */
    bool avoids_shortcut;
    bool took_shortcut;
} sb_document;

/* `text` has LF line ends and no BOM; its first line is `first_line` of its file. After SB_INVALID
 * or SB_LIMIT the tree holds the lines before the fault, and its last key may lack a value. */
sb_status sb_document_read(sb_document *document, const char *text, size_t size, long first_line,
                           sb_error *error);

/* NULL if the text held nothing. */
static inline const sb_node *sb_document_root(const sb_document *document) {
    return document->count > 0 ? document->nodes : NULL;
}

void sb_document_free(sb_document *document);

#define sb_fail_node(error, node, ...)                                                             \
    sb_fail_at(error, SB_INVALID, (node)->line, (node)->column, __VA_ARGS__)

/* Returns `status`. If that is a failure, it gets the node's place. */
static inline sb_status sb_at_node(const sb_node *node, sb_status status, sb_error *error) {
    return status != SB_OK && error
               ? sb_fail_at(error, status, node->line, node->column, "%s", error->message)
               : status;
}

/* ---- Typed values. `what` is the key, or words for the value, to name in errors ---- */

/* Gives each of `keys` its value, or NULL; the first `required` must have one. It skips keys that
 * start with "x-", and fails at any other that is unknown or repeated, with the values before it.
 */
sb_status sb_read_keys(const sb_node *map, const char *what, sb_words keys, size_t required,
                       const sb_node **values, sb_error *error);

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
