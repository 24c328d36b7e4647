/* The file has a line of KEY=VALUE for each choice. Options are the variant's settings. */
#include "tui/menu/memory.h"

#include "base/utf8.h"
#include "formats/variant/variant.h"
#include "game/saves.h"

#include <string.h>

static const char file_name[] = ".menu";

enum { MOST_SETTINGS = 64 };

/* What follows `key` on the line; NULL if it has another. */
static const char *value_of(const char *line, const char *key) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

bool tui_recall_choices(tui_setup *setup) {
    sb_buffer text = {0};
    const char *variant = NULL;
    const char *settings[MOST_SETTINGS];
    size_t count = 0;
    char *rest = NULL;
    sb_saves_read_aside(file_name, &text);
    for (const char *line = text.bytes ? strtok_r(text.bytes, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        const char *const names[] = {value_of(line, "name="), value_of(line, "other=")};
        setup->second |= strcmp(line, "second=1") == 0;
        setup->on_paper |= strcmp(line, "paper=1") == 0;
        if (names[0] || names[1]) {
            sb_printable(names[!names[0]], setup->names[!names[0]], sizeof setup->names[0]);
        } else if (value_of(line, "opponent=")) {
            sb_buffer_clear(&setup->opponent_source);
            sb_buffer_text(&setup->opponent_source, value_of(line, "opponent="));
        } else if (value_of(line, "variant=")) {
            variant = value_of(line, "variant=");
        } else if (value_of(line, "set=") && count < MOST_SETTINGS) {
            settings[count++] = value_of(line, "set=");
        }
    }
    const bool loaded =
        !variant || tui_setup_use_variant(setup, variant, settings, count, NULL) == SB_OK;
    sb_buffer_free(&text);
    return loaded;
}

void tui_remember_choices(const tui_setup *setup) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "variant=%s\nopponent=%s\nsecond=%d\npaper=%d\nname=%s\nother=%s\n",
                     sb_buffer_string(&setup->variant_source),
                     sb_buffer_string(&setup->opponent_source), setup->second, setup->on_paper,
                     setup->names[0], setup->names[1]);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (!sb_rule_equal(rule, &setup->variant.rules, &setup->as_loaded.rules)) {
            sb_buffer_printf(&text, "set=%s=", rule->key);
            sb_write_rule(&text, rule, &setup->variant.rules);
            sb_buffer_text(&text, "\n");
        }
    }
    sb_saves_write_aside(file_name, &text, NULL);
    sb_buffer_free(&text);
}
