#include "console/table.h"

#include "console/locale.h"

#include <string.h>

enum { MOST_COLUMNS = 300, GAP = 2 };

void console_add_table(sb_buffer *out, sb_buffer *cells, const char *alignment) {
    const size_t last = strlen(alignment) - 1;
    int widths[MOST_COLUMNS] = {0};
    for (int writing = 0; writing <= 1; writing++) {
        size_t column = 0;
        int owed = 0; /* spaces wait for some text, so that no line ends with them */
        for (size_t at = 0; at < cells->size; at++) {
            char *cell = cells->bytes + at;
            at += strcspn(cell, "\t\n");
            const char end = cells->bytes[at];
            cells->bytes[at] = '\0';
            const int width = end == '\t' ? console_width(cell) : 0;
            widths[column] = width > widths[column] ? width : widths[column];
            const int spare = widths[column] - width;
            const bool right = end == '\t' && alignment[column < last ? column : last] == 'r';
            if (writing && cell[0]) {
                sb_buffer_printf(out, "%*s%s", owed + (right ? spare : 0), "", cell);
            }
            sb_buffer_text(out, writing && end == '\n' ? "\n" : "");
            owed = end != '\t' ? 0 : GAP + (!cell[0] ? owed + spare : right ? 0 : spare);
            column = end == '\t' ? (column + 1) % MOST_COLUMNS : 0;
            cells->bytes[at] = end;
        }
    }
    out->failed |= cells->failed;
    sb_buffer_free(cells);
}
