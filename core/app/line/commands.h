/* The words that a person may type in place of a move. */
#ifndef LINE_COMMANDS_H
#define LINE_COMMANDS_H

#include "line/table.h"
#include "text/typing.h"

/* Acts on a line: a command, a move or part of one, or nothing. */
sb_status line_obey(line_table *table, const char *line, sb_error *error);

bool line_is_quit(const char *line);
bool line_next_is_random(const char **line);

/* The grids as the person to act may see them, and the ships afloat. */
void line_draw_table(line_table *table);

/* Also names the command that the piece nearly spells. */
void line_tell_misreading(line_table *table, const text_piece *piece);
/* Says, unless it is blank, that the rest of a line came after the move was whole. */
void line_tell_unused(line_table *table, const char *rest);

#endif
