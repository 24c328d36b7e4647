/* Compares the shortcut of formats/yaml/document.c with libyaml alone. */
#pragma once

#include "formats/yaml/document.h"

#include <string.h>

static inline bool nodes_agree(const sb_node *one, const sb_node *other) {
    return one->kind == other->kind && one->bare == other->bare && one->span == other->span &&
           one->line == other->line && one->column == other->column && one->size == other->size &&
           memcmp(one->text, other->text, one->size + 1) == 0;
}

/* Whether both give the same tree and the same fault. */
static inline bool shortcut_agrees(const char *text, size_t size, bool *taken) {
    sb_document quick = {0};
    sb_document slow = {.avoids_shortcut = true};
    sb_error quick_fault = {0};
    sb_error slow_fault = {0};
    bool agree = sb_document_read(&quick, text, size, 1, &quick_fault) ==
                     sb_document_read(&slow, text, size, 1, &slow_fault) &&
                 quick_fault.line == slow_fault.line && quick_fault.column == slow_fault.column &&
                 strcmp(quick_fault.message, slow_fault.message) == 0 &&
                 quick.count == slow.count && !slow.took_shortcut;
    for (size_t i = 0; agree && i < quick.count; i++) {
        agree = nodes_agree(&quick.nodes[i], &slow.nodes[i]);
    }
    *taken = quick.took_shortcut;
    sb_document_free(&quick);
    sb_document_free(&slow);
    return agree;
}
