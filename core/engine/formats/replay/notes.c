#include "formats/replay/notes.h"

#include "base/utf8.h"
#include "formats/yaml/fields.h"
#include "formats/yaml/quoting.h"

#include <stdlib.h>
#include <string.h>

static const sb_note *first_of(const sb_notes *notes) {
    return (const void *)sb_buffer_string(&notes->list);
}

static size_t count_of(const sb_notes *notes) {
    return notes ? notes->list.size / sizeof(sb_note) : 0;
}

void sb_notes_add(sb_notes *notes, const sb_note *note) {
    while (count_of(notes) > 0 && first_of(notes)[count_of(notes) - 1].event >= note->event) {
        notes->list.size -= sizeof *note;
    }
    sb_buffer_add(&notes->list, note, sizeof *note);
}

const sb_note *sb_notes_find(const sb_notes *notes, int event) {
    for (size_t i = 0; i < count_of(notes); i++) {
        if (first_of(notes)[i].event == event) {
            return &first_of(notes)[i];
        }
    }
    return NULL;
}

void sb_write_notes(sb_buffer *out, const sb_notes *notes, const sb_ruleset *rules) {
    for (size_t i = 0; i < count_of(notes); i++) {
        const sb_note *note = &first_of(notes)[i];
        sb_buffer_printf(out, "%s  - {event: %d", i == 0 ? "notes:\n" : "", note->event + 1);
        if (note->text[0]) {
            sb_buffer_text(out, ", text: ");
            sb_write_text(out, note->text);
        }
        for (sb_cell cell = 0; note->has_heat && sb_on_grid(rules, cell);
             cell = sb_next_cell(rules, cell)) {
            sb_buffer_text(out, cell == 0 ? ", heat: \"" : " ");
            sb_write_number(out, note->heat[cell]);
        }
        sb_buffer_text(out, note->has_heat ? "\"}\n" : "}\n");
    }
}

static bool read_heat(const char *text, const sb_ruleset *rules, sb_note *note) {
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        char *end = NULL;
        const long value = strtol(text, &end, 10);
        if (end == text || value < 0 || value > SB_HOTTEST) {
            return false;
        }
        note->heat[cell] = (uint8_t)value;
        text = end;
    }
    return true;
}

sb_status sb_read_notes(const sb_node *node, const sb_position *game, sb_notes *notes,
                        sb_error *error) {
    for (const sb_node *item = node + 1; node->kind == SB_LIST && item < sb_after(node);
         item = sb_after(item)) {
        const sb_node *event = sb_find_value(item, "event");
        const sb_node *text = sb_find_value(item, "text");
        const sb_node *heat = sb_find_value(item, "heat");
        int number = 0;
        if (event &&
            sb_read_int(event, "event", 1, game->log.entry_count, &number, NULL) == SB_OK) {
            sb_note note = {.event = number - 1};
            sb_printable(text ? text->text : "", note.text, sizeof note.text);
            note.has_heat = heat && read_heat(heat->text, &game->rules, &note);
            sb_notes_add(notes, &note);
        }
    }
    return sb_buffer_status(&notes->list, error);
}
