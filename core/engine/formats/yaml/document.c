#include "formats/yaml/document.h"

#include "formats/limits.h"
#include "formats/yaml/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct anchor {
    size_t name; /* an offset in the document's texts */
    size_t node;
} anchor;

typedef struct builder {
    sb_document *document;
    sb_error *error;
    long line; /* of the event at hand */
    long column;
    int depth;
    int anchor_count;
    int alias_count;
    size_t open[SB_MAX_NESTING];
    anchor anchors[SB_MAX_ANCHORS];
} builder;

#define fail_here(tree, status, ...)                                                               \
    sb_fail_at((tree)->error, status, (tree)->line, (tree)->column, __VA_ARGS__)

static sb_status make_room(builder *tree, size_t more) {
    sb_document *document = tree->document;
    const size_t needed = document->count + more;
    if (needed > SB_MAX_NODES) {
        return fail_here(tree, SB_LIMIT, "past the limit of %d keys and values", SB_MAX_NODES);
    }
    if (needed > document->capacity) {
        sb_node *nodes = realloc(document->nodes, 2 * (needed + 16) * sizeof *nodes);
        if (!nodes) {
            return sb_fail_memory(tree->error);
        }
        document->nodes = nodes;
        document->capacity = 2 * (needed + 16);
    }
    return SB_OK;
}

/* One more byte follows `text`, and becomes the NUL. */
static sb_status keep_text(builder *tree, const void *text, size_t size, size_t *offset) {
    sb_buffer *texts = &tree->document->texts;
    *offset = texts->size;
    sb_buffer_add(texts, text, size + 1);
    SB_TRY(sb_buffer_status(texts, tree->error));
    texts->bytes[*offset + size] = '\0';
    return SB_OK;
}

/* A tag that was ignored would silently swallow the first word of `name: !Ahoy there`. */
static sb_status check_tag(builder *tree, const char *tag) {
    static const char *const harmless[] = {YAML_STR_TAG,  YAML_INT_TAG, YAML_BOOL_TAG,
                                           YAML_NULL_TAG, YAML_SEQ_TAG, YAML_MAP_TAG};
    for (size_t i = 0; i < SB_COUNT_OF(harmless); i++) {
        if (strcmp(tag, harmless[i]) == 0) {
            return SB_OK;
        }
    }
    return fail_here(tree, SB_INVALID,
                     "YAML tags are not supported; put a text that starts with '!' in quotes");
}

static sb_status add_anchor(builder *tree, const yaml_char_t *name) {
    if (tree->anchor_count == SB_MAX_ANCHORS) {
        return fail_here(tree, SB_LIMIT, "past the limit of %d YAML anchors", SB_MAX_ANCHORS);
    }
    anchor *added = &tree->anchors[tree->anchor_count++];
    added->node = tree->document->count;
    return keep_text(tree, name, strlen((const char *)name), &added->name);
}

static sb_status add_node(builder *tree, sb_node node, const yaml_char_t *anchor_name,
                          const yaml_char_t *tag) {
    if (tag) {
        SB_TRY(check_tag(tree, (const char *)tag));
    }
    if (anchor_name) {
        SB_TRY(add_anchor(tree, anchor_name));
    }
    SB_TRY(make_room(tree, 1));
    node.line = tree->line;
    node.column = tree->column;
    tree->document->nodes[tree->document->count++] = node;
    return SB_OK;
}

static sb_status add_scalar(builder *tree, const yaml_event_t *event) {
    sb_node node = {.kind = SB_SCALAR,
                    .bare = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE,
                    .span = 1,
                    .size = event->data.scalar.length};
    SB_TRY(keep_text(tree, event->data.scalar.value, node.size, &node.text_offset));
    return add_node(tree, node, event->data.scalar.anchor, event->data.scalar.tag);
}

/* libyaml has no such limit, and its time grows with the square of the depth. */
static sb_status open_node(builder *tree, sb_node_kind kind, bool bare,
                           const yaml_char_t *anchor_name, const yaml_char_t *tag) {
    if (tree->depth == SB_MAX_NESTING) {
        return fail_here(tree, SB_LIMIT, "past the limit of %d levels of nesting", SB_MAX_NESTING);
    }
    SB_TRY(add_node(tree, (sb_node){.kind = kind, .bare = bare}, anchor_name, tag));
    tree->open[tree->depth++] = tree->document->count - 1;
    return SB_OK;
}

