#include "rules/player.h"

#include <stdio.h>
#include <string.h>

bool sb_next_module(const sb_source *source, size_t *offset, sb_module *module) {
    if (*offset == source->modules_size) {
        return false;
    }
    const char *start = source->text + source->size + *offset;
    const char *end = source->text + source->size + source->modules_size;
    module->name = start + 1;
    module->text = (const char *)memchr(start, '\n', (size_t)(end - start)) + 1;
    module->name_size = (size_t)(module->text - 1 - module->name);
    const char *next = memchr(module->text, SB_MODULE_START, (size_t)(end - module->text));
    module->size = (size_t)((next ? next : end) - module->text);
    *offset += module->name_size + module->size + 2;
    return true;
}

bool sb_next_option(const char **options, sb_option *option) {
    const char *text = *options;
    const int size = (int)strcspn(text, ",");
    const int key_size = (int)strcspn(text, "=,");
    const int value_at = key_size + (key_size < size);
    snprintf(option->key, sizeof option->key, "%.*s", key_size, text);
    snprintf(option->value, sizeof option->value, "%.*s", size - value_at, text + value_at);
    *options += size + (text[size] == ',');
    return *text != '\0';
}
