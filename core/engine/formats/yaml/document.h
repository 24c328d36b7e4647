/* One YAML document as a tree, built from libyaml's events within the limits of limits.h. */
#ifndef SB_FORMATS_YAML_DOCUMENT_H
#define SB_FORMATS_YAML_DOCUMENT_H

#include "base/buffer.h"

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

#endif