static void close_node(builder *tree) {
    const size_t index = tree->open[--tree->depth];
    tree->document->nodes[index].span = tree->document->count - index;
}

/* An alias becomes a copy, so the limit on nodes also bounds aliases of aliases. */
static sb_status add_alias(builder *tree, const char *name) {
    sb_document *document = tree->document;
    if (++tree->alias_count > SB_MAX_ALIASES) {
        return fail_here(tree, SB_LIMIT, "past the limit of %d YAML aliases", SB_MAX_ALIASES);
    }
    int at = tree->anchor_count - 1;
    while (at >= 0 && strcmp(document->texts.bytes + tree->anchors[at].name, name) != 0) {
        at--;
    }
    const size_t span = at < 0 ? 0 : document->nodes[tree->anchors[at].node].span;
    if (span == 0) {
        return fail_here(tree, SB_INVALID,
                         "the alias *%.60s names nothing that is complete before it; put a text "
                         "that starts with '*' in quotes",
                         name);
    }
    SB_TRY(make_room(tree, span));
    for (size_t i = 0; i < span; i++) {
        sb_node *copy = &document->nodes[document->count++];
        *copy = document->nodes[tree->anchors[at].node + i];
        copy->line = tree->line;
        copy->column = tree->column;
    }
    return SB_OK;
}

static sb_status add_event(builder *tree, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_scalar(tree, event);
    case YAML_ALIAS_EVENT:
        return add_alias(tree, (const char *)event->data.alias.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(tree, SB_LIST,
                         event->data.sequence_start.style != YAML_FLOW_SEQUENCE_STYLE,
                         event->data.sequence_start.anchor, event->data.sequence_start.tag);
    case YAML_MAPPING_START_EVENT:
        return open_node(tree, SB_MAP, event->data.mapping_start.style != YAML_FLOW_MAPPING_STYLE,
                         event->data.mapping_start.anchor, event->data.mapping_start.tag);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(tree);
        return SB_OK;
    case YAML_DOCUMENT_START_EVENT:
        return tree->document->count == 0
                   ? SB_OK
                   : fail_here(tree, SB_INVALID, "a second YAML document starts here");
    default:
        return SB_OK;
    }
}

static void finish(builder *tree) {
    sb_document *document = tree->document;
    while (tree->depth > 0) {
        close_node(tree);
    }
    for (size_t i = 0; i < document->count; i++) {
        sb_node *node = &document->nodes[i];
        node->text = node->size > 0 ? document->texts.bytes + node->text_offset : "";
    }
}

/* ---- libyaml's errors, put where the mistake is and in words that say how to mend it ---- */

typedef struct advice {
    const char *problem; /* part of libyaml's words */
    bool at_start;       /* libyaml notices only later than the construct that is at fault */
    const char *cause;
} advice;

static const advice advices[] = {
    {"could not find expected ':'", true,
     N_("expected 'key: value', with a space after the colon, or a list item after '- '")},
    {"unexpected end of stream", true, N_("this quote is never closed")},
    {"unexpected document indicator", true, N_("this quote is never closed")},
    {"expected ',' or ']'", true, N_("this '[' is not closed, or a comma is missing after it")},
    {"expected ',' or '}'", true, N_("this '{' is not closed, or a comma is missing after it")},
    {"mapping values are not allowed", false,
     N_("unexpected ':'; put a text that holds one in quotes, or check the indentation and the "
        "space after the colon before")},
    {"expected key", false, N_("this is not indented like the keys before it, or follows a quote")},
    {"expected '-' indicator", false, N_("expected '- ', indented like the list's other items")},
    {"cannot start any token", false, N_("a text that starts with this character needs quotes")},
};

static bool is_indented_by_tab(const char *text, size_t size, size_t line) {
    size_t at = sb_line_offset(text, size, (long)line);
    while (at < size && text[at] == ' ') {
        at++;
    }
    return at < size && text[at] == '\t';
}

static sb_status fail_syntax(const yaml_parser_t *parser, const char *text, size_t size,
                             long first_line, sb_error *error) {
    /* Some of libyaml's failed allocations leave no error code, but none leaves a problem. */
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        return sb_fail_memory(error);
    }
    yaml_mark_t mark = parser->problem_mark;
    const char *cause = parser->problem;
    for (size_t i = 0; i < SB_COUNT_OF(advices); i++) {
        if (strstr(parser->problem, advices[i].problem)) {
            cause = E_(advices[i].cause);
            mark = advices[i].at_start ? parser->context_mark : mark;
        }
    }
    cause = is_indented_by_tab(text, size, mark.line) ? E_("indent with spaces, not tabs") : cause;
    /* At the end of the text libyaml stands on a line that is not there. */
    if (mark.line > 0 && sb_line_offset(text, size, (long)mark.line) == size) {
        mark = (yaml_mark_t){.line = mark.line - 1};
    }
    char noticed[80] = "";
    if (parser->problem_mark.line > mark.line + 1 &&
        sb_line_offset(text, size, (long)parser->problem_mark.line) < size) {
        snprintf(noticed, sizeof noticed, E_(" (noticed on line %ld)"),
                 first_line + (long)parser->problem_mark.line);
    }
    return sb_fail_at(error, SB_INVALID, first_line + (long)mark.line, 1 + (long)mark.column,
                      "not valid YAML: %s%s", cause, noticed);
}

/* ---- Parsing ---- */

/* A shortcut past libyaml for the bulk of a replay: lines that are alike, such as
 *
 *   events:
 *     - a fires B7 miss
 *     - b fires C3 hit
 *
 * libyaml is given only the first and the last of the run. If it reads the first as a list item of
 * just that line, each line between can only be one too. */
static const char item_lead[] = "  - ";
enum { ITEM_COLUMN = sizeof item_lead - 1 };

typedef struct list_run {
    size_t first_line; /* from 0 */
    /* The lines between the first and the last. */
    size_t from;
    size_t to;
    size_t count;
} list_run;

/* None of these means anything to YAML inside a text. */
static const char inert_bytes[] =
    " ()*+,-./=0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* Where the line at `at` ends, if it is an item of only inert words; or 0. */
static inline size_t after_item(const char *text, size_t size, size_t at, const bool *inert) {
    if (size - at <= ITEM_COLUMN || memcmp(text + at, item_lead, ITEM_COLUMN) != 0 ||
        !sb_is_letter(text[at + ITEM_COLUMN])) {
        return 0;
    }
    at += ITEM_COLUMN;
    while (inert[(unsigned char)text[at]]) {
        at++;
    }
    return text[at] == '\n' && text[at - 1] != ' ' ? at + 1 : 0;
}

/* The first run of three items or more. Its count is 0 if there is none. */
static list_run find_list_run(const char *text, size_t size) {
    bool inert[UCHAR_MAX + 1] = {false};
    for (const char *byte = inert_bytes; *byte; byte++) {
        inert[(unsigned char)*byte] = true;
    }
    /* Only whole lines count, so a line end stops every scan. */
    while (size > 0 && text[size - 1] != '\n') {
        size--;
    }
    list_run run = {0};
    for (size_t at = 0, line = 0; at < size && run.count == 0; line++) {
        run = (list_run){line, .from = after_item(text, size, at, inert)};
        size_t next = run.from ? after_item(text, size, run.from, inert) : 0;
        for (size_t after; next && (after = after_item(text, size, next, inert)); next = after) {
            run.to = next;
            run.count++;
        }
        at += sb_line_offset(text + at, size - at, 1);
    }
    return run;
}

/* A text, less the inside of a run of list items. */
typedef struct source {
    const char *text;
    size_t size;
    long first_line;
    list_run run;
    size_t at;
} source;

static int give_bytes(void *context, unsigned char *out, size_t capacity, size_t *given) {
    source *in = context;
    in->at = in->at == in->run.from ? in->run.to : in->at;
    const size_t left = (in->at < in->run.from ? in->run.from : in->size) - in->at;
    *given = left < capacity ? left : capacity;
    memcpy(out, in->text + in->at, *given);
    in->at += *given;
    return 1;
}

static bool starts_run(const yaml_event_t *event, const list_run *run) {
    return run->count > 0 && event->type == YAML_SCALAR_EVENT &&
           event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && event->data.scalar.length > 0 &&
           event->start_mark.line == run->first_line && event->end_mark.line == run->first_line &&
           event->start_mark.column == ITEM_COLUMN;
}

/* The run's text is kept in one piece, and each line end becomes its item's NUL. */
static sb_status add_run(builder *tree, const source *in) {
    sb_document *document = tree->document;
    const size_t size = in->run.to - in->run.from;
    size_t offset = 0;
    SB_TRY(make_room(tree, in->run.count));
    SB_TRY(keep_text(tree, in->text + in->run.from, size - 1, &offset));
    char *texts = document->texts.bytes;
    texts[offset + size - 1] = '\n';
    for (size_t i = 0; i < in->run.count; i++) {
        char *item = texts + offset + ITEM_COLUMN;
        char *end = memchr(item, '\n', document->texts.size - (size_t)(item - texts));
        document->nodes[document->count++] = (sb_node){.kind = SB_SCALAR,
                                                       .bare = true,
                                                       .span = 1,
                                                       .line = ++tree->line,
                                                       .column = tree->column,
                                                       .size = (size_t)(end - item),
                                                       .text_offset = (size_t)(item - texts)};
        *end = '\0';
        offset = (size_t)(end + 1 - texts);
    }
    document->took_shortcut = true;
    return SB_OK;
}

static sb_status add_events(builder *tree, yaml_parser_t *parser, const source *in) {
    long first_line = in->first_line;
    for (bool more = true; more;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event)) {
            return fail_syntax(parser, in->text, in->size, first_line, tree->error);
        }
        tree->line = first_line + (long)event.start_mark.line;
        tree->column = 1 + (long)event.start_mark.column;
        more = event.type != YAML_STREAM_END_EVENT;
        const bool at_run = starts_run(&event, &in->run);
        const sb_status status = add_event(tree, &event);
        yaml_event_delete(&event);
        SB_TRY(status);
        if (at_run) {
            SB_TRY(add_run(tree, in));
            first_line += (long)in->run.count;
        }
    }
    return SB_OK;
}

/* libyaml's errors are final, so each reading has a parser of its own. */
static sb_status build(sb_document *document, source in, sb_error *error) {
    builder tree = {.document = document, .error = error};
    yaml_parser_t parser;
    document->count = 0;
    document->took_shortcut = false;
    sb_buffer_clear(&document->texts);
    if (!yaml_parser_initialize(&parser)) {
        return sb_fail_memory(error);
    }
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input(&parser, give_bytes, &in);
    const sb_status status = add_events(&tree, &parser, &in);
    yaml_parser_delete(&parser);
    finish(&tree);
    return status;
}

/* Unless the shortcut works out to the end, libyaml gets the whole text. */
static sb_status parse(sb_document *document, const char *text, size_t size, long first_line,
                       sb_error *error) {
    source in = {.text = text, .size = size, .first_line = first_line};
    if (!document->avoids_shortcut) {
        in.run = find_list_run(text, size);
    }
    if (in.run.count > 0 && build(document, in, NULL) == SB_OK && document->took_shortcut) {
        return SB_OK;
    }
    in.run = (list_run){0};
    return build(document, in, error);
}

static sb_status read_text(sb_document *document, const char *text, size_t size, long first_line,
                           sb_error *error) {
    sb_error fault = {0};
    sb_status status = sb_screen_text(text, size, first_line, &fault);
    if (status == SB_OK) {
        status = parse(document, text, size, first_line, &fault);
    }
    if (status == SB_OK) {
        return SB_OK;
    }
    /* The scanner looks ahead, so a fault also costs it good lines before. Read those again. */
    const size_t good = sb_line_offset(text, size, fault.line - first_line);
    if (status == SB_NO_MEMORY || parse(document, text, good, first_line, NULL) == SB_NO_MEMORY) {
        return sb_fail_memory(error);
    }
    return sb_fail_at(error, status, fault.line, fault.column, "%s", fault.message);
}

sb_status sb_document_read(sb_document *document, const char *text, size_t size, long first_line,
                           sb_error *error) {
    sb_auto_buffer tidied = {0};
    sb_tidy_yaml(text, size, &tidied);
    SB_TRY(sb_buffer_status(&tidied, error));
    return tidied.size > 0 ? read_text(document, tidied.bytes, tidied.size, first_line, error)
                           : read_text(document, text, size, first_line, error);
}

void sb_document_free(sb_document *document) {
    free(document->nodes);
    sb_buffer_free(&document->texts);
    *document = (sb_document){0};
}
